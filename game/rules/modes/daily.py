"""The daily maze. It follows from the date alone, so nothing here may ever change."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import date, timedelta

from game.maze.generate.recipe import Recipe
from game.maze.rng import Rng
from game.rules.level import Level, Rules
from game.rules.modes.game import Game

_ALGORITHMS = ("dfs", "prim", "kruskal", "wilson", "hunt-and-kill", "growing-tree", "eller", "division")
# Width, height, loops and fog, from Monday: the week gets harder.
_WEEK = (
    (22, 13, 0, None),
    (26, 16, 0, None),
    (30, 18, 15, None),
    (34, 20, 0, None),
    (24, 14, 0, 7),
    (42, 24, 10, None),
    (30, 18, 10, 6),
)


@dataclass(frozen=True)
class Daily(Game):
    day: date
    mode = "daily"

    @classmethod
    def of(cls, day: date) -> "Daily":
        seed = day.year * 10_000 + day.month * 100 + day.day
        algorithm = _ALGORITHMS[Rng(seed).below(len(_ALGORITHMS))]
        width, height, loops, fog = _WEEK[day.weekday()]
        recipe = Recipe(algorithm, width, height, seed, loops)
        return cls(Level(recipe, Rules(hint_cost=10, fog=fog), name=f"Daily {day}"), day)


def streak(cleared: Container[date], today: date) -> int:
    """Days cleared in a row. Today's maze is not missed until tomorrow."""
    day = today if today in cleared else today - timedelta(days=1)
    length = 0
    while day - timedelta(days=length) in cleared:
        length += 1
    return length
