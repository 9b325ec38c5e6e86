"""The bundled fonts, and which of them can draw a letter."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from unicodedata import bidirectional, category

from PIL import ImageFont

from game.files.paths import shipped


def _arcade_fonts() -> Path:
    """Find the folder of arcade's fonts without importing arcade, which would open the display."""
    arcade = find_spec("arcade")
    assert arcade and arcade.origin, "arcade is a dependency"
    return Path(arcade.origin).parent / "resources" / "system" / "fonts" / "ttf"


_ARCADE_FONTS = _arcade_fonts()
SANS = _ARCADE_FONTS / "Liberation" / "Liberation_Sans_Regular.ttf"
BOLD = _ARCADE_FONTS / "Liberation" / "Liberation_Sans_Bold.ttf"
MONO = _ARCADE_FONTS / "Liberation" / "Liberation_Mono_Bold.ttf"
LOGO = _ARCADE_FONTS / "Kenney" / "Kenney_Future.ttf"
_HANGUL = shipped("assets") / "fonts" / "hangul-regular.ttf"
_BOLD_HANGUL = shipped("assets") / "fonts" / "hangul-bold.ttf"

_PROBE_SIZE = 12
_IN_NO_FONT = "\U0010ffff"
_FORMAT_CATEGORY = "Cf"  # Unicode's category for joiners and other invisible marks
_RIGHT_TO_LEFT = ("R", "AL")  # Unicode's bidirectional classes for Hebrew, Arabic and the like

font_at = lru_cache(maxsize=64)(ImageFont.truetype)


class TextRun(NamedTuple):
    """A stretch of text that is drawn in one font."""

    font: Path
    text: str


class _Probe(NamedTuple):
    font: ImageFont.FreeTypeFont
    placeholder: bytes  # the pixels that the font draws for a letter that it lacks


@cache
def _probe(path: Path) -> _Probe:
    """Open a font for testing its letters. It stays open, so that a search is slow only once."""
    # The basic layout draws a combining mark alone. Others add a dotted circle, which would pass for it.
    font = ImageFont.truetype(path, _PROBE_SIZE, layout_engine=ImageFont.Layout.BASIC)
    return _Probe(font, bytes(font.getmask(_IN_NO_FONT)))


def can_draw(path: Path, letter: str) -> bool:
    """Return whether the font in that file can draw the letter."""
    try:
        probe = _probe(path)
        return bytes(probe.font.getmask(letter)) != probe.placeholder
    except OSError:  # The font is damaged, or comes in fixed sizes only.
        return False


@lru_cache(maxsize=4096)
def bundled_for(letter: str, face: Path) -> Path | None:
    """Return the bundled font that draws a letter: `face` if it can, or else Hangul of a like weight."""
    if letter.isascii():
        return face
    fallbacks = [_HANGUL] if face == SANS else [_BOLD_HANGUL, _HANGUL]
    for font in (face, *fallbacks):
        if can_draw(font, letter):
            return font
    return None


def split_by_font(
    text: str, face: Path, font_for: Callable[[str, Path], Path | None] = bundled_for
) -> list[TextRun]:
    """Split the text wherever it needs another font."""
    if text.isascii():
        return [TextRun(face, text)]
    found: list[TextRun] = []
    for letter in text:
        # Spaces and joiners stay in their run, so that the words of a right-to-left name keep their order.
        if found and (letter == " " or category(letter) == _FORMAT_CATEGORY):
            font = found[-1].font
        else:
            font = font_for(letter, face) or face
        if found and found[-1].font == font:
            found[-1] = TextRun(font, found[-1].text + letter)
        else:
            found.append(TextRun(font, letter))
    return found


def missing_from(text: str) -> str:
    """Return the letters of the text that cannot be printed."""
    return "".join(letter for letter in text if not _can_print(letter))


def _can_print(letter: str) -> bool:
    if bidirectional(letter) in _RIGHT_TO_LEFT:
        return False  # These scripts would come out backwards.
    return bundled_for(letter, SANS) is not None
