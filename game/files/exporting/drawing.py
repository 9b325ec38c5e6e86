"""The few elements that every format can draw. The origin is at the top left, and y grows downwards."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import cos, sin, tau
from typing import NamedTuple

from game.look.markers import Group, Polygon, Strokes, Tile
from game.look.palette import WHITE, Colour
from game.maze.grids.grid import Point
from game.maze.grids.strokes import Arc, Stroke


class Label(NamedTuple):
    left: float
    baseline: float
    text: str
    size: float
    colour: Colour
    bold: bool = False


class Block(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    colour: Colour


Element = Strokes | Label | Block | Tile | Polygon | Group


class Drawing(NamedTuple):
    width: float
    height: float
    elements: Sequence[Element]
    background: Colour = WHITE


def corners(polygon: Polygon) -> list[Point]:
    angles = (polygon.angle + corner * tau / polygon.corners for corner in range(polygon.corners))
    return [(polygon.reach * cos(angle), polygon.reach * sin(angle)) for angle in angles]


def joined(strokes: Iterable[Stroke]) -> Iterator[list[Stroke]]:
    """In chains that a pen can follow without being lifted. Each stroke is in one, turned to fit."""
    at_point = defaultdict(list)
    left = dict(enumerate(strokes))
    for number, stroke in left.items():
        for end in _ends(stroke):
            at_point[end].append(number)

    def onward(point: tuple[int, ...]) -> Iterator[Stroke]:
        while (number := next((each for each in at_point[point] if each in left), None)) is not None:
            start, end = _ends(stroke := left.pop(number))
            yield stroke if start == point else _turned(stroke)
            point = end if start == point else start

    for number in range(len(left)):
        if number in left:
            start, end = _ends(stroke := left.pop(number))
            after, before = [*onward(end)], [*onward(start)]
            yield [*map(_turned, reversed(before)), stroke, *after]


def _ends(stroke: Stroke) -> list[tuple[int, ...]]:
    """Rounded, since two rooms work out a shared corner differently."""
    ends = (
        (stroke.at(stroke.start), stroke.at(stroke.end))
        if isinstance(stroke, Arc)
        else (stroke[0], stroke[-1])
    )
    return [(round(x * 1000), round(y * 1000)) for x, y in ends]


def _turned(stroke: Stroke) -> Stroke:
    return stroke._replace(start=stroke.end, end=stroke.start) if isinstance(stroke, Arc) else stroke[::-1]
