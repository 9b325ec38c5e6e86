"""The layout of printed pages, in points: a sheet with one maze, or a booklet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from game.errors import InputError, did_you_mean, quoted
from game.files.exporting.caption import text_width
from game.files.exporting.drawing import Drawing, Element, Label
from game.files.exporting.legend import (
    ENDS_LEGEND_WIDTH,
    Note,
    draw_notes,
    ends_legend,
    notes_height,
    notes_on,
)
from game.files.exporting.openings import arrow_length
from game.files.exporting.plan import PrintStyle, plan
from game.look.colours import BLACK, GREY
from game.look.markers import Group
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.grids.grid import Point
from game.maze.maze import Maze
from game.words import _, ngettext

MILLIMETRE = 72 / 25.4
SMALLEST_ROOM = 1.5 * MILLIMETRE  # A sharp pencil still fits between the walls.
LARGEST_ROOM = 30 * MILLIMETRE

MARGIN = 40
GUTTER = 24
HEADER_HEIGHT = 36
FOOTER_HEIGHT = 24
TITLE_SIZE = 20
TEXT_SIZE = 11
NOTE_SIZE = 10
# Each maze on a shared page has a label above it, with its name and then its code in smaller letters.
LABEL_HEIGHT = 26
CODE_SIZE = 8
PAGE_NUMBER_DROP = 16  # from the bottom margin down to the number's baseline

PER_PAGE = (1, 2, 4, 6)
MAX_BOOKLET = 200  # mazes
MAX_ROWS_OR_COLUMNS = 4
# The numbers of solutions that may share a page. The first that can be read is chosen.
LARGE_SOLUTIONS_PER_PAGE = (4, 2)
SMALL_SOLUTIONS_PER_PAGE = (12, 6, 4, 2)


class Entry(NamedTuple):
    """A maze to print."""

    maze: Maze
    caption: str
    name: str = ""
    has_minotaur: bool = False
    has_rock: bool = False


class Size(NamedTuple):
    width: float
    height: float


@dataclass(frozen=True)
class Paper:
    name: str
    width: float
    height: float

    def turned(self) -> "Paper":
        return Paper(self.name, self.height, self.width)

    def turned_for(self, width: float, height: float) -> "Paper":
        """Return the paper on its side for a wide maze, and as it is for any other."""
        return self.turned() if width > height else self

    @property
    def space(self) -> Size:
        """What the margins, the header and the footer leave."""
        return Size(self.width - 2 * MARGIN, self.height - 2 * MARGIN - HEADER_HEIGHT - FOOTER_HEIGHT)


PAPERS = {"a4": Paper("A4", 595.28, 841.89), "letter": Paper("Letter", 612, 792)}


class _Arrangement(NamedTuple):
    """How several mazes share a page."""

    paper: Paper
    columns: int
    rows: int
    notes_height: float = 0  # at the foot of the page

    @property
    def cell(self) -> Size:
        """The space for one maze. A shared page has no footer, so the mazes may use its height too."""
        space = self.paper.space
        width = (space.width + GUTTER) / self.columns - GUTTER
        height_of_rows = space.height + FOOTER_HEIGHT - self.notes_height
        height = (height_of_rows + GUTTER) / self.rows - GUTTER - LABEL_HEIGHT
        return Size(width, height)

    def smallest_room(self, extents: Sequence[Point]) -> float:
        """Return the size of a room in the finest of these mazes."""
        cell = self.cell
        return min(min(cell.width / across, cell.height / down) for across, down in extents)


def parse_paper(text: str) -> Paper:
    name = text.strip().casefold()
    if name not in PAPERS:
        cure = did_you_mean(name, PAPERS, f"choose {' or '.join(PAPERS)}")
        raise InputError(f"{quoted(text)} is not a paper size; {cure}")
    return PAPERS[name]


def check_legible(recipe: Recipe, paper: Paper, per_page: int = 1) -> None:
    """Refuse a maze whose rooms would be too small to draw a route through."""
    grid_type = GRIDS[recipe.grid]
    across, down = grid_type.extent_of(recipe.width, recipe.height)
    space = paper.turned_for(across, down).space
    most_across = space.width / SMALLEST_ROOM
    most_down = space.height / SMALLEST_ROOM
    if across > most_across or down > most_down:
        largest_width, largest_height = grid_type.size_within(most_across, most_down)
        largest_size = f"{largest_width}x{largest_height}"
        raise InputError(
            _(
                "a {width}x{height} maze is too fine to read on {paper} paper; choose a size up to "
                "{size}, or write it as .svg or .png",
                width=recipe.width,
                height=recipe.height,
                paper=paper.name,
                size=largest_size,
            )
        )
    extents = [(across, down)]
    if per_page > 1 and not _can_share_page(extents, _best_turn(extents, paper, per_page), per_page):
        raise InputError(
            _(
                "{per_page} mazes of {width}x{height} are too fine to read on one page; {cure}",
                per_page=per_page,
                width=recipe.width,
                height=recipe.height,
                cure=_("choose a smaller size, or fewer to a page"),
            )
        )


def sheet(entry: Entry, paper: Paper, style: PrintStyle) -> Drawing:
    """Lay out a page with one maze, on paper that is turned to suit it."""
    turned_paper = paper.turned_for(*entry.maze.grid.extent)
    return _single_page(entry, turned_paper, style, style.title or _("Find the way"))


def _single_page(entry: Entry, paper: Paper, style: PrintStyle, heading: str) -> Drawing:
    notes = _notes_on_page([entry], style)
    maze_top = MARGIN + HEADER_HEIGHT
    maze_space = Size(paper.space.width, paper.space.height - notes_height(notes, NOTE_SIZE))
    elements: list[Element] = [
        *_header(heading, paper, with_legend=True),
        _centred_maze(entry, style, MARGIN, maze_top, maze_space),
        *draw_notes(notes, MARGIN, maze_top + maze_space.height, NOTE_SIZE),
        _fitted_text(entry.caption, MARGIN, paper.height - MARGIN, paper.space.width, TEXT_SIZE),
    ]
    return Drawing(paper.width, paper.height, elements)


def _notes_on_page(entries: Sequence[Entry], style: PrintStyle) -> list[Note]:
    has_minotaur = any(entry.has_minotaur for entry in entries)
    has_rock = any(entry.has_rock for entry in entries)
    return notes_on([entry.maze for entry in entries], style.solution, has_minotaur, has_rock)


def booklet(
    entries: Sequence[Entry], paper: Paper, style: PrintStyle, per_page: int = 1
) -> Iterator[Drawing]:
    """Lay out the mazes, and then their solutions at the back, on numbered pages that all lie one way."""
    paper = _best_turn([entry.maze.grid.extent for entry in entries], paper, per_page)
    numbered = [_numbered(entry, number) for number, entry in enumerate(entries, 1)]
    puzzles = _puzzle_pages(numbered, paper, style._replace(solution=False), per_page)
    solutions = _solution_pages(numbered, paper, style._replace(solution=True), per_page)
    for number, page in enumerate(chain(puzzles, solutions), 1):
        yield _with_page_number(page, number)


def _with_page_number(page: Drawing, number: int) -> Drawing:
    text = str(number)
    left = (page.width - text_width(text) * NOTE_SIZE) / 2
    label = Label(left, page.height - MARGIN + PAGE_NUMBER_DROP, text, NOTE_SIZE, GREY)
    return page._replace(elements=[*page.elements, label])


def _numbered(entry: Entry, number: int) -> Entry:
    name = f"{number}. {entry.name}" if entry.name else _("Maze {number}", number=number)
    return entry._replace(name=name)


def _puzzle_pages(
    entries: Sequence[Entry], paper: Paper, style: PrintStyle, per_page: int
) -> Iterator[Drawing]:
    if per_page > 1:
        yield from _shared_pages(entries, paper, style, per_page, style.title or _("Find the way"))
        return
    for entry in entries:
        heading = f"{style.title}: {entry.name}" if style.title else entry.name
        yield _single_page(entry, paper, style, heading)


def _solution_pages(
    entries: Sequence[Entry], paper: Paper, style: PrintStyle, puzzles_per_page: int
) -> Iterator[Drawing]:
    """Lay out as many solutions to a page as can be read. They are small only if the puzzles are too."""
    choices: Sequence[int] = SMALL_SOLUTIONS_PER_PAGE
    if puzzles_per_page == 1 or len(entries) <= max(LARGE_SOLUTIONS_PER_PAGE):
        choices = LARGE_SOLUTIONS_PER_PAGE
    extents = [entry.maze.grid.extent for entry in entries]
    for per_page in choices:
        if _can_share_page(extents, paper, per_page):
            yield from _shared_pages(entries, paper, style, per_page, _("Solutions"))
            return
    for number, entry in enumerate(entries, 1):
        yield _single_page(entry, paper, style, _("Solution {number}", number=number))


def _can_share_page(extents: Sequence[Point], paper: Paper, per_page: int) -> bool:
    return _best_arrangement(extents, paper, per_page).smallest_room(extents) >= SMALLEST_ROOM


def _best_turn(extents: Sequence[Point], paper: Paper, per_page: int) -> Paper:
    """Return the paper upright or on its side, whichever makes the smallest room of a booklet larger."""

    def smallest_room(turned_paper: Paper) -> float:
        return _best_arrangement(extents, turned_paper, per_page).smallest_room(extents)

    return max(paper, paper.turned(), key=smallest_room)


def _best_arrangement(extents: Sequence[Point], paper: Paper, per_page: int) -> _Arrangement:
    """Return the number of columns that makes the smallest room largest."""
    arrangements = []
    for columns in range(1, MAX_ROWS_OR_COLUMNS + 1):
        rows, left_over = divmod(per_page, columns)
        if left_over == 0 and rows <= MAX_ROWS_OR_COLUMNS:
            arrangements.append(_Arrangement(paper, columns, rows))
    return max(arrangements, key=lambda arrangement: arrangement.smallest_room(extents))


def _shared_pages(
    entries: Sequence[Entry], paper: Paper, style: PrintStyle, per_page: int, heading: str
) -> Iterator[Drawing]:
    arrangement = _best_arrangement([entry.maze.grid.extent for entry in entries], paper, per_page)
    for first in range(0, len(entries), per_page):
        yield _shared_page(entries[first : first + per_page], arrangement, style, heading)


def _shared_page(
    entries: Sequence[Entry], arrangement: _Arrangement, style: PrintStyle, heading: str
) -> Drawing:
    paper = arrangement.paper
    notes = _notes_on_page(entries, style)
    height_of_notes = notes_height(notes, NOTE_SIZE)
    cell = arrangement._replace(notes_height=height_of_notes).cell
    elements = _header(heading, paper, with_legend=not style.solution)
    for place, entry in enumerate(entries):
        row, column = divmod(place, arrangement.columns)
        left = MARGIN + column * (cell.width + GUTTER)
        top = MARGIN + HEADER_HEIGHT + row * (LABEL_HEIGHT + cell.height + GUTTER)
        elements += _labelled_maze(entry, style, left, top, cell)
    elements += draw_notes(notes, MARGIN, paper.height - MARGIN - height_of_notes, NOTE_SIZE)
    return Drawing(paper.width, paper.height, elements)


def _labelled_maze(entry: Entry, style: PrintStyle, left: float, top: float, cell: Size) -> list[Element]:
    name_baseline = top + TEXT_SIZE
    code_baseline = top + LABEL_HEIGHT - 3
    return [
        _bold(_fitted_text(_label_of(entry), left, name_baseline, cell.width, TEXT_SIZE)),
        _fitted_text(entry.caption, left, code_baseline, cell.width, CODE_SIZE),
        _centred_maze(entry, style, left, top + LABEL_HEIGHT, cell),
    ]


def _label_of(entry: Entry) -> str:
    """Return a maze's name, with what the legend of a shared page cannot say of each maze."""
    parts = [entry.name]
    if entry.maze.digs:
        parts.append(ngettext("{count:,} dig", "{count:,} digs", entry.maze.digs))
    if entry.has_minotaur:
        parts.append(_("without the Minotaur"))
    return "  ·  ".join(parts)


