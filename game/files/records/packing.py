"""Replays and saved runs as compressed JSON.

Values are stored under the names of their fields, so a field must never be renamed. A saved run holds
only the options that are not at their default, so a new option needs no change here.

zlib brings a checksum, which SQLite lacks, so what unpacks is what was packed.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Collection
from dataclasses import fields
from datetime import date
from pathlib import Path
from typing import Any

from game.files.design_data import design_as_data, design_of_data
from game.maze.design import Design, solvable_maze
from game.maze.generate.recipe import Recipe
from game.maze.grids.square import SquareGrid, TileGrid
from game.maze.maze import Maze, survey
from game.maze.work import finish
from game.rules.inputs import Command, Input, Replay
from game.rules.level import Level, Rules
from game.rules.modes.challenge import Challenge
from game.rules.modes.daily import Daily
from game.rules.modes.game import Challenger, Game, SavedRun
from game.rules.modes.rush import Rush

# Unpacking damaged data raises one of these.
UNREADABLE = (zlib.error, ValueError, TypeError, LookupError)

Stored = dict[str, Any]


def pack_replay(replay: Replay) -> bytes:
    return _pack(_store_replay(replay))


def unpack_replay(packed: Any) -> Replay:
    return _restore_replay(_unpack(packed))


def pack_saved_run(saved: SavedRun) -> bytes:
    stored = {
        **_store_level(saved.game.level),
        **_store_mode(saved.game),
        "replay": _store_replay(saved.replay),
        "ticks": saved.ticks,
    }
    return _pack(stored)


def unpack_saved_run(packed: bytes) -> SavedRun:
    stored = _unpack(packed)
    game = _restore_game(stored, _restore_level(stored))
    return SavedRun(game, _restore_replay(stored["replay"]), stored["ticks"])


def _pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode())


def _unpack(packed: bytes) -> Any:
    return json.loads(zlib.decompress(packed))


def _base64(data: bytes | bytearray) -> str:
    return b64encode(data).decode()


def _store_replay(replay: Replay) -> list[list[int]]:
    return [[tick, command, value] for tick, (command, value) in replay]


def _restore_replay(stored: Any) -> Replay:
    return [(tick, Input(Command(command), value)) for tick, command, value in stored]


def _changed_fields(source: Recipe | Rules | Level, leave_out: Collection[str] = ()) -> Stored:
    """Return the fields that are not at their default."""
    changed = {}
    for field in fields(source):
        value = getattr(source, field.name)
        if field.name not in leave_out and value != field.default:
            changed[field.name] = value
    return changed


def _store_level(level: Level) -> Stored:
    recipe = level.recipe
    level_fields = _changed_fields(level, leave_out=("recipe", "rules"))
    if level.file:
        level_fields["file"] = str(level.file)
    recipe_fields = _changed_fields(recipe, leave_out=("outline", "drawn", "reading", "shape"))
    if recipe.drawn:
        # A drawing's bytes cannot be read without its size, so that is stored even if it is the default.
        recipe_fields.update(width=recipe.width, height=recipe.height)
    return {
        "level": level_fields,
        "recipe": recipe_fields,
        "outline": _base64(recipe.outline) if recipe.outline else None,
        "drawn": _store_drawing(recipe.drawn) if recipe.drawn else None,
        "rules": _changed_fields(level.rules),
    }


def _restore_level(stored: Stored) -> Level:
    recipe_fields = dict(stored["recipe"])
    if stored["outline"]:
        recipe_fields["outline"] = b64decode(stored["outline"])
    if stored["drawn"]:
        recipe_fields["drawn"] = _restore_drawing(
            stored["drawn"], recipe_fields["width"], recipe_fields["height"]
        )
    level_fields = dict(stored["level"])
    if level_fields.get("file"):
        level_fields["file"] = Path(level_fields["file"])
    return Level(Recipe(**recipe_fields), Rules(**stored["rules"]), **level_fields)


def _store_drawing(maze: Maze) -> Stored:
    if not maze.is_bare_square:
        return {"design": design_as_data(Design.of(maze))}
    # Earlier releases can read this form too.
    return {
        "inside": _base64(maze.grid.inside),
        "sides": _base64(maze.sides),
        "entrance": maze.entrance,
        "exit": maze.exit,
        "tiles": maze.grid.has_halls,
    }


def _restore_drawing(stored: Stored, width: int, height: int) -> Maze:
    if "design" in stored:
        return solvable_maze(design_of_data(stored["design"]))
    # The first release had no mazes of tiles, and did not store that field.
    grid_class = TileGrid if stored.get("tiles") else SquareGrid
    grid = grid_class(width, height, b64decode(stored["inside"]))
    return finish(survey(grid, b64decode(stored["sides"]), stored["entrance"], [stored["exit"]]))


def _store_mode(game: Game) -> Stored:
    """Return what a Rush, a daily maze or a challenge holds beside its level."""
    stored: Stored = {"rush": None, "day": None}
    if tally := game.tally:
        stored["rush"] = tally._asdict()
        if tally.wild_version == Rush.wild_version:
            del stored["rush"]["wild_version"]  # Earlier releases can then read the run too.
    if day := game.calendar_day:
        stored["day"] = day.isoformat()
    if challenger := game.challenger:
        stored["challenger"] = challenger._asdict() | {"replay": _store_replay(challenger.replay)}
    return stored


def _restore_game(stored: Stored, level: Level) -> Game:
    if stored["rush"]:
        return Rush(level, **stored["rush"])
    if stored["day"]:
        return Daily(level, date.fromisoformat(stored["day"]))
    if sent := stored.get("challenger"):
        replay = _restore_replay(sent["replay"])
        return Challenge(level, Challenger(sent["initials"], replay, sent["clock"], sent["assisted"]))
    return Game(level)
