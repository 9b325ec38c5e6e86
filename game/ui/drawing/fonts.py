"""Turns text into pixels, in the game's fonts or, for letters that those lack, in one of the system's."""

import os
from functools import cache, lru_cache
from math import ceil
from pathlib import Path
from typing import NamedTuple
from unicodedata import bidirectional

from PIL import Image, ImageDraw, ImageFont, features

from game.files.fonts import FREDOKA, FREDOKA_BOLD, MONO, bundled_for, can_draw, font_at, split_by_font

_SYSTEM_FOLDERS = (
    # Linux
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    # macOS
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    # Windows
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)
_FONT_FILES = "*.[tToO][tT][fFcC]"  # This matches .ttf, .otf, .ttc and .otc, in either case.
_FANCY_WORDS = ("serif", "bold", "italic", "oblique", "light", "thin", "black", "mono")
_RIGHT_TO_LEFT_CLASSES = ("R", "AL")  # Unicode's bidirectional classes of Hebrew and Arabic letters.

_SMALLEST_PIXELS = 4
# These are multiples of a font's size.
_LINE_SPACING = 1.3
_HALF_LINE_HEIGHT = 0.8
_HALF_CAPITAL_HEIGHT = 0.35
_FALLBACK_SIZE = 0.94  # Fredoka is small for its size, so letters from other fonts shrink to match it.


class TextStyle(NamedTuple):
    face: Path
    size: float

    @property
    def leading(self) -> float:
        """The distance from one line of a paragraph to the next."""
        return self.size * _LINE_SPACING

    @lru_cache(maxsize=256)  # noqa: B019  # The cache keeps styles alive, but each is tiny.
    def at(self, scale: float) -> "TextStyle":
        """Return this style with its size converted from layout units to whole pixels."""
        return TextStyle(self.face, max(_SMALLEST_PIXELS, round(self.size * scale)))


SMALL = TextStyle(FREDOKA, 16)
BODY = TextStyle(FREDOKA, 18)
SMALL_BOLD = TextStyle(FREDOKA_BOLD, 16)
STRONG = TextStyle(FREDOKA_BOLD, 18)
NAME = TextStyle(FREDOKA_BOLD, 22)
HEADING = TextStyle(FREDOKA_BOLD, 30)
CODE = TextStyle(MONO, 15)  # In this face no letter can be mistaken for a digit.
FIGURES = TextStyle(FREDOKA_BOLD, 20)
CLOCK = TextStyle(FREDOKA_BOLD, 46)
RESULT = TextStyle(FREDOKA_BOLD, 60)


class _Run(NamedTuple):
    """A stretch of a line whose letters all come from one font."""

    font: ImageFont.FreeTypeFont
    text: str


@lru_cache(maxsize=2048)
def text_width(text: str, style: TextStyle) -> int:
    """Return the width of a line in pixels."""
    return ceil(sum(run.font.getlength(run.text) for run in _runs(text, style)))


def render(text: str, style: TextStyle, margin: int) -> Image.Image:
    """Return one line in greyscale, with capitals centred in its height and `margin` pixels at each end."""
    half_height = ceil(style.size * _HALF_LINE_HEIGHT) + 1
    baseline = half_height + round(style.size * _HALF_CAPITAL_HEIGHT)
    image = Image.new("L", (text_width(text, style) + 2 * margin, 2 * half_height))
    draw = ImageDraw.Draw(image)
    x = float(margin)
    for run in _runs(text, style):
        draw.text((x, baseline), run.text, fill=255, font=run.font, anchor="ls")  # Left, on the baseline.
        x += run.font.getlength(run.text)
    return image


def _runs(text: str, style: TextStyle) -> list[_Run]:
    """Split a line into runs, in the order in which they are drawn from left to right."""
    # Without its Raqm library, Pillow sets every script from left to right.
    if not features.check_feature("raqm") and _has_right_to_left_letters(text):
        from fpdf.bidi import BidiParagraph  # It is slow to import, and seldom needed.

        text = BidiParagraph(text).get_reordered_string()
    runs = []
    for path, part in split_by_font(text, style.face, font_for):
        size = style.size if path == style.face else round(style.size * _FALLBACK_SIZE)
        runs.append(_Run(font_at(path, size), part))
    return runs


def _has_right_to_left_letters(text: str) -> bool:
    return any(bidirectional(letter) in _RIGHT_TO_LEFT_CLASSES for letter in text)


@lru_cache(maxsize=4096)
def font_for(letter: str, face: Path) -> Path | None:
    """Return a font file that has the letter: one of the game's if possible, or else one of the system's."""
    if bundled := bundled_for(letter, face):
        return bundled
    for path in _system_fonts():
        if can_draw(path, letter):
            return path
    return None


@cache
def _system_fonts() -> list[Path]:
    """Return the system's font files, with the plain sans-serif faces first."""
    paths: list[Path] = []
    for name in _SYSTEM_FOLDERS:
        folder = Path(os.path.expandvars(name)).expanduser()
        paths.extend(folder.rglob(_FONT_FILES))
    return sorted(paths, key=lambda path: (_count_fancy_words(path), path))


def _count_fancy_words(path: Path) -> int:
    name = path.name.lower()
    return len([word for word in _FANCY_WORDS if word in name])
