"""Mazes drawn as text, in the game's own form or the micromouse form, which is rewritten as the first.

#######      o---o---o---o
#S    #      | S         |      Rooms are at odd columns of odd rows, posts at even
##### #      o---o---o   o      columns of even rows, and walls between them.
#E    #      | G         |
#######      o---o---o---o
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from game.errors import InputError, quoted
from game.files.source import NOT_UTF8, Mistake, decode, read_at_most
from game.maze.grids.grid import EAST, MAX_SIDE, NORTH, SOUTH, WEST, Room
from game.maze.grids.square import SquareGrid
from game.maze.maze import Maze, survey
from game.maze.work import finish

MAX_MEGABYTES = 16
MAX_ROWS = 2 * MAX_SIDE + 1
TOO_LARGE = f"the drawing is too large: a side is 1 to {MAX_SIDE} rooms; draw a smaller one"

_IS_OPEN = bytes(letter != ord("#") for letter in range(256))


@dataclass(frozen=True)
class _Row:
    line: int
    indent: int  # columns taken off its left
    text: str
    pitch: int = 2  # columns that a room and its wall took in the file, where `text` has been rewritten

    def mistake(self, column: int, message: str) -> Mistake:
        return Mistake(f"column {self.indent + column * self.pitch // 2 + 1} {message}", self.line)


def read_drawing(path: Path) -> Maze:
    try:
        return parse_drawing(decode(read_at_most(path, MAX_MEGABYTES)))
    except Mistake as mistake:
        raise InputError(mistake.within(path)) from None


def parse_drawing(text: str) -> Maze:
    """The maze in `text`, or a Mistake whose line counts from the text's first."""
    rows = _rows(text)
    if re.match("[oO+]", rows[0].text):
        rows = _from_micromouse(rows)
    else:
        rows = _padded(rows, "#.SEG", "draw with `#`, spaces, `S` and `E`, or in the micromouse form", 2)
        _check_posts(rows)
    _check_outer_wall(rows)
    return _maze(rows)


