"""Draws shapes and text in layout units, and notes where a click means something.

Screens describe themselves afresh every frame. The unit grows with the window, so that the canvas
is always at least 960 × 720 units, or 720 × 960 when it is tall.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import atan2, hypot, pi
from typing import Literal, NamedTuple

from arcade import ArcadeContext
from pyglet import gl

from game.ui.drawing.atlas import MARGIN, Atlas
from game.ui.drawing.batch import Batch
from game.ui.drawing.box import Box, Point
from game.ui.drawing.fitting import shortened, wrapped
from game.ui.drawing.fonts import text_width
from game.ui.drawing.theme import STANDARD, Colour, Style, Theme

Align = Literal["left", "centre", "right"]
Click = Callable[[], object]

LONG_SIDE, SHORT_SIDE = 960, 720
_BOX, _TRIANGLE, _GLOW, _CORNER = range(4)
_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Spot(NamedTuple):
    box: Box
    click: Click
    hover: Click | None


class Painter:
    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self._atlas = Atlas(ctx)
        self._shapes, self._lines = Batch(ctx, "shapes.frag"), Batch(ctx, "text.frag")
        self.pixels = (0, 0)
        self.begin((LONG_SIDE, SHORT_SIDE), STANDARD)

    def begin(self, pixels: tuple[int, int], theme: Theme) -> None:
        if pixels != self.pixels:
            self.pixels = pixels
            self._shapes.resize(pixels)
            self._lines.resize(pixels)
        width, height = pixels
        wide_scale = min(width / LONG_SIDE, height / SHORT_SIDE)
        self.scale = max(wide_scale, min(width / SHORT_SIDE, height / LONG_SIDE))
        self.tall = self.scale > wide_scale
        self.canvas = Box(0, 0, width / self.scale, height / self.scale)
        self.theme = theme
        self.opacity = 1.0
        self.spots: list[Spot] = []

    def clear(self) -> None:
        # Arcade's own clear does the unused depth buffer too, which doubles the cost.
        self.ctx.screen.viewport = 0, 0, *self.pixels
        gl.glClearColor(*self.theme.ink)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def flush(self) -> None:
        """Draw what has been gathered: shapes first, and text over them."""
        self._shapes.flush()
        if self._lines.floats:
            self._atlas.texture.use(0)
            self._lines.flush()

    def snapped(self, box: Box) -> tuple[int, int, int, int]:
        """Left, top, right and bottom, in whole pixels."""
        scale = self.scale
        return round(box.x * scale), round(box.y * scale), round(box.right * scale), round(box.bottom * scale)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        self.flush()
        left, top, right, bottom = self.snapped(box)
        self.ctx.screen.scissor = left, self.pixels[1] - bottom, max(0, right - left), max(0, bottom - top)
        yield
        self.flush()
        self.ctx.screen.scissor = None

    def spot(self, box: Box, click: Click, hover: Click | None = None) -> None:
        """Make a box clickable. Later ones lie on top."""
        self.spots.append(Spot(box, click, hover))

    def spot_at(self, point: Point) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.box.holds(point)), None)

    def panel(
        self, box: Box, fill: Colour, radius: float = 12, edge: Colour | None = None, edge_width: float = 2
    ) -> None:
        left, top, right, bottom = self.snapped(box)
        half_width, half_height = (right - left) / 2, (bottom - top) / 2
        radius = min(radius * self.scale, half_width, half_height)
        outline = max(1, round(edge_width * self.scale))
        self._add(
            left + half_width,
            top + half_height,
            half_width,
            half_height,
            radius,
            0,
            _BOX,
            fill,
            edge,
            outline,
        )

    def round_off(self, box: Box, radius: float = 12) -> None:
        """Paint out the corners of what fills a box."""
        left, top, right, bottom = self.snapped(box)
        half = min(round(radius * self.scale), (right - left) // 2, (bottom - top) // 2) / 2
        xs, ys = (right - half, left + half), (bottom - half, top + half)
        for turns, (x, y) in enumerate(((xs[0], ys[0]), (xs[1], ys[0]), (xs[1], ys[1]), (xs[0], ys[1]))):
            self._add(x, y, half, half, 2 * half, turns * pi / 2, _CORNER, self.theme.ink, None, 0)

    def tile(
        self, centre: Point, half_size: Point, radius: float, fill: Colour,
        edge: Colour | None = None, edge_width: float = 0, angle: float = 0,
    ) -> None:  # fmt: skip
        """A rounded box that may lie between pixels, or at an angle."""
        scale = self.scale
        place = centre[0] * scale, centre[1] * scale, half_size[0] * scale, half_size[1] * scale
        self._add(*place, radius * scale, angle, _BOX, fill, edge, edge_width * scale)

    def disc(
        self, centre: Point, radius: float, fill: Colour, edge: Colour | None = None, edge_width: float = 0
    ) -> None:
        self.tile(centre, (radius, radius), radius, fill, edge, edge_width)

    def ring(self, centre: Point, radius: float, colour: Colour, width: float) -> None:
        self.disc(centre, radius, (*colour[:3], 0), colour, width)

    def line(self, start: Point, end: Point, half_width: float, colour: Colour) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        centre = start[0] + dx / 2, start[1] + dy / 2
        self.tile(
            centre, (hypot(dx, dy) / 2 + half_width, half_width), half_width, colour, angle=atan2(dy, dx)
        )

    def triangle(self, centre: Point, reach: float, angle: float, fill: Colour) -> None:
        """Points along `angle`: 0 is to the right, and a quarter turn is down."""
        size = reach * self.scale
        self._add(
            centre[0] * self.scale, centre[1] * self.scale, size, size, 0, angle, _TRIANGLE, fill, None, 0
        )

    def glow(self, centre: Point, radius: float, colour: Colour) -> None:
        size = radius * self.scale
        self._add(centre[0] * self.scale, centre[1] * self.scale, size, size, size, 0, _GLOW, colour, None, 0)

    def measure(self, text: str, style: Style) -> float:
        size = self._pixel_size(style)
        return text_width(shortened(text, style.face, size, self.pixels[0]), style.face, size) / self.scale

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: Style,
        colour: Colour,
        align: Align = "left",
        width: float | None = None,
    ) -> Box:
        """One line, centred on `y`, and cut short if wider than `width`. Returns where it stands."""
        scale, size = self.scale, self._pixel_size(style)
        text = shortened(text, style.face, size, self.pixels[0] if width is None else int(width * scale))
        line = self._atlas.lines.get((text, style.face, size))
        while line is None:
            line = self._atlas.add(text, style.face, size)
            if line is None:
                self.flush()
                self._atlas.clear()
        advance = line.width - 2 * MARGIN
        left, middle = round(x * scale - advance * _ALIGNED[align]), round(y * scale)
        half_width, half_height = line.width / 2, line.height / 2
        self._lines.floats += (
            *(left - MARGIN + half_width, middle, half_width, half_height, 0, 0, 0, 0),
            *(*colour[:3], colour[3] * self.opacity, line.x + half_width, line.y + half_height, 0, 0),
        )
        return Box(left / scale, y - style.size / 2, advance / scale, style.size)

    def wrap(self, text: str, style: Style, width: float, most: int) -> tuple[str, ...]:
        return wrapped(text, style.face, self._pixel_size(style), int(width * self.scale), max(1, most))

    def paragraph(self, text: str, box: Box, style: Style, colour: Colour, align: Align = "left") -> float:
        """As many lines as fit in the box. Returns the height that they take."""
        leading = style.size * 1.4
        lines = self.wrap(text, style, box.width, int(box.height / leading))
        x = box.x + box.width * _ALIGNED[align]
        for index, line in enumerate(lines):
            self.text(line, x, box.y + (index + 0.5) * leading, style, colour, align, box.width)
        return len(lines) * leading

    def _pixel_size(self, style: Style) -> int:
        return max(4, round(style.size * self.scale))

    def _add(
        self, x: float, y: float, half_width: float, half_height: float, radius: float, angle: float,
        kind: int, fill: Colour, edge: Colour | None, edge_width: float,
    ) -> None:  # fmt: skip
        edge, opacity = edge or fill, self.opacity
        self._shapes.floats += (
            *(x, y, half_width, half_height, radius, edge_width, angle, kind),
            *(fill[0], fill[1], fill[2], fill[3] * opacity, edge[0], edge[1], edge[2], edge[3] * opacity),
        )
