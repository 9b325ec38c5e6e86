"""Runs statements on the records file, mends it when it is damaged, and stands in for it when it fails."""

from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection, Row
from typing import TypeVar

from game.errors import printable
from game.files.damaged import keep_copy
from game.files.records import schema
from game.files.records.lock import locked
from game.files.records.salvage import salvage
from game.files.records.trouble import BusyError, DamageError, DiskError, NewerFileError, diagnosing
from game.files.replacing import replacing

Result = TypeVar("Result")
Values = Mapping[str, object]

_CANNOT_SAVE = (NewerFileError, BusyError, DiskError, DamageError)


class Database:
    """The file is open only during a call, so each call sees what a second game has done to it."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / schema.FILE_NAME
        self._stand_in: Connection | None = None
        self._unsaved: list[tuple[str, Values]] = []
        self.notices: list[str] = []
        try:
            self._on_disk(_examine, schema.WAIT_SECONDS)
        except _CANNOT_SAVE as trouble:
            self._stop_saving(trouble)

    @property
    def saving(self) -> bool:
        return self._stand_in is None

    def read(self, query: str, values: Values, decode: Callable[[Row], Result]) -> list[Result]:
        """`decode` raises DamageError for a bad row, and the file is then mended and asked again."""

        def ask(connection: Connection) -> list[Result]:
            return [decode(row) for row in connection.execute(query, _storable(values)).fetchall()]

        if self._stand_in:
            return ask(self._stand_in)
        try:
            return self._on_disk(ask, schema.WAIT_SECONDS)
        except _CANNOT_SAVE as trouble:
            return ask(self._stop_saving(trouble))

    def write(self, statement: str, values: Values) -> None:
        """If `saving` is true afterwards, this and every earlier change is on the disk."""
        change = (statement, _storable(values))
        self._unsaved.append(change)
        try:
            # Trouble that has been waited for once must not stall the game at every run.
            self._on_disk(self._commit_unsaved, schema.WAIT_SECONDS if self.saving else 0)
        except _CANNOT_SAVE as trouble:
            (self._stand_in or self._stop_saving(trouble)).execute(*change)
        else:
            self._resume_saving()

    def close(self) -> None:
        """A last try at whatever could not be saved."""
        if self._unsaved:
            with suppress(*_CANNOT_SAVE):
                self._on_disk(self._commit_unsaved, schema.WAIT_SECONDS)
                self._resume_saving()

    def _commit_unsaved(self, connection: Connection) -> None:
        # By default the journal's removal, which is the commit, may be undone by a power cut.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("BEGIN IMMEDIATE")
        for change in self._unsaved:
            connection.execute(*change)
        connection.execute("COMMIT")
        self._unsaved.clear()

    def _on_disk(self, work: Callable[[Connection], Result], wait: float) -> Result:
        with diagnosing():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with locked(self._path.with_suffix(".lock"), wait):
                try:
                    return self._attempt(work, wait)
                except DamageError:
                    self._mend()
                    return self._attempt(work, wait)

    def _attempt(self, work: Callable[[Connection], Result], wait: float) -> Result:
        with diagnosing(), closing(schema.connect(self._path, "mode=rwc", wait)) as connection:
            if not schema.has_tables(connection):
                schema.create_tables(connection)
            return work(connection)

    def _mend(self) -> None:
        copy = keep_copy(self._path, self._path.read_bytes())
        with closing(salvage(self._path)) as rescued:
            (runs,) = rescued.execute("SELECT count(*) FROM runs").fetchone()
            with replacing(self._path) as file:
                file.write(rescued.serialize())
        self.notices.append(
            f"The records file was damaged, and is kept as {copy.name}. "
            f"{runs:,} {'run was' if runs == 1 else 'runs were'} recovered from it."
        )

    def _stop_saving(self, trouble: Exception) -> Connection:
        where = printable(str(self._path.parent))
        if isinstance(trouble, NewerFileError):
            notice = (
                "The records file is from a newer release and is left untouched. "
                "Not saving records until you update Mazecarver."
            )
        elif isinstance(trouble, BusyError):
            notice = (
                f"Not saving records: another program is holding them in {where}. Close it to save again."
            )
        else:
            notice = f"Not saving records: the disk is full or read-only. Check {where}."
        self.notices.append(notice)
        self._stand_in = schema.in_memory() if isinstance(trouble, NewerFileError) else salvage(self._path)
        return self._stand_in

    def _resume_saving(self) -> None:
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None
            self.notices.append("Records are being saved again, and none from this sitting was lost.")


def _examine(connection: Connection) -> None:
    """Meet trouble before the first run: SQLite would write it into a damaged table, and lose it there."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamageError(verdict)
    # This changes nothing, but fails as a write would.
    connection.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {schema.VERSION}; ROLLBACK;")


def _storable(values: Values) -> Values:
    """A name taken from a file's name may hold bytes that are not UTF-8, which SQLite refuses."""
    return {
        name: value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value
        for name, value in values.items()
    }
