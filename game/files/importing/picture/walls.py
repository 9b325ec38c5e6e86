"""Deciding which tiles of a lattice are walls, by how each differs from the floor beside it."""

import re
from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple, cast

from game.files.importing.picture.colours import Colour, Layers, colour_at, distance, level_at, pick
from game.files.importing.picture.lattice import Axis, Band
from game.files.importing.table import BLANK, WALL, Place
from game.files.pictures import WHITE
from game.files.user_input import Mistake
from game.words import N_, _

CURE = N_("use a flat picture of a maze with square rooms, or carve a maze in its outline with --shape")

# These are shares of the contrast between the wall and the floor.
_SURELY_FLOOR = 0.15
_SURELY_WALL = 0.85
_MOST_FOR_A_PASSAGE = 0.27
_LEAST_FOR_A_WALL = 0.38
_MOST_FOR_A_FREE_TILE = 0.46
_LEAST_FOR_A_SOLID_TILE = 0.6
_LEAST_TINT = 0.3
_MOST_UNEVEN = 0.5
_FLAT = 0.06
_LEAST_LOCAL_CONTRAST = 0.4

_FEWEST_OF_A_WALL_COLOUR = 3  # A colour that fewer walls and posts have is that of a mark.
_COLOUR_BIN = 16
_BLUR = 1.5  # in pixels
_LONG_WALL = 10  # in pixels. Along a wall this long, a line can be told from a blob.
_UNSURE = "?"

Tiles = list[list[str]]  # row by row


class Lattice(NamedTuple):
    columns: Axis
    rows: Axis

    @property
    def is_ruled(self) -> bool:
        return self.columns.is_ruled and self.rows.is_ruled

    @property
    def has_thin_walls(self) -> bool:
        return self.columns.has_thin_walls and self.rows.has_thin_walls

    @property
    def lacks_outer_wall(self) -> bool:
        return not all(axis.bands[0].is_line and axis.bands[-1].is_line for axis in self)

    @property
    def oblongness(self) -> float:
        """How many times as long as it is wide a cell of the lattice is."""
        shorter, longer = sorted(axis.pitch for axis in self)
        return longer / shorter

    def bands_at(self, tile: Place) -> tuple[Band, Band]:
        return self.columns.bands[tile.x], self.rows.bands[tile.y]

    def pixel_of(self, tile: Place) -> Place:
        column, row = self.bands_at(tile)
        return Place(column.pixel, row.pixel)

    def lines_through(self, tile: Place) -> int:
        """Return 2 for a post, 1 for the place of a wall, and 0 for a room or a free-form tile."""
        return sum(band.is_line for band in self.bands_at(tile)) if self.is_ruled else 0

    def is_outermost(self, tile: Place) -> bool:
        return tile.x in (0, len(self.columns.bands) - 1) or tile.y in (0, len(self.rows.bands) - 1)


def columns_of(tiles: Tiles) -> Tiles:
    return [list(column) for column in zip(*tiles, strict=True)]


def unclear(layers: Layers, pixel: Place) -> Mistake:
    x, y = layers.in_whole_picture(pixel)
    return Mistake(
        _(
            "it is not clear whether there is a wall at pixel {x}, {y}; use a larger or sharper picture, "
            "with nothing drawn over its walls",
            x=x,
            y=y,
        )
    )


def read_walls(layers: Layers, lattice: Lattice) -> Tiles:
    """Return WALL or BLANK for each tile, or raise a Mistake if one of them could be either."""
    tiles = []
    unsure = []
    for y, row in enumerate(_at_a_glance(layers, lattice)):
        unsure += [Place(match.start(), y) for match in re.finditer(re.escape(_UNSURE), row)]
        tiles.append(list(row.replace(_UNSURE, BLANK)))

    standing_out = [tile for tile in unsure if _stands_out(layers, lattice, tile)]
    for x, y in _in_wall_colours(layers, lattice, standing_out):
        tiles[y][x] = WALL
    if lattice.has_thin_walls:
        _clear_open_rooms(lattice, tiles)
    return tiles


