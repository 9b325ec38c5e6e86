"""A maze in a name, which runs from the first letter to the last.

The letters stand apart, and one corridor leads from each to the next, so that the name is easy to read.
`lettering` sets letters closer and fuses them. It stays as it is, because levels depend on its shapes.
Here one pixel is one square room.
"""

from dataclasses import replace
from itertools import pairwise, product

from PIL import Image, ImageDraw

from game.files.fonts import BOLD, font_at, split_by_font
from game.files.lettering import Pixel, checked_letters, gaps_between_pieces, nothing_to_carve
from game.files.pictures import WHITE, at_least
from game.files.shapes import Shape
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.grids.rows import RowGrid

# These lengths are in rooms.
_TYPE_SIZES = (32, 28, 24, 20, 16)  # The first at which the name fits a page is taken, or else the last.
_PAGE_WIDTH = 160
_LETTER_GAP = 3
_WORD_GAP = 9

# A room is inside if a letter covers this much of it, out of 255. It is low, to make the strokes wide.
_LEAST_COVER = 40


def recipe_in_name(words: str, grid: str) -> Recipe:
    """Return a recipe that has the name as its shape. Its ends are placed once its size is final."""
    shape = _name_shape(words)
    width, height = GRIDS[grid].size_like(*shape.size)
    return Recipe(width=width, height=height, grid=grid, outline=shape.outline(width, height), shape=shape)


def with_ends_at_the_sides(recipe: Recipe) -> Recipe:
    """Put the entrance on the left of the first letter and the exit on the right of the last."""
    grid = GRIDS[recipe.grid].of(recipe.width, recipe.height, recipe.outline)
    assert isinstance(grid, RowGrid), "only a grid of rows takes a shape"
    places = [grid.place(room) for room in grid.rooms()]
    return replace(recipe, entrance=_end_at(min(places)), exit=_end_at(max(places)))


def _end_at(place: Pixel) -> str:
    column, row = place
    return f"{column + 1},{row + 1}"


def _name_shape(words: str) -> Shape:
    text = checked_letters(words)
    for type_size in _TYPE_SIZES:
        ink = _draw_name(text, type_size)
        if ink.width <= _PAGE_WIDTH:
            break
    return Shape(ink, ink.size)


def _draw_name(text: str, type_size: int) -> Image.Image:
    """Return a mask of the letters in a row, each joined to the next by a corridor."""
    letters: list[list[Pixel]] = []
    left = 0
    for letter in text:
        pixels = _letter_pixels(letter, type_size)
        if not pixels:
            left += _WORD_GAP - _LETTER_GAP
            continue
        letters.append([(left + x, y) for x, y in pixels])
        width = max(x for x, _y in pixels) + 1
        left += width + _LETTER_GAP
    if not letters:
        raise nothing_to_carve(text)

    lowest = max(y for pixels in letters for _x, y in pixels)
    ink = Image.new("L", (left, lowest + 1))
    for pixels in letters:
        ImageDraw.Draw(ink).point(pixels, WHITE)
    for pixels, next_pixels in pairwise(letters):
        _draw_corridor(ink, *_narrowest_gap(pixels, next_pixels))
    return ink.crop(ink.getbbox())


def _letter_pixels(letter: str, type_size: int) -> list[Pixel]:
    """Return the pixels of one letter, with its dots and accents joined on. Its first column is 0."""
    sheet = Image.new("L", (3 * type_size, 3 * type_size))
    (run,) = split_by_font(letter, BOLD)
    baseline_start = (type_size, 2 * type_size)
    font = font_at(run.font, type_size)
    ImageDraw.Draw(sheet).text(baseline_start, letter, WHITE, font, anchor="ls")
    ink = at_least(sheet, _LEAST_COVER)
    bounds = ink.getbbox()
    if not bounds:
        return []
    _left, _top, _right, bottom = bounds
    ink = _with_accents_lifted(ink.crop(bounds))
    top = bottom - ink.height
    for shore, landing in gaps_between_pieces(ink):
        _draw_corridor(ink, shore, landing)
    return [(x, top + y) for x, y in product(range(ink.width), range(ink.height)) if ink.getpixel((x, y))]


def _with_accents_lifted(ink: Image.Image) -> Image.Image:
    """Double each blank row. A gap of one row would look like a corridor, and an i like an l."""
    pixels = ink.tobytes()
    rows = []
    for start in range(0, len(pixels), ink.width):
        row = pixels[start : start + ink.width]
        rows.append(row)
        if not any(row):
            rows.append(row)
    return Image.frombytes("L", (ink.width, len(rows)), b"".join(rows))


def _narrowest_gap(letter: list[Pixel], next_letter: list[Pixel]) -> tuple[Pixel, Pixel]:
    """Return the two ends of the shortest corridor between two letters. Of several, take the lowest."""
    # Of the pixels of one row, a dictionary keeps the last.
    right_edge = {y: (x, y) for x, y in sorted(letter)}
    left_edge = {y: (x, y) for x, y in sorted(next_letter, reverse=True)}

    def length_then_height(gap: tuple[Pixel, Pixel]) -> tuple[int, int]:
        (start_x, start_y), (end_x, end_y) = gap
        return end_x - start_x + abs(end_y - start_y), -start_y

    return min(product(right_edge.values(), left_edge.values()), key=length_then_height)


def _draw_corridor(ink: Image.Image, start: Pixel, end: Pixel) -> None:
    """Draw along and then up or down, because rooms that touch only at their corners are not joined."""
    _start_x, start_y = start
    end_x, _end_y = end
    ImageDraw.Draw(ink).line([start, (end_x, start_y), end], WHITE)
