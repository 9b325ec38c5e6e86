"""The few elements that every format can draw. The origin is at the top left, and y grows downwards."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import NamedTuple

from game.look.markers import Group, Polygon, Strokes, Tile
from game.look.palette import WHITE, Colour
from game.maze.grids.grid import Point


class Label(NamedTuple):
    left: float
    baseline: float
    text: str
    size: float
    colour: Colour
    bold: bool = False


Element = Strokes | Label | Tile | Polygon | Group


class Drawing(NamedTuple):
    width: float
    height: float
    elements: Sequence[Element]
    background: Colour = WHITE


def corners(polygon: Polygon) -> list[Point]:
    angles = (polygon.angle + corner * tau / polygon.corners for corner in range(polygon.corners))
    return [(polygon.reach * cos(angle), polygon.reach * sin(angle)) for angle in angles]


def decimal(number: float) -> str:
    """A number as SVG and PDF both read it: short, and with no exponent."""
    return f"{number:.3f}".rstrip("0").rstrip(".")
