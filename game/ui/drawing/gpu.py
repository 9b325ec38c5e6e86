"""The shader files in assets/, and the two ways to draw with them: patches of a board, or shapes and text."""

from array import array
from typing import Any

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Program

from game.files.paths import shipped

Patch = tuple[float, ...]  # as board.vert takes it


def _program(ctx: ArcadeContext, vertex: str, defines: str, *fragment_parts: str) -> Program:
    def source(*names: str) -> str:
        parts = ((shipped("assets") / "shaders" / name).read_text(encoding="utf-8") for name in names)
        return "\n".join(("#version 330", *(f"#define {name}" for name in defines.split()), *parts))

    return ctx.program(vertex_shader=source(vertex), fragment_shader=source(*fragment_parts))


class _Instances:
    def __init__(self, ctx: ArcadeContext, program: Program, *names: str) -> None:
        self._program, self._floats_each = program, 4 * len(names)
        self._buffer = ctx.buffer(reserve=1024, usage="stream")
        corners = BufferDescription(
            ctx.buffer(data=array("f", (-1, -1, 1, -1, -1, 1, 1, 1))), "2f", ["corner"]
        )
        instances = BufferDescription(self._buffer, " ".join(["4f"] * len(names)), names, instanced=True)
        self._geometry = ctx.geometry([corners, instances], mode=ctx.TRIANGLE_STRIP)

    def _render(self, floats: list[float]) -> None:
        data = array("f", floats).tobytes()
        self._buffer.orphan(len(data))
        self._buffer.write(data)
        self._geometry.render(self._program, vertices=4, instances=len(floats) // self._floats_each)


class Quad(_Instances):
    """Its program is told only the uniforms that changed."""

    def __init__(self, ctx: ArcadeContext, defines: str, *fragment_parts: str) -> None:
        super().__init__(ctx, _program(ctx, "board.vert", defines, *fragment_parts), "corners", "spots")
        self._known: dict[str, Any] = {}

    def draw(self, uniforms: dict[str, Any], *patches: Patch) -> None:
        for name, value in uniforms.items():
            if self._known.get(name) != value:
                self._known[name] = value
                self._program.set_uniform_safe(name, value)  # each shader uses only some
        self._render([number for patch in patches for number in patch])


class Batch(_Instances):
    """Quads that are gathered through a frame, and drawn in one call."""

    def __init__(self, ctx: ArcadeContext, fragment_shader: str) -> None:
        super().__init__(
            ctx, _program(ctx, "shapes.vert", "", fragment_shader), "place", "form", "fill", "edge"
        )
        self._ctx = ctx
        self.floats: list[float] = []  # as shapes.vert takes them

    def resize(self, pixels: tuple[int, int]) -> None:
        self._program["screen"] = pixels

    def flush(self) -> None:
        if self.floats:
            self._ctx.enable(self._ctx.BLEND)
            self._render(self.floats)
            self.floats.clear()
