"""Reading and writing the records file. It is open only during a call, and SQLite does the locking."""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.errors import InputError, MachineError, printable
from game.files.atomic_write import keep_copy, replacing
from game.files.records.rows import KINDS, Stored
from game.files.records.schema import VERSION, migrate, tables_of, version_of
from game.words import _

NAME = "records.sqlite"
WAIT_SECONDS = 1.0  # for another program to let go of the file; another game does so within milliseconds

Change = tuple[str, Mapping[str, object]]  # a statement and its values

_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB
_BUSY = sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED
_DISK = sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN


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
    """Every row, oldest first. Nothing is created, migrated or mended on the disk."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder that may not be read)
        return []
    with _opened(path, WAIT_SECONDS) as database, closing(_connect(":memory:")) as copy:
        database.execute("BEGIN")
        _verify(database, path)
        database.backup(copy)
        rows = [row for _table, _id, row in _rows(migrate(copy))]
    if None in rows:
        raise DamagedError(path)
    return list(filter(None, rows))


def write(path: Path, changes: Sequence[Change], wait: float) -> None:
    """All of them or none, after creating or migrating the file if need be."""
    with _opened(path, wait, create=True) as database:
        # By default the journal's removal, which is the commit, may be undone by a power cut.
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("BEGIN IMMEDIATE")
        _verify(database, path, thoroughly=False)
        outdated = version_of(database) < VERSION
        migrate(database)
        for change in changes:
            database.execute(*change)
        # Even with nothing to commit, a read-only disk has shown itself by now.
        database.execute("COMMIT" if changes or outdated else "ROLLBACK")


def salvage(content: bytes) -> tuple[list[Stored], bytes]:
    """The rows that plain queries can still read, and a sound file that holds them."""
    with closing(_connect(":memory:")) as source, closing(_connect(":memory:")) as rescued:
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError, MemoryError):
            source.deserialize(content)
            source.execute("PRAGMA writable_schema = ON")  # or SQLite refuses a file that was cut short
            migrate(rescued, max(1, min(VERSION, version_of(source))))
            for table, columns in tables_of(rescued).items():
                _copy(table, [str(column[1]) for column in columns], source, rescued)
        rows = list(_rows(migrate(rescued)))
        for table, number, row in rows:
            if row is None:
                rescued.execute(f"DELETE FROM {table} WHERE id = ?", [number])
        return [row for _table, _id, row in rows if row], rescued.serialize()


def mend(path: Path) -> tuple[list[Stored], Path | None]:
    """Replace a damaged file by what can be salvaged, after keeping a copy. Returns the rows and the copy."""
    content = path.read_bytes()
    with suppress(DamagedError):
        return read(path), None  # another game was quicker
    copy, (rows, sound) = keep_copy(path, content), salvage(content)
    # Another game may have mended it meanwhile, and saved into it.
    with replacing(path, only_if=lambda: path.read_bytes() == content) as file:
        file.write(sound)
    return rows, copy


def _connect(path: Path | str, wait: float = 0) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=wait, isolation_level=None)
    database.row_factory, database.text_factory = sqlite3.Row, lambda text: text.decode(errors="replace")
    return database


@contextmanager
def _opened(path: Path, wait: float, create: bool = False) -> Iterator[sqlite3.Connection]:
    """An error that is neither the file's nor the disk's is a mistake in our SQL, and is let through."""
    try:
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(path, wait)) as database:
            yield database
    except UnicodeDecodeError:  # SQLite's message quoted a damaged schema
        raise DamagedError(path) from None
    except sqlite3.DatabaseError as error:
        code, name = getattr(error, "sqlite_errorcode", 0) & 0xFF, printable(str(path))
        if code in _DAMAGE or str(error) == "unsupported file format":
            raise DamagedError(path) from None
        if code in _BUSY:
            raise MachineError(_("another program is holding {path}; close it", path=name)) from None
        if code in _DISK:
            raise MachineError(_("the disk is full, read-only or failing; check {path}", path=name)) from None
        raise


def _verify(database: sqlite3.Connection, path: Path, thoroughly: bool = True) -> None:
    if (version := version_of(database)) > VERSION:
        raise InputError(_("{path} is from a newer release; update Mazecarver", path=printable(str(path))))
    with closing(_connect(":memory:")) as blank:
        is_sound = tables_of(database) == tables_of(migrate(blank, max(0, version))) and version >= 0
    if not is_sound or (thoroughly and database.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok"):
        raise DamagedError(path)


def _rows(database: sqlite3.Connection) -> Iterator[tuple[str, int, Stored | None]]:
    for kind in KINDS:
        for row in database.execute(f"SELECT * FROM {kind.table} ORDER BY id"):
            yield kind.table, row["id"], kind.read(row)


def _copy(table: str, columns: list[str], source: sqlite3.Connection, rescued: sqlite3.Connection) -> None:
    """From the first row on and from the last row back, each as far as the first page that is bad."""
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
    for beyond, order, last in ((">", "ASC", 0), ("<", "DESC", 2**62)):
        select = f"SELECT {', '.join(columns)} FROM {table} WHERE id {beyond} ? ORDER BY id {order} LIMIT 1"
        seen = {last}
        with suppress(sqlite3.DatabaseError):
            while (row := source.execute(select, [last]).fetchone()) and (last := row["id"]) not in seen:
                seen.add(last)
                rescued.execute(insert, row)
