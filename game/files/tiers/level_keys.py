"""The keys of a level, and how people type the value of each."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.errors import InputError, did_you_mean, printable, quoted
from game.files.importing import parse_read_as
from game.files.tiers.nodes import Items, Keys, Node, Text
from game.files.user_input import Mistake
from game.look.palettes import ROLES, palette_named, palette_of_roles
from game.maze.algorithms import parse_algorithm
from game.maze.codes import (
    THING_READERS,
    parse_entrance,
    parse_exit,
    parse_grid,
    parse_loops,
    parse_seed,
    parse_size,
    tidy,
)
from game.maze.grids.grid import MAX_SIDE
from game.words import N_, _

MAX_LETTERS = 1000
MAX_SECONDS, MAX_CARVE_SECONDS = 24 * 3600, 600
MAX_PAR_MULTIPLE = 100
MAX_HINTS, MAX_FOG = 1000, 50
MIN_SPEED, MAX_SPEED = 0.5, 60
MAX_SHIFTING = 20

_NO = ("none", "no", "off", "false")
_NOTHING = (*_NO, "null", "~")
_ENDLESS = ("unlimited", "no limit", "infinite", "forever")
_AS_BLOCK = N_("write `|` after the colon, and the rows below it, all indented equally")

# A comma before three digits might part thousands, so it is not taken for a decimal point.
_NUMBER = r"(?:[0-9]{1,9}(?:\.[0-9]{1,9}|,[0-9]{1,2})?|\.[0-9]{1,9})"
_CLOCK = r"(?:([0-9]{1,9}):(?=[0-5][0-9]:))?([0-9]{1,9}):([0-5][0-9](?:[.,][0-9]{1,9})?)"
_UNITS = {3600: "h|hrs?|hours?", 60: "m|mins?|minutes?", 1: "s|secs?|seconds?", 0.001: "ms"}
_WITH_UNITS = "".join(rf"(?:({_NUMBER}) ?(?:{unit})\.? ?)?" for unit in _UNITS.values())
_TIMES = "(?:x|х|×|\\*|times)"


class ParMultiple(NamedTuple):
    """A time limit that is counted in pars, not in seconds."""

    pars: float


class Art(NamedTuple):
    """A shape or a map: its rows and the line of the first, or else a file's name."""

    text: str
    line: int | None = None


def _text(node: Node) -> str:
    if not isinstance(node, Text):
        raise InputError(_("this takes a single value, not a list or keys; write it after the colon"))
    if len(node.value) > MAX_LETTERS:
        raise InputError(
            _("this value is longer than {max_letters:,} letters; shorten it", max_letters=MAX_LETTERS)
        )
    if not node.value.strip():
        raise InputError(_("the value is missing; write one after the colon, or remove the line"))
    return node.value.strip()


def parse_name(node: Node) -> str:
    if isinstance(node, Text) and not node.style and re.match(r"#[^\s#]", node.comment):
        raise InputError(
            _(
                "YAML takes {comment} for a comment; put the whole name in quotes, or a space after "
                "the `#` of a comment",
                comment=quoted(node.comment),
            )
        )
    return printable(unicodedata.normalize("NFC", re.sub(r"[\t\r\n]+", " ", _text(node))))


def _size(node: Node) -> tuple[int, int]:
    if isinstance(node, Items) and len(node.children) != 2:
        raise InputError(_("a size is two numbers; write the width and height in rooms, like [26, 16]"))
    return parse_size("x".join(map(_text, node.children if isinstance(node, Items) else [node])))


def _end(parse: Callable[[str], str], node: Node) -> str:
    return parse(",".join(map(_text, node.children if isinstance(node, Items) else [node])))


