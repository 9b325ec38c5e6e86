"""The layout of printed pages, in points: a sheet with one maze, or a booklet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.errors import InputError, did_you_mean, quoted
from game.files.exporting.caption import KEY_WIDTH, key, text_width
from game.files.exporting.drawing import Drawing, Element, Label
from game.files.exporting.openings import arrow_length
from game.files.exporting.plan import PrintStyle, plan
from game.look.markers import Group
from game.look.palette import BLACK, GREY
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.grids.grid import Point
from game.maze.maze import Maze
from game.words import _

MILLIMETRE = 72 / 25.4
SMALLEST_ROOM = 1.5 * MILLIMETRE  # a sharp pencil still fits between the walls
LARGEST_ROOM = 30 * MILLIMETRE
MARGIN, GUTTER = 40, 24
HEADER, FOOTER = 36, 24
TITLE_SIZE, TEXT_SIZE = 20, 11
SMALL_SIZE, LABEL = 8, 26  # of the code above one of several mazes, and of all that stands there
PER_PAGE = 1, 2, 4, 6
MAX_BOOKLET = 200


class Entry(NamedTuple):
    maze: Maze
    caption: str
    name: str = ""


@dataclass(frozen=True)
class Paper:
    name: str
    width: float
    height: float

    def turned_for(self, width: float, height: float) -> "Paper":
        """On its side for a wide maze."""
        return Paper(self.name, self.height, self.width) if width > height else self

    @property
    def space(self) -> tuple[float, float]:
        """What the margins, the header and the footer leave."""
        return self.width - 2 * MARGIN, self.height - 2 * MARGIN - HEADER - FOOTER


PAPERS = {"a4": Paper("A4", 595.28, 841.89), "letter": Paper("Letter", 612, 792)}


def parse_paper(text: str) -> Paper:
    name = text.strip().casefold()
    if name not in PAPERS:
        cure = did_you_mean(name, PAPERS, f"choose {' or '.join(PAPERS)}")
        raise InputError(f"{quoted(text)} is not a paper size; {cure}")
    return PAPERS[name]


def check_legible(recipe: Recipe, paper: Paper, per_page: int = 1) -> None:
    kind = GRIDS[recipe.grid]
    width, height = kind.extent_of(recipe.width, recipe.height)
    space = [length / SMALLEST_ROOM for length in paper.turned_for(width, height).space]
    if width > space[0] or height > space[1]:
        raise InputError(
            _(
                "a {width}x{height} maze is too fine to read on {paper} paper; choose a size up to "
                "{size}, or write it as .svg or .png",
                width=recipe.width,
                height=recipe.height,
                paper=paper.name,
                size="x".join(map(str, kind.size_within(*space))),
            )
        )
    if per_page > 1 and _layout([(width, height)], paper, per_page)[0] < SMALLEST_ROOM:
        cure = _("choose a smaller size, or fewer to a page")
        raise InputError(
            _(
                "{per_page} mazes of {width}x{height} are too fine to read on one page; {cure}",
                per_page=per_page,
                width=recipe.width,
                height=recipe.height,
                cure=cure,
            )
        )


def sheet(entry: Entry, paper: Paper, style: PrintStyle, heading: str = "") -> Drawing:
    """A page with one maze."""
    paper = paper.turned_for(*entry.maze.grid.extent)
    width, height = paper.space
    elements: list[Element] = [
        *_header(heading or style.title or _("Find the way"), paper, with_key=True),
        _centred(entry.maze, style, MARGIN, MARGIN + HEADER, width, height),
        _fitted(entry.caption, MARGIN, paper.height - MARGIN, width, TEXT_SIZE),
    ]
    return Drawing(paper.width, paper.height, elements)


def booklet(
    entries: Sequence[Entry], paper: Paper, style: PrintStyle, per_page: int = 1
) -> Iterator[Drawing]:
    """The mazes, and at the back their solutions, as many to a page as can be read."""
    named = [
        (f"{n}. {entry.name}" if entry.name else f"Maze {n}", entry) for n, entry in enumerate(entries, 1)
    ]
    blank, solved = style._replace(solution=False), style._replace(solution=True)
    if per_page == 1:
        for name, entry in named:
            yield sheet(entry, paper, blank, f"{style.title}: {name}".removeprefix(": "))
    else:
        yield from _shared_pages(named, paper, per_page, blank, style.title or _("Find the way"))
    extents = [entry.maze.grid.extent for entry in entries]
    counts = (4, 2) if per_page == 1 or len(entries) <= 4 else (12, 6, 4, 2)
    if count := next((each for each in counts if _layout(extents, paper, each)[0] >= SMALLEST_ROOM), 0):
        yield from _shared_pages(named, paper, count, solved, "Solutions")
    else:
        for number, entry in enumerate(entries, 1):
            yield sheet(entry, paper, solved, f"Solution {number}")


def _place(paper: Paper, columns: int, rows: int) -> tuple[float, float]:
    """The space for one of several mazes on a page."""
    width, height = paper.space
    return (width + GUTTER) / columns - GUTTER, (height + FOOTER + GUTTER) / rows - GUTTER - LABEL


def _layout(extents: Sequence[Point], paper: Paper, count: int) -> tuple[float, Paper, int]:
    """The smallest room, with the paper's turn and the number of columns that make it largest."""

    def smallest_room(turned: Paper, columns: int) -> float:
        width, height = _place(turned, columns, count // columns)
        return min(min(width / across, height / down) for across, down in extents)

    columns = [each for each in range(1, 5) if count % each == 0 and count // each < 5]
    layouts = [
        (smallest_room(turned, each), turned, each)
        for turned in (paper, paper.turned_for(1, 0))
        for each in columns
    ]
    return max(layouts, key=lambda layout: layout[0])


def _shared_pages(
    named: Sequence[tuple[str, Entry]], paper: Paper, count: int, style: PrintStyle, heading: str
) -> Iterator[Drawing]:
    _, paper, columns = _layout([entry.maze.grid.extent for _, entry in named], paper, count)
    width, height = _place(paper, columns, count // columns)
    for first in range(0, len(named), count):
        elements = _header(heading, paper, with_key=not style.solution)
        for place, (name, entry) in enumerate(named[first : first + count]):
            left = MARGIN + place % columns * (width + GUTTER)
            top = MARGIN + HEADER + place // columns * (LABEL + height + GUTTER)
            elements += [
                _fitted(name, left, top + TEXT_SIZE, width, TEXT_SIZE)._replace(colour=BLACK, bold=True),
                _fitted(entry.caption, left, top + LABEL - 3, width, SMALL_SIZE),
                _centred(entry.maze, style, left, top + LABEL, width, height),
            ]
        yield Drawing(paper.width, paper.height, elements)


def _header(heading: str, paper: Paper, with_key: bool) -> list[Element]:
    line, spare = MARGIN + TITLE_SIZE * 0.75, paper.space[0] - KEY_WIDTH * TEXT_SIZE
    title = _fitted(heading, MARGIN, line, spare - GUTTER, TITLE_SIZE)._replace(colour=BLACK, bold=True)
    return [title, *[key(MARGIN + spare, line - 2, TEXT_SIZE)] * with_key]


def _centred(maze: Maze, style: PrintStyle, left: float, top: float, width: float, height: float) -> Group:
    (across, down), around = maze.grid.extent, 2 * arrow_length(maze)
    room = min(LARGEST_ROOM, width / (across + around), height / (down + around))
    spare_x, spare_y = width - room * across, height - room * down
    return Group(left + spare_x / 2, top + spare_y / 2, room, plan(maze, style.solution, style.wall))


def _fitted(text: str, left: float, baseline: float, width: float, size: float) -> Label:
    """Smaller rather than shorter, because half a code is no use."""
    return Label(left, baseline, text, min(size, width / text_width(text)), GREY)
