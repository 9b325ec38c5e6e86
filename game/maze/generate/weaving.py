"""Lets any algorithm carve a weave, in which a passage must run straight through each crossing.

The three rooms of such a passage, which are two arms and the room between them, form a strand. The algorithm
is given a grid in which each strand is a single room, so it needs to know nothing about crossings. That room
stands in the cell of the strand's west or north arm, its head, and has the outer sides of both arms.

    the weave       what the algorithm sees
    . N .           . V .       V is the strand from N to S, and H is the strand from W to E.
    W + E           H           The other three cells are left out.
    . S .           .   .

Each act of the algorithm is then translated into acts on the weave's real rooms. The first time that a wall
of a strand is opened, the passage through the strand is dug too.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import cycle

from game.maze.grids.grid import COMPASS, EAST, NORTH, SOUTH, WEST, Grid, Room
from game.maze.grids.square import SquareGrid
from game.maze.grids.weave import Cell, WeaveGrid
from game.maze.log import acts
from game.maze.log.acts import Act, Acts
from game.maze.rng import Rng

Offsets = tuple[int, ...]

# The role of a cell is one of these two, or for an arm it is the way that leads from it into its crossing.
_PLAIN = 4
_CROSSING = 5

# A strand has six sides, so the four diagonal ways serve as second names for north, east, south and west.
# Adding this number to a way gives its second name, and opposite ways get opposite second names.
_SECOND_NAME = 4


def weave(algorithm: Callable[[Grid, Rng], Acts], grid: WeaveGrid, rng: Rng) -> Acts:
    """Run an algorithm on the strands of a weave, and return its acts on the weave's rooms."""
    roles = _roles_of_cells(grid)
    cell_offsets = _offsets_of_cells(grid.cells, roles)
    strand_acts = algorithm(_grid_of_strands(grid, cell_offsets), rng)
    return _Translator(grid, roles, cell_offsets).translate(strand_acts)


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


def _offsets_of_cells(cells: SquareGrid, roles: bytearray) -> list[Offsets]:
    """For each side of each cell, return the offset from the head of its strand to the head of the next.

    Both arms of a strand have a side that faces north, for example, and those sides need different names.
    The arms lie two cells apart. So north and south sides take their second names in every other pair of
    columns, and east and west sides in every other pair of rows. The two cells beside a wall share that
    column or row, so they agree on its name.
    """
    steps = cells.steps
    to_head = {NORTH: 2 * steps[NORTH], WEST: 2 * steps[WEST]}  # The other roles are their own heads.

    @cache  # There are few different cases, so most cells share their offsets with many others.
    def offsets_of(renaming: tuple[int, int], role: int, *neighbour_roles: int) -> Offsets:
        by_column, by_row = renaming
        offsets = [0] * len(COMPASS)
        for way, neighbour_role in enumerate(neighbour_roles):
            if neighbour_role != _CROSSING:
                name = way + (by_column if way in (NORTH, SOUTH) else by_row)
                offsets[name] = steps[way] + to_head.get(neighbour_role, 0) - to_head.get(role, 0)
        return tuple(offsets)

    pattern = (0, 0, _SECOND_NAME, _SECOND_NAME)
    renamings = []  # These cover four rows of the table, and then repeat.
    for by_row in pattern:
        for column in range(cells.stride):
            renamings.append((pattern[column % len(pattern)], by_row))

    # Rotating the table by a step lines every cell up with its neighbour, which lets `map` do the hot loop.
    neighbour_roles = [roles[step:] + roles[:step] for step in steps]
    return list(map(offsets_of, cycle(renamings), roles, *neighbour_roles))


@dataclass(frozen=True)
class _StrandGrid(SquareGrid):
    """The grid that the algorithm sees. Its rooms lie on a square grid, but it is given their offsets."""

    strand_offsets: Sequence[Offsets] = field(repr=False)

    @cached_property
    def offsets(self) -> Sequence[Offsets]:
        return self.strand_offsets

    # The square grid's quicker version would ignore those offsets.
    ways_into = Grid.ways_into


