"""Keeping the records file up to date. Trouble with the file or the disk never ends the game.

To salvage a damaged file is to read whichever of its rows survive. To mend it is also to keep a copy of it,
and to replace it with a sound file of those rows.
"""

from collections.abc import Callable
from pathlib import Path

from game.errors import InputError, MachineError
from game.files.atomic_write import cause_of
from game.files.records import file
from game.files.records.rows import Stored, StoredRun
from game.words import _


class Store:
    """Changes wait in a queue until a save succeeds. The player is told of trouble once, and play goes on.

    `tell` shows a message to the player.
    """

    def __init__(self, path: Path, tell: Callable[[str], object]) -> None:
        self._path = path
        self._tell = tell
        self._unsaved: list[file.Change] = []
        self.is_saving = True  # whether the last save succeeded

    def load(self) -> list[Stored]:
        """Return every row that can be read.

        A file that cannot be used is not reported here. The caller saves straight after loading, and that
        save meets the same trouble and reports it.
        """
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
        """Write the queued changes. If that fails, they stay in the queue for the next save."""
        # A save waits for a locked file only if the last save succeeded. Otherwise a file that stays locked
        # would freeze the window at every save.
        self._try_to_save(wait_seconds=file.WAIT_SECONDS if self.is_saving else 0)

    def close(self) -> None:
        """Try once more to write any queued changes, and wait for the file if it is locked."""
        if self._unsaved:
            self._try_to_save(wait_seconds=file.WAIT_SECONDS)

    def _try_to_save(self, wait_seconds: float) -> None:
        try:
            self._write_or_mend(wait_seconds)
        except (InputError, MachineError, OSError) as error:
            if self.is_saving:
                self._tell(_("Not saving records: {cause}.", cause=cause_of(error, self._path)))
            self.is_saving = False
            return
        if not self.is_saving:
            self._tell(_("Records are being saved again, and none from this sitting was lost."))
        self.is_saving = True
        self._unsaved = []

    def _write_or_mend(self, wait_seconds: float) -> None:
        try:
            file.write(self._path, self._unsaved, wait_seconds)
        except file.DamagedError:
            self._mend()
            file.write(self._path, self._unsaved, wait_seconds)

    def _mend(self) -> list[Stored]:
        """Mend the file, tell the player so, and return the rows that survived."""
        rows, damaged_copy = file.mend(self._path)
        if damaged_copy:  # There is none if another running game has mended the file first.
            runs = [row for row in rows if isinstance(row, StoredRun)]
            self._tell(
                _(
                    "The records file was damaged, and is kept as {name}. Runs recovered: {runs:,}.",
                    name=damaged_copy.name,
                    runs=len(runs),
                )
            )
        return rows
