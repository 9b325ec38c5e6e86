"""How good a question a maze with digs asks. The game uses this whenever it chooses such a maze itself.

A dig can spoil a maze. If the ends lie close together, if a dig skips nearly the whole route, or if almost
any dig towards the exit is as good as the best, there is nothing to think about.
"""

from dataclasses import replace
from math import dist, hypot

from game.maze.maze import Maze
from game.maze.movement import moves
from game.maze.route import solved
from game.maze.search import UNREACHED
from game.maze.state import Passage
from game.maze.state_search import BackwardSearch, ForwardSearch
from game.maze.work import SLICE, Work

GOOD = 1.0  # the quality of a maze that meets all of the following
FAR_APART = 0.6  # the ends, as the crow flies, as a share of the maze's diagonal
LEAST_SAVING = 0.2  # the share of the route that the best digs save
LEAST_KEPT = 0.25  # the share of the route that one dig leaves; two may leave half of that, and so on
NEARLY_BEST = 1.1  # a dig is good if it allows a route of at most so many times the shortest
MOST_GOOD_WALLS = 5  # for each dig that the player has
OBVIOUS = 0.7  # the quality is multiplied by this if a good dig starts at the entrance or ends at the exit
_STATES_PER_PAUSE = SLICE // 4


def dig_quality(maze: Maze) -> Work[float]:
    """A number up to GOOD. Each demand that the maze misses scales it down by how far it is missed."""
    grid = maze.grid
    apart = dist(grid.centre(maze.entrance), grid.centre(maze.exit)) / hypot(*grid.extent)
    without_digs = yield from solved(replace(maze, digs=0))
    kept = maze.steps / without_digs.steps
    good_walls = yield from _good_walls(maze)

    quality = min(1, apart / FAR_APART) ** 2
    quality *= min(1, (1 - kept) / LEAST_SAVING)
    quality *= min(1, kept * maze.digs / LEAST_KEPT)
    quality *= min(1, MOST_GOOD_WALLS * maze.digs / max(1, len(good_walls)))
    if any(maze.entrance in wall or maze.exit in wall for wall in good_walls):
        quality *= OBVIOUS
    return round(quality, 6)  # so that every machine chooses the same maze


def _good_walls(maze: Maze) -> Work[set[Passage]]:
    """The walls that are dug on some route which is nearly as short as the best."""
    forward = ForwardSearch(maze)
    yield from forward.run([maze.start])
    backward = BackwardSearch(forward)
    yield from backward.run(forward.arrivals())
    longest = maze.steps * NEARLY_BEST

    walls = set()
    for number, state in enumerate(backward.states()):
        if number % _STATES_PER_PAUSE == 0:
            yield None
        steps = forward.distance(state)
        if steps == UNREACHED or steps + backward.distance(state) > longest:
            continue
        for move in moves(maze, state):
            steps_left = backward.distance(move.state)
            if move.is_dig and steps_left != UNREACHED and steps + 1 + steps_left <= longest:
                walls.add(Passage((state.room, move.entered)))
    return walls
