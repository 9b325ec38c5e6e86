"""Many small quads, gathered through a frame and drawn in one call."""

from array import array

from arcade import ArcadeContext
from arcade.gl import BufferDescription

from game.ui.drawing.shaders import load_program, quad_corners

_FLOATS_PER_QUAD = 16


class Batch:
    def __init__(self, ctx: ArcadeContext, fragment_shader: str) -> None:
        self._ctx = ctx
        self._program = load_program(ctx, "shapes.vert", fragment_shader)
        self._buffer = ctx.buffer(reserve=1024, usage="stream")
        names = ["place", "form", "fill", "edge"]
        instances = BufferDescription(self._buffer, "4f 4f 4f 4f", names, instanced=True)
        self._geometry = ctx.geometry([quad_corners(ctx), instances], mode=ctx.TRIANGLE_STRIP)
        self.floats: list[float] = []  # as shapes.vert takes them

    def resize(self, pixels: tuple[int, int]) -> None:
        self._program["screen"] = pixels

    def flush(self) -> None:
        if not self.floats:
            return
        data = array("f", self.floats).tobytes()
        self._buffer.orphan(len(data))
        self._buffer.write(data)
        self._ctx.enable(self._ctx.BLEND)
        self._geometry.render(self._program, vertices=4, instances=len(self.floats) // _FLOATS_PER_QUAD)
        self.floats.clear()
