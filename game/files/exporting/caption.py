"""What stands in the margin of a print: the maze's code or name."""

import unicodedata
from collections.abc import Callable

from game.errors import printable
from game.rules.level import Level
from game.words import _, translate_name

MAX_NAME_LENGTH = 60

# These widths are multiples of the text's size.
_WIDE_LETTER = 1.05
_CAPITAL_LETTER = 0.78
_SMALL_LETTER = 0.58


def one_line(text: str) -> str:
    """Return a user's text as one printable line, cut short if it is too long for a margin."""
    single_spaced = " ".join(text.split())
    line = printable(unicodedata.normalize("NFC", single_spaced))
    if len(line) > MAX_NAME_LENGTH:
        return line[: MAX_NAME_LENGTH - 1] + "…"
    return line


def caption(level: Level, can_draw: Callable[[str], bool] = lambda text: True) -> str:
    """Return the maze's code, or else its name, or else a description if the font cannot draw the name."""
    recipe = level.recipe
    if recipe.code:
        return recipe.code
    name = one_line(translate_name(level.name) if level.tier else level.name or "")
    if name and can_draw(name):
        return name
    if recipe.drawn:
        return _("Drawn maze, {width} × {height}", width=recipe.width, height=recipe.height)
    return _("Shaped maze, {width} × {height}", width=recipe.width, height=recipe.height)


def text_width(text: str) -> float:
    """Estimate the text's width at size 1. The estimate is generous, because a viewer picks an SVG's font."""
    return sum(_letter_width(letter) for letter in text)


def _letter_width(letter: str) -> float:
    if not letter.isascii() or letter in "MWmw@%":
        return _WIDE_LETTER
    if letter.isupper() or letter == "&":
        return _CAPITAL_LETTER
    return _SMALL_LETTER
