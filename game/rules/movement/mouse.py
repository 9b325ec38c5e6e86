"""Which way the player means to go, from where the mouse points. It never solves the maze."""

from collections import deque
from collections.abc import Container

from game.maze.grids.grid import WAYS, Point, Room, Way
from game.maze.maze import Maze


class MouseSteering:
    def __init__(self, maze: Maze, visited: Container[Room]) -> None:
        self._maze, self._visited = maze, visited
        self._way_back: dict[Room, Room] = {}  # the next room towards a clicked one
        self._aim: Room = 0

    def walk_to(self, goal: Room) -> None:
        self.let_go()
        if goal not in self._visited:
            return
        twins = self._maze.twins
        goal = twins.get(goal, goal)
        self._way_back = {goal: goal}
        waiting = deque([goal])
        while waiting:
            room = twins.get(landing := waiting.popleft(), landing)
            for neighbour in self._maze.neighbours(room):
                if neighbour in self._visited and neighbour not in self._way_back:
                    self._way_back[neighbour] = room
                    waiting.append(neighbour)

    def steer(self, aim: Room) -> None:
        self._way_back, self._aim = {}, aim

    def jump(self) -> None:
        """Through a portal. A walk back goes on, but the pointer is left behind."""
        self._aim = 0

    def let_go(self) -> None:
        self.steer(0)

    def choose(self, room: Room) -> Way | None:
        grid = self._maze.grid
        if self._way_back:
            # A step that was under way at the click may end in a room that was not yet visited.
            known = (neighbour for neighbour in self._maze.neighbours(room) if neighbour in self._way_back)
            ahead = self._way_back.get(room) or next(known, room)
            if ahead in self._maze.neighbours(room):  # unless it has arrived, or a wall has moved
                return grid.way_to(room, ahead)
            self.let_go()
        if not self._aim:
            return None
        aim = grid.centre(self._aim)
        # Of equally near ones the first counts, and staying comes first.
        ways = {room: None} | {grid.ahead(room, way): way for way in WAYS[self._maze.sides[room]][::-1]}
        return ways[min(ways, key=lambda near: _square_of_distance(grid.centre(near), aim))]


def _square_of_distance(one: Point, other: Point) -> float:
    """Rounded, so that a tie is one on any machine."""
    return round((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2, 6)
