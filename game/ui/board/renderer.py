"""Draws a picture as one quad, whatever the maze's size.

The renderer owns every texture, in a few slots that pictures take turns in, so none can leak.
"""

from math import ceil, floor
from weakref import ref

from arcade import ArcadeContext
from arcade.gl import Program, Texture2D

from game.maze.grid import Grid
from game.ui.board.camera import FAR_BELOW, Camera
from game.ui.board.picture import Picture, Sheet
from game.ui.drawing.painter import Painter
from game.ui.drawing.shaders import load_program, quad_corners
from game.ui.drawing.theme import RED

_CELLS, _LAYERS, _DEPTHS, _ROOMS = range(4)  # texture units
_FORMATS = ((1, "u4"), (4, "u1"), (1, "i4"), (2, "u4"))
_RIM = 1.5  # from a room's column or row to the middle of its texel
_ROUNDING = 12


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

    def __init__(self, ctx: ArcadeContext, *parts: str) -> None:
        self._program: Program = load_program(ctx, "board.vert", *parts)
        self._quad = ctx.geometry([quad_corners(ctx)], mode=ctx.TRIANGLE_STRIP)
        self._known: dict[str, object] = {}

    def draw(self, uniforms: dict[str, object]) -> None:
        for name, value in uniforms.items():
            if self._known.get(name) != value:
                self._program[name] = self._known[name] = value
        self._quad.render(self._program)


class Renderer:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._rooms = _Pass(ctx, "look.glsl", "rooms.frag")
        self._board = _Pass(ctx, "panel.glsl", "board.frag")
        self._far: _Pass | None = None
        self._slots: dict[int, _Slot] = {}

    def draw(self, painter: Painter, picture: Picture, camera: Camera, slot_number: int = 0) -> None:
        """Pictures that are on screen together need slots of their own."""
        painter.flush()
        self._ctx.disable(self._ctx.BLEND)
        slot = self._slot(slot_number, picture.grid)
        slot.load(picture)
        look, panel = _look_uniforms(painter, picture), _panel_uniforms(painter, picture, camera)
        if camera.room_size * painter.scale < FAR_BELOW - 1e-6:
            self._far = self._far or _Pass(self._ctx, "look.glsl", "panel.glsl", "far.frag")
            self._far.draw(look | panel)
            return

        (left, top), (right, bottom) = (
            camera.place(camera.box[:2]),
            camera.place((camera.box.right, camera.box.bottom)),
        )
        left, top = max(0, floor(left) - 1), max(0, floor(top) - 1)
        right, bottom = min(slot.size[0], ceil(right) + 4), min(slot.size[1], ceil(bottom) + 4)
        slot.rooms.viewport = left, top, max(1, right - left), max(1, bottom - top)
        slot.rooms.use()
        self._rooms.draw(look | {"corners": (-1, -1, 1, 1), "spots": (left, top, right, bottom)})
        self._ctx.screen.use()

        slot.textures[_ROOMS].use(_ROOMS)
        widths = line_widths(painter, picture, camera) if picture.has_lines else (0.0, 0.0)
        self._board.draw(panel | {"rooms": _ROOMS, "wall": painter.theme.wall[:3], "line_widths": widths})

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


def _look_uniforms(painter: Painter, picture: Picture) -> dict[str, object]:
    theme = painter.theme
    # A texture that this picture does not use still holds the last picture's rooms.
    has_depths = picture.depths is not None
    return {
        **{"cells": _CELLS, "layers": _LAYERS, "depths": _DEPTHS},
        **{"wall": theme.wall[:3], "paper": theme.paper[:3], "accent": theme.accent[:3]},
        "wave_colour": theme.wave[:3],
        "now": picture.stamp,
        "settled": picture.settled if picture.cells else 1.0,
        "fog": picture.fog,
        "tint": (picture.tint * has_depths, picture.deepest),
        "wave": picture.wave if has_depths else (0.0, 0.0, 1.0),
    }


def _panel_uniforms(painter: Painter, picture: Picture, camera: Camera) -> dict[str, object]:
    theme, scale, (width, height) = painter.theme, painter.scale, painter.pixels
    left, top, right, bottom = painter.snapped(camera.box)
    x0, y0 = (each + _RIM for each in camera.place((left / scale, top / scale)))
    x1, y1 = (each + _RIM for each in camera.place((right / scale, bottom / scale)))
    return {
        "corners": (
            2 * left / width - 1,
            1 - 2 * top / height,
            2 * right / width - 1,
            1 - 2 * bottom / height,
        ),
        "spots": (x0, y0, x1, y1),
        "panel": ((x0 + x1) / 2, (y0 + y1) / 2, (x1 - x0) / 2, (y1 - y0) / 2),
        "room_pixels": camera.room_size * scale,
        "last_room": (picture.grid.width + 1, picture.grid.height + 1),
        "rounding": max(1.0, _ROUNDING * scale),
        "opacity": painter.opacity,
        "ink": theme.ink[:3],
        "low_colour": (theme.wrong_turn if picture.shows_mistakes else theme.thread)[:3],
        "high_colour": (theme.route if picture.route_is_walked else RED)[:3],
    }
