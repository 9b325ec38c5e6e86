"""The few elements that every format can draw. The origin is at the top left, and y grows downwards."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import NamedTuple

from game.look.colours import WHITE, Colour
from game.look.markers import Group, Polygon, Strokes, Tile
from game.maze.grids.grid import Point

SEAM_WIDTH = 0.04  # In a vector format, `Areas` are outlined with a line of this width, in their own unit.


class Label(NamedTuple):
    """One line of text."""

    left: float
    baseline: float
    text: str
    size: float
    colour: Colour
    bold: bool = False


class Block(NamedTuple):
    """A filled rectangle."""

    left: float
    top: float
    width: float
    height: float
    colour: Colour


class Areas(NamedTuple):
    """Filled polygons of one colour. No seam shows where two of them meet."""

    outlines: Sequence[Sequence[Point]]
    colour: Colour


class Walls(Strokes):
    """The strokes that are a maze's walls. An SVG keeps them in a group of their own, for a cutter."""


Element = Strokes | Label | Block | Areas | Tile | Polygon | Group


class Drawing(NamedTuple):
    """A whole picture or page. Later elements cover earlier ones."""

    width: float
    height: float
    elements: Sequence[Element]
    background: Colour = WHITE


class Placement(NamedTuple):
    """Where an element's origin lies on the page, and how long its unit is there."""

    x: float
    y: float
    unit: float

    def locate(self, point: Point) -> Point:
        """Return the place on the page of one of the element's points."""
        x, y = point
        return self.x + x * self.unit, self.y + y * self.unit

    def inside(self, group: Group) -> "Placement":
        """Return the placement of a group's members."""
        x, y = self.locate((group.left, group.top))
        return Placement(x, y, self.unit * group.scale)


def corners(polygon: Polygon) -> list[Point]:
    points = []
    for corner in range(polygon.corners):
        angle = polygon.angle + corner * tau / polygon.corners
        points.append((polygon.reach * cos(angle), polygon.reach * sin(angle)))
    return points
