"""The commands that open a window. Each checks its arguments first, since the window is slow to import."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.cli.maze_choice import chosen_algorithms, chosen_level
from game.errors import InputError
from game.rules.game import Game
from game.ui.launch import run
from game.ui.lineup import MOST_PANELS, USUAL_ALGORITHMS, USUAL_SIZES

if TYPE_CHECKING:
    from game.ui.app import App


def title(arguments: Namespace) -> None:
    _check_levels(arguments)
    run(arguments.levels)


def play(arguments: Namespace) -> None:
    _check_levels(arguments)
    level = chosen_level(arguments)

    def begin(app: "App") -> None:
        from game.ui import flow

        flow.play(app, Game(app.paced(level)))

    run(arguments.levels, begin)


def watch(arguments: Namespace) -> None:
    _check_levels(arguments)
    names = chosen_algorithms(arguments)
    if len(names) > MOST_PANELS:
        raise InputError(f"up to {MOST_PANELS} algorithms fit side by side, not {len(names)}; name fewer")
    names_a_maze = arguments.maze or arguments.level
    algorithms: Sequence[str | None] = names or ((None,) if names_a_maze else USUAL_ALGORITHMS)
    recipes = [chosen_level(arguments, name).recipe for name in algorithms]

    def begin(app: "App") -> None:
        from game.ui.screens.watch import WatchScreen

        width, height = USUAL_SIZES[len(recipes)]
        sized = names_a_maze or arguments.size
        app.push(
            WatchScreen(
                app, recipes if sized else [replace(each, width=width, height=height) for each in recipes]
            )
        )

    run(arguments.levels, begin)


def _check_levels(arguments: Namespace) -> None:
    """Tiers that were asked for by name and of which none can be played are a wrong argument."""
    if arguments.levels is None:
        return
    from game.files.tiers.catalogue import Catalogue, tier_paths

    asked = tier_paths(arguments.levels)
    files = [file for file in Catalogue(arguments.levels).refresh() if file.path in asked]
    if not any(file.levels for file in files):
        raise InputError("\n".join(problem for file in files for problem in file.problems))
