"""Drawings as the pages of a PDF."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import BinaryIO

from fpdf import FPDF

from game.files.exporting.drawing import Block, Drawing, Element, Label, corners, joined
from game.files.fonts import BOLD, SANS, runs
from game.look.markers import Group, Polygon, Strokes, Tile
from game.look.palette import as_bytes
from game.maze.grids.grid import Point
from game.maze.grids.strokes import Arc, points_of


def write_pdf(file: BinaryIO, pages: Iterable[Drawing], title: str) -> None:
    pdf = FPDF(unit="pt")
    pdf.set_title(title)
    pdf.set_producer("Mazecarver")
    pdf.set_creation_date(datetime(2026, 1, 1, tzinfo=UTC))  # so that a code always gives the same file
    for page in pages:
        pdf.add_page(format=(page.width, page.height))
        with pdf.local_context(stroke_cap_style="round", stroke_join_style="round"):
            _draw(pdf, Group(0, 0, 1, page.elements), 0, 0, 1)
    file.write(pdf.output())


def _draw(pdf: FPDF, element: Element, x: float, y: float, unit: float) -> None:
    """Draw an element whose origin is at (x, y)."""

    def placed(points: Iterable[Point]) -> list[Point]:
        return [(x + dx * unit, y + dy * unit) for dx, dy in points]

    if isinstance(element, Polygon | Tile | Block):
        pdf.set_fill_color(as_bytes(element.colour))
    match element:
        case Group(left, top, scale, elements):
            for member in elements:
                _draw(pdf, member, x + left * unit, y + top * unit, unit * scale)
        case Strokes(paths, width, colour):
            pdf.set_draw_color(as_bytes(colour))
            pdf.set_line_width(width * unit)
            strokes = [*paths]
            for lines in joined(stroke for stroke in strokes if not isinstance(stroke, Arc)):
                points = [point for line in lines for point in points_of(line)[1:]]
                pdf.polyline(placed([points_of(lines[0])[0], *points]))
            for arc in (stroke for stroke in strokes if isinstance(stroke, Arc)):
                (middle_x, middle_y), radius = placed([arc.centre])[0], arc.radius * unit
                start, end = sorted(360 * turn - 90 for turn in (arc.start, arc.end))
                pdf.arc(middle_x - radius, middle_y - radius, 2 * radius, start, end)
        case Polygon():
            pdf.polygon(placed(corners(element)), style="F")
        case Tile(half, radius, _) if radius < half:
            side = 2 * half * unit
            pdf.rect(x - side / 2, y - side / 2, side, side, "F", radius > 0, radius * unit)
        case Tile(radius):
            pdf.circle(x, y, radius * unit, "F")
        case Block(left, top, width, height):
            pdf.rect(x + left * unit, y + top * unit, width * unit, height * unit, "F")
        case Label(left, baseline, text, size, colour, bold):
            pdf.set_text_color(as_bytes(colour))
            x += left * unit
            for path, run in runs(text, BOLD if bold else SANS):
                if path.stem.lower() not in pdf.fonts:
                    pdf.add_font(path.stem, fname=path)
                pdf.set_font(path.stem, size=size * unit)
                pdf.text(x, y + baseline * unit, run)
                x += pdf.get_string_width(run)
