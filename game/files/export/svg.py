"""A drawing as SVG."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import islice
from typing import BinaryIO

from game.files.export.colours import Colour
from game.files.export.drawing import Box, Drawing, Group, Label, Lines, Point, Polygon, Shape, decimal

# XML readers refuse very long attributes.
STROKES_PER_PATH = 2000


def can_draw(text: str) -> bool:
    """The viewer finds a font for any script, but XML has no way to hold these two."""
    return "\ufffe" not in text and "\uffff" not in text


def write_svg(file: BinaryIO, drawing: Drawing, title: str) -> None:
    width, height = decimal(drawing.width), decimal(drawing.height)
    opening = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="Liberation Sans, Helvetica, Arial, sans-serif">\n'
        f"<title>{escape(title)}</title>\n"
        f'<rect width="{width}" height="{height}" fill="{_hex(drawing.background)}"/>\n'
    )
    file.write(opening.encode())
    file.writelines(f"{element}\n".encode() for shape in drawing.shapes for element in _elements(shape))
    file.write(b"</svg>\n")


def _elements(shape: Shape) -> Iterator[str]:
    match shape:
        case Group(left, top, scale, shapes):
            yield f'<g transform="translate({decimal(left)} {decimal(top)}) scale({decimal(scale)})">'
            for member in shapes:
                yield from _elements(member)
            yield "</g>"
        case Lines(paths, width, colour):
            pen = (
                f'fill="none" stroke="{_hex(colour)}" stroke-width="{decimal(width)}" stroke-linecap="round"'
            )
            strokes = map(_path, paths)
            while batch := "".join(islice(strokes, STROKES_PER_PATH)):
                yield f'<path {pen} d="{batch}"/>'
        case Polygon(points, colour):
            yield f'<path fill="{_hex(colour)}" d="{_path(points)}Z"/>'
        case Box(left, top, width, height, radius, colour):
            yield (
                f'<rect x="{decimal(left)}" y="{decimal(top)}" width="{decimal(width)}" '
                f'height="{decimal(height)}" rx="{decimal(radius)}" fill="{_hex(colour)}"/>'
            )
        case Label(left, baseline, text, size, colour, bold):
            yield (
                f'<text x="{decimal(left)}" y="{decimal(baseline)}" font-size="{decimal(size)}" '
                f'font-weight="{"bold" if bold else "normal"}" fill="{_hex(colour)}">{escape(text)}</text>'
            )


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{decimal(x)} {decimal(y)}" for x, y in points)


def _hex(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
