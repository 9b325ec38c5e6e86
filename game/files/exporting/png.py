"""A drawing as pixels."""

from itertools import pairwise
from math import floor
from typing import BinaryIO

from PIL import Image, ImageDraw
from PIL.PngImagePlugin import MAX_TEXT_CHUNK, PngInfo

from game.files.exporting.data import SOURCE
from game.files.exporting.drawing import Block, Drawing, Element, Label, corners
from game.files.fonts import BOLD, SANS, font_at, runs
from game.look.markers import Group, Polygon, Strokes, Tile
from game.look.palette import as_bytes
from game.maze.grids.strokes import points_of

# Pillow draws hard edges. Drawing larger and shrinking smooths them, as far as this many pixels allow.
MAX_SAMPLES = 4
MAX_SAMPLED_PIXELS = 24_000_000
THINNEST_ROUNDED = 4
DOTS_PER_INCH = 150


def write_png(file: BinaryIO, drawing: Drawing, source: str) -> None:
    """`source` is stored beside the pixels, so that the game can read the maze back."""
    notes = PngInfo()
    notes.add_text(SOURCE, source * (len(source) < MAX_TEXT_CHUNK), zip=True)
    paint(drawing).save(file, "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH), pnginfo=notes)


def paint(drawing: Drawing) -> Image.Image:
    width, height = round(drawing.width), round(drawing.height)
    samples = max(1, min(MAX_SAMPLES, int((MAX_SAMPLED_PIXELS / (width * height)) ** 0.5)))
    image = Image.new("RGB", (width * samples, height * samples), as_bytes(drawing.background))
    pen = ImageDraw.Draw(image)
    for element in drawing.elements:
        _draw(pen, element, 0, 0, samples)
    return image.reduce(samples) if samples > 1 else image


def _draw(pen: ImageDraw.ImageDraw, element: Element, x: float, y: float, unit: float) -> None:
    """Draw an element whose origin is at pixel (x, y)."""
    match element:
        case Group(left, top, scale, elements):
            for member in elements:
                _draw(pen, member, x + left * unit, y + top * unit, unit * scale)
        case Strokes():
            _draw_strokes(pen, element, x, y, unit)
        case Polygon():
            points = [(x + dx * unit, y + dy * unit) for dx, dy in corners(element)]
            pen.polygon(points, as_bytes(element.colour))
        case Tile(half, radius, colour):
            x0, y0, x1, y1 = (round(middle + side * half * unit) for side in (-1, 1) for middle in (x, y))
            box = x0, y0, max(x0, x1 - 1), max(y0, y1 - 1)
            pen.rounded_rectangle(box, round(radius * unit), as_bytes(colour))
        case Label(left, baseline, text, size, colour, bold):
            for path, run in runs(text, BOLD if bold else SANS):
                font = font_at(path, size * unit)
                pen.text((x + left * unit, y + baseline * unit), run, as_bytes(colour), font, "ls")
                x += font.getlength(run)
        case Block(left, top, width, height, colour):
            x, y = x + left * unit, y + top * unit
            pen.rectangle((x, y, x + width * unit - 1, y + height * unit - 1), as_bytes(colour))


def _draw_strokes(pen: ImageDraw.ImageDraw, strokes: Strokes, x: float, y: float, unit: float) -> None:
    thickness, colour = max(1, round(strokes.width * unit)), as_bytes(strokes.colour)
    reach = (thickness - 1) / 2
    for path in map(points_of, strokes.paths):
        for (x0, y0), (x1, y1) in map(sorted, pairwise((x + dx * unit, y + dy * unit) for dx, dy in path)):
            if x0 != x1 and y0 != y1:
                pen.line((x0 - 0.5, y0 - 0.5, x1 - 0.5, y1 - 0.5), colour, thickness)
                pen.circle((x0 - 0.5, y0 - 0.5), reach, colour)
                pen.circle((x1 - 0.5, y1 - 0.5), reach, colour)
                continue
            # A level or upright stroke is a box, which covers exactly the same pixels wherever it lies.
            box = floor(x0 - reach), floor(y0 - reach), floor(x1 + reach), floor(y1 + reach)
            pen.rounded_rectangle(box, int(reach) if thickness >= THINNEST_ROUNDED else 0, colour)
