"""Finds the rooms whose look changes as the flood rises, so that calm water is not drawn again."""

from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.board.tile_cache import TileCache, table_in_view
from game.ui.drawing.painter import Painter

# These are in steps, and match `look.glsl`.
_WET_AHEAD_OF_FRONT = 1
_RIPPLING_BEHIND_FRONT = 16
_MOST_ROOMS = 5000  # With more rooms in view, it is quicker to draw them all than to look through them.


def mark_moving_water(tiles: TileCache, board: Board, painter: Painter, camera: Camera) -> None:
    if not board.from_entrance or board.water == tiles.water:
        return
    nearest = min(board.water, tiles.water) - _RIPPLING_BEHIND_FRONT
    furthest = max(board.water, tiles.water) + _WET_AHEAD_OF_FRONT
    tiles.water = board.water

    left, top, right, bottom = table_in_view(painter, camera)
    if (right - left) * (bottom - top) > _MOST_ROOMS:
        tiles.mark_all_stale()
        return
    grid = board.grid
    depths = board.from_entrance.data
    for row in range(top, bottom):
        rooms = range(len(grid))[row * grid.stride + left : row * grid.stride + right]
        tiles.mark_stale(room for room in rooms if nearest < depths[room] < furthest and grid.inside[room])
