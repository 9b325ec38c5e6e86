"""The text of a challenge file. It comes from another person, so every value is checked as it is read.

The file names no other file, and holds no time: that is found by replaying its inputs.
"""

import json
import zlib
from collections import Counter
from dataclasses import fields
from typing import Any, NamedTuple

from game.errors import InputError
from game.files.design_data import DAMAGE, design_as_data, design_of_data, whole_number
from game.files.tiers.options import MAX_CARVE_SECONDS, MAX_FOG, MAX_HINTS
from game.files.tiers.text_values import MAX_PAR_MULTIPLE, MAX_SECONDS, MAX_SHIFTING, MAX_SPEED, MIN_SPEED
from game.look.level_palettes import NAMED, ROLES, palette_of_roles
from game.maze.codes import parse_code
from game.maze.design import Design
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import COMPASS
from game.maze.work import Work
from game.rules.inputs import RULES_VERSION, Command, Input, Replay
from game.rules.level import Level, Rules
from game.rules.modes.challenge import MOST_TICKS
from game.words import N_

FORMAT = "mazecarver challenge"
VERSION = 1

MOST_MEGABYTES = 4
MOST_INITIALS = 3
MOST_LETTERS_IN_NAME = 100
MOST_INPUTS = 100_000
# These two limits keep every tick short. A click makes the game search all the rooms that were visited.
MOST_INPUTS_IN_A_TICK = 200
MOST_CLICKS_IN_A_TICK = 8

_NOT_A_CHALLENGE = N_("this is not a challenge, or it is damaged; ask for the file again")
_DAMAGED = N_("this challenge is damaged, or was changed after it was made; ask for the file again")
_NEWER = N_("this challenge is from a newer release; update Mazecarver")
_WRONG_MAZE = N_("the maze in this challenge is too large, or cannot be made; ask for a new challenge")
_WRONG_RULES = N_("the rules in this challenge are not ones that a level can have; ask for a new challenge")
_WRONG_INPUTS = N_("the run in this challenge is too long, or cannot be played; ask for a new challenge")

_COMMANDS_WITH_A_WAY = (Command.PRESS, Command.DASH, Command.RELEASE)
_COMMANDS_WITH_A_ROOM = (Command.WALK_TO, Command.STEER, Command.DIG_INTO)


class _Range(NamedTuple):
    least: float
    most: float
    is_whole: bool = False


# These are the values that a tier file can give each rule that is a number.
_LEAST_ABOVE_ZERO = 1e-9
RULE_RANGES = {
    "time_limit": _Range(_LEAST_ABOVE_ZERO, MAX_SECONDS),
    "par_multiple": _Range(_LEAST_ABOVE_ZERO, MAX_PAR_MULTIPLE),
    "hints": _Range(0, MAX_HINTS, is_whole=True),
    "hint_cost": _Range(0, MAX_SECONDS),
    "hint_time": _Range(_LEAST_ABOVE_ZERO, MAX_SECONDS),
    "speed": _Range(MIN_SPEED, MAX_SPEED),
    "fog": _Range(1, MAX_FOG, is_whole=True),
    "flood": _Range(0, MAX_SECONDS),
    "shifting": _Range(_LEAST_ABOVE_ZERO, MAX_SHIFTING),
    "minotaur": _Range(MIN_SPEED, MAX_SPEED),
}


class Contents(NamedTuple):
    """What a challenge file says, before its run has been replayed."""

    level: Level  # whose recipe has a code, or is drawn
    initials: str
    hint_seen: bool  # in an earlier try at the maze, which the inputs cannot show
    replay: Replay


def checksum_of(members: dict[str, Any]) -> int:
    """Return a checksum of the values, which stays the same however their text is spaced or encoded."""
    checked = {name: value for name, value in members.items() if name != "checksum"}
    return zlib.crc32(json.dumps(checked, sort_keys=True, separators=(",", ":")).encode())


# Writing


