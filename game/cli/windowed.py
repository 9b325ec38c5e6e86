"""The commands that open a window. Each checks its arguments first, since the window is slow to import."""

from argparse import Namespace
from dataclasses import replace
from typing import Any

from game.cli.maze_choice import chosen_algorithms, chosen_level, chosen_solvers, with_flags
from game.errors import InputError
from game.files.tiers.catalogue import Catalogue, tier_paths
from game.files.tiers.keys import read_value
from game.maze.build import make
from game.rules.level import Level
from game.ui.launch import run
from game.ui.watch.lineup import USUAL_ALGORITHMS, Lineup, usual_size

QUICK_ROOMS = 50_000


def title(arguments: Namespace) -> None:
    run(_catalogue(arguments))


def play(arguments: Namespace) -> None:
    catalogue = _catalogue(arguments)
    level = _with_rules(arguments, chosen_level(arguments, catalogue=catalogue))
    recipe = level.recipe
    # A small maze's fault is told at once, like any wrong argument. A large one's is told on screen.
    if recipe.has_things and recipe.room_count <= QUICK_ROOMS:
        make(recipe)
    run(
        catalogue,
        lambda app: app.play(level, lambda edited: _with_rules(arguments, with_flags(arguments, edited))),
    )


def _with_rules(arguments: Namespace, level: Level) -> Level:
    texts = {name: getattr(arguments, name) for name in ("flood", "shifting")}
    given: dict[str, Any] = {name: read_value(name, text) for name, text in texts.items() if text is not None}
    return replace(level, rules=replace(level.rules, **given))


def watch(arguments: Namespace) -> None:
    catalogue, names = _catalogue(arguments), chosen_algorithms(arguments)
    solvers, names_a_maze = chosen_solvers(arguments), arguments.maze or arguments.level
    algorithms = names or ((None,) if names_a_maze or solvers else USUAL_ALGORITHMS)
    lineup = Lineup(tuple(chosen_level(arguments, name, catalogue).recipe for name in algorithms), solvers)
    is_bare = all(
        value is None for flag, value in vars(arguments).items() if flag not in ("handler", "levels")
    )
    if not names_a_maze and not arguments.size:
        arguments.size = "{}x{}".format(*usual_size(len(lineup.pairs), lineup.recipes[0].grid))
        lineup = Lineup(tuple(chosen_level(arguments, name).recipe for name in algorithms), solvers)
    run(catalogue, lambda app: app.watch(None if is_bare else lineup))


def _catalogue(arguments: Namespace) -> Catalogue:
    """Tiers that were asked for by name and of which none can be played are a wrong argument."""
    catalogue = Catalogue(arguments.levels)
    if arguments.levels:
        asked = [file for file in catalogue.refresh() if file.path in tier_paths(arguments.levels)]
        if not any(file.levels for file in asked):
            raise InputError("\n".join(problem for file in asked for problem in file.problems))
    return catalogue
