"""A position in a log. Playing, pausing, rewinding and skipping all just move a cursor."""

from array import array
from bisect import bisect_left

from game.maze.grids.grid import Room
from game.maze.log.log import MARK_BITS, MARK_MASK, Log

_32_BITS = 0xFFFFFFFF
_NO_LIMIT = 1 << 32


class Cursor:
    """The cell of every room at one point of a log.

    Above the bits that the log defines, each cell holds what the board needs to fade from one look to the
    next: the room's previous mark, and a time stamp of the change.

        | stamp: the rest of 32 bits | previous mark: 5 bits | open sides | mark |
    """

    def __init__(self, log: Log) -> None:
        self.log = log
        self.cells = array("I", log.start)
        # Several steps in a row may have no entries, so the step does not follow from the entries applied.
        self.step = 0
        self._entries_applied = 0
        self._cell_mask = (1 << log.cell_bits) - 1

    def mark_of(self, room: Room) -> int:
        return self.cells[room] & MARK_MASK

    def open_sides_of(self, room: Room) -> int:
        return (self.cells[room] & self._cell_mask) >> MARK_BITS

    def state(self, room: Room) -> tuple[int, int]:
        """Return a room's mark and its open sides."""
        cell = self.cells[room] & self._cell_mask
        return cell & MARK_MASK, cell >> MARK_BITS

    def is_at(self, step: int) -> bool:
        """Whether the cursor has arrived at a step, and is not still part of the way through it."""
        return self.step == step and self._entries_applied == self.log.ends[step]

    def seek(self, step: int, stamp: int = 0, most: int = _NO_LIMIT) -> list[Room]:
        """Move towards a step by at most `most` entries, and return the room of each entry on the way."""
        log = self.log
        start = self._entries_applied
        goal = log.ends[step]
        if goal > start:
            end = min(goal, start + most)
            entries = log.entries[start:end]
        else:
            end = max(goal, start - most)
            entries = log.entries[end:start]
            entries.reverse()

        self._entries_applied = end
        if end == goal:
            self.step = step
        else:
            self.step = min(bisect_left(log.ends, end), log.last_step)
        return self._apply(entries, stamp)

    def _apply(self, entries: "array[int]", stamp: int) -> list[Room]:
        """XOR each entry into the cell of its room, and return those rooms."""
        cells = self.cells
        cell_bits = self.log.cell_bits
        cell_mask = self._cell_mask
        stamp_bits = (stamp << (cell_bits + MARK_BITS)) & _32_BITS
        rooms = [entry >> cell_bits for entry in entries]
        for room, entry in zip(rooms, entries, strict=True):
            cell = cells[room]
            previous_mark = cell & MARK_MASK
            cells[room] = stamp_bits | (previous_mark << cell_bits) | ((cell ^ entry) & cell_mask)
        return rooms
