"""Drawings in which a wall is a line between posts. Each sign has arms, and the posts stand on a lattice.

o---o---o     +--+--+     ┌─┬─┐     ┌┬─┐      _ _
| S     |     |     |     │ ╵ │     │╵╷│     |_  |
o---o---o     +--+--+     └───┘     └─┴┘     |_ _|
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import pairwise
from math import gcd
from unicodedata import name

from game.files.importing.signs import ends_among
from game.files.importing.table import BLANK, ENTRANCE, MAX_TILES, TOO_LARGE, WALL, TileTable
from game.words import _

_BOXES = [chr(code) for code in range(0x2500, 0x2580)]
_WIDEST_ROOM = 8  # columns


def _with_arm(*words: str) -> str:
    return "".join(sign for sign in _BOXES if {*words} & {*name(sign).split()})


_RIGHT, _LEFT = (_with_arm(word, "HORIZONTAL") + "-=_‾" for word in ("RIGHT", "LEFT"))
_DOWN, _UP = (_with_arm(word, "VERTICAL") + "|!" for word in ("DOWN", "UP"))


def is_of_lines(table: TileTable) -> bool:
    text = "".join(table.rows[:50])
    is_posts = re.match("[oO+]", table.rows[0].lstrip()) and re.fullmatch(
        "[-+oO ]+", re.sub("[SEGseg]", "", table.rows[0])
    )
    has_lines = (
        re.search("[─-╿]", text)
        or ("|" in text and re.search("[-_=]", text))
        or (is_posts and re.search("[-| ]", text))
    )
    return bool(has_lines) and len(re.findall("[#%█X]", text)) < len(table.rows[:50])


def tiles_of_lines(table: TileTable) -> TileTable:
    if table.width > _WIDEST_ROOM * MAX_TILES / 2 or any(row.count("|") > MAX_TILES for row in table.rows):
        raise table.mistake(0, TOO_LARGE)
    is_boxes = any(re.search("[─-╿]", row) for row in table.rows)
    if not is_boxes and "_" in "".join(table.rows) and "+" not in table.rows[0]:
        table, posts = _unfolded(table), ""
    else:
        top = table.rows[0].strip()
        posts = "+" + "oO" * ("O" in top.upper()) + top[0] * (top[0] in ".:*")
        table = table._replace(form=_("box-drawing lines") if is_boxes else _("lines and posts"))
    rows = [row.ljust(table.width) for row in table.rows]
    upright, level = (
        re.compile(f"[{re.escape(signs)}]") for signs in (_DOWN + _UP + posts, _RIGHT + _LEFT + posts)
    )
    columns = _lattice(Counter(match.start() for row in rows for match in upright.finditer(row)))
    lines = _lattice(Counter(y for y, row in enumerate(rows) if level.search(row) or row[columns[0]] in "oO"))
    if len(columns) < 2 or len(lines) < 2:
        raise table.mistake(0, _("these lines enclose no room; draw a wall all round, like `+--+--+`"))
    if not is_boxes and 1 in (columns.step, lines.step):
        raise _out_of_step(table, upright)
    if 2 * max(len(columns), len(lines)) - 1 > MAX_TILES:
        raise table.mistake(0, TOO_LARGE)

    across, down = [_walls(rows[y], columns, _RIGHT, _LEFT) for y in lines], []
    for x in columns:
        down.append(_walls("".join(row[x] for row in rows), lines, _DOWN, _UP))
    tiles = [[WALL] * (2 * len(columns) - 1) for _ in range(2 * len(lines) - 1)]
    for y, walls in enumerate(across):
        tiles[2 * y][1::2] = walls
    for y, beside in enumerate(zip(*down, strict=True)):
        tiles[2 * y + 1][::2], tiles[2 * y + 1][1::2] = beside, BLANK * (len(columns) - 1)
    numbers = (
        [table.lines[min(lines[y // 2] + y % 2, lines[-1])] for y in range(len(tiles))] if table.lines else []
    )
    _mark(table, tiles, columns, lines, posts)
    return TileTable(
        ["".join(row) for row in tiles], numbers, table.form, table.indent + columns[0], columns.step / 2
    )


def _unfolded(table: TileTable) -> TileTable:
    """An underscore is the wall below its room, so each row is two."""
    top, *rest = table.rows
    top = " " * top.startswith("_ _") + top  # its first space is easily lost
    rows = [half for row in (top, *rest) for half in (row.replace("_", " "), re.sub("[^_]", " ", row))]
    lines = [line for line in table.lines for _ in range(2)]
    return table._replace(rows=rows[1:], lines=lines[1:], form=_("underscores"))


def _lattice(places: Iterable[int]) -> range:
    first, last = min(places, default=0), max(places, default=0)
    return range(first, last + 1, reduce(gcd, (place - first for place in places), 0) or 1)


def _walls(line: str, posts: range, onward: str, back: str) -> str:
    """Between each post and the next. Where they touch, their own arms tell."""
    if posts.step == 1:
        return "".join(
            WALL if line[one] in onward or line[other] in back else BLANK for one, other in pairwise(posts)
        )
    walled = line.translate(dict.fromkeys(map(ord, onward + back), "\0"))
    return "".join(WALL if "\0" in walled[one + 1 : other] else BLANK for one, other in pairwise(posts))


def _out_of_step(table: TileTable, upright: re.Pattern[str]) -> Exception:
    places = [(match.start(), y) for y, row in enumerate(table.rows) for match in upright.finditer(row)]
    steps = Counter(b[0] - a[0] for a, b in pairwise(places) if a[1] == b[1] and b[0] > a[0] + 1)
    step, left = max(steps, key=lambda step: (steps[step], -step), default=2), min(places)[0]
    x, y = next(((x, y) for x, y in places if (x - left) % step), (left, 1))
    cure = _("put it in line with the posts, or use `--read-as tiles` to make every free place a room")
    return table.mistake_at(
        x, y, _("starts a wall that is out of step, as rooms and walls; {cure}", cure=cure)
    )


def _mark(table: TileTable, tiles: list[list[str]], columns: range, lines: range, posts: str) -> None:
    """A mark belongs to the nearest room."""
    found = [(match, y) for y, row in enumerate(table.rows) for match in re.finditer("[A-Za-z@$*]", row)]
    signs = [(match[0].upper(), match.start(), y) for match, y in found if match[0] not in posts + "oO"]
    ends = ends_among(Counter(sign for sign, _, _ in signs))
    for sign, x, y in (each for each in signs if each[0] in ends):
        column, row = (
            2 * max(0, min(len(posts) - 2, (at - posts[0]) // posts.step)) + 1
            for at, posts in ((x, columns), (y, lines))
        )
        if tiles[row][column] != BLANK and ENTRANCE in (tiles[row][column], ends[sign]):
            raise table.mistake_at(x, y, _("has a second mark in one room; keep one"))
        tiles[row][column] = ends[sign]
