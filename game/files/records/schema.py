"""The tables and their version. docs/storage.md says how to change them."""

import sqlite3
from pathlib import Path

from game.files.records.trouble import DamageError, NewerFileError

FILE_NAME = "records.sqlite"
VERSION = 1
WAIT_SECONDS = 5.0  # for another program to let go of the file

_TABLES = """
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL,
    code TEXT,
    level TEXT,
    tier TEXT,
    mode TEXT NOT NULL,
    day TEXT,
    outcome TEXT NOT NULL,
    seconds REAL NOT NULL,
    steps INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    par INTEGER NOT NULL,
    medal TEXT,
    gentle INTEGER NOT NULL,
    date TEXT NOT NULL,
    replay BLOB
);
CREATE INDEX runs_by_key ON runs (key, outcome, hints, seconds);
CREATE INDEX runs_by_day ON runs (outcome, day) WHERE day IS NOT NULL;
CREATE TABLE rushes (
    id INTEGER PRIMARY KEY,
    seed TEXT NOT NULL,
    gentle INTEGER NOT NULL,
    score INTEGER NOT NULL,
    cleared INTEGER NOT NULL,
    date TEXT NOT NULL
);
CREATE TABLE algorithms (
    id INTEGER PRIMARY KEY,
    tier TEXT NOT NULL,
    level TEXT NOT NULL,
    algorithm TEXT NOT NULL,
    UNIQUE (tier, level)
);
CREATE TABLE unfinished (
    id INTEGER PRIMARY KEY,
    token TEXT NOT NULL,
    title TEXT NOT NULL,
    date TEXT NOT NULL,
    run BLOB NOT NULL
);
"""


def connect(path: Path, options: str, wait: float = WAIT_SECONDS) -> sqlite3.Connection:
    """`options` are those of an SQLite URI. Transactions are begun and ended by the caller."""
    uri = f"{path.absolute().as_uri()}?{options}"
    connection = sqlite3.connect(uri, uri=True, timeout=wait, isolation_level=None)
    connection.row_factory = sqlite3.Row
    return connection


def in_memory() -> sqlite3.Connection:
    """Empty records that are on no disk."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.row_factory = sqlite3.Row
    create_tables(connection)
    return connection


def create_tables(connection: sqlite3.Connection) -> None:
    connection.executescript(f"BEGIN IMMEDIATE; {_TABLES} PRAGMA user_version = {VERSION}; COMMIT;")


def has_tables(connection: sqlite3.Connection) -> bool:
    """True for records of this version, and False for a blank file. Anything else is an error."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise NewerFileError
    if version != VERSION and connection.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise DamageError("its tables have no version")
    return bool(version == VERSION)


def insertion(table: str, columns: list[str]) -> str:
    """The statement that adds a row from a dictionary. The names are the code's own, never a file's."""
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
