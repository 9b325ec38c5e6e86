"""The bundled fonts, and which of them can draw a letter.

A face is the font that a text is meant to be in. The window's faces are FREDOKA and FREDOKA_BOLD. Prints,
exports and name mazes use SANS and BOLD, which come with the arcade library. No face has Korean letters
(Hangul), so the game ships two more fonts to fall back on.
"""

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
_OWN_FONTS = shipped("assets") / "fonts"
# In these two files every digit has the same advance and no kerning, so a changing number stands still.
FREDOKA = _OWN_FONTS / "fredoka-regular.ttf"
FREDOKA_BOLD = _OWN_FONTS / "fredoka-semibold.ttf"
_HANGUL = _OWN_FONTS / "hangul-regular.ttf"
_BOLD_HANGUL = _OWN_FONTS / "hangul-bold.ttf"

# These are the fonts of a like weight that are tried, in order, for a letter that a face lacks.
_FALLBACKS = {
    SANS: (_HANGUL,),
    BOLD: (_BOLD_HANGUL, _HANGUL),
    MONO: (_BOLD_HANGUL, _HANGUL),
    LOGO: (_BOLD_HANGUL, _HANGUL),
    FREDOKA: (SANS, _HANGUL),
    FREDOKA_BOLD: (BOLD, _BOLD_HANGUL, _HANGUL),
}

_PROBE_SIZE = 12  # in pixels
_IN_NO_FONT = "\U0010ffff"  # Unicode promises never to give this code to a character.
_FORMAT_CATEGORY = "Cf"  # Unicode's category for joiners and other invisible marks
_RIGHT_TO_LEFT = ("R", "AL")  # Unicode's bidirectional classes for Hebrew, Arabic and the like

# `font_at(path, size)` opens a font at a size in pixels, and keeps it open for the next call.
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
    """Open a font for testing its letters. It is cached, because many letters are tried in each font."""
    # Pillow's other layout engine draws a lone accent on a dotted circle. That never matches the placeholder,
    # so the font would seem to have an accent that it lacks.
    font = ImageFont.truetype(path, _PROBE_SIZE, layout_engine=ImageFont.Layout.BASIC)
    return _Probe(font, bytes(font.getmask(_IN_NO_FONT)))


def can_draw(path: Path, letter: str) -> bool:
    """Return whether the font in that file can draw the letter.

    Pillow cannot list a font's letters. So the letter is drawn, and compared with the placeholder (usually an
    empty box) that the font draws for any letter that it lacks.
    """
    try:
        probe = _probe(path)
        return bytes(probe.font.getmask(letter)) != probe.placeholder
    except OSError:  # The font is damaged, or comes in fixed sizes only.
        return False


@lru_cache(maxsize=4096)
def bundled_for(letter: str, face: Path) -> Path | None:
    """Return the bundled font that draws a letter: `face` if it can, or else one of its fallbacks."""
    if letter.isascii():
        return face
    for font in (face, *_FALLBACKS[face]):
        if can_draw(font, letter):
            return font
    return None


def split_by_font(
    text: str, face: Path, font_for: Callable[[str, Path], Path | None] = bundled_for
) -> list[TextRun]:
    """Split the text wherever it needs another font. A letter that no font has stays in `face`.

    `font_for` chooses a letter's font. The window passes one that also searches the system's fonts.
    """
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
    """Return the letters of the text that the bundled fonts cannot put in an exported picture or PDF."""
    return "".join(letter for letter in text if not _can_print(letter))


def _can_print(letter: str) -> bool:
    if bidirectional(letter) in _RIGHT_TO_LEFT:
        return False  # Exports lay letters out from left to right, so these would read backwards.
    return bundled_for(letter, SANS) is not None
