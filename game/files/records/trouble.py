"""What can be wrong with the records file. Only damage is ever a reason to replace it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class DamageError(Exception):
    """The file, or one row of it, is not what this release would have written."""


class NewerFileError(Exception):
    """A later release wrote the file."""


class BusyError(Exception):
    """Another program held on to the file for too long."""


class DiskError(Exception):
    """The disk is full, read-only or failing."""


_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # a table or a column is missing
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_TOOBIG,
)


@contextmanager
def diagnosing() -> Iterator[None]:
    """Turns the errors of SQLite and of the system into the kinds above."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        # An error with no code is Python's own, about text that is not UTF-8.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise BusyError from error
        raise (DamageError if code in _DAMAGE else DiskError)(str(error)) from error
    except (UnicodeDecodeError, MemoryError) as error:
        # SQLite's message quoted a damaged schema, or it believed a damaged length.
        raise DamageError from error
    except OSError as error:
        raise DiskError(error.strerror) from error


@contextmanager
def decoding() -> Iterator[None]:
    """A stored value of the wrong form is damage, whichever way the code that reads it trips."""
    try:
        yield
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError) as error:
        raise DamageError(str(error)) from error
