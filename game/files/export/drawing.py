"""The few shapes that every format can draw. The origin is at the top left, and y grows downwards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.files.export.colours import WHITE, Colour

Point = tuple[float, float]


@dataclass(frozen=True)
class Lines:
    """Level and upright strokes with round ends. `paths` may be a generator, and is read once."""

    paths: Iterable[Sequence[Point]]
    width: float
    colour: Colour


@dataclass(frozen=True)
class Polygon:
    points: Sequence[Point]
    colour: Colour


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float
    radius: float  # of its corners
    colour: Colour


@dataclass(frozen=True)
class Label:
    left: float
    baseline: float
    text: str
    size: float
    colour: Colour
    bold: bool = False


@dataclass(frozen=True)
class Group:
    """Shapes with an origin and a unit of their own."""

    left: float
    top: float
    scale: float
    shapes: Sequence["Shape"]


Shape = Lines | Polygon | Box | Label | Group


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    shapes: Sequence[Shape]
    background: Colour = WHITE


def square(x: float, y: float, side: float, radius: float, colour: Colour) -> Box:
    """A rounded square about a centre."""
    return Box(x - side / 2, y - side / 2, side, side, radius, colour)


def disc(x: float, y: float, diameter: float, colour: Colour) -> Box:
    return square(x, y, diameter, diameter / 2, colour)


def decimal(number: float) -> str:
    """A number as SVG and PDF both read it: short, and with no exponent."""
    return f"{number:.3f}".rstrip("0").rstrip(".")
