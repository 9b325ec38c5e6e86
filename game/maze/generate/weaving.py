"""Any algorithm on a weave, where a passage must run straight through each crossing.

The algorithm is shown a grid of strands. The three rooms of such a passage are one room to it, which stands
in the place of the first arm, its head, and has the outer sides of both arms. Its acts are then spread over
the three.
"""

from collections.abc import Callable
from functools import cache
from itertools import cycle, islice
from operator import or_

from game.maze.grids.grid import EAST, NORTH, SOUTH, WEST, Grid, Room
from game.maze.grids.square import SquareGrid
from game.maze.grids.weave import WeaveGrid
from game.maze.log import acts
from game.maze.log.acts import Acts
from game.maze.rng import Rng

# What a cell is. An arm is the way that leads from it into its crossing.
_PLAIN, _CROSSING = 4, 5


class _Strands(SquareGrid):
    ways_into = Grid.ways_into


def weave(algorithm: Callable[[Grid, Rng], Acts], grid: WeaveGrid, rng: Rng) -> Acts:
    cells, steps = grid.cells, grid.cells.offsets[0]
    kinds, inside = bytearray([_PLAIN]) * len(cells), bytearray(cells.inside)
    north, east, south, west = steps
    for cell, _ in grid.crossings:
        kinds[cell + west : cell + east + 1] = EAST, _CROSSING, WEST
        kinds[cell + north], kinds[cell + south] = SOUTH, NORTH
        inside[cell] = inside[cell + east] = inside[cell + south] = 0
    own = _sides_of_cells(cells, kinds)
    strands, table = _Strands(cells.width, cells.height, bytes(inside)), own.copy()
    both = cache(lambda head, tail: tuple(map(or_, head, tail)))
    for cell, _ in grid.crossings:
        table[cell + west] = both(own[cell + west], own[cell + east])
        table[cell + north] = both(own[cell + north], own[cell + south])
    vars(strands)["offsets"] = table
    undug, offsets = kinds.copy(), grid.offsets

    def rooms_from(arm: Room) -> tuple[Room, Room, Room]:
        return 2 * arm, 2 * arm + offsets[2 * arm][kinds[arm]], 2 * arm + 4 * steps[kinds[arm]]

    def through(verb: int, arm: Room) -> tuple[acts.Act, acts.Act]:
        first, middle, last = rooms_from(arm)
        if verb != acts.SKETCH:
            undug[arm] = undug[last // 2] = _PLAIN
        return (verb, first, kinds[arm]), (verb, middle, kinds[arm])

    for verb, cell, detail in algorithm(strands, rng):
        if verb in acts.AT_A_WALL:
            arm, way = cell if own[cell][detail] else cell + 2 * steps[kinds[cell]], detail % 4
            if undug[arm] < _PLAIN and verb < acts.WALL:
                yield from through(verb, arm)
            yield verb, 2 * arm, way
            if undug[arm + steps[way]] < _PLAIN and verb < acts.WALL:
                yield from through(verb, arm + steps[way])
            continue
        if verb == acts.CLEAR:
            for room in (2 * cell,) if kinds[cell] == _PLAIN else rooms_from(cell):
                undug[room // 2] = _PLAIN
                yield verb, room, grid.open_field(room)
            continue
        detail *= 2 if verb == acts.LEAVE else 1
        if kinds[cell] == _PLAIN or verb not in (acts.MARK, acts.LEAVE):
            yield verb, 2 * cell, detail
            continue
        for room in rooms_from(cell):
            yield verb, room, detail
        if verb == acts.MARK and detail in (acts.SKETCHED, acts.ROCK):
            yield from through(acts.SKETCH, cell)


def _sides_of_cells(cells: SquareGrid, kinds: bytearray) -> list[tuple[int, ...]]:
    """For each cell, the offsets from its strand to those that it touches.

    Both arms of a strand may have a side that faces one way. So walls take the first four ways and the
    last four in turn, two rows or columns at a time, which names each alike from both of its sides.
    """
    steps, stride = cells.offsets[0], cells.stride
    to_head = {NORTH: 2 * steps[NORTH], WEST: 2 * steps[WEST]}

    @cache
    def sides(turn: tuple[int, int], kind: int, *around: int) -> tuple[int, ...]:
        offsets = [0] * 8
        for way, other in enumerate(around):
            if other != _CROSSING:
                offsets[way + turn[way % 2]] = steps[way] + to_head.get(other, 0) - to_head.get(kind, 0)
        return tuple(offsets)

    in_turn = 0, 0, 4, 4
    turns = [(by_column, by_row) for by_row in in_turn for by_column in islice(cycle(in_turn), stride)]
    return list(map(sides, cycle(turns), kinds, *(kinds[step:] + kinds[:step] for step in steps)))
