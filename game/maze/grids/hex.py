r"""The grid of hexagons, which stand on a point. Every odd row is shifted half a room to the right.

     / \ / \ / \
    | 0 | 1 | 2 |       row 0
     \ / \ / \ / \
      | 0 | 1 | 2 |     row 1
     / \ / \ / \ /
    | 0 | 1 | 2 |       row 2
     \ / \ / \ /

A room has six neighbours, and none to the north or the south. The columns of its four diagonal neighbours
depend on its row. Room 1 of row 1 touches rooms 1 and 2 above it, but room 1 of row 2 touches rooms 0 and 1.
"""

from collections.abc import Sequence
from functools import cached_property
from math import cos, dist, floor, pi, sin, sqrt

from game.maze.grids.grid import Point, Room, Way
from game.maze.grids.rows import RowGrid

# A hexagon is 1 wide, which gives these distances.
_ROW_SPACING = sqrt(3) / 2
_CENTRE_TO_CORNER = 1 / sqrt(3)
_ODD_ROW_SHIFT = 0.5

# Seen from the centre, a side reaches this angle to the left and to the right of its middle.
_HALF_SIDE_ANGLE = pi / 6


def _shift_of(row: int) -> float:
    return _ODD_ROW_SHIFT if row % 2 else 0.0


class HexGrid(RowGrid):
    name = "hex"
    corridor_half_width = 0.28
    marker_radius = 0.34
    is_slanted = True

    @staticmethod
    def extent_of(width: int, height: int) -> Point:
        overhang = _ODD_ROW_SHIFT if height > 1 else 0.0
        return width + overhang, (height - 1) * _ROW_SPACING + 2 * _CENTRE_TO_CORNER

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        up = -self.stride
        down = self.stride
        # fmt: off
        #              N  E  S  W   NE      SE        SW        NW
        in_even_row = (0, 1, 0, -1, up,     down,     down - 1, up - 1)
        in_odd_row =  (0, 1, 0, -1, up + 1, down + 1, down,     up)
        # fmt: on
        # The table begins with the rim, which is row -1 and so is odd.
        two_rows = [in_odd_row] * self.stride + [in_even_row] * self.stride
        return two_rows * (self.height // 2 + 2)

    def centre(self, room: Room) -> Point:
        column, row = self.place(room)
        return column + 0.5 + _shift_of(row), _CENTRE_TO_CORNER + row * _ROW_SPACING

    def room_at(self, point: Point) -> Room:
        """A point lies between the centres of two rows. Its room is the nearer of one candidate from each."""
        x, y = point
        row_above = floor((y - _CENTRE_TO_CORNER) / _ROW_SPACING)
        candidates = []
        for row in (row_above, row_above + 1):
            row_on_grid = max(0, min(self.height - 1, row))
            column = floor(x - _shift_of(row_on_grid))
            candidates.append(self.nearest_room(column, row_on_grid))
        return min(candidates, key=lambda room: dist(self.centre(room), point))

    def wall(self, room: Room, way: Way) -> Sequence[Point]:
        x, y = self.centre(room)
        bearing = self.bearing(room, way)
        angles = (bearing - _HALF_SIDE_ANGLE, bearing + _HALF_SIDE_ANGLE)
        return [(x + _CENTRE_TO_CORNER * cos(angle), y + _CENTRE_TO_CORNER * sin(angle)) for angle in angles]
