"""A row of each table. The fields are named after the columns."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from datetime import date as Date
from datetime import datetime
from math import isfinite
from sqlite3 import Row
from typing import Any, ClassVar

from game.rules.inputs import RULES_VERSION
from game.rules.par import Medal
from game.rules.run import Outcome

_READERS: dict[str, Callable[[Any], object]] = {
    "outcome": Outcome,
    "medal": Medal,
    **dict.fromkeys(("gentle", "star", "ace", "assisted", "wild", "hinted"), bool),
    "run": lambda packed: zlib.decompress(packed) and packed,  # for the sake of its checksum
    "day": Date.fromisoformat,
    "date": datetime.fromisoformat,
}


@dataclass(frozen=True, kw_only=True)
class Stored:
    table: ClassVar[str]

    @classmethod
    def read(cls, row: Row) -> "Stored | None":
        """None for a damaged row."""
        values = {}
        try:
            for column in fields(cls):
                value, reader = row[column.name], _READERS.get(column.name)
                value = values[column.name] = reader(value) if reader and value is not None else value
                if not isinstance(value, column.type) or (isinstance(value, float) and not isfinite(value)):  # type: ignore[arg-type]
                    return None
        except (ValueError, TypeError, zlib.error):
            return None
        return cls(**values)

    def values(self) -> dict[str, object]:
        def storable(value: object) -> object:
            # A name taken from a file's name may hold bytes that are not UTF-8, which SQLite refuses.
            text = value.isoformat() if isinstance(value, Date) else value
            return text.encode(errors="backslashreplace").decode() if isinstance(text, str) else text

        return {column.name: storable(getattr(self, column.name)) for column in fields(self)}


@dataclass(frozen=True, kw_only=True)
class Dated(Stored):
    date: datetime = field(default_factory=lambda: datetime.now().astimezone().replace(microsecond=0))


@dataclass(frozen=True, kw_only=True)
class StoredRun(Dated):
    table = "runs"
    key: str
    level_key: str | None  # None in a run from version 1
    algorithm: str | None  # so too, and for a drawn maze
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
    attempt: int | None  # counted for a daily maze
    rules: str | None  # as JSON; None in a run from version 1
    replay: object = field(repr=False)  # unpacked only for a ghost, so that a bad one does not cost the time
    rules_version: int = RULES_VERSION
    player: int | None = None  # in a race, from 1
    player_name: str | None = None
    place: int | None = None


@dataclass(frozen=True, kw_only=True)
class RushScore(Dated):
    table = "rushes"
    seed: str  # it may be too long for SQLite's integers
    gentle: bool
    score: int
    cleared: int
    wild: bool


@dataclass(frozen=True, kw_only=True)
class Choice(Stored):
    table = "choices"
    key: str
    algorithm: str


@dataclass(frozen=True, kw_only=True)
class Tries(Stored):
    """At a daily maze, or at any other since a hint was seen in it."""

    table = "tries"
    key: str
    count: int = 0
    hinted: bool = False


@dataclass(frozen=True, kw_only=True)
class Unfinished(Dated):
    table = "unfinished"
    token: str  # ids are used again after a deletion, so they cannot name a run that two games both know of
    title: str
    ticks: int | None  # None in a run from version 1
    run: bytes = field(repr=False)
    rules_version: int = RULES_VERSION


KINDS = StoredRun, RushScore, Choice, Tries, Unfinished
