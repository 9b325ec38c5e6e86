"""Depth-first search: walk on into new rooms, and back up when there are none.

A stack holds the way from the entrance to where the solver stands. At a fork it tries the room that looks
nearest to the exit first.
"""

from collections import deque
from collections.abc import Sequence

from game.maze.log.acts import END, MARK, ON_TRAIL, SPENT, VISIT
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.graph import NO_NODE, MazeGraph, Node, Solving, path_to

# These tell the lesson how the solver came into a room.
_ON = 0
_BACK = 1


def dfs(graph: MazeGraph, rng: Rng) -> Solving:
    visited = graph.new_table()
    stack = [graph.start]
    came = _ON
    while stack:
        node = stack[-1]
        visited[node] = True
        yield MARK, node, ON_TRAIL
        yield VISIT, node, came
        if graph.is_exit(node):
            return stack

        unvisited = [neighbour for neighbour in graph.neighbours(node) if not visited[neighbour]]
        if unvisited:
            stack.append(min(unvisited, key=graph.estimate))
            came = _ON
        elif len(stack) == 1 or graph.can_step_back(node, stack[-2]):
            stack.pop()
            yield MARK, node, SPENT
            came = _BACK
        else:
            # A gate has shut the way back, so the solver goes round by rooms that it knows.
            way_round = _way_to_a_fork(graph, node, visited)
            if not way_round:
                return None
            for known in way_round[:-1]:
                yield VISIT, known, _BACK
            stack += way_round
            came = _BACK
    return None


def _way_to_a_fork(graph: MazeGraph, start: Node, visited: Sequence[int]) -> list[Node]:
    """The steps to the nearest visited node that has an unvisited neighbour, if there is one."""
    came_from = graph.new_table()
    came_from[start] = start
    queue = deque([start])
    while queue:
        node = queue.popleft()
        for neighbour in graph.neighbours(node):
            if not visited[neighbour]:
                return path_to(node, came_from)[1:]
            if came_from[neighbour] == NO_NODE:
                came_from[neighbour] = node
                queue.append(neighbour)
    return []


LESSON = Lesson(
    holds="Stack",
    mark=ON_TRAIL,
    is_stack=True,
    lines=[
        Line(
            "put the entrance on the stack",
            lit_by=START,
            did="The walk starts in room {room}.",
            why="The stack remembers the way back.",
        ),
        Line("while the top room is not the exit:"),
        Line(
            "  push an unvisited neighbour of it",
            lit_by=(VISIT, _ON),
            did="It walks into room {room}.",
            why="It tries each corridor to its very end.",
        ),
        Line("    (the one that looks nearest the exit)"),
        Line(
            "  if there is none, pop the top room",
            lit_by=(VISIT, _BACK),
            did="It backs up to room {room}.",
            why="Nothing new lay beyond.",
        ),
        Line("  if the stack is empty, give up"),
        Line(
            "the stack is the path",
            lit_by=(END, 0),
            did="It has reached the exit.",
            why="Among loops, its path need not be the shortest.",
        ),
    ],
)
