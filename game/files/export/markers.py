"""The entrance and the exit, about (0, 0) and one room wide. They differ in shape as well as in colour."""

from game.files.export.colours import BLACK, BLUE, LIME, WHITE
from game.files.export.drawing import Polygon, Shape, disc, square
from game.maze.grid import EAST, NORTH, SOUTH, VECTORS, WEST, Direction
from game.maze.maze import Maze

_ARROW = ((0.21, 0), (-0.14, 0.19), (-0.14, -0.19))


def entrance_marker(way: Direction = EAST) -> list[Shape]:
    dx, dy = VECTORS[way]
    arrow = [(along * dx - across * dy, along * dy + across * dx) for along, across in _ARROW]
    return [square(0, 0, 0.72, 0.16, BLACK), square(0, 0, 0.62, 0.11, LIME), Polygon(arrow, BLACK)]


def exit_marker() -> list[Shape]:
    return [disc(0, 0, 0.76, BLACK), disc(0, 0, 0.68, WHITE), disc(0, 0, 0.56, BLUE), disc(0, 0, 0.18, WHITE)]


def way_in(maze: Maze) -> Direction:
    """Where the entrance's arrow points: never at a wall, and with no regard to the solution."""
    return next(way for way in (EAST, SOUTH, WEST, NORTH) if maze.is_open(maze.entrance, way))
