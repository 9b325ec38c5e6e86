"""The commands that open a window. Each checks its arguments first, since the window is slow to import."""

from argparse import Namespace
from dataclasses import replace
from typing import Any

from game.cli.maze_choice import chosen_algorithms, chosen_level, with_flags
from game.errors import InputError
from game.files.tiers.catalogue import Catalogue, tier_paths
from game.files.tiers.keys import read_value
from game.maze.build import make
from game.rules.level import Level
from game.rules.run import Run
from game.ui.launch import run
from game.ui.watch.lineup import MOST_PANES, USUAL_ALGORITHMS, usual_size

QUICK_ROOMS = 50_000


def title(arguments: Namespace) -> None:
    run(_catalogue(arguments))


def play(arguments: Namespace) -> None:
    catalogue = _catalogue(arguments)
    level = _with_rules(arguments, chosen_level(arguments, catalogue=catalogue))
    recipe = level.recipe
    # A small maze's fault is told at once, like any wrong argument. A large one's is told on screen.
    if (recipe.has_things or level.rules.flood is not None) and recipe.room_count <= QUICK_ROOMS:
        Run(make(recipe)[1], replace(level.rules, flood=None) if recipe.is_random else level.rules)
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
