"""`mazecarver export`: one maze, or a booklet of them, as a file or on standard output."""

import errno
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from game.cli.maze_choice import chosen_level, chosen_solvers, parse_count, refuse_idle_flags
from game.cli.series import Progress
from game.errors import InputError, MachineError, printable, quoted
from game.files.export import pdf, svg
from game.files.export.caption import caption
from game.files.export.data import maze_json
from game.files.export.pages import MAX_BOOKLET, booklet, check_legible, parse_paper, sheet
from game.files.export.plan import picture
from game.files.export.text import maze_text
from game.files.replacing import replacing
from game.rules.level import Level

ENDINGS = ".txt", ".png", ".svg", ".pdf", ".gif", ".json"
_WRONG_PATHS = {
    (errno.ENOENT, errno.ENOTDIR): "its folder does not exist; create it, or choose another",
    (errno.EACCES, errno.EPERM, errno.EROFS): "you may not write there; choose another place",
    (errno.EISDIR,): "it is a folder; name a file",
    (errno.ENAMETOOLONG,): "the name is too long; choose a shorter one",
    (errno.EINVAL,): "this disk does not allow the name; choose a plainer one",
    (errno.ELOOP,): "its links go round in a circle; choose another name",
}


def export(arguments: Namespace) -> None:
    path = arguments.output
    ending = ".txt" if path is None else _ending(path)
    for flag in ("count", "paper"):
        if getattr(arguments, flag) is not None and ending != ".pdf":
            raise InputError(f"--{flag} is for PDF files only; leave it out, or use `-o mazes.pdf`")
    if (solvers := chosen_solvers(arguments)) and (ending != ".gif" or solvers[1:]):
        raise InputError("--solver names the one solver that a GIF shows; give one, and use `-o maze.gif`")
    level = chosen_level(arguments).seeded()
    refuse_idle_flags(arguments, level)
    if path is None:
        written = _write(sys.stdout.buffer, ending, level, arguments)
        sys.stdout.flush()
    else:
        try:
            with replacing(path) as file:
                written = _write(file, ending, level, arguments)
        except OSError as error:
            failure = f"cannot write {printable(str(path))}"
            for numbers, cure in _WRONG_PATHS.items():
                if error.errno in numbers:
                    raise InputError(f"{failure}: {cure}") from None
            cause = error.strerror or error
            raise MachineError(f"{failure}: {cause}; free some space, or choose another disk") from None
    # A random maze would be lost without this, but a script's standard error should stay empty.
    if level.seed_was_drawn and sys.stderr.isatty():
        print(written.recipe.code or f"seed {written.recipe.seed}", file=sys.stderr)


def _ending(path: Path) -> str:
    for ending in ENDINGS:
        if path.name.casefold().endswith(ending):
            return ending
    name = quoted(path.name or str(path))
    raise InputError(f"cannot tell the format of {name}; end the name in one of {' '.join(ENDINGS)}")


def _write(file: BinaryIO, ending: str, level: Level, arguments: Namespace) -> Level:
    """Returns the level with the seed that its first maze settled on."""
    if ending in (".png", ".gif"):
        from game.files.export import gif, png  # only now, as Pillow is slow to import
    count, solution = parse_count(arguments.count, MAX_BOOKLET), arguments.solution
    paper = parse_paper("a4" if arguments.paper is None else arguments.paper)
    if ending == ".pdf":
        check_legible(level.recipe, paper)
    elif ending == ".gif":
        gif.check_filmable(level.recipe)
    elif ending == ".txt" and (level.recipe.grid != "square" or level.recipe.has_things):
        cure = f"add -o FILE, ending in one of {' '.join(ENDINGS[1:])}"
        raise InputError(f"maze text holds square mazes only, without doors, portals or gems; {cure}")
    with Progress(count) as progress:
        made = [
            (replace(level, recipe=recipe), maze) for recipe, maze in progress.series(level.recipe, count)
        ]
    level, maze = made[0]

    if ending == ".txt":
        file.writelines(maze_text(maze, solution).encode().splitlines(keepends=True))
    elif ending == ".json":
        file.write(maze_json(maze, level.recipe.code).encode())
    elif ending == ".png":
        png.write_png(file, picture(maze, caption(level, png.can_draw), solution))
    elif ending == ".svg":
        title = caption(level, svg.can_draw)
        svg.write_svg(file, picture(maze, title, solution), title)
    elif ending == ".gif":
        gif.write_gif(file, level.recipe, caption(level, png.can_draw), *chosen_solvers(arguments))
    else:
        mazes = [(maze, caption(each, pdf.can_draw)) for each, maze in made]
        pages = [sheet(*mazes[0], paper, solution)] if arguments.count is None else booklet(mazes, paper)
        pdf.write_pdf(file, pages, caption(level))
    return level
