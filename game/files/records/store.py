"""Keeping the records file up to date without ever stopping the game."""

from collections.abc import Callable
from pathlib import Path

from game.errors import InputError, MachineError
from game.files.atomic_write import cause_of
from game.files.records import file
from game.files.records.rows import Stored, StoredRun
from game.words import _


class Store:
    """Changes wait in a queue until a save succeeds. The player is told of trouble once, and play goes on."""

    def __init__(self, path: Path, tell: Callable[[str], object]) -> None:
        self._path = path
        self._tell = tell
        self._unsaved: list[file.Change] = []
        self.is_saving = True  # whether the last save succeeded

    def load(self) -> list[Stored]:
        """Return every row that can be read. Trouble is told when the first save fails, a moment later."""
        try:
            return self._read_or_mend()
        except InputError:  # The file is from a newer release.
            return []
        except (MachineError, OSError):  # The file is locked, or cannot be mended on this disk.
            return self._salvage_in_memory()

    def _read_or_mend(self) -> list[Stored]:
        try:
            return file.read(self._path)
        except file.DamagedError:
            return self._mend()

    def _salvage_in_memory(self) -> list[Stored]:
        try:
            return file.salvage(self._path.read_bytes()).rows
        except OSError:
            return []

    def put(self, row: Stored) -> None:
        """Queue a row for the next save. It replaces any row with the same unique key."""
        values = row.values()
        columns = ", ".join(values)
        placeholders = ", ".join(f":{column}" for column in values)
        statement = f"INSERT OR REPLACE INTO {row.table} ({columns}) VALUES ({placeholders})"
        self._unsaved.append(file.Change(statement, values))

    def delete(self, kind: type[Stored], column: str, value: str) -> None:
        """Queue the deletion of the rows that have this value in this column."""
        statement = f"DELETE FROM {kind.table} WHERE {column} = :value"
        self._unsaved.append(file.Change(statement, {"value": value}))

    def save(self) -> None:
        # Trouble that has been waited for once must not stall the game at every run.
        self._save_within(file.WAIT_SECONDS if self.is_saving else 0)

    def close(self) -> None:
        """Make a last, patient try at whatever is not saved yet."""
        if self._unsaved:
            self._save_within(file.WAIT_SECONDS)

    def _save_within(self, wait: float) -> None:
        try:
            self._write_or_mend(wait)
        except (InputError, MachineError, OSError) as error:
            if self.is_saving:
                self._tell(_("Not saving records: {cause}.", cause=cause_of(error, self._path)))
            self.is_saving = False
            return
        if not self.is_saving:
            self._tell(_("Records are being saved again, and none from this sitting was lost."))
        self.is_saving = True
        self._unsaved = []

    def _write_or_mend(self, wait: float) -> None:
        try:
            file.write(self._path, self._unsaved, wait)
        except file.DamagedError:
            self._mend()
            file.write(self._path, self._unsaved, wait)

    def _mend(self) -> list[Stored]:
        rows, copy = file.mend(self._path)
        if copy:
            runs = [row for row in rows if isinstance(row, StoredRun)]
            self._tell(
                _(
                    "The records file was damaged, and is kept as {name}. Runs recovered: {runs:,}.",
                    name=copy.name,
                    runs=len(runs),
                )
            )
        return rows
