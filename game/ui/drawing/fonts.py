"""Text as pixels, in the game's fonts or, for letters that those lack, in one of the system's."""

import os
from functools import cache, lru_cache
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import NamedTuple
from unicodedata import category

from arcade.resources import SYSTEM_PATH
from PIL import Image, ImageDraw, ImageFont

_BUNDLED = SYSTEM_PATH / "fonts" / "ttf"
_SYSTEM_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)


class Style(NamedTuple):
    face: str
    size: float

    @property
    def leading(self) -> float:
        return self.size * 1.4

    @lru_cache(maxsize=256)  # noqa: B019 (a style is only a name and a number)
    def at(self, scale: float) -> "Style":
        """With its size in whole pixels."""
        return Style(self.face, max(4, round(self.size * scale)))


SANS, BOLD = "Liberation/Liberation_Sans_Regular.ttf", "Liberation/Liberation_Sans_Bold.ttf"
MONO, LOGO = "Liberation/Liberation_Mono_Bold.ttf", "Kenney/Kenney_Future.ttf"
SMALL, BODY = Style(SANS, 15), Style(SANS, 17)
SMALL_BOLD, STRONG, NAME, HEADING = (Style(BOLD, size) for size in (15, 17, 21, 30))
CODE, FIGURES, CLOCK, RESULT = (Style(MONO, size) for size in (15, 19, 42, 54))

_font = lru_cache(maxsize=64)(ImageFont.truetype)


@cache
def _system_fonts() -> list[Path]:
    """Plain sans-serif faces first."""
    folders = (Path(os.path.expandvars(folder)).expanduser() for folder in _SYSTEM_FOLDERS)
    paths = [path for folder in folders for path in folder.rglob("*.[tToO][tT][fFcC]")]
    fancy = ("serif", "bold", "italic", "oblique", "light", "thin", "black", "mono")
    return sorted(paths, key=lambda path: (sum(word in path.name.lower() for word in fancy), path))


@cache
def _probe(path: Path) -> tuple[ImageFont.FreeTypeFont, bytes]:
    """A font and what it draws for a letter that it lacks. Kept open, so that a search is slow only once."""
    # The basic layout draws a combining mark alone, without a dotted circle that would pass for it.
    font = ImageFont.truetype(path, 12, layout_engine=ImageFont.Layout.BASIC)
    return font, bytes(font.getmask("\U0010ffff"))


def _has(path: Path, letter: str) -> bool:
    try:
        font, missing = _probe(path)
        return bytes(font.getmask(letter)) != missing
    except OSError:  # a damaged font, or one that comes in fixed sizes only
        return False


@lru_cache(maxsize=4096)
def font_for(letter: str, face: str) -> Path:
    own = _BUNDLED / face
    if letter.isascii() or _has(own, letter):
        return own
    return next((path for path in _system_fonts() if _has(path, letter)), own)


def _runs(text: str, style: Style) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    if text.isascii():
        return [(_font(_BUNDLED / style.face, style.size), text)]
    paths: list[Path] = []
    for letter in text:
        # Spaces and joiners stay in their run, so that words of a right-to-left name keep their order.
        stays = paths and category(letter) in ("Zs", "Cf")
        paths.append(paths[-1] if stays else font_for(letter, style.face))
    runs = groupby(zip(paths, text, strict=True), key=lambda pair: pair[0])
    return [(_font(path, style.size), "".join(letter for _, letter in run)) for path, run in runs]


@lru_cache(maxsize=2048)
def text_width(text: str, style: Style) -> int:
    return ceil(sum(font.getlength(run) for font, run in _runs(text, style)))


def render(text: str, style: Style, margin: int) -> Image.Image:
    """One line in greyscale, with capitals centred in its height and `margin` pixels at each end."""
    half_height = ceil(style.size * 0.8) + 1
    image = Image.new("L", (text_width(text, style) + 2 * margin, 2 * half_height))
    draw, x = ImageDraw.Draw(image), float(margin)
    for font, run in _runs(text, style):
        draw.text((x, half_height + round(style.size * 0.35)), run, fill=255, font=font, anchor="ls")
        x += font.getlength(run)
    return image
