"""Which way the player means to go, from where the mouse points. It never solves the maze for them."""

from collections import deque
from collections.abc import Container

from game.maze.grids.grid import Point, Room, Way
from game.rules.movement.course import Course

NOWHERE: Room = 0


class MouseSteering:
    def __init__(self, course: Course, visited: Container[Room]) -> None:
        self._maze = course.maze
        self._walkable = course.walkable
        self._visited = visited
        self._towards_click: dict[Room, Room] = {}  # for each visited room, the next on the way to the click
        self._aim = NOWHERE

    def walk_to(self, goal: Room) -> None:
        """Plan the way back to a visited room, by a breadth-first search from there through visited rooms."""
        self.let_go()
        if goal not in self._visited:
            return
        twins = self._maze.twins
        goal = twins.get(goal, goal)
        self._towards_click = {goal: goal}
        queue = deque([goal])
        while queue:
            landing = queue.popleft()
            entered = twins.get(landing, landing)
            for room in self._maze.neighbours(entered):
                is_new = room in self._visited and room not in self._towards_click
                if is_new and entered in self._walkable.neighbours(room):
                    self._towards_click[room] = entered
                    queue.append(room)

    def steer(self, aim: Room) -> None:
        self._towards_click = {}
        self._aim = aim

    def jump(self) -> None:
        """After a portal the pointer is left behind, but a planned walk goes on."""
        self._aim = NOWHERE

    def let_go(self) -> None:
        self.steer(NOWHERE)

    def choose(self, room: Room) -> Way | None:
        """The way on from a room, or None to stand still."""
        if self._towards_click:
            return self._way_towards_click(room)
        if self._aim != NOWHERE:
            return self._way_towards_aim(room)
        return None

    def _way_towards_click(self, room: Room) -> Way | None:
        neighbours = list(self._walkable.neighbours(room))
        ahead = self._towards_click.get(room)
        if ahead is None:
            # A step that was under way at the click may end in a room that the plan does not know.
            ahead = next((neighbour for neighbour in neighbours if neighbour in self._towards_click), None)
        if ahead is None or ahead not in neighbours:
            self.let_go()  # the walker has arrived, or a wall has moved
            return None
        return self._maze.grid.way_to(room, ahead)

    def _way_towards_aim(self, room: Room) -> Way | None:
        """The way that leads nearest to the aim. In a tie, standing still wins, and then the later way."""
        grid = self._maze.grid
        aim = grid.centre(self._aim)
        best_way = None
        least = _square_of_distance(grid.centre(room), aim)
        for way in reversed(self._walkable.onward(room)):
            distance = _square_of_distance(grid.centre(grid.ahead(room, way)), aim)
            if distance < least:
                best_way = way
                least = distance
        return best_way


def _square_of_distance(one: Point, other: Point) -> float:
    """It is rounded, so that a tie is a tie on every machine."""
    return round((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2, 6)
