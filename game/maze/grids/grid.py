"""What every grid can be asked.

A room is an index into a flat array, in which no neighbour needs a bounds check. A way is a point of the
compass: the direction that one presses to go there, which on any grid is the opposite of the way back.
Points are measured in rooms from the top left corner, and y grows downwards.
"""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from math import atan2, dist, hypot
from typing import Any, ClassVar, Self

from game.maze.grids.strokes import Point as Point
from game.maze.grids.strokes import Stroke, points_of
from game.words import _

Room = int
Way = int

MAX_SIDE = 1000

# Replays store these numbers: never change one.
NORTH, EAST, SOUTH, WEST, NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST = COMPASS = range(8)
OPPOSITE = (SOUTH, WEST, NORTH, EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST, SOUTH_EAST)
_STEPS = (0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)
VECTORS = tuple((dx / hypot(dx, dy), dy / hypot(dx, dy)) for dx, dy in _STEPS)

# A room's open sides are one bit per way. WAYS[sides] lists them.
WAYS = tuple(tuple(way for way in COMPASS if sides >> way & 1) for sides in range(256))


def _by_flags(count: int, way: Way = 0, sides: int = 0) -> Any:
    """WAYS by [north][east] and so on. A look-up for each flag is the quickest way to them in Python."""
    return WAYS[sides] if way == count else [_by_flags(count, way + 1, sides | on << way) for on in (0, 1)]


BY_FOUR_FLAGS, _BY_EIGHT_FLAGS = _by_flags(4), _by_flags(8)


