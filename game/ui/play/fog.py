"""Rooms that ease darker and lighter: in fog, and when their branch is given up."""

from game.maze.grids.grid import Room
from game.maze.things.gate import Gate
from game.rules.run import Run
from game.ui.board.board import LIGHT, Board
from game.ui.drawing.easing import clamp, smooth

FULL_LEVEL = 255  # of light or of shade, which the board keeps in a byte
EDGE_OF_SIGHT = 100  # the light of a room that is barely seen
REMEMBERED = 62  # the light of a room that was seen earlier
LEVELS_PER_SECOND = 950

FOG_DELAY = 0.6  # the seconds for which a new maze shows whole
ROLLING_SECONDS = 1.2
HURRIED_ROLLING_SECONDS = 0.25
MAPPED_STEPS = 4  # how far from the player's path the minimap shows rooms, where there is no fog


class Dimmer:
    """Moves each room's level in one layer towards its target, touching only those still on their way."""

    def __init__(self, board: Board, layer: int) -> None:
        self._board = board
        self._layer = layer
        self.levels: dict[Room, float] = {}
        self.targets: dict[Room, int] = {}

    def update(self, seconds: float) -> None:
        most_change = LEVELS_PER_SECOND * seconds
        for room, target in list(self.targets.items()):
            before = self.levels.get(room, 0)
            level = clamp(target, before - most_change, before + most_change)
            self.levels[room] = level
            self._board.set(self._layer, room, round(level))
            if level == target:
                del self.targets[room]


class Sight:
    """What a player sees and has seen. Sight follows corridors, and walls and doors stop it. Gates do not.

    A level without fog keeps track of this too, for the minimap.
    """

    def __init__(self, board: Board, run: Run) -> None:
        """Fog rolls in over a board that still shows its carving, and lies on any other from the start."""
        self._board = board
        self._run = run
        self._reach = run.rules.fog or MAPPED_STEPS
        self._light = Dimmer(board, LIGHT)
        self._in_sight: dict[Room, int] = {}  # each room with its distance
        self._beyond_gates: dict[Room, list[Room]] = {}
        for gate in run.maze.things_of(Gate):
            self._beyond_gates.setdefault(gate.tail, []).append(gate.head)
            self._beyond_gates.setdefault(gate.head, []).append(gate.tail)
        board.fog = 1.0 if run.rules.fog and board.settled == 1 else 0.0
        self.look_from(run.maze.entrance)

    def sees(self, room: Room) -> bool:
        return not self._run.rules.fog or room in self._in_sight

    def has_seen(self, room: Room) -> bool:
        return room in self._light.levels

    def look_from(self, room: Room) -> None:
        targets = self._light.targets
        targets.update(dict.fromkeys(self._in_sight, REMEMBERED))
        self._in_sight = self._rooms_in_sight_of(room)
        for near, distance in self._in_sight.items():
            dimness = (distance / self._reach) ** 2
            targets[near] = round(FULL_LEVEL - (FULL_LEVEL - EDGE_OF_SIGHT) * dimness)

    def _rooms_in_sight_of(self, room: Room) -> dict[Room, int]:
        distances = {room: 0}
        queue = [room]
        for inner in queue:  # which grows on the way, as in any breadth-first search
            if distances[inner] == self._reach:
                break
            for near in (*self._run.walkable.neighbours(inner), *self._beyond_gates.get(inner, ())):
                if near not in distances:
                    distances[near] = distances[inner] + 1
                    queue.append(near)
        return distances

    def update(self, seconds: float, age: float) -> None:
        """`age` is the time for which the maze has been on show."""
        self._light.update(seconds)
        if self._run.rules.fog:
            self._roll_fog_in(seconds, age)

    def _roll_fog_in(self, seconds: float, age: float) -> None:
        fog = self._board.fog
        if self._run.tick > 0:
            # Setting off early must not buy a longer look at the maze.
            fog += seconds / HURRIED_ROLLING_SECONDS
        on_schedule = smooth((age - FOG_DELAY) / ROLLING_SECONDS)
        self._board.fog = min(1.0, max(fog, on_schedule))
