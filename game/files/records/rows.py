"""A class for the rows of each table in the records file. The fields are named after the columns.

A record key is a hash of a maze and its rules (`Level.record_key`). "Version 1" is the first layout of the
file, which lacked some columns (see `schema.py`).
"""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from datetime import date as Date
from datetime import datetime
from math import isfinite
from sqlite3 import Row
from typing import Any, ClassVar

from game.rules.events import Outcome
from game.rules.inputs import RULES_VERSION
from game.rules.par import Medal


def _checked(packed: bytes) -> bytes:
    """Return compressed data as it is, after unpacking it once to test its checksum."""
    if not zlib.decompress(packed):
        raise ValueError("nothing is packed")
    return packed


# These turn a column's stored value into its field's type. The other columns need no change.
_READERS: dict[str, Callable[[Any], object]] = {
    "outcome": Outcome,
    "medal": Medal,
    **dict.fromkeys(("gentle", "star", "ace", "crown", "assisted", "wild", "hinted"), bool),
    "run": _checked,
    "day": Date.fromisoformat,
    "date": datetime.fromisoformat,
}


def _storable(value: object) -> object:
    if isinstance(value, Date):
        return value.isoformat()
    if isinstance(value, str):
        # A name taken from a file's name may hold bytes that are not UTF-8, which SQLite refuses.
        return value.encode(errors="backslashreplace").decode()
    return value


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


@dataclass(frozen=True, kw_only=True)
class Stored:
    """A row of any table."""

    table: ClassVar[str]

    @classmethod
    def read(cls, row: Row) -> "Stored | None":
        """Return the row with each value in its field's type, or None if the row is damaged."""
        values = {}
        # This loop runs for every value in the file at each launch, so it calls no helpers.
        for column in fields(cls):
            value = row[column.name]
            if value is not None and column.name in _READERS:
                try:
                    value = _READERS[column.name](value)
                except (ValueError, TypeError, zlib.error):
                    return None
            # SQLite lets any column hold any type, so each value is checked against its field's annotation.
            if not isinstance(value, column.type):  # type: ignore[arg-type]
                return None
            if isinstance(value, float) and not isfinite(value):
                return None
            values[column.name] = value
        return cls(**values)

    def values(self) -> dict[str, object]:
        """Return the values as SQLite stores them, by their columns' names."""
        return {column.name: _storable(getattr(self, column.name)) for column in fields(self)}


@dataclass(frozen=True, kw_only=True)
class Dated(Stored):
    """A row that notes when it was made."""

    date: datetime = field(default_factory=_now)


@dataclass(frozen=True, kw_only=True)
class StoredRun(Dated):
    """A finished run, which is one player's try at one maze."""

    table = "runs"
    key: str  # the record key, or else "race" or "challenge" for a run in one of those
    # This is like `key`, but all the mazes of a level with no seed share it. It is None in version 1.
    level_key: str | None
    algorithm: str | None  # None in a run from version 1, and for a drawn maze
    code: str | None  # the short text from which the maze can be carved again, if it has one
    level: str | None  # the level's name
    tier: str | None  # the name of the group of levels that it belongs to
    mode: str  # such as "daily" or "race"
    day: Date | None  # the day of a Daily, which is the maze of the day; None in other modes
    outcome: Outcome
    seconds: float
    steps: int
    hints: int
    par: int  # the time in seconds that medals are measured against
    medal: Medal | None
    gentle: bool  # whether it was played at the slower pace
    gems: int
    star: bool  # whether it was cleared with every gem
    ace: bool  # whether it met the ace time, which is stricter than par
    assisted: bool  # whether a hint, in this try or an earlier one, bars it from medals and best times
    attempt: int | None  # which try at a Daily this was; None in other modes
    rules: str | None  # as JSON; None in a run from version 1
    # The replay is packed bytes. Its type is `object` so that `read` accepts any value here, because a
    # damaged replay is no reason to drop the whole run. It is checked when it is played.
    replay: object = field(repr=False)
    rules_version: int = RULES_VERSION
    crown: bool = False  # whether it came close to a perfect run, which is stricter than the ace
    maze_key: str | None = None  # names a `StoredMaze`; None if the maze has a code, and before version 3
    # The remaining fields are None except in a race.
    player: int | None = None  # the player's number, from 1
    player_name: str | None = None
    place: int | None = None  # the place in which the player finished


@dataclass(frozen=True, kw_only=True)
class StoredMaze(Stored):
    """The maze of one or more runs, if it has no code."""

    table = "mazes"
    key: str
    # These bytes are packed by `mazes.pack_maze`. Like a replay, they are checked only when they are used.
    design: object = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class RushScore(Dated):
    """The result of a Rush, which is a series of mazes against one clock."""

    table = "rushes"
    seed: str  # A seed may be too long for SQLite's integers.
    gentle: bool
    score: int
    cleared: int  # the number of mazes
    wild: bool  # whether it was a Wild Rush, which mixes grids and twists


@dataclass(frozen=True, kw_only=True)
class Choice(Stored):
    """The algorithm that the player chose for a level."""

    table = "choices"
    key: str  # the level's record key
    algorithm: str


@dataclass(frozen=True, kw_only=True)
class Tries(Stored):
    """What is remembered from one try at a maze to the next. The table holds two kinds of row.

    If `key` is a record key, `count` is the number of tries at that Daily.

    If `key` comes from `hints.maze_keys`, the player has taken a hint in that maze, and `hinted` says whether
    later runs still count as assisted. Clearing the maze sets it to False. The row is kept even then, because
    in a Daily any hint that was ever taken makes a run assisted.
    """

    table = "tries"
    key: str
    count: int = 0
    hinted: bool = False


@dataclass(frozen=True, kw_only=True)
class Unfinished(Dated):
    """A run that was saved part of the way through, to be continued later."""

    table = "unfinished"
    # The token identifies the run. The row's id would not do: SQLite reuses ids, so of two games that are
    # running at once, one could delete a newer run that the other has saved.
    token: str
    title: str
    ticks: int | None  # how long it has been played, in steps of the game's clock; None in version 1
    run: bytes = field(repr=False)  # compressed by `packing.pack_saved_run`
    rules_version: int = RULES_VERSION


KINDS = (StoredRun, StoredMaze, RushScore, Choice, Tries, Unfinished)
