"""The game's own JSON and PNG, which say what maze they hold."""

import json
import zlib
from base64 import b64decode
from dataclasses import replace
from typing import Any

from game.errors import InputError
from game.files.design_data import DAMAGE, design_of_data
from game.files.exporting.data import maze_json
from game.files.importing.edited_json import NOT_WHOLE
from game.files.importing.table import BLANK, ENTRANCE, EXIT, MAX_TILES, TOO_LARGE, WALL, Place, TileTable
from game.files.user_input import Mistake
from game.maze.codes import parse_code
from game.maze.design import Design
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids.square import SquareGrid
from game.maze.things import THINGS
from game.words import _

_STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
# A change to these members of the JSON does not change the maze.
_IGNORED_MEMBERS = {"solution", "source"}


def recipe_of(source: object) -> Recipe | None:
    """Read the source that an export stores: a code, and perhaps an outline. Return None if it is damaged."""
    code, _space, packed_outline = str(source).partition(" ")
    try:
        recipe = parse_code(code)
        if not packed_outline:
            return recipe
        # The limit keeps a small file from unpacking into a huge one.
        limit = recipe.width * recipe.height + 1
        outline = zlib.decompressobj().decompress(b64decode(packed_outline), limit)
        if not _is_sound(outline, recipe.width, recipe.height):
            return None
        return replace(recipe, outline=outline)
    except DAMAGE:
        return None


def _is_sound(outline: bytes, width: int, height: int) -> bool:
    """Return whether an outline has that size, holds only 0 and 1, and is one piece of two rooms or more."""
    if len(outline) != width * height or max(outline) != 1 or outline.count(1) < 2:
        return False
    pieces = SquareGrid.of(width, height, outline).pieces()
    next(pieces)
    return next(pieces, None) is None


def unedited(data: dict[str, Any]) -> Recipe | None:
    """Return the recipe that the JSON names, if exporting that recipe gives the same JSON."""
    recipe = recipe_of(data.get("code") or data.get("source"))
    try:
        # Counting first keeps a small file from starting a huge carving.
        if recipe is None or recipe.room_count > len(data["rooms"]):
            return None
        _settled, maze = make(recipe)
        exported = json.loads(maze_json(maze, recipe))
    except DAMAGE:
        return None
    members = (exported.keys() | THINGS.keys()) - _IGNORED_MEMBERS
    if all(_is_same(data.get(member), exported.get(member)) for member in members):
        return recipe
    return None


def _is_same(found: object, exported: object) -> bool:
    """A kind of thing that the maze does not have may be missing, as in the files of earlier releases."""
    return found == exported or (not found and not exported)


def stored_design(data: object) -> Design:
    """Read the design that a PNG stores."""
    try:
        return design_of_data(data)
    except InputError as error:
        raise Mistake(str(error)) from None


def is_bare_square(data: dict[str, Any]) -> bool:
    """Return whether the JSON holds square rooms and nothing else, and so is read like a drawing."""
    has_more = any(data.get(member) for member in (*THINGS, "digs", "size"))
    return data.get("grid", "square") == "square" and not has_more


def tiles_of_data(data: dict[str, Any]) -> TileTable:
    """Draw the rooms and ways of the game's JSON as tiles, whatever its code says."""
    try:
        rows = _draw_rooms(data)
    except Mistake:
        raise
    except DAMAGE:
        raise Mistake(NOT_WHOLE) from None
    return TileTable(rows, [], _("the game's JSON"))


def _draw_rooms(data: dict[str, Any]) -> list[str]:
    # Rooms and walls take turns, so the rooms are at odd columns of odd rows.
    places = [Place(2 * int(room["x"]) + 1, 2 * int(room["y"]) + 1) for room in data["rooms"]]
    width = max(place.x for place in places) + 2
    height = max(place.y for place in places) + 2
    if max(width, height) > MAX_TILES or any(x < 1 or y < 1 for x, y in places):
        raise Mistake(TOO_LARGE)

    tiles = [[WALL] * width for _row in range(height)]
    for (x, y), room in zip(places, data["rooms"], strict=True):
        tiles[y][x] = BLANK
        for way, ahead in room["ways"].items():
            dx, dy = _STEPS[way]
            if places[ahead] != (x + 2 * dx, y + 2 * dy):
                raise Mistake(
                    _(
                        "the way `{way}` of the room at {x}, {y} does not lead next door; mend it",
                        way=way,
                        x=x / 2,
                        y=y / 2,
                    )
                )
            tiles[y + dy][x + dx] = BLANK
    for member, mark in (("entrance", ENTRANCE), ("exit", EXIT)):
        x, y = places[data[member]]
        tiles[y][x] = mark
    return ["".join(row) for row in tiles]
