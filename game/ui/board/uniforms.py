"""The uniforms of the board's shaders. The files in assets/shaders say what each of them means."""

from functools import lru_cache

from game.look.colours import HIGH_CONTRAST, RED, WATER, Colour, Palette, blend
from game.maze.log.log import MARK_MASK
from game.ui.board.board import STAMPS_PER_SECOND, Board
from game.ui.board.camera import Camera
from game.ui.board.textures import TEXTURE_UNITS
from game.ui.board.tile_cache import start_within_pixel
from game.ui.drawing.easing import clamp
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

# The rock's lip is this deep along a corridor's top edge and along its sides, as shares of its width.
_TOP_LIP = 0.17
_SIDE_LIP = 0.04
_LIP_LIGHT = 0.64  # The lip's colour lies this share of the way from the wall's to the corridor's.
_LIP_TINT = 0.22  # How strongly the lip takes the wall's hue. Without it the lip would be grey.
_DARKEST_TINTED = 0.1  # A wall that is darker than this has too little hue to pass on in full.
# The lip fades in as a room grows between these two sizes, which are in pixels.
_NO_LIP_BELOW = 9
_FULL_LIP_FROM = 16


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
    room_pixels = camera.room_size * painter.scale
    return {
        "room_pixels": room_pixels,
        "maze_start": start_within_pixel(painter, camera),
        "lip_depths": _lip_depths(room_pixels, board.grid.corridor_half_width),
        "lip_light": _lip_light(palette, room_pixels),
        "corridor": board.grid.corridor_half_width,
        "line_widths": line_widths(painter, board, camera),
        "thread_colour": _faded_in(painter, thread_colour),
        "path_colour": _faded_in(painter, path_colour),
    }


def flowing_uniforms(board: Board) -> Uniforms:
    """Return the uniforms that change from frame to frame, but only in rooms that are marked as stale."""
    return {"now": board.stamp, "past_now": (board.clock * STAMPS_PER_SECOND) % 1, "water": board.water}


@lru_cache(maxsize=16)
def _lip_depths(room_pixels: float, corridor_half_width: float) -> tuple[float, float]:
    """Return the lip's depth along a side, and how much deeper it is along the top, in rooms.

    Both are whole numbers of pixels, so that the lip is as sharp as the wall beside it.
    """
    corridor_pixels = 2 * corridor_half_width * room_pixels
    side = round(_SIDE_LIP * corridor_pixels)
    top = round(_TOP_LIP * corridor_pixels)
    return side / room_pixels, (top - side) / room_pixels


@lru_cache(maxsize=16)
def _lip_light(palette: Palette, room_pixels: float) -> tuple[float, ...]:
    """Return the share of the corridor's red, green and blue that the lip keeps."""
    if palette == HIGH_CONTRAST:
        return 1.0, 1.0, 1.0
    strength = clamp((room_pixels - _NO_LIP_BELOW) / (_FULL_LIP_FROM - _NO_LIP_BELOW), 0, 1)
    parts = _without_opacity(palette.wall)
    grey = sum(parts) / len(parts)
    brightest = max(*parts, _DARKEST_TINTED)
    shares = []
    for part in parts:
        light = _LIP_LIGHT + _LIP_TINT * (part - grey) / brightest
        shares.append(1 - strength * (1 - light))
    return tuple(shares)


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
