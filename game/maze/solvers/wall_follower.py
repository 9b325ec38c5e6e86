"""The wall follower: keep the left hand on the wall. Among loops, that wall may never touch the exit."""

from math import atan2

from game.maze.log.acts import END, ON_TRAIL, SHADES, VISIT
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.graph import NO_NODE, MazeGraph, Node, Solving, Trail

# These tell the lesson how the solver came into a room.
_ON = 0
_BACK = 1


def wall_follower(graph: MazeGraph, rng: Rng) -> Solving:
    trail = Trail()
    node = graph.start
    previous = NO_NODE
    came = _ON
    first_step = None  # along the present wall; to take it again is to have gone all the way round
    while True:
        yield from trail.extend_and_mark(node, SHADES[1])
        yield VISIT, node, came
        if graph.is_exit(node):
            return trail.path()

        clockwise = _neighbours_clockwise(graph, node)
        if not clockwise:
            return None
        # There is no way back at the start, or after taking a key. The solver then takes up a wall afresh.
        has_a_wall = previous in clockwise
        leftmost = clockwise.index(previous) + 1 if has_a_wall else 0
        ahead = clockwise[leftmost % len(clockwise)]
        if (node, ahead) == first_step:
            return None
        if not has_a_wall:
            first_step = node, ahead
        came = _BACK if ahead == previous else _ON
        previous = node
        node = ahead


def _neighbours_clockwise(graph: MazeGraph, node: Node) -> list[Node]:
    centre = graph.maze.grid.centre
    x, y = centre(graph.room(node))

    def bearing(neighbour: Node) -> float:
        to_x, to_y = centre(graph.room(neighbour))
        return atan2(to_y - y, to_x - x)

    return sorted(graph.neighbours(node), key=bearing)


LESSON = Lesson(
    holds="Its trail, without detours",
    mark=ON_TRAIL,
    is_stack=True,
    lines=[
        Line(
            "put your left hand on the wall",
            lit_by=START,
            did="The walk starts in room {room}.",
            why="It needs no map and no memory.",
        ),
        Line("repeat:"),
        Line(
            "  take the leftmost way on",
            lit_by=(VISIT, _ON),
            did="It walks into room {room}.",
            why="Its hand never leaves the wall.",
        ),
        Line(
            "  in a dead end, turn round",
            lit_by=(VISIT, _BACK),
            did="It turns back to room {room}.",
            why="The wall leads round the dead end and out again.",
        ),
        Line(
            "  at the exit, stop",
            lit_by=(END, 0),
            did="It has reached the exit.",
            why="Its wall touched the exit, as all do where there are no loops.",
        ),
        Line(
            "  if the first step comes again, give up",
            lit_by=(END, 1),
            did="It is back where it started.",
            why="Its wall is an island that does not touch the exit.",
        ),
    ],
)