def _header(heading: str, paper: Paper, with_legend: bool) -> list[Element]:
    title_baseline = MARGIN + TITLE_SIZE * 0.75
    width_before_legend = paper.space.width - ENDS_LEGEND_WIDTH * TEXT_SIZE
    title = _fitted_text(heading, MARGIN, title_baseline, width_before_legend - GUTTER, TITLE_SIZE)
    elements: list[Element] = [_bold(title)]
    if with_legend:
        legend_baseline = title_baseline - 2
        elements.append(ends_legend(MARGIN + width_before_legend, legend_baseline, TEXT_SIZE))
    return elements


def _centred_maze(entry: Entry, style: PrintStyle, left: float, top: float, space: Size) -> Group:
    """Return the maze as large as it fits into the space, with its arrows."""
    maze = entry.maze
    across, down = maze.grid.extent
    arrows = 2 * arrow_length(maze)
    room_size = min(LARGEST_ROOM, space.width / (across + arrows), space.height / (down + arrows))
    spare_width = space.width - room_size * across
    spare_height = space.height - room_size * down
    elements = plan(maze, style.solution, style.wall, entry.has_rock)
    return Group(left + spare_width / 2, top + spare_height / 2, room_size, elements)


def _fitted_text(text: str, left: float, baseline: float, width: float, size: float) -> Label:
    """Return grey text that fits the width. It shrinks and is never cut, because half a code is no use."""
    return Label(left, baseline, text, min(size, width / text_width(text)), GREY)


def _bold(label: Label) -> Label:
    return label._replace(colour=BLACK, bold=True)
