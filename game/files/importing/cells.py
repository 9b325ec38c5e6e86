"""From a file's text to rows with one letter for each cell.

Titles, indentation, brackets, separators and doubled columns are removed here. What the letters mean is
left to `signs` and `lines`.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any
from unicodedata import east_asian_width

from game.files.importing.table import MAX_TILES, TOO_LARGE, TileTable
from game.files.user_input import NOT_UTF8, Mistake
from game.words import N_, _

UNKNOWN = "\N{REPLACEMENT CHARACTER}"  # This stands for a cell that holds more than one sign.
BOX_DRAWING = re.compile("[─-╿]")
NO_DRAWING = N_("there is no drawing here; `mazecarver export --size 4x3` prints one to start from")
_SPREADSHEET = N_("a spreadsheet")

MOST_TITLE_LINES = 100
LONGEST_LINE = 30 * MAX_TILES  # This leaves room for cells such as 1.000000000000000000e+00.
_BENCHMARK_HEADER_LINES = 5
# A sign is usual if it makes up at least one in this many of a file's signs.
_USUAL_SIGN_RATIO = 10
# More than this share of a row's signs must be usual ones, or the row is taken for words.
_LEAST_USUAL_SHARE = 0.4
# A narrower drawing could look doubled by chance.
_NARROWEST_DOUBLED = 6

# These are the signs for the words that a spreadsheet's cell may hold.
_WORDS = {
    "": " ",
    "true": "1",
    "false": "0",
    **dict.fromkeys(("wall", "-1"), "#"),
    **dict.fromkeys(("path", "floor", "open", "free", "empty"), "."),
    **dict.fromkeys(("start", "entrance"), "S"),
    **dict.fromkeys(("end", "exit", "goal", "finish"), "E"),
}
_HEADINGS = ("0123", "1234", "2345", "ABCD", "BCDE")
_WITHOUT_INVISIBLES = str.maketrans(
    {"\N{NO-BREAK SPACE}": " ", "\N{VARIATION SELECTOR-16}": None, "\N{BYTE ORDER MARK}": None}
)
_BENCHMARK_SIGNS = str.maketrans("@OTWGS", "####..")

_MARK_OR_SPACE = re.compile(r"[SEGFABP\s]")
_BETWEEN_ROWS = re.compile(r"[\]}] ?,? ?[\[{]")  # the `], [` of `[[1, 0], [0, 1]]`
_OPENING_BRACKETS = re.compile(r"^([^=]{1,40}=)?\s*+[\[{(]+")  # `[[`, or `maze = [[`
_QUOTED_ROW = re.compile(r"""\s*(["'])[^"']{3,}\1,?""")  # `"#  #",`
_ROW_OF_DECIMALS = re.compile(r"(?:\s*+\d\.[\de+]*+)++")  # `1.0 0.0 1.0`, as NumPy writes it
_ZERO_FRACTION = re.compile(r"(?i)(?<=^\d)([.,]0*)?(e\+?0+)?$")  # the end of `1.0` or `1.000e+00`
_SIZE_LINE = re.compile(r"[\d x,]+")  # `21 11` or `21x11`


def cells_of_text(text: str) -> TileTable:
    if "\0" in text:
        raise Mistake(NOT_UTF8)
    # A whole array may stand on one line.
    table = _filled_lines(_BETWEEN_ROWS.sub("]\n[", text))
    if benchmark := _benchmark_map(table):
        return _trimmed(benchmark)
    return _undoubled(_trimmed(_split_into_cells(table)))


def cells_of_rows(rows: Sequence[Any]) -> TileTable:
    """Read a JSON array, each of whose rows is text or a list of cells."""
    if not rows or not all(isinstance(row, str | list) for row in rows):
        raise Mistake(
            _("this JSON holds no maze; give an array of rows, such as [[1,1,1,1],[1,0,0,1],[1,1,1,1]]")
        )
    if any(isinstance(cell, dict | list) for cell in rows[0]):
        raise Mistake(
            _(
                "this JSON lists the walls of each room, which cannot be read; "
                "give rows of 1 for wall and 0 for floor"
            )
        )
    if len(rows) > MAX_TILES or max(map(len, rows)) > MAX_TILES:
        raise Mistake(TOO_LARGE)
    texts = [row if isinstance(row, str) else _row_of_signs(map(str, row)) for row in rows]
    return TileTable([text.translate(_WITHOUT_INVISIBLES) for text in texts], [], _("a JSON array"))


def _filled_lines(text: str) -> TileTable:
    """Return the lines that are not blank. A search finds them, since a file may have millions that are."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").translate(_WITHOUT_INVISIBLES)
    rows = []
    lines = []
    line = 1
    line_start = 0
    for match in re.finditer(r"\S.*", text):
        line += text.count("\n", line_start, match.start())
        line_start = text.rfind("\n", 0, match.start()) + 1
        row = text[line_start : match.end()].rstrip()
        rows.append(row)
        lines.append(line)
        if len(row) > LONGEST_LINE or len(rows) > MAX_TILES + MOST_TITLE_LINES:
            raise Mistake(TOO_LARGE, line)
    return TileTable(rows, lines)


def _benchmark_map(table: TileTable) -> TileTable | None:
    """Return the body of a path-finding benchmark, whose header ends with `map`, or None for other text."""
    for index, header_row in enumerate(table.rows[:_BENCHMARK_HEADER_LINES]):
        if header_row.strip().casefold() == "map":
            rows = [row.upper().translate(_BENCHMARK_SIGNS) for row in table.rows[index + 1 :]]
            return TileTable(rows, table.lines[index + 1 :], _("a benchmark map"))
    return None


def _row_of_signs(cells: Iterable[str]) -> str:
    return "".join(cell if len(cell) == 1 else _sign_of(cell) for cell in cells)


@lru_cache(maxsize=64)
def _sign_of(cell: str) -> str:
    """Return the one sign that a cell such as `'S'`, `1.0` or `wall` stands for."""
    cell = _ZERO_FRACTION.sub("", cell.strip().strip("'\""))
    if len(cell) == 1:
        return cell
    return _WORDS.get(cell.casefold(), UNKNOWN)


def _split_into_cells(table: TileTable) -> TileTable:
    """Read the rows as a program's list or as a spreadsheet, if most of them look like one."""
    rows = [_without_brackets(row) for row in table.rows]
    half = len(rows) / 2
    quoted_rows = [row for row in rows if _QUOTED_ROW.fullmatch(row)]
    if len(quoted_rows) > half:
        unquoted = [row.strip().strip(",").strip("'\"") for row in rows]
        return table._replace(rows=unquoted, form=_("a list of rows"))

    rows = [",".join(row.split()) if _ROW_OF_DECIMALS.fullmatch(row) else row for row in rows]

    def rows_with(separator: str) -> int:
        return sum(separator in row.strip() for row in rows)

    separator = max(",;\t", key=rows_with)
    if rows_with(separator) > half:
        try:
            return _spreadsheet(rows, table.lines, separator)
        except csv.Error:
            return table
    if "".join(rows).strip():
        return table._replace(rows=rows)
    return table  # The brackets were all that there was, so they are the drawing.


def _without_brackets(row: str) -> str:
    row = _OPENING_BRACKETS.sub("", row)
    if row.rstrip(",;").endswith(("]", "}", ")")):
        return row.rstrip("]}),;")
    return row


def _spreadsheet(rows: list[str], lines: list[int], separator: str) -> TileTable:
    if any(row.count(separator) > 2 * MAX_TILES for row in rows):
        raise Mistake(TOO_LARGE, lines[0])
    # Each row has a reader of its own, so that a stray quote cannot swallow the rows below it.
    sheet = [next(csv.reader([row], delimiter=separator, skipinitialspace=True), []) for row in rows]
    top_row = sheet[0]
    if _are_headings(top_row[1:]):  # The corner cell may be empty.
        sheet = sheet[1:]
        lines = lines[1:]
        first_column = [cells[0] for cells in sheet if cells]
        if _are_headings(first_column):
            sheet = [cells[1:] for cells in sheet]
    return TileTable([_row_of_signs(cells).rstrip() for cells in sheet], lines, _SPREADSHEET)


def _are_headings(cells: list[str]) -> bool:
    """Return whether the first four cells count upwards, as in `1, 2, 3, 4` or `col A, col B, ...`."""
    last_letters = "".join(cell.strip()[-1:].upper() for cell in cells[:4])
    return last_letters in _HEADINGS


def _trimmed(table: TileTable) -> TileTable:
    """Remove the words above and below the maze, and the indentation that its rows share."""
    rows = table.rows
    if not rows:
        raise Mistake(NO_DRAWING)
    usual_signs = _usual_signs(rows)
    usual_width = sorted(map(len, rows))[len(rows) // 2]  # the median

    def is_drawing(index: int) -> bool:
        return _is_row_of_drawing(rows[index], usual_signs, usual_width)

    indexes = range(len(rows))
    first = next(filter(is_drawing, indexes), None)
    if first is None:
        raise Mistake(NO_DRAWING)
    last = next(filter(is_drawing, reversed(indexes)))
    kept = [index for index in range(first, last + 1) if rows[index].strip()]
    indent = min(len(rows[index]) - len(rows[index].lstrip()) for index in kept)
    kept_rows = [rows[index][indent:] for index in kept]
    kept_lines = [table.lines[index] for index in kept]
    return TileTable(kept_rows, kept_lines, table.form, indent)


def _usual_signs(rows: list[str]) -> set[str]:
    """Return the signs that the maze seems to be drawn with."""
    counts = Counter(_MARK_OR_SPACE.sub("", "".join(rows).upper()))
    least = counts.total() / _USUAL_SIGN_RATIO
    usual = {sign for sign, count in counts.items() if count >= least and sign != UNKNOWN}
    if not usual.isdisjoint("|-_"):
        usual.update("O+-_.")  # A drawing of lines also has posts, which may be few.
    usual.update(sign for sign in counts if BOX_DRAWING.match(sign))
    return usual


def _is_row_of_drawing(row: str, usual_signs: set[str], usual_width: int) -> bool:
    signs = _MARK_OR_SPACE.sub("", row.upper())
    unusual_letters = [sign for sign in set(signs) - usual_signs if sign.isalpha()]
    if len(unusual_letters) > 1:
        return False
    if len(row) < usual_width / 2 and _SIZE_LINE.fullmatch(row):
        return False
    usual_count = sum(signs.count(sign) for sign in usual_signs)
    return usual_count > _LEAST_USUAL_SHARE * len(signs)


def _undoubled(table: TileTable) -> TileTable:
    """Halve a drawing whose tiles are two columns wide, which people do to make them look square."""
    text = "".join(table.rows)
    has_lines = "|" in text or BOX_DRAWING.search(text)
    if table.form == _SPREADSHEET or has_lines or table.width > 2 * MAX_TILES:
        return table
    rows = table.rows
    if "  " in text and not text.isascii():
        # An emoji is one letter but two columns, so it may stand beside floor that is two spaces.
        padded = {ord(sign): sign + " " for sign in set(text) if east_asian_width(sign) in ("W", "F")}
        rows = [row.translate(padded).rstrip() for row in rows]

    is_spaced_out = not any(row[1::2].strip() for row in rows)
    if is_spaced_out:
        return table._replace(rows=[row[::2] for row in rows], pitch=2)
    if table.width >= _NARROWEST_DOUBLED and _has_each_sign_twice(rows):
        return table._replace(rows=[_merge_pairs(row) for row in rows], pitch=2)
    return table


def _has_each_sign_twice(rows: list[str]) -> bool:
    """Return whether the even and the odd columns are alike. Marks and dots need not be doubled."""
    top_signs = Counter(rows[0].replace(" ", ""))
    wall = max(top_signs, key=lambda sign: top_signs[sign])
    mark_or_dot = re.compile(f"(?!{re.escape(wall)})[SEGFABPsegfabp.*·]")
    for row in rows:
        unmarked = mark_or_dot.sub(" ", row)
        if unmarked[::2].rstrip() != unmarked[1::2].rstrip():
            return False
    return True


def _merge_pairs(row: str) -> str:
    """Keep one letter of each pair. A space sorts first, so `max` prefers a mark to the space beside it."""
    left_letters = row[::2]
    right_letters = row[1::2] + " "
    return "".join(map(max, left_letters, right_letters))
