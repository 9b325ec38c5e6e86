"""Reading and writing the records file. It is open only during a call, and SQLite does the locking."""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError, MachineError, printable
from game.files.atomic_write import keep_copy, replacing
from game.files.records.rows import KINDS, Stored
from game.files.records.schema import VERSION, migrate, tables_of, version_of
from game.words import _

NAME = "records.sqlite"
# This is how long to wait for another program to let go of the file. Another game takes milliseconds.
WAIT_SECONDS = 1.0

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BUSY_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_DISK_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
_PRIMARY_CODE_MASK = 0xFF  # The higher bits of SQLite's error codes only add detail.
_ABOVE_ANY_ID = 2**62


class Change(NamedTuple):
    statement: str
    values: Mapping[str, object]


class Salvage(NamedTuple):
    rows: list[Stored]
    content: bytes  # of a sound file that holds those rows


class Mended(NamedTuple):
    rows: list[Stored]
    copy: Path | None  # of the damaged file; None if another game had mended it already


class DamagedError(InputError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            _(
                "{path} is damaged; start `mazecarver`, which keeps a copy of the file "
                "and recovers what it can",
                path=printable(str(path)),
            )
        )


def read(path: Path) -> list[Stored]:
    """Return every row, oldest first. Nothing is created, migrated or mended on the disk."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder that may not be read.)
        return []
    with _opened(path, WAIT_SECONDS) as database, _in_memory() as copy:
        database.execute("BEGIN")
        _check_tables(database, path)
        _check_integrity(database, path)
        database.backup(copy)
        migrate(copy)
        rows = []
        for kind, columns in _all_rows(copy):
            row = kind.read(columns)
            if row is None:
                raise DamagedError(path)
            rows.append(row)
        return rows


def write(path: Path, changes: Sequence[Change], wait: float) -> None:
    """Make all of the changes or none, after creating or migrating the file if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _opened(path, wait) as database:
        # Removing the journal is what commits, and by default a power cut may undo that removal.
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("BEGIN IMMEDIATE")
        _check_tables(database, path)
        was_outdated = version_of(database) < VERSION
        migrate(database)
        for statement, values in changes:
            database.execute(statement, values)
        # Even with nothing to commit, a read-only disk has shown itself by now.
        database.execute("COMMIT" if changes or was_outdated else "ROLLBACK")


def mend(path: Path) -> Mended:
    """Replace a damaged file by what can be salvaged from it, after keeping a copy."""
    content = path.read_bytes()
    with suppress(DamagedError):
        return Mended(read(path), copy=None)  # Another game was quicker.
    copy = keep_copy(path, content)
    salvaged = salvage(content)
    # Another game may have mended the file meanwhile, and saved into it.
    with replacing(path, only_if=lambda: path.read_bytes() == content) as file:
        file.write(salvaged.content)
    return Mended(salvaged.rows, copy)


def salvage(content: bytes) -> Salvage:
    """Rescue the rows that plain queries can still read from the content of a damaged file."""
    with _in_memory() as source, _in_memory() as rescued:
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError, MemoryError):
            source.deserialize(content)
            # Without this, SQLite refuses a file that was cut short.
            source.execute("PRAGMA writable_schema = ON")
            known_version = max(1, min(VERSION, version_of(source)))
            migrate(rescued, known_version)
            for table, columns in tables_of(rescued).items():
                _copy_table(table, [column.name for column in columns], source, rescued)
        migrate(rescued)
        rows = _drop_damaged_rows(rescued)
        return Salvage(rows, rescued.serialize())


def _copy_table(
    table: str, columns: list[str], source: sqlite3.Connection, rescued: sqlite3.Connection
) -> None:
    """Copy rows from the first on and from the last back, each way as far as the first bad page."""
    placeholders = ", ".join("?" for _column in columns)
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({placeholders})"
    select = f"SELECT {', '.join(columns)} FROM {table}"
    forwards = _rows_one_by_one(source, f"{select} WHERE id > ? ORDER BY id ASC LIMIT 1", 0)
    backwards = _rows_one_by_one(source, f"{select} WHERE id < ? ORDER BY id DESC LIMIT 1", _ABOVE_ANY_ID)
    for rows in (forwards, backwards):
        with suppress(sqlite3.DatabaseError):
            for row in rows:
                rescued.execute(insert, row)


def _rows_one_by_one(database: sqlite3.Connection, select_next: str, last_id: int) -> Iterator[sqlite3.Row]:
    """Yield rows with one query for each, so that a bad page does not cost the row before it."""
    seen = {last_id}
    while row := database.execute(select_next, [last_id]).fetchone():
        last_id = row["id"]
        if last_id in seen:  # The pages of a damaged table may lead round in a circle.
            return
        seen.add(last_id)
        yield row


def _drop_damaged_rows(database: sqlite3.Connection) -> list[Stored]:
    """Delete the rows whose values make no sense, and return the others."""
    rows = []
    for kind, columns in list(_all_rows(database)):
        if row := kind.read(columns):
            rows.append(row)
        else:
            database.execute(f"DELETE FROM {kind.table} WHERE id = ?", [columns["id"]])
    return rows


def _all_rows(database: sqlite3.Connection) -> Iterator[tuple[type[Stored], sqlite3.Row]]:
    """Yield each row of each table, oldest first, with the class that reads it."""
    for kind in KINDS:
        for columns in database.execute(f"SELECT * FROM {kind.table} ORDER BY id"):
            yield kind, columns


def _connect(path: Path | str, wait: float) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=wait, isolation_level=None)
    database.row_factory = sqlite3.Row
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def _in_memory() -> closing[sqlite3.Connection]:
    return closing(_connect(":memory:", wait=0))


@contextmanager
def _opened(path: Path, wait: float) -> Iterator[sqlite3.Connection]:
    """Open the file, and turn trouble with it or with the disk into errors that the player can act on."""
    try:
        with closing(_connect(path, wait)) as database:
            yield database
    except UnicodeDecodeError:  # SQLite's message quoted a damaged schema.
        raise DamagedError(path) from None
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE_MASK
        name = printable(str(path))
        if code in _DAMAGE_CODES or str(error) == "unsupported file format":
            raise DamagedError(path) from None
        if code in _BUSY_CODES:
            raise MachineError(_("another program is holding {path}; close it", path=name)) from None
        if code in _DISK_CODES:
            raise MachineError(_("the disk is full, read-only or failing; check {path}", path=name)) from None
        raise  # Any other error is a mistake in the game's SQL, which must not pass for damage.


def _check_tables(database: sqlite3.Connection, path: Path) -> None:
    """Refuse a file from a newer release, or one whose tables are not those of its version."""
    version = version_of(database)
    if version > VERSION:
        raise InputError(_("{path} is from a newer release; update Mazecarver", path=printable(str(path))))
    if version < 0:
        raise DamagedError(path)
    with _in_memory() as expected:
        migrate(expected, version)
        if tables_of(database) != tables_of(expected):
            raise DamagedError(path)


def _check_integrity(database: sqlite3.Connection, path: Path) -> None:
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamagedError(path)
