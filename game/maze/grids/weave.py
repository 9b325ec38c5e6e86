"""Square rooms, of which some are bridges with a room of their own beneath.

Each cell of a square grid takes two places in the table: the room on top, and then any that lies under it.

    . N .     A crossing and its four arms. No two crossings share an arm, and the corners
    W + E     are always there, so that the maze can join the upper passage to the lower.
    . S .
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import product
from operator import and_
from typing import Self

from game.maze.grids.grid import EAST, NORTH, OPPOSITE, VECTORS, Point, Room, Way
from game.maze.grids.rows import RowGrid
from game.maze.grids.square import SquareGrid
from game.maze.rng import Rng, Stream

_CHANCE = 70  # in a hundred, that a cell which could be a crossing is one
_HALF = 0.35  # the half width of a bridge, and of a printed corridor


def _crossings(cells: SquareGrid, seed: int) -> Iterator[tuple[Room, Way]]:
    """Each one's cell, and a way along its bridge."""
    rng, stride, whole = Rng(seed, Stream.CROSSINGS), cells.stride, int.from_bytes(cells.inside, "little")
    around = (whole << 8 * (stride + 1) >> 8 * (y * stride + x) for x, y in product(range(3), repeat=2))
    free, cell = bytearray(reduce(and_, around).to_bytes(len(cells), "little")), 0
    while (cell := free.find(1, cell + 1)) > 0:
        if (dice := rng.below(100)) < _CHANCE:
            yield cell, EAST if dice % 2 else NORTH
            free[cell + stride - 1 : cell + stride + 2] = b"\0\0\0"
            free[cell + 1] = free[cell + 2] = free[cell + 2 * stride] = 0


@dataclass(frozen=True)
class WeaveGrid(RowGrid):
    name, corridor, marker = "weave", 0.27, 0.31

    crossings: tuple[tuple[Room, Way], ...] = field(default=(), repr=False)

    @classmethod
    def of(cls, width: int, height: int, outline: bytes | None = None, seed: int | None = None) -> Self:
        cells = SquareGrid.of(width, height, outline)
        crossings = () if seed is None else tuple(_crossings(cells, seed))
        inside = bytearray(2 * len(cells))
        inside[::2] = cells.inside
        for cell, _ in crossings:
            inside[2 * cell + 1] = 1
        return cls(width, height, bytes(inside), crossings)

    extent_of = staticmethod(SquareGrid.extent_of)

    @cached_property
    def cells(self) -> SquareGrid:
        return SquareGrid(self.width, self.height, self.inside[::2])

    @cached_property
    def stride(self) -> int:
        return 2 * self.cells.stride

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        steps = -self.stride, 2, self.stride, -2
        table: list[tuple[int, ...]] = [steps] * len(self)
        going_down = [tuple(step + (way == down) for way, step in enumerate(steps)) for down in range(4)]
        over = [tuple(step * (way % 2 == axis) for way, step in enumerate(steps)) for axis in (0, 1)]
        under = [tuple(step and step - 1 for step in crosswise) for crosswise in reversed(over)]
        for cell, axis in self.crossings:
            table[2 * cell], table[2 * cell + 1] = over[axis], under[axis]
            for way in (1 - axis, 3 - axis):
                table[2 * cell + steps[way]] = going_down[OPPOSITE[way]]
        return table

    @cached_property
    def bridges(self) -> bytes:
        """For each room 0, or the bit of a way that its bridge runs."""
        sides = bytearray(len(self))
        for cell, way in self.crossings:
            sides[2 * cell] = 1 << way
        return bytes(sides)

    def room(self, column: int, row: int) -> Room:
        return 2 * self.cells.room(column, row)

    def place(self, room: Room) -> tuple[int, int]:
        return self.cells.place(room // 2)

    def centre(self, room: Room) -> Point:
        return self.cells.centre(room // 2)

    def room_at(self, point: Point) -> Room:
        return 2 * self.cells.room_at(point)

    def fewest_steps(self, room: Room, other: Room) -> float:
        return self.cells.fewest_steps(room // 2, other // 2)

    def stacked(self, room: Room) -> Sequence[Room]:
        return (room & ~1, room | 1) if self.inside[room | 1] else (room,)

    def wall(self, room: Room, way: Way) -> Sequence[Point]:
        return self.cells.wall(room // 2, way)

    def passage(self, room: Room, way: Way, share: float = 1) -> Sequence[Sequence[Point]]:
        hidden = _HALF + 0.12  # with room for a line's round end
        start, end = hidden * (room % 2), min(share, 1 - hidden * (self.ahead(room, way) % 2))
        return [(self.between(room, way, start), self.between(room, way, end))] * (start < end)

    def _towards(self, room: Room, way: Way, *steps: Point) -> list[Point]:
        """Points that lie so far along a way, and so far to its right."""
        (x, y), (dx, dy) = self.centre(room), VECTORS[way]
        return [(x + dx * along - dy * right, y + dy * along + dx * right) for along, right in steps]

    def floor(self, room: Room) -> Sequence[Sequence[Point]]:
        if len(self.stacked(room)) == 1:
            return self.cells.floor(room // 2)
        near, half = (_HALF, 0.5) if room % 2 else (0, _HALF)
        corners = (near, -half), (0.5, -half), (0.5, half), (near, half)
        return [self._towards(room, way, *corners) for way in self.sides_of(room)]

    def walls(self, sides: bytes | bytearray) -> Iterator[Sequence[Point]]:
        """Each corridor has walls of its own, which leaves space to show one going under another."""
        for room in self.rooms():
            for way in range(4):
                if not sides[room] >> way & 1:
                    yield from [self._towards(room, way, (_HALF, -_HALF), (_HALF, _HALF))] * (room % 2 == 0)
                elif self.ahead(room, way) > room or not self.inside[self.ahead(room, way)]:
                    for side in (-_HALF, _HALF):
                        yield self._towards(room, way, (_HALF, side), (1 - _HALF, side))
