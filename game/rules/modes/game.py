"""What is being played, and a run of it that was left in the middle."""

from dataclasses import dataclass

from game.rules.inputs import Replay
from game.rules.level import Level


@dataclass(frozen=True)
class Game:
    """A level by itself. `Daily` and `Rush` add what their modes need."""

    level: Level

    @property
    def mode(self) -> str:
        """The word that is stored with its runs."""
        return "campaign" if self.level.tier else "custom"


@dataclass(frozen=True)
class SavedRun:
    game: Game
    replay: Replay
    ticks: int
