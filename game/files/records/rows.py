"""A row of each table. The fields are named after the columns."""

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
    **dict.fromkeys(("gentle", "star", "ace", "assisted", "wild", "hinted"), bool),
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
    date: datetime = field(default_factory=_now)


@dataclass(frozen=True, kw_only=True)
class StoredRun(Dated):
    table = "runs"
    key: str
    level_key: str | None  # None in a run from version 1
    algorithm: str | None  # None in a run from version 1, and for a drawn maze
    code: str | None
    level: str | None
    tier: str | None
    mode: str
    day: Date | None
    outcome: Outcome
    seconds: float
    steps: int
    hints: int
    par: int
    medal: Medal | None
    gentle: bool
    gems: int
    star: bool
    ace: bool
    assisted: bool
    attempt: int | None  # which try at a Daily this was; None in other modes
    rules: str | None  # as JSON; None in a run from version 1
    # The replay is unpacked only when it is played, so that a damaged one does not cost the run its time.
    replay: object = field(repr=False)
    rules_version: int = RULES_VERSION
    player: int | None = None  # in a race, from 1
    player_name: str | None = None
    place: int | None = None


@dataclass(frozen=True, kw_only=True)
class RushScore(Dated):
    table = "rushes"
    seed: str  # A seed may be too long for SQLite's integers.
    gentle: bool
    score: int
    cleared: int
    wild: bool


@dataclass(frozen=True, kw_only=True)
class Choice(Stored):
    """The algorithm that the player chose for a level."""

    table = "choices"
    key: str
    algorithm: str


@dataclass(frozen=True, kw_only=True)
class Tries(Stored):
    """Under a record key, this counts the tries at a Daily. Under a key from `hints`, it notes a hint.

    The row of a hint stays when its maze is cleared, with `hinted` set to False, since a Daily stays barred.
    """

    table = "tries"
    key: str
    count: int = 0
    hinted: bool = False


@dataclass(frozen=True, kw_only=True)
class Unfinished(Dated):
    table = "unfinished"
    # SQLite uses an id again after a deletion, so an id cannot name a run that two games both know of.
    token: str
    title: str
    ticks: int | None  # None in a run from version 1
    run: bytes = field(repr=False)
    rules_version: int = RULES_VERSION


KINDS = (StoredRun, RushScore, Choice, Tries, Unfinished)
