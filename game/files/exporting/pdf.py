"""Drawings as the pages of a PDF."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import BinaryIO

from fpdf import FPDF

from game.files.exporting.chains import chains_of
from game.files.exporting.drawing import SEAM_WIDTH, Areas, Block, Drawing, Element, Label, Placement, corners
from game.files.fonts import BOLD, SANS, split_by_font
from game.look.colours import as_bytes
from game.look.markers import Group, Polygon, Strokes, Tile
from game.maze.grids.strokes import Arc, Stroke, points_of

# Every file bears this date, so that a code always gives the same bytes.
CREATION_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def write_pdf(file: BinaryIO, pages: Iterable[Drawing], title: str) -> None:
    pdf = FPDF(unit="pt")
    pdf.set_title(title)
    pdf.set_producer("Mazecarver")
    pdf.set_creation_date(CREATION_DATE)
    for page in pages:
        pdf.add_page(format=(page.width, page.height))
        with pdf.local_context(stroke_cap_style="round", stroke_join_style="round"):
            for element in page.elements:
                _draw(pdf, element, Placement(0, 0, 1))
    file.write(pdf.output())


def _draw(pdf: FPDF, element: Element, at: Placement) -> None:
    match element:
        case Group():
            for member in element.elements:
                _draw(pdf, member, at.inside(element))
        case Strokes():
            _draw_strokes(pdf, element, at)
        case Polygon():
            pdf.set_fill_color(as_bytes(element.colour))
            pdf.polygon([at.locate(corner) for corner in corners(element)], style="F")
        case Areas():
            _draw_areas(pdf, element, at)
        case Tile():
            _draw_tile(pdf, element, at)
        case Block():
            pdf.set_fill_color(as_bytes(element.colour))
            left, top = at.locate((element.left, element.top))
            pdf.rect(left, top, element.width * at.unit, element.height * at.unit, style="F")
        case Label():
            _draw_label(pdf, element, at)


def _draw_strokes(pdf: FPDF, strokes: Strokes, at: Placement) -> None:
    pdf.set_draw_color(as_bytes(strokes.colour))
    pdf.set_line_width(strokes.width * at.unit)
    lines: list[Stroke] = []
    arcs: list[Arc] = []
    for stroke in strokes.paths:
        if isinstance(stroke, Arc):
            arcs.append(stroke)
        else:
            lines.append(stroke)
    for first_line, *later_lines in chains_of(lines):
        points = list(points_of(first_line))
        for line in later_lines:
            points += points_of(line)[1:]  # Its first point is the last point of the line before.
        pdf.polyline([at.locate(point) for point in points])
    for arc in arcs:
        _draw_arc(pdf, arc, at)


def _draw_arc(pdf: FPDF, arc: Arc, at: Placement) -> None:
    centre_x, centre_y = at.locate(arc.centre)
    radius = arc.radius * at.unit
    # An arc's ends are in turns from the top, and fpdf takes degrees from the right.
    start, end = sorted(360 * turn - 90 for turn in (arc.start, arc.end))
    pdf.arc(centre_x - radius, centre_y - radius, 2 * radius, start, end)


def _draw_areas(pdf: FPDF, areas: Areas, at: Placement) -> None:
    """A hairline in the colour of the fill covers the seams that a viewer would leave."""
    pdf.set_fill_color(as_bytes(areas.colour))
    pdf.set_draw_color(as_bytes(areas.colour))
    pdf.set_line_width(SEAM_WIDTH * at.unit)
    for outline in areas.outlines:
        pdf.polygon([at.locate(point) for point in outline], style="DF")


def _draw_tile(pdf: FPDF, tile: Tile, at: Placement) -> None:
    pdf.set_fill_color(as_bytes(tile.colour))
    if tile.radius >= tile.half_side:
        pdf.circle(at.x, at.y, tile.half_side * at.unit, style="F")
        return
    side = 2 * tile.half_side * at.unit
    left = at.x - side / 2
    top = at.y - side / 2
    radius = tile.radius * at.unit
    pdf.rect(left, top, side, side, style="F", round_corners=radius > 0, corner_radius=radius)


def _draw_label(pdf: FPDF, label: Label, at: Placement) -> None:
    """Write the text in runs, each in a font that has its letters."""
    pdf.set_text_color(as_bytes(label.colour))
    x, baseline = at.locate((label.left, label.baseline))
    for font_path, run in split_by_font(label.text, BOLD if label.bold else SANS):
        family = font_path.stem
        if family.lower() not in pdf.fonts:
            pdf.add_font(family, fname=font_path)
        pdf.set_font(family, size=label.size * at.unit)
        pdf.text(x, baseline, run)
        x += pdf.get_string_width(run)
