"""A second view of a maze, as (x, y) places and their neighbours, which shares no search with the game."""

from collections import deque

import pytest

COMPASS = {1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}


class Graph:
    def __init__(self, maze):
        grid = maze.grid
        self.entrance, self.exit = grid.place(maze.entrance), grid.place(maze.exit)
        self.neighbours = {}
        for room in grid.rooms():
            x, y = grid.place(room)
            self.neighbours[x, y] = {
                (x + dx, y + dy) for bit, (dx, dy) in COMPASS.items() if maze.sides[room] & bit
            }
        self.passages = {frozenset((here, there)) for here, ways in self.neighbours.items() for there in ways}
        self.dead_ends = {place for place, ways in self.neighbours.items() if len(ways) == 1}

    def distances(self):
        found, queue = {self.entrance: 0}, deque([self.entrance])
        while queue:
            here = queue.popleft()
            for there in self.neighbours[here] - found.keys():
                found[there] = found[here] + 1
                queue.append(there)
        return found


@pytest.fixture
def graph():
    return Graph
