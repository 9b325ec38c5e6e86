"""Telling whether a picture's walls are its light colour. They are the dark one unless this is plain."""

from PIL import Image

from game.files.importing.picture.bounds import Box
from game.files.importing.picture.colours import Layers
from game.files.importing.picture.lattice import THIN_WALL_RATIO
from game.files.importing.picture.walls import Lattice
from game.files.pictures import BLACK, MID_GREY, darker_than

_TWO_GAPS = 2.5  # in tiles, with some to spare
_LEAST_ROOM_SHARE = 0.45  # of a row of rooms, in which every other tile is a room
_LEAST_WALL_SHARE = 0.1  # of the outermost rooms and the walls between them


def has_light_walls(layers: Layers, box: Box, lattice: Lattice) -> bool:
    """Return whether the light colour is far the thinner, or encloses the maze.

    The arguments are those of the reading in which the walls are dark.
    """
    if not lattice.is_ruled or lattice.has_thin_walls:
        return False
    dark_width = lattice.columns.wall_width
    light_width = lattice.columns.pitch - dark_width
    light = darker_than(layers.wall_ink, MID_GREY)
    if _is_outer_wall_at_edge(light, dark_width, light_width):
        return True
    bounds = light.crop(box).getbbox()
    if bounds is None:
        return False
    inner = Box(*bounds)
    rims = (inner.left, inner.top, box.width - inner.right, box.height - inner.bottom)
    if dark_width > 2 * THIN_WALL_RATIO * light_width:
        return True
    # A dark rim that is as wide as the other dark lines is the outer wall.
    if sum(abs(rim - dark_width) <= max(0.5, dark_width / 5) for rim in rims) >= 2:
        return False
    if max(rims) < dark_width / 2:
        return False
    return _dark_length(_ring(light.crop(box).crop(inner), light_width / 2)) <= _TWO_GAPS * dark_width


def _is_outer_wall_at_edge(light: Image.Image, dark_width: float, light_width: float) -> bool:
    """Return whether a light wall runs round the picture's edge, with dark rooms behind it."""
    gaps = _dark_length(_ring(light, light_width / 2))
    if gaps > _TWO_GAPS * dark_width:
        return False
    rooms = _ring(light, light_width + dark_width / 2)
    if any(side.count(BLACK) < _LEAST_ROOM_SHARE * len(side) for side in rooms):
        return False
    length = sum(map(len, rooms))
    walls_between = length - _dark_length(rooms)
    if gaps > 0:  # A mere margin has none.
        return walls_between > _TWO_GAPS * light_width
    return walls_between > max(2 * _TWO_GAPS * light_width, _LEAST_WALL_SHARE * length)


def _ring(mask: Image.Image, inset: float) -> list[bytes]:
    """Return the pixels of the four sides of the rectangle that lies so far inside the mask's edge."""
    near = min(int(inset), (min(mask.size) - 1) // 2)
    right = mask.width - near
    bottom = mask.height - near
    sides = [
        (near, near, right, near + 1),
        (near, bottom - 1, right, bottom),
        (near, near, near + 1, bottom),
        (right - 1, near, right, bottom),
    ]
    return [mask.crop(side).tobytes() for side in sides]


def _dark_length(ring: list[bytes]) -> int:
    return sum(side.count(BLACK) for side in ring)
