"""Games take turns at the records, so that none is using the file while another replaces it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from game.files.records.schema import connect
from game.files.records.trouble import DamageError, diagnosing


@contextmanager
def locked(path: Path, wait: float) -> Iterator[None]:
    """Hold SQLite's lock on an empty file: it works on every system, and ends when a process is killed."""
    with closing(connect(path, "mode=rwc", wait)) as connection:
        try:
            _take(connection)
        except DamageError:
            path.write_bytes(b"")
            _take(connection)
        yield


def _take(connection: Connection) -> None:
    with diagnosing():
        connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
