"""What stands in a room, as parts about its centre. Markers differ in shape as well as in colour."""

from math import pi
from typing import NamedTuple

from game.look.palette import BLUE, LIME, WHITE, Colour
from game.maze.grids.grid import EAST, WAYS
from game.maze.maze import Maze


class Tile(NamedTuple):
    """A square with round corners, or a disc."""

    half_side: float
    radius: float
    colour: Colour


class Arrowhead(NamedTuple):
    reach: float
    angle: float  # 0 is to the right, and a quarter turn is down
    colour: Colour


Marker = list[Tile | Arrowhead]


def disc(radius: float, colour: Colour) -> Tile:
    return Tile(radius, radius, colour)


def entrance_marker(ink: Colour, maze: Maze | None = None) -> Marker:
    """Its arrow never points at a wall, and has no regard to the solution."""
    ways = WAYS[maze.sides[maze.entrance]] if maze else ()
    angle = maze.grid.bearing(maze.entrance, EAST if EAST in ways else ways[0]) if maze else 0
    angle = round(angle / (pi / 2) + 0.01) * pi / 2  # at a slant, a triangle seems to point three ways
    return [Tile(1, 0.36, ink), Tile(0.9, 0.26, LIME), Arrowhead(0.52, angle, ink)]


def exit_marker(ink: Colour) -> Marker:
    return [disc(1, ink), disc(0.92, WHITE), disc(0.8, BLUE), disc(0.25, WHITE)]


def digger_marker(accent: Colour) -> Marker:
    """Where the algorithm stands."""
    return [disc(1, accent), disc(0.8, WHITE)]
