"""Rooms that ease darker and lighter: in fog, and when their branch is given up."""

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.ui.board.board import LIGHT, Board

REMEMBERED, EDGE_OF_SIGHT = 62, 100  # the light, out of 255, of a room once seen and of one barely seen
PER_SECOND = 950


class Dimmer:
    """Moves each room's level in one layer towards its target, touching only those still on their way."""

    def __init__(self, board: Board, layer: int) -> None:
        self._board, self._layer = board, layer
        self._levels: dict[Room, float] = {}
        self.targets: dict[Room, int] = {}

    def update(self, seconds: float) -> None:
        reach = PER_SECOND * seconds
        for room, target in list(self.targets.items()):
            level = self._levels.get(room, 0)
            level = self._levels[room] = max(level - reach, min(level + reach, target))
            self._board.set(self._layer, room, round(level))
            if level == target:
                del self.targets[room]


class Fog(Dimmer):
    """Sight follows corridors, and walls stop it."""

    def __init__(self, board: Board, maze: Maze, reach: int) -> None:
        super().__init__(board, LIGHT)
        self._maze, self._reach = maze, reach
        self.in_sight: dict[Room, int] = {}
        self.look_from(maze.entrance)

    def has_seen(self, room: Room) -> bool:
        return room in self._levels

    def look_from(self, room: Room) -> None:
        self.targets |= dict.fromkeys(self.in_sight, REMEMBERED)
        self.in_sight = self._maze.within(self._reach, room)
        for near, distance in self.in_sight.items():
            self.targets[near] = round(255 - (255 - EDGE_OF_SIGHT) * (distance / self._reach) ** 2)
