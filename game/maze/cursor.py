"""A place in a carving's log. Playing, pausing, rewinding and skipping all just move it."""

from array import array
from bisect import bisect_left

from game.maze.carving import CELL_BITS, CELL_MASK, MARK_MASK, Carving

STAMP_SHIFT = 14
STAMP_LIMIT = 1 << 18


class Cursor:
    """The cells at one point of a carving.

    Above its nine bits, each cell keeps its previous mark and a stamp of when it changed, for fading.
    """

    def __init__(self, carving: Carving) -> None:
        self.carving = carving
        self.cells = array("I", [0]) * len(carving.grid)
        self._applied = 0

    @property
    def step(self) -> int:
        return min(bisect_left(self.carving.ends, self._applied), self.carving.last_step)

    def is_at(self, step: int) -> bool:
        return self._applied == self.carving.ends[step]

    def seek(self, step: int, stamp: int = 0, most: int = 1 << 32) -> range:
        """Move towards `step` by at most `most` entries. Returns a span that holds every changed room."""
        start = self._applied
        end = max(start - most, min(self.carving.ends[step], start + most))
        entries = self.carving.entries[start:end] if start < end else self.carving.entries[end:start][::-1]
        if not entries:
            return range(0)
        cells, stamped = self.cells, stamp % STAMP_LIMIT << STAMP_SHIFT
        for entry in entries:
            room = entry >> CELL_BITS
            cell = cells[room]
            cells[room] = (cell ^ entry) & CELL_MASK | (cell & MARK_MASK) << 5 | stamped
        self._applied = end
        return range(min(entries) >> CELL_BITS, (max(entries) >> CELL_BITS) + 1)
