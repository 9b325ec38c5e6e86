"""A board's pixels, kept from frame to frame in tiles, so that only the tiles that change are drawn again.

Tiles are counted from the maze's top left corner, and their texture wraps round at its edges. So when the
view scrolls, the tiles that stay in view stay where they are in the texture.
"""

from collections.abc import Iterable
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from arcade import ArcadeContext

from game.maze.grids.grid import Room
from game.ui.board.camera import Camera
from game.ui.drawing.gpu import Edges, Patch
from game.ui.drawing.painter import Painter

TILE_PIXELS = 32  # The length of a tile's side.
# A view can cut through a tile at each of its ends, and its size in whole tiles is rounded down.
_SPARE_TILES = 3
# A room's look can show this many steps from its centre, and a smooth edge this many pixels further.
_REACH_IN_STEPS = 1.05
_SMOOTHING_PIXELS = 2

Tile = tuple[int, int]  # A column and a row.


class _Strip(NamedTuple):
    """Tiles that lie side by side, both on the maze and in the texture."""

    column: int  # of the first tile
    row: int
    length: int


def view_key(painter: Painter, camera: Camera) -> tuple[float, ...]:
    """Return what must stay the same for tiles to be of use.

    That is the size of the view, and how far into a pixel the maze starts.
    """
    origin_x, origin_y = camera.origin
    corner_x, corner_y = _maze_corner(painter, camera)
    fraction_x = round(origin_x * painter.scale - corner_x, 3)
    fraction_y = round(origin_y * painter.scale - corner_y, 3)
    return camera.box.width, camera.box.height, fraction_x, fraction_y


def _maze_corner(painter: Painter, camera: Camera) -> tuple[int, int]:
    """Return the pixel of the window in which the maze starts."""
    x, y = camera.origin
    # The origin lies on a whole or a half pixel. A quarter more keeps rounding errors from tipping it over.
    return floor(x * painter.scale + 0.25), floor(y * painter.scale + 0.25)


def _view_from_maze_corner(painter: Painter, camera: Camera) -> tuple[int, int, int, int]:
    """Return the left, top, right and bottom of the view, in pixels from the maze's corner."""
    x, y = _maze_corner(painter, camera)
    left, top, right, bottom = painter.snapped(camera.box)
    return left - x, top - y, right - x, bottom - y


class TileCache:
    def __init__(self, ctx: ArcadeContext, painter: Painter, camera: Camera) -> None:
        self._grid = camera.grid
        self._room_pixels = camera.room_size * painter.scale
        self._column_count = int(camera.box.width * painter.scale) // TILE_PIXELS + _SPARE_TILES
        self._row_count = int(camera.box.height * painter.scale) // TILE_PIXELS + _SPARE_TILES
        size = (self._column_count * TILE_PIXELS, self._row_count * TILE_PIXELS)
        self.texture = ctx.texture(size, filter=(ctx.NEAREST, ctx.NEAREST))
        self.target = ctx.framebuffer(color_attachments=self.texture)
        self._columns_in_view = range(0)
        self._rows_in_view = range(0)
        self._stale: set[Tile] = set()

    def delete(self) -> None:
        self.target.delete()
        self.texture.delete()

    def mark_stale(self, rooms: Iterable[Room]) -> None:
        """Mark every tile in which one of these rooms can show."""
        tiles_per_room = self._room_pixels / TILE_PIXELS
        reach = _REACH_IN_STEPS * self._grid.longest_step + _SMOOTHING_PIXELS / self._room_pixels
        for room in rooms:
            x, y = self._grid.centre(room)
            columns = range(floor((x - reach) * tiles_per_room), ceil((x + reach) * tiles_per_room))
            rows = range(floor((y - reach) * tiles_per_room), ceil((y + reach) * tiles_per_room))
            self._stale.update(product(columns, rows))

    def take_stale(self, painter: Painter, camera: Camera) -> list[Patch]:
        """Return patches over the tiles that have changed or come into view. The caller must draw them."""
        left, top, right, bottom = _view_from_maze_corner(painter, camera)
        columns = range(left // TILE_PIXELS, (right - 1) // TILE_PIXELS + 1)
        rows = range(top // TILE_PIXELS, (bottom - 1) // TILE_PIXELS + 1)
        new_columns = set(columns).difference(self._columns_in_view)
        new_rows = set(rows).difference(self._rows_in_view)

        tiles = {(column, row) for column, row in self._stale if column in columns and row in rows}
        tiles.update(product(new_columns, rows))
        tiles.update(product(columns, new_rows))

        self._columns_in_view = columns
        self._rows_in_view = rows
        self._stale = set()
        return self._patches(self._strips(tiles), painter, camera)

    def _strips(self, tiles: set[Tile]) -> list[_Strip]:
        """Join tiles into strips. On a software renderer, one long patch costs far less than many short."""
        strips = []
        for column, row in tiles:
            column_in_texture = column % self._column_count
            if column_in_texture > 0 and (column - 1, row) in tiles:
                continue  # This tile is in the strip that starts to its left.
            length = 1
            while column_in_texture + length < self._column_count and (column + length, row) in tiles:
                length += 1
            strips.append(_Strip(column, row, length))
        return strips

    def _patches(self, strips: list[_Strip], painter: Painter, camera: Camera) -> list[Patch]:
        """Return for each strip where it lies in the texture, and which part of the maze it shows."""
        corner_x, corner_y = _maze_corner(painter, camera)
        first_x, first_y = camera.place((corner_x / painter.scale, corner_y / painter.scale))
        side_in_rooms = TILE_PIXELS / self._room_pixels
        # The texture is drawn into in clip space, which runs from -1 to 1.
        width = 2 / self._column_count
        height = 2 / self._row_count
        patches = []
        for column, row, length in strips:
            left = (column % self._column_count) * width - 1
            top = (row % self._row_count) * height - 1
            x = first_x + column * side_in_rooms
            y = first_y + row * side_in_rooms
            in_texture = (left, top, left + length * width, top + height)
            on_maze = (x, y, x + length * side_in_rooms, y + side_in_rooms)
            patches.append(Patch(in_texture, on_maze))
        return patches

    def part_in_view(self, painter: Painter, camera: Camera) -> Edges:
        """Return the edges of the view as texture coordinates. Those above 1 wrap round."""
        left, top, right, bottom = _view_from_maze_corner(painter, camera)
        width, height = self.texture.size
        x = left % width
        y = top % height
        return x / width, y / height, (x + right - left) / width, (y + bottom - top) / height
