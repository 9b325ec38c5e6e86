"""The lines and arcs that walls and passages are drawn with."""

from collections.abc import Sequence
from math import ceil, cos, sin, tau
from typing import NamedTuple

Point = tuple[float, float]

# Where an arc is drawn as straight lines, a whole circle takes this many.
_LINES_PER_TURN = 72


def point_on_circle(centre: Point, radius: float, turn: float) -> Point:
    """Return the point that lies a share of a turn clockwise from the top of a circle."""
    x, y = centre
    angle = turn * tau
    return x + radius * sin(angle), y - radius * cos(angle)


class Arc(NamedTuple):
    """A part of a circle. Its start and its end are measured in turns, clockwise from the top."""

    centre: Point
    radius: float
    start: float
    end: float

    def at(self, turn: float) -> Point:
        return point_on_circle(self.centre, self.radius, turn)


# A stroke is either an arc, or a series of points that are joined by straight lines.
Stroke = Sequence[Point] | Arc


def points_of(stroke: Stroke) -> Sequence[Point]:
    """Return a stroke as a series of points, for code that can draw only straight lines."""
    if not isinstance(stroke, Arc):
        return stroke
    centre, radius, start, end = stroke
    sweep = end - start
    lines = max(1, ceil(abs(sweep) * _LINES_PER_TURN))
    return [point_on_circle(centre, radius, start + sweep * line / lines) for line in range(lines + 1)]
