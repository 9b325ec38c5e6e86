"""Draws a picture as one quad, whatever the maze's size.

The renderer owns every texture, in a few slots that pictures take turns in, so none can leak.
"""

from itertools import product
from math import ceil, floor
from typing import Any
from weakref import ref

from arcade import ArcadeContext
from arcade.gl import Program, Texture2D

from game.maze.grid import Grid
from game.ui.board.camera import FAR_BELOW, Camera
from game.ui.board.picture import Picture, Sheet
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.drawing.shaders import load_program, quad_corners
from game.ui.drawing.theme import RED, Colour

_CELLS, _LAYERS, _DEPTHS, _ROOMS = range(4)  # texture units
_FORMATS = ((1, "u4"), (4, "u1"), (1, "i4"), (2, "u4"))
Uniforms = dict[str, Any]
_RIM = 1.5  # from a room's column or row to the middle of its texel


class _Slot:
    def __init__(self, ctx: ArcadeContext, size: tuple[int, int]) -> None:
        self.size = size
        nearest = ctx.NEAREST, ctx.NEAREST
        self.textures = [
            ctx.texture(size, components=count, dtype=kind, filter=nearest) for count, kind in _FORMATS
        ]
        self.rooms = ctx.framebuffer(color_attachments=[self.textures[_ROOMS]])
        self._held: list[ref[Sheet] | None] = [None] * 3

    def load(self, picture: Picture) -> None:
        for unit, sheet in enumerate((picture.cells, picture.layers, picture.depths)):
            if sheet:
                held = self._held[unit]
                if held is None or held() is not sheet:
                    sheet.replace(sheet.data)
                    self._held[unit] = ref(sheet)
                _write_changes(self.textures[unit], sheet)
        for unit, texture in enumerate(self.textures[:_ROOMS]):
            texture.use(unit)

    def delete(self) -> None:
        self.rooms.delete()
        for texture in self.textures:
            texture.delete()


def _write_changes(texture: Texture2D, sheet: Sheet) -> None:
    if sheet.changed:
        top, bottom = sheet.changed[0] // texture.width, sheet.changed[-1] // texture.width + 1
        rows = memoryview(sheet.data).cast("B")[top * texture.width * 4 : bottom * texture.width * 4]
        texture.write(rows, viewport=(0, top, texture.width, bottom - top))
        sheet.changed = range(0)


class _Pass:
    """A program that is told only the uniforms that changed."""

    def __init__(self, ctx: ArcadeContext, *parts: str, define: str = "") -> None:
        self._program: Program = load_program(ctx, "board.vert", *parts, define=define)
        self._quad = ctx.geometry([quad_corners(ctx)], mode=ctx.TRIANGLE_STRIP)
        self._known: Uniforms = {}

    def draw(self, uniforms: Uniforms) -> None:
        for name, value in uniforms.items():
            if self._known.get(name) != value:
                self._known[name] = value
                self._program.set_uniform_safe(name, value)  # each variant uses only some
        self._quad.render(self._program)


