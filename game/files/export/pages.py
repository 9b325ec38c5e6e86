"""The layout of printed pages, in points: a sheet with one maze, or a booklet."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.errors import InputError, did_you_mean, quoted
from game.files.export.caption import KEY_WIDTH, key, text_width
from game.files.export.drawing import Drawing, Element, Label
from game.files.export.plan import plan
from game.look.markers import Group
from game.look.palette import BLACK, GREY
from game.maze.grids import GRIDS
from game.maze.maze import Maze
from game.maze.recipe import Recipe

MILLIMETRE = 72 / 25.4
SMALLEST_ROOM = 1.5 * MILLIMETRE  # a sharp pencil still fits between the walls
LARGEST_ROOM = 30 * MILLIMETRE
MARGIN, GUTTER = 40, 24
HEADER, FOOTER = 36, 24
TITLE_SIZE, TEXT_SIZE = 20, 11
SOLUTION_TITLE, SOLUTION_TEXT, SOLUTION_HEADER = 11, 8, 20
MAX_BOOKLET = 200

Captioned = tuple[Maze, str]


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


def check_legible(recipe: Recipe, paper: Paper) -> None:
    kind = GRIDS[recipe.grid]
    width, height = kind.extent_of(recipe.width, recipe.height)
    space = [length / SMALLEST_ROOM for length in paper.turned_for(width, height).space]
    if width > space[0] or height > space[1]:
        raise InputError(
            f"a {recipe.width}x{recipe.height} maze is too fine to read on {paper.name} paper; "
            f"choose a size up to {'x'.join(map(str, kind.size_within(*space)))}, or write it as .svg or .png"
        )


def sheet(maze: Maze, caption: str, paper: Paper, solution: bool, title: str = "") -> Drawing:
    paper = paper.turned_for(*maze.grid.extent)
    width, height = paper.space
    top_line = MARGIN + TITLE_SIZE * 0.75
    elements: list[Element] = [
        Label(MARGIN, top_line, title or "Find the way", TITLE_SIZE, BLACK, bold=True),
        key(MARGIN + width - KEY_WIDTH * TEXT_SIZE, top_line - 2, TEXT_SIZE),
        _centred(maze, solution, MARGIN, MARGIN + HEADER, width, height),
        _fitted(caption, MARGIN, paper.height - MARGIN, width, TEXT_SIZE),
    ]
    return Drawing(paper.width, paper.height, elements)


def booklet(mazes: list[Captioned], paper: Paper) -> Iterator[Drawing]:
    """A page for each of several mazes of one size, and then their solutions."""
    numbered = list(enumerate(mazes, 1))
    for number, (maze, caption) in numbered:
        yield sheet(maze, caption, paper, solution=False, title=f"Maze {number}")

    turned = paper.turned_for(*maze.grid.extent)
    if _room_size(maze, *_quarter(turned)) >= SMALLEST_ROOM:
        for first in range(0, len(numbered), 4):
            yield _four_solutions(numbered[first : first + 4], turned)
    else:
        for number, (maze, caption) in numbered:
            yield sheet(maze, caption, paper, solution=True, title=f"Solution {number}")


def _quarter(paper: Paper) -> tuple[float, float]:
    """The space for one of four solutions on a page."""
    width, height = paper.space
    return (width - GUTTER) / 2, (height + FOOTER - GUTTER) / 2 - SOLUTION_HEADER


def _four_solutions(numbered: list[tuple[int, Captioned]], paper: Paper) -> Drawing:
    width, height = _quarter(paper)
    elements: list[Element] = [
        Label(MARGIN, MARGIN + TITLE_SIZE * 0.75, "Solutions", TITLE_SIZE, BLACK, True)
    ]
    for place, (number, (maze, caption)) in enumerate(numbered):
        left = MARGIN + place % 2 * (width + GUTTER)
        top = MARGIN + HEADER + place // 2 * (SOLUTION_HEADER + height + GUTTER)
        title, baseline = f"Maze {number}", top + SOLUTION_TITLE
        indent = (text_width(title) + 0.5) * SOLUTION_TITLE
        elements += [
            Label(left, baseline, title, SOLUTION_TITLE, BLACK, bold=True),
            _fitted(caption, left + indent, baseline, width - indent, SOLUTION_TEXT),
            Group(left, top + SOLUTION_HEADER, _room_size(maze, width, height), plan(maze, solution=True)),
        ]
    return Drawing(paper.width, paper.height, elements)


def _room_size(maze: Maze, width: float, height: float) -> float:
    return min(LARGEST_ROOM, width / maze.grid.extent[0], height / maze.grid.extent[1])


def _centred(maze: Maze, solution: bool, left: float, top: float, width: float, height: float) -> Group:
    room = _room_size(maze, width, height)
    spare_x, spare_y = width - room * maze.grid.extent[0], height - room * maze.grid.extent[1]
    return Group(left + spare_x / 2, top + spare_y / 2, room, plan(maze, solution))


def _fitted(text: str, left: float, baseline: float, width: float, size: float) -> Label:
    """Smaller rather than shorter, because half a code is no use."""
    return Label(left, baseline, text, min(size, width / text_width(text)), GREY)
