"""Draws a board as one quad, whatever the maze's size. A small first pass works out each room's look."""

from functools import lru_cache
from itertools import product
from typing import Any

from arcade import ArcadeContext

from game.look.palette import RED, WATER, Palette, blend
from game.maze.carving import MARK_MASK
from game.maze.grids.grid import Grid
from game.maze.search import no_distances
from game.ui.board.board import STAMPS_PER_SECOND, Board, Table
from game.ui.board.camera import FAR_BELOW, Camera
from game.ui.drawing.box import Box
from game.ui.drawing.gpu import Quad
from game.ui.drawing.painter import Painter

# By texture unit: each one's name in the shaders, and its texels.
_TEXTURES = {
    "cells": (1, "u4"),
    "layers": (2, "u4"),
    "depths": (1, "i4"),
    "from_entrance": (1, "i4"),
    "rooms": (2, "u4"),
}
_UNITS = {name: unit for unit, name in enumerate(_TEXTURES)}


class _Textures:
    def __init__(self, ctx: ArcadeContext, board: Board) -> None:
        size, nearest = (board.grid.stride, len(board.grid) // board.grid.stride), (ctx.NEAREST, ctx.NEAREST)
        self.all = [
            ctx.texture(size, components=n, dtype=kind, filter=nearest) for n, kind in _TEXTURES.values()
        ]
        self.rooms = ctx.framebuffer(color_attachments=self.all[-1])
        self.drawn_with: dict[str, Any] = {}  # the uniforms, while that still holds what they gave
        for table in filter(None, (board.cells, board.layers, board.depths, board.from_entrance)):
            table.touch(0, len(board.grid) - 1)

    def load(self, board: Board) -> None:
        for unit, table in enumerate((board.cells, board.layers, board.depths, board.from_entrance)):
            (width, height), texture = self.all[unit].size, self.all[unit]
            if table and table.changed:
                top, bottom = table.changed[0] // width, min(height, table.changed[-1] // width + 1)
                data, row = memoryview(table.data).cast("B"), width * texture.components * 4
                texture.write(data[top * row : bottom * row], viewport=(0, top, width, bottom - top))
                table.changed, self.drawn_with = range(0), {}
        for unit, texture in enumerate(self.all[:-1]):
            texture.use(unit)


class Renderer:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._quads: dict[tuple[str, ...], Quad] = {}
        self._textures: dict[Board, _Textures] = {}
        self._drawn: set[Board] = set()
        self._warm: set[tuple[str, bool]] = set()

    def end_frame(self) -> None:
        """A board keeps its textures for as long as it is drawn in every frame, so none can leak."""
        for board in self._textures.keys() - self._drawn:
            textures = self._textures.pop(board)
            textures.rooms.delete()
            for texture in textures.all:
                texture.delete()
        self._drawn.clear()

    def warm_up(self, painter: Painter, grid: Grid, flood: bool) -> None:
        """Use a grid's shaders once, unseen. Compiling each at its first use would stall a run."""
        for pixels, lines in (
            () if (grid.name, flood) in self._warm else product((1, FAR_BELOW), (False, True))
        ):
            board = Board(grid.of(3, 3))
            board.has_lines, board.from_entrance = lines, Table(no_distances(board.grid)) if flood else None
            with painter.fading(0):
                self.draw(painter, board, Camera(board.grid, Box(0, 0, 4, 4), pixels / painter.scale, (0, 0)))
        self._warm.add((grid.name, flood))

    def prepare(self, painter: Painter, board: Board, camera: Camera, as_map: bool = False) -> dict[str, Any]:
        """The first pass. A screen of several boards does all of these first, to switch targets only once."""
        self._ctx.disable(self._ctx.BLEND)
        textures = self._textures[board] = self._textures.get(board) or _Textures(self._ctx, board)
        self._drawn.add(board)
        textures.load(board)
        uniforms = _look_uniforms(painter, board) | {"opacity": painter.opacity}
        uniforms["fog"], box = max(board.fog, 0.93 * as_map), camera.box
        spots = board.grid.table_within(camera.place((box.x, box.y)), camera.place((box.right, box.bottom)))
        whole = uniforms | {"corners": (-1, -1, 1, 1), "spots": spots}
        if textures.drawn_with != whole and not _is_far(painter, camera):
            textures.drawn_with = whole
            textures.rooms.viewport = *spots[:2], spots[2] - spots[0], spots[3] - spots[1]
            textures.rooms.use()
            self._quad(board, _water(board), "look.glsl", f"{_shader(board)}-rooms.frag").draw(whole)
            self._ctx.screen.use()
        return uniforms

    def draw(self, painter: Painter, board: Board, camera: Camera, as_map: bool = False) -> None:
        """A map shows only what has been explored."""
        painter.flush()
        uniforms = self.prepare(painter, board, camera, as_map)
        if _is_far(painter, camera):
            lines = "LINES" * bool(board.has_lines or board.depths)
            quad = self._quad(board, lines + _water(board), "look.glsl", "far.frag")
        else:
            self._textures[board].all[-1].use(_UNITS["rooms"])
            quad = self._quad(board, "LINES" * board.has_lines, f"{_shader(board)}.frag")
        quad.draw(uniforms | _view_uniforms(painter, board, camera))
        painter.round_off(camera.box)

    def _quad(self, board: Board, defines: str, *files: str) -> Quad:
        source = defines, "spoke.glsl", f"{board.grid.name}.glsl", *files
        if source not in self._quads:
            self._quads[source] = Quad(self._ctx, *source)
        return self._quads[source]


def _is_far(painter: Painter, camera: Camera) -> bool:
    return camera.room_size * painter.scale < FAR_BELOW - 1e-6


def _water(board: Board) -> str:
    return " WATER" * bool(board.from_entrance)


def _shader(board: Board) -> str:
    """Square rooms have their own, which rounds off inner corners and draws open fields."""
    return "square" if board.grid.name == "square" else "spokes"


def line_widths(painter: Painter, board: Board, camera: Camera) -> tuple[float, float]:
    """Half widths of the thread and the path, in rooms. Neither gets thinner than a pixel or so."""
    palette, pixel = painter.palette, 1 / (camera.room_size * painter.scale)
    thread, path = (0.09, 0.11) if board.shows_mistakes else (palette.thread_width, palette.path_width)
    return min(0.4, max(thread, 0.7 * pixel)), min(0.45, max(path, pixel))


@lru_cache(maxsize=16)
def _marks(palette: Palette, solver: str) -> tuple[float, ...]:
    looks = (palette.look_of(mark, solver) for mark in range(MARK_MASK + 1))
    return tuple(number for colour, width in looks for number in (*colour[:3], width))


def _look_uniforms(painter: Painter, board: Board) -> dict[str, Any]:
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
            "now": board.stamp,
            "past_now": board.clock * STAMPS_PER_SECOND % 1,
            "scanned": board.scanned // board.grid.stride,
            "settled": board.settled if board.cells else 1.0,
            "tint": (board.tint if board.depths else 0, board.deepest),
            "wave": board.wave,
        }
    )


def _view_uniforms(painter: Painter, board: Board, camera: Camera) -> dict[str, Any]:
    palette, scale, (width, height) = painter.palette, painter.scale, painter.pixels
    left, top, right, bottom = painter.snapped(camera.box)
    thread = palette.wrong_turn if board.shows_mistakes else board.thread_colour or palette.thread
    path = palette.route if board.route_is_walked else RED
    corners = 2 * left / width - 1, 1 - 2 * top / height, 2 * right / width - 1, 1 - 2 * bottom / height
    return {
        "corners": corners,
        "spots": (*camera.place((left / scale, top / scale)), *camera.place((right / scale, bottom / scale))),
        "room_pixels": camera.room_size * scale,
        "corridor": board.grid.corridor,
        "line_widths": line_widths(painter, board, camera),
        "thread_colour": blend(palette.ink, thread, painter.opacity)[:3],
        "path_colour": blend(palette.ink, path, painter.opacity)[:3],
    }
