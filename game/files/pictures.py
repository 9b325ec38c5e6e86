"""Opening a picture that somebody else made."""

import io
import warnings
from collections.abc import Callable

from PIL import Image, ImageOps

from game.files.user_input import Mistake
from game.words import _

MAX_PIXELS = 25_000_000
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")

Afford = Callable[[int], None]  # is told the number of pixels, and may refuse it


def open_picture(data: bytes, afford: Afford) -> Image.Image:
    """Upright, as RGBA if anything in it can be transparent, and else as RGB."""
    too_large = Mistake(
        _("the picture has more than {max_pixels:,} pixels; save a smaller copy", max_pixels=MAX_PIXELS)
    )
    try:
        # Pillow warns of large pictures and odd metadata; the first is refused here, the second harmless.
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
            if picture.width * picture.height > MAX_PIXELS:
                raise too_large
            afford(picture.width * picture.height)
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.mode.startswith("I"):  # 16 bits, which `convert` would clip
                picture = picture.point(lambda level: level / 256).convert("L")
            return picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    except Mistake:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # Pillow's decoders raise many kinds for a damaged file
        raise Mistake(_("this is not a whole PNG, JPEG, GIF, BMP or WebP picture; save it as PNG")) from None


def on_white(picture: Image.Image, mode: str) -> Image.Image:
    if picture.mode != "RGBA":
        return picture.convert(mode)
    paper = Image.new(mode, picture.size, "white")
    paper.paste(picture.convert(mode), mask=picture)
    return paper


def below(grey: Image.Image, level: int) -> Image.Image:
    """White where it is darker than that, and black elsewhere."""
    return grey.point([255 * (each < level) for each in range(256)])


def count(mask: Image.Image) -> int:
    return mask.histogram()[255]
