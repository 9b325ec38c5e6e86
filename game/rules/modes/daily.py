"""The daily maze. It follows from the date alone, so the way that it is chosen may never change."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple

from game.maze.generate.recipe import Recipe
from game.maze.rng import Rng
from game.rules.level import Level, Rules
from game.rules.modes.game import Game

FIRST_THEMED_DAY = date(2026, 12, 29)  # Earlier days have plain square mazes.


class _Weekday(NamedTuple):
    recipe: Recipe  # The date gives it an algorithm and a seed.
    fog: int | None = None
    minotaur: float | None = None
    palette: str = "paper"


_HINT_COST = 10  # seconds

# Each week starts on Monday, and gets harder.
_PLAIN_WEEK = (
    _Weekday(Recipe(width=22, height=13)),
    _Weekday(Recipe(width=26, height=16)),
    _Weekday(Recipe(width=30, height=18, loops=15)),
    _Weekday(Recipe(width=34, height=20)),
    _Weekday(Recipe(width=24, height=14), fog=7),
    _Weekday(Recipe(width=42, height=24, loops=10)),
    _Weekday(Recipe(width=30, height=18, loops=10), fog=6),
)
_THEMED_WEEK = (
    _Weekday(Recipe(width=16, height=11, grid="hex"), palette="honey"),
    _Weekday(Recipe(width=19, height=19, grid="round"), palette="orbit"),
    _Weekday(Recipe(width=29, height=17, digs=2), palette="sand"),
    _Weekday(Recipe(width=27, height=16, grid="weave"), palette="loom"),
    _Weekday(Recipe(width=25, height=15, doors=2), palette="brass"),
    _Weekday(Recipe(width=26, height=16, loops=10, gates=4), palette="slate"),
    _Weekday(Recipe(width=40, height=24, loops=45), minotaur=6, palette="rose"),
)

_PLAIN_ALGORITHMS = ("dfs", "prim", "kruskal", "wilson", "hunt-and-kill", "growing-tree", "eller", "division")
# These carve every grid, and are alike in difficulty, so that the weekday decides how hard a maze is.
_THEMED_ALGORITHMS = ("kruskal", "wilson", "hunt-and-kill", "growing-tree")
# A seed whose maze has no room for its things, or no escape, is passed over for the next one. So each
# day has many seeds to itself, or two Wednesdays could arrive at the same maze.
_SEEDS_PER_DAY = 1000
_DATE_DIGITS = 8


@dataclass(frozen=True)
class Daily(Game):
    day: date

    mode = "daily"

    @classmethod
    def of(cls, day: date) -> "Daily":
        return cls._plain(day) if day < FIRST_THEMED_DAY else cls._themed(day)

    @classmethod
    def in_any_release(cls, day: date) -> list["Daily"]:
        """Return each maze that may have been played as that day's. Earlier releases give only plain ones."""
        if day < FIRST_THEMED_DAY:
            return [cls._plain(day)]
        return [cls._themed(day), cls._plain(day)]

    @classmethod
    def _plain(cls, day: date) -> "Daily":
        level = _level(day, _PLAIN_WEEK, _PLAIN_ALGORITHMS, _spelt(day))
        return cls(level, day)

    @classmethod
    def _themed(cls, day: date) -> "Daily":
        level = _level(day, _THEMED_WEEK, _THEMED_ALGORITHMS, _spelt(day) * _SEEDS_PER_DAY)
        return cls(replace(level, recipe=replace(level.recipe, any_seed=True)), day)

    @property
    def calendar_day(self) -> date:
        return self.day

    @property
    def level_for_new_maze(self) -> Level:
        """A maze from another seed is not the Daily, so it loses the name."""
        return replace(self.level, name=None)


def _level(day: date, week: Sequence[_Weekday], algorithms: Sequence[str], seed: int) -> Level:
    weekday = week[day.weekday()]
    recipe = replace(weekday.recipe, algorithm=Rng(seed).choice(algorithms), seed=seed)
    rules = Rules(hint_cost=_HINT_COST, fog=weekday.fog, minotaur=weekday.minotaur)
    return Level(recipe, rules, name=f"Daily {day}", palette=weekday.palette)


def _spelt(day: date) -> int:
    """Return the number that spells the date, such as 20261226."""
    return day.year * 10_000 + day.month * 100 + day.day


def day_of_seed(seed: int | None) -> date | None:
    """Return the date that a seed starts with, as every Daily's does, or None if it starts with none."""
    try:
        return date.fromisoformat(str(seed)[:_DATE_DIGITS])
    except ValueError:
        return None


def streak(cleared: Container[date], today: date) -> int:
    """Return how many days in a row were cleared. Today's maze is not missed until tomorrow."""
    last_day = today if today in cleared else today - timedelta(days=1)
    length = 0
    while last_day - timedelta(days=length) in cleared:
        length += 1
    return length
