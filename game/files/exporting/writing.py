"""Writing mazes in the format that was asked for.

Pillow and fpdf are slow to import, so each module that needs one is imported only where it is used.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import BinaryIO, NamedTuple

from game.errors import InputError, quoted
from game.files.exporting import svg
from game.files.exporting.caption import caption, one_line
from game.files.exporting.data import design_source, maze_json, source_of
from game.files.exporting.drawing import Drawing
from game.files.exporting.pages import PAPERS, Entry, Paper, booklet, check_legible, sheet
from game.files.exporting.picture import picture
from game.files.exporting.plan import PrintStyle
from game.files.exporting.rock import has_rock
from game.files.exporting.text import maze_text
from game.maze.generate.recipe import Recipe
from game.maze.maze import Maze
from game.maze.things.gate import Gate, Lever
from game.maze.things.lair import Lair
from game.rules.level import Level
from game.words import _, translate_name

ENDINGS = (".txt", ".png", ".svg", ".pdf", ".gif", ".json")


class CarvedLevel(NamedTuple):
    level: Level  # Its recipe holds the seed that gave the maze.
    maze: Maze


class Request(NamedTuple):
    """The format to write, and its options."""

    ending: str
    style: PrintStyle = PrintStyle()
    paper: Paper = PAPERS["a4"]
    per_page: int | None = None  # the mazes on each page of a booklet, or None for anything but a booklet
    solver: str | None = None  # the solver that a GIF shows
    on_page: Callable[[int], object] = lambda number: None  # is called before each page of a PDF is drawn

    @property
    def is_booklet(self) -> bool:
        return self.per_page is not None


def check_request(recipe: Recipe, request: Request) -> None:
    """Refuse what the format cannot show, before any time is spent on carving."""
    if request.ending == ".pdf":
        check_legible(recipe, request.paper, request.per_page or 1)
    elif request.ending == ".gif":
        from game.files.exporting.gif import check_filmable

        check_filmable(recipe)
    elif request.ending == ".txt":
        _check_fits_text(recipe)
    if request.style.title:
        _check_title(request.style.title, request.ending)


def _check_fits_text(recipe: Recipe) -> None:
    other_endings = [ending for ending in ENDINGS if ending != ".txt"]
    cure = _("add -o FILE, ending in one of {endings}", endings=" ".join(other_endings))
    kinds = recipe.thing_kinds
    if Gate.kind in kinds or Lever.kind in kinds:
        raise InputError(_("maze text has no signs for gates and levers; {cure}", cure=cure))
    if recipe.has_digs:
        raise InputError(_("maze text cannot say how many digs a maze allows; {cure}", cure=cure))
    if Lair.kind in kinds:
        raise InputError(_("maze text has no sign for the Minotaur's start; {cure}", cure=cure))
    if kinds or recipe.grid != "square":
        raise InputError(
            _("maze text holds square mazes only, without doors, portals or gems; {cure}", cure=cure)
        )


def _check_title(title: str, ending: str) -> None:
    can_draw = svg.can_draw if ending == ".svg" else _is_in_bundled_fonts
    if not can_draw(title):
        raise InputError(
            _(
                "no bundled font has all of {title}; use Latin, Greek, Cyrillic or Hangul letters",
                title=quoted(title),
            )
        )


def write(file: BinaryIO, mazes: Sequence[CarvedLevel], request: Request) -> None:
    """Write one file. Only a booklet holds more than one maze."""
    level, maze = mazes[0]
    match request.ending:
        case ".txt":
            # An unbuffered standard output may take only a part of one huge write, so lines go one by one.
            text = maze_text(maze, request.style.solution)
            file.writelines(text.encode().splitlines(keepends=True))
        case ".json":
            file.write(maze_json(maze, level.recipe).encode())
        case ".svg":
            _write_svg(file, level, maze, request.style)
        case ".png":
            _write_png(file, level, maze, request.style)
        case ".gif":
            _write_gif(file, level, request)
        case ".pdf":
            _write_pdf(file, mazes, request)


def _write_svg(file: BinaryIO, level: Level, maze: Maze, style: PrintStyle) -> None:
    words = caption(level, svg.can_draw)
    drawing = picture(maze, words, style, _has_minotaur(level), has_rock(level.recipe))
    svg.write_svg(file, drawing, style.title or words)


def _write_png(file: BinaryIO, level: Level, maze: Maze, style: PrintStyle) -> None:
    from game.files.exporting.png import write_png

    words = caption(level, _is_in_bundled_fonts)
    drawing = picture(maze, words, style, _has_minotaur(level), has_rock(level.recipe))
    write_png(file, drawing, _png_source(level.recipe, maze))


def _png_source(recipe: Recipe, maze: Maze) -> str:
    """Return what a PNG stores to give its maze again: the code, or else the maze text, or its design."""
    if source := source_of(recipe):
        return source
    if maze.is_bare_square:
        return maze_text(maze)
    return design_source(maze)


def _write_gif(file: BinaryIO, level: Level, request: Request) -> None:
    from game.files.exporting.gif import write_gif

    title = request.style.title or caption(level, _is_in_bundled_fonts)
    write_gif(file, level.recipe, title, request.solver, _has_minotaur(level))


def _write_pdf(file: BinaryIO, mazes: Sequence[CarvedLevel], request: Request) -> None:
    from game.files.exporting.pdf import write_pdf

    first_level = mazes[0].level
    entries = [_entry(level, maze) for level, maze in mazes]
    style = request.style
    pages: Iterable[Drawing]
    if request.per_page is None:
        pages = [sheet(entries[0], request.paper, style)]
    else:
        style = style._replace(title=style.title or _printable_name(first_level.tier))
        pages = booklet(entries, request.paper, style, request.per_page)
    write_pdf(file, _announced(pages, request), style.title or caption(first_level))


def _announced(pages: Iterable[Drawing], request: Request) -> Iterator[Drawing]:
    for number, page in enumerate(pages, 1):
        request.on_page(number)
        yield page


def _entry(level: Level, maze: Maze) -> Entry:
    # Outside a tier, a name is only that of a file or a shape, and the caption shows it already.
    name = _printable_name(level.name) if level.tier else ""
    return Entry(
        maze, caption(level, _is_in_bundled_fonts), name, _has_minotaur(level), has_rock(level.recipe)
    )


def _has_minotaur(level: Level) -> bool:
    return level.rules.minotaur is not None


def _printable_name(name: str | None) -> str:
    """Return a tier's or a level's name as one line, or nothing if the bundled fonts cannot draw it."""
    line = one_line(translate_name(name))
    return line if _is_in_bundled_fonts(line) else ""


def _is_in_bundled_fonts(text: str) -> bool:
    from game.files.fonts import missing_from

    return not missing_from(text)
