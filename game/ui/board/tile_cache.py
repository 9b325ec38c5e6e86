"""A board's pixels, kept from frame to frame in tiles, so that only those that change are drawn again.

Tiles are counted from the maze's corner, and their texture wraps round. So a view can scroll over them.
"""

from collections.abc import Iterable
from itertools import product
from math import ceil, floor

from arcade import ArcadeContext

from game.maze.grids.grid import Room
from game.ui.board.camera import Camera
from game.ui.drawing.gpu import Patch
from game.ui.drawing.painter import Painter

TILE = 32  # pixels
REACH = 1.05  # steps from a room's centre, within which its look can show


def _corner(painter: Painter, camera: Camera) -> tuple[int, int]:
    """The pixel at which the maze starts."""
    return floor(camera.origin[0] * painter.scale + 0.25), floor(camera.origin[1] * painter.scale + 0.25)


def fit_of(painter: Painter, camera: Camera) -> tuple[float, ...]:
    """What must stay the same for tiles to be of use: the view's size, and the maze's place in a pixel."""
    pairs = zip(camera.origin, _corner(painter, camera), strict=True)
    return *camera.box[2:], *(round(along * painter.scale - pixel, 3) for along, pixel in pairs)


class TileCache:
    def __init__(self, ctx: ArcadeContext, painter: Painter, camera: Camera) -> None:
        self._across, self._down = (int(side * painter.scale) // TILE + 3 for side in camera.box[2:])
        self.texture = ctx.texture((self._across * TILE, self._down * TILE), filter=(ctx.NEAREST,) * 2)
        self.target = ctx.framebuffer(color_attachments=self.texture)
        self._room_pixels = camera.room_size * painter.scale
        self._grid, self._in_view = camera.grid, (range(0), range(0))
        self._stale: set[tuple[int, int]] = set()

    def delete(self) -> None:
        self.target.delete()
        self.texture.delete()

    def spoil(self, rooms: Iterable[Room]) -> None:
        size = self._room_pixels / TILE
        reach = REACH * self._grid.longest_step + 2 / self._room_pixels
        for x, y in map(self._grid.centre, rooms):
            columns = range(floor((x - reach) * size), ceil((x + reach) * size))
            self._stale.update(product(columns, range(floor((y - reach) * size), ceil((y + reach) * size))))

    def to_draw(self, painter: Painter, camera: Camera) -> list[Patch]:
        """The tiles that have changed or come into view."""
        (x, y), (left, top, right, bottom) = _corner(painter, camera), painter.snapped(camera.box)
        columns = range((left - x) // TILE, (right - x - 1) // TILE + 1)
        rows = range((top - y) // TILE, (bottom - y - 1) // TILE + 1)
        stale = {(column, row) for column, row in self._stale if column in columns and row in rows}
        stale.update(product({*columns} - {*self._in_view[0]}, rows))
        stale.update(product(columns, {*rows} - {*self._in_view[1]}))
        self._in_view, self._stale = (columns, rows), set()
        first_x, first_y = camera.place((x / painter.scale, y / painter.scale))
        wide, high, side = 2 / self._across, 2 / self._down, TILE / self._room_pixels
        patches: list[Patch] = []
        for column, row in stale:
            u, v = column % self._across * wide - 1, row % self._down * high - 1
            at_x, at_y = first_x + column * side, first_y + row * side
            patches.append((u, v, u + wide, v + high, at_x, at_y, at_x + side, at_y + side))
        return patches

    def shown(self, painter: Painter, camera: Camera) -> tuple[float, float, float, float]:
        """The part of the texture that is in view."""
        (x, y), (left, top, right, bottom) = _corner(painter, camera), painter.snapped(camera.box)
        width, height = self.texture.size
        u, v = (left - x) % width, (top - y) % height
        return u / width, v / height, (u + right - left) / width, (v + bottom - top) / height
