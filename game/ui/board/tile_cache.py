"""A board's pixels, kept from frame to frame in tiles, so that only the tiles that change are drawn again.

Tiles are counted from the maze's top left corner, and their texture wraps round at its edges. So when the
view scrolls, the tiles that stay in view stay where they are in the texture.
"""

from collections.abc import Iterable, Iterator
from math import ceil, floor, hypot
from typing import NamedTuple

from arcade import ArcadeContext

from game.maze.grids.grid import Room
from game.ui.board.camera import Camera
from game.ui.board.tile_set import TileBlock, TileSet
from game.ui.drawing.gpu import Patch, Sheet
from game.ui.drawing.painter import Painter

TILE_PIXELS = 16  # The length of a tile's side.
# A view can cut through a tile at each of its ends, and its size in whole tiles is rounded down.
_SPARE_TILES = 2
# A room's colour flows along a passage to within this many rooms of the next room's centre.
_FLOW_ENDS = 0.3
_SMOOTHING_PIXELS = 1


class _Piece(NamedTuple):
    """A stretch along one axis that does not wrap round the edge of the texture."""

    start: int
    start_in_texture: int
    length: int

    @property
    def end(self) -> int:
        return self.start + self.length


def _unwrapped(start: int, end: int, texture_length: int) -> Iterator[_Piece]:
    """Cut the stretch from `start` up to `end` wherever it wraps round the texture."""
    while start < end:
        start_in_texture = start % texture_length
        length = min(end - start, texture_length - start_in_texture)
        yield _Piece(start, start_in_texture, length)
        start += length


class TileCache:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self.sheet = Sheet(ctx, (TILE_PIXELS, TILE_PIXELS))
        self._drawn_with: object = None  # Whatever the tiles were drawn with. It is None if all are stale.
        self._dirty_rooms: set[Room] = set()
        self._in_view = TileBlock(range(0), range(0))
        self.water = 0.0  # How far the flood has come in the tiles.

    def mark_stale(self, rooms: Iterable[Room]) -> None:
        """Have every tile in which one of these rooms can show drawn again."""
        self._dirty_rooms.update(rooms)

    def mark_all_stale(self) -> None:
        self._drawn_with = None

    def take_stale(self, painter: Painter, camera: Camera, drawn_with: object) -> list[Patch]:
        """Return patches over the tiles that have changed or come into view. The caller must draw them.

        If `drawn_with` is not what it was the last time, every tile has changed.
        """
        left, top, right, bottom = _view_from_maze_corner(painter, camera)
        self._make_room_for(right - left, bottom - top)
        columns = range(left // TILE_PIXELS, ceil(right / TILE_PIXELS))
        rows = range(top // TILE_PIXELS, ceil(bottom / TILE_PIXELS))
        in_view = TileBlock(columns, rows)

        stale = TileSet(in_view)
        if drawn_with == self._drawn_with:
            stale.add_all_but(self._in_view)
            self._add_dirty_rooms(stale, painter, camera)
        else:
            stale.add(columns, rows)

        self._drawn_with = drawn_with
        self._in_view = in_view
        self._dirty_rooms = set()
        return list(self._patches(stale.blocks()))

    def _make_room_for(self, width: int, height: int) -> None:
        """Make the texture large enough for a view of so many pixels."""
        needed_width = (width // TILE_PIXELS + _SPARE_TILES) * TILE_PIXELS
        needed_height = (height // TILE_PIXELS + _SPARE_TILES) * TILE_PIXELS
        sheet_width, sheet_height = self.sheet.size
        if needed_width > sheet_width or needed_height > sheet_height:
            self.sheet.delete()
            self.sheet = Sheet(self._ctx, (max(needed_width, sheet_width), max(needed_height, sheet_height)))
            self.mark_all_stale()

    def _add_dirty_rooms(self, stale: TileSet, painter: Painter, camera: Camera) -> None:
        grid = camera.grid
        room_pixels = camera.room_size * painter.scale
        reach_in_rooms = hypot(grid.longest_step - _FLOW_ENDS, grid.corridor_half_width)
        reach = (reach_in_rooms * room_pixels + _SMOOTHING_PIXELS) / TILE_PIXELS
        tiles_per_room = room_pixels / TILE_PIXELS
        for room in self._dirty_rooms:
            x, y = grid.centre(room)
            x *= tiles_per_room
            y *= tiles_per_room
            stale.add(range(floor(x - reach), ceil(x + reach)), range(floor(y - reach), ceil(y + reach)))

    def _patches(self, blocks: Iterable[TileBlock]) -> Iterator[Patch]:
        """Yield for each block where it lies in the texture, and which of the maze's pixels it shows."""
        width, height = self.sheet.size
        for columns, rows in blocks:
            for across in _unwrapped(columns.start * TILE_PIXELS, columns.stop * TILE_PIXELS, width):
                for down in _unwrapped(rows.start * TILE_PIXELS, rows.stop * TILE_PIXELS, height):
                    # The texture is drawn into in clip space, which runs from -1 to 1.
                    left = 2 * across.start_in_texture / width - 1
                    top = 2 * down.start_in_texture / height - 1
                    in_texture = (left, top, left + 2 * across.length / width, top + 2 * down.length / height)
                    yield Patch(in_texture, (across.start, down.start, across.end, down.end))

    def copy_to_window(self, painter: Painter, camera: Camera) -> None:
        """Copy the tiles in view into the camera's panel."""
        left, top, right, bottom = _view_from_maze_corner(painter, camera)
        corner_x, corner_y = _maze_corner(painter, camera)
        width, height = self.sheet.size
        for across in _unwrapped(left, right, width):
            for down in _unwrapped(top, bottom, height):
                self.sheet.copy_to_window(
                    source=(across.start_in_texture, down.start_in_texture),
                    target=(corner_x + across.start, corner_y + down.start),
                    size=(across.length, down.length),
                )


def table_in_view(painter: Painter, camera: Camera) -> tuple[int, int, int, int]:
    """Return the left, top, right and bottom of the part of the table of rooms that the tiles may show."""
    margin = TILE_PIXELS / painter.scale
    box = camera.box.inset(-margin, -margin)
    return camera.grid.table_within(camera.place((box.x, box.y)), camera.place((box.right, box.bottom)))


def _maze_corner(painter: Painter, camera: Camera) -> tuple[int, int]:
    """Return the pixel of the window in which the maze starts."""
    x, y = camera.origin
    # The origin lies on a whole or a half pixel. A quarter more keeps rounding errors from tipping it over.
    return floor(x * painter.scale + 0.25), floor(y * painter.scale + 0.25)


def start_within_pixel(painter: Painter, camera: Camera) -> tuple[float, float]:
    """Return how far into its first pixel the maze starts."""
    origin_x, origin_y = camera.origin
    corner_x, corner_y = _maze_corner(painter, camera)
    return round(origin_x * painter.scale - corner_x, 3), round(origin_y * painter.scale - corner_y, 3)


def _view_from_maze_corner(painter: Painter, camera: Camera) -> tuple[int, int, int, int]:
    """Return the left, top, right and bottom of the view, in pixels from the maze's corner."""
    x, y = _maze_corner(painter, camera)
    left, top, right, bottom = painter.snapped(camera.box)
    return left - x, top - y, right - x, bottom - y
