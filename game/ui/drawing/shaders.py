"""The shader files in assets/, and the one quad that they all draw."""

from array import array

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Program

from game.files.places import shipped


def load_program(ctx: ArcadeContext, vertex: str, *fragment_parts: str, define: str = "") -> Program:
    def source(*names: str) -> str:
        parts = ((shipped("assets") / "shaders" / name).read_text(encoding="utf-8") for name in names)
        return "\n".join(("#version 330", f"#define {define}" if define else "", *parts))

    return ctx.program(vertex_shader=source(vertex), fragment_shader=source(*fragment_parts))


def quad_corners(ctx: ArcadeContext) -> BufferDescription:
    return BufferDescription(ctx.buffer(data=array("f", (-1, -1, 1, -1, -1, 1, 1, 1))), "2f", ["corner"])
