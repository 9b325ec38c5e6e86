"""A blank design of some size, and a design at another size."""

from dataclasses import fields, replace

from game.errors import InputError
from game.maze.design import Design
from game.maze.editing.corridors import filled
from game.maze.editing.placing import Part, with_end_at
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import Grid, Room
from game.maze.grids.rows import RowGrid
from game.maze.grids.weave import Crossing, WeaveGrid
from game.maze.state import Thing
from game.words import _

USUAL_RECIPE = Recipe(width=14, height=10)  # A new level has this grid and size.
SHORTEST_SIDE = 3
LONGEST_SIDE = 200
# Every change copies the design, searches it and writes it to disk, and that must stay quick.
MOST_ROOMS = LONGEST_SIDE**2


def check_size(width: int, height: int) -> None:
    if width * height > MOST_ROOMS:
        message = _(
            "the editor takes up to {most:,} rooms, such as {side}x{side}; choose a smaller maze",
            most=MOST_ROOMS,
            side=LONGEST_SIDE,
        )
        raise InputError(message)


def _empty_grid(kind: type[Grid], width: int, height: int) -> Grid:
    check_size(width, height)
    if objection := kind.objection_to(width, height, shaped=False):
        raise InputError(objection)
    return kind.of(width, height)


def blank(kind: type[Grid], width: int, height: int) -> Design:
    """Return solid rock, with the entrance and the exit at opposite ends of it."""
    grid = _empty_grid(kind, width, height)
    design = with_end_at(Design.solid(grid), Part.ENTRANCE, grid.first_room)
    if grid.room_count < 2:
        raise InputError(_("a maze needs two rooms or more; choose a larger size"))
    return with_end_at(design, Part.EXIT, grid.last_room)


def is_blank(design: Design) -> bool:
    """Whether nothing has been drawn, and the two ends are where `blank` puts them."""
    grid = design.grid
    ends_are_unmoved = (design.entrance, design.exit) == (grid.first_room, grid.last_room)
    return ends_are_unmoved and design.rooms.count(1) == 2 and not any(design.sides)


def resized(design: Design, width: int, height: int) -> Design:
    """Add rock at the right and the bottom, or cut rooms off there. A round maze changes at its rim."""
    old = design.grid
    if is_blank(design):
        return replace(blank(type(old), width, height), digs=design.digs)
    grid = _empty_grid(type(old), width, height)
    new_rooms = _same_rooms(old, grid)

    if design.entrance not in new_rooms:
        design = replace(design, entrance=None)
    if design.exit not in new_rooms:
        design = replace(design, exit=None)
    design = filled(design, [room for room in old.rooms() if room not in new_rooms])
    if isinstance(design.grid, WeaveGrid) and isinstance(grid, WeaveGrid):
        design, grid = _with_crossings_that_fit(design, design.grid, grid)

    rooms = bytearray(len(grid))
    sides = bytearray(len(grid))
    for room in design.grid.rooms():
        if room in new_rooms:
            rooms[new_rooms[room]] = design.rooms[room]
            sides[new_rooms[room]] = design.sides[room]
    return Design(
        grid,
        bytes(rooms),
        bytes(sides),
        entrance=new_rooms.get(design.entrance or 0),
        exit=new_rooms.get(design.exit or 0),
        things=tuple(_renumbered(thing, new_rooms) for thing in design.things),
        digs=design.digs,
    )


def _same_rooms(old: Grid, new: Grid) -> dict[Room, Room]:
    """For each room that both grids have, return its index in the new grid by its index in the old one."""
    # Rows and columns count from the top left. The rings of a round maze count from the table's last row.
    added_rows = 0 if isinstance(old, RowGrid) else len(new) // new.stride - len(old) // old.stride
    new_rooms = {}
    for room in old.rooms():
        row, column = divmod(old.stacked(room)[0], old.stride)
        top = (row + added_rows) * new.stride + column
        if column < new.stride and 0 <= top < len(new) and new.inside[top]:
            new_rooms[room] = top + old.stacked(room).index(room)
    return new_rooms


def _with_crossings_that_fit(design: Design, old: WeaveGrid, new: WeaveGrid) -> tuple[Design, WeaveGrid]:
    """Return the design without the crossings at the new edge, and the new grid with all the others."""
    kept = []
    renumbered = []
    for crossing in old.crossings:
        cell = new.cells.room(*old.cells.place(crossing.cell))
        if new.objection_to_crossing(cell) is None:
            kept.append(crossing)
            renumbered.append(Crossing(cell, crossing.bridge_way))
    return design.with_crossings(kept), new.with_crossings(renumbered)


def _renumbered(thing: Thing, new_rooms: dict[Room, Room]) -> Thing:
    """Every kind of thing is a dataclass whose fields are all rooms."""
    rooms = [new_rooms[getattr(thing, field.name)] for field in fields(thing)]  # type: ignore[arg-type]
    return type(thing)(*rooms)
