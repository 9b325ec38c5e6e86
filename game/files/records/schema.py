"""The tables, as the steps that lead to them. docs/dev/formats.md says how to add one."""

import sqlite3
from typing import NamedTuple

# The first step makes version 1 from a blank file, and so on. Never change a step that was released.
STEPS = (
    """
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL, code TEXT, level TEXT, tier TEXT, mode TEXT NOT NULL,
        day TEXT, outcome TEXT NOT NULL, seconds REAL NOT NULL, steps INTEGER NOT NULL,
        hints INTEGER NOT NULL, par INTEGER NOT NULL, medal TEXT, gentle INTEGER NOT NULL,
        date TEXT NOT NULL, replay BLOB);
    CREATE TABLE rushes (
        id INTEGER PRIMARY KEY, seed TEXT NOT NULL, gentle INTEGER NOT NULL, score INTEGER NOT NULL,
        cleared INTEGER NOT NULL, date TEXT NOT NULL);
    CREATE TABLE algorithms (
        id INTEGER PRIMARY KEY, tier TEXT NOT NULL, level TEXT NOT NULL, algorithm TEXT NOT NULL,
        UNIQUE (tier, level));
    CREATE TABLE unfinished (
        id INTEGER PRIMARY KEY, token TEXT NOT NULL, title TEXT NOT NULL, date TEXT NOT NULL,
        run BLOB NOT NULL)
    """,
    """
    DROP INDEX IF EXISTS runs_by_key;
    DROP INDEX IF EXISTS runs_by_day;
    ALTER TABLE runs ADD rules_version INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE runs ADD level_key TEXT;
    ALTER TABLE runs ADD algorithm TEXT;
    ALTER TABLE runs ADD gems INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD star INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD ace INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD assisted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD attempt INTEGER;
    ALTER TABLE runs ADD rules TEXT;
    ALTER TABLE runs ADD player INTEGER;
    ALTER TABLE runs ADD player_name TEXT;
    ALTER TABLE runs ADD place INTEGER;
    UPDATE runs SET assisted = hints > 0;
    ALTER TABLE rushes ADD wild INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE tries (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, count INTEGER NOT NULL, hinted INTEGER NOT NULL);
    ALTER TABLE unfinished ADD rules_version INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE unfinished ADD ticks INTEGER;
    CREATE TABLE choices (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, algorithm TEXT NOT NULL);
    INSERT OR IGNORE INTO choices (key, algorithm)
        SELECT tier || char(10) || level, algorithm FROM algorithms;
    DROP TABLE algorithms
    """,
    """
    ALTER TABLE runs ADD maze_key TEXT;
    ALTER TABLE runs ADD crown INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE mazes (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, design BLOB)
    """,
)
VERSION = len(STEPS)


class Column(NamedTuple):
    """A column as SQLite's `table_info` describes it."""

    position: int
    name: str
    type: str
    not_null: int
    default: str | None
    primary_key: int


def version_of(database: sqlite3.Connection) -> int:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    return int(version)


def migrate(database: sqlite3.Connection, version: int = VERSION) -> None:
    """Bring the tables up to a version, within the caller's transaction, so that a kill cannot halve it."""
    for step in STEPS[version_of(database) : version]:
        # The statements are run one by one, because `executescript` would commit the transaction.
        for statement in step.split(";"):
            database.execute(statement)
    database.execute(f"PRAGMA user_version = {version}")


def tables_of(database: sqlite3.Connection) -> dict[str, list[Column]]:
    """Return the columns of each table, by the table's name."""
    names = database.execute(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    )
    tables = {}
    for (name,) in names.fetchall():
        columns = database.execute("SELECT * FROM pragma_table_info(?)", [name])
        tables[name] = [Column(*column) for column in columns]
    return tables
