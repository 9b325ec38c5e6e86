"""Sizes, seeds and codes as people type them."""

import re
import unicodedata

from game.errors import InputError, quoted
from game.maze.algorithms import parse_algorithm
from game.maze.dice import SEED_DIGITS
from game.maze.grids.grid import MAX_SIDE
from game.maze.recipe import Recipe

_WHOLE = rf"[0-9]{{1,{SEED_DIGITS}}}"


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
        raise InputError(f"{quoted(text)} is not a size; write the width and height in rooms, like 26x16")
    width, height = int(match[1]), int(match[2] or match[1])
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise InputError(f"the size {quoted(text)} is out of range: a side is 1 to {MAX_SIDE} rooms")
    if width * height < 2:
        raise InputError("a maze needs two rooms or more; the smallest size is 1x2")
    return width, height


def parse_seed(text: str) -> int:
    if not re.fullmatch(_WHOLE, tidy(text)):
        raise InputError(
            f"{quoted(text)} is not a seed; write a whole number, 0 or more, of up to {SEED_DIGITS} digits"
        )
    return int(tidy(text))


def parse_loops(text: str) -> int:
    match = re.fullmatch(rf"({_WHOLE}) ?%?", tidy(text))
    if not match or int(match[1]) > 100:
        raise InputError(f"{quoted(text)} is not a share of loops; write a whole percentage from 0 to 100")
    return int(match[1])


def parse_code(text: str) -> Recipe:
    """The recipe that a code such as `prim-26x16-4821-loops10` stands for."""
    plain = re.sub(" ?- ?", "-", tidy(text[:1000]))
    match = re.fullmatch(r"([^0-9]+)-([0-9]+ ?[xх×] ?[0-9]+)-([0-9]+)(?:-loops ?([0-9]+))?", plain)
    if not match or len(text) > 1000:
        raise InputError(
            f"{quoted(text)} is not a maze code; a code is algorithm, size and seed, like prim-26x16-4821"
        )
    algorithm, size, seed, loops = match.groups("0")
    return Recipe(parse_algorithm(algorithm), *parse_size(size), parse_seed(seed), parse_loops(loops))
