"""The commands that open a window. Each checks its arguments first, since the window is slow to import."""

from argparse import Namespace
from functools import partial

from game.cli.maze_choice import chosen_algorithms, chosen_level, with_flags
from game.errors import InputError
from game.files.tiers.catalogue import Catalogue, tier_paths
from game.ui.launch import run
from game.ui.watch.lineup import MOST_PANES, USUAL_ALGORITHMS, usual_size


def title(arguments: Namespace) -> None:
    run(_catalogue(arguments))


def play(arguments: Namespace) -> None:
    catalogue = _catalogue(arguments)
    level = chosen_level(arguments, catalogue=catalogue)
    run(catalogue, lambda app: app.play(level, partial(with_flags, arguments)))


def watch(arguments: Namespace) -> None:
    catalogue, names = _catalogue(arguments), chosen_algorithms(arguments)
    if len(names) > MOST_PANES:
        raise InputError(f"up to {MOST_PANES} algorithms fit side by side, not {len(names)}; name fewer")
    names_a_maze = arguments.maze or arguments.level
    algorithms = names or ((None,) if names_a_maze else USUAL_ALGORITHMS)
    recipes = [chosen_level(arguments, name, catalogue).recipe for name in algorithms]
    if not names_a_maze and not arguments.size:
        arguments.size = "{}x{}".format(*usual_size(len(recipes), recipes[0].grid))
        recipes = [chosen_level(arguments, name).recipe for name in algorithms]
    run(catalogue, lambda app: app.watch(recipes))


def _catalogue(arguments: Namespace) -> Catalogue:
    """Tiers that were asked for by name and of which none can be played are a wrong argument."""
    catalogue = Catalogue(arguments.levels)
    if arguments.levels:
        asked = [file for file in catalogue.refresh() if file.path in tier_paths(arguments.levels)]
        if not any(file.levels for file in asked):
            raise InputError("\n".join(problem for file in asked for problem in file.problems))
    return catalogue
