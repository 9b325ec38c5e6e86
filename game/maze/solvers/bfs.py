"""Breadth-first search: visit the rooms in order of their distance from the entrance.

A queue holds the rooms that have been found but not yet visited. The room that has waited longest is always
taken next, so nearer rooms come before further ones, and the first path to the exit is a shortest one.

A node is a room, together with whatever the player carries there, such as keys (see `graph.py`). Each `yield`
is an act, (verb, node, detail), from which the caller animates the search (see `log/acts.py`).
"""

from collections import deque
from collections.abc import Container

from game.maze.log.acts import END, MARK, SHADES, VISIT, WAITING
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.graph import NO_NODE, MazeGraph, Node, Solving, path_to


def bfs(graph: MazeGraph, rng: Rng, filled_in: Container[Node] = ()) -> Solving:
    """Return a shortest path from the start to the exit, or None if there is none.

    `rng` is unused, and is here because every solver is called alike. The search avoids the nodes in
    `filled_in`, which lets the solver in `dead_end_filling.py` finish its work with this one.
    """
    came_from = graph.new_table()  # Each node has NO_NODE here until it is found.
    came_from[graph.start] = graph.start  # `path_to` stops at the node that came from itself.
    queue = deque([(graph.start, 0)])  # Each node waits with its distance, which only chooses its shade.
    yield MARK, graph.start, WAITING

    while queue:
        node, distance = queue.popleft()
        yield MARK, node, _RIPPLE[distance % len(_RIPPLE)]
        yield VISIT, node, 0  # This visit needs no detail.
        if graph.is_exit(node):
            return path_to(node, came_from)

        for neighbour in graph.neighbours(node):
            if came_from[neighbour] == NO_NODE and neighbour not in filled_in:
                came_from[neighbour] = node
                queue.append((neighbour, distance + 1))
                yield MARK, neighbour, WAITING
    return None


# A room's shade swings from pale to deep and back with its distance, so that the rings show as ripples.
_RINGS_PER_SHADE = 3
_PALE_TO_DEEP_AND_BACK = [*SHADES, *reversed(SHADES[1:-1])]
_RIPPLE = [shade for shade in _PALE_TO_DEEP_AND_BACK for _ring in range(_RINGS_PER_SHADE)]


# The game shows this pseudocode beside the animation. `lit_by` is the act that highlights a line.
LESSON = Lesson(
    holds="Queue",
    mark=WAITING,
    lines=[
        Line(
            "put the entrance in the queue",
            lit_by=START,
            did="The search starts in room {room}.",
            why="The queue keeps rooms in order of their distance.",
        ),
        Line("while the queue is not empty:"),
        Line(
            "  take the room that has waited longest",
            lit_by=VISIT,
            did="It visits room {room}.",
            why="No room that is left lies nearer the entrance.",
        ),
        Line(
            "  if it is the exit, trace the way back",
            lit_by=(END, 0),  # The detail 0 means that the solver has succeeded.
            did="It has reached the exit.",
            why="Nearer rooms came first, so no path is shorter.",
        ),
        Line(
            "  queue each neighbour never queued before",
            lit_by=(MARK, WAITING),
            did="The queue gains {rooms}.",
            why="Each remembers the room that it was reached from.",
        ),
    ],
)
