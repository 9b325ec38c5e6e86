"""The daily maze. It follows from the date alone, so the way that it is chosen may never change."""

from collections.abc import Container
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple

from game.maze.generate.recipe import Recipe
from game.maze.rng import Rng
from game.rules.level import Level, Rules
from game.rules.modes.game import Game


class _Difficulty(NamedTuple):
    width: int
    height: int
    loops: int = 0
    fog: int | None = None


_ALGORITHMS = ("dfs", "prim", "kruskal", "wilson", "hunt-and-kill", "growing-tree", "eller", "division")
_HINT_COST = 10  # seconds
# The week starts on Monday, and gets harder.
_WEEK = (
    _Difficulty(22, 13),
    _Difficulty(26, 16),
    _Difficulty(30, 18, loops=15),
    _Difficulty(34, 20),
    _Difficulty(24, 14, fog=7),
    _Difficulty(42, 24, loops=10),
    _Difficulty(30, 18, loops=10, fog=6),
)


@dataclass(frozen=True)
class Daily(Game):
    day: date

    mode = "daily"

    @classmethod
    def of(cls, day: date) -> "Daily":
        seed = day.year * 10_000 + day.month * 100 + day.day  # spells the date, as in 20261226
        algorithm = _ALGORITHMS[Rng(seed).below(len(_ALGORITHMS))]
        difficulty = _WEEK[day.weekday()]
        recipe = Recipe(algorithm, difficulty.width, difficulty.height, seed, difficulty.loops)
        rules = Rules(hint_cost=_HINT_COST, fog=difficulty.fog)
        return cls(Level(recipe, rules, name=f"Daily {day}"), day)

    @property
    def calendar_day(self) -> date:
        return self.day

    @property
    def level_for_new_maze(self) -> Level:
        """A maze from another seed is not the Daily, so it loses the name."""
        return replace(self.level, name=None)


def streak(cleared: Container[date], today: date) -> int:
    """Return how many days in a row were cleared. Today's maze is not missed until tomorrow."""
    last_day = today if today in cleared else today - timedelta(days=1)
    length = 0
    while last_day - timedelta(days=length) in cleared:
        length += 1
    return length
