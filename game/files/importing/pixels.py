"""A picture of dark walls: black and white squares, or thin lines on a lattice, as the game prints them.

The maze is cut out of the picture, `lattice` finds its columns and rows, and the pixel in the middle of each
tile tells whether that tile is a wall.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageChops

from game.files.importing.lattice import THIN_WALL_RATIO, find_columns
from game.files.importing.table import BLANK, ENTRANCE, EXIT, MAX_TILES, TOO_LARGE, WALL, TileTable
from game.files.pictures import BLACK, MID_GREY, WHITE, area_of, at_least, darker_than, on_white
from game.files.user_input import Mistake
from game.words import N_, _

# At least this share of all the edges between dark and light must lie on the lattice.
LEAST_FIT = 0.8
# A picture is taken for a photo if more than this share of its pixels is neither dark nor light.
MOST_GREY = 0.3
_GREY_LEVELS = slice(90, 170)
_FEWEST_TILES = 3  # along a side: a wall, a room and a wall

# A pixel has a mark's colour if that channel is stronger than both others by this many levels.
_COLOUR_LEAD = 110
# A colour that fills no more than this share of its bounds is a trail, and not a mark.
_LEAST_MARK_FILL = 0.45
# A mark's dark outline reaches out by up to its width divided by this.
_MARK_OUTLINE_RATIO = 6

_CURE = N_("use a flat picture of a maze with square rooms, or carve a maze in its outline with --shape")


class _Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


def tiles_of_picture(picture: Image.Image, invert: bool) -> TileTable:
    colours = on_white(picture, "RGB")
    dark = _dark_pixels(colours, invert)
    bounds = _bounds_of_maze(dark)
    dark = dark.crop(bounds)
    marks = _find_marks(colours.crop(bounds))
    columns, rows = _boundaries_of_tiles(_without_marks(dark, marks))

    pixels = dark.tobytes()
    width = dark.width
    xs = _middles(columns)
    ys = _middles(rows)
    tiles = [[WALL if pixels[y * width + x] else BLANK for x in xs] for y in ys]

    wall_width = columns[1] - columns[0]
    room_width = columns[2] - columns[1]
    has_thin_walls = room_width > THIN_WALL_RATIO * wall_width and len(xs) % 2 == 1 and len(ys) % 2 == 1
    if has_thin_walls:
        _restore_posts_and_rooms(tiles)
    for mark, box in marks.items():
        x = _nearest_tile(xs, (box.left + box.right) / 2, rooms_only=has_thin_walls)
        y = _nearest_tile(ys, (box.top + box.bottom) / 2, rooms_only=has_thin_walls)
        tiles[y][x] = mark
    return TileTable(["".join(row) for row in tiles], [], _("a picture"))


def _dark_pixels(colours: Image.Image, invert: bool) -> Image.Image:
    """Return a mask of the walls. A pixel's strongest channel decides, so that bright colours are floor."""
    red, green, blue = colours.split()
    brightness = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    histogram = brightness.histogram()
    if sum(histogram[_GREY_LEVELS]) > MOST_GREY * sum(histogram):
        raise Mistake(_("this looks like a photo, and not like black walls on white; {cure}", cure=_(_CURE)))
    if invert:
        brightness = ImageChops.invert(brightness)
    dark = darker_than(brightness, MID_GREY)
    if area_of(dark) == 0:
        raise Mistake(_("the picture has no dark walls; {cure}", cure=_(_CURE)))
    return dark


def _transposed(mask: Image.Image) -> Image.Image:
    return mask.transpose(Image.Transpose.TRANSPOSE)


def _bounds_of_maze(dark: Image.Image) -> _Box:
    """Return the part of the picture that holds the maze, without margins, captions and arrows."""
    rows = _rows_of_maze(dark)
    band = dark.crop((0, rows.start, dark.width, rows.stop))
    columns = _rows_of_maze(_transposed(band))
    return _Box(columns.start, rows.start, columns.stop, rows.stop)


