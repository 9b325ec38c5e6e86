"""Outlines to carve in, from rows of text or from a picture, and their scaling to a size."""

import io
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from textwrap import dedent

from PIL import Image, ImageOps

from game.errors import quoted
from game.files.source import Mistake
from game.maze.grids.grid import MAX_SIDE
from game.maze.grids.square import SquareGrid

MAX_PIXELS = 25_000_000
PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
FULL = 255
# How much of a room the shape must cover: half, or less where that would break off thin parts.
_COVERS_TRIED = (128, 64, 1)


@dataclass(frozen=True, eq=False)
class Shape:
    cover: Image.Image = field(repr=False)  # grey: 0 outside, FULL inside

    def outline(self, width: int, height: int) -> bytes:
        """A byte per room, row by row: 1 inside."""
        cover = self.cover.resize((width, height), Image.Resampling.BOX).tobytes()
        loose = None
        for least in _COVERS_TRIED:
            rooms = cover.translate(bytes(share >= least for share in range(256)))
            if rooms.count(1) < 2:
                continue
            if not (loose := _loose_piece(rooms, width)):
                return rooms
        if not loose:
            raise Mistake(f"at {width}x{height} the shape has fewer than two rooms; choose a larger size")
        raise Mistake(
            f"at {width}x{height} the shape is in several pieces (one starts at column {loose[0] + 1}, "
            f"row {loose[1] + 1}); join them side by side, or rub out all but one"
        )


def parse_shape(text: str) -> Shape:
    """Rows of `#` for a room, and `.` or a space for outside. Short rows end in outside."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip()
    first_line = text.count("\n", 0, len(text) - len(text.lstrip())) + 1
    too_large = f"the shape is too large: a side is 1 to {MAX_SIDE} letters; draw it smaller, it is scaled up"
    if text.count("\n") + 1 - first_line >= MAX_SIDE:
        raise Mistake(too_large, first_line)
    drawing = text[text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1 :]
    rows = [row.rstrip() for row in dedent(drawing).split("\n")]
    if "#" not in text:
        raise Mistake("the shape has no rooms; draw them with `#`, and the outside with `.`", first_line)
    for line, row in enumerate(rows, first_line):
        if foreign := re.search("[^#. ]", row):
            raise Mistake(
                f"{quoted(foreign[0])} is no part of a shape; draw rooms with `#` and the outside with `.`",
                line,
            )
        if not row:
            raise Mistake("an empty line cuts the shape into pieces; remove it", line)
        if len(row) > MAX_SIDE:
            raise Mistake(too_large, line)
    width = max(map(len, rows))
    letters = "".join(row.ljust(width) for row in rows).encode()
    rooms = letters.translate(bytes(letter == ord("#") for letter in range(256)))
    if loose := _loose_piece(rooms, width):
        raise Mistake(
            f"the shape is in several pieces (one starts in this row, at its letter {loose[0] + 1}); "
            "join them with `#` side by side, since corners do not join",
            first_line + loose[1],
        )
    return Shape(Image.frombytes("L", (width, len(rows)), rooms.replace(b"\1", bytes([FULL]))))


def picture_shape(data: bytes, afford: Callable[[int], None] = lambda pixels: None) -> Shape:
    """A picture's dark pixels; what is transparent counts as white. `afford` may refuse their number."""
    grey = _grey(data, afford)
    cover = grey.point([FULL * (level < 128) for level in range(256)])
    if not cover.getbbox():
        raise Mistake("the picture has no dark pixels; draw the shape in black on white")
    # No maze is finer than this, and the shape is kept for as long as its tier.
    return Shape(
        cover.resize((min(cover.width, MAX_SIDE), min(cover.height, MAX_SIDE)), Image.Resampling.BOX)
    )


def _grey(data: bytes, afford: Callable[[int], None]) -> Image.Image:
    too_large = Mistake(f"the picture has more than {MAX_PIXELS:,} pixels; save a smaller copy")
    try:
        # Pillow warns of large pictures and odd metadata; the first is refused here, the second harmless.
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(data), formats=PICTURE_FORMATS)
            if picture.width * picture.height > MAX_PIXELS:
                raise too_large
            afford(picture.width * picture.height)
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.mode.startswith("I"):  # 16 bits, which `convert` would clip
                picture = picture.point(lambda level: level / 256)
            if not picture.has_transparency_data:
                return picture.convert("L")
            picture = picture if picture.mode == "RGBA" else picture.convert("RGBA")
            paper = Image.new("L", picture.size, FULL)
            paper.paste(picture.convert("L"), mask=picture)
            return paper
    except Mistake:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # Pillow's decoders raise many kinds for a damaged file
        raise Mistake("this is not a whole PNG, JPEG, GIF, BMP or WebP picture; save it as PNG") from None


def _loose_piece(rooms: bytes, width: int) -> tuple[int, int] | None:
    """The column and row at which a second piece starts, if there is one."""
    grid = SquareGrid.of(width, len(rooms) // width, rooms)
    return grid.place(room) if (room := grid.cut_off_room()) else None
