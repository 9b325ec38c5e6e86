"""Replays and saved runs as compressed JSON. The names here are the format: never change one."""

import json
import zlib
from base64 import b64decode, b64encode
from datetime import date
from types import NoneType
from typing import Any

from game.files.records.trouble import DamageError, decoding
from game.maze.grid import DIRECTIONS, Grid
from game.maze.maze import Maze, survey
from game.maze.recipe import Recipe
from game.maze.work import finish
from game.rules.game import Game, SavedRun
from game.rules.inputs import Command, Input, Replay
from game.rules.level import Level, Rules
from game.rules.rush import Rush

Kinds = dict[str, tuple[type, ...]]

_NUMBER = (int, float)
_RECIPE: Kinds = {
    "algorithm": (str,),
    "width": (int,),
    "height": (int,),
    "seed": (int, NoneType),
    "loops": (int,),
    "min_route": (int,),
}
_RULES: Kinds = {
    "time_limit": (*_NUMBER, NoneType),
    "par_multiple": (*_NUMBER, NoneType),
    "hints": (int, NoneType),
    "hint_cost": _NUMBER,
    "hint_time": (*_NUMBER, NoneType),
    "speed": _NUMBER,
    "fog": (int, NoneType),
    "gentle": (bool,),
}
_LEVEL: Kinds = {
    "carve_time": _NUMBER,
    "name": (str, NoneType),
    "tier": (str, NoneType),
    "number": (int, NoneType),
}
_RUSH: Kinds = {
    "seed": (int,),
    "gentle": (bool,),
    "cleared": (int,),
    "score": (int,),
    "seconds_left": _NUMBER,
}
_TAKE_A_DIRECTION = (Command.PRESS, Command.DASH, Command.RELEASE)


def pack_replay(replay: Replay) -> bytes:
    return _pack(_triples(replay))


def unpack_replay(packed: bytes) -> Replay:
    with decoding():
        return _replay(_unpack(packed))


def pack_saved_run(saved: SavedRun) -> bytes:
    game = saved.game
    level, recipe = game.level, game.level.recipe
    return _pack(
        {
            "level": _fields(level, _LEVEL),
            "recipe": _fields(recipe, _RECIPE),
            "outline": b64encode(recipe.outline).decode() if recipe.outline else None,
            "drawn": _drawing(recipe.drawn) if recipe.drawn else None,
            "rules": _fields(level.rules, _RULES),
            "rush": _fields(game.rush, _RUSH) if game.rush else None,
            "day": game.day.isoformat() if game.day else None,
            "replay": _triples(saved.replay),
            "ticks": saved.ticks,
        }
    )


def unpack_saved_run(packed: bytes) -> SavedRun:
    with decoding():
        stored = _unpack(packed)
        figures = checked(stored["recipe"], _RECIPE)
        width, height = figures["width"], figures["height"]
        recipe = Recipe(
            **figures,
            outline=_cells(stored["outline"], width * height) if stored["outline"] else None,
            drawn=_drawn_maze(stored["drawn"], width, height) if stored["drawn"] else None,
        )
        rules = Rules(**checked(stored["rules"], _RULES))
        game = Game(
            level=Level(recipe=recipe, rules=rules, **checked(stored["level"], _LEVEL)),
            rush=Rush(**checked(stored["rush"], _RUSH)) if stored["rush"] else None,
            day=date.fromisoformat(stored["day"]) if stored["day"] else None,
        )
        return SavedRun(game=game, replay=_replay(stored["replay"]), **checked(stored, {"ticks": (int,)}))


def checked(stored: Any, kinds: Kinds) -> dict[str, Any]:
    """The named values of a JSON object or a row, each of its proper type."""
    for name, allowed in kinds.items():
        if not isinstance(stored[name], allowed):
            raise DamageError(f"{name} is of the wrong type")
    return {name: stored[name] for name in kinds}


def _fields(source: object, kinds: Kinds) -> dict[str, Any]:
    return {name: getattr(source, name) for name in kinds}


def _pack(value: object) -> bytes:
    # zlib brings a checksum, which SQLite lacks: a changed byte cannot pass for another replay.
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode())


def _unpack(packed: bytes) -> Any:
    try:
        return json.loads(zlib.decompress(packed))
    except zlib.error as error:
        raise DamageError(str(error)) from error


def _triples(replay: Replay) -> list[tuple[int, int, int]]:
    return [(tick, given.command.value, given.value) for tick, given in replay]


def _replay(triples: Any) -> Replay:
    # A replay is the same few inputs over and over, so each is checked only once.
    inputs = {(command, value): _input(command, value) for command, value in {(c, v) for _, c, v in triples}}
    return [(int(tick), inputs[command, value]) for tick, command, value in triples]


def _input(command: int, value: int) -> Input:
    if not isinstance(value, int) or (command in _TAKE_A_DIRECTION and value not in DIRECTIONS):
        raise DamageError("a replay holds an impossible input")
    return Input(Command(command), value)


def _drawing(maze: Maze) -> dict[str, Any]:
    return {
        "inside": b64encode(maze.grid.inside).decode(),
        "sides": b64encode(maze.sides).decode(),
        "entrance": maze.entrance,
        "exit": maze.exit,
    }


def _drawn_maze(stored: Any, width: int, height: int) -> Maze:
    with_rim = (width + 2) * (height + 2)
    grid = Grid(width=width, height=height, inside=_cells(stored["inside"], with_rim))
    return finish(survey(grid, _cells(stored["sides"], with_rim), stored["entrance"], [stored["exit"]]))


def _cells(text: str, count: int) -> bytes:
    cells = b64decode(text, validate=True)
    if len(cells) != count:
        raise DamageError("a maze does not match its size")
    return cells
