"""Sizes, seeds, grids, ends and codes as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from game.errors import InputError, did_you_mean, quoted
from game.maze.algorithms import parse_algorithm
from game.maze.generate.ends import ENTRANCES, EXITS
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.grids.grid import MAX_SIDE
from game.maze.rng import SEED_DIGITS
from game.maze.things import MOST
from game.words import _

_WHOLE = rf"[0-9]{{1,{SEED_DIGITS}}}"
_ALSO_CALLED = {
    "square": "squares rectangular orthogonal",
    "hex": "hexagon hexagons hexagonal honeycomb sigma",
    "triangle": "triangles triangular tri delta",
    "round": "circle circular polar theta disc disk",
    "weave": "woven weaving",
    "centre": "center middle",
    "far": "furthest farthest",
    "furthest": "far farthest",
    "edge": "rim",
}


def tidy(text: str) -> str:
    """Lower case, with single spaces, plain digits and plain hyphens."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return re.sub("[\u2010-\u2015\u2212]", "-", " ".join(text.split()))


def parse_size(text: str) -> tuple[int, int]:
    """`26x16`, `26 × 16`, `26 by 16`, `26, 16`, or `26` for a square."""
    match = re.fullmatch(
        rf"(-?{_WHOLE})(?: ?(?:x|х|×|\*|by|,(?!000$)) ?(-?{_WHOLE}))?(?: rooms)?", tidy(text)
    )
    if not match:
        raise InputError(
            _("{text} is not a size; write the width and height in rooms, like 26x16", text=quoted(text))
        )
    width, height = int(match[1]), int(match[2] or match[1])
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise InputError(
            _(
                "the size {text} is out of range: a side is 1 to {max_side} rooms",
                text=quoted(text),
                max_side=MAX_SIDE,
            )
        )
    if width * height < 2:
        raise InputError(_("a maze needs two rooms or more; the smallest size is 1x2"))
    return width, height


def parse_seed(text: str) -> int:
    if not re.fullmatch(_WHOLE, tidy(text)):
        raise InputError(
            _(
                "{text} is not a seed; write a whole number, 0 or more, of up to {seed_digits} digits",
                text=quoted(text),
                seed_digits=SEED_DIGITS,
            )
        )
    return int(tidy(text))


def parse_loops(text: str) -> int:
    match = re.fullmatch(rf"({_WHOLE}) ?%?", tidy(text))
    if not match or int(match[1]) > 100:
        raise InputError(
            _("{text} is not a share of loops; write a whole percentage from 0 to 100", text=quoted(text))
        )
    return int(match[1])


def _named(text: str, names: Iterable[str], what: str, otherwise: str = "") -> str:
    spellings = {word: name for name in names for word in (name, *_ALSO_CALLED.get(name, "").split())}
    if tidy(text) not in spellings:
        cure = did_you_mean(
            tidy(text),
            spellings,
            _("choose from {names}{otherwise}", names=", ".join(names), otherwise=otherwise),
        )
        raise InputError(_("{text} is not {what}; {cure}", text=quoted(text), what=what, cure=cure))
    return spellings[tidy(text)]


def parse_grid(text: str) -> str:
    return _named(text, GRIDS, _("a grid"))


def _parse_end(text: str, names: Iterable[str], what: str) -> str:
    if not (match := re.fullmatch(r"[(\[]? ?([0-9]{1,9})(?: ?[,.;] ?| )([0-9]{1,9}) ?[)\]]?", tidy(text))):
        like = "[3, 7]" if text.strip().isdecimal() else "3,7"  # between braces, YAML ends a value at a comma
        return _named(text, names, what, _(", or a column and a row like {like}", like=like))
    if not int(match[1]) or not int(match[2]):
        raise InputError(
            _("{text} is not {what}; columns and rows count from 1", text=quoted(text), what=what)
        )
    return f"{int(match[1])},{int(match[2])}"


def parse_entrance(text: str) -> str:
    return _parse_end(text, ENTRANCES, _("an entrance"))


def parse_exit(text: str) -> str:
    return _parse_end(text, EXITS, _("an exit"))


def parse_things(kind: str, text: str) -> int:
    match = re.fullmatch(rf"({_WHOLE})(?: ?(?:{kind}?|pairs?))?|none|no", tidy(text))
    if not match or int(match[1] or 0) > MOST[kind]:
        raise InputError(
            _(
                "{text} is not a number of {kind}; write one from 0 to {most}",
                text=quoted(text),
                kind=kind,
                most=MOST[kind],
            )
        )
    return int(match[1] or 0)


THING_READERS = {kind: partial(parse_things, kind) for kind in MOST}
# What may follow a code's seed, by how it starts: the recipe's field, and its reader.
_EXTRAS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "loops": ("loops", parse_loops),
    "from.": ("entrance", parse_entrance),
    "to.": ("exit", parse_exit),
    **{kind: (kind, read) for kind, read in THING_READERS.items()},
    "": ("grid", parse_grid),
}


def parse_code(text: str) -> Recipe:
    """The recipe that a code such as `prim-26x16-4821-loops10-hex` stands for."""
    plain = re.sub(" ?- ?", "-", tidy(text[:1000]))
    match = re.fullmatch(r"([^0-9]+)-([0-9]+ ?[xх×] ?[0-9]+)-([0-9]+)((?:-[^-]+)*)", plain)
    if not match or len(text) > 1000:
        raise InputError(
            _(
                "{text} is not a maze code; a code is algorithm, size and seed, like prim-26x16-4821",
                text=quoted(text),
            )
        )
    algorithm, size, seed, rest = match.groups()
    extras = {}
    for part in rest.split("-")[1:]:
        start = next(start for start in _EXTRAS if part.startswith(start))
        field, parse = _EXTRAS[start]
        if field in extras:
            raise InputError(
                _(
                    "{text} is not a maze code, as it gives its {field} twice; keep one",
                    text=quoted(text),
                    field=field,
                )
            )
        try:
            extras[field] = parse(part.removeprefix(start))
        except InputError as error:
            raise InputError(
                _("{text} is not a maze code: {error}", text=quoted(text), error=error)
            ) from None
    return Recipe(parse_algorithm(algorithm), *parse_size(size), parse_seed(seed), **extras)
