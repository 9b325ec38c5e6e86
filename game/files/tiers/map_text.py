"""The rows of a `map` on any grid. Every room and every wall has its letters, and all else is `#`.

    square, triangle    weave       hex            round
    #######             #######     ###########    #############
    #S    #             #S    #     #S      ###    <S  #E  #   >
    ##### #             ### # #     ##### #####    ### ### # ###
    #E    #             #E -  #     ###    E  #    #           #
    #######             ### # #     ###########    #############
                        ###   #
                        #######

A triangle has a side above it or below it, never both. In a weave, `-` and `|` are bridges that run that
way. Hexagons lie like bricks. A round maze is cut open at the top and unrolled, with its outer ring first,
and `<` and `>` are the two ends of a passage across the cut.

Square maps are read by `game.files.importing`, which takes many other forms too.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.errors import quoted
from game.files.user_input import Mistake
from game.maze.design import Design
from game.maze.grids import GRIDS
from game.maze.grids.grid import EAST, MAX_SIDE, NORTH, OPPOSITE, WAYS, Grid, Room, Way
from game.maze.grids.hex import HexGrid
from game.maze.grids.round import RoundGrid
from game.maze.grids.rows import RowGrid
from game.maze.grids.weave import Crossing, WeaveGrid
from game.words import _

_WALL = "#"
_ENTRANCE = "S"
_EXIT = "E"
_BRIDGES = {NORTH: "|", EAST: "-"}
_BRIDGE_WAYS = {sign: way for way, sign in _BRIDGES.items()}
_HEXAGON_LETTERS = 4  # three of floor and one of wall
_RIM_ROWS = 1  # above the first row of every grid's table


class _Span(NamedTuple):
    """Some letters of one row, from `left` up to but not including `right`. All count from 0."""

    row: int
    left: int
    right: int

    @property
    def middle(self) -> int:
        return (self.left + self.right) // 2


def _size_in_letters(grid: Grid) -> tuple[int, int]:
    if isinstance(grid, RoundGrid):
        return 2 * grid.stride + 1, 2 * grid.rings + 1
    if isinstance(grid, HexGrid):
        return _HEXAGON_LETTERS * grid.width + 3, 2 * grid.height + 1
    return 2 * grid.width + 1, 2 * grid.height + 1


def _floor_of(grid: Grid, room: Room) -> _Span:
    if isinstance(grid, RoundGrid):
        table_row, column = divmod(room, grid.stride)
        row = table_row - _RIM_ROWS
        letters = 2 * grid.stride // grid.rooms_beside(room)
        indent = 0
    else:
        assert isinstance(grid, RowGrid)
        column, row = grid.place(room)
        is_hex = isinstance(grid, HexGrid)
        letters = _HEXAGON_LETTERS if is_hex else 2
        indent = letters // 2 if is_hex and row % 2 else 0
    left_wall = indent + column * letters
    return _Span(2 * row + 1, left_wall + 1, left_wall + letters)


def _wall_between(one: _Span, other: _Span) -> list[_Span]:
    """Return the letters that part the floors of two neighbours."""
    if one.row != other.row:
        row = (one.row + other.row) // 2
        return [_Span(row, max(one.left, other.left), min(one.right, other.right))]
    first, second = sorted((one, other))
    if first.right + 1 == second.left:
        return [_Span(one.row, first.right, second.left)]
    # The two rooms meet where a round maze is cut open.
    return [_Span(one.row, 0, 1), _Span(one.row, second.right, second.right + 1)]


def map_rows(design: Design) -> list[str]:
    """Draw a design's rooms, passages, bridges and ends. An end at a bridge has no letter to stand in."""
    grid = design.grid
    width, height = _size_in_letters(grid)
    letters = [[_WALL] * width for _row in range(height)]
    floors = {room: _floor_of(grid, room) for room in grid.rooms() if design.rooms[room]}
    for room, floor in floors.items():
        spans = [floor]
        for way in WAYS[design.sides[room]]:
            neighbour = grid.ahead(room, way)
            if neighbour > room:
                spans += _wall_between(floor, floors[neighbour])
        for row, left, right in spans:
            letters[row][left:right] = " " * (right - left)

    for row_letters in letters:
        if row_letters[0] != _WALL:
            row_letters[0] = "<"
            row_letters[-1] = ">"

    marks = {design.entrance: _ENTRANCE, design.exit: _EXIT}
    if isinstance(grid, WeaveGrid):
        for cell, way in grid.crossings:
            marks.update(dict.fromkeys(grid.stacked(2 * cell), _BRIDGES[way]))
    for marked, mark in marks.items():
        if marked in floors:
            letters[floors[marked].row][floors[marked].middle] = mark
    return ["".join(row) for row in letters]


class _Rows(NamedTuple):
    """The rows of a map, all of one length, and the line of the text that each came from."""

    letters: list[str]
    lines: list[int]

    def within(self, span: _Span) -> str:
        return self.letters[span.row][span.left : span.right]

    def is_open(self, span: _Span) -> bool:
        return self.within(span).strip(_WALL) != ""

    def find(self, pattern: str) -> Iterator[_Span]:
        for row, letters in enumerate(self.letters):
            for match in re.finditer(pattern, letters):
                yield _Span(row, match.start(), match.end())

    def mistake_at(self, span: _Span, message: str) -> Mistake:
        """The message goes on from the words "column 5"."""
        subject = _("column {column}", column=span.left + 1)
        return Mistake(f"{subject} {message}", self.lines[span.row])


