"""From rows to what the game shows. Any row may be damaged, so every value is checked."""

from dataclasses import dataclass
from datetime import date, datetime
from math import isfinite
from sqlite3 import Row
from types import NoneType

from game.files.records.packing import Kinds, checked
from game.files.records.trouble import DamageError, decoding
from game.rules.par import Medal
from game.rules.run import Outcome


@dataclass(frozen=True)
class StoredRun:
    code: str | None
    level: str | None
    tier: str | None
    mode: str  # campaign, rush, daily or custom
    outcome: Outcome
    seconds: float
    steps: int
    hints: int
    par: int
    medal: Medal | None
    gentle: bool
    date: datetime


@dataclass(frozen=True)
class RushScore:
    score: int
    cleared: int
    date: datetime


_PLAIN_RUN: Kinds = {
    "code": (str, NoneType),
    "level": (str, NoneType),
    "tier": (str, NoneType),
    "mode": (str,),
    "seconds": (float,),
    "steps": (int,),
    "hints": (int,),
    "par": (int,),
}
RUN_COLUMNS = ", ".join([*_PLAIN_RUN, "outcome", "medal", "gentle", "date"])


def stored_run(row: Row) -> StoredRun:
    with decoding():
        if not isfinite(row["seconds"]):
            raise DamageError("a run has no time")
        return StoredRun(
            **checked(row, _PLAIN_RUN),
            outcome=Outcome(row["outcome"]),
            medal=None if row["medal"] is None else Medal(row["medal"]),
            gentle=bool(row["gentle"]),
            date=datetime.fromisoformat(row["date"]),
        )


def rush_score(row: Row) -> RushScore:
    with decoding():
        return RushScore(
            **checked(row, {"score": (int,), "cleared": (int,)}), date=datetime.fromisoformat(row["date"])
        )


def day_of(row: Row) -> date:
    with decoding():
        return date.fromisoformat(row["day"])


def text_in(row: Row, column: str) -> str:
    with decoding():
        return str(checked(row, {column: (str,)})[column])
