"""The few elements that every format can draw. The origin is at the top left, and y grows downwards."""

from collections.abc import Iterable, Sequence
from math import cos, sin, tau
from typing import NamedTuple

from game.look.markers import Arrowhead, Tile
from game.look.palette import WHITE, Colour
from game.maze.grids.grid import Point
from game.maze.grids.strokes import Stroke


class Strokes(NamedTuple):
    """With round ends. `paths` may be a generator, and is read once."""

    paths: Iterable[Stroke]
    width: float
    colour: Colour


class Label(NamedTuple):
    left: float
    baseline: float
    text: str
    size: float
    colour: Colour
    bold: bool = False


class Group(NamedTuple):
    """Elements with an origin and a unit of their own."""

    left: float
    top: float
    scale: float
    elements: Sequence["Element"]


Element = Strokes | Label | Tile | Arrowhead | Group


class Drawing(NamedTuple):
    width: float
    height: float
    elements: Sequence[Element]
    background: Colour = WHITE


def corners(arrow: Arrowhead) -> list[Point]:
    angles = (arrow.angle + third * tau / 3 for third in range(3))
    return [(arrow.reach * cos(angle), arrow.reach * sin(angle)) for angle in angles]


def decimal(number: float) -> str:
    """A number as SVG and PDF both read it: short, and with no exponent."""
    return f"{number:.3f}".rstrip("0").rstrip(".")
