"""Text as pixels, in the game's fonts or, for letters that those lack, in one of the system's."""

import os
from functools import cache, lru_cache
from itertools import groupby
from math import ceil
from pathlib import Path
from unicodedata import category, name

from arcade.resources import SYSTEM_PATH
from PIL import Image, ImageDraw, ImageFont

_BUNDLED = SYSTEM_PATH / "fonts" / "ttf"
_SYSTEM_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)
_NO_FONT_HAS = "\U0010ffff"
_PROBE_SIZE = 12

_helpful: list[Path] = []  # system fonts that have had a missing letter, which are tried first
_missing_scripts: set[str] = set()  # searching every font again for each of their letters would stall


@lru_cache(maxsize=64)
def _font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


@cache
def _system_fonts() -> list[Path]:
    """Plain sans-serif faces first."""
    folders = (Path(os.path.expandvars(folder)).expanduser() for folder in _SYSTEM_FOLDERS)
    paths = [path for folder in folders for path in folder.rglob("*.[tToO][tT][fFcC]")]
    fancy = ("serif", "bold", "italic", "oblique", "light", "thin", "black", "mono")
    return sorted(paths, key=lambda path: (sum(word in path.name.lower() for word in fancy), path))


@lru_cache(maxsize=16)
def _probe(path: Path) -> ImageFont.FreeTypeFont:
    # The basic layout draws a combining mark alone, without a dotted circle that would pass for it.
    return ImageFont.truetype(path, _PROBE_SIZE, layout_engine=ImageFont.Layout.BASIC)


def _has(path: Path, letter: str) -> bool:
    try:
        return bytes(_probe(path).getmask(letter)) != bytes(_probe(path).getmask(_NO_FONT_HAS))
    except OSError:  # a damaged font, or one that comes in fixed sizes only
        return False


@lru_cache(maxsize=4096)
def font_for(letter: str, face: str) -> Path:
    own = _BUNDLED / face
    if letter.isascii():
        return own
    found = next((path for path in (own, *_helpful) if _has(path, letter)), None)
    script = name(letter, "?").split()[0]
    if found is None and script not in _missing_scripts:
        found = next((path for path in _system_fonts() if _has(path, letter)), None)
        if found:
            _helpful.append(found)
        else:
            _missing_scripts.add(script)
    return found or own


def _runs(text: str, face: str, size: int) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    if text.isascii():
        return [(_font(_BUNDLED / face, size), text)]
    paths: list[Path] = []
    for letter in text:
        # Spaces and joiners stay in their run, so that words of a right-to-left name keep their order.
        paths.append(paths[-1] if paths and category(letter) in ("Zs", "Cf") else font_for(letter, face))
    runs = groupby(zip(paths, text, strict=True), key=lambda pair: pair[0])
    return [(_font(path, size), "".join(letter for _, letter in run)) for path, run in runs]


@lru_cache(maxsize=2048)
def text_width(text: str, face: str, size: int) -> int:
    return ceil(sum(font.getlength(run) for font, run in _runs(text, face, size)))


def render(text: str, face: str, size: int, margin: int) -> Image.Image:
    """One line in greyscale, with capitals centred in its height and `margin` pixels at each end."""
    half_height = ceil(size * 0.8) + 1
    image = Image.new("L", (text_width(text, face, size) + 2 * margin, 2 * half_height))
    draw, x = ImageDraw.Draw(image), float(margin)
    for font, run in _runs(text, face, size):
        draw.text((x, half_height + round(size * 0.35)), run, fill=255, font=font, anchor="ls")
        x += font.getlength(run)
    return image
