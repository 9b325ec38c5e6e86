"""Copying into memory every row that can still be read."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Row
from typing import Any

from game.files.records import schema
from game.files.records.packing import unpack_replay, unpack_saved_run
from game.files.records.rows import day_of, rush_score, stored_run, text_in
from game.files.records.trouble import BusyError, DamageError, DiskError, diagnosing

# Ids count up from 1, so after this many in a row that cannot be read the rest of a table is given up.
LONGEST_GAP = 5000

_UNREADABLE = (DamageError, DiskError, BusyError)


def salvage(path: Path) -> sqlite3.Connection:
    """Takes no lock and writes nothing, so that it works on a file that is busy or cannot be written."""
    memory = schema.in_memory()
    with suppress(*_UNREADABLE), diagnosing(), closing(schema.connect(path, "mode=ro&immutable=1")) as source:
        # Without this SQLite refuses the whole of a file that was cut short.
        source.execute("PRAGMA writable_schema = ON")
        for table, check in _CHECKS.items():
            _copy_table(table, check, source, memory)
    return memory


def _copy_table(
    table: str, check: Callable[[Row], dict[str, Any]], source: sqlite3.Connection, memory: sqlite3.Connection
) -> None:
    if not source.execute(f"PRAGMA table_info({table})").fetchall():
        return
    columns = [column["name"] for column in memory.execute(f"PRAGMA table_info({table})")]
    select = f"SELECT rowid AS id, {', '.join(columns[1:])} FROM {table} WHERE rowid >= ? ORDER BY 1 LIMIT 1"
    insert = schema.insertion(table, columns)
    # A scan would stop at the first bad page. Asking for each id reaches the rows behind it.
    row_id = last_found = next_seen = 0
    while row_id - last_found < LONGEST_GAP or row_id < next_seen:
        # The next id that was seen may itself be damaged, so leaping to it is the last resort.
        row_id = row_id + 1 if row_id - last_found < LONGEST_GAP else next_seen
        with suppress(OverflowError, *_UNREADABLE), diagnosing():
            row = source.execute(select, (row_id,)).fetchone()
            if row is None:
                return
            next_seen = row["id"]
            if next_seen == row_id:
                last_found = row_id
                memory.execute(insert, dict(zip(columns, row, strict=True)) | check(row))


# Each of these raises for a row that is beyond use, and returns the values to change in one that is not.


def _check_run(row: Row) -> dict[str, Any]:
    stored_run(row)
    if row["day"] is not None:
        day_of(row)
    try:
        unpack_replay(row["replay"])
    except DamageError:
        return {"replay": None}  # the time and the medal stand without their ghost
    return {}


def _check_rush(row: Row) -> dict[str, Any]:
    rush_score(row)
    return {}


def _check_algorithm(row: Row) -> dict[str, Any]:
    text_in(row, "algorithm")
    return {}


def _check_unfinished(row: Row) -> dict[str, Any]:
    text_in(row, "token")
    text_in(row, "title")
    unpack_saved_run(row["run"])
    return {}


_CHECKS = {
    "runs": _check_run,
    "rushes": _check_rush,
    "algorithms": _check_algorithm,
    "unfinished": _check_unfinished,
}
