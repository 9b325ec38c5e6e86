"""The bottom layer of a frame: the background, and the shapes and text that are drawn before any board.

It is often the same as in the last frame, and then it is only copied. So a screen is quickest if it paints
what stands still before its board, and what moves afterwards.
"""

from arcade import ArcadeContext
from pyglet import gl

from game.look.colours import Colour
from game.ui.drawing.gpu import Batch, Sheet


class Underlay:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._sheet = Sheet(ctx, (1, 1))
        self._drawn_with: tuple[Colour, list[list[float]]] | None = None

    def resize(self, pixels: tuple[int, int]) -> None:
        self._sheet.delete()
        self._sheet = Sheet(self._ctx, pixels)
        self.forget()

    def forget(self) -> None:
        self._drawn_with = None

    def draw(self, background: Colour, batches: list[Batch]) -> None:
        """Fill the window with the background and the batches, which are emptied."""
        drawn_with = (background, [batch.floats.copy() for batch in batches])
        if drawn_with != self._drawn_with:
            self._drawn_with = drawn_with
            self._sheet.target.use()
            gl.glClearColor(*background)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            for batch in batches:
                batch.flush(into_sheet=True)
            self._ctx.screen.use()
        for batch in batches:
            batch.floats.clear()
        self._sheet.copy_to_window(source=(0, 0), target=(0, 0), size=self._sheet.size)
