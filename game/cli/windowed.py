"""The commands that open a window. Each checks its arguments first, since the window is slow to import."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game.cli.maze_choice import chosen_algorithms, chosen_level, chosen_solvers, parse_count, with_flags
from game.errors import InputError, quoted
from game.files.tiers.catalogue import Catalogue, tier_paths
from game.files.tiers.level_keys import read_value
from game.maze.codes import tidy
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.solvers import parse_solvers
from game.rules.level import Level
from game.rules.modes.race import MOST_RUNNERS, PACES, RIVALS, USUAL_MAZE
from game.ui.launch import run
from game.ui.watch.lineup import USUAL_ALGORITHMS, Lineup, usual_size

if TYPE_CHECKING:
    from game.ui.app import App

QUICK_ROOMS = 50_000


def title(arguments: Namespace) -> None:
    _run(arguments, _catalogue(arguments), lambda app: None)


def play(arguments: Namespace) -> None:
    catalogue = _catalogue(arguments)
    level = _playable(arguments, catalogue)
    _run(
        arguments,
        catalogue,
        lambda app: app.play(level, lambda edited: _with_rules(arguments, with_flags(arguments, edited))),
    )


def race(arguments: Namespace) -> None:
    catalogue, rivals = (
        _catalogue(arguments),
        [] if arguments.rivals is None else parse_solvers(arguments.rivals),
    )
    level, is_named = _playable(arguments, catalogue, USUAL_MAZE), arguments.players is not None or rivals
    players = parse_count(arguments.players, MOST_RUNNERS, 0, "--players") if is_named else 0
    for name in (name for name in rivals if name not in RIVALS):
        raise InputError(f"{name} does not walk, so it cannot race; choose from {', '.join(RIVALS)}")
    if is_named and not 2 <= players + len(rivals) <= MOST_RUNNERS:
        raise InputError(
            f"a race has 2 to {MOST_RUNNERS} runners, not {players + len(rivals)}; see --players and --rivals"
        )
    if (pace := arguments.pace and tidy(arguments.pace)) not in (None, *PACES):
        raise InputError(f"{quoted(arguments.pace)} is not a pace; choose from {', '.join(PACES)}")

    def begin(app: "App") -> None:
        app.set("rival_pace", pace or app.settings.rival_pace)
        app.race(level, players, rivals)

    _run(arguments, catalogue, begin)


def _playable(arguments: Namespace, catalogue: Catalogue, usual: Recipe | None = None) -> Level:
    level = _with_rules(arguments, chosen_level(arguments, catalogue=catalogue, usual=usual))
    # A small maze's fault is told at once, like any wrong argument. A large one's is told on screen.
    if level.recipe.has_things and level.recipe.room_count <= QUICK_ROOMS:
        make(level.recipe)
    return level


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
        value is None
        for flag, value in vars(arguments).items()
        if flag not in ("handler", "levels", "language")
    )
    if not names_a_maze and not arguments.size:
        arguments.size = "{}x{}".format(*usual_size(len(lineup.pairs), lineup.recipes[0].grid))
        lineup = Lineup(tuple(chosen_level(arguments, name).recipe for name in algorithms), solvers)
    _run(arguments, catalogue, lambda app: app.watch(None if is_bare else lineup))


def _run(arguments: Namespace, catalogue: Catalogue, begin: "Callable[[App], None]") -> None:
    run(catalogue, begin, arguments.language)


def _catalogue(arguments: Namespace) -> Catalogue:
    """Tiers that were asked for by name and of which none can be played are a wrong argument."""
    catalogue = Catalogue(arguments.levels)
    if arguments.levels:
        asked = [file for file in catalogue.refresh() if file.path in tier_paths(arguments.levels)]
        if not any(file.levels for file in asked):
            raise InputError("\n".join(problem for file in asked for problem in file.problems))
    return catalogue
