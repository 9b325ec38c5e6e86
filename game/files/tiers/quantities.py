"""Durations, counts and speeds as people type them."""

import re

from game.errors import InputError, quoted
from game.maze.grid import MAX_SIDE
from game.maze.spelling import parse_seed, tidy
from game.rules.level import MAX_FOG, MAX_SPEED, MIN_SPEED

MAX_SECONDS = 24 * 3600
MAX_CARVE_SECONDS = 600
MAX_PAR_MULTIPLE = 100
MAX_HINTS = 1000

NOTHING = ("none", "no", "off", "false", "null", "~")
_ENDLESS = ("unlimited", "no limit", "infinite", "forever")

# A comma before three digits might part thousands, so it is not taken for a decimal point.
_NUMBER = r"(?:[0-9]{1,9}(?:\.[0-9]{1,9}|,[0-9]{1,2})?|\.[0-9]{1,9})"
_CLOCK = re.compile(r"(?:([0-9]{1,9}):(?=[0-5][0-9]:))?([0-9]{1,9}):([0-5][0-9](?:[.,][0-9]{1,9})?)")
_UNITS = {3600: "h|hrs?|hours?", 60: "m|mins?|minutes?", 1: "s|secs?|seconds?", 0.001: "ms"}
_WITH_UNITS = re.compile("".join(rf"(?:({_NUMBER}) ?(?:{unit})\.? ?)?" for unit in _UNITS.values()))
_TIMES = "(?:x|х|×|\\*|times)"
_PAR = re.compile(rf"(?:({_NUMBER}) ?{_TIMES}? ?)?par|par ?{_TIMES} ?({_NUMBER})")


class ParMultiple(float):
    """A time limit that is counted in pars, not in seconds."""


def parse_time_limit(text: str) -> float | None:
    if tidy(text) in NOTHING + _ENDLESS:
        return None
    if match := _PAR.fullmatch(tidy(text)):
        multiple = _number(match[1] or match[2] or "1")
        if not 0 < multiple <= MAX_PAR_MULTIPLE:
            raise InputError(f"{quoted(text)} is out of range; write more than 0 and up to 100x par")
        return ParMultiple(multiple)
    if seconds := _seconds(text, "90, 90s, 1:30, `3x par` or `none`"):
        return seconds
    raise InputError("a time limit of 0 leaves no time to play; write `none` for no limit")


def parse_hint_cost(text: str) -> float:
    return 0 if tidy(text) in (*NOTHING, "free") else _seconds(text, "5, 5s or 0:05")


def parse_hint_time(text: str) -> float | None:
    if tidy(text) in _ENDLESS:
        return None
    if seconds := _seconds(text, "3, 3s or `forever`"):
        return seconds
    raise InputError("a hint_time of 0 shows nothing; write `forever`, or `hints: 0` for no hints")


def parse_carve_time(text: str) -> float:
    return 0 if tidy(text) in NOTHING else _seconds(text, "4, 4s or 0:04", MAX_CARVE_SECONDS)


def parse_hints(text: str) -> int | None:
    if tidy(text) in _ENDLESS:
        return None
    # Not `null`, which might as well mean no limit.
    if tidy(text) in ("none", "no", "off", "false"):
        return 0
    return _count(text, "hints?", range(MAX_HINTS + 1), "`unlimited`")


def parse_fog(text: str) -> int | None:
    return None if tidy(text) in NOTHING else _count(text, "rooms?", range(1, MAX_FOG + 1), "`none`")


def parse_min_route(text: str) -> int:
    return 0 if tidy(text) in NOTHING else _count(text, "steps?", range(MAX_SIDE * MAX_SIDE), "`none`")


def parse_seed_or_random(text: str) -> int | None:
    return None if tidy(text) in ("random", "new", "none", "null", "~") else parse_seed(text)


def parse_speed(text: str) -> float:
    match = re.fullmatch(rf"({_NUMBER}) ?(?:rooms?)? ?(?:(?:/|per|a) ?(?:s|sec|second))?", tidy(text))
    if not match or not MIN_SPEED <= _number(match[1]) <= MAX_SPEED:
        raise InputError(f"{quoted(text)} is not a speed; write {MIN_SPEED} to {MAX_SPEED} rooms per second")
    return _number(match[1])


def _seconds(text: str, examples: str, most: int = MAX_SECONDS) -> float:
    plain = tidy(text)
    if re.fullmatch(_NUMBER, plain):
        seconds = _number(plain)
    elif plain and (match := _CLOCK.fullmatch(plain) or _WITH_UNITS.fullmatch(plain)):
        seconds = sum(_number(part) * unit for part, unit in zip(match.groups("0"), _UNITS, strict=False))
    else:
        raise InputError(f"{quoted(text)} is not a duration; write it like {examples}")
    if seconds > most:
        raise InputError(f"{quoted(text)} is too long; write up to {most} seconds")
    return round(seconds, 3)


def _count(text: str, unit: str, allowed: range, otherwise: str) -> int:
    match = re.fullmatch(rf"([0-9]{{1,9}}) ?(?:{unit})?", tidy(text))
    if not match or int(match[1]) not in allowed:
        raise InputError(
            f"{quoted(text)} is not a whole number from {allowed[0]} to {allowed[-1]}; "
            f"write one, or {otherwise}"
        )
    return int(match[1])


def _number(text: str) -> float:
    return float(text.replace(",", "."))
