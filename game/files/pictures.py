"""Opening a picture that somebody else made, and making masks of it.

A mask is a grey picture whose pixels are either white (selected) or black.
"""

import io
import warnings
from collections.abc import Callable

from PIL import Image, ImageOps

from game.files.user_input import Mistake
from game.words import _

MAX_PIXELS = 25_000_000
MAX_SIDE_PIXELS = 30_000  # Each row costs memory of its own, however narrow it is.
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
BLACK = 0
MID_GREY = 128
WHITE = 255

# Decoding is slow, so a caller may have a budget, as for all the pictures in one file of levels. This
# callback gets a picture's number of pixels before they are decoded, and raises a Mistake to refuse them.
Afford = Callable[[int], None]


def open_picture(data: bytes, afford: Afford) -> Image.Image:
    """Return the picture upright, as RGBA if anything in it can be transparent, and otherwise as RGB."""
    try:
        # Pillow warns of large pictures, which are refused here, and of odd metadata, which is harmless.
        with warnings.catch_warnings(action="ignore"):
            return _decode(data, afford)
    except Mistake:  # This has its own message, which the last clause must not replace.
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except Exception:  # Pillow's decoders raise many kinds of error for a damaged file.
        raise Mistake(_("this is not a whole PNG, JPEG, GIF, BMP or WebP picture; save it as PNG")) from None


def png_note(data: bytes, key: str) -> str | None:
    """Return the text that a PNG keeps under a key before its pixels, which are not decoded."""
    try:
        with warnings.catch_warnings(action="ignore"):
            note = Image.open(io.BytesIO(data), formats=["PNG"]).info.get(key)
    except Exception:  # The picture is no PNG, or `open_picture` will say what is wrong with it.
        return None
    return note if isinstance(note, str) else None


def _decode(data: bytes, afford: Afford) -> Image.Image:
    # `open` reads only the header, so the size is checked before any pixel is decoded.
    picture: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
    pixels = picture.width * picture.height
    if pixels > MAX_PIXELS:
        raise _too_large()
    if max(picture.size) > MAX_SIDE_PIXELS:
        raise Mistake(
            _(
                "a side of the picture is longer than {most:,} pixels; save a smaller copy",
                most=MAX_SIDE_PIXELS,
            )
        )
    afford(pixels)
    ImageOps.exif_transpose(picture, in_place=True)  # A camera may store a photograph on its side.
    if picture.mode.startswith("I"):
        # Pillow opens 16-bit grey in a mode such as "I;16". `convert` would turn every level above 255
        # white, so the levels are first scaled down to 8 bits, which is mode "L".
        picture = picture.point(lambda level: level / 256).convert("L")
    return picture.convert("RGBA" if picture.has_transparency_data else "RGB")


def _too_large() -> Mistake:
    return Mistake(
        _("the picture has more than {max_pixels:,} pixels; save a smaller copy", max_pixels=MAX_PIXELS)
    )


def on_white(picture: Image.Image, mode: str) -> Image.Image:
    """Convert the picture to that mode, with white paper behind whatever is transparent."""
    if picture.mode != "RGBA":
        return picture.convert(mode)
    paper = Image.new(mode, picture.size, "white")
    paper.paste(picture.convert(mode), mask=picture)  # As a mask, an RGBA picture stands for its alpha.
    return paper


def darker_than(grey: Image.Image, limit: int) -> Image.Image:
    """Return a mask of the pixels whose level is below the limit."""
    return grey.point(lambda level: WHITE if level < limit else BLACK)


def at_least(grey: Image.Image, limit: int) -> Image.Image:
    """Return a mask of the pixels whose level reaches the limit."""
    return grey.point(lambda level: WHITE if level >= limit else BLACK)


def area_of(mask: Image.Image) -> int:
    """Return the number of pixels that a mask selects."""
    return mask.histogram()[WHITE]
