"""The bundled fonts, and which of them has a letter."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from unicodedata import bidirectional, category

from PIL import ImageFont

from game.files.paths import shipped

_ARCADE = find_spec("arcade")  # its fonts are found without importing it, which would open the display
_FOLDER = Path(str(_ARCADE and _ARCADE.origin)).parent / "resources" / "system" / "fonts" / "ttf"
SANS, BOLD = (_FOLDER / "Liberation" / f"Liberation_Sans_{weight}.ttf" for weight in ("Regular", "Bold"))
MONO, LOGO = _FOLDER / "Liberation" / "Liberation_Mono_Bold.ttf", _FOLDER / "Kenney" / "Kenney_Future.ttf"
_HANGUL, _BOLD_HANGUL = (
    shipped("assets") / "fonts" / f"hangul-{weight}.ttf" for weight in ("regular", "bold")
)

font_at = lru_cache(maxsize=64)(ImageFont.truetype)


@cache
def _probe(path: Path) -> tuple[ImageFont.FreeTypeFont, bytes]:
    """A font and what it draws for a letter that it lacks. Kept open, so that a search is slow only once."""
    # The basic layout draws a combining mark alone, without a dotted circle that would pass for it.
    font = ImageFont.truetype(path, 12, layout_engine=ImageFont.Layout.BASIC)
    return font, bytes(font.getmask("\U0010ffff"))


def has(path: Path, letter: str) -> bool:
    try:
        font, missing = _probe(path)
        return bytes(font.getmask(letter)) != missing
    except OSError:  # a damaged font, or one that comes in fixed sizes only
        return False


@lru_cache(maxsize=4096)
def bundled_for(letter: str, face: Path) -> Path | None:
    others = (_HANGUL,) if face == SANS else (_BOLD_HANGUL, _HANGUL)
    return face if letter.isascii() else next((each for each in (face, *others) if has(each, letter)), None)


def runs(
    text: str, face: Path, font_for: Callable[[str, Path], Path | None] = bundled_for
) -> list[tuple[Path, str]]:
    """The text in parts, each with its font."""
    if text.isascii():
        return [(face, text)]
    paths: list[Path] = []
    for letter in text:
        # Spaces and joiners stay in their run, so that words of a right-to-left name keep their order.
        stays = paths and (letter == " " or category(letter) == "Cf")
        paths.append(paths[-1] if stays else font_for(letter, face) or face)
    parts = groupby(zip(paths, text, strict=True), key=lambda pair: pair[0])
    return [(path, "".join(letter for _, letter in part)) for path, part in parts]


def missing_from(text: str) -> str:
    """The letters that cannot be printed. Right-to-left scripts would come out backwards, so they count."""
    return "".join(each for each in text if bidirectional(each) in ("R", "AL") or not bundled_for(each, SANS))
