"""Simulated players. They press and release keys as a person would, and nothing else.

`python -m tests.players [TRIES] [TABLE]` prints how they fare. The tables are listed in `__main__.py`.
"""

from tests.players.exact import Collector, Perfect
from tests.players.human import Human
from tests.players.reports import campaign, human_wins, sample_runs

__all__ = ["Collector", "Human", "Perfect", "campaign", "human_wins", "sample_runs"]
