"""Reading mazes that people have drawn or saved.

Every form is first turned into one table of tiles, from which `building` makes the maze:

    text, CSV, JSON arrays -> cells -> signs or lines -> TileTable -> building -> Maze
    pictures               -> picture                 ->

`native` reads the game's own JSON and PNG, which say what maze they hold. `edited_json` reads that JSON
as it stands, on any grid and with things.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from game.errors import InputError, did_you_mean, quoted
from game.files.exporting.data import DESIGN_MEMBER, PNG_SOURCE_KEY
from game.files.importing import native
from game.files.importing.building import READINGS, maze_of
from game.files.importing.cells import cells_of_rows, cells_of_text
from game.files.importing.edited_json import design_of_json
from game.files.importing.lines import is_of_lines, tiles_of_lines
from game.files.importing.named_ends import tables_with_ends
from game.files.importing.signs import tiles_of_signs
from game.files.importing.table import TileTable
from game.files.user_input import MAX_MEGABYTES, Mistake, decode, is_picture, read_at_most
from game.maze.codes import tidy
from game.maze.design import Design, solvable_maze
from game.maze.generate.recipe import Recipe
from game.maze.work import finish
from game.words import N_, _


class Choices(NamedTuple):
    """What the player may settle about how a drawing is read."""

    read_as: str | None = None  # one of READINGS, or None to let the drawing decide
    invert: bool = False  # whether walls and floor are swapped
    needs_route: bool = True  # false if the maze is to be changed, which may yet open a way to its exit

    @property
    def changes_the_reading(self) -> bool:
        return self.read_as is not None or self.invert


USUAL = Choices()
_OWN_JSON_START = b'{"code": '
_MAX_OWN_JSON_MEGABYTES = 160  # A million rooms, each with many ways, take about half of this.
_STORED_IN_PNG = N_("the game's PNG, by the maze that is stored in it")


def parse_read_as(text: str) -> str:
    plural = tidy(text).removesuffix("s") + "s"
    if plural not in READINGS:
        cure = did_you_mean(plural, READINGS, "write tiles or rooms")
        raise InputError(f"{quoted(text)} is not a reading; {cure}")
    return plural


def read_maze_file(path: Path) -> bytes:
    """Return the content of a maze's file. Only the game's own JSON may be larger than the usual limit."""
    megabytes = MAX_MEGABYTES
    with suppress(OSError):  # `read_at_most` reports it.
        if path.is_file():  # A pipe can be read only once.
            with path.open("rb") as file:
                if file.read(len(_OWN_JSON_START)) == _OWN_JSON_START:
                    megabytes = _MAX_OWN_JSON_MEGABYTES
    return read_at_most(path, megabytes)


def read_drawing(path: Path, choices: Choices = USUAL) -> Recipe:
    try:
        return parse_drawing(read_maze_file(path), choices)
    except Mistake as mistake:
        raise InputError(mistake.within(path)) from None


def parse_drawing(
    source: str | bytes, choices: Choices = USUAL, afford: Callable[[int], None] = lambda pixels: None
) -> Recipe:
    """Return the maze in some text or in a file's content. A Mistake's line counts from the text's start.

    `afford` is called with a picture's number of pixels, and may raise a Mistake to refuse it.
    """
    if isinstance(source, str):
        return _parse_text(source, choices)
    if is_picture(source):
        return _parse_picture(source, choices, afford)
    return _parse_text(decode(source), choices)


def _parse_picture(data: bytes, choices: Choices, afford: Callable[[int], None]) -> Recipe:
    # These need Pillow, which is slow to import.
    from game.files.importing.picture import tiles_of_picture
    from game.files.pictures import open_picture, png_note

    stored = None if choices.changes_the_reading else png_note(data, PNG_SOURCE_KEY)
    if stored:
        if stored.startswith("{"):
            # Pixels would show neither this maze's grid nor its things, so a mistake in it is reported.
            return replace(_parse_text(stored, choices), reading=_(_STORED_IN_PNG))
        with suppress(Mistake):  # If the stored maze is damaged, the pixels are read.
            recipe = native.recipe_of(stored) or parse_drawing(stored, choices)
            return replace(recipe, reading=_(_STORED_IN_PNG))
    return _recipe_of(tiles_of_picture(open_picture(data, afford), choices.invert), choices)


def _parse_text(text: str, choices: Choices) -> Recipe:
    data = _as_json(text)
    if isinstance(data, dict) and isinstance(data.get("rooms"), list):
        return _parse_own_json(data, choices)
    if isinstance(data, dict) and isinstance(data.get(DESIGN_MEMBER), dict):
        return _recipe_of_design(native.stored_design(data[DESIGN_MEMBER]), choices)
    if isinstance(data, dict):
        return _parse_object(data, choices)
    cells = cells_of_rows(data) if isinstance(data, list) else cells_of_text(text)
    return _recipe_of(_tiles_of_cells(cells, choices), choices)


def _parse_object(data: dict[str, Any], choices: Choices) -> Recipe:
    """Read a JSON object whose largest array holds the rows, and whose other members may give the ends."""
    arrays = [name for name, member in data.items() if isinstance(member, list)]
    rows_name = max(arrays, key=lambda name: _cell_count(data[name]), default="")
    tiles = _tiles_of_cells(cells_of_rows(data[rows_name] if arrays else []), choices)
    others = {name: member for name, member in data.items() if name != rows_name}
    tables = tables_with_ends(tiles, others)
    if len(tables) > 1:
        raise Mistake(
            _(
                "the ends could be [row, column] or [column, row]; write them like {example}",
                example='{"row": 1, "column": 3}',
            )
        )
    return _recipe_of(tables[0], choices)


def _cell_count(rows: list[Any]) -> int:
    return sum(len(row) for row in rows if isinstance(row, str | list))


def _parse_own_json(data: dict[str, Any], choices: Choices) -> Recipe:
    if not choices.changes_the_reading and (recipe := native.unedited(data)):
        return replace(recipe, reading=_("the game's JSON, by its code"))
    if native.is_bare_square(data):
        return _recipe_of(native.tiles_of_data(data), choices)
    if choices.changes_the_reading:
        raise Mistake(_("this JSON says just how its maze lies; leave out --read-as and --invert"))
    return _recipe_of_design(design_of_json(data), choices)


def _recipe_of_design(design: Design, choices: Choices) -> Recipe:
    try:
        maze = solvable_maze(design) if choices.needs_route else finish(design.to_maze())
    except InputError as error:
        raise Mistake(str(error)) from None
    return Recipe.of_drawing(maze, _("the game's JSON, as it stands"))


def _as_json(text: str) -> object:
    """Return the array or object that the text holds, or None if it is not JSON."""
    if not re.match(r"\s*[\[{]", text):
        return None
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        starts_an_object = re.match(r'\s*\{\s*"', text)
        if starts_an_object:
            raise Mistake(_("this JSON is not whole; mend it"), getattr(error, "lineno", None)) from None
        return None  # It may still be a list of lists from a program's source.


def _tiles_of_cells(cells: TileTable, choices: Choices) -> TileTable:
    if is_of_lines(cells):
        try:
            return tiles_of_lines(cells)
        except Mistake:
            # Lines that form no lattice can still be read sign by sign, if the player asks for tiles.
            if choices.read_as != "tiles":
                raise
    return tiles_of_signs(cells, choices.invert)


def _recipe_of(tiles: TileTable, choices: Choices) -> Recipe:
    read = maze_of(tiles, choices.read_as, choices.needs_route)
    description = read.description
    if tiles.ignored:
        description = _("{reading}, ignoring {marks}", reading=description, marks=tiles.ignored)
    return Recipe.of_drawing(read.maze, description)
