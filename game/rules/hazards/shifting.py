"""Walls that move, by the origin shift algorithm.

Every room points to a neighbour, and these pointers form a spanning tree whose root is the origin. The origin
steps to a neighbour. That opens the wall between the two, and gives up the passage that the neighbour pointed
along. That passage closes only after a warning, so a whole tree is open at every moment and the exit can
always be reached.
"""

from collections import deque
from zlib import crc32

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.maze.rng import Rng
from game.maze.state import Passage
from game.maze.things.zones import find_zones
from game.maze.work import finish
from game.rules.events import Event, EventKind
from game.rules.hazards.hazard import Hazard
from game.rules.level import Rules
from game.rules.movement.walker import Walker
from game.rules.ticks import TICK_RATE, to_ticks

WARNING_SECONDS = 1.0
MOST_TRIES = 50  # steps of the origin, in search of one wall that may move


class Shifting(Hazard):
    moves_walls = True

    def __init__(self, maze: Maze, rules: Rules) -> None:
        self._maze = maze
        self._rng = Rng(crc32(maze.sides))
        self._ticks_per_move = max(1, round(TICK_RATE * rules.slowdown / rules.shifting))
        self.warning = to_ticks(WARNING_SECONDS * rules.slowdown)
        self.closing: dict[Passage, int] = {}  # each with the tick at which it is due to close
        self.origin = maze.route[len(maze.route) // 2]
        borders = _borders(maze)
        self._points_to = _tree_towards(maze, self.origin, borders)
        self._zones = finish(find_zones(maze, borders))

    def advance(self, tick: int, walker: Walker) -> list[Event]:
        events = []
        if (tick + 1) % self._ticks_per_move == 0 and (opened := self._move_origin(tick)):
            walker.course.set_passage(opened, is_open=True)
            events += [Event(EventKind.WALL_OPENED, room) for room in sorted(opened)]
        for passage, due in list(self.closing.items()):
            if due <= tick and passage != walker.passage:  # a wall never closes on the player
                del self.closing[passage]
                walker.course.set_passage(passage, is_open=False)
                events += [Event(EventKind.WALL_CLOSED, room) for room in sorted(passage)]
        return events

    def _move_origin(self, tick: int) -> Passage | None:
        """Let the origin wander until it steps through a wall, and return the passage that this opens."""
        grid = self._maze.grid
        for _try in range(MOST_TRIES):
            origin = self.origin
            neighbour = grid.ahead(origin, self._rng.choice(grid.sides_of(origin)))
            given_up = self._points_to.get(neighbour)
            if given_up is None:
                continue  # the neighbour is not a room of the maze
            if given_up == origin:
                self._make_origin(neighbour)  # along the tree, so no wall moves
            elif self._may_move(origin, neighbour, given_up):
                self._make_origin(neighbour)
                opened = Passage((origin, neighbour))
                self.closing.pop(opened, None)
                self.closing[Passage((neighbour, given_up))] = tick + self.warning
                return opened
        return None

    def _make_origin(self, room: Room) -> None:
        self._points_to[self.origin] = room
        self._points_to[room] = room
        self.origin = room

    def _may_move(self, *rooms: Room) -> bool:
        """No wall opens round a door or the exit, and the walls of a portal or a crossing stay."""
        if len({self._zones[room] for room in rooms}) > 1:
            return False
        return not any(room in self._maze.twins or len(self._maze.grid.stacked(room)) > 1 for room in rooms)


def _borders(maze: Maze) -> set[Passage]:
    """The passages that cannot simply be walked along: those of a door, and those into a portal."""
    borders = {thing.passage for thing in maze.things if thing.passage}
    for twin in maze.twins:
        borders.update(Passage((twin, neighbour)) for neighbour in maze.neighbours(twin))
    return borders


def _tree_towards(maze: Maze, root: Room, borders: set[Passage]) -> dict[Room, Room]:
    """A breadth-first spanning tree, as each room's next room on the way to the root.

    It crosses a border only when no other passage is left. So it joins the rooms of each zone within that
    zone, and no closing wall leaves a door or a portal as the only way between two of them.
    """
    points_to = {root: root}
    queue = deque([root])
    crossings: deque[tuple[Room, Room]] = deque()
    while queue or crossings:
        if not queue:
            room, neighbour = crossings.popleft()
            if neighbour not in points_to:
                points_to[neighbour] = room
                queue.append(neighbour)
            continue
        room = queue.popleft()
        for neighbour in maze.neighbours(room):
            if neighbour in points_to:
                continue
            if Passage((room, neighbour)) in borders:
                crossings.append((room, neighbour))
            else:
                points_to[neighbour] = room
                queue.append(neighbour)
    return points_to
