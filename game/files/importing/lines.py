"""Drawings in which a wall is a line between posts. Each sign has arms, and the posts stand on a lattice.

o---o---o     +--+--+     ┌─┬─┐     ┌┬─┐      _ _
| S     |     |     |     │ ╵ │     │╵╷│     |_  |
o---o---o     +--+--+     └───┘     └─┴┘     |_ _|
"""

import re
import unicodedata
from collections import Counter
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from game.files.importing.cells import BOX_DRAWING
from game.files.importing.signs import ends_among
from game.files.importing.table import BLANK, ENTRANCE, MAX_TILES, TOO_LARGE, WALL, Place, TileTable
from game.files.user_input import Mistake
from game.words import _

_BOX_SIGNS = [chr(code) for code in range(ord("─"), ord("╿") + 1)]
_WIDEST_ROOM = 8  # in columns
_ROWS_TO_JUDGE = 50  # The first rows are enough to tell what kind of drawing it is.
_ROUND_POSTS = "oO"


def _box_signs_named(*words: str) -> str:
    """Return the box-drawing signs that have any of these words in their Unicode names."""
    return "".join(sign for sign in _BOX_SIGNS if set(words) & set(unicodedata.name(sign).split()))


# These are the signs that have an arm in each direction.
_RIGHT = _box_signs_named("RIGHT", "HORIZONTAL") + "-=_‾"
_LEFT = _box_signs_named("LEFT", "HORIZONTAL") + "-=_‾"
_DOWN = _box_signs_named("DOWN", "VERTICAL") + "|!"
_UP = _box_signs_named("UP", "VERTICAL") + "|!"


class _Lattice(NamedTuple):
    """The columns and the rows of the text at which posts stand."""

    columns: range
    rows: range


def is_of_lines(table: TileTable) -> bool:
    """Return whether the walls are drawn as lines, and not as solid tiles."""
    rows = table.rows[:_ROWS_TO_JUDGE]
    text = "".join(rows)
    solid_walls = re.findall("[#%█X]", text)
    if len(solid_walls) >= len(rows):
        return False
    if BOX_DRAWING.search(text):
        return True
    if "|" in text and re.search("[-_=]", text):
        return True
    return _is_row_of_posts(rows[0]) and re.search("[-| ]", text) is not None


def _is_row_of_posts(row: str) -> bool:
    if not row.lstrip().startswith(("+", "o", "O")):
        return False
    without_marks = re.sub("[SEGseg]", "", row)
    return re.fullmatch("[-+oO ]+", without_marks) is not None


def tiles_of_lines(table: TileTable) -> TileTable:
    if table.width > _WIDEST_ROOM * MAX_TILES / 2 or any(row.count("|") > MAX_TILES for row in table.rows):
        raise table.mistake(0, TOO_LARGE)
    has_box_signs = any(BOX_DRAWING.search(row) for row in table.rows)
    has_underscores = any("_" in row for row in table.rows)
    if has_underscores and not has_box_signs and "+" not in table.rows[0]:
        table = _unfolded(table)
        post_signs = ""
    else:
        table = table._replace(form=_("box-drawing lines") if has_box_signs else _("lines and posts"))
        post_signs = _post_signs(table.rows[0].strip())

    width = table.width
    table = table._replace(rows=[row.ljust(width) for row in table.rows])
    lattice = _find_lattice(table, post_signs, posts_may_touch=has_box_signs)
    tiles = _tiles_on(lattice, table.rows)
    _copy_marks(table, lattice, post_signs, tiles)
    return TileTable(
        rows=["".join(row) for row in tiles],
        lines=_lines_of_tiles(table, lattice),
        form=table.form,
        indent=table.indent + lattice.columns.start,
        pitch=lattice.columns.step / 2,
    )


def _unfolded(table: TileTable) -> TileTable:
    """Split each row in two, because an underscore is the wall below the room that it stands in."""
    top, *others = table.rows
    if top.startswith("_ _"):
        top = " " + top  # The space that should start the top row is easily lost.
    rows = []
    for row in (top, *others):
        rows.append(row.replace("_", " "))
        rows.append(re.sub("[^_]", " ", row))
    lines = []
    for line in table.lines:
        lines += [line, line]
    # The top row has only the wall, and no rooms above it.
    return table._replace(rows=rows[1:], lines=lines[1:], form=_("underscores"))


def _post_signs(top_row: str) -> str:
    """Return the signs that a drawing uses for posts, judging by its top row."""
    signs = "+"
    if "O" in top_row.upper():
        signs += _ROUND_POSTS
    if top_row[0] in ".:*":
        signs += top_row[0]
    return signs


def _any_of(signs: str) -> re.Pattern[str]:
    return re.compile(f"[{re.escape(signs)}]")


def _find_lattice(table: TileTable, post_signs: str, posts_may_touch: bool) -> _Lattice:
    upright = _any_of(_DOWN + _UP + post_signs)
    level = _any_of(_RIGHT + _LEFT + post_signs)
    columns = _range_through({match.start() for row in table.rows for match in upright.finditer(row)})
    rows_with_posts = set()
    for y, row in enumerate(table.rows):
        if level.search(row) or row[columns.start] in _ROUND_POSTS:
            rows_with_posts.add(y)
    rows = _range_through(rows_with_posts)

    if len(columns) < 2 or len(rows) < 2:
        raise table.mistake(0, _("these lines enclose no room; draw a wall all round, like `+--+--+`"))
    if not posts_may_touch and columns.step == 1:
        raise _out_of_step(table, upright)
    if not posts_may_touch and rows.step == 1:
        raise _rows_out_of_step(table, rows_with_posts)
    if _tile_count(columns) > MAX_TILES or _tile_count(rows) > MAX_TILES:
        raise table.mistake(0, TOO_LARGE)
    return _Lattice(columns, rows)


