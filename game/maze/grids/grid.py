"""The words that all grids share, and the questions that every grid can answer.

A room is an index into a flat array, called the table. The table has a rim of places that are not rooms, so
looking at a neighbour never needs a bounds check. Index 0 is always on the rim, so 0 can mean "no room".

A way is a point of the compass. It names both a side of a room and the key that leads through that side.
On every grid, the way back is the opposite of the way there.

A room's open sides are one number, with the bit `1 << way` set for each way that is open.

A point is measured from the top left corner of the maze, in units of about one room, and y grows downwards.
"""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from math import atan2, dist, floor, hypot
from typing import Any, ClassVar, NamedTuple, Self

from game.maze.grids.strokes import Point as Point
from game.maze.grids.strokes import Stroke, points_of
from game.maze.rng import Rng
from game.words import _

Room = int
Way = int

# The largest width or height of any grid.
MAX_SIDE = 1000

# Replays store these numbers, so they must never change.
NORTH = 0
EAST = 1
SOUTH = 2
WEST = 3
NORTH_EAST = 4
SOUTH_EAST = 5
SOUTH_WEST = 6
NORTH_WEST = 7
COMPASS = range(8)

# OPPOSITE[way] is the way back, and VECTORS[way] is a vector of length 1 that points along the way.
OPPOSITE = (SOUTH, WEST, NORTH, EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST, SOUTH_EAST)
_DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
VECTORS = tuple((dx / hypot(dx, dy), dy / hypot(dx, dy)) for dx, dy in _DIRECTIONS)


def _ways_in(sides: int) -> tuple[Way, ...]:
    return tuple(way for way in COMPASS if sides & (1 << way))


# WAYS[sides] lists the ways that are open in a room with those open sides.
WAYS = tuple(_ways_in(sides) for sides in range(256))


def _ways_by_flags(way_count: int, way: Way = NORTH, sides: int = 0) -> Any:
    """Arrange WAYS as nested lists that take one index, 0 or 1, for each way in turn.

    For example, `_ways_by_flags(4)[1][0][0][1]` is `(NORTH, WEST), 2.0`: the ways, and how many they are.
    If every index is 0, the result is None. Carving asks this at every step, and in Python a few look-ups
    are much quicker than building a list. The count is a float because a random fraction is multiplied by it.
    """
    if way == way_count:
        return (WAYS[sides], float(sides.bit_count())) if sides else None
    without_way = _ways_by_flags(way_count, way + 1, sides)
    with_way = _ways_by_flags(way_count, way + 1, sides | (1 << way))
    return [without_way, with_way]


BY_FOUR_FLAGS = _ways_by_flags(4)
_BY_EIGHT_FLAGS = _ways_by_flags(8)

# `table_within` adds so many columns and rows on each side, which covers a room's neighbours on every grid.
_SPARE_COLUMNS = 3
_SPARE_ROWS = 2


class TableArea(NamedTuple):
    """A rectangle of columns and rows in a grid's table. The right and the bottom are not included."""

    left: int
    top: int
    right: int
    bottom: int


