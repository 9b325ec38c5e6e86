"""What stands in a room, as parts about its centre. Markers differ in shape as well as in colour."""

from collections.abc import Iterable, Sequence
from math import cos, sin
from typing import Any, NamedTuple

from game.look.palette import BLUE, LIME, WHITE, Colour
from game.maze.grids.grid import EAST, WAYS
from game.maze.grids.strokes import Stroke
from game.maze.maze import Maze


class Tile(NamedTuple):
    """A square with round corners, or a disc."""

    half_side: float
    radius: float
    colour: Colour


class Polygon(NamedTuple):
    """A triangle or a diamond."""

    reach: float
    angle: float  # of a corner: 0 is to the right, and a quarter turn is down
    colour: Colour
    corners: int = 3


class Strokes(NamedTuple):
    """With round ends. `paths` may be a generator, and is read once."""

    paths: Iterable[Stroke]
    width: float
    colour: Colour


class Group(NamedTuple):
    """Parts with an origin and a unit of their own."""

    left: float
    top: float
    scale: float
    elements: Sequence[Any]


Marker = list[Tile | Polygon | Strokes | Group]


def disc(radius: float, colour: Colour) -> Tile:
    return Tile(radius, radius, colour)


def entrance_marker(ink: Colour, maze: Maze | None = None) -> Marker:
    """Its arrow never points at a wall, and has no regard to the solution."""
    ways = WAYS[maze.sides[maze.entrance]] if maze else ()
    angle = maze.grid.bearing(maze.entrance, EAST if EAST in ways else ways[0]) if maze and ways else 0
    x, y = cos(angle), sin(angle)
    # With a tail, since at a slant a triangle seems to point three ways.
    arrow = (
        Strokes([((-0.5 * x, -0.5 * y), (0, 0))], 0.24, ink),
        Group(0.14 * x, 0.14 * y, 1, [Polygon(0.5, angle, ink)]),
    )
    return [Tile(1, 0.36, ink), Tile(0.9, 0.26, LIME), *arrow]


def exit_marker(ink: Colour) -> Marker:
    return [disc(1, ink), disc(0.92, WHITE), disc(0.8, BLUE), disc(0.25, WHITE)]


def digger_marker(accent: Colour) -> Marker:
    """Where the algorithm stands."""
    return [disc(1, accent), disc(0.8, WHITE)]
