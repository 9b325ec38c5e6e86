"""Drawings as the pages of a PDF. Text is in Helvetica, which every reader has, so no font is embedded."""

import zlib
from collections.abc import Iterable, Iterator
from math import pi, tan
from typing import BinaryIO

from game.files.export.drawing import Drawing, Element, Label, corners, decimal
from game.look.markers import Group, Polygon, Strokes, Tile
from game.look.palette import Colour
from game.maze.grids.strokes import Arc, Stroke

_ENCODING = "cp1252"  # which PDF calls WinAnsiEncoding
_CATALOGUE, _PAGE_TREE, _INFO, _REGULAR, _BOLD, _FIRST_PAGE = range(1, 7)

# A Bézier curve is nearly a quarter circle with its handles this share of the radius from the corner.
_HANDLE = 0.4477


def can_draw(text: str) -> bool:
    return len(text.encode(_ENCODING, "ignore")) == len(text)


def write_pdf(file: BinaryIO, pages: Iterable[Drawing], title: str) -> None:
    written = file.write(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")
    offsets = {}
    for number, body in _objects(pages, title):
        offsets[number] = written
        written += file.write(b"%d 0 obj\n%b\nendobj\n" % (number, body))
    table = "".join(f"{offsets[number]:010} 00000 n \n" for number in sorted(offsets))
    size = len(offsets) + 1
    file.write(
        f"xref\n0 {size}\n0000000000 65535 f \n{table}"
        f"trailer\n<< /Size {size} /Root {_CATALOGUE} 0 R /Info {_INFO} 0 R >>\n"
        f"startxref\n{written}\n%%EOF\n".encode()
    )


def _objects(pages: Iterable[Drawing], title: str) -> Iterator[tuple[int, bytes]]:
    yield _CATALOGUE, _dictionary(f"/Type /Catalog /Pages {_PAGE_TREE} 0 R")
    yield _INFO, _dictionary(f"/Title <feff{title.encode('utf-16-be').hex()}> /Producer (Mazecarver)")
    for number, font in ((_REGULAR, "Helvetica"), (_BOLD, "Helvetica-Bold")):
        yield number, _dictionary(f"/Type /Font /Subtype /Type1 /BaseFont /{font} /Encoding /WinAnsiEncoding")
    kids = []
    for index, page in enumerate(pages):
        number = _FIRST_PAGE + 2 * index
        kids.append(f"{number} 0 R")
        entries = (
            f"/Type /Page /Parent {_PAGE_TREE} 0 R /Contents {number + 1} 0 R "
            f"/MediaBox [0 0 {_numbers(page.width, page.height)}] "
            f"/Resources << /Font << /Regular {_REGULAR} 0 R /Bold {_BOLD} 0 R >> >>"
        )
        yield number, _dictionary(entries)
        yield number + 1, _contents(page)
    yield _PAGE_TREE, _dictionary(f"/Type /Pages /Count {len(kids)} /Kids [{' '.join(kids)}]")


def _dictionary(entries: str) -> bytes:
    return f"<< {entries} >>".encode()


def _contents(page: Drawing) -> bytes:
    # PDF's y grows upwards, so the page is flipped, and each label flips itself back.
    opening = f"1 0 0 -1 0 {decimal(page.height)} cm 1 J 1 j"
    operators = (operator for element in page.elements for operator in _operators(element))
    stream = zlib.compress("\n".join([opening, *operators]).encode(_ENCODING))
    return _dictionary(f"/Length {len(stream)} /Filter /FlateDecode") + b"\nstream\n%b\nendstream" % stream


def _operators(element: Element) -> Iterator[str]:
    match element:
        case Group(left, top, scale, elements):
            yield f"q {_numbers(scale, 0, 0, scale, left, top)} cm"
            for member in elements:
                yield from _operators(member)
            yield "Q"
        case Strokes(paths, width, colour):
            yield f"{_rgb(colour)} RG {decimal(width)} w"
            yield from map(_path, paths)
            yield "S"
        case Polygon():
            yield f"{_rgb(element.colour)} rg {_path(corners(element))} f"
        case Tile():
            yield f"{_rgb(element.colour)} rg {' '.join(_outline(element))} f"
        case Label(left, baseline, text, size, colour, bold):
            escaped = text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
            yield (
                f"{_rgb(colour)} rg BT /{'Bold' if bold else 'Regular'} {decimal(size)} Tf "
                f"{_numbers(1, 0, 0, -1, left, baseline)} Tm ({escaped}) Tj ET"
            )


def _outline(tile: Tile) -> Iterator[str]:
    """Clockwise, with a curve round each corner."""
    half, radius, handle = tile.half_side, tile.radius, tile.radius * _HANDLE
    yield f"{_numbers(radius - half, -half)} m"
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        x, y = (dx + dy) * half, (dy - dx) * half
        yield f"{_numbers(x - dx * radius, y - dy * radius)} l"
        handles = x - dx * handle, y - dy * handle, x - dy * handle, y + dx * handle
        yield f"{_numbers(*handles, x - dy * radius, y + dx * radius)} c"


def _path(stroke: Stroke) -> str:
    if not isinstance(stroke, Arc):
        return " ".join(f"{_numbers(*point)} {'l' if index else 'm'}" for index, point in enumerate(stroke))
    # PDF has no arcs. A curve's handles lie along the tangents, a quarter turn on from each end.
    _, radius, start, end = stroke
    reach, first, last = 4 / 3 * tan((end - start) * pi / 2) * radius, stroke.at(start), stroke.at(end)
    handles = Arc(first, reach, 0, 0).at(start + 0.25) + Arc(last, reach, 0, 0).at(end - 0.25)
    return f"{_numbers(*first)} m {_numbers(*handles, *last)} c"


def _numbers(*numbers: float) -> str:
    return " ".join(map(decimal, numbers))


def _rgb(colour: Colour) -> str:
    return _numbers(*colour[:3])
