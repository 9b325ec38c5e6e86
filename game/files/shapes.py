"""Outlines to carve in, from rows of text or from a picture, and their scaling to a size."""

import re
from dataclasses import dataclass, field
from math import sqrt
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from PIL import Image, ImageChops

from game.errors import InputError, quoted
from game.files.pictures import (
    MID_GREY,
    WHITE,
    Afford,
    area_of,
    at_least,
    darker_than,
    on_white,
    open_picture,
)
from game.files.user_input import MAX_MEGABYTES, Mistake, decode, is_picture, read_at_most
from game.maze.grids.grid import MAX_SIDE
from game.maze.grids.square import SquareGrid
from game.words import N_, _

# A picture of up to this many pixels a side gets a room for each pixel.
LARGEST_MASK = 50
# A larger picture gets as many rooms as a square with this side.
USUAL_SIDE = 30
# A shape that fills less than this share of its picture gets a warning, as the light part may be meant.
TINY_SHARE = 0.15
# A figure on a transparent ground is taken whole if less than one of this many of its pixels is dark.
_LIGHT_FIGURE_RATIO = 20
# A room is inside if the shape covers half of it. Lower levels are tried if that breaks off thin parts.
_COVER_LEVELS = (128, 64, 1)

_INVERT = N_("if the light part is meant, add `--invert`, or in a tier `invert: true`")


class _Place(NamedTuple):
    column: int
    row: int


@dataclass(frozen=True, eq=False)
class Shape:
    cover: Image.Image = field(repr=False)  # a grey picture, black outside the shape and white inside
    size: tuple[int, int]  # the width and height in square rooms, if no size is asked for
    warning: str = ""

    def outline(self, width: int, height: int) -> bytes:
        """Scale the shape to a size. Return a byte for each room, row by row, which is 1 inside."""
        cover = self.cover.resize((width, height), Image.Resampling.BOX).tobytes()
        loose = None
        for least in _COVER_LEVELS:
            rooms = cover.translate(bytes(level >= least for level in range(256)))
            if rooms.count(1) < 2:
                continue
            loose = _second_piece(rooms, width)
            if loose is None:
                return rooms
        if loose is None:
            raise Mistake(
                _(
                    "at {width}x{height} the shape has fewer than two rooms; choose a larger size",
                    width=width,
                    height=height,
                )
            )
        raise Mistake(
            _(
                "at {width}x{height} the shape is in several pieces (one starts at column {column}, row "
                "{row}); join them side by side, or rub out all but one; {invert}",
                width=width,
                height=height,
                column=loose.column + 1,
                row=loose.row + 1,
                invert=_(_INVERT),
            )
        )


def read_shape(path: Path, invert: bool = False) -> Shape:
    try:
        return shape_of(read_at_most(path, MAX_MEGABYTES), invert)
    except Mistake as mistake:
        raise InputError(mistake.within(path)) from None


def shape_of(source: str | bytes, invert: bool = False, afford: Afford = lambda pixels: None) -> Shape:
    """Return the shape in some text, or in the content of a text file or a picture."""
    if isinstance(source, str):
        return parse_shape(source, invert)
    if is_picture(source):
        return picture_shape(source, afford, invert)
    return parse_shape(decode(source), invert)


def parse_shape(text: str, invert: bool = False) -> Shape:
    """Read rows of `#` for a room and `.` or a space for outside, or `.` for a room and `X` for outside."""
    text = _in_usual_signs(text, invert)
    leading_space = text.removesuffix(text.lstrip())
    first_line = leading_space.count("\n") + 1
    drawing = text[leading_space.rfind("\n") + 1 :]
    if drawing.count("\n") >= MAX_SIDE:
        raise _too_large(first_line)
    if "#" not in drawing:
        raise Mistake(_("the shape has no rooms; draw them with `#`, and the outside with `.`"), first_line)
    rows = [row.rstrip() for row in dedent(drawing).split("\n")]
    for line, row in enumerate(rows, first_line):
        _check_row(row, line)

    width = max(map(len, rows))
    size = (width, len(rows))
    letters = "".join(row.ljust(width) for row in rows).encode()
    rooms = letters.translate(bytes.maketrans(b"#. ", b"\1\0\0"))
    if loose := _second_piece(rooms, width):
        raise Mistake(
            _(
                "the shape is in several pieces (one starts in this row, at its letter {column}); join "
                "them with `#` side by side, since corners do not join",
                column=loose.column + 1,
            ),
            first_line + loose.row,
        )
    return Shape(Image.frombytes("L", size, rooms.replace(b"\1", bytes([WHITE]))), size)


