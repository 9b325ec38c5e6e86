"""Durations, rates and counts as people type them. The values that a code can hold are in `maze.codes`."""

import re
from typing import NamedTuple

from game.errors import InputError, quoted
from game.maze.codes import tidy
from game.words import N_, _

MAX_SECONDS = 24 * 3600
MAX_PAR_MULTIPLE = 100
MIN_SPEED = 0.5
MAX_SPEED = 60
MAX_SHIFTING = 20

# These words stand for a value in many options.
YES = ("true", "yes", "on")
NO = ("none", "no", "off", "false")
NOTHING = (*NO, "null", "~")
ENDLESS = ("unlimited", "no limit", "infinite", "forever")

# A comma before three digits might part thousands, so it is not taken for a decimal point.
_NUMBER = r"(?:[0-9]{1,9}(?:\.[0-9]{1,9}|,[0-9]{1,2})?|\.[0-9]{1,9})"
_TIMES = r"(?:x|х|×|\*|times)"
_PER_SECOND = r"(?:(?:/|per|a) ?(?:s|sec|second))"

_SECONDS_IN = {"hours": 3600, "minutes": 60, "seconds": 1, "milliseconds": 0.001}
# A duration as on a clock: `1:30` or `1:02:03.5`.
_CLOCK = (
    r"(?:(?P<hours>[0-9]{1,9}):(?=[0-5][0-9]:))?"
    r"(?P<minutes>[0-9]{1,9}):"
    r"(?P<seconds>[0-5][0-9](?:[.,][0-9]{1,9})?)"
)
# A duration with units: `1m 30s` or `1.5 min`.
_WITH_UNITS = (
    rf"(?:(?P<hours>{_NUMBER}) ?(?:h|hrs?|hours?)\.? ?)?"
    rf"(?:(?P<minutes>{_NUMBER}) ?(?:m|mins?|minutes?)\.? ?)?"
    rf"(?:(?P<seconds>{_NUMBER}) ?(?:s|secs?|seconds?)\.? ?)?"
    rf"(?:(?P<milliseconds>{_NUMBER}) ?ms\.? ?)?"
)
# A multiple of par: `3x par`, `par x 3`, or just `par`.
_PARS = rf"(?:(?P<before>{_NUMBER}) ?{_TIMES}? ?)?par|par ?{_TIMES} ?(?P<after>{_NUMBER})"


class ParMultiple(NamedTuple):
    """A time limit that is counted in pars, not in seconds."""

    pars: float


def _to_float(number: str) -> float:
    return float(number.replace(",", "."))


def parse_duration(text: str, examples: str, most: int = MAX_SECONDS) -> float:
    """Return the seconds that `text` stands for. A refusal shows the `examples`."""
    plain = tidy(text)
    if re.fullmatch(_NUMBER, plain):
        plain += "s"
    match = re.fullmatch(_CLOCK, plain) or re.fullmatch(_WITH_UNITS, plain)
    if not plain or not match:
        raise InputError(
            _("{text} is not a duration; write it like {examples}", text=quoted(text), examples=_(examples))
        )
    amounts = match.groupdict(default="0")
    seconds = sum(_to_float(amount) * _SECONDS_IN[unit] for unit, amount in amounts.items())
    if seconds > most:
        raise InputError(_("{text} is too long; write up to {most} seconds", text=quoted(text), most=most))
    return round(seconds, 3)


def parse_time_limit(text: str) -> float | ParMultiple:
    if match := re.fullmatch(_PARS, tidy(text)):
        pars = _to_float(match["before"] or match["after"] or "1")
        if not 0 < pars <= MAX_PAR_MULTIPLE:
            raise InputError(
                _("{text} is out of range; write more than 0 and up to 100x par", text=quoted(text))
            )
        return ParMultiple(pars)
    seconds = parse_duration(text, N_("90, 90s, 1:30, `3x par` or `none`"))
    if seconds == 0:
        raise InputError(_("a time limit of 0 leaves no time to play; write `none` for no limit"))
    return seconds


def parse_hint_time(text: str) -> float:
    seconds = parse_duration(text, N_("3, 3s or `forever`"))
    if seconds == 0:
        raise InputError(_("a hint_time of 0 shows nothing; write `forever`, or `hints: 0` for no hints"))
    return seconds


def _rate(text: str, unit: str) -> float | None:
    """Return the number in a rate such as `8`, `8/s` or `8 rooms a second`, or None for other text."""
    match = re.fullmatch(rf"({_NUMBER}) ?(?:{unit})? ?{_PER_SECOND}?", tidy(text))
    return _to_float(match[1]) if match else None


def parse_speed(text: str) -> float:
    speed = _rate(text, unit="rooms?")
    if speed is None or not MIN_SPEED <= speed <= MAX_SPEED:
        message = _(
            "{text} is not a speed; write {min_speed} to {max_speed} rooms per second",
            text=quoted(text),
            min_speed=MIN_SPEED,
            max_speed=MAX_SPEED,
        )
        raise InputError(message)
    return speed


def parse_shifting(text: str) -> float:
    rate = _rate(text, unit="moves?|walls?")
    if rate is None or rate > MAX_SHIFTING:
        message = _(
            "{text} is not a rate of shifting; write 0 to {max_shifting} moves a second",
            text=quoted(text),
            max_shifting=MAX_SHIFTING,
        )
        raise InputError(message)
    return rate


def parse_amount(text: str, unit: str, least: int, most: int, otherwise: str) -> int:
    """Read a number that its unit may follow, such as `3 rooms`. A refusal offers the word `otherwise`."""
    match = re.fullmatch(rf"([0-9]{{1,9}}) ?(?:{unit}s?)?", tidy(text))
    if not match or not least <= int(match[1]) <= most:
        message = _(
            "{text} is not a whole number from {least} to {most}; {cure}",
            text=quoted(text),
            least=least,
            most=most,
            cure=_("write one, or `{otherwise}`", otherwise=otherwise),
        )
        raise InputError(message)
    return int(match[1])


def parse_yes_or_no(text: str) -> bool:
    word = tidy(text)
    if word not in (*YES, *NO):
        raise InputError(_("{text} is neither yes nor no; write `true` or `false`", text=quoted(text)))
    return word in YES
