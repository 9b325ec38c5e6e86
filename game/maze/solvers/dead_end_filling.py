"""Dead-end filling: fill in dead ends until none is left. What remains is the path, and any loops."""

from collections import deque

from game.maze.log.acts import ALSO_WAITING, END, MARK, PASS, SPENT, VISIT
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.bfs import bfs
from game.maze.solvers.graph import MazeGraph, Node, Solving

_FILLS = 1  # tells the lesson that a visit fills a room in


def dead_end_filling(graph: MazeGraph, rng: Rng) -> Solving:
    filled_in: set[Node] = set()
    dead_ends: deque[Node] = deque()

    def is_dead_end(node: Node) -> bool:
        if node == graph.start or graph.is_exit(node) or node in filled_in:
            return False
        return sum(neighbour not in filled_in for neighbour in graph.neighbours(node)) == 1

    for room in graph.maze.grid.rooms():
        is_node = room == min(graph.rooms(room))  # of a portal's twins, only the first is
        if is_node and is_dead_end(room):
            dead_ends.append(room)
            yield MARK, room, ALSO_WAITING
        else:
            yield PASS, room, 0

    while dead_ends:
        node = dead_ends.popleft()
        filled_in.add(node)
        yield MARK, node, SPENT
        yield VISIT, node, _FILLS
        for neighbour in graph.neighbours(node):
            if is_dead_end(neighbour):
                dead_ends.append(neighbour)
                yield MARK, neighbour, ALSO_WAITING
    return (yield from bfs(graph, rng, filled_in))


LESSON = Lesson(
    holds="Dead ends",
    mark=ALSO_WAITING,
    lines=[
        Line("repeat:"),
        Line(
            "  list each new dead end but the two ends",
            lit_by=(MARK, ALSO_WAITING),
            did="The list gains {rooms}.",
            why="A room with one way out is on no path.",
        ),
        Line(
            "  fill in the oldest on the list, if any",
            lit_by=(VISIT, _FILLS),
            did="Room {room} is filled in.",
            why="That may make a dead end of its neighbour.",
        ),
        Line("until no other dead end is left"),
        Line(
            "follow what remains, breadth-first",
            lit_by=VISIT,
            did="It follows the rest to room {room}.",
            why="Only the path and any loops are left.",
        ),
        Line(
            "trace the way back from the exit",
            lit_by=(END, 0),
            did="It has reached the exit.",
            why="It had to see the whole maze from above.",
        ),
    ],
)
