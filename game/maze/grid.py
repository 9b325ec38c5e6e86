"""Rooms as ints in a flat array. The blocked rim means that no neighbour needs a bounds check.

 0  1  2  3  4        . . . . .
 5  6  7  8  9        . # # # .      a 3x2 grid: its stride is 5,
10 11 12 13 14        . # # # .      and its first room is 6
15 16 17 18 19        . . . . .
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress

Room = int
Direction = int

NORTH, EAST, SOUTH, WEST = DIRECTIONS = (0, 1, 2, 3)
OPPOSITE = (SOUTH, WEST, NORTH, EAST)
VECTORS = ((0, -1), (1, 0), (0, 1), (-1, 0))
MAX_SIDE = 1000

# A room's open sides are one bit per direction. WAYS[sides] lists them.
WAYS = tuple(tuple(way for way in DIRECTIONS if sides >> way & 1) for sides in range(16))
# The same by [north][east][south][west]: four look-ups are the quickest way to it in Python.
_WAYS_BY_FLAG = [[[[WAYS[n | e | s | w] for w in (0, 8)] for s in (0, 4)] for e in (0, 2)] for n in (0, 1)]


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    inside: bytes = field(repr=False)  # 1 for a room; 0 for the rim, and for what a shape leaves out

    @classmethod
    def of(cls, width: int, height: int, outline: bytes | None = None) -> "Grid":
        """A rectangle, or the rooms that are 1 in `outline`: width × height bytes, row by row."""
        cells = outline or b"\1" * (width * height)
        rows = (b"\0" + cells[start : start + width] + b"\0" for start in range(0, len(cells), width))
        rim = bytes(width + 2)
        return cls(width, height, rim + b"".join(rows) + rim)

    def __len__(self) -> int:
        return len(self.inside)

    @cached_property
    def stride(self) -> int:
        return self.width + 2

    @cached_property
    def offsets(self) -> tuple[int, ...]:
        """What to add to a room to reach its neighbour, by direction."""
        return (-self.stride, 1, self.stride, -1)

    @cached_property
    def room_count(self) -> int:
        return self.inside.count(1)

    @property
    def first_room(self) -> Room:
        return self.inside.index(1)

    def rooms(self) -> Iterator[Room]:
        """Every room, in reading order."""
        return compress(range(len(self)), self.inside)

    def row(self, y: int) -> range:
        return range(self.room(0, y), self.room(self.width, y))

    def room(self, x: int, y: int) -> Room:
        return (y + 1) * self.stride + x + 1

    def place(self, room: Room) -> tuple[int, int]:
        """A room's column and row, from 0 at the top left."""
        y, x = divmod(room, self.stride)
        return x - 1, y - 1

    def ways_into(self, flags: bytearray) -> Callable[[Room], tuple[Direction, ...]]:
        """A function that lists the directions in which a room's neighbours are flagged just now."""
        stride = self.stride

        def ways(room: Room) -> tuple[Direction, ...]:
            return _WAYS_BY_FLAG[flags[room - stride]][flags[room + 1]][flags[room + stride]][flags[room - 1]]

        return ways

    def direction(self, room: Room, neighbour: Room) -> Direction:
        return self.offsets.index(neighbour - room)
