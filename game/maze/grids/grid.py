"""What every grid can be asked.

A room is an index into a flat array, in which no neighbour needs a bounds check. A way is a point of the
compass: the direction that one presses to go there, which on any grid is the opposite of the way back.
Points are measured in rooms from the top left corner, and y grows downwards.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from math import hypot

Room = int
Way = int
Point = tuple[float, float]

MAX_SIDE = 1000

# Replays store these numbers: never change one.
NORTH, EAST, SOUTH, WEST, NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST = COMPASS = range(8)
OPPOSITE = (SOUTH, WEST, NORTH, EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST, SOUTH_EAST)
_STEPS = (0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)
VECTORS = tuple((dx / hypot(dx, dy), dy / hypot(dx, dy)) for dx, dy in _STEPS)

# A room's open sides are one bit per way. WAYS[sides] lists them.
WAYS = tuple(tuple(way for way in COMPASS if sides >> way & 1) for sides in range(256))


@dataclass(frozen=True)
class Grid(ABC):
    width: int
    height: int
    inside: bytes = field(repr=False)  # 1 for a room; 0 for the rim, and for what a shape leaves out

    def __len__(self) -> int:
        return len(self.inside)

    @property
    @abstractmethod
    def stride(self) -> int:
        """The length of a row, where the flat array is laid out as a table."""

    @cached_property
    @abstractmethod
    def offsets(self) -> Sequence[tuple[int, ...]]:
        """For each room, what to add to it to go each way; 0 where it has no such side."""

    @property
    @abstractmethod
    def extent(self) -> Point:
        """The bottom right corner."""

    @abstractmethod
    def centre(self, room: Room) -> Point: ...

    @abstractmethod
    def room_at(self, point: Point) -> Room:
        """The room there or the nearest on the grid's edge, whether a shape leaves it out or not."""

    @abstractmethod
    def wall(self, room: Room, way: Way) -> Sequence[Point]:
        """One side of a room, clockwise."""

    @cached_property
    def room_count(self) -> int:
        return self.inside.count(1)

    @property
    def first_room(self) -> Room:
        return self.inside.index(1)

    @property
    def middle(self) -> Point:
        return self.extent[0] / 2, self.extent[1] / 2

    @property
    def side_bits(self) -> int:
        """How many bits a room's open sides take."""
        return len(self.offsets[self.first_room])

    def rooms(self) -> Iterator[Room]:
        """Every room, in reading order."""
        return compress(range(len(self)), self.inside)

    def sides_of(self, room: Room) -> list[Way]:
        return [way for way, offset in enumerate(self.offsets[room]) if offset]

    def ahead(self, room: Room, way: Way) -> Room:
        return room + self.offsets[room][way]

    def way_to(self, room: Room, neighbour: Room) -> Way:
        return self.offsets[room].index(neighbour - room)

    def ways_into(self, flags: bytes | bytearray) -> Callable[[Room], Sequence[Way]]:
        """A function that lists the ways in which a room's neighbours are flagged just now."""
        offsets = self.offsets
        return lambda room: [way for way, step in enumerate(offsets[room]) if step and flags[room + step]]

    def between(self, room: Room, way: Way, share: float) -> Point:
        """A point on the walk from a room's centre to its neighbour's."""
        (x, y), (to_x, to_y) = self.centre(room), self.centre(self.ahead(room, way))
        return x + (to_x - x) * share, y + (to_y - y) * share

    def walls(self, sides: bytes) -> Iterator[Sequence[Point]]:
        """Every wall that stands, once."""
        for room in self.rooms():
            for way in self.sides_of(room):
                behind = self.ahead(room, way)
                if not sides[room] >> way & 1 and (behind > room or not self.inside[behind]):
                    yield self.wall(room, way)
