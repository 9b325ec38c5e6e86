r"""The grid of triangles, which point up and down in turn.

      /\------/\
     / 0\ 1  / 2\       row 0
    /----\--/----\
    \ 0  /1 \ 2  /      row 1
     \  /    \  /
      \/------\/

East and west lead along a row. The third side is the base, which faces south in a triangle that points up
and north in one that points down. So every way is a single arrow key.
"""

from collections.abc import Sequence
from functools import cached_property
from math import cos, floor, pi, sin, sqrt
from typing import Self

from game.maze.grids.grid import Point, Room, Way
from game.maze.grids.rows import RowGrid
from game.words import _

# A triangle's corners lie 1 from its centre, and so do the centres of its neighbours. That gives these sizes.
_COLUMN_WIDTH = sqrt(3) / 2  # A column is half as wide as a triangle.
_ROW_HEIGHT = 1.5
_CENTRE_TO_TIP = 1
_CENTRE_TO_BASE = 0.5

# Seen from the centre, a side reaches this angle to the left and to the right of its middle.
_HALF_SIDE_ANGLE = pi / 3


def _points_up(column: int, row: int) -> bool:
    return (column + row) % 2 == 0


class TriangleGrid(RowGrid):
    name = "triangle"
    corridor_half_width = 0.33
    marker_radius = 0.35
    is_slanted = True

    @classmethod
    def of(cls, width: int, height: int, outline: bytes | None = None, seed: int | None = None) -> Self:
        """Lay out a grid, and add rooms wherever its shape would otherwise fall apart.

        A shape that is one column wide somewhere may hang together only by the tips of two triangles.
        The two triangles beside those share a base, so adding them joins it up.
        """
        grid = super().of(width, height, outline)
        inside = bytearray(grid.inside)
        for room in grid._necks():
            column, row = grid.place(room)
            if not _points_up(column, row):
                beside = room + 1 if column < width - 1 else room - 1
                inside[beside] = 1
                inside[beside + grid.stride] = 1
        return cls(width, height, bytes(inside))

    def _necks(self) -> list[Room]:
        """Return the rooms that have a room below them, while their east and west neighbours do not."""
        has_room_below = self.rooms_with_neighbours(self.stride)
        lone_flag = b"\0\1\0"
        necks = []
        before_neck = has_room_below.find(lone_flag)
        while before_neck >= 0:
            necks.append(before_neck + 1)
            before_neck = has_room_below.find(lone_flag, before_neck + 1)
        return necks

    @classmethod
    def objection_to(cls, width: int, height: int, shaped: bool) -> str | None:
        if width == 1 and (height > 2 or shaped):
            return _(
                "a single column of triangles falls apart; choose a size such as 2x{height}", height=height
            )
        return super().objection_to(width, height, shaped)

    @staticmethod
    def extent_of(width: int, height: int) -> Point:
        return (width + 1) * _COLUMN_WIDTH, height * _ROW_HEIGHT

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        stride = self.stride
        pointing_up = (0, 1, stride, -1)
        pointing_down = (-stride, 1, 0, -1)
        # The table begins with the rim, which is row -1 and column -1.
        two_rows = []
        for row in (-1, 0):
            for column in range(-1, stride - 1):
                two_rows.append(pointing_up if _points_up(column, row) else pointing_down)
        return two_rows * (self.height // 2 + 2)

    def centre(self, room: Room) -> Point:
        column, row = self.place(room)
        below_top_of_row = _CENTRE_TO_TIP if _points_up(column, row) else _CENTRE_TO_BASE
        return (column + 1) * _COLUMN_WIDTH, row * _ROW_HEIGHT + below_top_of_row

    def room_at(self, point: Point) -> Room:
        """A triangle's left edge is a diagonal of its column's box. Left of it lies the triangle before."""
        x, y = point
        row = max(0, min(self.height - 1, floor(y / _ROW_HEIGHT)))
        column = floor(x / _COLUMN_WIDTH)
        # Within that box, these two run from 0 to 1.
        across = x / _COLUMN_WIDTH - column
        down = y / _ROW_HEIGHT - row
        left_edge = 1 - down if _points_up(column, row) else down
        if across < left_edge:
            column -= 1
        return self.nearest_room(column, row)

    def wall(self, room: Room, way: Way) -> Sequence[Point]:
        x, y = self.centre(room)
        bearing = self.bearing(room, way)
        angles = (bearing - _HALF_SIDE_ANGLE, bearing + _HALF_SIDE_ANGLE)
        return [(x + cos(angle), y + sin(angle)) for angle in angles]