def _rows(text: str) -> list[_Row]:
    """The lines that hold something, without the indentation that they share."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    lines, line, position = [], 1, 0
    for match in islice(re.finditer(r"\S.*", text), MAX_ROWS + 1):
        line += text.count("\n", position, match.start())
        position = text.rfind("\n", 0, match.start()) + 1
        lines.append((line, text[position : match.end()].rstrip()))
    if not lines:
        raise Mistake("there is no drawing here; `mazecarver export --size 4x3` prints one to start from")
    if len(lines) > MAX_ROWS:
        raise Mistake(TOO_LARGE, lines[-1][0])
    indent = min(len(content) - len(content.lstrip()) for _, content in lines)
    return [_Row(line, indent, content[indent:]) for line, content in lines]


def _padded(rows: list[_Row], letters: str, cure: str, pitch: int) -> list[_Row]:
    """The rows in capitals and of one length, given that a room and its wall take `pitch` columns."""
    foreign = re.compile(f"[^ {re.escape(letters + letters.lower())}]")
    for row in rows:
        if match := foreign.search(row.text):
            if match[0] == "\0":
                raise Mistake(NOT_UTF8)
            raise row.mistake(match.start(), f"has {quoted(match[0])}, which is no part of a maze; {cure}")
    length = len(rows[0].text)
    if length > MAX_SIDE * pitch + 1:
        raise Mistake(TOO_LARGE, rows[0].line)
    for row in rows:
        if len(row.text) > length:
            raise row.mistake(length, "is beyond the end of the top wall; make the rows equally long")
    if len(rows) % 2 == 0 or len(rows) < 3 or length % pitch != 1 or length == 1:
        raise Mistake(
            f"the drawing is {length} columns by {len(rows)} rows, but W by H rooms take {pitch}W+1 by 2H+1; "
            "let walls and rooms take turns, with a wall all round",
            rows[-1].line,
        )
    return [_Row(row.line, row.indent, row.text.upper().ljust(length)) for row in rows]


def _from_micromouse(rows: list[_Row]) -> list[_Row]:
    second_post = re.search("[oO+]", rows[0].text[1:])
    if not second_post or not 0 < second_post.start() < 8:
        raise Mistake("the top row is not a row of posts and walls; draw it like `o---o---o`", rows[0].line)
    inner = second_post.start()
    rows = _padded(rows, "O+-|.SEG", "draw with `o`, `---`, `|`, `S` and `G`", inner + 1)
    posts = re.compile(rf"(?:[O+ ](?:-{{{inner}}}| {{{inner}}}))*(?:[O+ ]$)?")
    rooms = re.compile(rf"(?:[| ][ .SEG]{{{inner}}})*(?:[| ]$)?")
    rewritten = []
    for number, row in enumerate(rows):
        regular = (rooms if number % 2 else posts).match(row.text)
        if regular and regular.end() < len(row.text):
            expected = "`|` in line with the posts" if number % 2 else f"`{'-' * inner}` between the posts"
            raise row.mistake(regular.end(), f"starts a room that is out of step; draw walls as {expected}")
        letters = ["#"] * (len(row.text) // (inner + 1) * 2 + 1)
        if number % 2:
            letters[::2] = row.text[:: inner + 1].replace("|", "#")
            letters[1::2] = " " * (len(letters) // 2)
            for mark in re.finditer("[SEG]", row.text):
                at = mark.start() // (inner + 1) * 2 + 1
                if letters[at] != " ":
                    raise row.mistake(mark.start(), "has a second mark in one room; keep one")
                letters[at] = mark[0]
        else:
            letters[1::2] = row.text[1 :: inner + 1].replace("-", "#")
        rewritten.append(_Row(row.line, row.indent, "".join(letters), inner + 1))
    return rewritten


def _check_posts(rows: list[_Row]) -> None:
    """A post may be left out only in the open, where it cannot be taken for a corridor."""
    for y in range(0, len(rows), 2):
        text = rows[y].text
        for gap in re.finditer("[^#]", text[::2]):
            x = gap.start() * 2
            inner = 0 < x < len(text) - 1 and 0 < y < len(rows) - 1
            if not inner or "#" in (text[x - 1], text[x + 1], rows[y - 1].text[x], rows[y + 1].text[x]):
                raise rows[y].mistake(
                    x, "is a corner between walls and needs a `#`; rooms are in every second row and column"
                )


def _check_outer_wall(rows: list[_Row]) -> None:
    """A gap may be meant as the way in or out, unless both are marked."""
    if any("S" in row.text for row in rows) and any(re.search("[EG]", row.text) for row in rows):
        return
    for row in rows:
        whole = row is rows[0] or row is rows[-1]
        if gap := re.search("[ .]" if whole else "^[ .]|[ .]$", row.text):
            raise row.mistake(
                gap.start(),
                "is a gap in the outer wall; close it, or mark the entrance `S` and the exit `E`",
            )


def _maze(rows: list[_Row]) -> Maze:
    cells = [row.text.encode().translate(_IS_OPEN) for row in rows]
    grid = SquareGrid.of(len(cells[0]) // 2, len(cells) // 2, b"".join(row[1::2] for row in cells[1::2]))
    if grid.room_count < 2:
        raise Mistake("a maze needs two rooms or more; draw a larger one", rows[0].line)
    sides = _open_sides(rows, cells, grid)

    entrances = list(islice(_marked("S", rows, grid), 2))
    if len(entrances) > 1:
        raise Mistake("there is a second `S`; keep one entrance", _line_of(entrances[1], rows, grid))
    entrance = entrances[0] if entrances else grid.first_room
    exits = list(_marked("[EG]", rows, grid))
    if exits == [entrance]:
        raise Mistake(
            "the exit is in the entrance's room; mark another room with `S`", _line_of(entrance, rows, grid)
        )
    try:
        return finish(survey(grid, sides, entrance, exits))
    except InputError as error:
        raise Mistake(str(error), _line_of(exits[0] if exits else entrance, rows, grid)) from None


def _open_sides(rows: list[_Row], cells: list[bytes], grid: SquareGrid) -> bytes:
    """Each row is read as one long number with a byte per room, to do a row at a stroke."""
    sides, width = bytearray(len(grid)), grid.width
    for y in range(grid.height):
        above, middle, below = cells[2 * y : 2 * y + 3]
        # The outer wall is always closed.
        openings = {
            NORTH: above[1::2] if y else b"",
            EAST: middle[2:-1:2] + b"\0",
            SOUTH: below[1::2] if y < grid.height - 1 else b"",
            WEST: b"\0" + middle[2:-1:2],
        }
        row_sides = sum(int.from_bytes(opening) << way for way, opening in openings.items())
        if stray := row_sides & ~(int.from_bytes(middle[1::2]) * 0b1111):
            x = width - 1 - (stray.bit_length() - 1) // 8
            raise rows[2 * y + 1].mistake(
                2 * x + 1, "is a room filled with `#`, but a passage leads to it; clear it, or wall it in"
            )
        sides[grid.room(0, y) : grid.room(width, y)] = row_sides.to_bytes(width)
    return bytes(sides)


def _marked(mark: str, rows: list[_Row], grid: SquareGrid) -> Iterator[Room]:
    """The rooms that bear a mark. One in the outer wall belongs to the room behind it."""
    for y, row in enumerate(rows):
        for match in re.finditer(mark, row.text):
            x, inner_y = min(max(match.start(), 1), len(row.text) - 2), min(max(y, 1), len(rows) - 2)
            room = grid.room(x // 2, inner_y // 2)
            if not (x % 2 and inner_y % 2 and grid.inside[room]):
                raise row.mistake(
                    match.start(),
                    f"has `{match[0]}` where there is no room; rooms are in every second row and column",
                )
            yield room


def _line_of(room: Room, rows: list[_Row], grid: SquareGrid) -> int:
    return rows[2 * grid.place(room)[1] + 1].line
