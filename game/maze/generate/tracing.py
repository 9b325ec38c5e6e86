"""A drawn maze has no algorithm, so its carving spreads out from the entrance."""

from game.maze.grids.grid import WAYS
from game.maze.log.acts import CARVED, DIG, MARK, Acts
from game.maze.maze import Maze
from game.maze.search import UNREACHED, no_distances, rings


def trace(maze: Maze) -> Acts:
    grid, distances = maze.grid, no_distances(maze.grid)
    for ring in rings(grid, maze.sides, maze.entrance, distances):
        for room in ring:
            for way in WAYS[maze.sides[room]]:
                if distances[grid.ahead(room, way)] == UNREACHED:
                    yield DIG, room, way
    for room in grid.rooms():
        yield MARK, room, CARVED
        if distances[room] == UNREACHED:
            for way in WAYS[maze.sides[room]]:
                yield DIG, room, way
