"""The finished runs, for a command that only reads: nothing is created, mended or moved."""

from contextlib import closing
from pathlib import Path

from game.errors import InputError, MachineError, printable
from game.files.records import schema
from game.files.records.rows import RUN_COLUMNS, StoredRun, stored_run
from game.files.records.trouble import BusyError, DamageError, DiskError, NewerFileError, diagnosing


def finished_runs(folder: Path) -> list[StoredRun]:
    """Oldest first."""
    path = folder / schema.FILE_NAME
    name = printable(str(path))
    try:
        with diagnosing():
            return _read(path) if path.exists() else []
    except DamageError:
        raise InputError(
            f"{name} is damaged; open the records screen in `mazecarver`, "
            "which keeps a copy of the file and recovers what it can"
        ) from None
    except NewerFileError:
        raise InputError(f"{name} is from a newer release; update Mazecarver to read it") from None
    except BusyError:
        raise MachineError(f"another program is holding {name}; close it and try again") from None
    except DiskError as error:
        raise MachineError(f"cannot read {name}: {error}; check the disk and its permissions") from None


def _read(path: Path) -> list[StoredRun]:
    # Not `ro`: after a game was killed in mid-save, SQLite must undo that half-write before it can read.
    with closing(schema.connect(path, "mode=rw")) as connection:
        connection.execute("BEGIN")
        if not schema.has_tables(connection):
            return []
        rows = connection.execute(f"SELECT {RUN_COLUMNS} FROM runs ORDER BY id").fetchall()
    return [stored_run(row) for row in rows]
