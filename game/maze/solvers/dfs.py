"""Depth-first search: walk on into new rooms, and back up when there are none.

A stack holds the way from the entrance to where the solver stands. At a fork it tries the room that looks
nearest to the exit first.
"""

from game.maze.log.acts import END, MARK, ON_TRAIL, SPENT, VISIT
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.graph import MazeGraph, Solving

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
        else:
            stack.pop()
            yield MARK, node, SPENT
            came = _BACK
    return None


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
            "  push the new neighbour nearest the exit",
            lit_by=(VISIT, _ON),
            did="It walks into room {room}.",
            why="It tries each corridor to its very end.",
        ),
        Line(
            "  if there is none, pop the top room",
            lit_by=(VISIT, _BACK),
            did="It backs up to room {room}.",
            why="Nothing new lay beyond.",
        ),
        Line(
            "the stack is the path",
            lit_by=(END, 0),
            did="It has reached the exit.",
            why="Among loops, its path need not be the shortest.",
        ),
    ],
)
