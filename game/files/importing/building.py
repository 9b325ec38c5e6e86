"""From a table of tiles to a maze. It is read as rooms and walls if it can be, and else as free-form tiles.

#######                                           ######
#S    #   Rooms are at odd columns of odd rows,   #S   #   Every free
##### #   posts at even columns of even rows,     #  # #   tile is
#E    #   and walls between them.                 ## #E#   a room.
#######                                           ######
"""

import re
from collections.abc import Iterator
from itertools import chain, islice

from game.errors import InputError
from game.files.importing.table import BLANK, ENTRANCE, EXIT, TOO_LARGE, WALL, TileTable
from game.files.user_input import Mistake
from game.maze.grids.grid import EAST, MAX_SIDE, NORTH, SOUTH, WEST, Room
from game.maze.grids.square import SquareGrid, TileGrid
from game.maze.maze import Maze, survey
from game.maze.work import finish
from game.words import N_, _

READINGS = "rooms", "tiles"
FEWEST_POSTS = 12  # that stand in their places, before one that does not is taken for a slip
_IS_OPEN = bytes(letter != ord(WALL) for letter in range(256))
_NO_POST = N_("is a corner between walls, and needs a post")

Place = tuple[int, int]  # column and row


def maze_of(table: TileTable, read_as: str | None) -> tuple[Maze, str]:
    """With a few words on how it was read."""
    table = table.padded()
    faults = [] if read_as == "tiles" else [*islice(_faults_as_rooms(table), 2)]
    is_one_slip = len(faults) == 1 and _(_NO_POST) in str(faults[0])
    if faults and (
        read_as or (is_one_slip and (table.width // 2 - 1) * (len(table.rows) // 2 - 1) >= FEWEST_POSTS)
    ):
        either = _("that is as rooms and walls, and `--read-as tiles` would make every free tile a room")
        raise Mistake(f"{faults[0]}; {either}", faults[0].line)
    if faults or read_as == "tiles":
        maze, ends = _of_tiles(table)
        return maze, _("{form}, as tiles, {ends}", form=_(table.form), ends=ends)
    maze, ends = _of_rooms(table)
    return maze, _("{form}, as rooms and walls, {ends}", form=_(table.form), ends=ends)


def _faults_as_rooms(table: TileTable) -> Iterator[Mistake]:
    rows, width = table.rows, table.width
    if (
        len(rows) % 2 == 0
        or width % 2 == 0
        or sum(len(row[1::2].replace(WALL, "")) for row in rows[1::2]) < 2
    ):
        size = _("the drawing is {width} columns by {rows} rows", width=width, rows=len(rows))
        yield table.mistake(-1, _("{size}, but two rooms or more, W by H, take 2W+1 by 2H+1", size=size))
        return
    for y, row in enumerate(rows):
        # A post may be left out only in the open, where it cannot be taken for a corridor.
        for x in () if y % 2 else (2 * gap.start() for gap in re.finditer("[^#]", row[::2])):
            is_inner = 0 < x < width - 1 and 0 < y < len(rows) - 1
            if not is_inner or WALL in (row[x - 1], row[x + 1], rows[y - 1][x], rows[y + 1][x]):
                yield table.mistake_at(x, y, _(_NO_POST))
        for x in (2 * filled.start() + 1 for filled in re.finditer(WALL, row[1::2] * (y % 2))):
            around = row[x - 1] * (x > 1), row[x + 1] * (x < width - 2), rows[y - 1][x] * (y > 1)
            if "".join([*around, rows[y + 1][x] * (y < len(rows) - 2)]).strip(WALL):
                yield table.mistake_at(x, y, _("is a room that is filled in, but a passage leads to it"))
    for x, y in _marked(table, ENTRANCE + EXIT):
        column, line = _behind(table, (x, y))
        if not (column % 2 and line % 2) or rows[line][column] == WALL:
            yield table.mistake_at(x, y, _("has a mark where there is no room"))


def _behind(table: TileTable, place: Place) -> Place:
    """What stands in the outer wall belongs to the room behind it."""
    return min(max(place[0], 1), table.width - 2), min(max(place[1], 1), len(table.rows) - 2)


def _of_rooms(table: TileTable) -> tuple[Maze, str]:
    cells = [row.encode().translate(_IS_OPEN) for row in table.rows]
    grid = SquareGrid.of(table.width // 2, len(cells) // 2, b"".join(row[1::2] for row in cells[1::2]))
    sides, width = bytearray(len(grid)), grid.width
    for y in range(grid.height):
        # Each row is read as one long number with a byte per room. The outer wall is always closed.
        above, middle, below = cells[2 * y : 2 * y + 3]
        openings = {
            NORTH: above[1::2] if y else b"",
            EAST: middle[2:-1:2] + b"\0",
            SOUTH: below[1::2] if y < grid.height - 1 else b"",
            WEST: b"\0" + middle[2:-1:2],
        }
        row_sides = sum(int.from_bytes(opening) << way for way, opening in openings.items())
        sides[grid.room(0, y) : grid.room(width, y)] = row_sides.to_bytes(width)

    def room_at(place: Place) -> Room:
        return grid.room(*(along // 2 for along in _behind(table, place)))

    gaps = {room_at(gap): gap for gap in _gaps(table) if grid.inside[room_at(gap)]}
    marks = [{room_at(place): place for place in _marked(table, mark)} for mark in (ENTRANCE, EXIT)]
    if not marks[0] and len(gaps.keys() - marks[1].keys()) > 2 - bool(marks[1]):
        cure = _("close all but two, or mark the entrance `S` and the exit `E`")
        raise table.mistake_at(
            *[*gaps.values()][-1],
            _("is one of {gaps} gaps in the outer wall; {cure}", gaps=len(gaps), cure=cure),
        )
    return _with_ends(table, grid, bytes(sides), marks, gaps, grid.first_room)


def _of_tiles(table: TileTable) -> tuple[Maze, str]:
    table = _without_outside(table)
    lines = [y for y, row in enumerate(table.rows) if row.strip(WALL)]
    if sum(table.width - table.rows[y].count(WALL) for y in lines) < 2:
        raise table.mistake(0, _("a maze needs two rooms or more; draw a larger one"))
    left = min(table.width - len(table.rows[y].lstrip(WALL)) for y in lines)
    right, top = max(len(table.rows[y].rstrip(WALL)) for y in lines), lines[0]
    rows = [row[left:right] for row in table.rows[top : lines[-1] + 1]]
    if max(right - left, len(rows)) > MAX_SIDE:
        raise table.mistake(0, TOO_LARGE)
    grid = TileGrid.of(right - left, len(rows), "".join(rows).encode().translate(_IS_OPEN))

    def by_room(places: Iterator[Place]) -> dict[Room, Place]:
        return {grid.room(x - left, y - top): (x, y) for x, y in places}

    gaps, marks = by_room(_gaps(table)), [by_room(_marked(table, mark)) for mark in (ENTRANCE, EXIT)]
    border = "".join([table.rows[0], table.rows[-1], *(row[0] + row[-1] for row in table.rows)])
    is_walled = len(gaps) <= 2 - bool(marks[1]) and border.count(WALL) > 0.75 * len(border)
    # The first free tile, unless that lies in a pocket.
    large = (runs[0][0] for runs in grid.pieces() if sum(map(len, runs)) > max(1, grid.room_count / 10))
    return _with_ends(
        table, grid, grid.open_sides(), marks, gaps if is_walled else {}, next(large, grid.first_room)
    )


def _without_outside(table: TileTable) -> TileTable:
    """A blank is outside if it lies beyond the ends of its row and its column, or if none lies within."""
    rows = table.rows
    if not any(BLANK in row.strip() for row in rows):
        return (
            table._replace(rows=[row.replace(BLANK, WALL) for row in rows]) if "." in "".join(rows) else table
        )
    spans = [
        (len(column) - len(column.lstrip()), len(column.rstrip()))
        for column in map("".join, zip(*rows, strict=True))
    ]

    def filled(y: int, row: str) -> str:
        tiles = [*row]
        for x in chain(range(len(row) - len(row.lstrip())), range(len(row.rstrip()), len(row))):
            tiles[x] = BLANK if spans[x][0] <= y < spans[x][1] else WALL
        return "".join(tiles)

    return table._replace(rows=[filled(y, row) for y, row in enumerate(rows)])


def _marked(table: TileTable, marks: str) -> Iterator[Place]:
    return (
        (match.start(), y) for y, row in enumerate(table.rows) for match in re.finditer(f"[{marks}]", row)
    )


def _gaps(table: TileTable) -> Iterator[Place]:
    """The middle of each opening in the outer wall that bears no mark, in reading order."""
    rows, gaps = table.rows, set()
    for at in (0, len(rows) - 1):
        gaps |= {(at, sum(gap.span()) // 2) for gap in re.finditer("(?<![^#])[ .]+(?![^#])", rows[at])}
    for at in (0, table.width - 1):
        side = "".join(row[at] for row in rows)
        gaps |= {(sum(gap.span()) // 2, at) for gap in re.finditer("(?<![^#])[ .]+(?![^#])", side)}
    return ((x, y) for y, x in sorted(gaps))


def _with_ends(
    table: TileTable,
    grid: SquareGrid,
    sides: bytes,
    marks: list[dict[Room, Place]],
    gaps: dict[Room, Place],
    first: Room,
) -> tuple[Maze, str]:
    """Marks count before gaps. Without either, the way leads from the first room to the furthest."""
    entrances, exits = marks
    if second := [*islice(_marked(table, ENTRANCE), 1, 2)]:
        raise table.mistake(second[0][1], _("there is a second `S`; keep one entrance"))
    free = [room for room in gaps if room not in entrances and room not in exits]
    start = _("a mark") if entrances else _("a gap") if free else _("the first room")
    entrance = min(entrances) if entrances else free.pop(0) if free else first
    end = _("a mark") if exits else _("a gap") if free else _("the furthest room")
    line = next(chain(exits.values(), entrances.values()), (0, min(1, len(table.rows) - 1)))[1]
    if [*exits] == [entrance]:
        raise table.mistake(line, _("the exit is in the entrance's room; mark another room with `S`"))
    try:
        return finish(survey(grid, sides, entrance, [*exits] or free)), _(
            "from {start} to {end}", start=start, end=end
        )
    except InputError as error:
        raise table.mistake(line, str(error)) from None
