"""The part of a picture that holds the maze, without margins, captions and arrows."""

import re
from typing import NamedTuple

from PIL import Image

from game.files.importing.picture.colours import Layers, colour_at, transposed
from game.files.pictures import WHITE, at_least

_LEAST_INK = 85  # A pixel counts as drawn from this level of ink, which a blurred thin line still reaches.
_MARGIN_NOISE = 25  # in levels
_MOST_TAPER = 1.3
_MOST_MARGINS = 6
_MOST_OVERHANG = 0.15  # of the maze's width, by which its parts may differ


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def joined(self, other: "Box") -> "Box":
        """Return the smallest box that holds both."""
        left = min(self.left, other.left)
        top = min(self.top, other.top)
        return Box(left, top, max(self.right, other.right), max(self.bottom, other.bottom))


def inside_margin(picture: Image.Image) -> Box | None:
    """Return the bounds of whatever differs from the picture's corner, or None if nothing does."""
    corner = colour_at(picture, 0, 0)
    table = [
        WHITE if abs(level - own) >= _MARGIN_NOISE else 0 for own in corner for level in range(WHITE + 1)
    ]
    bounds = picture.point(table).getbbox()
    return Box(*bounds) if bounds else None


def inside_frames(picture: Image.Image) -> Box | None:
    """Return the innermost margin with all that it holds, if a frame or another margin lies round it."""
    margins: list[Box] = []
    box = Box(0, 0, *picture.size)
    while len(margins) < _MOST_MARGINS and (inner := inside_margin(picture.crop(box))):
        if inner.left == 0 or inner.top == 0 or inner.right == box.width or inner.bottom == box.height:
            break
        margins.append(box)
        box = Box(box.left + inner.left, box.top + inner.top, box.left + inner.right, box.top + inner.bottom)
    return margins[-1] if len(margins) > 1 else None


def bounds_of_maze(layers: Layers) -> Box:
    drawn = at_least(layers.ink, _LEAST_INK)
    walls = at_least(layers.wall_ink, _LEAST_INK)
    rows = _rows_of_maze(drawn, walls)
    band = (0, rows.start, drawn.width, rows.stop)
    columns = _rows_of_maze(transposed(drawn.crop(band)), transposed(walls.crop(band)))
    return Box(columns.start, rows.start, columns.stop, rows.stop)


def _amounts_by_row(mask: Image.Image) -> list[int]:
    pixels = mask.tobytes()
    return [pixels.count(WHITE, start, start + mask.width) for start in range(0, len(pixels), mask.width)]


def _rows_of_maze(drawn: Image.Image, walls: Image.Image) -> range:
    ink = _amounts_by_row(drawn)
    rows = _rows_with_long_walls(drawn, ink)

    # An arrow that touches the maze has far less ink to a row than the outer wall behind it.
    most_arrow_ink = max(ink) / 8
    least_wall_ink = max(ink) / 3
    beyond_arrows = [row for row in rows if ink[row] > most_arrow_ink] or rows
    first = beyond_arrows[0]
    last = beyond_arrows[-1]
    wall_ink = _amounts_by_row(walls)
    if ink[first] <= least_wall_ink or _are_walls(wall_ink[rows.start : first]):
        first = rows[0]
    if ink[last] <= least_wall_ink or _are_walls(wall_ink[last + 1 : rows.stop]):
        last = rows[-1]
    return range(first, last + 1)


def _rows_with_long_walls(drawn: Image.Image, ink: list[int]) -> range:
    """Empty rows part the picture into blocks. Return the rows of those that make up the maze.

    Two gaps that are in line part the outer wall, so a block that is as wide as the tallest belongs too,
    if it is no sliver and holds a long wall.
    """
    pixels = drawn.tobytes()
    width = drawn.width
    has_ink = bytes(amount > 0 for amount in ink)
    blocks = [range(match.start(), match.end()) for match in re.finditer(b"\1+", has_ink)]
    tallest = max(blocks, key=len, default=range(drawn.height))
    sliver_height = len(tallest) / 20
    long_wall = bytes([WHITE]) * (max(ink) // 4)
    columns = _columns_with_ink(drawn, tallest)
    walled = [tallest]
    for block in blocks:
        if len(block) > sliver_height and long_wall in pixels[block.start * width : block.stop * width]:
            own = _columns_with_ink(drawn, block)
            overhang = abs(own.start - columns.start) + abs(own.stop - columns.stop)
            if overhang <= _MOST_OVERHANG * len(columns):
                walled.append(block)
    return range(min(block.start for block in walled), max(block.stop for block in walled))


def _columns_with_ink(drawn: Image.Image, rows: range) -> range:
    box = Box(*(drawn.crop((0, rows.start, drawn.width, rows.stop)).getbbox() or (0, 0, 0, 0)))
    return range(box.left, box.right)


def _are_walls(amounts: list[int]) -> bool:
    """Return whether rows with these amounts of ink cross walls, which unlike arrows keep their width."""
    inner = amounts[1:-1] or amounts  # The first and the last may be blurred.
    return len(inner) > 0 and min(inner) > 0 and max(inner) <= _MOST_TAPER * min(inner)
