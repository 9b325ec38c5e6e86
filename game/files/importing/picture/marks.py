"""The coloured marks of a picture's ends, and the other marks, which are ignored."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple, cast

from PIL import Image, ImageChops

from game.files.importing.picture.bounds import Box
from game.files.importing.picture.colours import Layers
from game.files.importing.picture.comparing import Comparison, patches_of
from game.files.importing.picture.walls import Lattice
from game.files.importing.table import ENTRANCE, EXIT, Place
from game.files.pictures import BLACK, at_least

# A pixel has a mark's colour if that channel is stronger than both others by this many levels.
_COLOUR_LEAD = 110
# Only the purest of a colour counts, so that a marker is told from its halo.
_PUREST_SHARE = 0.86
_LEAST_INK = 100
# These are in rooms. A longer patch is a trail, unless it is about as wide as it is long.
_LONGEST_MARK = 1.25
_WIDEST_MARK = 2.5
_MOST_OBLONG = 1.3
_REACH_OUTSIDE = 1.2  # A mark may stand this far outside the maze.


class Marks(NamedTuple):
    ends: dict[str, Box]  # by ENTRANCE or EXIT
    ignored: list[Place]  # a tile of each other mark, in reading order


def find_marks(layers: Layers, lattice: Lattice, comparison: Comparison) -> Marks:
    red, green, blue = _spots_by_colour(layers, lattice, comparison)
    ends = {}
    if len(green) == 1:
        ends[ENTRANCE] = green[0]
    lone = [spots[0] for spots in (red, blue) if len(spots) == 1]
    if lone:
        ends[EXIT] = lone[-1]
    if len(lone) == 2 and not green:
        ends[ENTRANCE] = lone[0]
    every_spot = [*red, *green, *blue]
    if not ends and len(every_spot) == 2:  # Both ends have one colour.
        ends = dict(zip((ENTRANCE, EXIT), every_spot, strict=True))

    others = [tile for tile in comparison.marked if not _belongs_to(lattice, tile, ends.values())]
    return Marks(ends, [group[0] for group in _groups(others, reach=1)])


def _spots_by_colour(layers: Layers, lattice: Lattice, comparison: Comparison) -> list[list[Box]]:
    """Return the bounds of the red, the green and the blue spots in the maze, or else just outside it."""
    maze = _box_of(lattice)
    reach = round(_REACH_OUTSIDE * _room_size(lattice))
    around = Box(maze.left - reach, maze.top - reach, maze.right + reach, maze.bottom + reach)
    outside = Image.new("L", layers.ink.size)
    outside.paste(at_least(layers.ink.crop(around), _LEAST_INK), around)
    outside.paste(BLACK, (maze.left - 2, maze.top - 2, maze.right + 2, maze.bottom + 2))
    if not comparison.marked and outside.getbbox() is None:
        return [[], [], []]

    inside = ImageChops.darker(comparison.floor, at_least(layers.ink, _LEAST_INK))
    channels = layers.colours.split()
    spots = []
    for channel in channels:
        rivals = [other for other in channels if other is not channel]
        lead = ImageChops.subtract(channel, ImageChops.lighter(*rivals))
        patches = patches_of(_purest(ImageChops.darker(lead, inside)), lattice)
        boxes = [
            reduce(Box.joined, [patches[tile].box for tile in group]) for group in _groups(patches, reach=2)
        ]
        if not boxes and (bounds := _purest(ImageChops.darker(lead, outside)).getbbox()):
            boxes = [Box(*bounds)]
        is_trail = not all(_is_spot(box, lattice) for box in boxes)
        spots.append([] if is_trail else boxes)
    return spots


def _purest(lead: Image.Image) -> Image.Image:
    _least, most = cast(tuple[int, int], lead.getextrema())
    if most < _COLOUR_LEAD:
        return Image.new("L", (1, 1))
    return at_least(lead, round(_PUREST_SHARE * most))


def _box_of(lattice: Lattice) -> Box:
    columns = lattice.columns.bands
    rows = lattice.rows.bands
    return Box(round(columns[0].start), round(rows[0].start), round(columns[-1].end), round(rows[-1].end))


def _room_size(lattice: Lattice) -> float:
    return max(lattice.columns.pitch, lattice.rows.pitch)


def _is_spot(box: Box, lattice: Lattice) -> bool:
    shorter, longer = sorted((box.width, box.height))
    most_rooms = _WIDEST_MARK if longer <= _MOST_OBLONG * shorter else _LONGEST_MARK
    return longer <= most_rooms * _room_size(lattice)


def _belongs_to(lattice: Lattice, tile: Place, ends: Iterable[Box]) -> bool:
    """Return whether what a tile shows is part of an end's marker, or of the halo in a large print."""
    x, y = lattice.pixel_of(tile)
    maze = _box_of(lattice)
    reach = max(0.6 * _room_size(lattice), max(maze.width, maze.height) / 40)
    for box in ends:
        if box.left - reach <= x <= box.right + reach and box.top - reach <= y <= box.bottom + reach:
            return True
    return False


def _groups(tiles: Iterable[Place], reach: int) -> list[list[Place]]:
    """Return the groups of tiles that lie within `reach` of each other, in reading order."""
    left = set(tiles)
    steps = [(dx, dy) for dx in range(-reach, reach + 1) for dy in range(-reach, reach + 1)]
    groups = []
    for first in sorted(left, key=lambda tile: (tile.y, tile.x)):
        if first not in left:
            continue
        left.remove(first)
        group = [first]
        for tile in group:  # The group grows as it is searched.
            near = left.intersection(Place(tile.x + dx, tile.y + dy) for dx, dy in steps)
            left -= near
            group += near
        groups.append(group)
    return groups
