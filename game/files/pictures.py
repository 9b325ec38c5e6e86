"""Opening a picture that somebody else made, and making masks of it.

A mask is a grey picture whose pixels are either white (selected) or black.
"""

import io
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress

from PIL import Image, ImageOps
from PIL.PngImagePlugin import MAX_TEXT_CHUNK, MAX_TEXT_MEMORY

from game.files.user_input import Mistake
from game.words import _

MAX_PIXELS = 25_000_000
MAX_SIDE_PIXELS = 30_000  # Each row costs memory of its own, however narrow it is.
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
BLACK = 0
MID_GREY = 128
WHITE = 255

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# Pillow limits each packed note in a PNG, and also all notes together. Half of that is left for plain notes.
_MAX_UNPACKED_BYTES = MAX_TEXT_MEMORY // 2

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
            note = Image.open(_without_long_notes(data), formats=["PNG"]).info.get(key)
    except Exception:  # The picture is no PNG, or `open_picture` will say what is wrong with it.
        return None
    return note if isinstance(note, str) else None


def _decode(data: bytes, afford: Afford) -> Image.Image:
    # `open` reads only the header, so the size is checked before any pixel is decoded.
    picture: Image.Image = Image.open(_without_long_notes(data), formats=FORMATS)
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
    picture.load()
    with suppress(Exception):  # If only the camera's notes are damaged, the pixels are taken as they lie.
        ImageOps.exif_transpose(picture, in_place=True)  # A camera may store a photograph on its side.
    if picture.mode.startswith("I"):
        # Pillow opens 16-bit grey in a mode such as "I;16". `convert` would turn every level above 255
        # white, so the levels are first scaled down to 8 bits, which is mode "L".
        picture = picture.point(lambda level: level / 256).convert("L")
    return picture.convert("RGBA" if picture.has_transparency_data else "RGB")


def _without_long_notes(data: bytes) -> io.BytesIO:
    """Return the picture's file, without the packed notes that would make Pillow refuse a PNG.

    A drawing program may store megabytes of history or a colour profile there. Neither affects the maze.
    """
    if not data.startswith(_PNG_SIGNATURE):
        return io.BytesIO(data)
    kept = bytearray(_PNG_SIGNATURE)
    unpacked_bytes = 0
    for chunk in _png_chunks(data):
        if packed := _packed_note(chunk):
            if unpacked_bytes > _MAX_UNPACKED_BYTES:
                continue
            length = _unpacked_length(packed)
            unpacked_bytes += length
            if length == MAX_TEXT_CHUNK:
                continue
        kept += chunk
    return io.BytesIO(kept)


def _png_chunks(data: bytes) -> Iterator[bytes]:
    """Yield a PNG's chunks. Each has its content's length, a kind, the content, and a checksum."""
    start = len(_PNG_SIGNATURE)
    while start < len(data):
        content_length = int.from_bytes(data[start : start + 4])
        end = start + content_length + 12  # The other three parts take four bytes each.
        yield data[start:end]
        start = end


def _packed_note(chunk: bytes) -> bytes | None:
    """Return the zlib stream in a chunk of text or a colour profile, or None if the chunk has none."""
    kind = chunk[4:8]
    if kind not in (b"iCCP", b"zTXt", b"iTXt"):
        return None
    _name, _separator, note = chunk[8:-4].partition(b"\0")
    if kind != b"iTXt":
        return note[1:]  # The first byte names the method of packing.
    if note.startswith(b"\0"):  # An iTXt chunk first says whether it is packed.
        return None
    return note[2:].split(b"\0", maxsplit=2)[-1]  # The method, a language and a translated name come first.


def _unpacked_length(packed: bytes) -> int:
    """Return the length of the unpacked note, or Pillow's limit if the note is longer."""
    try:
        return len(zlib.decompressobj().decompress(packed, MAX_TEXT_CHUNK))
    except zlib.error:  # Pillow skips a damaged note by itself.
        return 0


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
