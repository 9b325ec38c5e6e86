"""Best-first search: always visit the room that looks most promising. A priority queue holds the open list.

A* scores a room by the steps so far plus an estimate of the steps to go, and finds a shortest path.
Greedy search scores it by the estimate alone, and may not.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from game.maze.log.acts import END, LIST, MARK, SHADES, VISIT, WAITING
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.graph import NO_NODE, MazeGraph, Node, Solving, path_to


class _Entry(NamedTuple):
    """A node on the open list. Between equal scores, the node that looks nearer the exit comes first."""

    score: float
    estimate: float
    node: Node


def astar(graph: MazeGraph, rng: Rng) -> Solving:
    return _best_first(graph, counts_steps=True)


def greedy(graph: MazeGraph, rng: Rng) -> Solving:
    return _best_first(graph, counts_steps=False)


def _best_first(graph: MazeGraph, counts_steps: bool) -> Solving:
    came_from = graph.new_table()
    steps_to = graph.new_table()
    visited = graph.new_table()
    came_from[graph.start] = graph.start
    open_list = [_Entry(0, 0, graph.start)]
    first_estimate = graph.estimate(graph.start)
    yield MARK, graph.start, WAITING
    yield LIST, graph.start, 0

    while open_list:
        node = heappop(open_list).node
        if visited[node]:
            continue  # it was listed again with a better score, and that entry has been taken already
        visited[node] = True
        yield MARK, node, _shade(graph.estimate(node), first_estimate)
        yield VISIT, node, node  # The detail tells a lesson which entry has left the open list.
        if graph.is_exit(node):
            return path_to(node, came_from)

        steps = steps_to[node] + 1
        for neighbour in graph.neighbours(node):
            is_new = came_from[neighbour] == NO_NODE
            if is_new or (counts_steps and steps < steps_to[neighbour]):
                came_from[neighbour] = node
                steps_to[neighbour] = steps
                estimate = graph.estimate(neighbour)
                counted_steps = steps if counts_steps else 0
                heappush(open_list, _Entry(counted_steps + estimate, estimate, neighbour))
                yield MARK, neighbour, WAITING
                yield LIST, neighbour, counted_steps
    return None


def _shade(estimate: float, first_estimate: float) -> int:
    """The nearer a room looks to the exit, the deeper its shade."""
    nearness = max(0, 0.99 - estimate / (first_estimate + 1))  # below 1 even at the exit
    return SHADES[int(nearness * len(SHADES))]


_START = Line(
    "put the entrance on the open list",
    lit_by=START,
    did="The search starts in room {room}.",
    why="The heuristic h is the distance to the exit with no walls.",
)
_HEURISTIC = Line("h = estimate to go (the heuristic)")
_WHILE = Line("while the list is not empty:")
_FOUND = "  if it is the exit, trace the way back"

ASTAR_LESSON = Lesson(
    holds="Open list (priority queue)",
    mark=WAITING,
    score="{g}+{h}={f}",
    lines=[
        Line("g = steps so far, 0 at the entrance"),
        _HEURISTIC,
        _START,
        _WHILE,
        Line(
            "  take the room with the lowest f = g + h",
            lit_by=VISIT,
            did="It visits room {room}: g = {g}, h = {h}, f = {f}.",
            why="No path to the exit can be shorter than this f. In a tie, the lower h goes first.",
        ),
        Line(
            _FOUND,
            lit_by=(END, 0),
            did="It has reached the exit.",
            why="The heuristic is never too high, so no path is shorter.",
        ),
        Line("  for each neighbour of that room:"),
        Line("    if it is new, or its g > this g + 1:"),
        Line(
            "      set its g to this g + 1, and list it",
            lit_by=(MARK, WAITING),
            did="It scores and lists {rooms}.",
            why="Each remembers the room that it was reached from, until a shorter way reaches it.",
        ),
    ],
)

GREEDY_LESSON = Lesson(
    holds="Open list (priority queue)",
    mark=WAITING,
    score="{h}",
    lines=[
        _HEURISTIC,
        _START,
        _WHILE,
        Line(
            "  take the room with the lowest h",
            lit_by=VISIT,
            did="It visits room {room}: h = {h}.",
            why="That looks nearest the exit, whatever it cost to reach.",
        ),
        Line(
            _FOUND,
            lit_by=(END, 0),
            did="It has reached the exit.",
            why="Among loops, its path need not be the shortest.",
        ),
        Line(
            "  list each neighbour never listed before",
            lit_by=(MARK, WAITING),
            did="The open list gains {rooms}.",
            why="Each remembers the room that it was reached from.",
        ),
    ],
)
