from collections import deque

from game.maze.log.acts import ALSO_WAITING, END, MARK, PASS, SPENT, VISIT
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.bfs import bfs
from game.maze.solvers.ways import Solving, Spot, Ways

_FILLS = 1


def dead_end_filling(ways: Ways, rng: Rng) -> Solving:
    """Fill in dead ends until none is left. What remains is the path, and any loops."""
    filled: set[Spot] = set()
    dead_ends: deque[Spot] = deque()

    def is_new_dead_end(spot: Spot) -> bool:
        is_end = spot == ways.start or ways.is_exit(spot)
        return not is_end and spot not in filled and sum(near not in filled for near in ways(spot)) == 1

    for room in ways.maze.grid.rooms():
        if is_found := room == min(ways.rooms(room)) and is_new_dead_end(room):
            dead_ends.append(room)
        yield MARK if is_found else PASS, room, ALSO_WAITING
    while dead_ends:
        filled.add(spot := dead_ends.popleft())
        yield MARK, spot, SPENT
        yield VISIT, spot, _FILLS
        for near in filter(is_new_dead_end, ways(spot)):
            dead_ends.append(near)
            yield MARK, near, ALSO_WAITING
    return (yield from bfs(ways, rng, filled))


LESSON = Lesson(
    "Dead ends",
    ALSO_WAITING,
    Line("repeat:"),
    Line(
        "  list each dead end but the two ends",
        (MARK, ALSO_WAITING),
        "The list gains {rooms}.",
        "A room with one way out is on no path.",
    ),
    Line(
        "  fill in the oldest",
        (VISIT, _FILLS),
        "Room {room} is filled in.",
        "That may make a dead end of its neighbour.",
    ),
    Line("until none is left"),
    Line(
        "follow what remains, breadth-first",
        VISIT,
        "It follows the rest to room {room}.",
        "Only the path and any loops are left.",
    ),
    Line(
        "trace the way back from the exit",
        (END, 0),
        "It has reached the exit.",
        "It had to see the whole maze from above.",
    ),
)
