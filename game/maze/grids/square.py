"""Square rooms, row by row inside a blocked rim.

 0  1  2  3  4        . . . . .
 5  6  7  8  9        . # # # .      a 3x2 grid: its stride is 5,
10 11 12 13 14        . # # # .      and its first room is 6
15 16 17 18 19        . . . . .
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import floor

from game.maze.grids.grid import NORTH, VECTORS, WAYS, WEST, Grid, Point, Room, Way

# By [north][east][south][west]: four look-ups are the quickest way to a list of ways in Python.
_WAYS_BY_FLAG = [[[[WAYS[n | e | s | w] for w in (0, 8)] for s in (0, 4)] for e in (0, 2)] for n in (0, 1)]
_RUN = re.compile(b"\1+")


class SquareGrid(Grid):
    @classmethod
    def of(cls, width: int, height: int, outline: bytes | None = None) -> "SquareGrid":
        """A rectangle, or the rooms that are 1 in `outline`: width × height bytes, row by row."""
        cells = outline or b"\1" * (width * height)
        rows = (b"\0" + cells[start : start + width] + b"\0" for start in range(0, len(cells), width))
        rim = bytes(width + 2)
        return cls(width, height, rim + b"".join(rows) + rim)

    @cached_property
    def stride(self) -> int:
        return self.width + 2

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        return ((-self.stride, 1, self.stride, -1),) * len(self)

    @property
    def extent(self) -> Point:
        return self.width, self.height

    def room(self, column: int, row: int) -> Room:
        return (row + 1) * self.stride + column + 1

    def row(self, row: int) -> range:
        return range(self.room(0, row), self.room(self.width, row))

    def place(self, room: Room) -> tuple[int, int]:
        """A room's column and row, from 0 at the top left."""
        row, column = divmod(room, self.stride)
        return column - 1, row - 1

    def centre(self, room: Room) -> Point:
        row, column = divmod(room, self.stride)
        return column - 0.5, row - 0.5

    def room_at(self, point: Point) -> Room:
        column, row = floor(point[0]), floor(point[1])
        return self.room(max(0, min(self.width - 1, column)), max(0, min(self.height - 1, row)))

    def wall(self, room: Room, way: Way) -> Sequence[Point]:
        (x, y), (dx, dy) = self.centre(room), VECTORS[way]
        return (x + (dx + dy) / 2, y + (dy - dx) / 2), (x + (dx - dy) / 2, y + (dy + dx) / 2)

    def ways_into(self, flags: bytes | bytearray) -> Callable[[Room], Sequence[Way]]:
        stride = self.stride

        def ways(room: Room) -> Sequence[Way]:
            return _WAYS_BY_FLAG[flags[room - stride]][flags[room + 1]][flags[room + stride]][flags[room - 1]]

        return ways

    def walls(self, sides: bytes) -> Iterator[Sequence[Point]]:
        """Each unbroken wall as one stroke. The rim supplies the last row and column."""
        inside, stride = self.inside, self.stride

        def closed(rooms: range, way: Way, behind: int) -> Iterator[tuple[int, int]]:
            flags = bytes((inside[room] | inside[room + behind]) & ~(sides[room] >> way) for room in rooms)
            return (run.span() for run in _RUN.finditer(flags))

        for y in range(self.height + 1):
            yield from (((start, y), (end, y)) for start, end in closed(self.row(y), NORTH, -stride))
        for x in range(self.width + 1):
            column = range(self.room(x, 0), self.room(x, self.height), stride)
            yield from (((x, start), (x, end)) for start, end in closed(column, WEST, -1))

    def cut_off_room(self) -> Room | None:
        """The first room that no carving could join to the entrance. It fills a whole run at a stroke."""
        left, waiting = bytearray(self.inside), [self.first_room]
        while waiting:
            if left[room := waiting.pop()]:
                start, end = left.rindex(0, 0, room) + 1, left.index(0, room)
                left[start:end] = bytes(end - start)
                for step in (-self.stride, self.stride):
                    waiting += [run.start() for run in _RUN.finditer(left, start + step, end + step)]
        return left.index(1) if 1 in left else None


def rectangle(grid: Grid) -> SquareGrid:
    """For the algorithms and text formats that are made of rows and columns."""
    assert isinstance(grid, SquareGrid), "a recipe refuses such a pairing"
    return grid
