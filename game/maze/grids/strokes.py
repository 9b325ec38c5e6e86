"""Lines and arcs, of which walls and passages are made."""

from collections.abc import Sequence
from math import ceil, cos, sin, tau
from typing import NamedTuple

Point = tuple[float, float]


class Arc(NamedTuple):
    """Its ends are measured in turns, clockwise from the top."""

    centre: Point
    radius: float
    start: float
    end: float

    def at(self, turn: float) -> Point:
        return self.centre[0] + self.radius * sin(turn * tau), self.centre[1] - self.radius * cos(turn * tau)


Stroke = Sequence[Point] | Arc


def points_of(stroke: Stroke) -> Sequence[Point]:
    """For what can draw only straight lines."""
    if not isinstance(stroke, Arc):
        return stroke
    parts = max(1, ceil(abs(stroke.end - stroke.start) * 72))
    return [stroke.at(stroke.start + (stroke.end - stroke.start) * part / parts) for part in range(parts + 1)]
