"""`mazecarver export`: one maze, or a booklet of them, as a file or on standard output."""

import sys
from argparse import Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from game.cli.idle_flags import refuse_idle_flags
from game.cli.maze_choice import chosen_level, parse_count
from game.cli.series import series, with_progress
from game.errors import InputError, quoted
from game.files.export import pdf, svg
from game.files.export.caption import caption
from game.files.export.destination import destination
from game.files.export.pages import MAX_BOOKLET, booklet, check_legible, parse_paper, sheet
from game.files.export.picture import picture
from game.files.export.text import maze_text
from game.maze.build import choose_seed, make
from game.maze.work import finish
from game.rules.level import Level


def export(arguments: Namespace) -> None:
    ending = ".txt" if arguments.output is None else _ending(arguments.output)
    for flag in ("count", "paper"):
        if getattr(arguments, flag) is not None and ending != ".pdf":
            raise InputError(f"--{flag} is for PDF files only; leave it out, or use `-o mazes.pdf`")
    level = chosen_level(arguments)
    refuse_idle_flags(arguments, level)
    seeded = replace(level, recipe=level.recipe.seeded())
    if arguments.output is None:
        written = _text(sys.stdout.buffer, seeded, arguments)
        sys.stdout.flush()
    else:
        with destination(arguments.output) as file:
            written = _WRITERS[ending](file, seeded, arguments)
    # A random maze would be lost without this, but a script's standard error should stay empty.
    if seeded.recipe.seed != level.recipe.seed and sys.stderr.isatty():
        print(written.recipe.code or f"seed {written.recipe.seed}", file=sys.stderr)


def _ending(path: Path) -> str:
    for ending in _WRITERS:
        if path.name.casefold().endswith(ending):
            return ending
    name = quoted(path.name or str(path))
    raise InputError(f"cannot tell the format of {name}; end the name in one of {' '.join(_WRITERS)}")


def _text(file: BinaryIO, level: Level, arguments: Namespace) -> Level:
    recipe, maze = make(level.recipe)
    file.writelines(maze_text(maze, arguments.solution).encode().splitlines(keepends=True))
    return replace(level, recipe=recipe)


def _png(file: BinaryIO, level: Level, arguments: Namespace) -> Level:
    from game.files.export import png

    recipe, maze = make(level.recipe)
    level = replace(level, recipe=recipe)
    png.write_png(file, picture(maze, caption(level, png.can_draw), arguments.solution))
    return level


def _svg(file: BinaryIO, level: Level, arguments: Namespace) -> Level:
    recipe, maze = make(level.recipe)
    level = replace(level, recipe=recipe)
    title = caption(level, svg.can_draw)
    svg.write_svg(file, picture(maze, title, arguments.solution), title)
    return level


def _pdf(file: BinaryIO, level: Level, arguments: Namespace) -> Level:
    paper = parse_paper("a4" if arguments.paper is None else arguments.paper)
    check_legible(level.recipe.width, level.recipe.height, paper)
    count = parse_count(arguments.count, MAX_BOOKLET)
    first = replace(level, recipe=finish(choose_seed(level.recipe)))
    carved = series(replace(level.recipe, seed=first.recipe.seed), count)
    with closing(with_progress(carved, count)) as made:
        mazes = ((maze, caption(replace(level, recipe=recipe), pdf.can_draw)) for recipe, maze in made)
        if arguments.count is None:
            pages = (sheet(maze, text, paper, arguments.solution) for maze, text in mazes)
            pdf.write_pdf(file, pages, caption(first))
        else:
            pdf.write_pdf(file, booklet(mazes, paper), caption(first))
    return first


def _gif(file: BinaryIO, level: Level, arguments: Namespace) -> Level:
    from game.files.export import gif, png

    gif.check_filmable(level.recipe.width, level.recipe.height)
    level = replace(level, recipe=finish(choose_seed(level.recipe)))
    gif.write_gif(file, level.recipe, caption(level, png.can_draw))
    return level


# Each writer returns the level with the seed that it used. Pillow is imported only by those that need it.
_WRITERS = {".txt": _text, ".png": _png, ".svg": _svg, ".pdf": _pdf, ".gif": _gif}
