"""The weave grid: square rooms, some of which are bridges with a second room beneath them.

A cell is one square of the plain square grid. Each cell takes two places in the table: `2 * cell` is the
room on top, and `2 * cell + 1` is the room under it, which exists only at a crossing.

    . N .       The four cells beside a crossing are its arms. One passage runs straight over the bridge
    W + E       between two of them, and the other runs straight under it between the other two.
    . S .

No two crossings share an arm. The four corners are always rooms, so the maze can join the upper passage to
the lower one. The crossings are chosen from the seed before any carving, and `generate/weaving.py` then
lets any algorithm carve round them.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import floor
from typing import NamedTuple, Self

from game.maze.grids.grid import EAST, NORTH, OPPOSITE, SOUTH, VECTORS, WEST, Point, Room, Way
from game.maze.grids.rows import RowGrid
from game.maze.grids.square import SquareGrid
from game.maze.rng import Rng, Stream
from game.words import _

Cell = int

# A cell that could be a crossing becomes one with this chance in a hundred.
_CROSSING_PERCENT = 70

# Half of the width of a bridge, and of a corridor in print.
_HALF_WIDTH = 0.35
# A line that goes under a bridge stops this far from the centre, which leaves space for its round end.
_HIDDEN_BY_BRIDGE = _HALF_WIDTH + 0.12

_FOUR_WAYS = (NORTH, EAST, SOUTH, WEST)
# For a bridge that runs north or east, these are the ways along it and the ways under it.
_WAYS_OVER = {NORTH: (NORTH, SOUTH), EAST: (EAST, WEST)}
_WAYS_UNDER = {NORTH: (EAST, WEST), EAST: (NORTH, SOUTH)}


class Crossing(NamedTuple):
    cell: Cell
    bridge_way: Way  # This is NORTH or EAST.


def _choose_crossings(cells: SquareGrid, seed: int) -> Iterator[Crossing]:
    """In reading order, make crossings of some of the cells that have all eight neighbours."""
    random = Rng(seed, Stream.CROSSINGS).random
    north, east, south, west = cells.steps
    corners = (north + west, north + east, south + west, south + east)
    is_free = bytearray(cells.rooms_with_neighbours(*cells.steps, *corners))

    # A crossing at + rules out the later cells that are marked x, because they would be or share an arm.
    #     . + x x
    #     x x x
    #     . x
    cell = is_free.find(1)
    while cell >= 0:
        roll = floor(random() * 100)
        if roll < _CROSSING_PERCENT:
            yield Crossing(cell, EAST if roll % 2 else NORTH)
            below = cell + south
            is_free[below + west] = is_free[below] = is_free[below + east] = is_free[below + south] = False
            cell += 2 * east
        cell = is_free.find(1, cell + 1)


def _is_under(room: Room) -> bool:
    """Whether a room lies under a bridge."""
    return room % 2 == 1


@dataclass(frozen=True)
class WeaveGrid(RowGrid):
    name = "weave"
    corridor_half_width = 0.27
    marker_radius = 0.31

    crossings: tuple[Crossing, ...] = field(default=(), repr=False)

    @classmethod
    def of(cls, width: int, height: int, outline: bytes | None = None, seed: int | None = None) -> Self:
        """Lay out a weave. Without a seed, it has no crossings."""
        cells = SquareGrid.of(width, height, outline)
        crossings = () if seed is None else tuple(_choose_crossings(cells, seed))
        return cls._of_cells(cells, crossings)

    @classmethod
    def _of_cells(cls, cells: SquareGrid, crossings: tuple[Crossing, ...]) -> Self:
        inside = bytearray(2 * len(cells))
        inside[::2] = cells.inside
        for crossing in crossings:
            inside[2 * crossing.cell + 1] = 1
        return cls(cells.width, cells.height, bytes(inside), crossings)

    def whole(self) -> Self:
        return super().whole().with_crossings(self.crossings)

    def with_crossings(self, crossings: Iterable[Crossing]) -> Self:
        """Return this weave with another set of crossings, which `objection_to_crossing` must allow."""
        return self._of_cells(self.cells, tuple(sorted(crossings)))

    def objection_to_crossing(self, cell: Cell) -> str | None:
        """Say why a cell cannot be a crossing beside the other crossings, or return None if it can."""
        column, row = self.cells.place(cell)
        if not (0 < column < self.width - 1 and 0 < row < self.height - 1):
            return _("a bridge cannot stand at the edge of the maze; move it inwards")
        arms = [cell + step for step in self.cells.steps]
        beside_arms = [arm + step for arm in arms for step in self.cells.steps]
        near = [other for other in arms + beside_arms if other != cell and 0 <= other < len(self.cells)]
        if any(self.bridges[2 * other] for other in near):
            return _("two bridges must be three steps or more apart; move one of them")
        return None

    @staticmethod
    def extent_of(width: int, height: int) -> Point:
        return SquareGrid.extent_of(width, height)

    @cached_property
    def cells(self) -> SquareGrid:
        """The square grid of this weave's cells."""
        return SquareGrid(self.width, self.height, self.inside[::2])

    @property
    def cell_count(self) -> int:
        return self.cells.room_count

    @cached_property
    def stride(self) -> int:
        return 2 * self.cells.stride

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        """Most steps lead from the top of one cell to the top of the next. Crossings are the exception."""
        steps = tuple(2 * step for step in self.cells.steps)
        table = [steps] * len(self)
        for bridge_way in (NORTH, EAST):
            # A bridge has only the two sides along it. The room beneath has the other two, and its steps
            # come up to the top of the next cell, which is one place earlier in the table.
            on_bridge = tuple(steps[way] if way in _WAYS_OVER[bridge_way] else 0 for way in _FOUR_WAYS)
            beneath = tuple(steps[way] - 1 if way in _WAYS_UNDER[bridge_way] else 0 for way in _FOUR_WAYS)
            bridges = [2 * cell for cell, way in self.crossings if way == bridge_way]
            for bridge in bridges:
                table[bridge] = on_bridge
                table[bridge + 1] = beneath

            # From an arm of the lower passage, the step into the crossing goes down by one place.
            for way_to_arm in _WAYS_UNDER[bridge_way]:
                way_down = OPPOSITE[way_to_arm]
                in_arm = tuple(steps[way] + 1 if way == way_down else steps[way] for way in _FOUR_WAYS)
                for bridge in bridges:
                    table[bridge + steps[way_to_arm]] = in_arm
        return table

    @cached_property
    def bridges(self) -> bytes:
        """A table that has the bit of each bridge's way, and 0 for every other room."""
        table = bytearray(len(self))
        for cell, bridge_way in self.crossings:
            table[2 * cell] = 1 << bridge_way
        return bytes(table)

    def room(self, column: int, row: int) -> Room:
        return 2 * self.cells.room(column, row)

    def place(self, room: Room) -> tuple[int, int]:
        return self.cells.place(room // 2)

    def centre(self, room: Room) -> Point:
        return self.cells.centre(room // 2)

    def room_at(self, point: Point) -> Room:
        return 2 * self.cells.room_at(point)

    def fewest_steps(self, room: Room, other: Room) -> float:
        return self.cells.fewest_steps(room // 2, other // 2)

    def stacked(self, room: Room) -> Sequence[Room]:
        on_top = room - room % 2
        beneath = on_top + 1
        if self.inside[beneath]:
            return on_top, beneath
        return (room,)

    def wall(self, room: Room, way: Way) -> Sequence[Point]:
        return self.cells.wall(room // 2, way)

    def passage(self, room: Room, way: Way, share: float = 1) -> Sequence[Sequence[Point]]:
        """Return the part of the walk that no bridge hides."""
        start = _HIDDEN_BY_BRIDGE if _is_under(room) else 0
        last_seen = 1 - _HIDDEN_BY_BRIDGE if _is_under(self.ahead(room, way)) else 1
        end = min(share, last_seen)
        if start >= end:
            return []
        return [(self.between(room, way, start), self.between(room, way, end))]

    def _points_facing(self, room: Room, way: Way, *places: Point) -> list[Point]:
        """Convert places that are given as (ahead, to the right), from a room's centre and facing a way."""
        x, y = self.centre(room)
        dx, dy = VECTORS[way]
        return [(x + dx * ahead - dy * right, y + dy * ahead + dx * right) for ahead, right in places]

    def floor(self, room: Room) -> Sequence[Sequence[Point]]:
        """Return a whole square, or at a crossing one rectangle towards each of the room's two sides.

        +--+-----+--+
        |  |  B  |  |       B is a bridge that runs north.
        |U +-----+ U|       U is what can be seen of the room under it.
        |  |  B  |  |
        +--+-----+--+
        """
        if len(self.stacked(room)) == 1:
            return self.cells.floor(room // 2)
        if _is_under(room):
            near = _HALF_WIDTH
            half_width = 0.5
        else:
            near = 0
            half_width = _HALF_WIDTH
        corners = ((near, -half_width), (0.5, -half_width), (0.5, half_width), (near, half_width))
        return [self._points_facing(room, way, *corners) for way in self.sides_of(room)]

    def walls(self, sides: bytes | bytearray) -> Iterator[Sequence[Point]]:
        """Yield walls that are set in from the edges of the cells, so that a corridor can pass under another.

        +---+   +---+       A closed side is one line across the room's own corridor.
        |   +---+   |       An open side is two lines that reach over to the next room.
        |   +---+   |
        +---+   +---+
        """
        near = _HALF_WIDTH
        far = 1 - _HALF_WIDTH
        for room in self.rooms():
            for way in _FOUR_WAYS:
                is_open = sides[room] & (1 << way)
                if is_open:
                    # A passage between two rooms is drawn once, from the earlier of them.
                    neighbour = self.ahead(room, way)
                    if neighbour > room or not self.inside[neighbour]:
                        yield self._points_facing(room, way, (near, -_HALF_WIDTH), (far, -_HALF_WIDTH))
                        yield self._points_facing(room, way, (near, _HALF_WIDTH), (far, _HALF_WIDTH))
                elif not _is_under(room):
                    yield self._points_facing(room, way, (near, -_HALF_WIDTH), (near, _HALF_WIDTH))
