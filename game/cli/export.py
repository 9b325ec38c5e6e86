"""`mazecarver export`: one maze or many, as files or on standard output."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from game.cli.maze_choice import chosen_level, chosen_solvers, refuse_idle_flags, with_flags
from game.cli.numbers import parse_whole_number
from game.cli.series import ProgressLine
from game.errors import InputError, printable, quoted
from game.files.exporting.caption import one_line
from game.files.exporting.output import file_replaced_by, is_same_file, open_output
from game.files.exporting.pages import MAX_BOOKLET, PER_PAGE, parse_paper
from game.files.exporting.plan import PrintStyle
from game.files.exporting.series import growing_series, series, single_maze, with_ends_apart
from game.files.exporting.writing import ENDINGS, CarvedLevel, Request, check_request, write
from game.files.languages import translations
from game.maze.codes import parse_grid
from game.rules.level import Level
from game.words import use_translations

if TYPE_CHECKING:
    from game.files.tiers.catalogue import Catalogue

MAX_WALL_PERCENT = 50  # of a room

# Each of these flags has an effect in only some formats.
_ENDINGS_OF_FLAG = {
    "paper": (".pdf",),
    "per_page": (".pdf",),
    "wall": (".png", ".svg", ".pdf"),
    "title": (".png", ".svg", ".pdf", ".gif"),
}


def export(arguments: Namespace) -> None:
    request = _request(arguments)
    catalogue = _catalogue(arguments)
    levels = _chosen_levels(arguments, request, catalogue)
    for level in levels:
        check_request(level.recipe, request)
    paths = _output_paths(arguments, request, len(levels))
    _refuse_to_replace_inputs(paths, arguments, catalogue)

    mazes = _carve(levels, arguments, request)
    if not paths:
        _print_mazes(mazes, request)
    elif len(paths) == 1:
        # The file is opened first, so that a wrong path is reported before any time is spent on carving.
        with open_output(paths[0]) as file:
            _write_in(arguments.language, file, list(mazes), request)
    else:
        for path, maze in zip(paths, mazes, strict=True):
            with open_output(path) as file:
                _write_in(arguments.language, file, [maze], request)


def _write_in(language: str | None, file: BinaryIO, mazes: Sequence[CarvedLevel], request: Request) -> None:
    """Write the words on a print in the language. The command's own messages stay in English."""
    use_translations(translations(language or "en"))
    try:
        write(file, mazes, request)
    finally:
        use_translations(translations("en"))


def _is_given(arguments: Namespace, *flags: str) -> bool:
    """Say whether any of the flags is on the command line."""
    return any(getattr(arguments, flag) is not None for flag in flags)


def _asks_for_many(arguments: Namespace) -> bool:
    return _is_given(arguments, "count", "per_page", "grow", "tier")


# The format and its options


def _request(arguments: Namespace) -> Request:
    ending = ".txt" if arguments.output is None else _ending_of(arguments.output)
    _refuse_flags_of_other_formats(arguments, ending)
    solver = _solver(arguments, ending)
    per_page = None
    if ending == ".pdf" and _asks_for_many(arguments):
        per_page = 1 if arguments.per_page is None else _parse_per_page(arguments.per_page)
    wall = None
    if arguments.wall is not None:
        wall = parse_whole_number(arguments.wall, "--wall", 1, MAX_WALL_PERCENT, unit="%") / 100
    style = PrintStyle(arguments.solution, wall, one_line(arguments.title or ""))
    paper = parse_paper("a4" if arguments.paper is None else arguments.paper)
    return Request(ending, style, paper, per_page, solver)


def _ending_of(path: Path) -> str:
    for ending in ENDINGS:
        if path.name.casefold().endswith(ending):
            return ending
    name = quoted(path.name or str(path))
    raise InputError(f"cannot tell the format of {name}; end the name in one of {' '.join(ENDINGS)}")


def _refuse_flags_of_other_formats(arguments: Namespace, ending: str) -> None:
    for flag, endings in _ENDINGS_OF_FLAG.items():
        if _is_given(arguments, flag) and ending not in endings:
            spelling = "--" + flag.replace("_", "-")
            formats = ", ".join(each.removeprefix(".").upper() for each in endings)
            raise InputError(f"{spelling} is for {formats} files only; leave it out, or use `-o mazes.pdf`")


def _solver(arguments: Namespace, ending: str) -> str | None:
    solvers = chosen_solvers(arguments)
    if not solvers:
        return None
    if ending != ".gif" or len(solvers) > 1:
        raise InputError("--solver names the one solver that a GIF shows; give one, and use `-o maze.gif`")
    return solvers[0]


def _parse_per_page(text: str) -> int:
    text = text.strip()
    for per_page in PER_PAGE:
        if text == str(per_page):
            return per_page
    raise InputError(f"{quoted(text)} mazes do not share a page; give --per-page 1, 2, 4 or 6")


# The mazes


def _catalogue(arguments: Namespace) -> "Catalogue | None":
    """Return the tiers if they are needed. They take YAML and Pillow, which are slow to import."""
    if not _is_given(arguments, "level", "tier"):
        return None
    from game.files.tiers.catalogue import Catalogue

    return Catalogue(arguments.levels)