@dataclass(frozen=True)
class Grid(ABC):
    """The rooms of a maze and their geometry, without any walls. `of` makes one."""

    name: ClassVar[str]
    corridor_half_width: ClassVar[float]  # Half of the width of a corridor on screen.
    marker_radius: ClassVar[float]  # The radius of the largest marker that hides no wall.
    is_slanted: ClassVar[bool] = False  # Whether some ways lie between two arrow keys.
    has_halls: ClassVar[bool] = False  # Whether four joined rooms round a corner have no post between them.
    is_uniform: ClassVar[bool] = False  # Whether every room has the same offsets, as on the square grid.
    longest_step: ClassVar[float] = 1.001  # The longest distance between two neighbours, rounded up.
    # The limit of width × height. Beyond it, an entry of a log would need more than 32 bits.
    max_rooms: ClassVar[int] = 360_000

    width: int
    height: int
    # The table. It holds 1 for a room, and 0 for the rim and for whatever a shape leaves out.
    inside: bytes = field(repr=False)

    # Making a grid, and choosing its size.

    @classmethod
    @abstractmethod
    def of(cls, width: int, height: int, outline: bytes | None = None, seed: int | None = None) -> Self:
        """Lay out a grid. An outline has width × height bytes, row by row, with 1 for each room to keep."""

    def whole(self) -> Self:
        """Return the grid of this kind and size that leaves no room out."""
        return self.of(self.width, self.height)

    def keeping(self, rooms: bytes) -> Self:
        """Return this grid with only the rooms that have a 1 in that table. They keep their indexes."""
        return replace(self, inside=rooms)

    @classmethod
    def objection_to(cls, width: int, height: int, shaped: bool) -> str | None:
        """Say why this kind of grid cannot have this size or a shape, or return None if it can."""
        if width * height <= cls.max_rooms:
            return None
        cure = _("choose a size such as 600x600, or the square grid")
        return _(
            "a {name} maze goes up to {max_rooms:,} rooms, and {width}x{height} is more; {cure}",
            name=cls.name,
            max_rooms=cls.max_rooms,
            width=width,
            height=height,
            cure=cure,
        )

    @staticmethod
    @abstractmethod
    def extent_of(width: int, height: int) -> Point:
        """Return the bottom right corner of a grid of this size."""

    @classmethod
    def size_within(cls, across: float, down: float) -> tuple[int, int]:
        """Return the width and height of the largest grid that reaches no further across and down."""

        def reach_across(side: int) -> float:
            return cls.extent_of(side, side)[0]

        def reach_down(side: int) -> float:
            return cls.extent_of(side, side)[1]

        sides = range(1, MAX_SIDE + 1)
        width = bisect_right(sides, across, key=reach_across)
        height = bisect_right(sides, down, key=reach_down)
        return width, height

    @classmethod
    def size_like(cls, width: int, height: int) -> tuple[int, int]:
        """Return the size at which a picture made for square rooms keeps its proportions on this grid.

        Columns or rows are only ever added, so that the picture's finest parts survive.
        """
        across, down = cls.extent_of(MAX_SIDE, MAX_SIDE)
        room_aspect = across / down
        if room_aspect < 1:
            width = round(width * (1 / room_aspect))
        else:
            height = round(height * room_aspect)
        return min(MAX_SIDE, width), min(MAX_SIDE, height)

    # The table, and the rooms in it.

    def __len__(self) -> int:
        """The length of the table, which is more than the number of rooms."""
        return len(self.inside)

    @property
    @abstractmethod
    def stride(self) -> int:
        """The length of one row of the table."""

    @cached_property
    def room_count(self) -> int:
        return self.inside.count(1)

    @property
    def cell_count(self) -> int:
        """The number of rooms, without those under a weave's bridges. Limits on size go by this number."""
        return self.room_count

    @property
    def first_room(self) -> Room:
        return self.inside.index(1)

    @property
    def last_room(self) -> Room:
        """The room that lies opposite the first room."""
        return self.inside.rindex(1)

    def rooms(self) -> Iterator[Room]:
        """Yield every room, row by row."""
        return compress(range(len(self)), self.inside)

    def label(self, room: Room) -> str:
        """Name a room for a lesson, by its place in its row and then that row, both counted from 1."""
        row, column = divmod(room, self.stride)
        return f"{column + 1},{row}"  # Row 0 is the rim.

    def labelled(self, column: int, row: int) -> Room | None:
        """Return the room that `label` names by these numbers, or None if the grid has no such room."""
        room = row * self.stride + column - 1
        is_in_table = 1 <= column <= self.stride and room < len(self)
        return room if is_in_table and self.inside[room] else None

    def stacked(self, room: Room) -> Sequence[Room]:
        """Return the rooms that share this room's centre, from the top down. Only a weave has several."""
        return (room,)

    # Neighbours.

    @cached_property
    @abstractmethod
    def offsets(self) -> Sequence[tuple[int, ...]]:
        """`room + offsets[room][way]` is the neighbour in that way. The offset is 0 if no side faces it."""

    @property
    def way_count(self) -> int:
        """How many ways this grid uses, 4 or 8. A room's open sides take that many bits."""
        return len(self.offsets[self.first_room])

    def sides_of(self, room: Room) -> list[Way]:
        """Return the ways in which a room has a side, whether or not a room lies behind it."""
        return [way for way, offset in enumerate(self.offsets[room]) if offset]

    def open_field(self, room: Room) -> int:
        """Return the open sides that a room would have if only the maze's outer wall stood."""
        sides = 0
        for way, offset in enumerate(self.offsets[room]):
            if offset and self.inside[room + offset]:
                sides |= 1 << way
        return sides

    def ahead(self, room: Room, way: Way) -> Room:
        return room + self.offsets[room][way]

    def way_to(self, room: Room, neighbour: Room) -> Way:
        return self.offsets[room].index(neighbour - room)

    def is_on_rim(self, room: Room) -> bool:
        """Whether one of the room's sides is part of the maze's outer wall."""
        return not all(self.inside[room + offset] for offset in self.offsets[room])

    def random_way_into(self, flags: list[int], rng: Rng) -> Callable[[Room], Way | None]:
        """Return a function that chooses a way from a room to a random neighbour whose flag is 1.

        The function chooses as `rng.choice` would among those ways, and returns None if there are none. It
        reads the flags afresh at every call. The room's own flag must be 0, because a way in which the room
        has no side leads to the room itself.

        This is the hottest code of most algorithms, so it is written out. The flags are a list of 0 and 1,
        which Python looks up more quickly than it does bytes, or False and True.
        """
        offsets = self.offsets
        random = rng.random

        def among_four_ways(room: Room) -> Any:
            n, e, s, w = offsets[room]
            found = BY_FOUR_FLAGS[flags[room + n]][flags[room + e]][flags[room + s]][flags[room + w]]
            if found is None:
                return None
            ways, count = found
            return ways[floor(random() * count)]

        def among_eight_ways(room: Room) -> Any:
            n, e, s, w, ne, se, sw, nw = offsets[room]
            by_diagonal = _BY_EIGHT_FLAGS[flags[room + n]][flags[room + e]][flags[room + s]][flags[room + w]]
            found = by_diagonal[flags[room + ne]][flags[room + se]][flags[room + sw]][flags[room + nw]]
            if found is None:
                return None
            ways, count = found
            return ways[floor(random() * count)]

        return among_four_ways if self.way_count == 4 else among_eight_ways

    def fewest_steps(self, room: Room, other: Room) -> float:
        """Return a lower bound on the steps between two rooms. No step changes it by more than 1."""
        return dist(self.centre(room), self.centre(other)) / self.longest_step

    # Geometry.

    @cached_property
    def extent(self) -> Point:
        """The bottom right corner of the grid."""
        return self.extent_of(self.width, self.height)

    @cached_property
    def middle(self) -> Point:
        across, down = self.extent
        return across / 2, down / 2

    @abstractmethod
    def centre(self, room: Room) -> Point: ...

    @abstractmethod
    def room_at(self, point: Point) -> Room:
        """Return the room at a point, or the nearest on the grid's edge, even if a shape leaves it out."""

    @abstractmethod
    def wall(self, room: Room, way: Way) -> Stroke:
        """Return one side of a room, as a stroke that runs clockwise round the room."""

    def bearing(self, room: Room, way: Way) -> float:
        """Return the angle towards a neighbour in radians, where 0 is right and a quarter turn is down."""
        x, y = self.centre(room)
        to_x, to_y = self.centre(self.ahead(room, way))
        return atan2(to_y - y, to_x - x)

    def between(self, room: Room, way: Way, share: float) -> Point:
        """Return the point that lies a share of the way from a room's centre to its neighbour's."""
        x, y = self.centre(room)
        to_x, to_y = self.centre(self.ahead(room, way))
        return x + (to_x - x) * share, y + (to_y - y) * share

    def passage(self, room: Room, way: Way, share: float = 1) -> Sequence[Stroke]:
        """Return what can be seen of the first share of the walk to a neighbour, as arcs and single lines."""
        return [(self.centre(room), self.between(room, way, share))]

    def floor(self, room: Room) -> Sequence[Sequence[Point]]:
        """Return what can be seen of a room's floor, as polygons."""
        centre = self.centre(room)
        return [[centre, *points_of(self.wall(room, way))] for way in self.sides_of(room)]

    def walls(self, sides: bytes | bytearray) -> Iterator[Stroke]:
        """Yield every wall that stands in a maze with these open sides."""
        for room in self.rooms():
            for way in self.sides_of(room):
                if sides[room] & (1 << way):
                    continue
                # A wall between two rooms is yielded once, for the earlier of them.
                behind = self.ahead(room, way)
                if behind > room or not self.inside[behind]:
                    yield self.wall(room, way)

    def table_within(self, top_left: Point, bottom_right: Point) -> TableArea:
        """Return a part of the table that holds all the rooms in a rectangle, and their neighbours."""
        top, left = divmod(self.room_at(top_left), self.stride)
        bottom, right = divmod(self.room_at(bottom_right), self.stride)
        return TableArea(
            left=max(0, left - _SPARE_COLUMNS),
            top=max(0, top - _SPARE_ROWS),
            right=right + 1 + _SPARE_COLUMNS,
            bottom=bottom + 1 + _SPARE_ROWS,
        )