def _in_usual_signs(text: str, invert: bool) -> str:
    """Rewrite a drawing with `#` for its rooms, and with plain spaces and line ends."""
    if "#" not in text and "X" in text.upper():
        text = text.translate(str.maketrans(".Xx", "#.."))
    if invert:
        text = text.translate(str.maketrans(".#", "#."))
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ").rstrip()


def _check_row(row: str, line: int) -> None:
    if foreign := re.search("[^#. ]", row):
        raise Mistake(
            _(
                "{foreign} is no part of a shape; draw rooms with `#` and the outside with `.`",
                foreign=quoted(foreign.group()),
            ),
            line,
        )
    if not row:
        raise Mistake(_("an empty line cuts the shape into pieces; remove it"), line)
    if len(row) > MAX_SIDE:
        raise _too_large(line)


def _too_large(line: int) -> Mistake:
    message = _(
        "the shape is too large: a side is 1 to {max_side} letters; draw it smaller, it is scaled up",
        max_side=MAX_SIDE,
    )
    return Mistake(message, line)


def picture_shape(data: bytes, afford: Afford = lambda pixels: None, invert: bool = False) -> Shape:
    cover = _figure_in(open_picture(data, afford))
    if invert:
        cover = ImageChops.invert(cover)
    share = area_of(cover) / (cover.width * cover.height)
    if share == 0 and invert:
        raise Mistake(_("the picture has no light pixels; leave out invert"))
    if share == 0:
        raise Mistake(_("the picture has no dark pixels; draw the shape in black on white"))
    warning = ""
    if share < TINY_SHARE and not invert:
        warning = _(
            "the shape is the dark part of its picture, which is only {share:.0%} of it; {invert}",
            share=share,
            invert=_(_INVERT),
        )
    if not warning and not invert and _surrounds_a_light_figure(cover):
        warning = _("the shape is the dark surround of a light figure; {invert}", invert=_(_INVERT))
    # The shape stays in memory as long as its tier, so detail that no maze could show is dropped.
    kept = cover.resize((min(cover.width, MAX_SIDE), min(cover.height, MAX_SIDE)), Image.Resampling.BOX)
    return Shape(kept, _size_for(cover.width, cover.height), warning)


def _surrounds_a_light_figure(cover: Image.Image) -> bool:
    """Return whether the dark part runs all round the picture's edge, with something light inside."""
    bounds = ImageChops.invert(cover).getbbox()
    if bounds is None:
        return False
    left, top, right, bottom = bounds
    return left > 0 and top > 0 and right < cover.width and bottom < cover.height


def _figure_in(picture: Image.Image) -> Image.Image:
    """Return a mask of the dark pixels, or of the whole of a light figure on a transparent ground."""
    dark = darker_than(on_white(picture, "L"), MID_GREY)
    if picture.mode != "RGBA":
        return dark
    opaque = at_least(picture.getchannel("A"), MID_GREY)
    opaque_area = area_of(opaque)
    has_transparent_ground = opaque_area < picture.width * picture.height
    is_light = area_of(dark) < opaque_area / _LIGHT_FIGURE_RATIO
    return opaque if has_transparent_ground and is_light else dark


def _size_for(width: int, height: int) -> tuple[int, int]:
    """Return the size in rooms for a picture of that size in pixels, with the same proportions."""
    if max(width, height) <= LARGEST_MASK:
        return width, height
    scale = USUAL_SIDE / sqrt(width * height)

    def in_rooms(pixels: int) -> int:
        return max(1, min(MAX_SIDE, round(pixels * scale)))

    return in_rooms(width), in_rooms(height)


def _second_piece(rooms: bytes, width: int) -> _Place | None:
    """Return the place where a second piece of the outline starts, or None if it is in one piece."""
    grid = SquareGrid.of(width, len(rooms) // width, rooms)
    pieces = grid.pieces()
    next(pieces, None)
    second = next(pieces, None)
    if second is None:
        return None
    first_run = second[0]
    return _Place(*grid.place(first_run[0]))