def _chosen_levels(arguments: Namespace, request: Request, catalogue: "Catalogue | None") -> list[Level]:
    """Return a level for each maze: the levels of a tier, or one level as many times as a series has it."""
    if arguments.name is not None and _is_given(arguments, "maze", "level", "tier", "shape", "shape_text"):
        raise InputError("--name gives the maze; leave out MAZE, --level, --tier, --shape and --shape-text")
    if arguments.tier is not None:
        assert catalogue is not None
        if _is_given(arguments, "maze", "level", "count", "grow"):
            raise InputError("--tier gives all its levels; leave out MAZE, --level, --count and --grow")
        return [with_flags(arguments, level).seeded() for level in catalogue.find_tier(arguments.tier)]

    level = _chosen_level(arguments, request, catalogue).seeded()
    refuse_idle_flags(arguments, level)
    if arguments.grow and (arguments.count is None or level.recipe.outline):
        raise InputError("--grow needs a number of mazes to grow through, and no shape; add --count 10")
    return [level] * _count(arguments, request, level)


def _chosen_level(arguments: Namespace, request: Request, catalogue: "Catalogue | None") -> Level:
    if arguments.name is not None:
        return _name_level(arguments)
    if _booklet_chooses_exit(arguments, request):
        arguments = Namespace(**(vars(arguments) | {"exit": "edge"}))
    return chosen_level(arguments, catalogue=catalogue)


def _booklet_chooses_exit(arguments: Namespace, request: Request) -> bool:
    """On paper, a puzzle should lead out of the maze. A code or a level keeps its own exit."""
    return request.is_booklet and not _is_given(arguments, "maze", "level", "exit")


def _name_level(arguments: Namespace) -> Level:
    """Return the maze of --name. It runs from the first letter to the last, unless a flag moves an end."""
    from game.files.name_maze import recipe_in_name, with_ends_at_the_sides  # Pillow is slow to import.

    grid = "square" if arguments.grid is None else parse_grid(arguments.grid)
    level = chosen_level(arguments, usual=recipe_in_name(arguments.name, grid))
    at_the_sides = with_ends_at_the_sides(level.recipe)
    ends = {end: getattr(at_the_sides, end) for end in ("entrance", "exit") if not _is_given(arguments, end)}
    return replace(level, recipe=replace(level.recipe, **ends), name=arguments.name.strip())


def _count(arguments: Namespace, request: Request, level: Level) -> int:
    if arguments.count is not None:
        return parse_whole_number(arguments.count, "--count", 1, MAX_BOOKLET)
    if request.per_page is not None and not level.recipe.drawn:
        return request.per_page  # They fill one page.
    return 1


def _carve(levels: Sequence[Level], arguments: Namespace, request: Request) -> Iterator[CarvedLevel]:
    """Carve the mazes one at a time, as they are asked for."""
    recipes = []
    with ProgressLine(len(levels)) as progress:
        if arguments.grow:
            mazes = growing_series(levels[0], len(levels), progress)
            if _booklet_chooses_exit(arguments, request) and arguments.entrance is None:
                mazes = map(with_ends_apart, mazes)
        elif _is_given(arguments, "count", "per_page") and arguments.tier is None:
            mazes = series(levels[0], len(levels), progress)
        else:
            mazes = (single_maze(level, progress) for level in levels)
        for level, (recipe, maze) in zip(levels, mazes, strict=True):
            recipes.append(recipe)
            yield CarvedLevel(replace(level, recipe=recipe), maze)
    # A random maze would be lost without its code, but a script's standard error should stay empty.
    if levels[0].seed_was_drawn and sys.stderr.isatty():
        print(recipes[0].code or f"seed {recipes[0].seed}", file=sys.stderr)


# The files


def _output_paths(arguments: Namespace, request: Request, count: int) -> list[Path]:
    """Return the files to write. There are none if the mazes go to standard output."""
    path: Path | None = arguments.output
    if path is None:
        return []
    if request.is_booklet or not _asks_for_many(arguments):
        return [path]
    # The ending keeps the letter case that it was typed in.
    stem_length = len(path.name) - len(request.ending)
    stem = path.name[:stem_length]
    ending = path.name[stem_length:]
    return [path.with_name(f"{stem}-{number}{ending}") for number in range(1, count + 1)]


def _refuse_to_replace_inputs(
    outputs: Sequence[Path], arguments: Namespace, catalogue: "Catalogue | None"
) -> None:
    replaced_files = {output: file for output in outputs if (file := file_replaced_by(output))}
    if not replaced_files:
        return
    for source in _input_paths(arguments, catalogue):
        for output, file in replaced_files.items():
            if is_same_file(file, source):
                raise InputError(
                    f"cannot write {printable(str(output))}: it would replace {printable(str(source))}, "
                    "which this export reads; choose another name with -o"
                )


def _input_paths(arguments: Namespace, catalogue: "Catalogue | None") -> list[Path]:
    """Return the files that were read: a drawing, a shape, and tiers with their maps and shapes."""
    paths = [Path(name) for name in (arguments.maze, arguments.shape) if name is not None]
    if catalogue is not None:
        from game.files.tiers.reading import TierFile

        # The catalogue stays empty when --tier gives the path of a file.
        for tier in catalogue.files or [TierFile(Path(arguments.tier))]:
            paths += tier.stamps.keys()
    return paths


def _print_mazes(mazes: Iterable[CarvedLevel], request: Request) -> None:
    for number, maze in enumerate(mazes):
        if number > 0:
            sys.stdout.buffer.write(b"\n")
        write(sys.stdout.buffer, [maze], request)
    sys.stdout.flush()
