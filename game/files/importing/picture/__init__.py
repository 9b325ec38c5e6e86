"""A picture of a maze with square rooms, in any colours and at any scale.

    colours -> bounds -> lattice -> walls -> comparing -> marks -> layout -> TileTable

The steps before `comparing` only propose a reading. It is accepted if its drawing agrees with the picture.
"""

from contextlib import suppress
from itertools import product

from PIL import Image, ImageStat

from game.files.importing.picture.bounds import Box, bounds_of_maze, inside_frames, inside_margin
from game.files.importing.picture.colours import (
    Layers,
    colour_at,
    distance,
    layers_of,
    main_colours,
    transposed,
)
from game.files.importing.picture.comparing import compare, disagreement
from game.files.importing.picture.lattice import axes_like, find_axes, has_pixel_detail, pixel_axis
from game.files.importing.picture.layout import rows_of, with_true_rim
from game.files.importing.picture.marks import find_marks
from game.files.importing.picture.plausibility import GREY_LEVELS, is_sharp, refuse_crumbs, refuse_implausible
from game.files.importing.picture.polarity import has_light_walls
from game.files.importing.picture.walls import CURE, Lattice, read_walls
from game.files.importing.table import MAX_TILES, TOO_LARGE, WALL, Place, TileTable
from game.files.pictures import on_white
from game.files.user_input import Mistake
from game.words import _

_LEAST_CONTRAST = 30  # in levels
_FEWEST_TILES = 3  # along a side: a wall, a room and a wall
_MOST_LATTICES_TRIED = 6
_MOST_GAPS = 2
_MOST_OBLONG = 2.7
_LEAST_OF_MAIN_COLOUR = 0.6  # Walls with less of all the ink than this may have other colours too.
# A picture that cannot be read is called a photo if more than this share of it is neither wall nor floor.
_MOST_GREY = 0.3
_MOST_MARKS_NAMED = 3


def tiles_of_picture(picture: Image.Image, invert: bool) -> TileTable:
    """Read a picture. With `invert`, the lighter of its two main colours is the wall, whatever it seems."""
    colours = on_white(picture, "RGB")
    if framed := inside_frames(colours):
        with suppress(Mistake):
            table = _read_part(colours, framed, invert)
            # What seemed a frame is the outer wall, unless the maze inside has one of its own.
            if _count_openings(table) <= _MOST_GAPS:
                return table
    return _read_part(colours, Box(0, 0, *colours.size), invert)


def _count_openings(table: TileTable) -> int:
    rim = table.rows[0] + table.rows[-1] + "".join(row[0] + row[-1] for row in table.rows)
    return len(rim) - rim.count(WALL)


def _read_part(picture: Image.Image, part: Box, invert: bool) -> TileTable:
    colours = picture.crop(part)
    inner = inside_margin(colours) or Box(0, 0, *colours.size)
    palette = main_colours(colours.crop(inner))
    if palette.contrast < _LEAST_CONTRAST:
        palette = main_colours(colours)
    if palette.contrast < _LEAST_CONTRAST:
        raise Mistake(_("the picture has no walls that stand out from the floor; {cure}", cure=_(CURE)))
    origin = Place(part.left, part.top)
    corner = colour_at(colours, 0, 0)
    if min(distance(corner, colour) for colour in palette) > palette.contrast / 2:
        colours = colours.crop(inner)  # The maze lies on a page of a third colour.
        origin = Place(part.left + inner.left, part.top + inner.top)

    layers = layers_of(colours, palette.swapped() if invert else palette, origin)
    box = bounds_of_maze(layers)
    lattices = _find_lattices(layers, box)
    if not invert and lattices and has_light_walls(layers, box, lattices[0]):
        layers = layers_of(colours, palette.swapped(), origin)
        lattices = _find_lattices(layers, bounds_of_maze(layers))
    return _read_on_any(layers, lattices)


def _find_lattices(layers: Layers, box: Box) -> list[Lattice]:
    """Return the lattices that may be the maze's, with the likeliest first."""
    xs = range(box.left, box.right)
    ys = range(box.top, box.bottom)
    pixels = [Lattice(pixel_axis(xs), pixel_axis(ys))] if max(len(xs), len(ys)) <= MAX_TILES else []
    if pixels and is_sharp(layers) and has_pixel_detail(layers.wall_ink.crop(box)):
        return _large_enough(pixels)

    # The wall's own colour leaves out trails and marks, but walls of many colours show only as ink.
    if _amount_of(layers.wall_ink) < _LEAST_OF_MAIN_COLOUR * _amount_of(layers.ink):
        return _lattices_in(layers.ink, layers, box) + _lattices_in(layers.wall_ink, layers, box)
    return (
        _lattices_in(layers.wall_ink, layers, box)
        or _lattices_in(layers.ink, layers, box)
        or _large_enough(pixels)
    )


