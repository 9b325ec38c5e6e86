"""The uniforms of the board's shaders. The files in assets/shaders say what each of them means."""

from functools import lru_cache

from game.look.colours import RED, WATER, Colour, Palette, blend
from game.maze.log.log import MARK_MASK
from game.ui.board.board import STAMPS_PER_SECOND, Board
from game.ui.board.camera import Camera
from game.ui.board.textures import TEXTURE_UNITS
from game.ui.drawing.gpu import Uniforms
from game.ui.drawing.painter import Painter

_MAP_FOG = 0.93  # A map all but hides the rooms that have not been explored.

# These are half widths, in rooms. The first two are for the board that reviews a run.
_WRONG_TURN_WIDTH = 0.09
_REVIEWED_ROUTE_WIDTH = 0.11
_WIDEST_THREAD = 0.4
_WIDEST_PATH = 0.45
# These are half widths in pixels, so that a line still shows when the rooms are tiny.
_THINNEST_THREAD = 0.7
_THINNEST_PATH = 1.0


def line_widths(painter: Painter, board: Board, camera: Camera) -> tuple[float, float]:
    """Return the half widths of the thread and of the path, in rooms."""
    if board.shows_mistakes:
        thread = _WRONG_TURN_WIDTH
        path = _REVIEWED_ROUTE_WIDTH
    else:
        thread = painter.palette.thread_width
        path = painter.palette.path_width
    pixel = 1 / (camera.room_size * painter.scale)
    thread = max(thread, _THINNEST_THREAD * pixel)
    path = max(path, _THINNEST_PATH * pixel)
    return min(thread, _WIDEST_THREAD), min(path, _WIDEST_PATH)


def look_uniforms(painter: Painter, board: Board, as_map: bool) -> Uniforms:
    """Return the uniforms that decide each room's colour and width."""
    palette = painter.palette
    grid = board.grid
    last_row, last_column = divmod(len(grid) - 1, grid.stride)
    # The wave's usual colour would be taken for water, so a maze that floods has another.
    wave_colour = palette.accent if board.from_entrance else palette.wave
    tint = board.tint if board.depths else 0
    return {
        **TEXTURE_UNITS,
        "wall": _faded_in(painter, palette.wall),
        "paper": _without_opacity(palette.corridor),
        "accent": _without_opacity(palette.accent),
        "wave_colour": _without_opacity(wave_colour),
        "water_colour": _without_opacity(WATER),
        "water": board.water,
        "marks": _mark_looks(palette, board.solver),
        "halls": grid.has_halls,
        "way_count": grid.way_count,
        "last_room": (last_column, last_row),
        "scanned": board.scanned // grid.stride,
        "settled": board.settled if board.cells else 1.0,
        "tint": (tint, board.deepest),
        "wave": board.wave,
        "opacity": painter.opacity,
        "fog": max(board.fog, _MAP_FOG) if as_map else board.fog,
    }


def view_uniforms(painter: Painter, board: Board, camera: Camera) -> Uniforms:
    """Return the uniforms that turn rooms into pixels, and that draw the thread and the path."""
    palette = painter.palette
    usual_thread_colour = board.thread_colour or palette.thread
    thread_colour = palette.wrong_turn if board.shows_mistakes else usual_thread_colour
    path_colour = palette.route if board.route_is_walked else RED
    return {
        "room_pixels": camera.room_size * painter.scale,
        "corridor": board.grid.corridor_half_width,
        "line_widths": line_widths(painter, board, camera),
        "thread_colour": _faded_in(painter, thread_colour),
        "path_colour": _faded_in(painter, path_colour),
    }


def clock_uniforms(board: Board) -> Uniforms:
    """Return the board's time, as a whole stamp and the fraction of a stamp since then."""
    return {"now": board.stamp, "past_now": (board.clock * STAMPS_PER_SECOND) % 1}


@lru_cache(maxsize=16)
def _mark_looks(palette: Palette, solver: str) -> tuple[float, ...]:
    """Return the red, green, blue and width of every mark, one mark after another."""
    numbers: list[float] = []
    for mark in range(MARK_MASK + 1):
        look = palette.look_of(mark, solver)
        numbers.extend(_without_opacity(look.colour))
        numbers.append(look.width)
    return tuple(numbers)


def _faded_in(painter: Painter, colour: Colour) -> tuple[float, float, float]:
    """Mix a colour with the background while a screen fades in. The board is drawn without blending."""
    return _without_opacity(blend(painter.palette.ink, colour, painter.opacity))


def _without_opacity(colour: Colour) -> tuple[float, float, float]:
    red, green, blue, _opacity = colour
    return red, green, blue