def _art(node: Node) -> Art | None:
    """A block of rows, a list of rows, or a file's name, catching what YAML would cut short or fold up."""
    if isinstance(node, Items) and node.children:
        rows = [_row(item) for item in node.children]
        # Aliases could repeat a row until it fills the memory.
        if sum(map(len, rows)) > 2 * MAX_LETTERS**2:
            raise InputError(_("the drawing is too large to stand here; put it in a file of its own"))
        return Art("\n".join(rows), node.children[0].line)
    if not isinstance(node, Text):
        raise InputError(_("this is neither a drawing nor a file's name; {as_block}", as_block=_(_AS_BLOCK)))
    if node.style == "|" and node.value.strip():
        if re.fullmatch("[#.SEG ]{2,}", node.comment):
            raise Mistake(
                _(
                    "this row is indented less than the first, so YAML takes it for a comment; indent all"
                    " rows equally, and start them with `.` where the shape is narrower"
                ),
                node.line + 1 + node.value.count("\n"),
            )
        return Art(node.value, node.line + 1)
    if node.style == '"' and "\n" in node.value:
        return Art(node.value, node.line)
    if node.spans_lines or re.fullmatch(r"[-#.|+o\s]*", node.value):
        raise InputError(
            _(
                "the rows are missing, or YAML ran them together or dropped them; {as_block}",
                as_block=_(_AS_BLOCK),
            )
        )
    return None if tidy(_text(node)) in (*_NOTHING, "rectangle") else Art(_text(node))


def _row(item: Node) -> str:
    if not isinstance(item, Text) or not item.value or (item.comment and not item.style):
        raise Mistake(_("YAML does not read this row whole; put each row in quotes"), item.line)
    return item.value


def _number(text: str) -> float:
    return float(text.replace(",", "."))


def _seconds(examples: str, text: str, most: int = MAX_SECONDS) -> float:
    plain = tidy(text) + "s" * bool(re.fullmatch(_NUMBER, tidy(text)))
    if not plain or not (match := re.fullmatch(_CLOCK, plain) or re.fullmatch(_WITH_UNITS, plain)):
        raise InputError(
            _("{text} is not a duration; write it like {examples}", text=quoted(text), examples=_(examples))
        )
    seconds = sum(_number(part) * unit for part, unit in zip(match.groups("0"), _UNITS, strict=False))
    if seconds > most:
        raise InputError(_("{text} is too long; write up to {most} seconds", text=quoted(text), most=most))
    return round(seconds, 3)


def _time_limit(text: str) -> float | ParMultiple:
    if match := re.fullmatch(rf"(?:({_NUMBER}) ?{_TIMES}? ?)?par|par ?{_TIMES} ?({_NUMBER})", tidy(text)):
        if not 0 < (pars := _number(match[1] or match[2] or "1")) <= MAX_PAR_MULTIPLE:
            raise InputError(
                _("{text} is out of range; write more than 0 and up to 100x par", text=quoted(text))
            )
        return ParMultiple(pars)
    if seconds := _seconds(N_("90, 90s, 1:30, `3x par` or `none`"), text):
        return seconds
    raise InputError(_("a time limit of 0 leaves no time to play; write `none` for no limit"))


def _hint_time(text: str) -> float:
    if seconds := _seconds(N_("3, 3s or `forever`"), text):
        return seconds
    raise InputError(_("a hint_time of 0 shows nothing; write `forever`, or `hints: 0` for no hints"))


def _speed(text: str) -> float:
    match = re.fullmatch(rf"({_NUMBER}) ?(?:rooms?)? ?(?:(?:/|per|a) ?(?:s|sec|second))?", tidy(text))
    if not match or not MIN_SPEED <= _number(match[1]) <= MAX_SPEED:
        raise InputError(
            _(
                "{text} is not a speed; write {min_speed} to {max_speed} rooms per second",
                text=quoted(text),
                min_speed=MIN_SPEED,
                max_speed=MAX_SPEED,
            )
        )
    return _number(match[1])


def _shifting(text: str) -> float:
    match = re.fullmatch(rf"({_NUMBER}) ?(?:moves?|walls?)? ?(?:(?:/|per|a) ?(?:s|sec|second))?", tidy(text))
    if not match or _number(match[1]) > MAX_SHIFTING:
        raise InputError(
            _(
                "{text} is not a rate of shifting; write 0 to {max_shifting} moves a second",
                text=quoted(text),
                max_shifting=MAX_SHIFTING,
            )
        )
    return _number(match[1])


