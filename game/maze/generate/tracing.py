"""The carving of a drawn maze. It has no algorithm, so its passages are traced from the entrance."""

from game.maze.grids.grid import WAYS
from game.maze.log.acts import CARVED, DIG, MARK, Acts
from game.maze.maze import Maze
from game.maze.search import UNREACHED, no_distances, rings


def trace(maze: Maze) -> Acts:
    """Dig the maze's passages in breadth-first order, and then those that the entrance does not lead to."""
    grid = maze.grid
    distances = no_distances(grid)
    for ring in rings(grid, maze.sides, maze.entrance, distances):
        # The search has not gone beyond this ring yet, so the passages to unreached rooms lead outwards.
        for room in ring:
            for way in WAYS[maze.sides[room]]:
                ahead = grid.ahead(room, way)
                # On a hex or a round grid, a loop may also join two rooms of one ring.
                is_along_ring = distances[ahead] == distances[room] and ahead > room
                if distances[ahead] == UNREACHED or is_along_ring:
                    yield DIG, room, way

    for room in grid.rooms():
        yield MARK, room, CARVED
        if distances[room] == UNREACHED:
            for way in WAYS[maze.sides[room]]:
                yield DIG, room, way
