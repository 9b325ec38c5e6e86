"""From a table of tiles to a maze. It is read as rooms and walls if it can be, and else as free-form tiles.

#######                                           ######
#S    #   Rooms are at odd columns of odd rows,   #S   #   Every free
##### #   posts at even columns of even rows,     #  # #   tile is
#E    #   and walls between them.                 ## #E#   a room.
#######                                           ######
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from game.files.importing.ends import Clues, Reading, find_gaps, find_marks, with_ends
from game.files.importing.table import BLANK, ENTRANCE, EXIT, FLOOR, TOO_LARGE, WALL, Place, TileTable
from game.files.user_input import Mistake
from game.maze.grids.grid import EAST, MAX_SIDE, NORTH, SOUTH, WEST, Room
from game.maze.grids.square import SquareGrid, TileGrid
from game.words import _

READINGS = ("rooms", "tiles")
# In a drawing with at least this many inner posts, a single missing post is taken for a slip of the finger.
FEWEST_POSTS = 12
# Openings in the border of free-form tiles count as gaps only if more than this share of it is wall.
_LEAST_WALLED_SHARE = 0.75
# A piece with no more than one in this many of the rooms is a pocket, where the way should not start.
_POCKET_RATIO = 10
# This table for `bytes.translate` turns a wall into 0, and any other tile into 1.
_IS_OPEN = bytes(letter != ord(WALL) for letter in range(256))


class _Fault(NamedTuple):
    """A reason why a table cannot be read as rooms and walls."""

    mistake: Mistake
    is_missing_post: bool = False


def maze_of(table: TileTable, read_as: str | None, needs_route: bool = True) -> Reading:
    table = table.padded()
    form = _(table.form)
    if _is_rooms_and_walls(table, read_as):
        maze, ends = _read_rooms(table, needs_route)
        return Reading(maze, _("{form}, as rooms and walls, {ends}", form=form, ends=ends))
    maze, ends = _read_tiles(table, needs_route)
    return Reading(maze, _("{form}, as tiles, {ends}", form=form, ends=ends))


def _is_rooms_and_walls(table: TileTable, read_as: str | None) -> bool:
    """Decide how to read the table. Raise a Mistake if it is meant as rooms and walls but has a fault."""
    if read_as == "tiles":
        return False
    faults = list(islice(_faults_as_rooms(table), 2))  # It only matters whether there is more than one.
    if not faults:
        return True
    first = faults[0]
    inner_posts = (table.width // 2 - 1) * (table.height // 2 - 1)
    is_slip = len(faults) == 1 and first.is_missing_post and inner_posts >= FEWEST_POSTS
    if read_as == "rooms" or is_slip:
        advice = _("that is as rooms and walls, and `--read-as tiles` would make every free tile a room")
        raise Mistake(f"{first.mistake}; {advice}", first.mistake.line)
    return False


def _faults_as_rooms(table: TileTable) -> Iterator[_Fault]:
    rooms = sum(len(row[1::2].replace(WALL, "")) for row in table.rows[1::2])
    if table.height % 2 == 0 or table.width % 2 == 0 or rooms < 2:
        size = _("the drawing is {width} columns by {rows} rows", width=table.width, rows=table.height)
        message = _("{size}, but two rooms or more, W by H, take 2W+1 by 2H+1", size=size)
        yield _Fault(table.mistake(table.height - 1, message))
        return
    for y in range(table.height):
        if y % 2 == 0:
            yield from _missing_posts(table, y)
        else:
            yield from _passages_into_walls(table, y)
    for mark in find_marks(table, ENTRANCE + EXIT):
        x, y = _inside_outer_wall(table, mark)
        if x % 2 == 0 or y % 2 == 0 or table.rows[y][x] == WALL:
            yield _Fault(table.mistake_at(mark, _("has a mark where there is no room")))


def _missing_posts(table: TileTable, y: int) -> Iterator[_Fault]:
    """Check a row of posts. One may be left out only in the open, where it cannot pass for a corridor."""
    row = table.rows[y]
    for match in re.finditer(f"[^{WALL}]", row[::2]):
        x = 2 * match.start()
        is_inner = 0 < x < len(row) - 1 and 0 < y < table.height - 1
        if not is_inner or WALL in (row[x - 1], row[x + 1], table.rows[y - 1][x], table.rows[y + 1][x]):
            mistake = table.mistake_at(Place(x, y), _("is a corner between walls, and needs a post"))
            yield _Fault(mistake, is_missing_post=True)


def _passages_into_walls(table: TileTable, y: int) -> Iterator[_Fault]:
    """Check a row of rooms. A room that is filled in must be closed on all sides but the outer wall's."""
    rows = table.rows
    row = rows[y]
    for match in re.finditer(WALL, row[1::2]):
        x = 2 * match.start() + 1
        if (
            (x > 1 and row[x - 1] != WALL)
            or (x < len(row) - 2 and row[x + 1] != WALL)
            or (y > 1 and rows[y - 1][x] != WALL)
            or (y < len(rows) - 2 and rows[y + 1][x] != WALL)
        ):
            message = _("is a room that is filled in, but a passage leads to it")
            yield _Fault(table.mistake_at(Place(x, y), message))


def _inside_outer_wall(table: TileTable, place: Place) -> Place:
    """Move a place in the outer wall one tile inwards, since what stands there belongs to the room behind."""
    width = len(table.rows[0])
    x = min(max(place.x, 1), width - 2)
    y = min(max(place.y, 1), table.height - 2)
    return Place(x, y)