@dataclass(frozen=True)
class Grid(ABC):
    name: ClassVar[str]
    corridor: ClassVar[float]  # its half width on screen
    marker: ClassVar[float]  # the radius of one that hides no wall
    is_slanted: ClassVar[bool] = False  # some of its ways lie between two arrows
    has_halls: ClassVar[bool] = False  # four rooms round a corner are open floor, with no post
    longest_step: ClassVar[float] = 1.001  # between the centres of two neighbours, rounded up
    # Of width × height. Beyond it a carving's log would need more than 32 bits an entry.
    max_rooms: ClassVar[int] = 360_000

    width: int
    height: int
    inside: bytes = field(repr=False)  # 1 for a room; 0 for the rim, and for what a shape leaves out

    @classmethod
    @abstractmethod
    def of(cls, width: int, height: int, outline: bytes | None = None, seed: int | None = None) -> Self:
        """All of it, or the rooms that are 1 in `outline`: width × height bytes, row by row."""

    @classmethod
    def objection_to(cls, width: int, height: int, shaped: bool) -> str | None:
        """Why there is no such grid of this size, if there is none."""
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
        """The bottom right corner."""

    @classmethod
    def size_within(cls, across: float, down: float) -> tuple[int, int]:
        """The largest that reaches no further than this."""
        sides = range(1, MAX_SIDE + 1)
        width = bisect_right(sides, across, key=lambda side: cls.extent_of(side, side)[0])
        return width, bisect_right(sides, down, key=lambda side: cls.extent_of(side, side)[1])

    @classmethod
    def size_like(cls, width: int, height: int) -> tuple[int, int]:
        """The one in which a square grid's picture keeps its proportions and its finest parts."""
        across, down = cls.extent_of(MAX_SIDE, MAX_SIDE)
        stretch = across / down
        return min(MAX_SIDE, round(width * max(1, 1 / stretch))), min(
            MAX_SIDE, round(height * max(1, stretch))
        )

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

    @abstractmethod
    def centre(self, room: Room) -> Point: ...

    @abstractmethod
    def room_at(self, point: Point) -> Room:
        """The room there or the nearest on the grid's edge, whether a shape leaves it out or not."""

    @abstractmethod
    def wall(self, room: Room, way: Way) -> Stroke:
        """One side of a room, clockwise."""

    @cached_property
    def extent(self) -> Point:
        return self.extent_of(self.width, self.height)

    @cached_property
    def room_count(self) -> int:
        return self.inside.count(1)

    @property
    def first_room(self) -> Room:
        return self.inside.index(1)

    @property
    def last_room(self) -> Room:
        """The one opposite the first."""
        return self.inside.rindex(1)

    @property
    def middle(self) -> Point:
        return self.extent[0] / 2, self.extent[1] / 2

    @property
    def side_bits(self) -> int:
        """How many bits a room's open sides take."""
        return len(self.offsets[self.first_room])

    def rooms(self) -> Iterator[Room]:
        """Every room, row by row."""
        return compress(range(len(self)), self.inside)

    def sides_of(self, room: Room) -> list[Way]:
        return [way for way, offset in enumerate(self.offsets[room]) if offset]

    def open_field(self, room: Room) -> int:
        """A room's open sides where no wall stands but the outer one."""
        return sum(1 << way for way in self.sides_of(room) if self.inside[self.ahead(room, way)])

    def ahead(self, room: Room, way: Way) -> Room:
        return room + self.offsets[room][way]

    def way_to(self, room: Room, neighbour: Room) -> Way:
        return self.offsets[room].index(neighbour - room)

    def ways_into(self, flags: bytes | bytearray) -> Callable[[Room], Sequence[Way]]:
        """A function that lists the ways in which an unflagged room's neighbours are flagged just now."""
        offsets = self.offsets

        def of_four(room: Room) -> Any:
            n, e, s, w = offsets[room]
            return BY_FOUR_FLAGS[flags[room + n]][flags[room + e]][flags[room + s]][flags[room + w]]

        def of_eight(room: Room) -> Any:
            n, e, s, w, ne, se, sw, nw = offsets[room]
            ways = _BY_EIGHT_FLAGS[flags[room + n]][flags[room + e]][flags[room + s]][flags[room + w]]
            return ways[flags[room + ne]][flags[room + se]][flags[room + sw]][flags[room + nw]]

        return of_four if self.side_bits == 4 else of_eight

    def fewest_steps(self, room: Room, other: Room) -> float:
        """With no walls, or less. No step changes it by more than 1."""
        return dist(self.centre(room), self.centre(other)) / self.longest_step

    def label(self, room: Room) -> str:
        """For a lesson: its place in its row, and that row."""
        return f"{room % self.stride + 1},{room // self.stride}"

    def is_on_rim(self, room: Room) -> bool:
        return not all(self.inside[room + offset] for offset in self.offsets[room])

    def stacked(self, room: Room) -> Sequence[Room]:
        """The rooms that share a room's centre, from the top down."""
        return (room,)

    def bearing(self, room: Room, way: Way) -> float:
        """The angle at which a neighbour lies: 0 is to the right, and a quarter turn is down."""
        (x, y), (to_x, to_y) = self.centre(room), self.centre(self.ahead(room, way))
        return atan2(to_y - y, to_x - x)

    def between(self, room: Room, way: Way, share: float) -> Point:
        """A point on the walk from a room's centre to its neighbour's."""
        (x, y), (to_x, to_y) = self.centre(room), self.centre(self.ahead(room, way))
        return x + (to_x - x) * share, y + (to_y - y) * share

    def passage(self, room: Room, way: Way, share: float = 1) -> Sequence[Stroke]:
        """What can be seen of that walk, up to such a point, in arcs and single lines."""
        return [(self.centre(room), self.between(room, way, share))]

    def floor(self, room: Room) -> Sequence[Sequence[Point]]:
        """What can be seen of a room, as polygons."""
        return [[self.centre(room), *points_of(self.wall(room, way))] for way in self.sides_of(room)]

    def table_within(self, top_left: Point, bottom_right: Point) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of a part of the table with these rooms and their neighbours."""
        corners = self.room_at(top_left), self.room_at(bottom_right)
        (top, left), (bottom, right) = (divmod(room, self.stride) for room in corners)
        return max(0, left - 3), max(0, top - 2), right + 4, bottom + 3

    def walls(self, sides: bytes | bytearray) -> Iterator[Stroke]:
        """Every wall that stands, once."""
        for room in self.rooms():
            for way in self.sides_of(room):
                behind = self.ahead(room, way)
                if not sides[room] >> way & 1 and (behind > room or not self.inside[behind]):
                    yield self.wall(room, way)
