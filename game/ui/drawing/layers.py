"""Puts a frame into the window, one layer over another.

The layers are drawn only at the end of the frame. A copy from a sheet waits for all the drawing before it,
so until then the boards can be drawn off screen while Python describes the rest of the screen.

The bottom layer is the underlay: the background, and all that a screen paints before its first board. It is
often the same as in the last frame, and then it is only copied. So a screen is quickest if it paints what
stands still before its board, and what moves afterwards.
"""

from collections.abc import Callable
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import Texture2D
from pyglet import gl

from game.look.colours import Colour
from game.ui.drawing.gpu import Batch, Sheet

Scissor = tuple[int, int, int, int]  # The left, bottom, width and height in pixels, as OpenGL takes them.


class Layer(NamedTuple):
    """Its copies are drawn first, then its shapes, and its text on top."""

    copies: list[Callable[[], None]]
    shapes: list[float]
    texts: list[float]
    scissor: Scissor | None = None


class Layers:
    def __init__(self, ctx: ArcadeContext, atlas: Texture2D) -> None:
        self._ctx = ctx
        self._atlas = atlas
        self._shapes = Batch(ctx, "shapes.frag")
        self._texts = Batch(ctx, "text.frag")
        self._underlay = Sheet(ctx, (1, 1))
        self._in_underlay: tuple[Colour, Layer] | None = None

    def resize(self, pixels: tuple[int, int]) -> None:
        self._shapes.resize(pixels)
        self._texts.resize(pixels)
        self._underlay.delete()
        self._underlay = Sheet(self._ctx, pixels)
        self.forget_underlay()

    def forget_underlay(self) -> None:
        self._in_underlay = None

    def draw_underlay(self, background: Colour, layer: Layer) -> None:
        """Fill the window with the background and a layer, which has no copies and no scissor."""
        if (background, layer) != self._in_underlay:
            self._in_underlay = (background, layer)
            self._underlay.target.use()
            gl.glClearColor(*background)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            self._draw_shapes_and_text(layer, into_sheet=True)
            self._ctx.screen.use()
        self._underlay.copy_to_window(source=(0, 0), target=(0, 0), size=self._underlay.size)

    def draw(self, layer: Layer) -> None:
        if not layer.copies and not layer.shapes and not layer.texts:
            return
        self._ctx.screen.scissor = layer.scissor
        for copy in layer.copies:
            copy()
        self._draw_shapes_and_text(layer, into_sheet=False)
        self._ctx.screen.scissor = None

    def _draw_shapes_and_text(self, layer: Layer, into_sheet: bool) -> None:
        self._shapes.draw(layer.shapes, into_sheet)
        if layer.texts:
            self._atlas.use(0)
            self._texts.draw(layer.texts, into_sheet)
