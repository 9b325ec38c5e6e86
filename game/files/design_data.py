"""A design as compact data that JSON can hold, for drafts, saved runs, PNGs and challenge files.

Rooms go by their index in the grid's table. The data is stored, so a member must never be renamed.
"""

import zlib
from base64 import b64decode, b64encode
from collections import Counter
from typing import Any

from game.errors import InputError
from game.maze.design import Design
from game.maze.generate.recipe import MAX_COUNTS
from game.maze.grids import GRIDS
from game.maze.grids.grid import EAST, MAX_SIDE, NORTH, OPPOSITE, WAYS, Grid, Room
from game.maze.grids.square import TileGrid
from game.maze.grids.weave import Crossing, WeaveGrid
from game.maze.state import Thing
from game.maze.things import MOST_BY_HAND, THINGS
from game.words import _

# Data from elsewhere may have any shape, so using it may raise any of these.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, zlib.error)


def design_as_data(design: Design) -> dict[str, Any]:
    grid = design.grid
    data: dict[str, Any] = {
        "grid": grid.name,
        "width": grid.width,
        "height": grid.height,
        "rooms": _packed(design.rooms),
        "sides": _packed(design.sides),
        "entrance": design.entrance,
        "exit": design.exit,
        "things": [_thing_as_data(thing) for thing in design.things],
        "digs": design.digs,
    }
    if grid.has_halls:
        data["halls"] = True
    if isinstance(grid, WeaveGrid):
        data["bridges"] = _packed(grid.bridges)
    return data


def design_of_data(data: Any) -> Design:
    """Read what `design_as_data` gave, or raise InputError if the data is damaged.

    An end or a thing may stand where it cannot, as in any unfinished design. `Design.to_maze` refuses that.
    """
    try:
        return _read_design(data)
    except DAMAGE:
        raise InputError(_("the maze in this file is damaged; use another copy of the file")) from None


def whole_number(value: object, least: int, most: int) -> int:
    """Return a value of JSON that is a whole number in this range, and raise ValueError for any other."""
    if type(value) is not int or not least <= value <= most:
        raise ValueError("not a whole number in its range")
    return value


def empty_grid(name: str, width: object, height: object, has_halls: bool) -> Grid:
    """Return the whole grid that some data names. Raises one of DAMAGE if there is no such grid."""
    kind = TileGrid if has_halls and name == TileGrid.name else GRIDS[name]
    size = whole_number(width, 1, MAX_SIDE), whole_number(height, 1, MAX_SIDE)
    if objection := kind.objection_to(*size, shaped=False):
        raise ValueError(objection)
    return kind.of(*size)


def _thing_as_data(thing: Thing) -> list[object]:
    return [thing.kind, thing.as_data({room: room for room in thing.rooms})]


def _packed(table: bytes) -> str:
    return b64encode(zlib.compress(table)).decode()


def _unpacked(text: str, length: int) -> bytes:
    # The limit keeps a small file from unpacking into a huge one.
    unpacker = zlib.decompressobj()
    table = unpacker.decompress(b64decode(text, validate=True), length + 1)
    if len(table) != length or not unpacker.eof:
        raise ValueError("the table does not fit the grid")
    return table


def _read_design(data: Any) -> Design:
    grid = empty_grid(data["grid"], data["width"], data["height"], data.get("halls") is True)
    if isinstance(grid, WeaveGrid):
        grid = _with_bridges(grid, _unpacked(data["bridges"], len(grid)))
    rooms = _unpacked(data["rooms"], len(grid))
    sides = _unpacked(data["sides"], len(grid))
    _check_tables(grid, rooms, sides)

    def room_of(number: object) -> Room:
        room = whole_number(number, 0, len(grid) - 1)
        if not grid.inside[room]:
            raise ValueError("not a room of the grid")
        return room

    things = tuple(THINGS[kind].of_data(thing, room_of) for kind, thing in data["things"])
    _check_things(grid, things)
    return Design(
        grid,
        rooms,
        sides,
        entrance=None if data["entrance"] is None else room_of(data["entrance"]),
        exit=None if data["exit"] is None else room_of(data["exit"]),
        things=things,
        digs=whole_number(data["digs"], 0, MAX_COUNTS["digs"]),
    )


def _with_bridges(grid: WeaveGrid, bridges: bytes) -> WeaveGrid:
    way_by_bit = {1 << NORTH: NORTH, 1 << EAST: EAST}
    crossings = [Crossing(cell, way_by_bit[bit]) for cell, bit in enumerate(bridges[::2]) if bit]
    grid = grid.with_crossings(crossings)
    if any(grid.objection_to_crossing(crossing.cell) for crossing in crossings):
        raise ValueError("a crossing lies where it cannot")
    return grid


def _check_tables(grid: Grid, rooms: bytes, sides: bytes) -> None:
    """Only rooms of the grid may be carved, and a side is open from both of its carved rooms or from none."""
    if int.from_bytes(rooms) & ~int.from_bytes(grid.inside):
        raise ValueError("a room lies outside the grid")
    offsets = grid.offsets
    for room, open_sides in enumerate(sides):
        for way in WAYS[open_sides]:
            offset = offsets[room][way]
            if not (rooms[room] and offset and sides[room + offset] & (1 << OPPOSITE[way])):
                raise ValueError("a side is open but leads to no room")


def _check_things(grid: Grid, things: tuple[Thing, ...]) -> None:
    for kind, count in Counter(thing.kind for thing in things).items():
        if count > MOST_BY_HAND[kind]:
            raise ValueError("too many things")
    for thing in things:
        if thing.passage:
            room, other = thing.passage
            grid.way_to(room, other)  # This raises ValueError unless the two rooms touch.
