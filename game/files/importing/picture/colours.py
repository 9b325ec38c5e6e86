"""A picture's two main colours, and how near each pixel is to them."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from math import dist, hypot
from typing import NamedTuple, cast

from PIL import Image, ImageChops

from game.files.importing.table import Place
from game.files.pictures import WHITE

Colour = tuple[int, ...]

_SAMPLES_A_SIDE = 100
_GOLDEN_RATIO = 0.6180339887  # Its multiples spread evenly, and fall in step with no lattice.
_LEVELS_IN_A_BIN = 16
# Two colours are shades of one another if the cosine between their ways from the floor is at least this.
_SAME_SHADE = 0.95


class Palette(NamedTuple):
    floor: Colour
    wall: Colour

    @property
    def contrast(self) -> int:
        return distance(self.floor, self.wall)

    def swapped(self) -> "Palette":
        return Palette(self.wall, self.floor)

    def are_shades(self, first: Colour, second: Colour) -> bool:
        """Return whether one colour could be the other, blurred with the floor."""
        first_way = [level - floor for level, floor in zip(first, self.floor, strict=True)]
        second_way = [level - floor for level, floor in zip(second, self.floor, strict=True)]
        product = sum(a * b for a, b in zip(first_way, second_way, strict=True))
        return product >= _SAME_SHADE * hypot(*first_way) * hypot(*second_way)


class Layers(NamedTuple):
    """A picture, with two grey pictures in which the floor is black and a wall is white."""

    palette: Palette
    colours: Image.Image
    ink: Image.Image  # how far each pixel is from the floor's colour, in any direction
    wall_ink: Image.Image  # how far each pixel has gone towards the wall's colour
    origin: Place  # where these pictures lie in the whole one

    def in_whole_picture(self, pixel: Place) -> Place:
        return Place(self.origin.x + pixel.x, self.origin.y + pixel.y)


def distance(first: Colour, second: Colour) -> int:
    """Return the difference between two colours in the channel where it is greatest."""
    return max(abs(a - b) for a, b in zip(first, second, strict=True))


def colour_at(picture: Image.Image, x: int, y: int) -> Colour:
    return cast(Colour, picture.getpixel((x, y)))


def level_at(grey: Image.Image, x: int, y: int) -> float:
    """Return a grey pixel's level, from 0 to 1."""
    return cast(int, grey.getpixel((x, y))) / WHITE


def transposed(picture: Image.Image) -> Image.Image:
    return picture.transpose(Image.Transpose.TRANSPOSE)


def pick(picture: Image.Image, xs: Sequence[int], ys: Sequence[int]) -> Image.Image:
    """Return a picture that is made of these columns and rows."""
    return transposed(_pick_rows(transposed(_pick_rows(picture, ys)), xs))


def _pick_rows(picture: Image.Image, ys: Sequence[int]) -> Image.Image:
    pixels = picture.tobytes()
    row_length = len(pixels) // picture.height
    rows = [pixels[y * row_length : (y + 1) * row_length] for y in ys]
    return Image.frombytes(picture.mode, (picture.width, len(ys)), b"".join(rows))


def main_colours(picture: Image.Image) -> Palette:
    """Return the commonest colour and the one that stands out most from it, with the darker as the wall."""
    sample = pick(picture, _spread_over(picture.width), _spread_over(picture.height))
    binned = sample.point([level // _LEVELS_IN_A_BIN for level in range(WHITE + 1)] * 3)
    bins = list(binned.getdata())
    counts = Counter(bins)
    commonest = max(counts, key=lambda each: counts[each])
    # A row crosses walls more often than paint or a trail, though those may cover more of it.
    crossings = Counter(each for each, _run in groupby(bins))
    crossed = max(crossings, key=lambda each: crossings[each] * dist(each, commonest) ** 2)
    # That may be the blurred rim of the walls, so the fullest of its shades is taken.
    shades = [each for each in counts if Palette(commonest, crossed).are_shades(each, crossed)]
    shades = [each for each in shades if dist(each, commonest) >= dist(crossed, commonest)]
    other = max(shades, key=lambda each: counts[each] * dist(each, commonest) ** 2)

    pixels = list(sample.getdata())
    colours = []
    for wanted in (commonest, other):
        members = Counter(colour for colour, each in zip(pixels, bins, strict=True) if each == wanted)
        colours.append(max(members, key=lambda colour: members[colour]))
    wall, floor = sorted(colours, key=_brightness)
    return Palette(floor, wall)


def _spread_over(length: int) -> Sequence[int]:
    if length <= _SAMPLES_A_SIDE:
        return range(length)
    return sorted(int(step * _GOLDEN_RATIO % 1 * length) for step in range(_SAMPLES_A_SIDE))


def _brightness(colour: Colour) -> float:
    red, green, blue = colour
    return 0.3 * red + 0.59 * green + 0.11 * blue


def ink_of(picture: Image.Image, ground: Colour, contrast: int) -> Image.Image:
    """Return each pixel's distance from a colour, scaled so that the distance `contrast` is white."""
    table = [_as_level(abs(level - own) / contrast) for own in ground for level in range(WHITE + 1)]
    return reduce(ImageChops.lighter, picture.point(table).split())


def layers_of(picture: Image.Image, palette: Palette, origin: Place) -> Layers:
    progress = []
    for channel, floor, wall in zip(picture.split(), palette.floor, palette.wall, strict=True):
        if abs(wall - floor) >= palette.contrast / 2:  # The other channels hold more noise than news.
            table = [_as_level((level - floor) / (wall - floor)) for level in range(WHITE + 1)]
            progress.append(channel.point(table))
    ink = ink_of(picture, palette.floor, palette.contrast)
    return Layers(palette, picture, ink, reduce(ImageChops.darker, progress), origin)


def _as_level(share: float) -> int:
    return max(0, min(WHITE, round(share * WHITE)))
