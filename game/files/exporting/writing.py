"""Mazes into a file of any format. The libraries are slow to import, so each comes in only when needed."""

import errno
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.errors import InputError, MachineError, printable, quoted
from game.files.atomic_write import replacing
from game.files.exporting import svg
from game.files.exporting.caption import caption, one_line
from game.files.exporting.data import maze_json, source_of
from game.files.exporting.pages import PAPERS, Entry, Paper, booklet, check_legible, sheet
from game.files.exporting.plan import PrintStyle, picture
from game.files.exporting.text import maze_text
from game.maze.generate.recipe import Recipe
from game.maze.maze import Maze
from game.rules.level import Level
from game.words import N_, _

ENDINGS = ".txt", ".png", ".svg", ".pdf", ".gif", ".json"
_WRONG_PATHS = {
    (errno.ENOENT, errno.ENOTDIR): N_("its folder does not exist; create it, or choose another"),
    (errno.EACCES, errno.EPERM, errno.EROFS): N_("you may not write there; choose another place"),
    (errno.EISDIR,): N_("it is a folder; name a file"),
    (errno.ENAMETOOLONG,): N_("the name is too long; choose a shorter one"),
    (errno.EINVAL,): N_("this disk does not allow the name; choose a plainer one"),
    (errno.ELOOP,): N_("its links go round in a circle; choose another name"),
}
_IN_USE = 5, 32  # what Windows answers to a rename over an open file

Made = tuple[Level, Maze]  # with the seed that the maze settled on


class Request(NamedTuple):
    ending: str
    style: PrintStyle = PrintStyle()
    paper: Paper = PAPERS["a4"]
    per_page: int = 0  # of a booklet; 0 for a single sheet
    solver: str | None = None


@contextmanager
def output(path: Path) -> Iterator[BinaryIO]:
    try:
        with replacing(path) as file:
            yield file
    except OSError as error:
        failure = _("cannot write {path}", path=printable(str(path)))
        if error.filename2 and getattr(error, "winerror", 0) in _IN_USE:
            raise InputError(
                _("{failure}: another program has it open; close it there", failure=failure)
            ) from None
        for numbers, cure in _WRONG_PATHS.items():
            if error.errno in numbers:
                raise InputError(f"{failure}: {_(cure)}") from None
        cause = error.strerror or error
        raise MachineError(
            _("{failure}: {cause}; free some space, or choose another disk", failure=failure, cause=cause)
        ) from None


def check(recipe: Recipe, request: Request) -> None:
    """Before any time is spent on carving."""
    if request.ending == ".pdf":
        check_legible(recipe, request.paper, request.per_page)
    elif request.ending == ".gif":
        from game.files.exporting.gif import check_filmable

        check_filmable(recipe)
    elif request.ending == ".txt" and (recipe.grid != "square" or recipe.has_things):
        cure = _("add -o FILE, ending in one of {endings}", endings=" ".join(ENDINGS[1:]))
        raise InputError(
            _("maze text holds square mazes only, without doors, portals or gems; {cure}", cure=cure)
        )
    if (title := request.style.title) and not (svg.can_draw if request.ending == ".svg" else _can_print)(
        title
    ):
        raise InputError(
            _(
                "no bundled font has all of {title}; use Latin, Greek, Cyrillic or Hangul letters",
                title=quoted(title),
            )
        )


def write(file: BinaryIO, mazes: Sequence[Made], request: Request) -> None:
    """Only a booklet holds more than one."""
    (level, maze), style = mazes[0], request.style
    match request.ending:
        case ".txt":
            file.writelines(maze_text(maze, style.solution).encode().splitlines(keepends=True))
        case ".json":
            file.write(maze_json(maze, level.recipe).encode())
        case ".svg":
            words = caption(level, svg.can_draw)
            svg.write_svg(file, picture(maze, words, style), style.title or words)
        case ".png":
            from game.files.exporting.png import write_png

            is_text = maze.grid.name == "square" and not (maze.doors or maze.portals or maze.gems)
            source = source_of(level.recipe) or (maze_text(maze) if is_text else "")
            write_png(file, picture(maze, caption(level, _can_print), style), source)
        case ".gif":
            from game.files.exporting.gif import write_gif

            write_gif(file, level.recipe, style.title or caption(level, _can_print), request.solver)
        case _:
            from game.files.exporting.pdf import write_pdf

            tier = one_line(level.tier or "") * bool(request.per_page)
            style = style._replace(title=style.title or tier * _can_print(tier))
            entries = [Entry(maze, caption(each, _can_print), _name(each)) for each, maze in mazes]
            paper, per_page = request.paper, request.per_page
            pages = (
                booklet(entries, paper, style, per_page) if per_page else [sheet(entries[0], paper, style)]
            )
            write_pdf(file, pages, style.title or caption(level))


def _name(level: Level) -> str:
    name = one_line(level.name or "") * bool(level.tier)
    return name * _can_print(name)


def _can_print(text: str) -> bool:
    from game.files.fonts import missing_from

    return not missing_from(text)
