"""The shader files in assets/, and the two ways to draw with them: one large quad, or many small ones."""

from array import array
from typing import Any

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Program

from game.files.places import shipped

_FLOATS_PER_QUAD = 16


def _program(ctx: ArcadeContext, vertex: str, defines: str, *fragment_parts: str) -> Program:
    def source(*names: str) -> str:
        parts = ((shipped("assets") / "shaders" / name).read_text(encoding="utf-8") for name in names)
        return "\n".join(("#version 330", *(f"#define {name}" for name in defines.split()), *parts))

    return ctx.program(vertex_shader=source(vertex), fragment_shader=source(*fragment_parts))


def _corners(ctx: ArcadeContext) -> BufferDescription:
    return BufferDescription(ctx.buffer(data=array("f", (-1, -1, 1, -1, -1, 1, 1, 1))), "2f", ["corner"])


class Quad:
    """Its program is told only the uniforms that changed."""

    def __init__(self, ctx: ArcadeContext, defines: str, *fragment_parts: str) -> None:
        self._program = _program(ctx, "board.vert", defines, *fragment_parts)
        self._geometry = ctx.geometry([_corners(ctx)], mode=ctx.TRIANGLE_STRIP)
        self._known: dict[str, Any] = {}

    def draw(self, uniforms: dict[str, Any]) -> None:
        for name, value in uniforms.items():
            if self._known.get(name) != value:
                self._known[name] = value
                self._program.set_uniform_safe(name, value)  # each shader uses only some
        self._geometry.render(self._program)


class Batch:
    """Quads that are gathered through a frame, and drawn in one call."""

    def __init__(self, ctx: ArcadeContext, fragment_shader: str) -> None:
        self._ctx, self._program = ctx, _program(ctx, "shapes.vert", "", fragment_shader)
        self._buffer = ctx.buffer(reserve=1024, usage="stream")
        names = ["place", "form", "fill", "edge"]
        instances = BufferDescription(self._buffer, "4f 4f 4f 4f", names, instanced=True)
        self._geometry = ctx.geometry([_corners(ctx), instances], mode=ctx.TRIANGLE_STRIP)
        self.floats: list[float] = []  # as shapes.vert takes them

    def resize(self, pixels: tuple[int, int]) -> None:
        self._program["screen"] = pixels

    def flush(self) -> None:
        if self.floats:
            data = array("f", self.floats).tobytes()
            self._buffer.orphan(len(data))
            self._buffer.write(data)
            self._ctx.enable(self._ctx.BLEND)
            self._geometry.render(self._program, vertices=4, instances=len(self.floats) // _FLOATS_PER_QUAD)
            self.floats.clear()
