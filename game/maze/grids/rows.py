"""Grids whose rooms stand in columns and rows, inside a blocked rim.

 0  1  2  3  4        . . . . .
 5  6  7  8  9        . # # # .      a 3x2 grid: its stride is 5,
10 11 12 13 14        . # # # .      and its first room is 6
15 16 17 18 19        . . . . .
"""

from functools import cached_property
from typing import Self

from game.maze.grids.grid import Grid, Room


class RowGrid(Grid):
    @classmethod
    def of(cls, width: int, height: int, outline: bytes | None = None, seed: int | None = None) -> Self:
        cells = outline or b"\1" * (width * height)
        rows = (b"\0" + cells[start : start + width] + b"\0" for start in range(0, len(cells), width))
        rim = bytes(width + 2)
        return cls(width, height, rim + b"".join(rows) + rim)

    @cached_property
    def stride(self) -> int:
        return self.width + 2

    def room(self, column: int, row: int) -> Room:
        return (row + 1) * self.stride + column + 1

    def place(self, room: Room) -> tuple[int, int]:
        """A room's column and row, from 0 at the top left."""
        row, column = divmod(room, self.stride)
        return column - 1, row - 1

    def label(self, room: Room) -> str:
        return "{},{}".format(*(along + 1 for along in self.place(room)))

    def nearest_room(self, column: int, row: int) -> Room:
        return self.room(max(0, min(self.width - 1, column)), max(0, min(self.height - 1, row)))
