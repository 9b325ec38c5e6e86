"""Which way the player means to go, from where the mouse points. It never solves the maze."""

from collections import deque
from collections.abc import Container

from game.maze.grid import EAST, NORTH, SOUTH, WEST, Direction, Room
from game.maze.maze import Maze


class Pointing:
    def __init__(self, maze: Maze, visited: Container[Room]) -> None:
        self._maze, self._visited = maze, visited
        self._way_back: dict[Room, Room] = {}  # the next room towards a clicked one
        self._aim: Room = 0

    def walk_to(self, goal: Room) -> None:
        self.let_go()
        if goal not in self._visited:
            return
        self._way_back = {goal: goal}
        waiting = deque([goal])
        while waiting:
            room = waiting.popleft()
            for neighbour in self._maze.neighbours(room):
                if neighbour in self._visited and neighbour not in self._way_back:
                    self._way_back[neighbour] = room
                    waiting.append(neighbour)

    def steer(self, aim: Room) -> None:
        self._way_back, self._aim = {}, aim

    def let_go(self) -> None:
        self.steer(0)

    def choose(self, room: Room) -> Direction | None:
        grid = self._maze.grid
        if self._way_back:
            # A step that was under way at the click may end in a room that was not yet visited.
            known = (neighbour for neighbour in self._maze.neighbours(room) if neighbour in self._way_back)
            ahead = self._way_back.get(room) or next(known)
            if ahead != room:
                return grid.direction(room, ahead)
            self.let_go()
        if not self._aim:
            return None
        (x, y), (aim_x, aim_y) = grid.place(room), grid.place(self._aim)
        pulls = ((aim_x - x, EAST), (x - aim_x, WEST), (aim_y - y, SOUTH), (y - aim_y, NORTH))
        ways = (way for pull, way in sorted(pulls, reverse=True) if pull > 0)
        return next((way for way in ways if self._maze.is_open(room, way)), None)
