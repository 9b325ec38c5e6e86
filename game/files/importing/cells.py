"""From a file's text to rows with a letter for each cell: no title, no indentation, no commas or doubling."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any
from unicodedata import east_asian_width

from game.files.importing.table import MAX_TILES, TOO_LARGE, TileTable
from game.files.user_input import NOT_UTF8, Mistake
from game.words import N_, _

UNKNOWN = "\ufffd"  # stands for a cell that holds more than a sign
NO_DRAWING = N_("there is no drawing here; `mazecarver export --size 4x3` prints one to start from")
_SPREADSHEET = N_("a spreadsheet")
MOST_TITLE_LINES, LONGEST_LINE = 100, 30 * MAX_TILES
_WORDS = {"": " ", "wall": "#", "-1": "#", "true": "1", "false": "0"}
_WORDS |= dict.fromkeys(("path", "floor", "open", "free", "empty"), ".")
_WORDS |= dict.fromkeys(("start", "entrance"), "S") | dict.fromkeys(("end", "exit", "goal", "finish"), "E")
_PLAIN = str.maketrans({"\xa0": " ", "\ufe0f": None, "\ufeff": None})
_BENCHMARK = str.maketrans("@OTWGS", "####..")
_MARKS = re.compile("[SEGFABP\\s]")


def cells_of_text(text: str) -> TileTable:
    if "\0" in text:
        raise Mistake(NOT_UTF8)
    table = _lines(re.sub(r"[\]}] ?,? ?[\[{]", "]\n[", text))  # an array may stand on one line
    if header := [index for index, row in enumerate(table.rows[:5]) if row.strip().casefold() == "map"]:
        rows = [row.upper().translate(_BENCHMARK) for row in table.rows[header[0] + 1 :]]
        return _trimmed(TileTable(rows, table.lines[header[0] + 1 :], _("a benchmark map")))
    return _undoubled(_trimmed(_split(table) or table))


def cells_of_rows(rows: Sequence[Any]) -> TileTable:
    """Of a JSON array: each row is text, or a list of cells."""
    if not rows or not all(isinstance(row, str | list) for row in rows):
        raise Mistake(
            _("this JSON holds no maze; give an array of rows, such as [[1,1,1,1],[1,0,0,1],[1,1,1,1]]")
        )
    if max(len(rows), *map(len, rows)) > MAX_TILES:
        raise Mistake(TOO_LARGE)
    letters = [row if isinstance(row, str) else _joined(map(str, row)) for row in rows]
    return TileTable([row.translate(_PLAIN) for row in letters], [], _("a JSON array"))


def _lines(text: str) -> TileTable:
    """Those that hold something."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").translate(_PLAIN)
    table, line, position = TileTable([], []), 1, 0
    for match in islice(re.finditer(r"\S.*", text), MAX_TILES + MOST_TITLE_LINES + 1):
        line += text.count("\n", position, match.start())
        position = text.rfind("\n", 0, match.start()) + 1
        table.rows.append(text[position : match.end()].rstrip())
        table.lines.append(line)
        if len(table.rows[-1]) > LONGEST_LINE:
            raise Mistake(TOO_LARGE, line)
    if len(table.rows) > MAX_TILES + MOST_TITLE_LINES:
        raise Mistake(TOO_LARGE, line)
    return table


def _joined(cells: Iterable[str]) -> str:
    return "".join(cell if len(cell) == 1 else _letter(cell) for cell in cells)


@lru_cache(maxsize=64)
def _letter(cell: str) -> str:
    cell = re.sub(r"(?i)(?<=^\d)([.,]0*)?(e\+?0+)?$", "", cell.strip().strip("'\""))  # 1.0, 1.000e+00
    return cell if len(cell) == 1 else _WORDS.get(cell.casefold(), UNKNOWN)


def _unbracketed(row: str) -> str:
    row = re.sub(r"^([^=]{1,40}=)?\s*+[\[{(]+", "", row)
    return row.rstrip("]}),;") if row.rstrip(",;").endswith((*"]})",)) else row


