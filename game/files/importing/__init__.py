"""Mazes that people have drawn or saved. One small step per form turns each into a table of tiles."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError, did_you_mean, quoted
from game.files.exporting.data import SOURCE
from game.files.importing import native
from game.files.importing.building import READINGS, maze_of
from game.files.importing.cells import cells_of_rows, cells_of_text
from game.files.importing.lines import is_of_lines, tiles_of_lines
from game.files.importing.signs import tiles_of_signs
from game.files.importing.table import TileTable
from game.files.user_input import MAX_MEGABYTES, Mistake, decode, is_picture, read_at_most
from game.maze.codes import tidy
from game.maze.generate.recipe import Recipe
from game.words import _


class Choices(NamedTuple):
    """What the player may settle."""

    read_as: str | None = None
    invert: bool = False


USUAL = Choices()


def parse_read_as(text: str) -> str:
    if (word := tidy(text).removesuffix("s") + "s") not in READINGS:
        raise InputError(
            f"{quoted(text)} is not a reading; {did_you_mean(word, READINGS, 'write tiles or rooms')}"
        )
    return word


def read_drawing(path: Path, choices: Choices = USUAL) -> Recipe:
    try:
        return parse_drawing(read_at_most(path, MAX_MEGABYTES), choices)
    except Mistake as mistake:
        raise InputError(mistake.within(path)) from None


def parse_drawing(
    source: str | bytes, choices: Choices = USUAL, afford: Callable[[int], None] = lambda pixels: None
) -> Recipe:
    """Its maze, or a Mistake whose line counts from the text's first."""
    if isinstance(source, bytes) and is_picture(source):
        found = _in_picture(source, choices, afford)
    else:
        found = _in_text(source if isinstance(source, str) else decode(source), choices)
    return found if isinstance(found, Recipe) else Recipe.of_drawing(*maze_of(found, choices.read_as))


def _in_picture(data: bytes, choices: Choices, afford: Callable[[int], None]) -> Recipe | TileTable:
    from game.files.importing.pixels import tiles_of_picture  # only now, as Pillow is slow to import
    from game.files.pictures import open_picture

    picture = open_picture(data, afford)
    if choices == USUAL and isinstance(source := picture.info.get(SOURCE), str):
        with suppress(Mistake):
            recipe = native.recipe_of(source) or parse_drawing(source)
            return replace(recipe, reading=_("the game's PNG, by the maze that is stored in it"))
    return tiles_of_picture(picture, choices.invert)


def _in_text(text: str, choices: Choices) -> Recipe | TileTable:
    match _as_json(text):
        case dict(data) if isinstance(data.get("rooms"), list):
            recipe = native.unedited(data) if choices == USUAL else None
            return (
                replace(recipe, reading=_("the game's JSON, by its code"))
                if recipe
                else native.tiles_of_data(data)
            )
        case dict(data):
            cells = cells_of_rows(
                max((each for each in data.values() if isinstance(each, list)), key=len, default=[])
            )
        case list(rows):
            cells = cells_of_rows(rows)
        case _:
            cells = cells_of_text(text)
    if is_of_lines(cells):
        try:
            return tiles_of_lines(cells)
        except Mistake:
            if choices.read_as != "tiles":
                raise
    return tiles_of_signs(cells, choices.invert)


def _as_json(text: str) -> object:
    """None for any other text, which a program's list of lists may well be."""
    try:
        return json.loads(text) if re.match(r"\s*[\[{]", text) else None
    except (ValueError, RecursionError) as error:
        if re.match(r'\s*\{\s*"', text):
            raise Mistake(_("this JSON is not whole; mend it"), getattr(error, "lineno", None)) from None
        return None
