from heapq import heappop, heappush

from game.maze.log.acts import END, MARK, NOTE, SHADES, VISIT, WAITING
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.ways import Solving, Ways, traced


def astar(ways: Ways, rng: Rng, per_step: int = 1) -> Solving:
    """Visit the room with the fewest steps so far plus estimated steps to go."""
    came_from, steps, done, furthest = ways.table(), ways.table(), ways.table(), ways.estimate(ways.start) + 1
    came_from[ways.start], waiting = ways.start, [(0.0, 0.0, ways.start)]
    yield MARK, ways.start, WAITING
    while waiting:
        spot = heappop(waiting)[-1]
        if done[spot]:
            continue
        done[spot] = True
        yield MARK, spot, SHADES[int(max(0, 0.99 - ways.estimate(spot) / furthest) * len(SHADES))]
        yield VISIT, spot, 0
        if ways.is_exit(spot):
            return traced(came_from, spot)
        for near in ways(spot):
            if not came_from[near] or per_step * steps[near] > steps[spot] + 1:
                came_from[near], steps[near], to_go = spot, steps[spot] + 1, ways.estimate(near)
                heappush(waiting, (score := per_step * steps[near] + to_go, to_go, near))
                yield MARK, near, WAITING
                yield NOTE, near, round(score)
    return None


def greedy(ways: Ways, rng: Rng) -> Solving:
    """The same, with no regard to the steps so far."""
    return astar(ways, rng, per_step=0)


_START = Line(
    "put the entrance on the open list",
    START,
    "The search starts in room {room}.",
    "The estimate is the distance to the exit with no walls.",
)
_WHILE = Line("while the list is not empty:")
_OPEN = Line(
    "  score and list its new neighbours",
    (MARK, WAITING),
    "The open list gains {rooms}.",
    "Each remembers the room that it was reached from.",
)
_FOUND = "  if it is the exit, trace the way back"
ASTAR_LESSON = Lesson(
    "Open list, by score",
    WAITING,
    _START,
    Line("score = steps so far + estimate to go"),
    _WHILE,
    Line(
        "  take the room with the lowest score",
        VISIT,
        "It visits room {room}.",
        "No path through another room can be shorter than this score.",
    ),
    Line(
        _FOUND, (END, 0), "It has reached the exit.", "The estimate is never too high, so no path is shorter."
    ),
    _OPEN,
)
GREEDY_LESSON = Lesson(
    "Open list, by score",
    WAITING,
    _START,
    Line("score = estimate to go"),
    _WHILE,
    Line(
        "  take the room with the lowest score",
        VISIT,
        "It visits room {room}.",
        "That looks nearest the exit, whatever it cost to reach.",
    ),
    Line(_FOUND, (END, 0), "It has reached the exit.", "Among loops, its path need not be the shortest."),
    _OPEN,
)
