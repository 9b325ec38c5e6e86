"""Drawing the walls that were read, and comparing that drawing with the picture."""

import re
from bisect import bisect_right
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageChops

from game.files.importing.picture.bounds import Box
from game.files.importing.picture.colours import Layers, pick
from game.files.importing.picture.lattice import Axis, Band
from game.files.importing.picture.walls import CURE, Lattice, Tiles, unclear
from game.files.importing.table import WALL, Place
from game.files.pictures import BLACK, MID_GREY, WHITE, at_least, darker_than
from game.files.user_input import Mistake
from game.words import _

# These are levels of ink.
_NO_INK = 50
_SOME_INK = 100
_WALL_INK = 165
_TINT = 90  # A pixel is coloured if its ink exceeds its ink of the wall's colour by this much.

# Pixels this near to a tile's border are not compared, because blur and rounding change them.
_BLUR = 1.2
_BLUR_SHARE = 0.06  # of the tile
# These are shares of a tile's compared pixels.
_MOST_MISSING = 0.25
_MOST_STRAY = 0.25
# Marks in the walls' own colour may stand in this share of the tiles, or in the few that ends take.
_MOST_MARKED = 0.04
_FEW_MARKED = 4


class Patch(NamedTuple):
    """The pixels that a mask selects in one tile."""

    box: Box
    area: int


class Comparison(NamedTuple):
    floor: Image.Image  # a mask of the pixels that were drawn as floor
    marked: set[Place]  # the tiles of floor in which the picture shows something


def compare(layers: Layers, lattice: Lattice, tiles: Tiles) -> Comparison:
    """Return what the picture holds besides these walls, or raise a Mistake if it shows other walls."""
    drawing = _draw(lattice, tiles, layers.ink.size)
    drawn_walls = darker_than(drawing, MID_GREY)
    drawn_floor = at_least(drawing, WHITE)

    missing = ImageChops.darker(drawn_walls, darker_than(layers.ink, _NO_INK))
    for tile, patch in patches_of(missing, lattice).items():
        if patch.area > _MOST_MISSING * _compared_area(lattice, tile):
            raise unclear(layers, lattice.pixel_of(tile))

    marks = ImageChops.darker(drawn_floor, at_least(layers.ink, _SOME_INK))
    if marks.getbbox() is None:
        return Comparison(drawn_floor, set())
    tinted = ImageChops.darker(marks, at_least(ImageChops.subtract(layers.ink, layers.wall_ink), _TINT))
    coloured = patches_of(tinted, lattice)
    stray = patches_of(ImageChops.darker(marks, at_least(layers.wall_ink, _WALL_INK)), lattice)
    # Ink in the wall's colour is no wall if it is the outline of something coloured.
    plain = {tile: patch for tile, patch in stray.items() if not _is_beside(tile, coloured)}
    _refuse_unread_walls(layers, lattice, plain)
    if not lattice.is_ruled:
        _refuse_coloured_border(layers, lattice, coloured)
    return Comparison(drawn_floor, set(patches_of(marks, lattice)))


def disagreement() -> Mistake:
    return Mistake(_("the picture has walls that lie off its rows and columns; {cure}", cure=_(CURE)))


def _is_beside(tile: Place, others: dict[Place, Patch]) -> bool:
    return any((tile.x + dx, tile.y + dy) in others for dx in (-1, 0, 1) for dy in (-1, 0, 1))


def _refuse_unread_walls(layers: Layers, lattice: Lattice, stray: dict[Place, Patch]) -> None:
    tile_count = len(lattice.columns.bands) * len(lattice.rows.bands)
    if len(stray) > max(min(_FEW_MARKED, tile_count // 10), _MOST_MARKED * tile_count):
        raise disagreement()
    for tile, patch in stray.items():
        column, row = lattice.bands_at(tile)
        if lattice.lines_through(tile) == 1:
            if patch.area > _MOST_STRAY * _compared_area(lattice, tile):
                raise unclear(layers, lattice.pixel_of(tile))
        elif lattice.lines_through(tile) == 0:
            # A letter stands free in its room, but a wall reaches a side.
            xs = _core(column)
            ys = _core(row)
            if any(
                own == side
                for own, side in zip(patch.box, (xs.start, ys.start, xs.stop, ys.stop), strict=True)
            ):
                raise disagreement()


def _refuse_coloured_border(layers: Layers, lattice: Lattice, coloured: dict[Place, Patch]) -> None:
    """Free-form tiles have no posts to show the walls' colours, so a coloured outer wall would be lost."""
    outermost = [tile for tile in coloured if lattice.is_outermost(tile)]
    if len(outermost) > 2 * _FEW_MARKED:
        raise unclear(layers, lattice.pixel_of(outermost[0]))


def _core(band: Band) -> range:
    """Return the pixels of a band that are compared."""
    margin = _BLUR + _BLUR_SHARE * band.width
    core = range(ceil(band.start + margin - 0.5), floor(band.end - margin + 0.5))
    return core if band.pixel in core else range(band.pixel, band.pixel + 1)


def _compared_area(lattice: Lattice, tile: Place) -> int:
    column, row = lattice.bands_at(tile)
    return len(_core(column)) * len(_core(row))


def _draw(lattice: Lattice, tiles: Tiles, size: tuple[int, int]) -> Image.Image:
    """Draw walls black and floor white. Whatever is not to be compared is grey."""
    signs = Image.frombytes("L", (len(tiles[0]), len(tiles)), "".join(map("".join, tiles)).encode())
    # One more column and row hold the grey.
    small = Image.new("L", (signs.width + 1, signs.height + 1), MID_GREY)
    small.paste(signs.point([BLACK if sign == ord(WALL) else WHITE for sign in range(WHITE + 1)]))
    width, height = size
    return pick(small, _band_by_pixel(lattice.columns, width), _band_by_pixel(lattice.rows, height))


def _band_by_pixel(axis: Axis, length: int) -> list[int]:
    indexes = [len(axis.bands)] * length
    for index, band in enumerate(axis.bands):
        for pixel in _core(band):
            if 0 <= pixel < length:
                indexes[pixel] = index
    return indexes


def patches_of(mask: Image.Image, lattice: Lattice) -> dict[Place, Patch]:
    """Return what a mask selects in each tile. The mask must select only pixels that are compared."""
    if mask.getbbox() is None:
        return {}
    lefts = [_core(band).start for band in lattice.columns.bands]
    rights = [_core(band).stop for band in lattice.columns.bands]
    patches = {}
    for y, band in enumerate(lattice.rows.bands):
        core = _core(band)
        strip = mask.crop((0, core.start, mask.width, core.stop))
        if strip.getbbox() is None:
            continue
        used_columns, _used_rows = strip.getprojection()
        xs: set[int] = set()
        for run in re.finditer(b"\1+", bytes(used_columns)):
            xs.update(range(bisect_right(lefts, run.start()) - 1, bisect_right(lefts, run.end() - 1)))
        for x in xs:
            part = strip.crop((lefts[x], 0, rights[x], strip.height))
            if bounds := part.getbbox():
                left, top, right, bottom = bounds
                box = Box(lefts[x] + left, core.start + top, lefts[x] + right, core.start + bottom)
                patches[Place(x, y)] = Patch(box, part.tobytes().count(WHITE))
    return patches
