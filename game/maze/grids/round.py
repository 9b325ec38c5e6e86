"""Rings round a centre room. Each is a row of the table, from the rim inwards and clockwise from the top.

A ring has twice the rooms of the last wherever they would grow too wide. A way is named after a point of the
compass that it lies near, in whole numbers so that every machine agrees. `round.glsl` does the same.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise
from math import atan2, dist, floor, hypot, tau
from typing import Self

from game.maze.grids import grid
from game.maze.grids.grid import Grid, Point, Room, Way
from game.maze.grids.strokes import Arc, Stroke, points_of
from game.words import _

Polar = tuple[float, float]  # a radius, and a share of a turn

_TWINS_FLOOR = 0.26  # inwards from their ring
_NO_SIDES: tuple[int, ...] = (0,) * 8
_CLOCKWISE = (
    *(grid.NORTH, grid.NORTH_EAST, grid.EAST, grid.SOUTH_EAST),
    *(grid.SOUTH, grid.SOUTH_WEST, grid.WEST, grid.NORTH_WEST),
)


def _rooms_in(ring: int) -> int:
    """1, 6, 12, 24, 24, 24, 48 …: from 0.79 to 1.57 wide."""
    return 3 << (4 * ring // 3).bit_length() if ring else 1


def _rings_in(width: int, height: int) -> int:
    return (min(width, height) + 1) // 2


def _outwards(index: int, count: int, inner: int) -> int:
    """In eighths of a turn, the way into a room from the ring inside it. Twins get one each."""
    if count == 2 * inner:
        return (index // 2 * 8 + 4) // inner + index % 2
    return (16 * index + 8 + count) // (2 * count)


def _ring_offsets(inner: int, count: int, outer: int, stride: int) -> list[tuple[int, ...]]:
    """For a ring of `count` rooms, between rings of so many."""
    table = []
    for index in range(count):
        children = range(index * outer // count, (index + 1) * outer // count)
        by_eighth = {_outwards(child, outer, count): child - stride for child in children}
        if count > 1:
            by_eighth[_outwards(index, count, inner) + 4] = index * inner // count + stride
            by_eighth[(16 * index + 16 + count) // (2 * count) + 2] = (index + 1) % count
            by_eighth[(16 * index + count) // (2 * count) + 6] = (index - 1) % count
        offsets = {_CLOCKWISE[eighth % 8]: target - index for eighth, target in by_eighth.items()}
        table.append(tuple(offsets.get(way, 0) for way in grid.COMPASS))
    return table + [_NO_SIDES] * (stride - count)


class RoundGrid(Grid):
    name, corridor, marker, is_slanted = "round", 0.25, 0.31, True
    longest_step = 1.6

    @classmethod
    def of(cls, width: int, height: int, outline: bytes | None = None, seed: int | None = None) -> Self:
        counts = [_rooms_in(ring) for ring in reversed(range(_rings_in(width, height)))]
        return cls(width, height, b"".join((b"\1" * count).ljust(counts[0], b"\0") for count in (0, *counts)))

    @classmethod
    def objection_to(cls, width: int, height: int, shaped: bool) -> str | None:
        if shaped:
            return _(
                "a round maze is a disc, and takes no shape; choose the square, hex, triangle or weave grid"
            )
        if min(width, height) < 3:
            return _(
                "a round maze of {width}x{height} would be one room; choose a size of 3x3 or more",
                width=width,
                height=height,
            )
        if min(width, height) > 600:
            return _("a round maze goes up to 300 rings; choose a size up to 600x600, or the square grid")
        return None

    @staticmethod
    def extent_of(width: int, height: int) -> Point:
        return (2 * _rings_in(width, height) - 1,) * 2

    @classmethod
    def size_within(cls, across: float, down: float) -> tuple[int, int]:
        return super().size_within(min(across, down), min(across, down))

    @cached_property
    def rings(self) -> int:
        return _rings_in(self.width, self.height)

    @cached_property
    def stride(self) -> int:
        return _rooms_in(self.rings - 1)

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        of_ring, table = cache(_ring_offsets), [_NO_SIDES] * self.stride
        for ring in reversed(range(self.rings)):
            counts = (_rooms_in(max(0, min(self.rings - 1, near))) for near in (ring - 1, ring, ring + 1))
            table += of_ring(*counts, self.stride)
        return table

    @property
    def last_room(self) -> Room:
        return self.first_room + self.stride // 2

    def _polar(self, room: Room) -> Polar:
        row, index = divmod(room, self.stride)
        return self.rings - row, (index + 0.5) / _rooms_in(self.rings - max(1, row))

    def _point(self, polar: Polar) -> Point:
        return Arc(self.middle, polar[0], 0, 0).at(polar[1])

    def centre(self, room: Room) -> Point:
        return self._point(self._polar(room))

    def room_at(self, point: Point) -> Room:
        x, y = point[0] - self.middle[0], point[1] - self.middle[1]
        ring = min(self.rings - 1, floor(hypot(x, y) + 0.5))
        return (self.rings - ring) * self.stride + floor(atan2(x, -y) / tau * _rooms_in(ring)) % _rooms_in(
            ring
        )

    def _ends(self, room: Room, way: Way) -> tuple[Polar, Polar]:
        """Of a passage, the short way round. The centre room faces whichever ring room it is paired with."""
        (ring, turn), (to_ring, to_turn) = self._polar(room), self._polar(self.ahead(room, way))
        turn = turn if ring else to_turn
        return (ring, turn), (to_ring, turn + ((to_turn - turn + 0.5) % 1 - 0.5) * bool(to_ring))

    def wall(self, room: Room, way: Way) -> Stroke:
        (ring, turn), (to_ring, to_turn) = self._ends(room, way)
        if ring == to_ring:
            ends = [self._point((ring + half, (turn + to_turn) / 2)) for half in (0.5, -0.5)]
            return ends if to_turn > turn else ends[::-1]
        half = (to_ring - ring) / 2 / _rooms_in(min(self.rings - 1, int(max(ring, to_ring))))
        middle = to_turn if to_ring > ring else turn
        return Arc(self.middle, (ring + to_ring) / 2, middle - half, middle + half)

    def between(self, room: Room, way: Way, share: float) -> Point:
        (ring, turn), (to_ring, to_turn) = self._ends(room, way)
        return self._point((ring + (to_ring - ring) * share, turn + (to_turn - turn) * share))

    def passage(self, room: Room, way: Way, share: float = 1) -> Sequence[Stroke]:
        (ring, turn), (to_ring, to_turn) = self._ends(room, way)
        if ring == to_ring:
            return [Arc(self.middle, ring, turn, turn + (to_turn - turn) * share)]
        return list(pairwise(self.between(room, way, share * part / 3) for part in range(4)))

    def floor(self, room: Room) -> Sequence[Sequence[Point]]:
        """Twins leave their inner edge to their parent, since the passage to each leans over the other's."""
        ring, turn = self._polar(room)
        half = 0.5 / _rooms_in(int(ring))

        def edge(ring: int) -> Sequence[Point]:
            inset = _TWINS_FLOOR if 1 < ring < self.rings and _rooms_in(ring - 1) < _rooms_in(ring) else 0.5
            return points_of(Arc(self.middle, max(0, ring - inset), turn - half, turn + half))

        return [[*edge(int(ring) + 1), *edge(int(ring))[::-1]]]

    def table_within(self, top_left: Point, bottom_right: Point) -> tuple[int, int, int, int]:
        (x, y), (left, top), (right, bottom) = self.middle, top_left, bottom_right
        nearest = dist(self.middle, (max(left, min(right, x)), max(top, min(bottom, y))))
        furthest = min(self.rings - 1, int(hypot(max(x - left, right - x), max(y - top, bottom - y))) + 2)
        return 0, self.rings - furthest - 1, _rooms_in(furthest), self.rings - int(nearest) + 2