def _grid_of_strands(grid: WeaveGrid, cell_offsets: list[Offsets]) -> _StrandGrid:
    @cache
    def sides_of_both(head: Offsets, tail: Offsets) -> Offsets:
        return tuple(of_head or of_tail for of_head, of_tail in zip(head, tail, strict=True))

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


class _Translator:
    """Turns acts on the grid of strands into acts on the weave. The room on top of a cell is `2 * cell`."""

    def __init__(self, grid: WeaveGrid, roles: bytearray, cell_offsets: list[Offsets]) -> None:
        self._grid = grid
        self._room_offsets = grid.offsets
        self._steps = grid.cells.steps
        self._roles = roles
        self._cell_offsets = cell_offsets
        self._is_dug = bytearray(len(roles))  # Both arms are flagged once their strand is dug through.

    def translate(self, strand_acts: Acts) -> Acts:
        # This is a hot loop, so it handles plain cells in place and calls a method only for a strand.
        roles = self._roles
        steps = self._steps
        is_dug = self._is_dug
        cell_offsets = self._cell_offsets
        for verb, cell, detail in strand_acts:
            if verb in acts.AT_A_WALL:
                if not cell_offsets[cell][detail]:
                    cell += 2 * steps[roles[cell]]  # The wall belongs to the strand's other arm.
                way = detail % _SECOND_NAME
                behind = cell + steps[way]
                if roles[cell] != _PLAIN and not is_dug[cell] and verb in acts.OPENS_A_WALL:
                    yield from self._dig_through(verb, cell)
                yield verb, 2 * cell, way
                if roles[behind] != _PLAIN and not is_dug[behind] and verb in acts.OPENS_A_WALL:
                    yield from self._dig_through(verb, behind)
            elif verb == acts.LEAVE:
                room_to_stand_in = 2 * detail
                if roles[cell] == _PLAIN:
                    yield verb, 2 * cell, room_to_stand_in
                else:
                    for room in self._rooms_of_strand(cell):
                        yield verb, room, room_to_stand_in
            elif verb == acts.MARK and roles[cell] != _PLAIN:
                for room in self._rooms_of_strand(cell):
                    yield verb, room, detail
                if detail in (acts.SKETCHED, acts.ROCK):
                    # Wilson's walk has entered or left the strand, so pencil its passage in or rub it out.
                    first, middle, _last = self._rooms_of_strand(cell)
                    yield acts.SKETCH, first, roles[cell]
                    yield acts.SKETCH, middle, roles[cell]
            elif verb == acts.CLEAR:
                yield from self._clear(cell)
            else:
                yield verb, 2 * cell, detail

    def _rooms_of_strand(self, arm: Cell) -> tuple[Room, Room, Room]:
        """Return the three rooms of a strand in order, starting from one of its arms."""
        way = self._roles[arm]
        first = 2 * arm
        middle = first + self._room_offsets[first][way]
        last = middle + self._room_offsets[middle][way]
        return first, middle, last

    def _dig_through(self, verb: int, arm: Cell) -> tuple[Act, Act]:
        """Note that a strand is dug, and return the acts that open its two inner walls from one arm."""
        way = self._roles[arm]
        first, middle, last = self._rooms_of_strand(arm)
        self._is_dug[arm] = True
        self._is_dug[last // 2] = True
        return (verb, first, way), (verb, middle, way)

    def _clear(self, cell: Cell) -> Acts:
        """Make a plain cell, or all the rooms of a strand, part of an open field."""
        rooms = (2 * cell,) if self._roles[cell] == _PLAIN else self._rooms_of_strand(cell)
        for room in rooms:
            self._is_dug[room // 2] = True
            yield acts.CLEAR, room, self._grid.open_field(room)