def _split(table: TileTable) -> TileTable | None:
    """A spreadsheet's cells, or a program's list of lists, if most lines are such."""
    rows = [*map(_unbracketed, table.rows)]
    if sum(bool(re.fullmatch(r"""\s*(["'])[^"']{3,}\1,?""", row)) for row in rows) > len(rows) / 2:
        return table._replace(
            rows=[row.strip().strip(",").strip("'\"") for row in rows], form=_("a list of rows")
        )
    rows = [",".join(row.split()) if re.fullmatch(r"(?:\s*+\d\.[\de+]*+)++", row) else row for row in rows]
    parts = {sign: sum(sign in row.strip() for row in rows) for sign in ",;\t"}
    if parts[sign := max(parts, key=parts.__getitem__)] <= len(rows) / 2:
        return table._replace(rows=rows) if rows != table.rows and "".join(rows).strip() else None
    if any(row.count(sign) > 2 * MAX_TILES for row in rows):
        raise Mistake(TOO_LARGE, table.lines[0])
    try:
        cells = [next(csv.reader([row], delimiter=sign, skipinitialspace=True), []) for row in rows]
    except csv.Error:
        return None
    lines = table.lines
    if _is_counting(cells[0][1:]):  # headings, which may come with a column of the rows' numbers
        cells, lines = cells[1:], lines[1:]
        cells = [row[1:] for row in cells] if _is_counting([row[0] for row in cells if row]) else cells
    return TileTable([_joined(row).rstrip() for row in cells], lines, _SPREADSHEET)


def _is_counting(cells: list[str]) -> bool:
    return "".join(cell.strip()[-1:].upper() for cell in cells[:4]) in (
        "0123",
        "1234",
        "2345",
        "ABCD",
        "BCDE",
    )


def _trimmed(table: TileTable) -> TileTable:
    """Without the words above and below the maze, and the indentation that its rows share."""
    counts = Counter(_MARKS.sub("", "".join(table.rows).upper()))
    usual = {sign for sign, count in counts.items() if count >= counts.total() / 10} - {UNKNOWN}
    usual |= {sign for sign in counts if "─" <= sign <= "╿"} | ({*"O+-_."} if usual & {*"|-_"} else set())
    half_width = sorted(map(len, table.rows))[len(table.rows) // 2] / 2 if table.rows else 0

    def is_drawing(row: str) -> bool:
        signs = _MARKS.sub("", row.upper())
        strange = {sign for sign in {*signs} - usual if sign.isalpha()}
        is_size = len(row) < half_width and re.fullmatch(r"[\d x,]+", row)
        return len(strange) < 2 and not is_size and sum(map(signs.count, usual)) > 0.4 * len(signs)

    first = next((index for index, row in enumerate(table.rows) if is_drawing(row)), None)
    if first is None:
        raise Mistake(NO_DRAWING)
    last = next(index for index in reversed(range(len(table.rows))) if is_drawing(table.rows[index]))
    kept = [index for index in range(first, last + 1) if table.rows[index].strip()]
    indent = min(len(table.rows[index]) - len(table.rows[index].lstrip()) for index in kept)
    return TileTable(
        [table.rows[index][indent:] for index in kept],
        [table.lines[index] for index in kept],
        table.form,
        indent,
    )


def _undoubled(table: TileTable) -> TileTable:
    """To look square, a tile is often two columns wide: the same sign twice, or a sign and a space."""
    rows, text = table.rows, "".join(table.rows)
    if "  " in text and not text.isascii():
        wide = {ord(sign): sign + " " for sign in {*text} if east_asian_width(sign) in "WF"}
        rows = [row.translate(wide).rstrip() for row in rows]
    if table.form == _SPREADSHEET or "|" in text or re.search("[─-╿]", text) or table.width > 2 * MAX_TILES:
        return table
    if not any(row[1::2].strip() for row in rows):
        return table._replace(rows=[row[::2] for row in rows], pitch=2)
    wall = Counter(rows[0].replace(" ", "")).most_common(1)[0][0]
    plain = [re.sub(f"(?!{re.escape(wall)})[SEGFABPsegfabp.*·]", " ", row) for row in rows]
    if table.width > 5 and all(row[::2].rstrip() == row[1::2].rstrip() for row in plain):
        rows = ["".join(map(max, row[::2], row[1::2] + " ")) for row in rows]
        return table._replace(rows=rows, pitch=2)
    return table
