"""A drawing as SVG. Its walls are joined paths, as a plotter or a laser cutter wants them."""

from collections.abc import Iterator
from html import escape
from itertools import islice
from typing import BinaryIO

from game.files.exporting.chains import chains_of
from game.files.exporting.drawing import SEAM_WIDTH, Areas, Block, Drawing, Element, Label, Walls, corners
from game.look.colours import Colour, as_bytes
from game.look.markers import Group, Polygon, Strokes, Tile
from game.maze.grids.grid import Point
from game.maze.grids.strokes import Arc, Stroke, points_of

# XML readers refuse very long attributes, so a large maze's walls are split over several paths.
CHAINS_PER_PATH = 2000


def can_draw(text: str) -> bool:
    """Say whether an SVG can hold the text. A viewer finds a font for any script, but XML bars two codes."""
    return "\ufffe" not in text and "\uffff" not in text


def write_svg(file: BinaryIO, drawing: Drawing, title: str) -> None:
    for line in _document(drawing, title):
        file.write(f"{line}\n".encode())


def _document(drawing: Drawing, title: str) -> Iterator[str]:
    width = _decimal(drawing.width)
    height = _decimal(drawing.height)
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="Liberation Sans, Helvetica, Arial, sans-serif">'
    )
    yield f"<title>{escape(title)}</title>"
    yield f'<rect width="{width}" height="{height}" fill="{_hex(drawing.background)}"/>'
    for element in drawing.elements:
        yield from _tags(element)
    yield "</svg>"


def _tags(element: Element) -> Iterator[str]:
    match element:
        case Group(left, top, scale, members):
            yield f'<g transform="translate({_pair((left, top))}) scale({_decimal(scale)})">'
            for member in members:
                yield from _tags(member)
            yield "</g>"
        case Walls():
            yield '<g id="walls">'
            yield from _stroke_tags(element)
            yield "</g>"
        case Strokes():
            yield from _stroke_tags(element)
        case Polygon():
            yield f'<path fill="{_hex(element.colour)}" d="{_path_data([corners(element)])}Z"/>'
        case Areas():
            yield from _area_tags(element)
        case Tile():
            yield _tile_tag(element)
        case Block(left, top, width, height, colour):
            yield f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{_hex(colour)}"/>'
        case Label():
            yield _label_tag(element)


def _stroke_tags(strokes: Strokes) -> Iterator[str]:
    pen = (
        f'stroke="{_hex(strokes.colour)}" stroke-width="{_decimal(strokes.width)}" '
        'stroke-linecap="round" stroke-linejoin="round"'
    )
    chains = chains_of(strokes.paths)  # A chain is strokes that meet end to end. Each batch uses some up.
    while batch := list(islice(chains, CHAINS_PER_PATH)):
        data = "".join(_path_data(chain) for chain in batch)
        yield f'<path fill="none" {pen} d="{data}"/>'


def _area_tags(areas: Areas) -> Iterator[str]:
    """A hairline in the colour of the fill covers the seams that a viewer would leave."""
    colour = _hex(areas.colour)
    outlines = iter(areas.outlines)
    while batch := list(islice(outlines, CHAINS_PER_PATH)):
        data = "".join(f"{_path_data([outline])}Z" for outline in batch)
        yield f'<path fill="{colour}" stroke="{colour}" stroke-width="{SEAM_WIDTH}" d="{data}"/>'


def _tile_tag(tile: Tile) -> str:
    corner = _decimal(-tile.half_side)  # A tile is centred on the origin, and its Group moves it into place.
    side = _decimal(2 * tile.half_side)
    return (
        f'<rect x="{corner}" y="{corner}" width="{side}" height="{side}" '
        f'rx="{_decimal(tile.radius)}" fill="{_hex(tile.colour)}"/>'
    )


def _label_tag(label: Label) -> str:
    weight = "bold" if label.bold else "normal"
    return (
        f'<text x="{_decimal(label.left)}" y="{_decimal(label.baseline)}" font-size="{_decimal(label.size)}" '
        f'font-weight="{weight}" fill="{_hex(label.colour)}">{escape(label.text)}</text>'
    )


def _path_data(chain: list[Stroke]) -> str:
    """Return the commands that move the pen to the chain's start and draw along it."""
    start = points_of(chain[0])[0]
    commands = [f"M{_pair(start)}"]
    for stroke in chain:
        if isinstance(stroke, Arc):
            commands.append(_arc_command(stroke))
        else:
            for point in stroke[1:]:  # The pen already stands on the first point.
                commands.append(f"L{_pair(point)}")
    return "".join(commands)


def _arc_command(arc: Arc) -> str:
    radius = _decimal(arc.radius)
    rotation = 0
    large_arc = 0  # SVG needs 1 here for an arc of more than half a turn, and no maze has one.
    clockwise = 1 if arc.end > arc.start else 0  # The start and the end are angles, measured clockwise.
    return f"A{radius} {radius} {rotation} {large_arc} {clockwise} {_pair(arc.at(arc.end))}"


def _decimal(number: float) -> str:
    """Return the number with up to three decimals, and no needless zeros."""
    return f"{number:.3f}".rstrip("0").rstrip(".")


def _pair(point: Point) -> str:
    x, y = point
    return f"{_decimal(x)} {_decimal(y)}"


def _hex(colour: Colour) -> str:
    return f"#{bytes(as_bytes(colour)).hex()}"
