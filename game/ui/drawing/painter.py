"""Draws shapes and text in layout units, and notes where a click means something.

Screens describe themselves afresh every frame. The unit grows with the window, so that the canvas
is always at least 960 × 720 units, or 720 × 960 when it is tall.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import atan2, hypot, pi
from typing import NamedTuple

from arcade import ArcadeContext
from pyglet import gl

from game.look.palette import STANDARD, Colour, Palette, faded
from game.maze.grids.grid import Point
from game.ui.drawing.atlas import MARGIN, Atlas
from game.ui.drawing.box import Box
from game.ui.drawing.fitting import shortened, wrapped
from game.ui.drawing.fonts import TextStyle, text_width
from game.ui.drawing.gpu import Batch

Click = Callable[[], object]

LONG_SIDE, SHORT_SIDE = 960, 720
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_BOX, _TRIANGLE, _GLOW, _CORNER = range(4)


class Hotspot(NamedTuple):
    box: Box
    click: Click
    hover: Click | None


class Painter:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx, self._atlas = ctx, Atlas(ctx)
        self._shapes, self._texts = Batch(ctx, "shapes.frag"), Batch(ctx, "text.frag")
        self.pixels = (0, 0)
        self.begin((LONG_SIDE, SHORT_SIDE), STANDARD)

    def begin(self, pixels: tuple[int, int], palette: Palette, magnification: float = 1) -> None:
        if pixels != self.pixels:
            self._shapes.resize(pixels)
            self._texts.resize(pixels)
        width, height = self.pixels = pixels
        wide_scale = min(width / LONG_SIDE, height / SHORT_SIDE)
        self.scale = max(wide_scale, min(width / SHORT_SIDE, height / LONG_SIDE))
        self.tall = self.scale > wide_scale
        self.scale *= magnification
        self.canvas = Box(0, 0, width / self.scale, height / self.scale)
        self.palette, self.opacity = palette, 1.0
        self.spots: list[Hotspot] = []
        self._ctx.screen.viewport = 0, 0, *pixels
        # Cleared as late as can be, since drawing off screen waits for all that came before it.
        self._ground: Colour | None = palette.ink

    def flush(self) -> None:
        """Draw what has been gathered: shapes first, and text over them."""
        if self._ground:  # arcade's own clear does the unused depth buffer too, which doubles the cost
            gl.glClearColor(*self._ground)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            self._ground = None
        self._shapes.flush()
        if self._texts.floats:
            self._atlas.texture.use(0)
            self._texts.flush()

    def snapped(self, box: Box) -> tuple[int, int, int, int]:
        """Left, top, right and bottom, in whole pixels."""
        scale = self.scale
        return round(box.x * scale), round(box.y * scale), round(box.right * scale), round(box.bottom * scale)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        self.flush()
        left, top, right, bottom = self.snapped(box)
        self._ctx.screen.scissor = left, self.pixels[1] - bottom, max(0, right - left), max(0, bottom - top)
        yield
        self.flush()
        self._ctx.screen.scissor = None

    @contextmanager
    def fading(self, opacity: float) -> Iterator[None]:
        before, self.opacity = self.opacity, self.opacity * opacity
        yield
        self.opacity = before

    def record(self, draw: Click) -> list[float]:
        """The shapes that it would draw, for `replay`. Thousands cost too much to work out in each frame."""
        floats, first = self._shapes.floats, len(self._shapes.floats)
        draw()
        recorded, floats[first:] = floats[first:], []
        return recorded

    def replay(self, recorded: list[float]) -> None:
        self._shapes.floats += recorded

    def spot(self, box: Box, click: Click, hover: Click | None = None) -> None:
        """Make a box clickable. Later ones lie on top."""
        self.spots.append(Hotspot(box, click, hover))

    def spot_at(self, point: Point) -> Hotspot | None:
        return next((spot for spot in reversed(self.spots) if spot.box.holds(point)), None)

    def tile(
        self, centre: Point, half_size: Point, radius: float, fill: Colour,
        edge: Colour | None = None, edge_width: float = 0, angle: float = 0, kind: int = _BOX,
    ) -> None:  # fmt: skip
        """A rounded box that may lie between pixels, or at an angle. Every shape is one of these."""
        scale, opacity = self.scale, self.opacity
        self._shapes.floats += (
            *(centre[0] * scale, centre[1] * scale, half_size[0] * scale, half_size[1] * scale),
            *(radius * scale, edge_width * scale, angle, kind),
            *(*faded(fill, opacity), *faded(edge or fill, opacity)),
        )

    def panel(
        self, box: Box, fill: Colour, radius: float = 12, edge: Colour | None = None, width: float = 2
    ) -> None:
        left, top, right, bottom = (pixel / self.scale for pixel in self.snapped(box))
        half = (right - left) / 2, (bottom - top) / 2
        outline = max(1, round(width * self.scale)) / self.scale
        self.tile((left + half[0], top + half[1]), half, min(radius, *half), fill, edge, outline)

    def round_off(self, box: Box, radius: float = 12) -> None:
        """Paint out the corners of what fills a box."""
        left, top, right, bottom = (pixel / self.scale for pixel in self.snapped(box))
        half = round(min(radius, box.width / 2, box.height / 2) * self.scale) / self.scale / 2
        x0, y0, x1, y1 = left + half, top + half, right - half, bottom - half
        for turns, centre in enumerate(((x1, y1), (x0, y1), (x0, y0), (x1, y0))):
            self.tile(centre, (half, half), 2 * half, self.palette.ink, angle=turns * pi / 2, kind=_CORNER)

    def disc(
        self, centre: Point, radius: float, fill: Colour, edge: Colour | None = None, width: float = 0
    ) -> None:
        self.tile(centre, (radius, radius), radius, fill, edge, width)

    def ring(self, centre: Point, radius: float, colour: Colour, width: float) -> None:
        self.disc(centre, radius, faded(colour, 0), colour, width)

    def line(self, start: Point, end: Point, half_width: float, colour: Colour) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        centre, half_length = (start[0] + dx / 2, start[1] + dy / 2), hypot(dx, dy) / 2 + half_width
        self.tile(centre, (half_length, half_width), half_width, colour, angle=atan2(dy, dx))

    def triangle(self, centre: Point, reach: float, angle: float, fill: Colour) -> None:
        """Points along `angle`: 0 is to the right, and a quarter turn is down."""
        self.tile(centre, (reach, reach), 0, fill, angle=angle, kind=_TRIANGLE)

    def glow(self, centre: Point, radius: float, colour: Colour) -> None:
        self.tile(centre, (radius, radius), radius, colour, kind=_GLOW)

    def measure(self, text: str, style: TextStyle) -> float:
        font = style.at(self.scale)
        return text_width(shortened(text, font, self.pixels[0]), font) / self.scale

    def text(self, text: str, box: Box, style: TextStyle, colour: Colour, align: float = LEFT) -> Box:
        """One line at the box's middle height, cut short if it is wider. Returns where it stands."""
        scale, font = self.scale, style.at(self.scale)
        if not text:
            return Box(box.x + box.width * align, box.centre_y, 0, 0)
        text = shortened(text, font, round(box.width * scale))
        while not (patch := self._atlas.patch(text, font)):
            self.flush()
            self._atlas.clear()
        advance, half_width, half_height = patch.width - 2 * MARGIN, patch.width / 2, patch.height / 2
        left = round((box.x + box.width * align) * scale - advance * align)
        self._texts.floats += (
            *(left - MARGIN + half_width, round(box.centre_y * scale), half_width, half_height, 0, 0, 0, 0),
            *(*faded(colour, self.opacity), patch.x + half_width, patch.y + half_height, 0, 0),
        )
        return Box(left / scale, box.centre_y - style.size / 2, advance / scale, style.size)

    def wrap(self, text: str, box: Box, style: TextStyle) -> tuple[str, ...]:
        most = max(1, int(box.height / style.leading + 0.01))
        return wrapped(text, style.at(self.scale), int(box.width * self.scale), most)

    def paragraph(self, text: str, box: Box, style: TextStyle, colour: Colour, align: float = LEFT) -> float:
        """As many lines as fit in the box. Returns the height that they take."""
        lines = self.wrap(text, box, style)
        for index, line in enumerate(lines):
            self.text(line, box.line((index + 0.5) * style.leading), style, colour, align)
        return len(lines) * style.leading
