"""A drawing as pixels."""

import unicodedata
from functools import cache
from importlib.metadata import distribution
from itertools import pairwise
from math import floor
from typing import BinaryIO

from PIL import Image, ImageDraw, ImageFont

from game.files.export.drawing import Box, Drawing, Group, Label, Lines, Polygon, Shape

# Pillow draws hard edges. Drawing larger and shrinking smooths them, as far as this many pixels allow.
MAX_SAMPLES = 4
MAX_SAMPLED_PIXELS = 24_000_000
THINNEST_ROUNDED = 4
DOTS_PER_INCH = 150


@cache
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    """The game's own font, found among arcade's files without importing it."""
    name = f"arcade/resources/system/fonts/ttf/Liberation/Liberation_Sans_{'Bold' if bold else 'Regular'}.ttf"
    return ImageFont.truetype(str(distribution("arcade").locate_file(name)), size)


def can_draw(text: str) -> bool:
    """Whether the font has every letter. Pillow may set right-to-left scripts backwards, so those fail."""
    font = _font(24, False)
    missing = bytes(font.getmask("\uffff"))
    return not any(
        unicodedata.bidirectional(letter) in ("R", "AL") or bytes(font.getmask(letter)) == missing
        for letter in text
    )


def write_png(file: BinaryIO, drawing: Drawing) -> None:
    paint(drawing).save(file, "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH))


def paint(drawing: Drawing) -> Image.Image:
    width, height = round(drawing.width), round(drawing.height)
    samples = max(1, min(MAX_SAMPLES, int((MAX_SAMPLED_PIXELS / (width * height)) ** 0.5)))
    image = Image.new("RGB", (width * samples, height * samples), drawing.background)
    pen = ImageDraw.Draw(image)
    for shape in drawing.shapes:
        _draw(pen, shape, 0, 0, samples)
    return image.reduce(samples) if samples > 1 else image


def _draw(pen: ImageDraw.ImageDraw, shape: Shape, x: float, y: float, unit: float) -> None:
    """Draw a shape whose origin is at pixel (x, y)."""
    match shape:
        case Group(left, top, scale, shapes):
            for member in shapes:
                _draw(pen, member, x + left * unit, y + top * unit, unit * scale)
        case Lines():
            _draw_lines(pen, shape, x, y, unit)
        case Polygon(points, colour):
            pen.polygon([(x + px * unit, y + py * unit) for px, py in points], colour)
        case Box(left, top, width, height, radius, colour):
            x0, y0 = round(x + left * unit), round(y + top * unit)
            x1, y1 = round(x + (left + width) * unit), round(y + (top + height) * unit)
            pen.rounded_rectangle((x0, y0, max(x0, x1 - 1), max(y0, y1 - 1)), round(radius * unit), colour)
        case Label(left, baseline, text, size, colour, bold):
            pen.text((x + left * unit, y + baseline * unit), text, colour, _font(size * unit, bold), "ls")


def _draw_lines(pen: ImageDraw.ImageDraw, lines: Lines, x: float, y: float, unit: float) -> None:
    thickness = max(1, round(lines.width * unit))
    x, y = x - (thickness - 1) / 2, y - (thickness - 1) / 2
    for path in lines.paths:
        for (x0, y0), (x1, y1) in map(sorted, pairwise(path)):
            left, top = floor(x + x0 * unit), floor(y + y0 * unit)
            box = left, top, floor(x + x1 * unit) + thickness - 1, floor(y + y1 * unit) + thickness - 1
            if thickness < THINNEST_ROUNDED:
                pen.rectangle(box, lines.colour)
            else:
                pen.rounded_rectangle(box, (thickness - 1) // 2, lines.colour)