def _clear_open_rooms(lattice: Lattice, tiles: Tiles) -> None:
    """A room that a passage leads to is not filled in, whatever the colour of the mark in its middle."""
    first_room = lattice.columns.first_room
    for y, row in enumerate(tiles):
        if lattice.rows.bands[y].is_line or WALL not in row[first_room::2]:
            continue
        for x in range(first_room, len(row), 2):
            across = row[max(0, x - 1) : x + 2]
            down = [other[x] for other in tiles[max(0, y - 1) : y + 2]]
            if BLANK in across + down:
                row[x] = BLANK


def _at_a_glance(layers: Layers, lattice: Lattice) -> Iterator[str]:
    """Yield the rows of tiles, with those settled that have just the floor's colour or the wall's."""
    xs = [band.pixel for band in lattice.columns.bands]
    ys = [band.pixel for band in lattice.rows.bands]
    levels = range(WHITE + 1)
    signs = pick(layers.ink, xs, ys).point(
        [ord(BLANK if level <= _SURELY_FLOOR * WHITE else _UNSURE) for level in levels]
    )
    walls = pick(layers.wall_ink, xs, ys).point(
        [WHITE if level >= _SURELY_WALL * WHITE else 0 for level in levels]
    )
    signs.paste(ord(WALL), mask=walls)
    text = signs.tobytes().decode()
    for start in range(0, len(text), len(xs)):
        yield text[start : start + len(xs)]


def _stands_out(layers: Layers, lattice: Lattice, tile: Place) -> bool:
    """Return whether a tile looks like a wall of some colour."""
    pixel = lattice.pixel_of(tile)
    ink = level_at(layers.ink, *pixel)
    if not lattice.is_ruled:
        wall_ink = level_at(layers.wall_ink, *pixel)
        if ink - wall_ink >= _LEAST_TINT or ink <= _MOST_FOR_A_FREE_TILE:
            return False
        if ink < _LEAST_FOR_A_SOLID_TILE:
            raise unclear(layers, pixel)
        return True

    lines = lattice.lines_through(tile)
    if lines == 0:
        return False  # The room is painted, or something stands in it.
    if lines == 2:
        return ink >= _LEAST_FOR_A_WALL
    ridge = min(ink, _ridge(layers, lattice, tile))
    if ridge <= _MOST_FOR_A_PASSAGE or not _is_even(layers, lattice, tile):
        return False
    if ridge < _LEAST_FOR_A_WALL:
        if layers.palette.are_shades(colour_at(layers.colours, *pixel), layers.palette.wall):
            raise unclear(layers, pixel)
        return False
    return True


def _ridge(layers: Layers, lattice: Lattice, tile: Place) -> float:
    """Return how far the place of a wall differs from the floor on both its sides.

    A trail or a patch of paint goes on into the rooms, and so makes no ridge.
    """
    column, row = lattice.bands_at(tile)
    line = column if column.is_line else row
    rooms = lattice.columns.beside(tile.x) if column.is_line else lattice.rows.beside(tile.y)
    length = layers.colours.width if column.is_line else layers.colours.height

    def colour_across(pixel: int) -> Colour:
        place = (pixel, row.pixel) if column.is_line else (column.pixel, pixel)
        return colour_at(layers.colours, *place)

    # A thin line may lie across two pixels, and paint beside it decides in which it shows best.
    crests = {line.pixel}
    if line.width < 2 * _BLUR:
        crests.update(range(max(0, int(line.start + 0.25)), min(length, ceil(line.end - 0.25))))

    def ridge_against(pixels: list[int]) -> float:
        sides = [colour_across(pixel) for pixel in pixels]
        heights = [_height_over(colour_across(crest), sides) for crest in crests]
        # A wall stands out less from dark paint than from the bare floor.
        contrast = min(distance(side, layers.palette.wall) for side in sides)
        usual = layers.palette.contrast
        return max(heights) / max(_LEAST_LOCAL_CONTRAST * usual, min(contrast, usual))

    close = []
    for room in rooms:
        if room.pixel < line.pixel:
            close.append(max(room.pixel, int(room.end - _BLUR)))
        else:
            close.append(min(room.pixel, int(room.start + _BLUR)))
    close_ridge = ridge_against(close)
    has_wall_colour = layers.palette.are_shades(colour_across(line.pixel), layers.palette.wall)
    if close_ridge < _FLAT and not has_wall_colour:
        return close_ridge  # This is paint that ends somewhere in the rooms, as a halo does.
    # Blur or a marker's outline may lie close to a wall, so the middles of the rooms count too.
    middles = [room.pixel for room in rooms]
    return max(close_ridge, ridge_against(middles))