def _palette(node: Node) -> str:
    if not isinstance(node, Keys):
        return palette_named(tidy(_text(node)))
    colours = {}
    for word, value in zip(node.children[::2], node.children[1::2], strict=True):
        if (role := tidy(_text(word))) not in ROLES:
            cure = did_you_mean(role, ROLES, _("the roles are {roles}", roles=", ".join(ROLES)))
            raise Mistake(_("{role} is not a role; {cure}", role=quoted(role), cure=cure), word.line)
        # YAML takes an unquoted #RRGGBB for a comment.
        text = (
            value.comment.split()[0]
            if isinstance(value, Text) and not value.value and value.comment
            else _text(value)
        )
        if not (match := re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", tidy(text))):
            raise Mistake(_('{text} is not a colour; write it like "#1a2040"', text=quoted(text)), word.line)
        colours[role] = int(match[1] if len(match[1]) == 6 else re.sub(".", r"\g<0>\g<0>", match[1]), 16)
    return palette_of_roles(colours)


def _count(unit: str, least: int, most: int, otherwise: str, text: str) -> int:
    match = re.fullmatch(rf"([0-9]{{1,9}}) ?(?:{unit}s?)?", tidy(text))
    if not match or not least <= int(match[1]) <= most:
        cure = _("write one, or `{otherwise}`", otherwise=otherwise)
        raise InputError(
            _(
                "{text} is not a whole number from {least} to {most}; {cure}",
                text=quoted(text),
                least=least,
                most=most,
                cure=cure,
            )
        )
    return int(match[1])


def _neither(text: str) -> bool:
    raise InputError(_("{text} is neither yes nor no; write `true` or `false`", text=quoted(text)))


def _typed(
    parse: Callable[[str], object], *words: tuple[tuple[str, ...], object]
) -> Callable[[Node], object]:
    """A reader of one value. `words` pairs the words that may stand for a value with that value."""
    meanings = {word: value for spellings, value in words for word in spellings}
    return lambda node: meanings[word] if (word := tidy(_text(node))) in meanings else parse(_text(node))


# Each key but `size` and the last five sets the field of that name in a Level, its Recipe or its Rules.
KEYS: dict[str, Callable[[Node], object]] = {
    "name": parse_name,
    "algorithm": _typed(parse_algorithm),
    "size": _size,
    "grid": _typed(parse_grid),
    "entrance": partial(_end, parse_entrance),
    "exit": partial(_end, parse_exit),
    "seed": _typed(parse_seed, (("random", "new", "none", "null", "~"), None)),
    "time_limit": _typed(_time_limit, (_NOTHING + _ENDLESS, None)),
    # Not `null`, which might mean no hints as well as no limit.
    "hints": _typed(partial(_count, "hint", 0, MAX_HINTS, "unlimited"), (_ENDLESS, None), (_NO, 0)),
    "hint_cost": _typed(partial(_seconds, "5, 5s or 0:05"), ((*_NOTHING, "free"), 0)),
    "hint_time": _typed(_hint_time, (_ENDLESS, None)),
    "speed": _typed(_speed),
    "carve_time": _typed(partial(_seconds, "4, 4s or 0:04", most=MAX_CARVE_SECONDS), (_NOTHING, 0)),
    "loops": _typed(parse_loops, (_NOTHING, 0)),
    "fog": _typed(partial(_count, "room", 1, MAX_FOG, "none"), (_NOTHING, None)),
    "min_route": _typed(partial(_count, "step", 0, MAX_SIDE**2 - 1, "none"), (_NOTHING, 0)),
    **{kind: _typed(read) for kind, read in THING_READERS.items()},
    "flood": _typed(partial(_seconds, N_("5, 5s or `none`")), (_NOTHING, None)),
    "shifting": _typed(_shifting, (_NOTHING, 0)),
    "palette": _palette,
    "shape": _art,
    "map": _art,
    "shape_text": lambda node: None if tidy(_text(node)) == "none" else _text(node),
    "invert": _typed(_neither, (("true", "yes", "on"), True), (_NO, False)),
    "read_as": _typed(parse_read_as, ((*_NOTHING, "auto"), None)),
}


def read_value(key: str, text: str) -> object:
    """Of a flag that is spelt like its key."""
    return KEYS[key](Text(0, [], text, "", False, ""))
