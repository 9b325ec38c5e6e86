"""Bidirectional search: spread out breadth-first from both ends until the two searches meet.

Each search advances by a whole ring at a time, which keeps the path a shortest one.
"""

from game.maze.log.acts import ALSO_WAITING, END, MARK, SHADES, VISIT, WAITING
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.graph import NO_NODE, MazeGraph, Node, Solving, path_to

_FROM_ENTRANCE = 0
_FROM_EXIT = 1


class _Half:
    """One of the two searches."""

    def __init__(self, graph: MazeGraph, start: Node, number: int, waiting_mark: int, shade: int) -> None:
        self.number = number
        self.waiting_mark = waiting_mark
        self.shade = shade
        self.ring = [start]
        self.came_from = graph.new_table()
        self.came_from[start] = start


def bidirectional(graph: MazeGraph, rng: Rng) -> Solving:
    forward = _Half(graph, graph.start, _FROM_ENTRANCE, WAITING, SHADES[0])
    backward = _Half(graph, graph.maze.exit, _FROM_EXIT, ALSO_WAITING, SHADES[-1])
    yield MARK, graph.start, forward.waiting_mark
    yield MARK, graph.maze.exit, backward.waiting_mark

    while forward.ring and backward.ring:
        if len(backward.ring) < len(forward.ring):
            half, other = backward, forward
        else:
            half, other = forward, backward
        ring = half.ring
        half.ring = []
        for node in ring:
            yield MARK, node, half.shade
            yield VISIT, node, half.number
            for neighbour in graph.neighbours(node):
                if half.came_from[neighbour] != NO_NODE:
                    continue
                half.came_from[neighbour] = node
                half.ring.append(neighbour)
                yield MARK, neighbour, half.waiting_mark
                if other.came_from[neighbour] != NO_NODE:
                    yield VISIT, neighbour, half.number
                    to_meeting = path_to(neighbour, forward.came_from)
                    from_exit = path_to(neighbour, backward.came_from)[:-1]
                    return to_meeting + from_exit[::-1]
    return None


LESSON = Lesson(
    holds="The entrance's ring",
    mark=WAITING,
    lines=[
        Line(
            "start a ring at each end",
            lit_by=START,
            did="One search starts in room {room}.",
            why="Two small circles hold fewer rooms than one large one.",
        ),
        Line("repeat, with the smaller ring:"),
        Line(
            "  visit the entrance's ring",
            lit_by=(VISIT, _FROM_ENTRANCE),
            did="From the entrance, it visits room {room}.",
            why="The ring with fewer rooms is the cheaper one to widen.",
        ),
        Line(
            "    its new neighbours form the next ring",
            lit_by=(MARK, WAITING),
            did="The entrance's ring gains {rooms}.",
            why="Each remembers the room that it was reached from.",
        ),
        Line(
            "  or visit the exit's ring",
            lit_by=(VISIT, _FROM_EXIT),
            did="From the exit, it visits room {room}.",
            why="The ring with fewer rooms is the cheaper one to widen.",
        ),
        Line(
            "    its new neighbours form the next ring",
            lit_by=(MARK, ALSO_WAITING),
            did="The exit's ring gains {rooms}.",
            why="Each remembers the room that it was reached from.",
        ),
        Line(
            "until they meet; join the two halves",
            lit_by=(END, 0),
            did="The two searches have met.",
            why="Both went ring by ring, so no path is shorter.",
        ),
    ],
)
