"""What the board's shaders are told."""

from functools import lru_cache
from typing import Any

from game.look.palette import RED, WATER, Palette, blend
from game.maze.log.log import MARK_MASK
from game.ui.board.board import STAMPS_PER_SECOND, Board
from game.ui.board.camera import Camera
from game.ui.drawing.painter import Painter

_UNITS = {name: unit for unit, name in enumerate(("cells", "layers", "depths", "from_entrance", "rooms"))}


def line_widths(painter: Painter, board: Board, camera: Camera) -> tuple[float, float]:
    """Half widths of the thread and the path, in rooms. Neither gets thinner than a pixel or so."""
    palette, pixel = painter.palette, 1 / (camera.room_size * painter.scale)
    thread, path = (0.09, 0.11) if board.shows_mistakes else (palette.thread_width, palette.path_width)
    return min(0.4, max(thread, 0.7 * pixel)), min(0.45, max(path, pixel))


@lru_cache(maxsize=16)
def _marks(palette: Palette, solver: str) -> tuple[float, ...]:
    looks = (palette.look_of(mark, solver) for mark in range(MARK_MASK + 1))
    return tuple(number for colour, width in looks for number in (*colour[:3], width))


def look_uniforms(painter: Painter, board: Board, as_map: bool) -> dict[str, Any]:
    palette = painter.palette
    return (
        _UNITS
        | {
            # The board is drawn without blending, so a screen's fading in is mixed into its colours.
            "wall": blend(palette.ink, palette.wall, painter.opacity)[:3],
            "paper": palette.corridor[:3],
            "accent": palette.accent[:3],
            "wave_colour": (palette.accent if board.from_entrance else palette.wave)[:3],  # unlike water
            "water_colour": WATER[:3],
            "water": board.water,
            "marks": _marks(palette, board.solver),
            "halls": board.grid.has_halls,
            "side_bits": board.grid.side_bits,
            "last_room": divmod(len(board.grid) - 1, board.grid.stride)[::-1],
            "scanned": board.scanned // board.grid.stride,
            "settled": board.settled if board.cells else 1.0,
            "tint": (board.tint if board.depths else 0, board.deepest),
            "wave": board.wave,
            "opacity": painter.opacity,
            "fog": max(board.fog, 0.93 * as_map),
        }
    )


def clock_uniforms(board: Board) -> dict[str, Any]:
    return {"now": board.stamp, "past_now": board.clock * STAMPS_PER_SECOND % 1}


def view_uniforms(painter: Painter, board: Board, camera: Camera) -> dict[str, Any]:
    palette = painter.palette
    thread = palette.wrong_turn if board.shows_mistakes else board.thread_colour or palette.thread
    path = palette.route if board.route_is_walked else RED
    return {
        "room_pixels": camera.room_size * painter.scale,
        "corridor": board.grid.corridor,
        "line_widths": line_widths(painter, board, camera),
        "thread_colour": blend(palette.ink, thread, painter.opacity)[:3],
        "path_colour": blend(palette.ink, path, painter.opacity)[:3],
    }
