"""The grid of square rooms, and its variant for drawings that are made of tiles."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import floor
from typing import Any

from game.maze.grids.grid import (
    BY_FOUR_FLAGS,
    MAX_SIDE,
    NORTH,
    OPPOSITE,
    VECTORS,
    WEST,
    Grid,
    Point,
    Room,
    Way,
)
from game.maze.grids.rows import RowGrid, moved
from game.maze.rng import Rng

_RUN_OF_ONES = re.compile(b"\1+")


class SquareGrid(RowGrid):
    name = "square"
    corridor_half_width = 0.335
    marker_radius = 0.39
    is_uniform = True
    max_rooms = MAX_SIDE**2

    @staticmethod
    def extent_of(width: int, height: int) -> Point:
        return width, height

    @cached_property
    def steps(self) -> tuple[int, ...]:
        """The offsets to the north, east, south and west, which are the same for every room."""
        return -self.stride, 1, self.stride, -1

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        return (self.steps,) * len(self)

    def row(self, row: int) -> range:
        """Return the rooms of a row, from west to east."""
        return range(self.room(0, row), self.room(self.width, row))

    def column(self, column: int) -> range:
        """Return the rooms of a column, from north to south."""
        return range(self.room(column, 0), self.room(column, self.height), self.stride)

    def centre(self, room: Room) -> Point:
        row, column = divmod(room, self.stride)  # The rim makes both of these count from 1.
        return column - 0.5, row - 0.5

    def room_at(self, point: Point) -> Room:
        x, y = point
        return self.nearest_room(floor(x), floor(y))

    def wall(self, room: Room, way: Way) -> Sequence[Point]:
        # Each corner lies half a room ahead of the centre, and half a room to the left or the right.
        x, y = self.centre(room)
        dx, dy = VECTORS[way]
        left_corner = (x + (dx + dy) / 2, y + (dy - dx) / 2)
        right_corner = (x + (dx - dy) / 2, y + (dy + dx) / 2)
        return left_corner, right_corner

    def fewest_steps(self, room: Room, other: Room) -> float:
        """Return the Manhattan distance."""
        row, column = divmod(room, self.stride)
        other_row, other_column = divmod(other, self.stride)
        return abs(row - other_row) + abs(column - other_column)

    def random_way_into(self, flags: list[int], rng: Rng) -> Callable[[Room], Way | None]:
        """Do as `Grid.random_way_into` does, but more quickly, because no offsets have to be looked up."""
        down = self.stride
        random = rng.random

        def random_way(room: Room) -> Any:
            found = BY_FOUR_FLAGS[flags[room - down]][flags[room + 1]][flags[room + down]][flags[room - 1]]
            if found is None:
                return None
            ways, count = found
            return ways[floor(random() * count)]

        return random_way

    def opened_from_behind(self, sides: bytes | bytearray) -> bytes:
        """Return these open sides, with each of them open from the room behind it too."""
        rooms = int.from_bytes(self.inside, "little")
        from_one_room = int.from_bytes(sides, "little")
        from_both = from_one_room
        for way, step in enumerate(self.steps):
            open_that_way = (from_one_room >> way) & rooms
            from_both |= moved(open_that_way, step) << OPPOSITE[way]
        return from_both.to_bytes(len(self), "little")

    def walls(self, sides: bytes | bytearray) -> Iterator[Sequence[Point]]:
        """Yield each straight, unbroken wall as one stroke."""
        # The south and east edges of the maze are the north and west sides of the rim beyond them.
        for y in range(self.height + 1):
            for start, end in self._closed_runs(sides, self.row(y), NORTH):
                yield (start, y), (end, y)
        for x in range(self.width + 1):
            for start, end in self._closed_runs(sides, self.column(x), WEST):
                yield (x, start), (x, end)

    def _closed_runs(self, sides: bytes | bytearray, line: range, way: Way) -> list[tuple[int, int]]:
        """Return the start and the end of each unbroken wall along one side of a row or a column."""
        inside = self.inside
        step = self.steps[way]
        # A wall stands where there is a room on either side and the bit of that way is not set.
        has_wall = bytes((inside[room] | inside[room + step]) & ~(sides[room] >> way) for room in line)
        return [run.span() for run in _RUN_OF_ONES.finditer(has_wall)]

    def pieces(self) -> Iterator[list[range]]:
        """Yield the connected components of the shape in reading order, each as runs of rooms along rows."""
        unfilled = bytearray(self.inside)
        first = unfilled.find(1)
        while first >= 0:
            yield self._flood_fill(unfilled, first)
            first = unfilled.find(1, first)

    def _flood_fill(self, unfilled: bytearray, first: Room) -> list[range]:
        """Clear the flags of all the rooms connected to `first`, a run at a time, and return the runs."""
        runs = []
        stack = [first]
        while stack:
            room = stack.pop()
            if not unfilled[room]:
                continue
            start = unfilled.rindex(0, 0, room) + 1
            end = unfilled.index(0, room)
            unfilled[start:end] = bytes(end - start)
            runs.append(range(start, end))
            # Go on with every run that touches this one, in the row above and in the row below.
            for step in (-self.stride, self.stride):
                for run in _RUN_OF_ONES.finditer(unfilled, start + step, end + step):
                    stack.append(run.start())
        return runs


class TileGrid(SquareGrid):
    """The grid of a drawing in which a wall is as wide as a room. Any two rooms that touch are joined."""

    corridor_half_width = 0.43
    has_halls = True

    def open_sides(self) -> bytes:
        """Return the open sides of every room."""
        rooms = int.from_bytes(self.inside, "little")
        sides = 0
        for way, step in enumerate(self.steps):
            sides |= (rooms & moved(rooms, -step)) << way
        return sides.to_bytes(len(self), "little")


def rectangle(grid: Grid) -> SquareGrid:
    """Return the grid as a SquareGrid, for the algorithms and text formats that need rows and columns."""
    assert isinstance(grid, SquareGrid), "a recipe refuses such a pairing"
    return grid
