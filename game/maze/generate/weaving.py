"""Lets any algorithm carve a weave, in which a passage must run straight through each crossing.

The three rooms of such a passage, which are two arms and the room between them, form a strand. The algorithm
is given a grid in which each strand is a single room, so it needs to know nothing about crossings. That room
stands in the cell of the strand's west or north arm, its head, and has the outer sides of both arms.

    the weave       what the algorithm sees
    . N .           . V .       V is the strand from N to S, and H is the strand from W to E.
    W + E           H           The other three cells are left out.
    . S .           .   .

For a viewer, each act of the algorithm is then translated into acts on the weave's real rooms. The first time
that a wall of a strand is opened, the passage through the strand is dug too. If nobody watches, it is quicker
to let the algorithm finish, and then unfold each strand into its three rooms.
"""

import sys
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from operator import add

from game.maze.grids.grid import COMPASS, EAST, NORTH, OPPOSITE, SOUTH, WAYS, WEST, Grid, Room
from game.maze.grids.square import SquareGrid
from game.maze.grids.weave import Cell, WeaveGrid
from game.maze.log.acts import AT_A_WALL, CLEAR, LEAVE, MARK, ROCK, SKETCH, SKETCHED, WALL, Act, Acts

Offsets = tuple[int, ...]

# A cell's case is all that decides its offsets: how its sides are named, its role and its neighbours' roles.
# It is one number with a byte for each of those, because a cache finds a number faster than a tuple.
Case = int
_BYTES_PER_CASE = 8

# The role of a cell is one of these two, or for an arm it is the way that leads from it into its crossing.
_PLAIN = 4
_CROSSING = 5
_IS_ARM = bytes(role < _PLAIN for role in range(256))

# A strand has six sides, so the four diagonal ways serve as second names for north, east, south and west.
# Adding this number to a way gives its second name, and opposite ways get opposite second names.
_SECOND_NAME = 4
_FIRST_NAME = [way % _SECOND_NAME for way in COMPASS]
_BIT_OF_FIRST_NAME = [1 << way for way in _FIRST_NAME]
_SIDES_BY_FIRST_NAME = bytes(sum({_BIT_OF_FIRST_NAME[way] for way in ways}) for ways in WAYS)


