r"""Triangles that point up and down in turn. Left and right lead along a row, so one arrow serves every way.

  /\------/\
 / 0\ 1  / 2\
/----\--/----\
"""

from collections.abc import Sequence
from functools import cached_property
from math import cos, floor, pi, sin, sqrt
from typing import Self

from game.maze.grids.grid import Point, Room, Way
from game.maze.grids.rows import RowGrid
from game.words import _

_COLUMN, _ROW = sqrt(3) / 2, 1.5


class TriangleGrid(RowGrid):
    name, corridor, marker, is_slanted = "triangle", 0.33, 0.35, True

    @classmethod
    def of(cls, width: int, height: int, outline: bytes | None = None, seed: int | None = None) -> Self:
        """Where a shape hangs together by the points of two triangles, the two beside them join it up."""
        grid = super().of(width, height, outline)
        inside, stride = bytearray(grid.inside), grid.stride
        pairs = (int.from_bytes(inside[:-stride]) & int.from_bytes(inside[stride:])).to_bytes(
            len(grid) - stride
        )
        room = 0
        while room := pairs.find(b"\0\1\0", room) + 1:
            if not grid.points_up(room):
                beside = room + (1 if grid.place(room)[0] < width - 1 else -1)
                inside[beside] = inside[beside + stride] = 1
        return cls(width, height, bytes(inside))

    @classmethod
    def objection_to(cls, width: int, height: int, shaped: bool) -> str | None:
        if width == 1 and (height > 2 or shaped):
            return _(
                "a single column of triangles falls apart; choose a size such as 2x{height}", height=height
            )
        return super().objection_to(width, height, shaped)

    @staticmethod
    def extent_of(width: int, height: int) -> Point:
        return (width + 1) * _COLUMN, height * _ROW

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        stride = self.stride
        in_turn = [(0, 1, stride, -1), (-stride, 1, 0, -1)] * stride
        return (in_turn[:stride] + in_turn[1 : stride + 1]) * (self.height // 2 + 2)

    def points_up(self, room: Room) -> bool:
        return sum(self.place(room)) % 2 == 0

    def centre(self, room: Room) -> Point:
        column, row = self.place(room)
        return (column + 1) * _COLUMN, row * _ROW + (0.5 if (column + row) % 2 else 1)

    def room_at(self, point: Point) -> Room:
        row = max(0, min(self.height - 1, floor(point[1] / _ROW)))
        (column, across), down = divmod(point[0] / _COLUMN, 1), point[1] / _ROW - row
        left_edge = down if (column + row) % 2 else 1 - down
        return self.nearest_room(int(column) - (across < left_edge), row)

    def wall(self, room: Room, way: Way) -> Sequence[Point]:
        (x, y), bearing = self.centre(room), self.bearing(room, way)
        return [(x + cos(angle), y + sin(angle)) for angle in (bearing - pi / 3, bearing + pi / 3)]
