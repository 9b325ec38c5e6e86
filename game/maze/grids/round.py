"""The round grid: rings of rooms around one centre room.

Ring 0 is the centre room, and the centres of ring `n` lie on a circle of radius `n`. Each ring is a row of
the table, from the outside in, and its rooms run clockwise from the top. This is the table of three rings:

    . . . . . . . . . . . .     the rim, outside the maze
    # # # # # # # # # # # #     ring 2
    # # # # # # . . . . . .     ring 1
    # . . . . . . . . . . .     ring 0

A room's neighbour in the next ring inwards is its parent, and its neighbours outwards are its children.
Wherever rooms would grow too wide, a ring has twice as many as the ring inside it. Each parent then has two
children, which are called twins. Here are parts of three rings, unrolled:

    | 0 | 1 | 2 | 3 |     ring 4 has 24 rooms, one for each parent
    | 0 | 1 | 2 | 3 |     ring 3 has 24 rooms, which are twins
    |   0   |   1   |     ring 2 has 12 rooms

Angles are measured in turns, clockwise from the top. A side of a room is named after a point of the compass
near to where it faces. That is worked out in whole eighths of a turn, so that every machine agrees.
`assets/shaders/round.glsl` repeats this arithmetic, and must be kept in step with it.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise
from math import atan2, dist, floor, hypot, tau
from typing import NamedTuple, Self

from game.maze.grids.grid import (
    COMPASS,
    EAST,
    NORTH,
    NORTH_EAST,
    NORTH_WEST,
    SOUTH,
    SOUTH_EAST,
    SOUTH_WEST,
    WEST,
    Grid,
    Point,
    Room,
    TableArea,
    Way,
)
from game.maze.grids.strokes import Arc, Stroke, point_on_circle, points_of
from game.words import _

_SMALLEST_SIDE = 3
_LARGEST_SIDE = 600

# The way that lies so many eighths of a turn clockwise from the top.
_WAY_BY_EIGHTH = (NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST)
# These are in eighths of a turn too.
_QUARTER_TURN = 2
_HALF_TURN = 4

_NO_SIDES: tuple[int, ...] = (0,) * len(COMPASS)

# The floor of a twin reaches only this far inwards from its centre, where other floors reach 0.5.
_TWINS_FLOOR = 0.26
# A passage between two rings may be a piece of a spiral, which is drawn as this many straight lines.
_LINES_PER_SPIRAL = 3
# `table_within` adds this many rings on each side, for the neighbours of the rooms that it was asked about.
_SPARE_RINGS = 2


def _ring_count(width: int, height: int) -> int:
    return (min(width, height) + 1) // 2


def _rooms_in(ring: int) -> int:
    """Return how many rooms a ring has: 1, 6, 12, 24, 24, 24, 48 and so on.

    The count doubles whenever 4/3 of the radius reaches a power of two. That keeps every room between 0.79
    and 1.57 wide.
    """
    if ring == 0:
        return 1
    doublings = (4 * ring // 3).bit_length()
    return 3 << doublings


def _nearest_eighth(half_rooms: int, count: int) -> int:
    """Round an angle to eighths of a turn. It is given in half rooms along a ring of `count` rooms."""
    return (8 * half_rooms + count) // (2 * count)


def _eighth_from_parent(index: int, count: int, inner_count: int) -> int:
    """Return the direction in which a room lies from its parent, in eighths of a turn."""
    if count != 2 * inner_count:
        return _nearest_eighth(2 * index + 1, count)
    # Twins need a way each, so they take the eighths before and after the middle of their parent.
    parent, twin = divmod(index, 2)
    eighth_before_middle = (8 * parent + 4) // inner_count
    return eighth_before_middle + twin


@cache  # Most rings have the same counts as their neighbours, and so can share one row.
def _row_offsets(inner_count: int, count: int, outer_count: int, stride: int) -> list[tuple[int, ...]]:
    """Return the row of the table for a ring of `count` rooms, which lies between rings of so many."""
    rooms = [_room_offsets(index, inner_count, count, outer_count, stride) for index in range(count)]
    return rooms + [_NO_SIDES] * (stride - count)


def _room_offsets(index: int, inner_count: int, count: int, outer_count: int, stride: int) -> tuple[int, ...]:
    """Return the offsets of one room in a ring of `count` rooms, which lies between rings of so many."""
    offsets = list(_NO_SIDES)

    def add_side(eighth: int, offset: int) -> None:
        offsets[_WAY_BY_EIGHTH[eighth % 8]] = offset

    # The children are in the row above in the table, and the parent is in the row below.
    for child in range(index * outer_count // count, (index + 1) * outer_count // count):
        add_side(_eighth_from_parent(child, outer_count, count), child - index - stride)
    if count == 1:
        return tuple(offsets)  # The centre room has only children.
    parent = index * inner_count // count
    add_side(_eighth_from_parent(index, count, inner_count) + _HALF_TURN, parent - index + stride)

    # A way along the ring is at right angles to the wall that it crosses, so both of its rooms agree on it.
    clockwise = (index + 1) % count
    anticlockwise = (index - 1) % count
    add_side(_nearest_eighth(2 * index + 2, count) + _QUARTER_TURN, clockwise - index)
    add_side(_nearest_eighth(2 * index, count) - _QUARTER_TURN, anticlockwise - index)
    return tuple(offsets)


class _Walk(NamedTuple):
    """The walk from the centre of a room to the centre of its neighbour, in polar coordinates."""

    ring: int
    turn: float
    to_ring: int
    to_turn: float

    def point(self, middle: Point, share: float) -> Point:
        """Return the point that lies a share of the way along, on a grid with this middle."""
        radius = self.ring + (self.to_ring - self.ring) * share
        turn = self.turn + (self.to_turn - self.turn) * share
        return point_on_circle(middle, radius, turn)


class RoundGrid(Grid):
    name = "round"
    corridor_half_width = 0.25
    marker_radius = 0.31
    is_slanted = True
    longest_step = 1.6

    @classmethod
    def of(cls, width: int, height: int, outline: bytes | None = None, seed: int | None = None) -> Self:
        rings = _ring_count(width, height)
        stride = _rooms_in(rings - 1)
        rows = [bytes(stride)]
        for ring in reversed(range(rings)):
            rooms = b"\1" * _rooms_in(ring)
            rows.append(rooms.ljust(stride, b"\0"))
        return cls(width, height, b"".join(rows))

    @classmethod
    def objection_to(cls, width: int, height: int, shaped: bool) -> str | None:
        if shaped:
            return _(
                "a round maze is a disc, and takes no shape; choose the square, hex, triangle or weave grid"
            )
        if min(width, height) < _SMALLEST_SIDE:
            return _(
                "a round maze of {width}x{height} would be one room; choose a size of 3x3 or more",
                width=width,
                height=height,
            )
        if min(width, height) > _LARGEST_SIDE:
            return _("a round maze goes up to 300 rings; choose a size up to 600x600, or the square grid")
        return None

    @staticmethod
    def extent_of(width: int, height: int) -> Point:
        diameter = 2 * _ring_count(width, height) - 1
        return diameter, diameter

    @classmethod
    def size_within(cls, across: float, down: float) -> tuple[int, int]:
        diameter = min(across, down)
        return super().size_within(diameter, diameter)

    @cached_property
    def rings(self) -> int:
        """How many rings there are, including the centre room."""
        return _ring_count(self.width, self.height)

    @cached_property
    def _outer_ring(self) -> int:
        return self.rings - 1

    @cached_property
    def stride(self) -> int:
        return _rooms_in(self._outer_ring)

    def _count(self, ring: int) -> int:
        """Return how many rooms a ring has. The rim counts as a ring with as many as the outer ring."""
        return self.stride if ring > self._outer_ring else _rooms_in(ring)

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        stride = self.stride
        table = [_NO_SIDES] * stride
        for ring in reversed(range(self.rings)):
            inner_ring = max(0, ring - 1)
            table += _row_offsets(self._count(inner_ring), self._count(ring), self._count(ring + 1), stride)
        return table

    @property
    def last_room(self) -> Room:
        """The room that lies half a turn from the first room, unless the grid leaves that one out."""
        row, index = divmod(self.first_room, self.stride)
        count = self.rooms_beside(self.first_room)
        opposite = row * self.stride + (index + count // 2) % count
        return opposite if self.inside[opposite] else super().last_room

    def rooms_beside(self, room: Room) -> int:
        """Return how many rooms the whole ring of this room has."""
        return self._count(self.rings - room // self.stride)

    def _polar(self, room: Room) -> tuple[int, float]:
        """Return a room's ring, which is also its distance from the middle, and the angle of its centre."""
        row, index = divmod(room, self.stride)
        ring = self.rings - row
        return ring, (index + 0.5) / self._count(ring)

    def centre(self, room: Room) -> Point:
        ring, turn = self._polar(room)
        return point_on_circle(self.middle, ring, turn)

    def room_at(self, point: Point) -> Room:
        x, y = point
        middle_x, middle_y = self.middle
        dx = x - middle_x
        dy = y - middle_y
        ring = min(self._outer_ring, floor(hypot(dx, dy) + 0.5))
        turn = atan2(dx, -dy) / tau
        count = _rooms_in(ring)
        index = floor(turn * count) % count
        row = self.rings - ring
        return row * self.stride + index

    def _walk(self, room: Room, way: Way) -> _Walk:
        ring, turn = self._polar(room)
        to_ring, to_turn = self._polar(self.ahead(room, way))
        # The centre room has no angle of its own, so a walk from it or to it runs straight along a radius.
        if ring == 0:
            return _Walk(ring, to_turn, to_ring, to_turn)
        if to_ring == 0:
            return _Walk(ring, turn, to_ring, turn)
        # Across the top, the angle must not jump by a whole turn.
        short_way_round = (to_turn - turn + 0.5) % 1 - 0.5
        return _Walk(ring, turn, to_ring, turn + short_way_round)

    def wall(self, room: Room, way: Way) -> Stroke:
        ring, turn, to_ring, to_turn = self._walk(room, way)
        if ring == to_ring:
            # The wall between two rooms of one ring is a straight line along a radius.
            halfway = (turn + to_turn) / 2
            outer_end = point_on_circle(self.middle, ring + 0.5, halfway)
            inner_end = point_on_circle(self.middle, ring - 0.5, halfway)
            if to_turn > turn:
                return [outer_end, inner_end]
            return [inner_end, outer_end]

        # The wall between two rings is an arc that is as wide as the outer of its two rooms.
        radius = (ring + to_ring) / 2
        half_width = 0.5 / self._count(max(ring, to_ring))
        if to_ring > ring:
            return Arc(self.middle, radius, to_turn - half_width, to_turn + half_width)
        return Arc(self.middle, radius, turn + half_width, turn - half_width)

    def between(self, room: Room, way: Way, share: float) -> Point:
        return self._walk(room, way).point(self.middle, share)

    def passage(self, room: Room, way: Way, share: float = 1) -> Sequence[Stroke]:
        walk = self._walk(room, way)
        if walk.ring == walk.to_ring:
            end = walk.turn + (walk.to_turn - walk.turn) * share
            return [Arc(self.middle, walk.ring, walk.turn, end)]
        shares = [share * line / _LINES_PER_SPIRAL for line in range(_LINES_PER_SPIRAL + 1)]
        return list(pairwise(walk.point(self.middle, along) for along in shares))

    def floor(self, room: Room) -> Sequence[Sequence[Point]]:
        ring, turn = self._polar(room)
        half_width = 0.5 / _rooms_in(ring)
        start = turn - half_width
        end = turn + half_width
        outer_edge = points_of(Arc(self.middle, self._inner_edge_of_floor(ring + 1), start, end))
        inner_edge = points_of(Arc(self.middle, self._inner_edge_of_floor(ring), start, end))
        return [[*outer_edge, *reversed(inner_edge)]]

    def _inner_edge_of_floor(self, ring: int) -> float:
        """Return the radius at which the floors of a ring begin.

        The passage from a parent to one twin leans over the inner edge of the other twin. So twins leave
        that edge to their parent's floor.
        """
        if ring == 0:
            return 0
        are_twins = self._count(ring) == 2 * self._count(ring - 1)
        return ring - (_TWINS_FLOOR if are_twins else 0.5)

    def table_within(self, top_left: Point, bottom_right: Point) -> TableArea:
        """Return the rows of all the rings that pass through a rectangle, and of their neighbours."""
        x, y = self.middle
        left, top = top_left
        right, bottom = bottom_right
        nearest_point = (max(left, min(right, x)), max(top, min(bottom, y)))
        nearest_radius = dist(self.middle, nearest_point)
        furthest_radius = hypot(max(x - left, right - x), max(y - top, bottom - y))
        furthest_ring = min(self._outer_ring, int(furthest_radius) + _SPARE_RINGS)
        return TableArea(
            left=0,
            top=self._outer_ring - furthest_ring,
            right=_rooms_in(furthest_ring),
            bottom=self.rings - int(nearest_radius) + _SPARE_RINGS,
        )