def _range_through(positions: set[int]) -> range:
    """Return the range with the longest step that holds all the positions."""
    first = min(positions, default=0)
    last = max(positions, default=0)
    step = gcd(*(position - first for position in positions)) or 1
    return range(first, last + 1, step)


def _tile_count(posts: range) -> int:
    """Return how many tiles a line of posts takes: one for each post, and one between each two."""
    return 2 * len(posts) - 1


def _out_of_step(table: TileTable, upright: re.Pattern[str]) -> Mistake:
    """Return a Mistake that points at the first upright wall which is off the usual spacing."""
    walls = [Place(match.start(), y) for y, row in enumerate(table.rows) for match in upright.finditer(row)]
    spacings: Counter[int] = Counter()
    for wall, following in pairwise(walls):
        if wall.y == following.y and following.x - wall.x > 1:
            spacings[following.x - wall.x] += 1
    usual_spacing = max(sorted(spacings), key=lambda spacing: spacings[spacing], default=2)
    left = min(wall.x for wall in walls)
    strays = (wall for wall in walls if (wall.x - left) % usual_spacing != 0)
    cure = _("put it in line with the posts, or use `--read-as tiles` to make every free place a room")
    message = _("starts a wall that is out of step, as rooms and walls; {cure}", cure=cure)
    return table.mistake_at(next(strays, Place(left, 1)), message)


def _rows_out_of_step(table: TileTable, rows_with_posts: set[int]) -> Mistake:
    """Return a Mistake that points at the first row of posts which has no rooms between it and the next."""
    row = next((y for y in sorted(rows_with_posts) if y + 1 in rows_with_posts), 0)
    message = _(
        "the rows of posts are out of step; leave a row of rooms between each two, put the marks inside "
        "the outer wall, or use `--read-as tiles`"
    )
    return table.mistake(row, message)


def _tiles_on(lattice: _Lattice, rows: list[str]) -> list[list[str]]:
    """Return tiles in which posts are at even columns of even rows, and rooms at odd columns of odd rows."""
    tiles = [[WALL] * _tile_count(lattice.columns) for _row in range(_tile_count(lattice.rows))]
    for post_row, y in zip(tiles[::2], lattice.rows, strict=True):
        post_row[1::2] = _walls_along(rows[y], lattice.columns, _RIGHT, _LEFT)

    walls_by_column = []
    for x in lattice.columns:
        column = "".join(row[x] for row in rows)
        walls_by_column.append(_walls_along(column, lattice.rows, _DOWN, _UP))
    walls_by_row = zip(*walls_by_column, strict=True)
    for room_row, walls in zip(tiles[1::2], walls_by_row, strict=True):
        room_row[::2] = walls
        room_row[1::2] = BLANK * (len(lattice.columns) - 1)
    return tiles


def _walls_along(text: str, posts: range, onward_arms: str, backward_arms: str) -> list[str]:
    """Return the tile between each post and the next, along one row or one column of the text."""
    if posts.step == 1:
        # The posts touch, so only their own arms can show a wall.
        return [
            WALL if text[post] in onward_arms or text[following] in backward_arms else BLANK
            for post, following in pairwise(posts)
        ]
    wall_sign = _any_of(onward_arms + backward_arms)
    return [
        WALL if wall_sign.search(text, post + 1, following) else BLANK for post, following in pairwise(posts)
    ]


def _lines_of_tiles(table: TileTable, lattice: _Lattice) -> list[int]:
    """Return the line of the file for each row of tiles. Rooms get the line below their upper wall."""
    if not table.lines:
        return []
    lines = []
    for y in lattice.rows[:-1]:
        lines += [table.lines[y], table.lines[y + 1]]
    lines.append(table.lines[lattice.rows[-1]])
    return lines


def _copy_marks(table: TileTable, lattice: _Lattice, post_signs: str, tiles: list[list[str]]) -> None:
    """Put each mark of the entrance or an exit into the nearest room of the tiles."""
    signs = {}
    for y, row in enumerate(table.rows):
        for match in re.finditer("[A-Za-z@$*]", row):
            if match.group() not in post_signs + _ROUND_POSTS:
                signs[Place(match.start(), y)] = match.group().upper()
    ends = ends_among(Counter(signs.values()))
    for place, sign in signs.items():
        if sign not in ends:
            continue
        x = _nearest_room(place.x, lattice.columns)
        y = _nearest_room(place.y, lattice.rows)
        if tiles[y][x] != BLANK and ENTRANCE in (tiles[y][x], ends[sign]):
            raise table.mistake_at(place, _("has a second mark in one room; keep one"))
        tiles[y][x] = ends[sign]


def _nearest_room(position: int, posts: range) -> int:
    """Return the index among the tiles of the room that is nearest to a column or a row of the text."""
    room = (position - posts.start) // posts.step
    last_room = len(posts) - 2
    return 2 * max(0, min(last_room, room)) + 1
