"""Rooms that ease darker and lighter: abandoned branches, and fog."""

from collections.abc import Callable

from game.maze.grid import Room
from game.maze.maze import Maze
from game.rules.sight import in_sight
from game.ui.board.picture import Picture

REMEMBERED = 62  # the light of a room that was once seen, out of 255
EDGE_OF_SIGHT = 100


class Dimmer:
    """Moves each room's level towards its target, touching only those still on their way."""

    def __init__(self, show: Callable[[Room, int], None], per_second: float) -> None:
        self._show, self._per_second = show, per_second
        self._levels: dict[Room, float] = {}
        self._targets: dict[Room, int] = {}

    def aim(self, room: Room, target: int) -> None:
        if self._levels.get(room, 0) != target or room in self._targets:
            self._targets[room] = target

    def update(self, seconds: float) -> None:
        reach = self._per_second * seconds
        for room, target in list(self._targets.items()):
            level = self._levels.get(room, 0)
            level = self._levels[room] = max(level - reach, min(level + reach, target))
            self._show(room, round(level))
            if level == target:
                del self._targets[room]


class Fog:
    def __init__(self, picture: Picture, maze: Maze, reach: int) -> None:
        self._maze, self._reach = maze, reach
        self.dimmer = Dimmer(picture.set_light, 900)
        self.in_sight: dict[Room, int] = {}
        self.look_from(maze.entrance)

    def look_from(self, room: Room) -> None:
        before, self.in_sight = self.in_sight, in_sight(self._maze, room, self._reach)
        for left in before.keys() - self.in_sight.keys():
            self.dimmer.aim(left, REMEMBERED)
        for near, distance in self.in_sight.items():
            self.dimmer.aim(near, round(255 - (255 - EDGE_OF_SIGHT) * (distance / self._reach) ** 2))
