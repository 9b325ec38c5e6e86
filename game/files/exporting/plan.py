"""A maze as it is printed: its walls, its markers, and its route if that is wanted. The unit is one room."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from typing import NamedTuple

from game.files.exporting.drawing import Element, Walls
from game.files.exporting.openings import opened
from game.files.exporting.rock import filled_squares, filled_weave_walls, shaded_rock
from game.look.colours import BLACK, BLUE, GREY, LIME, RED, WHITE, blend
from game.look.markers import Group, Strokes, Tile, disc, entrance_marker, exit_marker
from game.look.things import DIG_SCALE, dig_marker, places_of_digs, sprites_of
from game.maze.grids.grid import Grid, Point
from game.maze.grids.square import TileGrid
from game.maze.grids.strokes import Arc, Stroke
from game.maze.grids.weave import WeaveGrid
from game.maze.maze import Maze

# These widths are shares of a marker's radius.
WALL_WIDTH = 0.32
ROUTE_WIDTH = 0.77

# In a maze more rooms across than this, a marker is hard to find, so it gets a pale halo under the walls.
HALO_FROM = 45
HALO_RADIUS = 1 / 48  # as a share of the maze's longer side
HALO_TINT = 0.22
# The halo's core is darker, and shows the very room.
HALO_CORE_RADIUS = 1.1  # in rooms
HALO_CORE_TINT = 0.42

ROUNDING_ERROR = 1e-9


class PrintStyle(NamedTuple):
    solution: bool = False
    wall: float | None = None  # the walls' thickness as a share of a room, or None for the usual
    title: str = ""


def usual_wall_width(grid: Grid) -> float:
    return WALL_WIDTH * grid.marker_radius


def plan(
    maze: Maze, solution: bool, wall_width: float | None = None, has_rock: bool = False
) -> list[Element]:
    """Return the elements of a printed maze, from the bottom layer to the top."""
    grid = maze.grid
    wall_width = wall_width or usual_wall_width(grid)
    # Markers shrink as walls thicken, so that no marker hides a wall.
    marker_radius = grid.marker_radius - max(0, wall_width - usual_wall_width(grid)) / 2

    elements: list[Element] = []
    if has_rock:
        elements += shaded_rock(grid)
        # No way leads in through rock, so only an end on the rim of the whole grid is an opening.
        sides, arrows = opened(replace(maze, grid=grid.whole()))
    else:
        sides, arrows = opened(maze)
    longer_side = max(grid.extent)
    if longer_side > HALO_FROM:
        elements += _halos(maze, longer_side * HALO_RADIUS, HALO_TINT)
        elements += _halos(maze, HALO_CORE_RADIUS, HALO_CORE_TINT)
    if isinstance(grid, TileGrid):
        elements += filled_squares(grid, GREY)
    if isinstance(grid, WeaveGrid):
        elements.append(filled_weave_walls(grid, sides, wall_width))
    elements.append(Walls(grid.walls(sides), wall_width, BLACK))
    if solution:
        elements.append(Strokes(_route(maze), ROUTE_WIDTH * marker_radius, RED))
        for place in places_of_digs(maze, maze.route):
            elements.append(Group(*place, DIG_SCALE * marker_radius, dig_marker(BLACK)))
    for thing in sprites_of(maze, BLACK):
        elements.append(Group(*thing.place, marker_radius, thing.marker))
    elements.append(Group(*grid.centre(maze.entrance), marker_radius, entrance_marker(BLACK, maze)))
    elements.append(Group(*grid.centre(maze.exit), marker_radius, exit_marker(BLACK)))
    elements += arrows
    return elements


def _halos(maze: Maze, radius: float, tint: float) -> list[Group]:
    """Return a square halo for the entrance and a round one for the exit, which look equally strong."""
    lime_square = Tile(1, 0.4, blend(WHITE, LIME, tint * 2))
    blue_disc = disc(1.15, blend(WHITE, BLUE, tint))
    return [
        Group(*maze.grid.centre(maze.entrance), radius, [lime_square]),
        Group(*maze.grid.centre(maze.exit), radius, [blue_disc]),
    ]


def _route(maze: Maze) -> Iterator[Stroke]:
    """Yield the strokes of the route. Passages that run straight on become one line."""
    line: tuple[Point, Point] | None = None
    for stroke in _passages_of_route(maze):
        if isinstance(stroke, Arc):
            yield stroke
            continue
        start, end = stroke
        if line is not None:
            line_start, line_end = line
            if line_end == start and _is_straight(line_start, line_end, end):
                start = line_start
            else:
                yield line
        line = start, end
    if line is not None:
        yield line


def _passages_of_route(maze: Maze) -> Iterator[Stroke]:
    for room, ahead in maze.passages(maze.route):
        yield from maze.grid.passage(room, maze.grid.way_to(room, ahead))


def _is_straight(start: Point, middle: Point, end: Point) -> bool:
    return dist(start, middle) + dist(middle, end) < dist(start, end) + ROUNDING_ERROR
