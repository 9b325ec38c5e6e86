"""Challenges of version 1 must give the same run in every release. Add to these files; never change one."""

from pathlib import Path

import pytest

from game.rules.level import Rules
from tests.challenges import received

FOLDER = Path(__file__).parent / "challenges"


@pytest.mark.parametrize(
    ("file", "name", "rules", "ticks", "steps"),
    [
        ("coded.mazerun", "미로 7", Rules(flood=5, gentle=True, hint_cost=2.5), 1008, 42),
        ("designed.mazerun", "Hive", Rules(fog=5), 223, 16),
    ],
)
def test_a_released_challenge_gives_the_same_run(file, name, rules, ticks, steps):
    game, _maze, run = received((FOLDER / file).read_bytes())
    assert (game.level.name, game.level.rules, game.sender.initials) == (name, rules, "MIA")
    assert (game.sender.clock, run.steps, game.sender.assisted) == (ticks, steps, False)
