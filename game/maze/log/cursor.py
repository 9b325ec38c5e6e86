"""A place in a carving's log. Playing, pausing, rewinding and skipping all just move it."""

from array import array
from bisect import bisect_left

from game.maze.grids.grid import Room
from game.maze.log.log import MARK_BITS, MARK_MASK, Log


class Cursor:
    """The cells at one point of a carving.

    Above its own bits, each cell keeps its previous mark and a stamp of when it changed, for fading.
    """

    def __init__(self, carving: Log) -> None:
        self.carving = carving
        self.cells = array("I", carving.start)
        self._applied = 0
        self.step = 0  # several in a row may change no cell

    def state(self, room: Room) -> tuple[int, int]:
        """A room's mark and open sides."""
        cell = self.cells[room] % (1 << self.carving.cell_bits)
        return cell & MARK_MASK, cell >> MARK_BITS

    def is_at(self, step: int) -> bool:
        return self.step == step and self._applied == self.carving.ends[step]

    def seek(self, step: int, stamp: int = 0, most: int = 1 << 32) -> list[Room]:
        """Move towards `step` by at most `most` entries. Returns the room of each."""
        start = self._applied
        end = max(start - most, min(self.carving.ends[step], start + most))
        entries = self.carving.entries[start:end] if start < end else self.carving.entries[end:start][::-1]
        ends = self.carving.ends
        self.step = step if end == ends[step] else min(bisect_left(ends, end), self.carving.last_step)
        cells, bits = self.cells, self.carving.cell_bits
        own, stamped = (1 << bits) - 1, stamp << bits + MARK_BITS & 0xFFFFFFFF
        rooms = [entry >> bits for entry in entries]
        for room, entry in zip(rooms, entries, strict=True):
            cell = cells[room]
            cells[room] = (cell ^ entry) & own | (cell & MARK_MASK) << bits | stamped
        self._applied = end
        return rooms
