"""Text as pixels, in the game's fonts or, for letters that those lack, in one of the system's."""

import os
from functools import cache, lru_cache
from math import ceil
from pathlib import Path
from typing import NamedTuple
from unicodedata import bidirectional

from PIL import Image, ImageDraw, ImageFont, features

from game.files.fonts import BOLD, MONO, SANS, bundled_for, font_at, has, runs

_SYSTEM_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)


class TextStyle(NamedTuple):
    face: Path
    size: float

    @property
    def leading(self) -> float:
        return self.size * 1.4

    @lru_cache(maxsize=256)  # noqa: B019 (a style is only a name and a number)
    def at(self, scale: float) -> "TextStyle":
        """With its size in whole pixels."""
        return TextStyle(self.face, max(4, round(self.size * scale)))


SMALL, BODY = TextStyle(SANS, 15), TextStyle(SANS, 17)
SMALL_BOLD, STRONG, NAME, HEADING = (TextStyle(BOLD, size) for size in (15, 17, 21, 30))
CODE, FIGURES, CLOCK, RESULT = (TextStyle(MONO, size) for size in (15, 19, 42, 54))


@cache
def _system_fonts() -> list[Path]:
    """Plain sans-serif faces first."""
    folders = (Path(os.path.expandvars(folder)).expanduser() for folder in _SYSTEM_FOLDERS)
    paths = [path for folder in folders for path in folder.rglob("*.[tToO][tT][fFcC]")]
    fancy = ("serif", "bold", "italic", "oblique", "light", "thin", "black", "mono")
    return sorted(paths, key=lambda path: (sum(word in path.name.lower() for word in fancy), path))


@lru_cache(maxsize=4096)
def font_for(letter: str, face: Path) -> Path | None:
    return bundled_for(letter, face) or next((path for path in _system_fonts() if has(path, letter)), None)


def _runs(text: str, style: TextStyle) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    if not features.check_feature("raqm") and any(bidirectional(letter) in ("R", "AL") for letter in text):
        from fpdf.bidi import BidiParagraph  # without FriBiDi, Pillow sets every script from left to right

        text = BidiParagraph(text).get_reordered_string()
    return [(font_at(path, style.size), run) for path, run in runs(text, style.face, font_for)]


@lru_cache(maxsize=2048)
def text_width(text: str, style: TextStyle) -> int:
    return ceil(sum(font.getlength(run) for font, run in _runs(text, style)))


def render(text: str, style: TextStyle, margin: int) -> Image.Image:
    """One line in greyscale, with capitals centred in its height and `margin` pixels at each end."""
    half_height = ceil(style.size * 0.8) + 1
    image = Image.new("L", (text_width(text, style) + 2 * margin, 2 * half_height))
    draw, x = ImageDraw.Draw(image), float(margin)
    for font, run in _runs(text, style):
        draw.text((x, half_height + round(style.size * 0.35)), run, fill=255, font=font, anchor="ls")
        x += font.getlength(run)
    return image
