"""`mazecarver export`: one maze or many, as files or on standard output."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game.cli.maze_choice import chosen_level, chosen_solvers, parse_count, refuse_idle_flags, with_flags
from game.cli.series import ProgressLine
from game.errors import InputError, quoted
from game.files.exporting.caption import one_line
from game.files.exporting.pages import MAX_BOOKLET, PER_PAGE, parse_paper
from game.files.exporting.plan import PrintStyle
from game.files.exporting.writing import ENDINGS, Made, Request, check, output, write
from game.maze.rng import later_seed
from game.rules.level import Level

MOST_WALL = 50  # percent of a room
EASIEST = 0.3  # of the size, at the start of a booklet that grows
_DRAWN = ".png", ".svg", ".pdf"
_FORMATS_OF = {"paper": (".pdf",), "per_page": (".pdf",), "wall": _DRAWN, "title": (*_DRAWN, ".gif")}


def export(arguments: Namespace) -> None:
    path, request = arguments.output, _request(arguments)
    levels = _tier(arguments) if arguments.tier is not None else _series(arguments, request)
    for level in levels:
        check(level.recipe, request)
    mazes = _carved(levels, arguments.tier is None)
    if path is None:
        for number, made in enumerate(mazes):
            sys.stdout.buffer.write(b"\n" * bool(number))
            write(sys.stdout.buffer, [made], request)
        sys.stdout.flush()
    elif request.per_page or not _asks_for_many(arguments):
        with output(path) as file:
            write(file, [*mazes], request)
    else:
        stem, ending = path.name[: -len(request.ending)], path.name[-len(request.ending) :]
        for number, made in enumerate(mazes, 1):
            with output(path.with_name(f"{stem}-{number}{ending}")) as file:
                write(file, [made], request)


def _asks_for_many(arguments: Namespace) -> bool:
    return any(getattr(arguments, flag) is not None for flag in ("count", "per_page", "grow", "tier"))


def _request(arguments: Namespace) -> Request:
    ending = ".txt" if arguments.output is None else _ending(arguments.output)
    for flag, endings in _FORMATS_OF.items():
        if getattr(arguments, flag) is not None and ending not in endings:
            formats, named = ", ".join(each[1:].upper() for each in endings), flag.replace("_", "-")
            raise InputError(f"--{named} is for {formats} files only; leave it out, or use `-o mazes.pdf`")
    if (solvers := chosen_solvers(arguments)) and (ending != ".gif" or solvers[1:]):
        raise InputError("--solver names the one solver that a GIF shows; give one, and use `-o maze.gif`")
    if (per_page := "1" if arguments.per_page is None else arguments.per_page.strip()) not in map(
        str, PER_PAGE
    ):
        raise InputError(f"{quoted(per_page)} mazes do not share a page; give --per-page 1, 2, 4 or 6")
    wall = None
    if arguments.wall is not None:
        wall = parse_count(arguments.wall.strip().removesuffix("%"), MOST_WALL, flag="--wall") / 100
    return Request(
        ending,
        PrintStyle(arguments.solution, wall, one_line(arguments.title or "")),
        parse_paper("a4" if arguments.paper is None else arguments.paper),
        int(per_page) * (ending == ".pdf" and _asks_for_many(arguments)),
        next(iter(solvers), None),
    )


def _ending(path: Path) -> str:
    for ending in ENDINGS:
        if path.name.casefold().endswith(ending):
            return ending
    name = quoted(path.name or str(path))
    raise InputError(f"cannot tell the format of {name}; end the name in one of {' '.join(ENDINGS)}")


def _series(arguments: Namespace, request: Request) -> list[Level]:
    """`_carved` moves the seed on from one to the next."""
    is_from_flags = arguments.maze is None and arguments.level is None
    if request.per_page and is_from_flags and arguments.exit is None:
        arguments.exit = "edge"
    level = chosen_level(arguments).seeded()
    refuse_idle_flags(arguments, level)
    if arguments.grow and (arguments.count is None or level.recipe.outline):
        raise InputError("--grow needs a number of mazes to grow through, and no shape; add --count 10")
    usual = 1 if level.recipe.drawn else max(1, request.per_page)
    count = usual if arguments.count is None else parse_count(arguments.count, MAX_BOOKLET)
    return [
        _grown(level, number / (count - 1)) if arguments.grow and count > 1 else level
        for number in range(count)
    ]


def _grown(level: Level, share: float) -> Level:
    """Each is the same factor larger than the last. The smallest still has room for its things."""
    recipe = level.recipe
    least = 9 if recipe.has_things else 5
    width, height = (
        min(side, max(least, round(side * EASIEST ** (1 - share)))) for side in (recipe.width, recipe.height)
    )
    return replace(level, recipe=replace(recipe, width=width, height=height))


def _tier(arguments: Namespace) -> list[Level]:
    from game.files.tiers.catalogue import Catalogue  # only now, as YAML and Pillow are slow to import

    if any(getattr(arguments, flag) is not None for flag in ("maze", "level", "count", "grow")):
        raise InputError("--tier gives all its levels; leave out MAZE, --level, --count and --grow")
    levels = Catalogue(arguments.levels).find_tier(arguments.tier)
    return [with_flags(arguments, level).seeded() for level in levels]


def _carved(levels: list[Level], is_series: bool) -> Iterator[Made]:
    """`min_route` may skip seeds, so in a series each starts after the seed that the last one settled on."""
    seed, first = levels[0].recipe.seed, None
    with ProgressLine(len(levels)) as progress:
        for level in levels:
            recipe, maze = progress.make(replace(level.recipe, seed=seed) if is_series else level.recipe)
            seed = recipe.seed if recipe.drawn else later_seed(recipe.seed or 0)
            first = first or recipe
            yield replace(level, recipe=recipe), maze
    # A random maze would be lost without this, but a script's standard error should stay empty.
    if first and levels[0].seed_was_drawn and sys.stderr.isatty():
        print(first.code or f"seed {first.seed}", file=sys.stderr)
