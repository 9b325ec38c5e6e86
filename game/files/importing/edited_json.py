"""The game's JSON as it stands, on any grid and with things. Its code and its solution are not trusted."""

from contextlib import suppress
from dataclasses import replace
from math import ceil, dist
from typing import Any

from game.errors import InputError, printable
from game.files.design_data import DAMAGE, empty_grid, whole_number
from game.files.exporting.data import DIRECTIONS
from game.files.user_input import Mistake
from game.maze.codes import parse_code
from game.maze.design import Design, objection_to_placing
from game.maze.generate.recipe import MAX_COUNTS
from game.maze.grids import GRIDS
from game.maze.grids.grid import EAST, NORTH, OPPOSITE, Grid, Point, Room
from game.maze.grids.round import RoundGrid
from game.maze.grids.rows import RowGrid
from game.maze.grids.weave import Crossing, WeaveGrid
from game.maze.things import THINGS
from game.words import N_, _

NOT_WHOLE = N_("this is not a whole maze as data; compare it with `mazecarver export -o maze.json`")

_TOLERANCE = 0.05  # of a room's x and y, in rooms
_MARGIN = 1.5  # No grid reaches further than this beyond the centre of its last room.


def design_of_json(data: dict[str, Any]) -> Design:
    """Return the design that the JSON describes, or raise a Mistake."""
    try:
        return _read_design(data)
    except Mistake:
        raise
    except DAMAGE:
        raise Mistake(NOT_WHOLE) from None


def _read_design(data: dict[str, Any]) -> Design:
    points = [(float(room["x"]), float(room["y"])) for room in data["rooms"]]
    grid = _grid_of(data, points)
    if isinstance(grid, WeaveGrid):
        grid = _with_crossings(grid, data["rooms"], points)
    rooms = _rooms_at(grid, points)
    carved = bytearray(len(grid))
    for room in rooms:
        carved[room] = 1

    def room_of(number: object) -> Room:
        try:
            return rooms[whole_number(number, 0, len(rooms) - 1)]
        except ValueError:
            message = _(
                "there is no room number {number}; the rooms are numbered from 0 to {last}",
                number=printable(f"{number!s:.20}"),
                last=len(rooms) - 1,
            )
            raise Mistake(message) from None

    sides = _open_sides(grid, rooms, data["rooms"])
    design = Design(grid, bytes(carved), sides, room_of(data["entrance"]), room_of(data["exit"]))
    for kind, thing_class in THINGS.items():
        for thing_data in data.get(kind) or []:
            thing = thing_class.of_data(thing_data, room_of)
            if objection := objection_to_placing(design, thing):
                numbers = ", ".join(str(rooms.index(room)) for room in thing.rooms)
                raise Mistake(f"{kind} ({numbers}): {objection}")
            design = replace(design, things=(*design.things, thing))
    return replace(design, digs=_digs_of(data))


def _digs_of(data: dict[str, Any]) -> int:
    most = MAX_COUNTS["digs"]
    try:
        return whole_number(data.get("digs") or 0, 0, most)
    except ValueError:
        raise Mistake(_("`digs` is not a whole number from 0 to {most}; write one", most=most)) from None


def _grid_of(data: dict[str, Any], points: list[Point]) -> Grid:
    """Return the grid of the JSON's size, or else that of its code, or else the smallest that fits."""
    name = data.get("grid", "square")
    has_halls = data.get("halls") is True
    if data.get("size"):
        width, height = data["size"]
        return empty_grid(name, width, height, has_halls)
    with suppress(InputError):
        recipe = parse_code(str(data.get("code") or data.get("source")).partition(" ")[0])
        grid = empty_grid(name, recipe.width, recipe.height, has_halls)
        if all(_room_centred_at(grid, point) for point in points):
            return grid
    width, height = _smallest_size(GRIDS[name], points)
    return empty_grid(name, width, height, has_halls)


def _smallest_size(kind: type[Grid], points: list[Point]) -> tuple[int, int]:
    across = max(x for x, _y in points)
    down = max(y for _x, y in points)
    if kind is RoundGrid:
        # The furthest centre lies a little more than half a room inside the disc's odd diameter.
        diameter = 2 * ceil(max(across, down) / 2) - 1
        if diameter < max(across, down):
            diameter += 2
        return diameter, diameter
    roomy = kind.of(*kind.size_within(across + _MARGIN, down + _MARGIN))
    assert isinstance(roomy, RowGrid)
    places = [roomy.place(roomy.room_at(point)) for point in points]
    return max(column for column, _row in places) + 1, max(row for _column, row in places) + 1


def _room_centred_at(grid: Grid, point: Point) -> Room | None:
    room = grid.room_at(point)
    return room if dist(grid.centre(room), point) < _TOLERANCE else None


def _with_crossings(grid: WeaveGrid, rooms_data: list[Any], points: list[Point]) -> WeaveGrid:
    """Two rooms in one place are a crossing, and the first of them is the bridge."""
    on_top: dict[Room, Any] = {}
    crossings = set()
    for point, room_data in zip(points, rooms_data, strict=True):
        room = grid.room_at(point)
        if room in on_top:
            runs_east = {"e", "w"} & on_top[room]["ways"].keys() or {"n", "s"} & room_data["ways"].keys()
            crossings.add(Crossing(room // 2, EAST if runs_east else NORTH))
        on_top.setdefault(room, room_data)
    grid = grid.with_crossings(crossings)
    for cell, _way in grid.crossings:
        if objection := grid.objection_to_crossing(cell):
            raise Mistake(objection)
    return grid


def _rooms_at(grid: Grid, points: list[Point]) -> list[Room]:
    """Return the room of the grid for each room of the JSON."""
    rooms: dict[Room, None] = {}  # an ordered set
    for number, point in enumerate(points):
        room = _room_centred_at(grid, point)
        free = [each for each in grid.stacked(room) if each not in rooms] if room else []
        if not free:
            message = _(
                "room {number} does not lie in a free place of the {grid} grid; mend its `x` and `y`",
                number=number,
                grid=_(grid.name),
            )
            raise Mistake(message)
        rooms[free[0]] = None
    return list(rooms)


def _open_sides(grid: Grid, rooms: list[Room], rooms_data: list[Any]) -> bytes:
    """A passage is open if either of its rooms lists it."""
    sides = bytearray(len(grid))
    for room, room_data in zip(rooms, rooms_data, strict=True):
        for direction, number in room_data["ways"].items():
            way = DIRECTIONS.index(direction)
            ahead = rooms[whole_number(number, 0, len(rooms) - 1)]
            if way not in grid.sides_of(room) or grid.ahead(room, way) != ahead:
                message = _(
                    "the way `{way}` of the room at {x}, {y} does not lead next door; mend it",
                    way=direction,
                    x=float(room_data["x"]),
                    y=float(room_data["y"]),
                )
                raise Mistake(message)
            sides[room] |= 1 << way
            sides[ahead] |= 1 << OPPOSITE[way]
    return bytes(sides)
