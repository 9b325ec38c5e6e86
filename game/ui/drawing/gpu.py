"""Compiles the files in assets/shaders, and draws with them: patches of a board, or shapes and text."""

from array import array
from collections.abc import Sequence
from typing import Any, NamedTuple

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Program
from pyglet import gl

from game.files.paths import shipped

Uniforms = dict[str, Any]  # The values of a shader's uniforms, by name.
Edges = tuple[float, float, float, float]  # The left, top, right and bottom of a rectangle.
Pixel = tuple[int, int]

_QUAD_CORNERS = (-1, -1, 1, -1, -1, 1, 1, 1)  # The x and y of four corners, as a triangle strip.
_FLOATS_PER_ATTRIBUTE = 4  # Every attribute of an instance is a vec4.


class Patch(NamedTuple):
    """A rectangle to draw, as `board.vert` takes it."""

    target: Edges  # Where it is drawn, in clip space.
    source: Edges  # What it shows: some of the maze's pixels, or a part of the table of rooms.


def _compile(
    ctx: ArcadeContext,
    vertex_files: Sequence[str],
    fragment_files: Sequence[str],
    defines: Sequence[str] = (),
) -> Program:
    """Compile a program. PASSED lets one file declare the vertex shader's outputs and the other's inputs."""
    return ctx.program(
        vertex_shader=_source(vertex_files, [*defines, "PASSED out"]),
        fragment_shader=_source(fragment_files, [*defines, "PASSED in"]),
    )


def _source(files: Sequence[str], defines: Sequence[str]) -> str:
    """Join shader files into one source, below the version and the defines."""
    parts = ["#version 330"]
    for name in defines:
        parts.append(f"#define {name}")
    for name in files:
        parts.append((shipped("assets") / "shaders" / name).read_text(encoding="utf-8"))
    return "\n".join(parts)


class _InstancedQuads:
    """Draws many quads with one call. Each quad is an instance with its own values of `attributes`."""

    def __init__(self, ctx: ArcadeContext, program: Program, attributes: Sequence[str]) -> None:
        self._program = program
        self._floats_per_quad = _FLOATS_PER_ATTRIBUTE * len(attributes)
        self._buffer = ctx.buffer(reserve=1024, usage="stream")
        corners = BufferDescription(ctx.buffer(data=array("f", _QUAD_CORNERS)), "2f", ["corner"])
        formats = " ".join("4f" for _attribute in attributes)
        instances = BufferDescription(self._buffer, formats, attributes, instanced=True)
        self._geometry = ctx.geometry([corners, instances], mode=ctx.TRIANGLE_STRIP)
        self._uniforms_sent: Uniforms = {}

    def _set(self, uniforms: Uniforms) -> None:
        # Setting a uniform is slow, so only those that have changed are sent.
        for name, value in uniforms.items():
            if self._uniforms_sent.get(name) != value:
                self._uniforms_sent[name] = value
                self._program.set_uniform_safe(name, value)  # This skips those that the shader lacks.

    def _render(self, floats: list[float]) -> None:
        data = array("f", floats).tobytes()
        self._buffer.orphan(len(data))  # With fresh memory, the write need not wait for the last draw.
        self._buffer.write(data)
        self._geometry.render(self._program, vertices=4, instances=len(floats) // self._floats_per_quad)


class PatchShader(_InstancedQuads):
    """A fragment shader that fills patches of a board."""

    def __init__(self, ctx: ArcadeContext, files: Sequence[str], defines: Sequence[str] = ()) -> None:
        program = _compile(ctx, ["view.glsl", "board.vert"], ["view.glsl", *files], defines)
        super().__init__(ctx, program, ["target", "source"])

    def draw(self, uniforms: Uniforms, patches: Sequence[Patch]) -> None:
        self._set(uniforms)
        floats: list[float] = []
        for patch in patches:
            floats += patch.target
            floats += patch.source
        self._render(floats)


class Batch(_InstancedQuads):
    """Draws many shapes, or many lines of text, with one call."""

    def __init__(self, ctx: ArcadeContext, fragment_file: str) -> None:
        program = _compile(ctx, ["shapes.vert"], [fragment_file])
        super().__init__(ctx, program, ["place", "form", "fill", "edge"])
        self._ctx = ctx

    def resize(self, pixels: tuple[int, int]) -> None:
        """Tell the shader the window's new width and height."""
        self._set({"screen": pixels})

    def draw(self, floats: list[float], into_sheet: bool = False) -> None:
        """Draw a quad for every sixteen floats, which are as `shapes.vert` takes them."""
        if floats:
            self._set({"y_direction": 1.0 if into_sheet else -1.0})
            self._ctx.enable(self._ctx.BLEND)
            self._render(floats)


class Sheet:
    """A picture off screen, which is drawn into and then copied to the window. Its first row is its top."""

    def __init__(self, ctx: ArcadeContext, size: tuple[int, int]) -> None:
        self._ctx = ctx
        self.size = size
        self._texture = ctx.texture(size)
        # A window keeps its pixels in the order blue, green, red. If the texture does too, a software
        # renderer copies it as plain memory, which is twenty times as quick as drawing it.
        self._texture.use(ctx.default_texture_unit)
        width, height = size
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, width, height, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
        )
        self.target = ctx.framebuffer(color_attachments=self._texture)

    def delete(self) -> None:
        self.target.delete()
        self._texture.delete()

    def copy_to_window(self, source: Pixel, target: Pixel, size: tuple[int, int]) -> None:
        """Copy a rectangle, whose top left corner is `source` in the sheet and `target` in the window."""
        width, height = size
        source_x, source_y = source
        left, top = target
        _x, _y, _window_width, window_height = self._ctx.screen.viewport
        top = window_height - top  # The window's y runs upwards.
        source_edges = (source_x, source_y, source_x + width, source_y + height)
        target_edges = (left, top, left + width, top - height)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.target.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(*source_edges, *target_edges, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)
