"""Carving corridors into a design, filling them in, and opening or closing one wall."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from game.errors import InputError
from game.maze.design import Design
from game.maze.editing.strokes import side_towards
from game.maze.grids.grid import EAST, NORTH, OPPOSITE, SOUTH, WAYS, WEST, Grid, Room, Way
from game.maze.grids.weave import Crossing, WeaveGrid
from game.maze.state import Thing
from game.words import _

_NORTH_AND_SOUTH = 1 << NORTH | 1 << SOUTH
_EAST_AND_WEST = 1 << EAST | 1 << WEST


def open_side(grid: Grid, sides: bytearray, room: Room, way: Way) -> None:
    sides[room] |= 1 << way
    sides[grid.ahead(room, way)] |= 1 << OPPOSITE[way]


def close_side(grid: Grid, sides: bytearray, room: Room, way: Way) -> None:
    sides[room] &= ~(1 << way)
    sides[grid.ahead(room, way)] &= ~(1 << OPPOSITE[way])


def carved(design: Design, stroke: Sequence[Room]) -> Design:
    """Carve the rooms of a stroke, and open the walls between them."""
    if not isinstance(design.grid, WeaveGrid):
        return _dug(design, stroke)
    for leg in _legs(stroke):
        assert isinstance(design.grid, WeaveGrid)
        design = _dug(_with_crossings_for(design, design.grid, leg), leg)
    return design


def _legs(stroke: Sequence[Room]) -> Iterator[Sequence[Room]]:
    """Split a stroke just before it crosses itself, so that the corridor to be bridged is there by then."""
    seen: set[Room] = set()
    start = 0
    for index, room in enumerate(stroke[:-1]):
        if room in seen and stroke[index + 1] not in seen:
            yield stroke[start:index]
            start = max(0, index - 2)  # The legs overlap, so that each turn lies inside one of them.
        seen.add(room)
    yield stroke[start:]


def _dug(design: Design, stroke: Sequence[Room]) -> Design:
    grid = design.grid
    rooms = bytearray(design.rooms)
    sides = bytearray(design.sides)
    for room in stroke:
        for layer in grid.stacked(room):
            rooms[layer] = 1
    for room, ahead in pairwise(stroke):
        open_side(grid, sides, *side_towards(grid, room, ahead))
    if grid.has_halls:  # Any two tiles that touch are joined.
        for room in stroke:
            for way in grid.sides_of(room):
                if rooms[grid.ahead(room, way)]:
                    open_side(grid, sides, room, way)
    return replace(design, rooms=bytes(rooms), sides=bytes(sides))


def _with_crossings_for(design: Design, grid: WeaveGrid, stroke: Sequence[Room]) -> Design:
    """Build a bridge wherever a stroke runs straight across a straight corridor, and there is space for one.

    A crossing at which the stroke turns becomes an ordinary junction.
    """
    for before, room, after in zip(stroke, stroke[1:], stroke[2:], strict=False):
        cell = room // 2
        is_straight = room - before == after - room
        is_crossing = len(grid.stacked(room)) > 1
        if is_crossing and not is_straight and before != after:
            crossings = [crossing for crossing in grid.crossings if crossing.cell != cell]
        elif is_straight and not is_crossing and _can_be_bridged(design, grid, room, after):
            runs_upright = design.sides[room] == _EAST_AND_WEST
            crossings = [*grid.crossings, Crossing(cell, NORTH if runs_upright else EAST)]
        else:
            continue
        design = design.with_crossings(crossings)
        grid = grid.with_crossings(crossings)
    return design


def _can_be_bridged(design: Design, grid: WeaveGrid, room: Room, ahead: Room) -> bool:
    goes_sideways = abs(ahead - room) < grid.stride
    across_the_stroke = _NORTH_AND_SOUTH if goes_sideways else _EAST_AND_WEST
    if design.sides[room] != across_the_stroke or room in (design.entrance, design.exit):
        return False
    if any(room in thing.rooms for thing in design.things):
        return False
    return grid.objection_to_crossing(room // 2) is None


def filled(design: Design, stroke: Iterable[Room]) -> Design:
    """Turn rooms back into rock, with the things in them. The two ends stay, and are only walled in."""
    grid = design.grid
    rooms = bytearray(design.rooms)
    sides = bytearray(design.sides)
    for room in stroke:
        for layer in grid.stacked(room):
            for way in WAYS[sides[layer]]:
                close_side(grid, sides, layer, way)
            if layer not in (design.entrance, design.exit):
                rooms[layer] = 0
    design = _tidied(replace(design, rooms=bytes(rooms), sides=bytes(sides)))
    if grid.has_halls:  # A tile cannot be walled off from the tiles that it touches.
        for end in (design.entrance, design.exit):
            if end:
                design = carved(design, [end])
    return design


def is_open(design: Design, room: Room, neighbour: Room) -> bool:
    layer, way = side_towards(design.grid, room, neighbour)
    return way in WAYS[design.sides[layer]]


def walled(design: Design, room: Room, neighbour: Room) -> Design:
    """Close the passage between two rooms, and remove the door or the gate in it."""
    if design.grid.has_halls:
        raise InputError(_("a maze of tiles has no walls between its rooms; fill a room instead"))
    sides = bytearray(design.sides)
    close_side(design.grid, sides, *side_towards(design.grid, room, neighbour))
    return _tidied(replace(design, sides=bytes(sides)))


def _tidied(design: Design) -> Design:
    """Remove the things that have lost their place, and the bridges that no longer cross anything."""
    things = tuple(thing for thing in design.things if _still_stands(design, thing))
    design = replace(design, things=things)
    grid = design.grid
    if not isinstance(grid, WeaveGrid):
        return design
    in_use = []
    for crossing in grid.crossings:
        if all(design.sides[layer] for layer in grid.stacked(2 * crossing.cell)):
            in_use.append(crossing)
    if len(in_use) == len(grid.crossings):
        return design
    return design.with_crossings(in_use)


def _still_stands(design: Design, thing: Thing) -> bool:
    if thing.passage and not design.are_joined(*thing.passage):
        return False
    return all(design.is_carved(room) for room in thing.rooms)
