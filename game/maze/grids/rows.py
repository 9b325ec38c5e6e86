"""The base of the grids whose rooms stand in columns and rows.

This is the table of a grid of 3x2 rooms, with its rim. Its stride is 5, and its first room is 6.

     0  1  2  3  4        . . . . .
     5  6  7  8  9        . # # # .
    10 11 12 13 14        . # # # .
    15 16 17 18 19        . . . . .
"""

from functools import cached_property
from typing import Self

from game.maze.grids.grid import Grid, Room

_BITS_PER_BYTE = 8


def moved(table: int, offset: int) -> int:
    """Move every place of a table on by an offset. The table is one long number, with a byte for each place.

    A shift then moves every room at once, which is far quicker than a loop over the rooms.
    """
    if offset < 0:
        return table >> (-offset * _BITS_PER_BYTE)
    return table << (offset * _BITS_PER_BYTE)


class RowGrid(Grid):
    @classmethod
    def of(cls, width: int, height: int, outline: bytes | None = None, seed: int | None = None) -> Self:
        cells = outline or b"\1" * (width * height)
        rim_row = bytes(width + 2)
        rows = [rim_row]
        for start in range(0, len(cells), width):
            rows.append(b"\0" + cells[start : start + width] + b"\0")
        rows.append(rim_row)
        return cls(width, height, b"".join(rows))

    @cached_property
    def stride(self) -> int:
        return self.width + 2

    def room(self, column: int, row: int) -> Room:
        """Return the room in a column and a row, which are counted from 0 at the top left."""
        return (row + 1) * self.stride + column + 1

    def place(self, room: Room) -> tuple[int, int]:
        """Return a room's column and row, which are counted from 0 at the top left."""
        row, column = divmod(room, self.stride)
        return column - 1, row - 1

    def label(self, room: Room) -> str:
        column, row = self.place(room)
        return f"{column + 1},{row + 1}"

    def labelled(self, column: int, row: int) -> Room | None:
        room = self.room(column - 1, row - 1)
        is_on_grid = 1 <= column <= self.width and 1 <= row <= self.height
        return room if is_on_grid and self.inside[room] else None

    def nearest_room(self, column: int, row: int) -> Room:
        """Return the room in a column and a row, or the nearest room if they lie off the grid."""
        column = max(0, min(self.width - 1, column))
        row = max(0, min(self.height - 1, row))
        return self.room(column, row)

    def rooms_with_neighbours(self, *offsets: int) -> bytes:
        """Return a table that has 1 for each room that has other rooms at all of these offsets from it."""
        rooms = int.from_bytes(self.inside, "little")
        chosen = rooms
        for offset in offsets:
            chosen &= moved(rooms, -offset)
        return chosen.to_bytes(len(self), "little")
