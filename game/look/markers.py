"""Markers: the drawings of what stands in a room, for the window and for exports alike.

A marker is a list of parts, drawn in order about the room's centre. Its lengths are shares of the marker's
radius. Markers differ in shape as well as in colour, so that they can be told apart in greyscale.
Many markers are cached and shared, so a caller must never change one.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, sin
from typing import Any, NamedTuple

from game.look.colours import BLUE, LIME, WHITE, Colour
from game.maze.grids.grid import EAST, WAYS
from game.maze.grids.strokes import Stroke
from game.maze.maze import Maze

CACHED_MARKERS = 64  # of each kind


class Tile(NamedTuple):
    """A square with round corners. It is a disc if its radius is half its side."""

    half_side: float
    radius: float  # The radius of its corners.
    colour: Colour


class Polygon(NamedTuple):
    """A triangle or a diamond."""

    reach: float  # The distance from its centre to a corner.
    angle: float  # The direction of one corner: 0 is to the right, and a quarter turn is down.
    colour: Colour
    corners: int = 3


class Strokes(NamedTuple):
    """Lines with round ends. `paths` may be a generator, so it must be read only once."""

    paths: Iterable[Stroke]
    width: float
    colour: Colour


class Group(NamedTuple):
    """Parts that are drawn about the point (`left`, `top`), with their lengths multiplied by `scale`."""

    left: float
    top: float
    scale: float
    elements: Sequence[Any]


Marker = list[Tile | Polygon | Strokes | Group]


def disc(radius: float, colour: Colour) -> Tile:
    return Tile(radius, radius, colour)


def entrance_marker(ink: Colour, maze: Maze | None = None) -> Marker:
    """Return a lime square with an arrow, which points along one of the entrance's passages."""
    return _entrance_pointing(ink, _arrow_angle(maze) if maze else 0)


@lru_cache(CACHED_MARKERS)
def _entrance_pointing(ink: Colour, angle: float) -> Marker:
    x = cos(angle)
    y = sin(angle)
    outline = Tile(half_side=1, radius=0.36, colour=ink)
    square = Tile(half_side=0.9, radius=0.26, colour=LIME)
    # The arrow has a tail, since a triangle at a slant seems to point three ways.
    tail_end = (-0.5 * x, -0.5 * y)
    tail = Strokes([(tail_end, (0, 0))], width=0.24, colour=ink)
    head = Group(left=0.14 * x, top=0.14 * y, scale=1, elements=[Polygon(reach=0.5, angle=angle, colour=ink)])
    return [outline, square, tail, head]


def _arrow_angle(maze: Maze) -> float:
    """Point east if that side of the entrance is open, or else at its first open side.

    The solution plays no part in this, so that the arrow gives nothing away.
    """
    open_ways = WAYS[maze.sides[maze.entrance]]
    if not open_ways:
        return 0
    way = EAST if EAST in open_ways else open_ways[0]
    return maze.grid.bearing(maze.entrance, way)


@lru_cache(CACHED_MARKERS)
def exit_marker(ink: Colour) -> Marker:
    """Return a blue target with a white rim and centre."""
    return [disc(1, ink), disc(0.92, WHITE), disc(0.8, BLUE), disc(0.25, WHITE)]


def digger_marker(accent: Colour) -> Marker:
    """Return the white disc that shows where an algorithm stands."""
    return [disc(1, accent), disc(0.8, WHITE)]
