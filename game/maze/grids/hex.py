r"""Hexagons that stand on a point. Every second row is half a room further right.

 / \ / \ / \
| 0 | 1 | 2 |
 \ / \ / \ / \
  | 0 | 1 | 2 |
   \ / \ / \ /
"""

from collections.abc import Sequence
from functools import cached_property
from math import cos, dist, floor, pi, sin, sqrt

from game.maze.grids.grid import Point, Room, Way
from game.maze.grids.rows import RowGrid

_ROW, _CORNER = sqrt(3) / 2, 1 / sqrt(3)  # from one row to the next, and from a centre to a corner


class HexGrid(RowGrid):
    name, corridor, marker, is_slanted = "hex", 0.28, 0.34, True

    @staticmethod
    def extent_of(width: int, height: int) -> Point:
        return width + 0.5 * (height > 1), (height - 1) * _ROW + 2 * _CORNER

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        stride = self.stride
        shifted, plain = (
            [(0, 1, 0, -1, shift - stride, shift + stride, shift + stride - 1, shift - stride - 1)] * stride
            for shift in (1, 0)
        )
        return (shifted + plain) * (self.height // 2 + 2)

    def centre(self, room: Room) -> Point:
        column, row = self.place(room)
        return column + 0.5 + row % 2 / 2, _CORNER + row * _ROW

    def room_at(self, point: Point) -> Room:
        above = floor((point[1] - _CORNER) / _ROW)
        rows = (max(0, min(self.height - 1, row)) for row in (above, above + 1))
        rooms = (self.nearest_room(floor(point[0] - row % 2 / 2), row) for row in rows)
        return min(rooms, key=lambda room: dist(self.centre(room), point))

    def wall(self, room: Room, way: Way) -> Sequence[Point]:
        (x, y), bearing = self.centre(room), self.bearing(room, way)
        ends = bearing - pi / 6, bearing + pi / 6
        return [(x + _CORNER * cos(angle), y + _CORNER * sin(angle)) for angle in ends]
