from collections import deque
from collections.abc import Container

from game.maze.log.acts import END, MARK, SHADES, VISIT, WAITING
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.ways import Solving, Spot, Ways, traced

_RIPPLE = [shade for shade in (*SHADES, *SHADES[-2:0:-1]) for _ in range(3)]


def bfs(ways: Ways, rng: Rng, filled: Container[Spot] = ()) -> Solving:
    """Visit the rooms in order of their distance from the entrance."""
    came_from, queue = ways.table(), deque([(ways.start, 0)])
    came_from[ways.start] = ways.start
    yield MARK, ways.start, WAITING
    while queue:
        spot, steps = queue.popleft()
        yield MARK, spot, _RIPPLE[steps % len(_RIPPLE)]
        yield VISIT, spot, 0
        if ways.is_exit(spot):
            return traced(came_from, spot)
        for near in ways(spot):
            if not came_from[near] and near not in filled:
                came_from[near] = spot
                queue.append((near, steps + 1))
                yield MARK, near, WAITING
    return None


LESSON = Lesson(
    "Queue",
    WAITING,
    Line(
        "put the entrance in the queue",
        START,
        "The search starts in room {room}.",
        "The queue keeps rooms in order of their distance.",
    ),
    Line("while the queue is not empty:"),
    Line(
        "  take the room that has waited longest",
        VISIT,
        "It visits room {room}.",
        "No room that is left lies nearer the entrance.",
    ),
    Line(
        "  if it is the exit, trace the way back",
        (END, 0),
        "It has reached the exit.",
        "Nearer rooms came first, so no path is shorter.",
    ),
    Line(
        "  queue its new neighbours",
        (MARK, WAITING),
        "The queue gains {rooms}.",
        "Each remembers the room that it was reached from.",
    ),
)
