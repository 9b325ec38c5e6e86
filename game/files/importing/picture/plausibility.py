"""Any picture agrees with a lattice that is fine enough, so a reading must also look like a maze."""

import re

from game.files.importing.picture.colours import Layers
from game.files.importing.picture.comparing import disagreement
from game.files.importing.picture.walls import Lattice, Tiles, columns_of
from game.files.importing.table import BLANK, WALL
from game.files.user_input import Mistake
from game.words import _

GREY_LEVELS = slice(64, 192)  # of ink that is neither wall nor floor

# These are in pixels.
_TINY_TILE = 4  # Edges fall on tiles that are narrower than this by chance.
_BLURRED_TILE = 2.5  # Tiles that are narrower than this can be read only from a sharp picture.
_HAIRLINE = 1.2  # A line that is thinner than this may be lost when a picture is shrunk.

_MOST_GREY_IF_SHARP = 0.05  # of the walls
_LEAST_NARROW_SHARE = 0.12  # of the runs of wall, and of those of floor
_MOST_BARE_LINES = 0.3
_MOST_MARKS_IN_HALLS = 10
_MOST_FLOOR_OF_CORRIDORS = 0.6  # of the tiles. Corridors that are one tile wide take about half.
_SHORT_LINE = 11  # in tiles. A line that is this short may well have no wall.


def refuse_implausible(layers: Layers, lattice: Lattice, tiles: Tiles, is_first_choice: bool) -> None:
    if lattice.has_thin_walls:
        _refuse_bare_lines(lattice, tiles)
        return
    pitch = min(axis.pitch for axis in lattice)
    if pitch < _BLURRED_TILE and not is_sharp(layers):
        raise disagreement()
    if not is_first_choice or pitch < _TINY_TILE:
        if not (_is_often_narrow(tiles) and _is_often_narrow(columns_of(tiles))):
            raise disagreement()
    elif lattice.is_ruled and not _is_often_narrow(tiles + columns_of(tiles)):
        raise disagreement()


def refuse_crumbs(lattice: Lattice, tiles: Tiles, mark_count: int) -> None:
    """Many marks in wide halls are the crumbs of shapes that do not fit the lattice, such as bridges."""
    if lattice.has_thin_walls or mark_count <= _MOST_MARKS_IN_HALLS:
        return
    floor_count = sum(row.count(BLANK) for row in tiles)
    if floor_count > _MOST_FLOOR_OF_CORRIDORS * sum(len(row) for row in tiles):
        raise disagreement()


def is_sharp(layers: Layers) -> bool:
    histogram = layers.wall_ink.histogram()
    return sum(histogram[GREY_LEVELS]) <= _MOST_GREY_IF_SHARP * sum(histogram[GREY_LEVELS.start :])


def _is_often_narrow(lines: Tiles) -> bool:
    """Return whether passages and walls are often one tile wide along these rows or columns."""
    text = "\n".join(map("".join, lines))
    for sign in (BLANK, WALL):
        runs = re.findall(f"{sign}+", text)
        if runs.count(sign) < _LEAST_NARROW_SHARE * len(runs):
            return False
    return True


def _refuse_bare_lines(lattice: Lattice, tiles: Tiles) -> None:
    """Lines with no wall on them show that the lattice is too fine, or that shrinking has dropped them."""
    for axis, across, lines in zip(lattice, reversed(lattice), (columns_of(tiles), tiles), strict=True):
        if len(across.bands) <= _SHORT_LINE:
            continue
        walls = [line[across.first_room :: 2] for line in lines[1 - axis.first_room :: 2]]
        bare_count = sum(WALL not in line for line in walls)
        if bare_count > _MOST_BARE_LINES * len(walls):
            raise disagreement()
        is_scaled = abs(axis.pitch - round(axis.pitch)) * len(walls) >= 1
        if bare_count > 0 and is_scaled and axis.wall_width <= _HAIRLINE:
            raise Mistake(_("a line of walls was lost when this picture was shrunk; use a larger copy"))
