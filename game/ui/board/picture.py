"""What the board is handed to draw: a few bytes per room, and a few numbers for the whole."""

from array import array
from typing import Literal

from game.maze.grid import OPPOSITE, Direction, Grid, Room
from game.maze.maze import Maze
from game.maze.search import no_distances

STAMPS_PER_SECOND = 120

# Each room has four bytes of layers:
_SIDES = 0  # its open sides, and 16 if it is a room at all
LOW: Literal[1] = 1  # the sides that the low line (the thread) leaves by; above them, how dimmed it is
HIGH: Literal[2] = 2  # the sides that the high line (the path) leaves by; above them, its arrowhead
_LIGHT = 3  # how well it shows in fog

Line = Literal[1, 2]
FULL_SHADE = 15
_ARROW = 16
_IS_ROOM = bytes((0, 16)) + bytes(254)


class Sheet:
    """Four bytes per room, and the span of rooms that changed since the texture was written."""

    def __init__(self, data: "array[int] | bytearray") -> None:
        self.replace(data)

    def replace(self, data: "array[int] | bytearray") -> None:
        self.data = data
        self.changed = range(memoryview(data).nbytes // 4)

    def touch(self, first: Room, last: Room) -> None:
        if self.changed:
            first, last = min(first, self.changed[0]), max(last, self.changed[-1])
        self.changed = range(first, last + 1)


class Picture:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._layers = bytearray(4 * len(grid))
        self._layers[_SIDES::4] = grid.inside.translate(_IS_ROOM)
        self.layers = Sheet(self._layers)
        self.cells: Sheet | None = None
        self.depths: Sheet | None = None
        self.clock = 0.0  # the seconds that the cells' stamps are measured against
        self.settled = 0.0  # 0 shows the carving, 1 the finished maze
        self.fog = 0.0
        self.tint = 0.0  # how strongly rooms are coloured by depth
        self.deepest = 1
        self.wave = (0.0, 0.0, 1.0)  # strength, front, length of tail
        self.has_lines = False
        self.shows_mistakes = False  # the low line is wrong turns, not the thread
        self.route_is_walked = False  # the high line is a route that was found, not the red path

    @classmethod
    def of(cls, maze: Maze) -> "Picture":
        picture = cls(maze.grid)
        picture.set_maze(maze)
        picture.settled = 1.0
        return picture

    @property
    def stamp(self) -> int:
        return int(self.clock * STAMPS_PER_SECOND)

    def set_maze(self, maze: Maze) -> None:
        # As two huge integers, a million bytes are combined in one quick operation.
        rooms = int.from_bytes(self.grid.inside) << 4 | int.from_bytes(maze.sides)
        self._layers[_SIDES::4] = rooms.to_bytes(len(self.grid))
        self.layers.replace(self._layers)

    def new_depths(self) -> "array[int]":
        distances = no_distances(self.grid)
        self.depths = Sheet(distances)
        return distances

    def join(self, line: Line, room: Room, neighbour: Room, drawn: bool = True) -> None:
        """Draw a line between the centres of two rooms, or rub it out."""
        way = self.grid.direction(room, neighbour)
        for end, side in ((room, 1 << way), (neighbour, 1 << OPPOSITE[way])):
            index = 4 * end + line
            self._layers[index] = self._layers[index] | side if drawn else self._layers[index] & ~side
        self.layers.touch(min(room, neighbour), max(room, neighbour))
        self.has_lines = True

    def set_arrow(self, room: Room, way: Direction | None) -> None:
        self._set_upper_half(room, HIGH, 0 if way is None else _ARROW | way << 5)

    def clear_path(self) -> None:
        self._layers[HIGH::4] = bytes(len(self.grid))
        self.layers.replace(self._layers)

    def set_shade(self, room: Room, shade: int) -> None:
        self._set_upper_half(room, LOW, shade << 4)

    def light(self, room: Room) -> int:
        return self._layers[4 * room + _LIGHT]

    def set_light(self, room: Room, light: int) -> None:
        self._layers[4 * room + _LIGHT] = light
        self.layers.touch(room, room)

    def _set_upper_half(self, room: Room, line: Line, bits: int) -> None:
        self._layers[4 * room + line] = self._layers[4 * room + line] & 15 | bits
        self.layers.touch(room, room)
