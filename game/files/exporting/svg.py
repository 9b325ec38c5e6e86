"""A drawing as SVG. Its walls are joined paths, as a plotter or a laser cutter wants them."""

from collections.abc import Iterator
from html import escape
from itertools import islice
from typing import BinaryIO

from game.files.exporting.drawing import Block, Drawing, Element, Label, corners, joined
from game.look.markers import Group, Polygon, Strokes, Tile
from game.look.palette import Colour, as_bytes
from game.maze.grids.grid import Point
from game.maze.grids.strokes import Arc, Stroke, points_of

# XML readers refuse very long attributes.
CHAINS_PER_PATH = 2000
_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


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
    file.writelines(f"{line}\n".encode() for element in drawing.elements for line in _elements(element))
    file.write(b"</svg>\n")


def _elements(element: Element) -> Iterator[str]:
    match element:
        case Group(left, top, scale, elements):
            yield f'<g transform="translate({decimal(left)} {decimal(top)}) scale({decimal(scale)})">'
            for member in elements:
                yield from _elements(member)
            yield "</g>"
        case Strokes(paths, width, colour):
            pen = f'stroke="{_hex(colour)}" stroke-width="{decimal(width)}" {_ROUND}'
            chains = map(_path, joined(paths))
            while batch := "".join(islice(chains, CHAINS_PER_PATH)):
                yield f'<path fill="none" {pen} d="{batch}"/>'
        case Block(left, top, width, height, colour):
            yield f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{_hex(colour)}"/>'
        case Polygon():
            yield f'<path fill="{_hex(element.colour)}" d="{_path([corners(element)])}Z"/>'
        case Tile(half, radius, colour):
            corner, side = decimal(-half), decimal(2 * half)
            place = f'x="{corner}" y="{corner}" width="{side}" height="{side}"'
            yield f'<rect {place} rx="{decimal(radius)}" fill="{_hex(colour)}"/>'
        case Label(left, baseline, text, size, colour, bold):
            yield (
                f'<text x="{decimal(left)}" y="{decimal(baseline)}" font-size="{decimal(size)}" '
                f'font-weight="{"bold" if bold else "normal"}" fill="{_hex(colour)}">{escape(text)}</text>'
            )


def _path(chain: list[Stroke]) -> str:
    """No arc of a maze is more than a sixth of a turn."""
    steps = [f"M{_pair(points_of(chain[0])[0])}"]
    for stroke in chain:
        if isinstance(stroke, Arc):
            radii, clockwise = _pair((stroke.radius, stroke.radius)), int(stroke.end > stroke.start)
            steps.append(f"A{radii} 0 0 {clockwise} {_pair(stroke.at(stroke.end))}")
        else:
            steps += (f"L{_pair(point)}" for point in stroke[1:])
    return "".join(steps)


def decimal(number: float) -> str:
    return f"{number:.3f}".rstrip("0").rstrip(".")


def _pair(point: Point) -> str:
    return f"{decimal(point[0])} {decimal(point[1])}"


def _hex(colour: Colour) -> str:
    return f"#{bytes(as_bytes(colour)).hex()}"
