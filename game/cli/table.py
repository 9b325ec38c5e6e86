"""Results on standard output: a table for people, JSON for scripts."""

import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

from game.errors import printable
from game.files.importing.building import READINGS
from game.maze.generate.recipe import Recipe
from game.maze.things import MOST

Figures = dict[str, Any]

_NUMBER = re.compile(r"-?[0-9][0-9.,:]*( ?[%s])?")
_NO_VALUE = ("", "-")
# Hangul vowels and finals that were typed apart join the letter before them.
_JOINING_JAMO = range(0x1160, 0x1200)


def print_table(rows: Sequence[Figures]) -> None:
    """Under their keys, with `-` for None. Columns that hold only numbers are aligned to the right."""
    values = [list(rows[0]), *(list(row.values()) for row in rows)]
    lines = [["-" if value is None else printable(str(value)) for value in row] for row in values]
    columns = [_aligned(column) for column in zip(*lines, strict=True)]
    for cells in zip(*columns, strict=True):
        print("  ".join(cells).rstrip())


def print_json(objects: Iterable[Figures]) -> None:
    # Escaped to ASCII, so that it survives any console's encoding.
    print(json.dumps(list(objects), indent=2))


def layout_of(recipe: Recipe) -> Figures:
    """A drawing marks its own ends."""
    entrance, exit = (None, None) if recipe.drawn else (recipe.entrance, recipe.exit)
    read_as = recipe.drawn and READINGS[recipe.drawn.grid.has_halls]
    things = {kind: getattr(recipe, kind) for kind in MOST}
    layout = {"grid": recipe.grid, "entrance": entrance, "exit": exit}
    return layout | things | {"read_as": read_as, "reading": recipe.reading or None}


def size_of(maze: Figures) -> str:
    return f"{maze['width']}x{maze['height']} {maze['grid']}".removesuffix(" square")


def _aligned(column: Sequence[str]) -> list[str]:
    numeric = all(cell in _NO_VALUE or _NUMBER.fullmatch(cell) for cell in column[1:])
    widths = [_width(cell) for cell in column]
    widest = max(widths)
    gaps = (" " * (widest - width) for width in widths)
    return [gap + cell if numeric else cell + gap for cell, gap in zip(column, gaps, strict=True)]


def _width(text: str) -> int:
    """How many of a terminal's columns the text takes."""
    return len(text) if text.isascii() else sum(map(_letter_width, text))


def _letter_width(letter: str) -> int:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf") or ord(letter) in _JOINING_JAMO:
        return 0
    return 2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1
