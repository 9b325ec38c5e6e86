"""A set of tiles, and a few rectangles that cover it.

On a software renderer, one large rectangle costs far less than many small ones.
"""

from collections.abc import Iterator
from typing import NamedTuple


class TileBlock(NamedTuple):
    columns: range
    rows: range


class TileSet:
    """It holds only tiles that lie within its bounds. Each row is a number, with a bit for each column."""

    def __init__(self, bounds: TileBlock) -> None:
        self._columns, self._rows = bounds
        self._bits_by_row = dict.fromkeys(self._rows, 0)

    def add(self, columns: range, rows: range) -> None:
        bits = self._bits_of(columns)
        for row in rows:
            if row in self._bits_by_row:
                self._bits_by_row[row] |= bits

    def add_all_but(self, block: TileBlock) -> None:
        whole_row = self._bits_of(self._columns)
        beside_block = whole_row & ~self._bits_of(block.columns)
        for row in self._rows:
            self._bits_by_row[row] |= beside_block if row in block.rows else whole_row

    def _bits_of(self, columns: range) -> int:
        first = max(columns.start, self._columns.start)
        count = min(columns.stop, self._columns.stop) - first
        if count <= 0:
            return 0
        return ((1 << count) - 1) << (first - self._columns.start)

    def blocks(self) -> Iterator[TileBlock]:
        """Yield blocks that cover each tile of the set once, and no other tile."""
        left_over = self._bits_by_row.copy()
        for top in self._rows:
            while left_over[top]:
                # A block starts with a run of tiles, and grows downwards while the rows below have them too.
                columns = self._first_run(left_over[top])
                bits = self._bits_of(columns)
                row = top
                while left_over.get(row, 0) & bits == bits:
                    left_over[row] &= ~bits
                    row += 1
                yield TileBlock(columns, range(top, row))

    def _first_run(self, bits: int) -> range:
        """Return the first columns of a row that lie side by side."""
        first = _zeros_at_low_end(bits)
        count = _zeros_at_low_end(~(bits >> first))
        start = self._columns.start + first
        return range(start, start + count)


def _zeros_at_low_end(bits: int) -> int:
    lowest_bit = bits & -bits
    return lowest_bit.bit_length() - 1
