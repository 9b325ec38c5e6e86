"""Sizes, seeds, grids, ends and codes as people type them."""

import re
import unicodedata
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from game.errors import InputError, did_you_mean, quoted
from game.maze.algorithms import parse_algorithm
from game.maze.generate.ends import ENTRANCES, EXITS
from game.maze.generate.recipe import MAX_COUNTS, SUFFIX_STARTS, Recipe
from game.maze.grids import GRIDS
from game.maze.grids.grid import MAX_SIDE
from game.maze.rng import SEED_DIGITS
from game.words import _

_LONGEST_CODE = 1000

_WHOLE = rf"[0-9]{{1,{SEED_DIGITS}}}"
_DASHES = re.compile("[\u2010-\u2015\u2212]")
# The second x is the Cyrillic letter. `1,000` is a thousand, and not a size of 1 by 0.
_BY = r"(?:x|х|×|\*|by|,(?!000$))"
_SIZE = rf"(?P<width>-?{_WHOLE})(?: ?{_BY} ?(?P<height>-?{_WHOLE}))?(?: rooms)?"
# A column and a row: `3,7`, `3 7`, `(3; 7)`, or `3.7` as in a code.
_COLUMN_AND_ROW = r"[(\[]? ?(?P<column>[0-9]{1,9})(?: ?[,.;] ?| )(?P<row>[0-9]{1,9}) ?[)\]]?"
_CODE = r"(?P<algorithm>[^0-9]+)-(?P<size>[0-9]+ ?[xх×] ?[0-9]+)-(?P<seed>[0-9]+)(?P<suffixes>(?:-[^-]+)*)"

_ALSO_CALLED = {
    "square": ("squares", "rectangular", "orthogonal"),
    "hex": ("hexagon", "hexagons", "hexagonal", "honeycomb", "sigma"),
    "triangle": ("triangles", "triangular", "tri", "delta"),
    "round": ("circle", "circular", "polar", "theta", "disc", "disk"),
    "weave": ("woven", "weaving"),
    "centre": ("center", "middle"),
    "far": ("furthest", "farthest"),
    "furthest": ("far", "farthest"),
    "edge": ("rim",),
}


