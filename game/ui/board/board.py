"""What the renderer is handed to draw: a few bytes for each room, and a few numbers for the whole maze."""

from array import array
from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

from game.look.colours import Colour
from game.maze.grids.grid import OPPOSITE, Grid, Room
from game.maze.grids.weave import WeaveGrid
from game.maze.maze import Maze

# Each cell of a carving is stamped with the time of its last change, so that the change can fade.
STAMPS_PER_SECOND = 60

# A room has one byte for each of these layers. `look.glsl` reads them.
SIDES = 0  # The room's open sides, a bit for each way.
INSIDE = 1  # 1 if the room is part of the maze, and 0 if it is outside the shape.
SHADE = 2  # How much the room is darkened, up to 255.
LIGHT = 3  # How well the room shows through the fog, up to 255.
THREAD = 4  # The sides that the player's thread runs through.
PATH = 5  # The sides that the red path runs through.
ARROW = 6  # 0 if the path has no arrowhead here, or else 1 + the way that the arrowhead points.
BRIDGE = 7  # In a weave, which way a bridge runs over the room.
_LAYER_COUNT = 8

# With more dirty rooms than this, or than half the maze, it is quicker to draw the whole board.
_MOST_DIRTY_ROOMS = 300
_NO_WATER = -9.0  # So far short of the entrance that no room looks wet.


class WaveLook(NamedTuple):
    strength: float  # from 0 to 1
    front: float  # the depth that the wave has reached
    tail: float  # how many steps it trails behind that


NO_WAVE = WaveLook(strength=0, front=0, tail=1)


class RoomTable:
    """A table with the same number of bytes for each room, which the renderer copies into a texture."""

    def __init__(self, data: "array[int] | bytearray") -> None:
        self.data = data
        self.changed = range(len(data))  # The rooms that the renderer has yet to copy.

    def touch(self, first: Room, last: Room) -> None:
        """Note that the rooms from `first` to `last` have changed."""
        if self.changed:
            first = min(first, self.changed[0])
            last = max(last, self.changed[-1])
        self.changed = range(first, last + 1)


class Board:
    """The look of one maze. The renderer draws again only the rooms that have been marked as dirty."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._layers = bytearray(_LAYER_COUNT * len(grid))
        self.layers = RoomTable(self._layers)
        # The rooms whose look has changed since the last frame. None stands for all of them.
        self.dirty_rooms: set[Room] | None = None
        self.dirty_on_map: set[Room] = set()  # These rooms have changed only on the minimap.
        self.most_dirty_rooms = min(_MOST_DIRTY_ROOMS, grid.room_count // 2)
        self.fill(INSIDE, grid.inside)
        if isinstance(grid, WeaveGrid):
            self.fill(BRIDGE, grid.bridges)

        # A carving or a search that is being shown.
        self.cells: RoomTable | None = None
        self.solver = "bfs"  # The solver whose colours a search has.
        self.clock = 0.0  # The time in seconds that the cells' stamps are measured against.
        self.settled = 0.0  # 0 shows the carving, and 1 the finished maze.
        self.scanned = 0  # A room in the row that the algorithm last searched.

        # Colours that depend on a room's depth: its steps from where the hint's wave starts.
        self.depths: RoomTable | None = None
        self.deepest = 1
        self.tint = 0.0  # How strongly rooms are coloured by their depth, from 0 to 1.
        self.wave = NO_WAVE

        # The flood and the fog.
        self.from_entrance: RoomTable | None = None  # Each room's steps from the entrance, if it floods.
        self.water = _NO_WATER  # How many of those steps the water has come.
        self.fog = 0.0  # How strongly the LIGHT layer counts, from 0 to 1.

        # The thread and the path.
        self.has_lines = False
        self.thread_colour: Colour | None = None  # It takes the place of the palette's colour.
        self.shows_mistakes = False  # The THREAD layer holds wrong turns.
        self.route_is_walked = False  # The PATH layer holds the route that was walked, which is not red.

    @classmethod
    def of(cls, maze: Maze) -> "Board":
        """Return the board of a finished maze."""
        board = cls(maze.grid)
        board.fill(SIDES, maze.sides)
        board.settled = 1.0
        return board

    @property
    def stamp(self) -> int:
        """The stamp for a cell that changes now."""
        return int(self.clock * STAMPS_PER_SECOND)

    def fill(self, layer: int, values: bytes | bytearray) -> None:
        """Set one layer of every room."""
        self._layers[layer::_LAYER_COUNT] = values
        self.layers.touch(0, len(values) - 1)
        self.mark_all_dirty()

    def set(self, layer: int, room: Room, value: int) -> None:
        """Set one layer of one room."""
        self._layers[_LAYER_COUNT * room + layer] = value
        self.layers.touch(room, room)
        if layer == LIGHT and not self.fog:
            self.dirty_on_map.add(room)
        else:
            self.mark_dirty((room,))

    def mark_dirty(self, rooms: Collection[Room]) -> None:
        """Have these rooms drawn again. Whatever changes a room's look must call this."""
        if self.dirty_rooms is None:
            return
        if len(self.dirty_rooms) + len(rooms) <= self.most_dirty_rooms:
            self.dirty_rooms.update(rooms)
        else:
            self.mark_all_dirty()

    def mark_all_dirty(self) -> None:
        self.dirty_rooms = None

    def join(self, layer: int, room: Room, neighbour: Room, drawn: bool = True) -> None:
        """Draw a line between the centres of two rooms, or rub it out."""
        way = self.grid.way_to(room, neighbour)
        for end, way_out in ((room, way), (neighbour, OPPOSITE[way])):
            index = _LAYER_COUNT * end + layer
            if drawn:
                self._layers[index] |= 1 << way_out
            else:
                self._layers[index] &= ~(1 << way_out)
        self.layers.touch(min(room, neighbour), max(room, neighbour))
        self.mark_dirty((room, neighbour))
        self.has_lines = True

    def lay_path(self, steps: Sequence[tuple[Room, Room]], first_number: int) -> None:
        """Draw steps of the red path, which follow one another and are numbered from `first_number`.

        Every second step has an arrowhead, which shows the direction and tells the path from the thread.
        """
        # This loop is hot, so it does not go through `join`.
        layers = self._layers
        for number, (room, ahead) in enumerate(steps, first_number):
            way = self.grid.way_to(room, ahead)
            layers[_LAYER_COUNT * room + PATH] |= 1 << way
            layers[_LAYER_COUNT * ahead + PATH] |= 1 << OPPOSITE[way]
            if number % 2 == 1:
                layers[_LAYER_COUNT * room + ARROW] = 1 + way
        rooms = set(chain.from_iterable(steps))
        self.layers.touch(min(rooms), max(rooms))
        self.mark_dirty(rooms)
        self.has_lines = True

    def rub_out_path(self, room: Room, ahead: Room) -> None:
        self.join(PATH, room, ahead, drawn=False)
        self._layers[_LAYER_COUNT * room + ARROW] = 0

    def has_path(self, room: Room, neighbour: Room) -> bool:
        side = 1 << self.grid.way_to(room, neighbour)
        return self._layers[_LAYER_COUNT * room + PATH] & side != 0
