"""Which maze the command line asks for: a code, a drawing, a level, or flags alone."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.errors import InputError, printable, quoted
from game.files.importing import Choices, parse_read_as, read_drawing
from game.maze.algorithms import ALGORITHMS, parse_algorithm
from game.maze.codes import (
    THING_READERS,
    parse_code,
    parse_entrance,
    parse_exit,
    parse_grid,
    parse_loops,
    parse_seed,
    parse_size,
    tidy,
)
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.solvers import parse_solvers
from game.rules.level import Level

if TYPE_CHECKING:
    from game.files.shapes import Shape
    from game.files.tiers.catalogue import Catalogue

_READERS: dict[str, Callable[[str], Any]] = {
    "seed": parse_seed,
    "loops": parse_loops,
    "grid": parse_grid,
    "entrance": parse_entrance,
    "exit": parse_exit,
    **THING_READERS,
}


def chosen_level(
    arguments: Namespace,
    algorithm: str | None = None,
    catalogue: "Catalogue | None" = None,
    usual: Recipe | None = None,
) -> Level:
    """`algorithm`, if given, stands in for --algorithm. Flags alone change the `usual` maze."""
    read_as = None if arguments.read_as is None else parse_read_as(arguments.read_as)
    if arguments.level is None:
        choices = Choices(read_as, bool(arguments.invert))
        level = (
            Level(usual or Recipe()) if arguments.maze is None else _code_or_drawing(arguments.maze, choices)
        )
    elif arguments.maze is not None:
        raise InputError(f"{quoted(arguments.maze)} and --level each choose a maze; give one of them")
    else:
        from game.files.tiers.catalogue import Catalogue  # only now, as YAML and Pillow are slow to import

        level = (catalogue or Catalogue(arguments.levels)).find(arguments.level)
    if not (arguments.maze and level.recipe.reading) and (
        read_as or (arguments.invert and not arguments.shape)
    ):
        raise InputError("--read-as and --invert say how to read a file; name one, or leave them out")
    level = with_flags(arguments, level, algorithm)
    if (
        level.recipe.shape
        and level.recipe.shape.warning
        and algorithm in (None, *chosen_algorithms(arguments)[:1])
    ):
        print(level.recipe.shape.warning, file=sys.stderr)
    return level


def with_flags(arguments: Namespace, level: Level, algorithm: str | None = None) -> Level:
    recipe, given = level.recipe, {flag: text for flag, text in vars(arguments).items() if text is not None}
    if recipe.drawn:
        if flags := [
            flag for flag in ("algorithm", "size", "shape", "shape_text", *_READERS) if flag in given
        ]:
            named = " and ".join(f"--{flag.replace('_', '-')}" for flag in flags)
            raise InputError(f"{quoted(level.title)} is drawn, not carved; leave out {named}")
        return level

    changes = {flag: read(given[flag]) for flag, read in _READERS.items() if flag in given}
    size, shape = (recipe.width, recipe.height), recipe.shape
    if chosen := _chosen_shape(arguments):
        shape, name = chosen
        if arguments.maze is None and arguments.level is None:
            size = GRIDS[changes.get("grid", recipe.grid)].size_like(*shape.size)
        level = replace(level, name=level.name or name)
    size = size if arguments.size is None else parse_size(arguments.size)
    if recipe.outline and not shape and size != (recipe.width, recipe.height):
        raise InputError(f"{quoted(level.title)} has its shape at one size only; leave out --size")
    # All at once, since an algorithm may suit the new size and not the old.
    recipe = replace(
        recipe,
        algorithm=algorithm or _only_algorithm(arguments) or recipe.algorithm,
        width=size[0],
        height=size[1],
        outline=shape.outline(*size) if shape else recipe.outline,
        shape=shape,
        **changes,
    )
    return replace(level, recipe=recipe)


def _chosen_shape(arguments: Namespace) -> "tuple[Shape, str] | None":
    """With a name for its maze."""
    path, words = arguments.shape, arguments.shape_text
    if path is None and words is None:
        return None
    from game.files.lettering import text_shape  # only now, as Pillow is slow to import
    from game.files.shapes import read_shape

    if path is not None and words is not None:
        raise InputError("--shape and --shape-text each give a shape; give one of them")
    return (
        (read_shape(path, bool(arguments.invert)), printable(path.stem))
        if path
        else (text_shape(words), words.strip())
    )


def chosen_algorithms(arguments: Namespace) -> list[str]:
    """The names in --algorithm, in the order given."""
    if arguments.algorithm is None:
        return []
    if tidy(arguments.algorithm) == "all":
        return list(ALGORITHMS)
    spellings = [spelling.strip() for spelling in arguments.algorithm.split(",") if spelling.strip()]
    return [parse_algorithm(spelling) for spelling in spellings or [arguments.algorithm]]


def chosen_solvers(arguments: Namespace) -> tuple[str, ...]:
    return () if arguments.solver is None else tuple(parse_solvers(arguments.solver))


def parse_count(text: str | None, most: int, least: int = 1, flag: str = "--count") -> int:
    """It is 1 when the flag is absent."""
    if text is None:
        return 1
    if not re.fullmatch("[0-9]{1,20}", tidy(text)) or not least <= int(tidy(text)) <= most:
        raise InputError(f"{quoted(text)} is not a count; give {flag} a whole number from {least} to {most}")
    return int(tidy(text))


def refuse_idle_flags(arguments: Namespace, level: Level) -> None:
    """Those that would have no effect on `export` or `stats`, so that nobody relies on them."""
    if arguments.levels is not None and arguments.level is None:
        raise InputError("--levels only says where to look for a level; add --level NAME, or leave it out")
    if arguments.count is not None and level.recipe.drawn:
        raise InputError("--count needs seeds to count through, and a drawn maze has none; leave it out")


def _only_algorithm(arguments: Namespace) -> str | None:
    names = chosen_algorithms(arguments)
    if len(names) > 1:
        raise InputError("this command takes one algorithm; `watch` and `stats` take several")
    return names[0] if names else None


def _code_or_drawing(text: str, choices: Choices) -> Level:
    path = Path(text)
    try:
        return Level(parse_code(text))
    except InputError:
        if not (os.path.lexists(text) or re.search(r"[/\\]|(?<!-to)(?<!-from)\.\w*[^\W\d]\w*$", text)):
            raise
    if path.suffix.casefold() in (".yaml", ".yml"):
        raise InputError(
            f"{printable(text)} is a tier, not a drawn maze; choose from it with --levels FILE --level NAME"
        )
    return Level(read_drawing(path, choices), name=printable(path.stem))
