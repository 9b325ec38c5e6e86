"""Square rooms."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import floor
from typing import Any

from game.maze.grids.grid import BY_FOUR_FLAGS, MAX_SIDE, NORTH, VECTORS, WEST, Grid, Point, Room, Way
from game.maze.grids.rows import RowGrid

_RUN = re.compile(b"\1+")


class SquareGrid(RowGrid):
    name, corridor, marker, max_rooms = "square", 0.335, 0.39, MAX_SIDE**2

    @staticmethod
    def extent_of(width: int, height: int) -> Point:
        return width, height

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        return ((-self.stride, 1, self.stride, -1),) * len(self)

    def row(self, row: int) -> range:
        return range(self.room(0, row), self.room(self.width, row))

    def centre(self, room: Room) -> Point:
        row, column = divmod(room, self.stride)
        return column - 0.5, row - 0.5

    def room_at(self, point: Point) -> Room:
        return self.nearest_room(floor(point[0]), floor(point[1]))

    def wall(self, room: Room, way: Way) -> Sequence[Point]:
        (x, y), (dx, dy) = self.centre(room), VECTORS[way]
        return (x + (dx + dy) / 2, y + (dy - dx) / 2), (x + (dx - dy) / 2, y + (dy + dx) / 2)

    def fewest_steps(self, room: Room, other: Room) -> float:
        (row, column), (to_row, to_column) = divmod(room, self.stride), divmod(other, self.stride)
        return abs(row - to_row) + abs(column - to_column)

    def ways_into(self, flags: bytes | bytearray) -> Callable[[Room], Sequence[Way]]:
        stride = self.stride

        def ways(room: Room) -> Any:
            return BY_FOUR_FLAGS[flags[room - stride]][flags[room + 1]][flags[room + stride]][flags[room - 1]]

        return ways

    def walls(self, sides: bytes | bytearray) -> Iterator[Sequence[Point]]:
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

    def pieces(self) -> Iterator[list[range]]:
        """The parts that no carving could join, in reading order, each as runs of rooms along its rows."""
        left, first = bytearray(self.inside), 0
        while (first := left.find(1, first)) > 0:
            waiting, runs = [first], []
            while waiting:
                if left[room := waiting.pop()]:
                    start, end = left.rindex(0, 0, room) + 1, left.index(0, room)
                    left[start:end] = bytes(end - start)
                    runs.append(range(start, end))
                    for step in (-self.stride, self.stride):
                        waiting += [run.start() for run in _RUN.finditer(left, start + step, end + step)]
            yield runs


class TileGrid(SquareGrid):
    """Of a drawing in which a wall is as wide as a room. Rooms that touch are joined."""

    corridor, has_halls = 0.43, True

    def open_sides(self) -> bytes:
        """The table is read as one long number with a byte per room, to do it at a stroke."""
        rooms, row = int.from_bytes(self.inside), 8 * self.stride
        beside = rooms >> row, rooms << 8, rooms << row, rooms >> 8
        return sum((rooms & others) << way for way, others in enumerate(beside)).to_bytes(len(self))


def rectangle(grid: Grid) -> SquareGrid:
    """For the algorithms and text formats that are made of rows and columns."""
    assert isinstance(grid, SquareGrid), "a recipe refuses such a pairing"
    return grid
