"""A drawing as pixels."""

from itertools import pairwise
from math import floor
from typing import BinaryIO

from PIL import Image, ImageDraw
from PIL.PngImagePlugin import MAX_TEXT_CHUNK, PngInfo

from game.files.exporting.data import PNG_SOURCE_KEY
from game.files.exporting.drawing import Areas, Block, Drawing, Element, Label, Placement, corners
from game.files.fonts import BOLD, SANS, font_at, split_by_font
from game.look.colours import as_bytes
from game.look.markers import Group, Polygon, Strokes, Tile
from game.maze.grids.strokes import points_of

# Pillow draws hard edges. Supersampling (drawing larger and shrinking) smooths them, within these limits.
MAX_SUPERSAMPLING = 4
MAX_SUPERSAMPLED_PIXELS = 24_000_000
THINNEST_ROUNDED_STROKE = 4  # in pixels
DOTS_PER_INCH = 150

Pen = ImageDraw.ImageDraw


def write_png(file: BinaryIO, drawing: Drawing, source: str) -> None:
    """Write the drawing with `source` stored beside its pixels, so that the game can read the maze back."""
    notes = PngInfo()
    # Pillow would refuse to unpack a longer text.
    notes.add_text(PNG_SOURCE_KEY, source, zip=len(source) < MAX_TEXT_CHUNK)
    paint(drawing).save(file, "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH), pnginfo=notes)


def paint(drawing: Drawing) -> Image.Image:
    width = round(drawing.width)
    height = round(drawing.height)
    affordable_scale = int((MAX_SUPERSAMPLED_PIXELS / (width * height)) ** 0.5)
    scale = max(1, min(MAX_SUPERSAMPLING, affordable_scale))
    image = Image.new("RGB", (width * scale, height * scale), as_bytes(drawing.background))
    pen = ImageDraw.Draw(image)
    for element in drawing.elements:
        _draw(pen, element, Placement(0, 0, scale))
    return image.reduce(scale) if scale > 1 else image


def _draw(pen: Pen, element: Element, at: Placement) -> None:
    match element:
        case Group():
            for member in element.elements:
                _draw(pen, member, at.inside(element))
        case Strokes():
            _draw_strokes(pen, element, at)
        case Polygon():
            pen.polygon([at.locate(corner) for corner in corners(element)], as_bytes(element.colour))
        case Areas():
            for outline in element.outlines:
                pen.polygon([at.locate(point) for point in outline], as_bytes(element.colour))
        case Tile():
            _draw_tile(pen, element, at)
        case Block():
            _draw_block(pen, element, at)
        case Label():
            _draw_label(pen, element, at)


def _draw_strokes(pen: Pen, strokes: Strokes, at: Placement) -> None:
    colour = as_bytes(strokes.colour)
    thickness = max(1, round(strokes.width * at.unit))
    reach = (thickness - 1) / 2  # from the stroke's middle pixel to its outermost
    corner_radius = int(reach) if thickness >= THINNEST_ROUNDED_STROKE else 0
    # This loop is hot, as a large maze has a million walls. It places the points without calling `locate`.
    origin_x, origin_y, unit = at
    for path in strokes.paths:
        points = [(origin_x + x * unit, origin_y + y * unit) for x, y in points_of(path)]
        for segment in pairwise(points):
            (x0, y0), (x1, y1) = sorted(segment)
            if x0 == x1 or y0 == y1:
                # A level or upright stroke is a box, which covers as many pixels wherever it lies.
                box = floor(x0 - reach), floor(y0 - reach), floor(x1 + reach), floor(y1 + reach)
                pen.rounded_rectangle(box, corner_radius, colour)
            else:
                # Pillow measures from the middle of a pixel, and a drawing from its corner.
                start = x0 - 0.5, y0 - 0.5
                end = x1 - 0.5, y1 - 0.5
                pen.line((start, end), colour, thickness)
                pen.circle(start, reach, colour)
                pen.circle(end, reach, colour)


def _draw_tile(pen: Pen, tile: Tile, at: Placement) -> None:
    half_side = tile.half_side * at.unit
    left = round(at.x - half_side)
    top = round(at.y - half_side)
    # Pillow's boxes include their last column and row.
    right = max(left, round(at.x + half_side) - 1)
    bottom = max(top, round(at.y + half_side) - 1)
    pen.rounded_rectangle((left, top, right, bottom), round(tile.radius * at.unit), as_bytes(tile.colour))


def _draw_block(pen: Pen, block: Block, at: Placement) -> None:
    left, top = at.locate((block.left, block.top))
    right = left + block.width * at.unit - 1
    bottom = top + block.height * at.unit - 1
    pen.rectangle((left, top, right, bottom), as_bytes(block.colour))


def _draw_label(pen: Pen, label: Label, at: Placement) -> None:
    """Write the text in runs, each in a font that has its letters."""
    x, baseline = at.locate((label.left, label.baseline))
    for font_path, run in split_by_font(label.text, BOLD if label.bold else SANS):
        font = font_at(font_path, label.size * at.unit)
        pen.text((x, baseline), run, as_bytes(label.colour), font, anchor="ls")  # left, on the baseline
        x += font.getlength(run)
