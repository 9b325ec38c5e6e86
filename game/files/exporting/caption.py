"""What stands in the margin: the maze's code or name, and the key to its markers."""

import unicodedata
from collections.abc import Callable

from game.errors import printable
from game.files.exporting.drawing import Element, Label
from game.look.markers import Group, entrance_marker, exit_marker
from game.look.palette import BLACK
from game.rules.level import Level

MAX_NAME = 60
KEY_WIDTH = 10.6  # in text sizes


def one_line(text: str) -> str:
    text = printable(unicodedata.normalize("NFC", " ".join(text.split())))
    return f"{text[: MAX_NAME - 1]}…" if len(text) > MAX_NAME else text


def caption(level: Level, can_draw: Callable[[str], bool] = lambda text: True) -> str:
    """The code; failing that the name; and where the font cannot draw that, a description."""
    recipe, name = level.recipe, one_line(level.name or "")
    if recipe.code or (name and can_draw(name)):
        return recipe.code or name
    return f"{'Drawn' if recipe.drawn else 'Shaped'} maze, {recipe.width} × {recipe.height}"


def text_width(text: str) -> float:
    """In text sizes, and on the generous side, because an SVG or PDF viewer picks the font."""
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if not letter.isascii() or letter in "MWmw@%":
        return 1.05
    return 0.78 if letter.isupper() or letter == "&" else 0.58


def key(left: float, baseline: float, size: float) -> Group:
    elements: list[Element] = [
        Group(0.7, -0.36, 0.7, entrance_marker(BLACK)),
        Label(1.85, 0, "Start", 1, BLACK),
        Group(6.7, -0.36, 0.7, exit_marker(BLACK)),
        Label(7.85, 0, "Finish", 1, BLACK),
    ]
    return Group(left, baseline, size, elements)
