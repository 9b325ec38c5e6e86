"""Outlines to carve in, from rows of text or from a picture, and their scaling to a size."""

import re
from dataclasses import dataclass, field
from itertools import islice
from math import sqrt
from pathlib import Path
from textwrap import dedent

from PIL import Image, ImageChops

from game.errors import InputError, quoted
from game.files.pictures import Afford, below, count, on_white, open_picture
from game.files.user_input import MAX_MEGABYTES, Mistake, decode, is_picture, read_at_most
from game.maze.grids.grid import MAX_SIDE
from game.maze.grids.square import SquareGrid
from game.words import N_, _

FULL = 255
LARGEST_MASK, USUAL_SIDE = 50, 30  # rooms
TINY = 0.15  # of a picture
_INVERT = N_("if the light part is meant, add `--invert`, or in a tier `invert: true`")
# How much of a room the shape must cover: half, or less where that would break off thin parts.
_COVERS_TRIED = (128, 64, 1)


@dataclass(frozen=True, eq=False)
class Shape:
    cover: Image.Image = field(repr=False)  # grey: 0 outside, FULL inside
    size: tuple[int, int]  # in square rooms, where none is asked for
    warning: str = ""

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
                column=loose[0] + 1,
                row=loose[1] + 1,
                invert=_(_INVERT),
            )
        )


def parse_shape(text: str, invert: bool = False) -> Shape:
    """Rows of `#` for a room, and `.` or a space for outside; or of `.` for a room, and `X` for outside."""
    if "#" not in text and "X" in text.upper():
        text = text.translate(str.maketrans(".Xx", "#.."))
    if invert:
        text = text.translate(str.maketrans(".#", "#."))
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip()
    first_line = text.count("\n", 0, len(text) - len(text.lstrip())) + 1
    too_large = _(
        "the shape is too large: a side is 1 to {max_side} letters; draw it smaller, it is scaled up",
        max_side=MAX_SIDE,
    )
    if text.count("\n") + 1 - first_line >= MAX_SIDE:
        raise Mistake(too_large, first_line)
    drawing = text[text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1 :]
    rows = [row.rstrip() for row in dedent(drawing).split("\n")]
    if "#" not in text:
        raise Mistake(_("the shape has no rooms; draw them with `#`, and the outside with `.`"), first_line)
    for line, row in enumerate(rows, first_line):
        if foreign := re.search("[^#. ]", row):
            raise Mistake(
                _(
                    "{foreign} is no part of a shape; draw rooms with `#` and the outside with `.`",
                    foreign=quoted(foreign[0]),
                ),
                line,
            )
        if not row:
            raise Mistake(_("an empty line cuts the shape into pieces; remove it"), line)
        if len(row) > MAX_SIDE:
            raise Mistake(too_large, line)
    width = max(map(len, rows))
    letters = "".join(row.ljust(width) for row in rows).encode()
    rooms = letters.translate(bytes(letter == ord("#") for letter in range(256)))
    if loose := _loose_piece(rooms, width):
        raise Mistake(
            _(
                "the shape is in several pieces (one starts in this row, at its letter {column}); join "
                "them with `#` side by side, since corners do not join",
                column=loose[0] + 1,
            ),
            first_line + loose[1],
        )
    return Shape(Image.frombytes("L", size := (width, len(rows)), rooms.replace(b"\1", bytes([FULL]))), size)


def picture_shape(data: bytes, afford: Afford = lambda pixels: None, invert: bool = False) -> Shape:
    """A picture's dark pixels, or all of a figure on a transparent ground that has next to none."""
    picture = open_picture(data, afford)
    cover, pixels = below(on_white(picture, "L"), 128), picture.width * picture.height
    if picture.mode == "RGBA":
        solid = ImageChops.invert(below(picture.getchannel("A"), 128))
        cover = solid if count(cover) < count(solid) / 20 < pixels / 20 else cover
    cover = ImageChops.invert(cover) if invert else cover
    if not count(cover):
        raise Mistake(
            _("the picture has no light pixels; leave out invert")
            if invert
            else _("the picture has no dark pixels; draw the shape in black on white")
        )
    share = count(cover) / pixels
    warning = _(
        "the shape is the dark part of its picture, which is only {share:.0%} of it; {invert}",
        share=share,
        invert=_(_INVERT),
    )
    # No maze is finer than this, and the shape is kept for as long as its tier.
    kept = cover.resize((min(cover.width, MAX_SIDE), min(cover.height, MAX_SIDE)), Image.Resampling.BOX)
    return Shape(kept, _size_for(*cover.size), warning * (share < TINY and not invert))


def shape_of(source: str | bytes, invert: bool = False, afford: Afford = lambda pixels: None) -> Shape:
    if isinstance(source, bytes) and is_picture(source):
        return picture_shape(source, afford, invert)
    return parse_shape(source if isinstance(source, str) else decode(source), invert)


def read_shape(path: Path, invert: bool = False) -> Shape:
    try:
        return shape_of(read_at_most(path, MAX_MEGABYTES), invert)
    except Mistake as mistake:
        raise InputError(mistake.within(path)) from None


def _size_for(width: int, height: int) -> tuple[int, int]:
    """A small mask has a room for each of its dots. A larger picture keeps its proportions."""
    shrink = 1 if max(width, height) <= LARGEST_MASK else USUAL_SIDE / sqrt(width * height)
    return max(1, min(MAX_SIDE, round(width * shrink))), max(1, min(MAX_SIDE, round(height * shrink)))


def _loose_piece(rooms: bytes, width: int) -> tuple[int, int] | None:
    """The column and row at which a second piece starts, if there is one."""
    grid = SquareGrid.of(width, len(rooms) // width, rooms)
    return next((grid.place(runs[0][0]) for runs in islice(grid.pieces(), 1, 2)), None)