def encode(contents: Contents) -> bytes:
    """Return the file's bytes: a JSON object with one member on each line."""
    level = contents.level
    members = {
        "format": FORMAT,
        "version": VERSION,
        "rules_version": RULES_VERSION,
        "initials": _plain_text(contents.initials, MOST_INITIALS),
        "name": _plain_text(level.name or "", MOST_LETTERS_IN_NAME),
        "palette": level.palette,
        "carve_time": _without_point(level.carve_time),
        "rules": _rules_as_data(level.rules),
        "maze": design_as_data(Design.of(level.recipe.drawn)) if level.recipe.drawn else level.recipe.code,
        "hint_seen": contents.hint_seen,
        "inputs": _replay_as_data(contents.replay),
    }
    members["checksum"] = checksum_of(members)
    lines = [f'"{name}": {json.dumps(value, separators=(",", ":"))}' for name, value in members.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _plain_text(text: str, most_letters: int) -> str:
    """Cut the text short, and blank whatever could steer a terminal or turn the writing round."""
    letters = [letter if letter.isprintable() else " " for letter in text[:most_letters]]
    return "".join(letters).strip()


def _without_point(value: float) -> float:
    """Write 5.0 as 5, as many programs that tidy JSON would. The checksum then survives them."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def _rules_as_data(rules: Rules) -> dict[str, float]:
    data = {}
    for rule in fields(rules):
        value = getattr(rules, rule.name)
        if value != rule.default:
            data[rule.name] = _without_point(value)
    return data


def _replay_as_data(replay: Replay) -> list[list[int]]:
    """Each input has the ticks since the one before, which are shorter to write than its own tick."""
    data = []
    last_tick = 0
    for tick, (command, value) in replay:
        data.append([tick - last_tick, command, value])
        last_tick = tick
    return data


# Reading


def decode(content: bytes) -> Work[Contents]:
    """Read the bytes of a file, or raise InputError with the reason why it is refused."""
    members = _members_of(content)
    yield None
    try:
        recipe = yield from _read_maze(members["maze"])
    except DAMAGE:
        raise InputError(_WRONG_MAZE) from None
    try:
        level = _read_level(members, recipe)
    except DAMAGE:
        raise InputError(_WRONG_RULES) from None
    try:
        replay = yield from _read_replay(members["inputs"], table_length=len(recipe.lay_out()))
    except DAMAGE:
        raise InputError(_WRONG_INPUTS) from None
    return Contents(level, _plain_text(members["initials"], MOST_INITIALS), members["hint_seen"], replay)


def _members_of(content: bytes) -> dict[str, Any]:
    """Return the members of a whole file, in a version that this release can read."""
    try:
        members = json.loads(content)
        checksum = checksum_of(members)
    except (*DAMAGE, RecursionError):
        raise InputError(_NOT_A_CHALLENGE) from None
    if members.get("format") != FORMAT:
        raise InputError(_NOT_A_CHALLENGE)
    # The versions come before everything else, since a later format may have another checksum.
    for name, latest in (("version", VERSION), ("rules_version", RULES_VERSION)):
        version = members.get(name)
        if type(version) is not int or version < 1:
            raise InputError(_DAMAGED)
        if version > latest:
            raise InputError(_NEWER)
    if members.get("checksum") != checksum:
        raise InputError(_DAMAGED)
    for name, kind in (("initials", str), ("name", str), ("hint_seen", bool)):
        if not isinstance(members.get(name), kind):
            raise InputError(_DAMAGED)
    return dict(members)


def _read_maze(data: Any) -> Work[Recipe]:
    if isinstance(data, str):
        return parse_code(data)
    maze = yield from design_of_data(data).to_maze()
    if not maze.route:
        raise ValueError("the maze cannot be solved")
    return Recipe.of_drawing(maze)


def _read_level(members: dict[str, Any], recipe: Recipe) -> Level:
    """The level belongs to no tier, whatever it is called."""
    return Level(
        recipe,
        _read_rules(members["rules"]),
        carve_time=_number_in(members["carve_time"], _Range(0, MAX_CARVE_SECONDS)),
        name=_plain_text(members["name"], MOST_LETTERS_IN_NAME) or None,
        palette=_read_palette(members["palette"]),
    )


def _read_rules(data: Any) -> Rules:
    values: dict[str, Any] = {}
    for name, value in data.items():
        if name == "gentle" and isinstance(value, bool):
            values[name] = value
        else:
            values[name] = _number_in(value, RULE_RANGES[name])
    return Rules(**values)


def _number_in(value: Any, allowed: _Range) -> float:
    kinds = (int,) if allowed.is_whole else (int, float)
    if type(value) not in kinds or not allowed.least <= value <= allowed.most:
        raise ValueError("not a number in its range")
    number: float = value
    return number


def _read_palette(text: str) -> str:
    if text in NAMED:
        return text
    colours = [whole_number(int(word, 16), 0, 0xFFFFFF) for word in text.split()]
    return palette_of_roles(dict(zip(ROLES, colours, strict=True)))


def _read_replay(data: Any, table_length: int) -> Work[Replay]:
    """`table_length` is that of the grid's table, into which a room is an index."""
    if not isinstance(data, list) or len(data) > MOST_INPUTS:
        raise ValueError("not a list of few enough inputs")
    replay: Replay = []
    tick = 0
    for wait, number, value in data:
        tick += whole_number(wait, 0, MOST_TICKS - tick)
        command = Command(whole_number(number, min(Command), max(Command)))
        replay.append((tick, Input(command, whole_number(value, 0, _largest_value(command, table_length)))))
        yield None
    _check_crowding(replay)
    return replay


def _largest_value(command: Command, table_length: int) -> int:
    if command in _COMMANDS_WITH_A_WAY:
        return max(COMPASS)
    if command in _COMMANDS_WITH_A_ROOM:
        return table_length - 1
    return 0


def _check_crowding(replay: Replay) -> None:
    inputs = Counter(tick for tick, _given in replay)
    clicks = Counter(tick for tick, given in replay if given.command is Command.WALK_TO)
    if max(inputs.values(), default=0) > MOST_INPUTS_IN_A_TICK:
        raise ValueError("too many inputs in one tick")
    if max(clicks.values(), default=0) > MOST_CLICKS_IN_A_TICK:
        raise ValueError("too many clicks in one tick")