def _height_over(colour: Colour, sides: list[Colour]) -> int:
    """Return how far a colour lies outside the range of those beside it, in its furthest channel."""
    heights = [0]
    for level, *beside in zip(colour, *sides, strict=True):
        heights += [min(beside) - level, level - max(beside)]
    return max(heights)


def _is_even(layers: Layers, lattice: Lattice, tile: Place) -> bool:
    """Return whether the place of a wall has one colour all along, which a door or a dot has not."""
    column, row = lattice.bands_at(tile)
    length = row.width if column.is_line else column.width
    reach = max(0, int(min(length / 3, length / 2 - 2 * _BLUR)))
    reach_x = 0 if column.is_line else reach
    reach_y = reach if column.is_line else 0
    width, height = layers.colours.size
    left = max(0, column.pixel - reach_x)
    top = max(0, row.pixel - reach_y)
    right = min(width, column.pixel + reach_x + 1)
    bottom = min(height, row.pixel + reach_y + 1)
    strip = layers.colours.crop((left, top, right, bottom))
    ranges = cast(tuple[tuple[int, int], ...], strip.getextrema())
    return all(most - least <= _MOST_UNEVEN * layers.palette.contrast for least, most in ranges)


def _in_wall_colours(layers: Layers, lattice: Lattice, tiles: list[Place]) -> list[Place]:
    """Return the tiles that are walls, leaving out those whose rare colour shows them to be marks."""
    palette = layers.palette
    colours = {tile: _binned(colour_at(layers.colours, *lattice.pixel_of(tile))) for tile in tiles}
    counts = Counter(colours.values())
    wall_colours = set()
    for colour in counts:
        if (
            counts[colour] >= _FEWEST_OF_A_WALL_COLOUR
            or palette.are_shades(colour, palette.wall)
            or (
                sum(counts[other] for other in counts if palette.are_shades(colour, other))
                >= _FEWEST_OF_A_WALL_COLOUR
            )
        ):
            wall_colours.add(colour)

    has_long_lines = lattice.has_thin_walls and min(lattice.columns.pitch, lattice.rows.pitch) > _LONG_WALL
    walls = []
    for tile in tiles:
        is_inner_line = has_long_lines and not lattice.is_outermost(tile)
        if colours[tile] in wall_colours or is_inner_line or _matches_a_post(layers, lattice, tile):
            walls.append(tile)
    return walls


def _matches_a_post(layers: Layers, lattice: Lattice, tile: Place) -> bool:
    """Return whether the place of a wall has the colour of a post at one of its ends."""
    if lattice.lines_through(tile) != 1:
        return False
    column, row = lattice.bands_at(tile)
    if column.is_line:
        posts = [Place(column.pixel, band.pixel) for band in lattice.rows.beside(tile.y)]
    else:
        posts = [Place(band.pixel, row.pixel) for band in lattice.columns.beside(tile.x)]
    own = colour_at(layers.colours, column.pixel, row.pixel)
    inked = [post for post in posts if level_at(layers.ink, *post) >= _LEAST_FOR_A_WALL]
    return any(layers.palette.are_shades(own, colour_at(layers.colours, *post)) for post in inked)


def _binned(colour: Colour) -> Colour:
    return tuple(min(WHITE, round(level / _COLOUR_BIN) * _COLOUR_BIN) for level in colour)