class Strands:
    """A weave as an algorithm sees it, and the way back to its rooms. The top of a cell is `2 * cell`."""

    def __init__(self, weave: WeaveGrid) -> None:
        self._weave = weave
        self._roles = _roles_of_cells(weave)
        # There are few different cases, so most cells share their offsets with many others.
        cases = _cases_of_cells(weave.cells, self._roles)
        offsets_by_case = {case: _offsets_in_case(weave.cells.steps, case) for case in set(cases)}
        self._cell_offsets = [offsets_by_case[case] for case in cases]
        self.grid: Grid = _grid_of_strands(weave, self._cell_offsets)

    def unfold(self, strand_sides: bytes) -> bytes:
        """Turn the open sides of a finished maze of strands into those of the weave's rooms."""
        weave = self._weave
        steps = weave.cells.steps
        room_offsets = weave.offsets
        cell_offsets = self._cell_offsets
        sides = bytearray(len(weave))
        sides[::2] = strand_sides.translate(_SIDES_BY_FIRST_NAME)  # This is right for the plain cells.
        for along in (EAST, SOUTH):
            forwards = 1 << along
            backwards = 1 << OPPOSITE[along]
            for cell, _bridge_way in weave.crossings:
                head = cell - steps[along]
                head_sides = forwards
                tail_sides = backwards
                for name in WAYS[strand_sides[head]]:
                    if cell_offsets[head][name]:
                        head_sides += _BIT_OF_FIRST_NAME[name]
                    else:
                        tail_sides += _BIT_OF_FIRST_NAME[name]
                first = 2 * head
                sides[first] = head_sides
                sides[first + room_offsets[first][along]] = forwards + backwards
                sides[2 * (cell + steps[along])] = tail_sides
        return bytes(sides)

    def translate(self, strand_acts: Acts) -> Acts:
        """Turn acts on the grid of strands into acts on the weave."""
        grid = self._weave
        roles = list(self._roles)
        cell_offsets = self._cell_offsets
        steps = grid.cells.steps
        room_offsets = grid.offsets
        # Both arms of a strand have a 1 here until the passage between them is dug.
        is_solid = list(self._roles.translate(_IS_ARM))

        def rooms_of_strand(arm: Cell) -> tuple[Room, Room, Room]:
            way = roles[arm]
            first = 2 * arm
            middle = first + room_offsets[first][way]
            return first, middle, middle + room_offsets[middle][way]

        def dig_through(verb: int, arm: Cell) -> tuple[Act, Act]:
            """Note that a strand is dug, and return the acts that open its two inner walls from one arm."""
            way = roles[arm]
            is_solid[arm] = 0
            is_solid[arm + 2 * steps[way]] = 0
            first = 2 * arm
            middle = first + room_offsets[first][way]
            return (verb, first, way), (verb, middle, way)

        # This is a hot loop, so the commonest acts come first and are handled in place.
        for verb, cell, detail in strand_acts:
            if verb in AT_A_WALL:
                if cell_offsets[cell][detail] == 0:
                    cell += 2 * steps[roles[cell]]  # The wall belongs to the strand's other arm.
                way = _FIRST_NAME[detail]
                behind = cell + steps[way]
                if is_solid[cell] and verb < WALL:
                    yield from dig_through(verb, cell)
                yield verb, 2 * cell, way
                if is_solid[behind] and verb < WALL:
                    yield from dig_through(verb, behind)
            elif verb == LEAVE:
                room_to_stand_in = 2 * detail
                if roles[cell] == _PLAIN:
                    yield verb, 2 * cell, room_to_stand_in
                else:
                    first, middle, last = rooms_of_strand(cell)
                    yield verb, first, room_to_stand_in
                    yield verb, middle, room_to_stand_in
                    yield verb, last, room_to_stand_in
            elif verb == MARK and roles[cell] != _PLAIN:
                first, middle, last = rooms_of_strand(cell)
                yield verb, first, detail
                yield verb, middle, detail
                yield verb, last, detail
                if detail in (SKETCHED, ROCK):
                    # Wilson's walk has entered or left the strand, so pencil its passage in or rub it out.
                    yield SKETCH, first, roles[cell]
                    yield SKETCH, middle, roles[cell]
            elif verb == CLEAR:
                rooms = (2 * cell,) if roles[cell] == _PLAIN else rooms_of_strand(cell)
                for room in rooms:
                    is_solid[room // 2] = 0
                    yield CLEAR, room, grid.open_field(room)
            else:
                yield verb, 2 * cell, detail


def _roles_of_cells(grid: WeaveGrid) -> bytearray:
    north, east, south, west = grid.cells.steps
    roles = bytearray([_PLAIN]) * len(grid.cells)
    for cell, _bridge_way in grid.crossings:
        roles[cell] = _CROSSING
        roles[cell + north] = SOUTH
        roles[cell + east] = WEST
        roles[cell + south] = NORTH
        roles[cell + west] = EAST
    return roles


def _cases_of_cells(cells: SquareGrid, roles: bytearray) -> Sequence[Case]:
    """Return the case of each cell. Whole tables are copied at once, which is far quicker than a loop.

    Both arms of a strand have a side that faces north, for example, and those sides need different names.
    The arms lie two cells apart. So north and south sides take their second names in every other pair of
    columns, and east and west sides in every other pair of rows. The two cells beside a wall share that
    column or row, so they agree on its name.
    """
    pattern = bytes((0, 0, _SECOND_NAME, _SECOND_NAME))
    columns = range(cells.stride)
    rows = range(len(cells) // cells.stride)
    by_column = bytes(pattern[column % len(pattern)] for column in columns) * len(rows)
    by_row = b"".join(bytes([pattern[row % len(pattern)]]) * len(columns) for row in rows)
    # Rotating the table by a step lines every cell up with its neighbour.
    neighbour_roles = [roles[step:] + roles[:step] for step in cells.steps]

    packed = bytearray(_BYTES_PER_CASE * len(cells))
    for place, table in enumerate([by_column, by_row, roles, *neighbour_roles]):
        packed[place::_BYTES_PER_CASE] = table
    return array("Q", packed)


def _offsets_in_case(steps: Offsets, case: Case) -> Offsets:
    """For each side of a cell, return the offset from the head of its strand to the head of the next."""
    by_column, by_row, role, *neighbour_roles, _spare = case.to_bytes(_BYTES_PER_CASE, sys.byteorder)
    to_head = {NORTH: 2 * steps[NORTH], WEST: 2 * steps[WEST]}  # The other roles are their own heads.
    offsets = [0] * len(COMPASS)
    for way, neighbour_role in enumerate(neighbour_roles):
        if neighbour_role != _CROSSING:
            name = way + (by_column if way in (NORTH, SOUTH) else by_row)
            offsets[name] = steps[way] + to_head.get(neighbour_role, 0) - to_head.get(role, 0)
    return tuple(offsets)


@dataclass(frozen=True)
class _StrandGrid(SquareGrid):
    """The grid that the algorithm sees. Its rooms lie on a square grid, but it is given their offsets."""

    is_uniform = False

    strand_offsets: Sequence[Offsets] = field(repr=False)

    @cached_property
    def offsets(self) -> Sequence[Offsets]:
        return self.strand_offsets

    # The square grid's quicker version would ignore those offsets.
    random_way_into = Grid.random_way_into


def _grid_of_strands(grid: WeaveGrid, cell_offsets: list[Offsets]) -> _StrandGrid:
    @cache
    def sides_of_both(head: Offsets, tail: Offsets) -> Offsets:
        return tuple(map(add, head, tail))  # The arms' sides have different names, so one of each pair is 0.

    north, east, south, west = grid.cells.steps
    inside = bytearray(grid.cells.inside)
    offsets = cell_offsets.copy()
    for cell, _bridge_way in grid.crossings:
        inside[cell] = False
        inside[cell + east] = False
        inside[cell + south] = False
        offsets[cell + west] = sides_of_both(cell_offsets[cell + west], cell_offsets[cell + east])
        offsets[cell + north] = sides_of_both(cell_offsets[cell + north], cell_offsets[cell + south])
    return _StrandGrid(grid.width, grid.height, bytes(inside), offsets)
