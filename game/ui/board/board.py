"""What the renderer is handed to draw: a few bytes per room, and a few numbers for the whole."""

from array import array
from collections.abc import Collection

from game.look.palette import Colour
from game.maze.grids.grid import OPPOSITE, Grid, Room
from game.maze.grids.weave import WeaveGrid
from game.maze.maze import Maze

STAMPS_PER_SECOND = 60

# A room has a byte for each layer. `look.glsl` reads them.
SIDES, INSIDE, SHADE, LIGHT, THREAD, PATH, ARROW, BRIDGE = range(_LAYERS := 8)


class RoomTable:
    """The same number of bytes for each room, and the span of rooms that the renderer has yet to see."""

    def __init__(self, data: "array[int] | bytearray") -> None:
        self.data, self.changed = data, range(len(data))

    def touch(self, first: Room, last: Room) -> None:
        if self.changed:
            first, last = min(first, self.changed[0]), max(last, self.changed[-1])
        self.changed = range(first, last + 1)


class Board:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._layers = bytearray(_LAYERS * len(grid))
        self.layers = RoomTable(self._layers)
        self.stirred: set[Room] | None = None  # whose look has changed since the last frame; None for many
        self.most_stirred = min(200, grid.room_count // 5)  # beyond which it is quicker to draw all
        self.fill(INSIDE, grid.inside)
        if isinstance(grid, WeaveGrid):
            self.fill(BRIDGE, grid.bridges)
        self.cells: RoomTable | None = None  # of the carving
        self.solver = "bfs"  # whose colours a search in those cells has
        self.depths: RoomTable | None = None  # steps from where the wave starts
        self.from_entrance: RoomTable | None = None  # steps, where there is a flood
        self.water = -9.0  # how many of those it has come
        self.clock = 0.0  # the seconds that the cells' stamps are measured against
        self.settled = 0.0  # 0 shows the carving, 1 the finished maze
        self.scanned = 0  # a room in the row that the algorithm last searched
        self.fog = 0.0
        self.tint = 0.0  # how strongly rooms are coloured by depth
        self.deepest = 1
        self.wave = (0.0, 0.0, 1.0)  # strength, front, length of tail
        self.has_lines = False
        self.thread_colour: Colour | None = None  # in place of the palette's
        self.shows_mistakes = False  # the thread's layer holds wrong turns
        self.route_is_walked = False  # the path's layer holds a route that was found, and is not red

    @classmethod
    def of(cls, maze: Maze) -> "Board":
        board = cls(maze.grid)
        board.fill(SIDES, maze.sides)
        board.settled = 1.0
        return board

    @property
    def stamp(self) -> int:
        return int(self.clock * STAMPS_PER_SECOND)

    def fill(self, layer: int, values: bytes | bytearray) -> None:
        self._layers[layer::_LAYERS] = values
        self.layers.touch(0, len(values) - 1)
        self.stirred = None

    def set(self, layer: int, room: Room, value: int) -> None:
        self._layers[_LAYERS * room + layer] = value
        self.layers.touch(room, room)
        self.stir((room,))

    def stir(self, rooms: Collection[Room]) -> None:
        if self.stirred is not None and len(self.stirred) + len(rooms) <= self.most_stirred:
            self.stirred.update(rooms)
        else:
            self.stirred = None

    def join(self, layer: int, room: Room, neighbour: Room, drawn: bool = True) -> None:
        """Draw a line between the centres of two rooms, or rub it out."""
        way = self.grid.way_to(room, neighbour)
        for end, side in ((room, 1 << way), (neighbour, 1 << OPPOSITE[way])):
            index = _LAYERS * end + layer
            self._layers[index] = self._layers[index] & ~side | side * drawn
        self.layers.touch(min(room, neighbour), max(room, neighbour))
        self.stir((room, neighbour))
        self.has_lines = True

    def lay_path(self, room: Room, ahead: Room, number: int, drawn: bool = True) -> None:
        """One step of the red path. Every other has an arrowhead, which also tells it from the thread."""
        self.join(PATH, room, ahead, drawn)
        if number % 2:
            self._layers[_LAYERS * room + ARROW] = (1 + self.grid.way_to(room, ahead)) * drawn
