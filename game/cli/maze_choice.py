"""Which maze the command line asks for: a code, a drawing, a level, or flags alone."""

import os
import re
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.errors import InputError, printable, quoted
from game.files.challenges import is_challenge
from game.files.importing import Choices, parse_read_as, read_drawing
from game.files.tiers.option_row import Option
from game.files.tiers.options import flag_options, in_order, with_values
from game.maze.algorithms import ALGORITHMS, parse_algorithm
from game.maze.codes import parse_code, parse_size, tidy
from game.maze.design import solvable_maze
from game.maze.drawn_ends import with_named_ends
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.solvers import parse_solvers
from game.rules.level import Level

if TYPE_CHECKING:
    from game.files.shapes import Shape
    from game.files.tiers.catalogue import Catalogue

# These flags depend on each other or on the command. Every other flag simply sets its field.
_SPECIAL_FLAGS = ("algorithm", "size", "shape", "shape_text")
# Of the flags that say which maze there is, only these can change a drawn one.
_DRAWING_FLAGS = ("entrance", "exit", "digs")
# A path has a slash, or an ending with a letter in it. The `.far` of a code's `-from.far` is no ending.
_LOOKS_LIKE_A_PATH = r"[/\\]|(?<!-to)(?<!-from)\.\w*[^\W\d]\w*$"


class _NamedShape(NamedTuple):
    shape: "Shape"
    name: str  # for the maze that is carved in it


def chosen_level(
    arguments: Namespace,
    algorithm: str | None = None,
    catalogue: "Catalogue | None" = None,
    usual: Recipe | None = None,
    needs_route: bool = True,
) -> Level:
    """Return the level that MAZE or --level names, or else the `usual` maze, as the flags change it.

    `algorithm`, if given, stands in for --algorithm. Without `needs_route`, a file's maze may be unsolvable.
    """
    level = _named_level(arguments, catalogue, usual, needs_route)
    _refuse_idle_reading_flags(arguments, level)
    level = _with_maze_flags(arguments, level, algorithm)
    _warn_about_shape(arguments, level, algorithm)
    return _with_other_flags(arguments, level)


def with_flags(arguments: Namespace, level: Level, algorithm: str | None = None) -> Level:
    """Return the level with the values of the flags in place of its own."""
    return _with_other_flags(arguments, _with_maze_flags(arguments, level, algorithm))


def _named_level(
    arguments: Namespace, catalogue: "Catalogue | None", usual: Recipe | None, needs_route: bool
) -> Level:
    read_as = None if arguments.read_as is None else parse_read_as(arguments.read_as)
    if arguments.maze is not None and arguments.level is not None:
        raise InputError(f"{quoted(arguments.maze)} and --level each choose a maze; give one of them")
    if arguments.maze is not None:
        # A drawing with no way out may yet get one from a flag.
        will_change = any(option.key in _DRAWING_FLAGS for option in _given_flags(arguments))
        choices = Choices(read_as, bool(arguments.invert), needs_route and not will_change)
        return _code_or_drawing(arguments.maze, choices)
    if arguments.level is not None:
        from game.files.tiers.catalogue import Catalogue  # only now, as YAML and Pillow are slow to import

        catalogue = catalogue or Catalogue(arguments.levels)
        return catalogue.find(arguments.level)
    return Level(usual or Recipe())


def _code_or_drawing(text: str, choices: Choices) -> Level:
    try:
        return Level(parse_code(text))
    except InputError:
        is_meant_as_a_file = os.path.lexists(text) or re.search(_LOOKS_LIKE_A_PATH, text)
        if not is_meant_as_a_file:
            raise
    path = Path(text)
    if is_challenge(path):
        raise InputError(f"{printable(text)} is a challenge, not a drawn maze; give it to `play` or `check`")
    if path.suffix.casefold() in (".yaml", ".yml"):
        raise InputError(
            f"{printable(text)} is a tier, not a drawn maze; choose from it with --levels FILE --level NAME"
        )
    return Level(read_drawing(path, choices), name=printable(path.stem))


def _refuse_idle_reading_flags(arguments: Namespace, level: Level) -> None:
    maze_is_a_file = arguments.maze and level.recipe.reading
    if maze_is_a_file:
        return
    if arguments.read_as or (arguments.invert and not arguments.shape):
        raise InputError("--read-as and --invert say how to read a file; name one, or leave them out")


def _warn_about_shape(arguments: Namespace, level: Level, algorithm: str | None) -> None:
    shape = level.recipe.shape
    if not shape or not shape.warning:
        return
    # `watch` chooses a level for each of its algorithms, and only the first is to warn.
    names = chosen_algorithms(arguments)
    if algorithm is None or (names and algorithm == names[0]):
        print(shape.warning, file=sys.stderr)


