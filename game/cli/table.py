"""Results on standard output: a table for people, JSON for scripts."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from game.errors import printable

Figures = dict[str, Any]  # a row of a table by its headings, or an object of JSON

_NO_VALUE = "-"
# This matches a count, a decimal, a time on the clock, a percentage, or a number of seconds.
_NUMBER = re.compile(r"-?[0-9][0-9.,:]*( ?[%s])?")


def print_table(rows: Sequence[Figures]) -> None:
    """Print the rows under their keys. Columns that hold only numbers are aligned to the right."""
    from tabulate import tabulate  # It is slow to import, and JSON does without it.

    cells = [[_cell(value) for value in row.values()] for row in rows]
    alignments = [_alignment(column) for column in zip(*cells, strict=True)]
    table = tabulate(
        [list(rows[0]), *cells],  # The headings go in as a row, because tabulate would widen real headers.
        tablefmt="plain",
        colalign=alignments,
        disable_numparse=True,  # Otherwise a long seed, or a level called `1e3`, would become a float.
        preserve_whitespace=True,
    )
    print(table)


def print_json(objects: Iterable[Figures]) -> None:
    # The text is escaped to ASCII, so that it survives any console's encoding.
    print(json.dumps(list(objects), indent=2))


def size_of(maze: Figures) -> str:
    """Return a maze's width and height, with its grid unless that is the square one."""
    size = f"{maze['width']}x{maze['height']}"
    return size if maze["grid"] == "square" else f"{size} {maze['grid']}"


def _cell(value: object) -> str:
    return _NO_VALUE if value is None else printable(str(value))


def _alignment(column: Sequence[str]) -> str:
    values = [cell for cell in column if cell not in ("", _NO_VALUE)]
    return "right" if all(_NUMBER.fullmatch(value) for value in values) else "left"
