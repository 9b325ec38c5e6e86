"""Draws shapes and text in layout units, and notes where a click means something.

Screens describe themselves afresh in every frame. The unit grows with the window, so that the canvas
is always at least 960 × 720 units, or 720 × 960 when it is tall.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import atan2, hypot, pi
from typing import NamedTuple

from arcade import ArcadeContext

from game.look.colours import STANDARD, Colour, Palette, faded
from game.maze.grids.grid import Point
from game.ui.drawing.atlas import Atlas, Line
from game.ui.drawing.box import Box
from game.ui.drawing.fitting import shortened, wrapped
from game.ui.drawing.fonts import TextStyle, text_width
from game.ui.drawing.layers import Layer, Layers, Scissor

Click = Callable[[], object]

LONG_SIDE, SHORT_SIDE = 960, 720
CORNER_RADIUS = 12

# An alignment is the share of a box's spare width that goes to the left of its text.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0

# These are the kinds of shape that `shapes.frag` draws.
_BOX = 0
_TRIANGLE = 1
_GLOW = 2
_CORNER = 3  # What lies outside one rounded corner.

_FLOATS_PER_SHAPE = 16  # The first two are its centre.
_NO_FORM = (0, 0, 0, 0)  # Text has no corner radius, outline, angle or kind.


class Hotspot(NamedTuple):
    """A box that can be clicked."""

    box: Box
    click: Click
    hover: Click | None


class Painter:
    """Shapes and text are only gathered at first, in layers. `flush` draws them."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._atlas = Atlas(ctx)
        self._output = Layers(ctx, self._atlas.texture)
        self.pixels = (0, 0)  # The window's width and height.
        self.begin((LONG_SIDE, SHORT_SIDE), STANDARD)

    # The frame

    def begin(self, pixels: tuple[int, int], palette: Palette, magnification: float = 1) -> None:
        """Start a frame, in a window whose width and height are `pixels`."""
        if pixels != self.pixels:
            self.pixels = pixels
            self._output.resize(pixels)
        width, height = pixels
        self._ctx.screen.viewport = (0, 0, width, height)

        wide_scale = min(width / LONG_SIDE, height / SHORT_SIDE)
        tall_scale = min(width / SHORT_SIDE, height / LONG_SIDE)
        self.tall = tall_scale > wide_scale
        self.scale = max(wide_scale, tall_scale) * magnification  # The pixels in a layout unit.
        self.canvas = Box(0, 0, width / self.scale, height / self.scale)

        self.palette = palette
        self.opacity = 1.0
        self.hotspots: list[Hotspot] = []
        self._pending_background: Colour | None = palette.ink
        self._layers: list[Layer] = []
        self._start_layer(scissor=None)

    def _start_layer(self, scissor: Scissor | None) -> None:
        self._layer = Layer(copies=[], shapes=[], texts=[], scissor=scissor)
        self._layers.append(self._layer)

    def copy_in(self, copies: list[Callable[[], None]]) -> None:
        """Have these functions copy pixels into the window, over all that has been painted so far."""
        self._start_layer(self._layer.scissor)
        self._layer.copies.extend(copies)

    def flush(self) -> None:
        """Draw what has been gathered."""
        if self._pending_background:
            self._output.draw_underlay(self._pending_background, self._layers.pop(0))
            self._pending_background = None
        for layer in self._layers:
            self._output.draw(layer)
        self._layers = []
        self._start_layer(self._layer.scissor)

    def snapped(self, box: Box) -> tuple[int, int, int, int]:
        """Return a box's left, top, right and bottom in whole pixels."""
        scale = self.scale
        return round(box.x * scale), round(box.y * scale), round(box.right * scale), round(box.bottom * scale)

    def _snapped_in_units(self, box: Box) -> tuple[float, float, float, float]:
        """Return a box's left, top, right and bottom in layout units, moved onto whole pixels."""
        left, top, right, bottom = self.snapped(box)
        scale = self.scale
        return left / scale, top / scale, right / scale, bottom / scale

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Cut off whatever the `with` block draws outside the box."""
        left, top, right, bottom = self.snapped(box)
        _window_width, window_height = self.pixels
        width = max(0, right - left)
        height = max(0, bottom - top)
        self._start_layer(scissor=(left, window_height - bottom, width, height))  # OpenGL's y runs upwards.
        yield
        self._start_layer(scissor=None)

    @contextmanager
    def fading(self, opacity: float) -> Iterator[None]:
        """Multiply the opacity of whatever the `with` block draws."""
        before = self.opacity
        self.opacity = before * opacity
        yield
        self.opacity = before

    def record(self, draw: Click) -> list[float]:
        """Call `draw`, and return its shapes for `replay` in place of drawing them.

        This is for shapes that come in thousands, which cost too much to work out in every frame.
        """
        floats = self._layer.shapes
        first = len(floats)
        draw()
        recorded = floats[first:]
        del floats[first:]
        return recorded

    def replay(self, recorded: list[float]) -> None:
        """Draw shapes that `record` returned."""
        self._layer.shapes.extend(recorded)

    def replay_at(self, recorded: list[float], point: Point) -> None:
        """Draw shapes that were recorded about the canvas's origin, about this point instead."""
        x, y = point
        dx = x * self.scale
        dy = y * self.scale
        moved = recorded.copy()
        for first in range(0, len(moved), _FLOATS_PER_SHAPE):
            moved[first] += dx
            moved[first + 1] += dy
        self._layer.shapes.extend(moved)

    # Hotspots

    def add_hotspot(self, box: Box, click: Click, hover: Click | None = None) -> None:
        """Make a box clickable until the next frame. It lies on top of the hotspots that came before it."""
        self.hotspots.append(Hotspot(box, click, hover))

    def hotspot_at(self, point: Point) -> Hotspot | None:
        """Return the topmost hotspot at a point."""
        for hotspot in reversed(self.hotspots):
            if hotspot.box.holds(point):
                return hotspot
        return None

    # Shapes

    def tile(
        self,
        centre: Point,
        half_size: Point,
        radius: float,
        fill: Colour,
        edge: Colour | None = None,
        edge_width: float = 0,
        angle: float = 0,
        kind: int = _BOX,
    ) -> None:
        """Draw a rounded box, which may lie between pixels or at an angle. Every shape is one of these."""
        scale = self.scale
        x, y = centre
        half_width, half_height = half_size
        # These are the four attributes of `shapes.vert`: place, form, fill and edge.
        floats = self._layer.shapes
        floats += (x * scale, y * scale, half_width * scale, half_height * scale)
        floats += (radius * scale, edge_width * scale, angle, kind)
        floats += faded(fill, self.opacity)
        floats += faded(edge or fill, self.opacity)

    def panel(
        self,
        box: Box,
        fill: Colour,
        radius: float = CORNER_RADIUS,
        edge: Colour | None = None,
        width: float = 2,
    ) -> None:
        """Draw a rounded box with sharp sides. Its outline has the colour `edge` and that `width`."""
        left, top, right, bottom = self._snapped_in_units(box)
        half_width = (right - left) / 2
        half_height = (bottom - top) / 2
        centre = (left + half_width, top + half_height)
        radius = min(radius, half_width, half_height)
        edge_width = max(1, round(width * self.scale)) / self.scale
        self.tile(centre, (half_width, half_height), radius, fill, edge, edge_width)

    def round_off(self, box: Box, radius: float = CORNER_RADIUS) -> None:
        """Round the corners of whatever fills a box, by painting over them with the background."""
        left, top, right, bottom = self._snapped_in_units(box)
        radius = min(radius, box.width / 2, box.height / 2)
        radius = round(radius * self.scale) / self.scale
        half = radius / 2
        # The shape is a bottom right corner. Each quarter turn takes it clockwise to the next corner.
        centres = (
            (right - half, bottom - half),
            (left + half, bottom - half),
            (left + half, top + half),
            (right - half, top + half),
        )
        for quarter_turns, centre in enumerate(centres):
            angle = quarter_turns * pi / 2
            self.tile(centre, (half, half), radius, self.palette.ink, angle=angle, kind=_CORNER)

    def disc(
        self, centre: Point, radius: float, fill: Colour, edge: Colour | None = None, width: float = 0
    ) -> None:
        self.tile(centre, (radius, radius), radius, fill, edge, width)

    def ring(self, centre: Point, radius: float, colour: Colour, width: float) -> None:
        self.disc(centre, radius, faded(colour, 0), colour, width)

    def line(self, start: Point, end: Point, half_width: float, colour: Colour) -> None:
        """Draw a straight line with round ends."""
        start_x, start_y = start
        end_x, end_y = end
        dx = end_x - start_x
        dy = end_y - start_y
        centre = (start_x + dx / 2, start_y + dy / 2)
        half_length = hypot(dx, dy) / 2 + half_width
        self.tile(centre, (half_length, half_width), half_width, colour, angle=atan2(dy, dx))

    def triangle(self, centre: Point, reach: float, angle: float, fill: Colour) -> None:
        """Draw a triangle that points along `angle`: 0 is to the right, and a quarter turn is down."""
        self.tile(centre, (reach, reach), 0, fill, angle=angle, kind=_TRIANGLE)

    def glow(self, centre: Point, radius: float, colour: Colour) -> None:
        """Draw a disc that fades out towards its rim."""
        self.tile(centre, (radius, radius), radius, colour, kind=_GLOW)

    # Text

    def measure(self, text: str, style: TextStyle) -> float:
        """Return the width of a line in layout units. It is never more than the window's."""
        pixel_style = style.at(self.scale)
        window_width, _window_height = self.pixels
        line = shortened(text, pixel_style, window_width)
        return text_width(line, pixel_style) / self.scale

    def text(self, text: str, box: Box, style: TextStyle, colour: Colour, align: float = LEFT) -> Box:
        """Draw one line at the box's middle height, cut short if it is wider. Return the line's own box."""
        anchor_x = box.x + box.width * align
        centre_y = box.centre_y
        if not text:
            return Box(anchor_x, centre_y, 0, 0)
        scale = self.scale
        line = self._line_in_atlas(text, style.at(scale), round(box.width * scale))

        # From here on, lengths are in pixels.
        left = round(anchor_x * scale - line.width * align)
        top = round(centre_y * scale) + line.ink_top
        half_width = line.ink_width / 2
        half_height = line.ink_height / 2
        # These are the four attributes of `shapes.vert`. The last holds the line's centre in the atlas.
        floats = self._layer.texts
        floats += (left + line.ink_left + half_width, top + half_height, half_width, half_height)
        floats += _NO_FORM
        floats += faded(colour, self.opacity)
        floats += (line.atlas_left + half_width, line.atlas_top + half_height, 0, 0)
        return Box(left / scale, centre_y - style.size / 2, line.width / scale, style.size)

    def _line_in_atlas(self, text: str, pixel_style: TextStyle, most_width: int) -> Line:
        text = shortened(text, pixel_style, most_width)
        while not (line := self._atlas.locate(text, pixel_style)):
            # The atlas is full. The text gathered so far must be drawn before its pixels are overwritten.
            self.flush()
            self._atlas.clear()
            self._output.forget_underlay()
        return line

    def wrap(self, text: str, box: Box, style: TextStyle) -> tuple[str, ...]:
        """Break the text into at most as many lines as the box has room for."""
        # The hundredth keeps a rounding error from costing a line in a box that fits exactly.
        most_lines = max(1, int(box.height / style.leading + 0.01))
        return wrapped(text, style.at(self.scale), int(box.width * self.scale), most_lines)

    def paragraph(self, text: str, box: Box, style: TextStyle, colour: Colour, align: float = LEFT) -> float:
        """Draw as many lines of the text as fit in the box. Return the height that they take."""
        lines = self.wrap(text, box, style)
        for index, line in enumerate(lines):
            self.text(line, box.line((index + 0.5) * style.leading), style, colour, align)
        return len(lines) * style.leading