def _rows_of_maze(dark: Image.Image) -> range:
    pixels = dark.tobytes()
    width = dark.width
    ink = [pixels.count(WHITE, start, start + width) for start in range(0, len(pixels), width)]
    most_ink = max(ink)

    # Empty rows part the picture into blocks. A block belongs to the maze if it is not a sliver and holds a
    # long wall. Several may, because two gaps that are in line part the outer wall.
    has_ink = bytes(amount > 0 for amount in ink)
    blocks = [range(match.start(), match.end()) for match in re.finditer(b"\1+", has_ink)]
    tallest = max(blocks, key=len)
    sliver_height = len(tallest) / 20
    long_wall = bytes([WHITE]) * (most_ink // 4)
    walled = []
    for block in blocks:
        if len(block) > sliver_height and long_wall in pixels[block.start * width : block.stop * width]:
            walled.append(block)
    rows = range(walled[0].start, walled[-1].stop) if walled else tallest

    # An arrow that touches the maze has far less ink to a row than the outer wall behind it.
    most_arrow_ink = most_ink / 8
    least_wall_ink = most_ink / 3
    beyond_arrows = [row for row in rows if ink[row] > most_arrow_ink] or rows
    first = beyond_arrows[0] if ink[beyond_arrows[0]] > least_wall_ink else rows[0]
    last = beyond_arrows[-1] if ink[beyond_arrows[-1]] > least_wall_ink else rows[-1]
    return range(first, last + 1)


def _find_marks(colours: Image.Image) -> dict[str, _Box]:
    """Return where the entrance and the exit are marked. The entrance is green, and the exit blue or red."""
    red, green, blue = colours.split()
    marks = {}
    if entrance := _patch_of(green, red, blue):
        marks[ENTRANCE] = entrance
    if exit := _patch_of(blue, red, green) or _patch_of(red, green, blue):
        marks[EXIT] = exit
    return marks


def _patch_of(channel: Image.Image, second: Image.Image, third: Image.Image) -> _Box | None:
    """Return the bounds of the pixels where one channel is far the strongest, if they form a solid patch."""
    lead = ImageChops.subtract(channel, ImageChops.lighter(second, third))
    mask = at_least(lead, _COLOUR_LEAD)
    bounds = mask.getbbox()
    if bounds is None:
        return None
    box = _Box(*bounds)
    is_solid = area_of(mask) > _LEAST_MARK_FILL * (box.right - box.left) * (box.bottom - box.top)
    return box if is_solid else None


def _without_marks(dark: Image.Image, marks: dict[str, _Box]) -> Image.Image:
    """Return the mask with the marks rubbed out, because their dark outlines are not walls."""
    walls = dark.copy()
    for box in marks.values():
        reach = (box.right - box.left) // _MARK_OUTLINE_RATIO
        walls.paste(BLACK, (box.left - reach, box.top - reach, box.right + reach, box.bottom + reach))
    return walls


def _boundaries_of_tiles(walls: Image.Image) -> tuple[list[float], list[float]]:
    """Return the boundaries between the columns of tiles, and those between the rows."""
    columns = find_columns(walls)
    rows = find_columns(_transposed(walls))
    tile_counts = (len(columns.boundaries) - 1, len(rows.boundaries) - 1)
    if min(columns.fit, rows.fit) < LEAST_FIT or min(tile_counts) < _FEWEST_TILES:
        raise Mistake(
            _("no straight rows and columns of walls can be found in this picture; {cure}", cure=_(_CURE))
        )
    if max(tile_counts) > MAX_TILES:
        raise Mistake(TOO_LARGE)
    return columns.boundaries, rows.boundaries


def _middles(boundaries: list[float]) -> list[int]:
    return [int((start + end) / 2) for start, end in pairwise(boundaries)]


def _restore_posts_and_rooms(tiles: list[list[str]]) -> None:
    """Make every post a wall and every room free. With thin walls, only the tiles between them can vary."""
    for post_row in tiles[::2]:
        post_row[::2] = WALL * len(post_row[::2])
    for room_row in tiles[1::2]:
        room_row[1::2] = BLANK * len(room_row[1::2])


def _nearest_tile(middles: list[int], position: float, rooms_only: bool) -> int:
    indexes = range(1, len(middles), 2) if rooms_only else range(len(middles))
    # A pixel's own middle lies half a pixel beyond its index.
    return min(indexes, key=lambda index: abs(middles[index] + 0.5 - position))