class Renderer:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._rooms = _Pass(ctx, "look.glsl", "rooms.frag")
        self._variants: dict[tuple[bool, bool], _Pass] = {}
        self._slots: dict[int, _Slot] = {}

    def warm_up(self, painter: Painter) -> None:
        """Use every shader once, unseen. A driver compiles each at its first use, which would stall a run."""
        opacity, painter.opacity = painter.opacity, 0
        for far, lines in set(product((False, True), repeat=2)) - self._variants.keys():
            picture = Picture(Grid.of(1, 2))
            picture.has_lines = lines
            room_size = (1 if far else FAR_BELOW) / painter.scale
            self.draw(painter, picture, Camera(picture.grid, Box(0, 0, 4, 4), room_size, (0, 0)), -1)
        painter.opacity = opacity

    def draw(
        self, painter: Painter, picture: Picture, camera: Camera, slot_number: int = 0, brightness: float = 1
    ) -> None:
        """Pictures that are on screen together need slots of their own."""
        painter.flush()
        self._ctx.disable(self._ctx.BLEND)
        slot = self._slot(slot_number, picture.grid)
        slot.load(picture)
        look = _look_uniforms(painter, picture) | {"opacity": painter.opacity * brightness}
        far = camera.room_size * painter.scale < FAR_BELOW - 1e-6
        if not far:
            self._draw_rooms(slot, camera, look)
        lines = picture.has_lines or (far and picture.depths is not None)
        if (far, lines) not in self._variants:
            parts = ("look.glsl", "far.frag") if far else ("board.frag",)
            self._variants[far, lines] = _Pass(self._ctx, *parts, define="LINES" if lines else "")
        self._variants[far, lines].draw(look | _board_uniforms(painter, picture, camera))
        painter.round_off(camera.box)

    def _draw_rooms(self, slot: _Slot, camera: Camera, look: Uniforms) -> None:
        """Only those in view, and their neighbours."""
        box = camera.box
        (x0, y0), (x1, y1) = camera.place((box.x, box.y)), camera.place((box.right, box.bottom))
        left, top = max(0, floor(x0) - 1), max(0, floor(y0) - 1)
        right, bottom = min(slot.size[0], ceil(x1) + 4), min(slot.size[1], ceil(y1) + 4)
        slot.rooms.viewport = left, top, max(1, right - left), max(1, bottom - top)
        slot.rooms.use()
        self._rooms.draw(look | {"corners": (-1, -1, 1, 1), "spots": (left, top, right, bottom)})
        self._ctx.screen.use()
        slot.textures[_ROOMS].use(_ROOMS)

    def _slot(self, number: int, grid: Grid) -> _Slot:
        size, slot = (grid.stride, grid.height + 2), self._slots.get(number)
        if slot is None or slot.size != size:
            if slot:
                slot.delete()
            slot = self._slots[number] = _Slot(self._ctx, size)
        return slot


def line_widths(painter: Painter, picture: Picture, camera: Camera) -> tuple[float, float]:
    """Half widths of the low and the high line, in rooms. Neither gets thinner than a pixel or so."""
    theme, pixel = painter.theme, 1 / (camera.room_size * painter.scale)
    low, high = (0.09, 0.11) if picture.shows_mistakes else (theme.thread_width, theme.path_width)
    return min(0.4, max(low, 0.7 * pixel)), min(0.45, max(high, pixel))


def _look_uniforms(painter: Painter, picture: Picture) -> Uniforms:
    theme = painter.theme
    # A texture that this picture does not use still holds the last picture's rooms.
    has_depths = picture.depths is not None
    return {
        **{"cells": _CELLS, "layers": _LAYERS, "depths": _DEPTHS},
        **{"wall": _on_ink(painter, theme.wall), "paper": theme.paper[:3], "accent": theme.accent[:3]},
        "wave_colour": theme.wave[:3],
        "now": picture.stamp,
        "settled": picture.settled if picture.cells else 1.0,
        "fog": picture.fog,
        "tint": (picture.tint * has_depths, picture.deepest),
        "wave": picture.wave if has_depths else (0.0, 0.0, 1.0),
    }


def _board_uniforms(painter: Painter, picture: Picture, camera: Camera) -> Uniforms:
    theme, scale, (width, height) = painter.theme, painter.scale, painter.pixels
    left, top, right, bottom = painter.snapped(camera.box)
    places = *camera.place((left / scale, top / scale)), *camera.place((right / scale, bottom / scale))
    return {
        "corners": (
            2 * left / width - 1,
            1 - 2 * top / height,
            2 * right / width - 1,
            1 - 2 * bottom / height,
        ),
        "spots": tuple(each + _RIM for each in places),
        "room_pixels": camera.room_size * scale,
        "last_room": (camera.grid.width + 1, camera.grid.height + 1),
        "rooms": _ROOMS,
        "line_widths": line_widths(painter, picture, camera),
        "low_colour": _on_ink(painter, theme.wrong_turn if picture.shows_mistakes else theme.thread),
        "high_colour": _on_ink(painter, theme.route if picture.route_is_walked else RED),
    }


def _on_ink(painter: Painter, colour: Colour) -> tuple[float, ...]:
    """The board is drawn without blending, so a screen's fading in is mixed into its colours."""
    if painter.opacity == 1:
        return colour[:3]
    pairs = zip(painter.theme.ink[:3], colour[:3], strict=True)
    return tuple(ink + (own - ink) * painter.opacity for ink, own in pairs)