def tidy(text: str) -> str:
    """Return the text in lower case, with single spaces, plain digits and plain hyphens."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return _DASHES.sub("-", " ".join(text.split()))


def parse_size(text: str) -> tuple[int, int]:
    """Return the width and height in `26x16`, `26 × 16`, `26 by 16`, `26, 16`, or `26` for a square."""
    match = re.fullmatch(_SIZE, tidy(text))
    if not match:
        raise InputError(
            _("{text} is not a size; write the width and height in rooms, like 26x16", text=quoted(text))
        )
    width = int(match["width"])
    height = int(match["height"] or match["width"])
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        message = _(
            "the size {text} is out of range: a side is 1 to {max_side} rooms",
            text=quoted(text),
            max_side=MAX_SIDE,
        )
        raise InputError(message)
    if width * height < 2:
        raise InputError(_("a maze needs two rooms or more; the smallest size is 1x2"))
    return width, height


def parse_seed(text: str) -> int:
    digits = tidy(text)
    if not re.fullmatch(_WHOLE, digits):
        message = _(
            "{text} is not a seed; write a whole number, 0 or more, of up to {seed_digits} digits",
            text=quoted(text),
            seed_digits=SEED_DIGITS,
        )
        raise InputError(message)
    return int(digits)


def parse_loops(text: str) -> int:
    """Return the percentage in `10` or `10%`."""
    match = re.fullmatch(rf"({_WHOLE}) ?%?", tidy(text))
    if not match or int(match[1]) > 100:
        raise InputError(
            _("{text} is not a share of loops; write a whole percentage from 0 to 100", text=quoted(text))
        )
    return int(match[1])


def parse_grid(text: str) -> str:
    return _parse_name(text, GRIDS, _("a grid"))


def parse_entrance(text: str) -> str:
    return _parse_end(text, ENTRANCES, _("an entrance"))


def parse_exit(text: str) -> str:
    return _parse_end(text, EXITS, _("an exit"))


def _parse_end(text: str, names: Collection[str], what: str) -> str:
    """Return one of the names, or a column and a row in the form `3,7`."""
    match = re.fullmatch(_COLUMN_AND_ROW, tidy(text))
    if not match:
        # Between braces, YAML ends a value at a comma, so a lone number was probably meant as a pair.
        example = "[3, 7]" if text.strip().isdecimal() else "3,7"
        return _parse_name(text, names, what, _(", or a column and a row like {like}", like=example))
    column = int(match["column"])
    row = int(match["row"])
    if column == 0 or row == 0:
        raise InputError(
            _("{text} is not {what}; columns and rows count from 1", text=quoted(text), what=what)
        )
    return f"{column},{row}"


def _parse_name(text: str, names: Collection[str], what: str, otherwise: str = "") -> str:
    """Return the name that `text` spells. A refusal says `what` was expected, and ends with `otherwise`."""
    name_by_spelling = {}
    for name in names:
        for spelling in (name, *_ALSO_CALLED.get(name, ())):
            name_by_spelling[spelling] = name
    word = tidy(text)
    if word not in name_by_spelling:
        all_names = _("choose from {names}{otherwise}", names=", ".join(names), otherwise=otherwise)
        cure = did_you_mean(word, name_by_spelling, all_names)
        raise InputError(_("{text} is not {what}; {cure}", text=quoted(text), what=what, cure=cure))
    return name_by_spelling[word]


def parse_count_of(kind: str, text: str) -> int:
    """Read one of a recipe's counts, such as `doors`, from `2`, `2 doors`, `1 pair` or `none`."""
    plain = tidy(text)
    if plain in ("none", "no"):
        return 0
    # The kind is a plural, so the `?` after it makes its last letter optional.
    match = re.fullmatch(rf"({_WHOLE})(?: ?(?:{kind}?|pairs?))?", plain)
    if not match or int(match[1]) > MAX_COUNTS[kind]:
        message = _(
            "{text} is not a number of {kind}; write one from 0 to {most}",
            text=quoted(text),
            kind=kind,
            most=MAX_COUNTS[kind],
        )
        raise InputError(message)
    return int(match[1])


_SUFFIX_PARSERS: dict[str, Callable[[str], Any]] = {
    "loops": parse_loops,
    "grid": parse_grid,
    "entrance": parse_entrance,
    "exit": parse_exit,
    **{kind: partial(parse_count_of, kind) for kind in MAX_COUNTS},
}


def parse_code(text: str) -> Recipe:
    """Return the recipe that a code such as `prim-26x16-4821-loops10-hex` stands for."""
    match = None
    if len(text) <= _LONGEST_CODE:
        plain = re.sub(" ?- ?", "-", tidy(text))
        match = re.fullmatch(_CODE, plain)
    if not match:
        message = _(
            "{text} is not a maze code; a code is algorithm, size and seed, like prim-26x16-4821",
            text=quoted(text),
        )
        raise InputError(message)
    options = _parse_suffixes(re.findall("[^-]+", match["suffixes"]), text)
    algorithm = parse_algorithm(match["algorithm"])
    width, height = parse_size(match["size"])
    return Recipe(algorithm, width, height, parse_seed(match["seed"]), **options)


def _parse_suffixes(suffixes: list[str], code: str) -> dict[str, Any]:
    """Return the recipe's fields that the suffixes set. A refusal quotes the whole code."""
    options = {}
    for suffix in suffixes:
        field = _field_of_suffix(suffix)
        if field in options:
            message = _(
                "{text} is not a maze code, as it gives its {field} twice; keep one",
                text=quoted(code),
                field=field,
            )
            raise InputError(message)
        parse = _SUFFIX_PARSERS[field]
        try:
            options[field] = parse(suffix.removeprefix(SUFFIX_STARTS[field]))
        except InputError as error:
            message = _("{text} is not a maze code: {error}", text=quoted(code), error=error)
            raise InputError(message) from None
    return options


def _field_of_suffix(suffix: str) -> str:
    """Return the field with the longest start that fits. The grid's start is empty, so it always fits."""
    fitting = [field for field, start in SUFFIX_STARTS.items() if suffix.startswith(start)]
    return max(fitting, key=lambda field: len(SUFFIX_STARTS[field]))