def _given_flags(arguments: Namespace) -> list[Option]:
    """Return the options whose flags stand on the command line."""
    return [option for option in flag_options() if getattr(arguments, option.key, None) is not None]


def _with_maze_flags(arguments: Namespace, level: Level, algorithm: str | None) -> Level:
    recipe = level.recipe
    options = [option for option in _given_flags(arguments) if option.home is Recipe]
    if recipe.drawn:
        return _with_drawing_flags(arguments, level, options)

    values = {}
    for option in options:
        if option.key not in _SPECIAL_FLAGS:
            values[option.key] = option.parse(getattr(arguments, option.key))

    shape = recipe.shape
    size = (recipe.width, recipe.height)
    if chosen := _chosen_shape(arguments):
        shape = chosen.shape
        values["name"] = level.name or chosen.name
        if arguments.maze is None and arguments.level is None:
            size = GRIDS[values.get("grid", recipe.grid)].size_like(*chosen.shape.size)
    if arguments.size is not None:
        size = parse_size(arguments.size)
    if recipe.outline and not shape and size != (recipe.width, recipe.height):
        raise InputError(f"{quoted(level.title)} has its shape at one size only; leave out --size")

    values["width"], values["height"] = size
    values["algorithm"] = algorithm or _only_algorithm(arguments) or recipe.algorithm
    if shape:
        values["shape"] = shape
        values["outline"] = shape.outline(*size)
    # The values change all at once, since an algorithm may suit the new size and not the old.
    return with_values(level, values)


def _with_drawing_flags(arguments: Namespace, level: Level, options: list[Option]) -> Level:
    if refused := [option for option in options if option.key not in _DRAWING_FLAGS]:
        flags = " and ".join(option.flag_name for option in in_order(refused, first=_SPECIAL_FLAGS))
        raise InputError(f"{quoted(level.title)} is drawn, not carved; leave out {flags}")
    if not options:
        return level
    maze = level.recipe.drawn
    assert maze is not None
    values = {option.key: option.parse(getattr(arguments, option.key)) for option in options}
    design = with_named_ends(maze, values.get("entrance"), values.get("exit"))
    changed = solvable_maze(replace(design, digs=values.get("digs", maze.digs)))
    reading = level.recipe.reading
    if moved := [option.flag_name for option in options if option.key != "digs"]:
        reading += f", and then changed by {' and '.join(moved)}"
    return replace(level, recipe=Recipe.of_drawing(changed, reading))


def _with_other_flags(arguments: Namespace, level: Level) -> Level:
    """Apply flags such as --flood, which are spelt as in a tier file."""
    values = {}
    for option in _given_flags(arguments):
        if option.is_of_the_maze:
            continue
        given = getattr(arguments, option.key)
        is_switch = given is True
        values[option.key] = True if is_switch else option.read_text(given)
    return with_values(level, values)


def _chosen_shape(arguments: Namespace) -> _NamedShape | None:
    path = arguments.shape
    words = arguments.shape_text
    if path is None and words is None:
        return None
    if path is not None and words is not None:
        raise InputError("--shape and --shape-text each give a shape; give one of them")

    from game.files.lettering import text_shape  # only now, as Pillow is slow to import
    from game.files.shapes import read_shape

    if path is not None:
        return _NamedShape(read_shape(path, bool(arguments.invert)), printable(path.stem))
    return _NamedShape(text_shape(words), words.strip())


def chosen_algorithms(arguments: Namespace) -> list[str]:
    """Return the names in --algorithm, in the order given."""
    text = arguments.algorithm
    if text is None:
        return []
    if tidy(text) == "all":
        return list(ALGORITHMS)
    spellings = [spelling.strip() for spelling in text.split(",") if spelling.strip()]
    if not spellings:
        spellings = [text]  # so that a value such as `,` is refused, with the usual message
    return [parse_algorithm(spelling) for spelling in spellings]


def _only_algorithm(arguments: Namespace) -> str | None:
    names = chosen_algorithms(arguments)
    if len(names) > 1:
        raise InputError("this command takes one algorithm; `watch` and `stats` take several")
    return names[0] if names else None


def chosen_solvers(arguments: Namespace) -> tuple[str, ...]:
    """Return the names in --solver, in the order given."""
    if arguments.solver is None:
        return ()
    return tuple(parse_solvers(arguments.solver))


def refuse_idle_flags(arguments: Namespace, level: Level) -> None:
    """Refuse the flags that would have no effect on `export` or `stats`, so that nobody relies on them."""
    if arguments.levels is not None and arguments.level is None:
        raise InputError("--levels only says where to look for a level; add --level NAME, or leave it out")
    if arguments.count is not None and level.recipe.drawn:
        raise InputError("--count needs seeds to count through, and a drawn maze has none; leave it out")