def _amount_of(ink: Image.Image) -> float:
    return ImageStat.Stat(ink).sum[0]


def _lattices_in(walls: Image.Image, layers: Layers, box: Box) -> list[Lattice]:
    """Return the lattices that the edges in this grey picture of the walls lie on."""
    across = (0, box.top, walls.width, box.bottom)
    down = (box.left, 0, box.right, walls.height)
    columns = find_axes(walls.crop(across), layers.ink.crop(across), range(box.left, box.right))
    rows = find_axes(
        transposed(walls.crop(down)), transposed(layers.ink.crop(down)), range(box.top, box.bottom)
    )
    lattices = [Lattice(*axes) for axes in product(columns, rows)]
    for axis in columns:
        lattices += [Lattice(axis, like) for like in axes_like(axis, range(box.top, box.bottom))]
    for axis in rows:
        lattices += [Lattice(like, axis) for like in axes_like(axis, range(box.left, box.right))]
    lattices = _large_enough(lattices)
    return [lattice for lattice in lattices if lattice.oblongness <= _MOST_OBLONG][:_MOST_LATTICES_TRIED]


def _large_enough(lattices: list[Lattice]) -> list[Lattice]:
    """Return the lattices that can hold two rooms."""
    kept = []
    for lattice in lattices:
        shorter, longer = sorted(len(axis.bands) for axis in lattice)
        if shorter >= _FEWEST_TILES and longer > _FEWEST_TILES:
            kept.append(lattice)
    return kept


def _read_on_any(layers: Layers, lattices: list[Lattice]) -> TileTable:
    """Return the first reading that agrees with the picture, or raise a Mistake that gives the cause."""
    mistakes = []
    for index, lattice in enumerate(lattices):
        try:
            return _read_on(layers, lattice, is_first_choice=index == 0)
        except Mistake as mistake:
            mistakes.append(mistake)
    histogram = layers.ink.histogram()
    if sum(histogram[GREY_LEVELS]) > _MOST_GREY * sum(histogram):
        raise Mistake(_("this looks like a photo, or is too small and blurred; {cure}", cure=_(CURE)))
    if mistakes and lattices[0].columns.pitch > 1:
        raise mistakes[0]
    raise Mistake(
        _("no straight rows and columns of walls can be found in this picture; {cure}", cure=_(CURE))
    )


def _read_on(layers: Layers, lattice: Lattice, is_first_choice: bool) -> TileTable:
    tiles = read_walls(layers, lattice)
    whole = with_true_rim(lattice, tiles, layers.ink.size)
    if whole != lattice:
        lattice = whole
        tiles = read_walls(layers, lattice)
    refuse_implausible(layers, lattice, tiles, is_first_choice)
    if max(len(axis.bands) for axis in lattice) > MAX_TILES:
        raise Mistake(TOO_LARGE)
    marks = find_marks(layers, lattice, compare(layers, lattice, tiles))
    if not lattice.is_ruled and lattice.columns.pitch < 2 and len(marks.ignored) > _MOST_MARKS_NAMED:
        raise disagreement()  # Among single pixels, so many marks are the blur of a finer maze.
    refuse_crumbs(lattice, tiles, len(marks.ignored))
    ignored = [layers.in_whole_picture(lattice.pixel_of(tile)) for tile in marks.ignored]
    return TileTable(rows_of(lattice, tiles, marks.ends), [], _("a picture"), ignored=_name_marks(ignored))


def _name_marks(pixels: list[Place]) -> str:
    """Return a few words on the marks at these pixels, or none if there are no marks."""
    if not pixels:
        return ""
    places = " ".join(f"({x}, {y})" for x, y in pixels[:_MOST_MARKS_NAMED])
    if len(pixels) > _MOST_MARKS_NAMED:
        places += " …"
    return _(
        "marks such as keys, doors or a trail ({count}, at pixels {places})", count=len(pixels), places=places
    )
