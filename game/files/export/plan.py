"""A maze as it is printed, measured in rooms: walls, markers, and the route if it is wanted."""

import re
from collections.abc import Iterator

from game.files.export.colours import BLACK, BLUE, LIME, RED, WHITE, blend
from game.files.export.drawing import Group, Lines, Point, Shape, disc, square
from game.files.export.markers import entrance_marker, exit_marker, way_in
from game.maze.grid import NORTH, WEST, Direction, Room
from game.maze.maze import Maze

WALL_WIDTH = 0.125
ROUTE_WIDTH = 0.3

# In a maze more rooms across than this a marker is hard to find, so it gets a pale halo under the walls.
HALO_FROM = 45
HALO_SHARE = 1 / 24  # of the maze's longer side, across the halo
HALO_CORE = 2.2  # rooms across its darker middle, which shows the very room


def plan(maze: Maze, solution: bool, wall_width: float = WALL_WIDTH) -> list[Shape]:
    entrance, goal = _centre(maze, maze.entrance), _centre(maze, maze.exit)
    shapes: list[Shape] = []
    if (longest := max(maze.grid.width, maze.grid.height)) > HALO_FROM:
        for across, strength in ((longest * HALO_SHARE, 0.22), (HALO_CORE, 0.42)):
            shapes.append(square(*entrance, across, across / 5, blend(WHITE, LIME, strength * 2)))
            shapes.append(disc(*goal, across * 1.15, blend(WHITE, BLUE, strength)))
    shapes.append(Lines(_walls(maze), wall_width, BLACK))
    if solution:
        shapes.append(Lines(_straights(maze), ROUTE_WIDTH, RED))
    return [*shapes, Group(*entrance, 1, entrance_marker(way_in(maze))), Group(*goal, 1, exit_marker())]


def _centre(maze: Maze, room: Room) -> Point:
    x, y = maze.grid.place(room)
    return x + 0.5, y + 0.5


def _walls(maze: Maze) -> Iterator[tuple[Point, Point]]:
    """Each unbroken wall as one stroke. The rim supplies the last row and column."""
    grid = maze.grid
    for y in range(grid.height + 1):
        for start, end in _closed_runs(maze, grid.row(y), NORTH):
            yield (start, y), (end, y)
    for x in range(grid.width + 1):
        column = range(grid.room(x, 0), grid.room(x, grid.height), grid.stride)
        for start, end in _closed_runs(maze, column, WEST):
            yield (x, start), (x, end)


def _closed_runs(maze: Maze, rooms: range, way: Direction) -> Iterator[tuple[int, int]]:
    inside, sides, behind = maze.grid.inside, maze.sides, maze.grid.offsets[way]
    closed = bytes((inside[room] | inside[room + behind]) & ~(sides[room] >> way) for room in rooms)
    return (run.span() for run in re.finditer(b"\1+", closed))


def _straights(maze: Maze) -> Iterator[tuple[Point, Point]]:
    """The route, from bend to bend."""
    route, start = maze.route, maze.entrance
    for before, room, after in zip(route, route[1:], route[2:], strict=False):
        if room - before != after - room:
            yield _centre(maze, start), _centre(maze, room)
            start = room
    yield _centre(maze, start), _centre(maze, maze.exit)