def design_of_map(text: str, grid_name: str, size: tuple[int, int] | None = None) -> Design:
    """Read a map on that grid, or raise a Mistake whose line counts from the start of the text.

    The size follows from the rows. Several sizes give a round maze the same rings, so one may be named.
    """
    rows = _rows_of(text)
    grid = _grid_for(rows, GRIDS[grid_name], size)
    _refuse_foreign_signs(rows, grid)
    if isinstance(grid, WeaveGrid):
        grid = _with_bridges(grid, rows)
    floors = {room: _floor_of(grid, room) for room in grid.rooms()}
    carved = {room: floor for room, floor in floors.items() if rows.is_open(floor)}
    rooms = bytes(room in carved for room in range(len(grid)))
    design = Design(grid, rooms, _open_sides(grid, carved, rows))
    _refuse_stray_openings(rows, design)
    return replace(
        design, entrance=_marked_room(rows, carved, _ENTRANCE), exit=_marked_room(rows, carved, _EXIT)
    )


def _rows_of(text: str) -> _Rows:
    numbered = {line: row.rstrip() for line, row in enumerate(text.splitlines(), start=1) if row.strip()}
    width = max(map(len, numbered.values()), default=0)
    if not numbered or width * len(numbered) > _HEXAGON_LETTERS * 2 * MAX_SIDE**2:
        raise Mistake(_("this map has no rows, or far too many; save one from the editor to start from"))
    letters = [row.ljust(width).replace("s", _ENTRANCE).replace("e", _EXIT) for row in numbered.values()]
    return _Rows(letters, list(numbered))


def _grid_for(rows: _Rows, kind: type[Grid], size: tuple[int, int] | None) -> Grid:
    """Return the grid that takes so many letters. The top row is all wall, so it gives the width."""
    columns = len(rows.letters[0].rstrip())
    row_count = len(rows.letters)
    if size:
        width, height = size
    elif kind is RoundGrid:
        width = height = row_count - 2
    else:
        width = (columns - 1) // (_HEXAGON_LETTERS if kind is HexGrid else 2)
        height = row_count // 2
    if 0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE:
        if objection := kind.objection_to(width, height, shaped=False):
            raise Mistake(objection)
        grid = kind.of(width, height)
        if _size_in_letters(grid) == (columns, row_count):
            return grid
    message = _(
        "{columns} columns by {rows} rows do not make a {grid} map of this size; save one from the editor "
        "to start from",
        columns=columns,
        rows=row_count,
        grid=_(kind.name),
    )
    raise Mistake(message, rows.lines[0])


def _refuse_foreign_signs(rows: _Rows, grid: Grid) -> None:
    own_signs = {WeaveGrid.name: "|-", RoundGrid.name: "<>"}.get(grid.name, "")
    for span in rows.find(f"[^# .SE{own_signs}]"):
        cure = _("draw walls with `#`, the way with spaces, and its ends with `S` and `E`")
        sign = quoted(rows.within(span))
        raise rows.mistake_at(span, _("has {what}, which is no part of a maze; {cure}", what=sign, cure=cure))


def _with_bridges(grid: WeaveGrid, rows: _Rows) -> WeaveGrid:
    places = {}
    for span in rows.find("[|-]"):
        if span.row % 2 == 0 or span.left % 2 == 0 or span.left // 2 >= grid.width:
            raise rows.mistake_at(span, _("has a mark where there is no room"))
        cell = grid.cells.room(span.left // 2, span.row // 2)
        places[Crossing(cell, _BRIDGE_WAYS[rows.within(span)])] = span
    grid = grid.with_crossings(places)
    for crossing, span in places.items():
        if objection := grid.objection_to_crossing(crossing.cell):
            raise Mistake(objection, rows.lines[span.row])
    return grid


def _open_sides(grid: Grid, carved: dict[Room, _Span], rows: _Rows) -> bytes:
    sides = bytearray(len(grid))
    for room, floor in carved.items():
        for way in _ways_to_later_rooms(grid, room):
            neighbour = grid.ahead(room, way)
            if neighbour in carved and all(map(rows.is_open, _wall_between(floor, carved[neighbour]))):
                sides[room] |= 1 << way
                sides[neighbour] |= 1 << OPPOSITE[way]
    return bytes(sides)


def _ways_to_later_rooms(grid: Grid, room: Room) -> list[Way]:
    return [way for way, offset in enumerate(grid.offsets[room]) if offset > 0]


def _refuse_stray_openings(rows: _Rows, design: Design) -> None:
    """Whatever was not read as a room or a passage has to be wall, so that no slip goes unnoticed."""
    for row, (typed, drawn) in enumerate(zip(rows.letters, map_rows(design), strict=True)):
        if typed == drawn:
            continue
        for column, letter in enumerate(typed):
            is_stray = drawn[column] == _WALL != letter if column < len(drawn) else letter != " "
            if is_stray:
                message = _("is neither a room nor a passage between two rooms; write `#` there")
                raise rows.mistake_at(_Span(row, column, column + 1), message)


def _marked_room(rows: _Rows, carved: dict[Room, _Span], mark: str) -> Room | None:
    marked = None
    for span in rows.find(mark):
        if marked is not None:
            raise rows.mistake_at(span, _("has a second `{mark}`; keep one", mark=mark))
        for room, floor in carved.items():
            if floor.row == span.row and floor.left <= span.left < floor.right:
                marked = room
        if marked is None:
            raise rows.mistake_at(span, _("has a mark where there is no room"))
    return marked
