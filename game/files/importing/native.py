"""The game's own JSON and PNG, which say what maze they hold."""

import json
import zlib
from base64 import b64decode
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.files.exporting.data import maze_json
from game.files.importing.table import BLANK, ENTRANCE, EXIT, MAX_TILES, TOO_LARGE, WALL, TileTable
from game.files.user_input import Mistake
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids.square import SquareGrid
from game.words import _

_STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
_DAMAGE = ValueError, TypeError, LookupError, AttributeError, ArithmeticError, zlib.error


def recipe_of(source: object) -> Recipe | None:
    """Of what `source_of` gave, unless it is damaged."""
    with suppress(*_DAMAGE):
        code, _, packed = str(source).partition(" ")
        recipe = parse_code(code)
        if not packed:
            return recipe
        outline = zlib.decompressobj().decompress(b64decode(packed), recipe.width * recipe.height + 1)
        if len(outline) == recipe.width * recipe.height and max(outline) == 1 < outline.count(1):
            pieces = SquareGrid.of(recipe.width, recipe.height, outline).pieces()
            return replace(recipe, outline=outline) if next(pieces) and not next(pieces, None) else None
    return None


def unedited(data: dict[str, Any]) -> Recipe | None:
    """The recipe that the JSON names, if that gives just this JSON."""
    recipe = recipe_of(data.get("code") or data.get("source"))
    with suppress(*_DAMAGE):
        if recipe and recipe.room_count <= len(data["rooms"]):
            made = json.loads(maze_json(make(recipe)[1], recipe))
            return (
                recipe
                if all(data.get(key) == made[key] for key in made.keys() - {"solution", "source"})
                else None
            )
    return None


def tiles_of_data(data: dict[str, Any]) -> TileTable:
    if data.get("grid", "square") != "square" or any(data.get(key) for key in ("doors", "portals", "gems")):
        raise Mistake(
            _("this maze was changed, which only a square one without things may be; export it again")
        )
    try:
        places = [(2 * int(room["x"]) + 1, 2 * int(room["y"]) + 1) for room in data["rooms"]]
        width, height = (max(place[axis] for place in places) + 2 for axis in (0, 1))
        if max(width, height) > MAX_TILES or min(map(min, places)) < 1:
            raise Mistake(TOO_LARGE)
        tiles = [[WALL] * width for _ in range(height)]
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
        for mark, (x, y) in ((ENTRANCE, places[data["entrance"]]), (EXIT, places[data["exit"]])):
            tiles[y][x] = mark
    except Mistake:
        raise
    except _DAMAGE:
        raise Mistake(
            _("this is not a whole maze as data; compare it with `mazecarver export -o maze.json`")
        ) from None
    return TileTable(["".join(row) for row in tiles], [], _("the game's JSON"))
