"""Replays and saved runs as compressed JSON, under the names of their fields: never rename one.

zlib brings a checksum, which SQLite lacks, so what unpacks is what was packed.
"""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import asdict, fields
from datetime import date
from pathlib import Path
from typing import Any

from game.maze.generate.recipe import Recipe
from game.maze.grids.square import SquareGrid, TileGrid
from game.maze.maze import Maze, survey
from game.maze.work import finish
from game.rules.inputs import Command, Input, Replay
from game.rules.level import Level, Rules
from game.rules.modes.daily import Daily
from game.rules.modes.game import Game, SavedRun
from game.rules.modes.rush import Rush

UNREADABLE = zlib.error, ValueError, TypeError, LookupError


def pack_replay(replay: Replay) -> bytes:
    return _pack(_triples(replay))


def unpack_replay(packed: Any) -> Replay:
    return _replay(json.loads(zlib.decompress(packed)))


def pack_saved_run(saved: SavedRun) -> bytes:
    game, level, recipe = saved.game, saved.game.level, saved.game.level.recipe
    return _pack(
        {
            "level": _fields(level, "recipe", "rules") | {"file": level.file and str(level.file)},
            "recipe": _fields(recipe, "outline", "drawn", "reading", "shape"),
            "outline": recipe.outline and b64encode(recipe.outline).decode(),
            "drawn": recipe.drawn and _drawing(recipe.drawn),
            "rules": asdict(level.rules),
            "rush": _fields(game, "level") if isinstance(game, Rush) else None,
            "day": game.day.isoformat() if isinstance(game, Daily) else None,
            "replay": _triples(saved.replay),
            "ticks": saved.ticks,
        }
    )


def unpack_saved_run(packed: bytes) -> SavedRun:
    """A field that is newer than the save has its default."""
    stored = json.loads(zlib.decompress(packed))
    outline, drawn, file = stored["outline"], stored["drawn"], stored["level"].pop("file", None)
    if drawn:
        kind = TileGrid if drawn.get("tiles") else SquareGrid
        grid = kind(stored["recipe"]["width"], stored["recipe"]["height"], b64decode(drawn["inside"]))
        drawn = finish(survey(grid, b64decode(drawn["sides"]), drawn["entrance"], [drawn["exit"]]))
    recipe = Recipe(**stored["recipe"], outline=outline and b64decode(outline), drawn=drawn)
    level = Level(recipe, Rules(**stored["rules"]), **stored["level"], file=file and Path(file))
    game = Game(level)
    if stored["rush"]:
        game = Rush(level, **stored["rush"])
    elif stored["day"]:
        game = Daily(level, date.fromisoformat(stored["day"]))
    return SavedRun(game, _replay(stored["replay"]), stored["ticks"])


def _fields(source: Any, *left_out: str) -> dict[str, Any]:
    return {field.name: getattr(source, field.name) for field in fields(source) if field.name not in left_out}


def _pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode())


def _triples(replay: Replay) -> list[tuple[int, int, int]]:
    return [(tick, *given) for tick, given in replay]


def _replay(triples: Any) -> Replay:
    return [(tick, Input(Command(command), value)) for tick, command, value in triples]


def _drawing(maze: Maze) -> dict[str, Any]:
    inside, sides = b64encode(maze.grid.inside).decode(), b64encode(maze.sides).decode()
    ends = {"entrance": maze.entrance, "exit": maze.exit}
    return {"inside": inside, "sides": sides, **ends, "tiles": maze.grid.has_halls}