def _read_rooms(table: TileTable, needs_route: bool) -> Reading:
    open_tiles = [row.encode().translate(_IS_OPEN) for row in table.rows]
    outline = b"".join(row[1::2] for row in open_tiles[1::2])
    grid = SquareGrid.of(table.width // 2, table.height // 2, outline)

    def by_room(places: Iterable[Place]) -> dict[Room, Place]:
        rooms = {}
        for place in places:
            x, y = _inside_outer_wall(table, place)
            room = grid.room(x // 2, y // 2)
            if grid.inside[room]:
                rooms[room] = place
        return rooms

    clues = Clues(
        entrances=by_room(find_marks(table, ENTRANCE)),
        exits=by_room(find_marks(table, EXIT)),
        gaps=by_room(find_gaps(table)),
        needs_route=needs_route,
    )
    unmarked_gaps = clues.gaps.keys() - clues.exits.keys()
    if not clues.entrances and len(unmarked_gaps) > clues.most_gaps:
        gaps = list(clues.gaps.values())
        cure = _("close all but two, or mark the entrance `S` and the exit `E`")
        message = _("is one of {gaps} gaps in the outer wall; {cure}", gaps=len(gaps), cure=cure)
        raise table.mistake_at(gaps[-1], message)
    return with_ends(table, grid, _open_sides(grid, open_tiles), clues, grid.first_room)


def _open_sides(grid: SquareGrid, open_tiles: list[bytes]) -> bytes:
    """Return each room's open sides, as a bit for each way. The outer wall always counts as closed."""
    sides = bytearray(len(grid))
    closed = bytes(grid.width)
    for y in range(grid.height):
        above, middle, below = open_tiles[2 * y : 2 * y + 3]
        between_rooms = middle[2:-1:2]
        openings = {
            NORTH: above[1::2] if y > 0 else closed,
            EAST: between_rooms + b"\0",
            SOUTH: below[1::2] if y < grid.height - 1 else closed,
            WEST: b"\0" + between_rooms,
        }
        # For speed, a row is one long number with a byte for each room, so one shift serves all its rooms.
        row_sides = sum(int.from_bytes(opening) << way for way, opening in openings.items())
        sides[grid.room(0, y) : grid.room(grid.width, y)] = row_sides.to_bytes(grid.width)
    return bytes(sides)


def _read_tiles(table: TileTable, needs_route: bool) -> Reading:
    table = table._replace(rows=_with_outside_walled(table.rows))
    if sum(len(row) - row.count(WALL) for row in table.rows) < 2:
        raise table.mistake(0, _("a maze needs two rooms or more; draw a larger one"))

    # The grid is the smallest rectangle that holds all the floor.
    rows_with_floor = {y: row for y, row in enumerate(table.rows) if row.strip(WALL)}
    top = min(rows_with_floor)
    bottom = max(rows_with_floor) + 1
    left = min(len(row) - len(row.lstrip(WALL)) for row in rows_with_floor.values())
    right = max(len(row.rstrip(WALL)) for row in rows_with_floor.values())
    if max(right - left, bottom - top) > MAX_SIDE:
        raise table.mistake(0, TOO_LARGE)
    tiles = "".join(row[left:right] for row in table.rows[top:bottom])
    grid = TileGrid.of(right - left, bottom - top, tiles.encode().translate(_IS_OPEN))

    def by_room(places: Iterable[Place]) -> dict[Room, Place]:
        return {grid.room(place.x - left, place.y - top): place for place in places}

    clues = Clues(
        entrances=by_room(find_marks(table, ENTRANCE)),
        exits=by_room(find_marks(table, EXIT)),
        gaps=by_room(find_gaps(table)),
        needs_route=needs_route,
    )
    if len(clues.gaps) > clues.most_gaps or not _has_outer_wall(table.rows):
        clues = clues._replace(gaps={})
    return with_ends(table, grid, grid.open_sides(), clues, _first_room_outside_pockets(grid))


def _has_outer_wall(rows: list[str]) -> bool:
    border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    return border.count(WALL) > _LEAST_WALLED_SHARE * len(border)


def _first_room_outside_pockets(grid: SquareGrid) -> Room:
    largest_pocket = max(1, grid.room_count / _POCKET_RATIO)
    for piece in grid.pieces():
        if sum(map(len, piece)) > largest_pocket:
            first_run = piece[0]
            return first_run[0]
    return grid.first_room


def _with_outside_walled(rows: list[str]) -> list[str]:
    """Turn the blanks that lie outside a ragged drawing into walls, so that no way leads round it."""
    has_inner_blanks = any(BLANK in row.strip() for row in rows)
    if not has_inner_blanks:
        # If the floor is drawn with another sign, every blank is outside.
        if any(FLOOR in row for row in rows):
            return [row.replace(BLANK, WALL) for row in rows]
        return rows

    # A blank is outside if it lies beyond the ends of both its row and its column.
    column_spans = [_drawn_span("".join(column)) for column in zip(*rows, strict=True)]
    walled = []
    for y, row in enumerate(rows):
        span = _drawn_span(row)
        tiles = list(row)
        for x in chain(range(span.start), range(span.stop, len(row))):
            if y not in column_spans[x]:
                tiles[x] = WALL
        walled.append("".join(tiles))
    return walled


def _drawn_span(tiles: str) -> range:
    """Return the indexes from the first tile that is not blank to the last."""
    return range(len(tiles) - len(tiles.lstrip()), len(tiles.rstrip()))
