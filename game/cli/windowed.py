"""The commands that open a window. Each checks its arguments first, since the window is slow to import."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.maze_choice import chosen_algorithms, chosen_level, chosen_solvers, with_flags
from game.cli.numbers import parse_whole_number
from game.errors import InputError, quoted
from game.files.challenges import is_challenge
from game.files.paths import own_levels
from game.files.tiers.catalogue import Catalogue, tier_paths
from game.files.tiers.schema import SCHEMA_FILE, write_schema
from game.files.user_input import Mistake
from game.maze.codes import tidy
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.solvers import parse_solvers
from game.maze.work import finish
from game.rules.escape import demand_of
from game.rules.level import Level
from game.rules.modes.race import MOST_RUNNERS, PACES, RIVALS, USUAL_MAZE, objection_to_rival
from game.ui.launch import run
from game.ui.watch.lineup import USUAL_ALGORITHMS, Lineup, usual_size

if TYPE_CHECKING:
    from game.ui.app import App

QUICK_ROOMS = 50_000  # a maze of up to this many rooms is carved without a noticeable wait
COMMON_ARGUMENTS = ("handler", "levels", "language")


def title(arguments: Namespace) -> None:
    open_window(arguments, checked_catalogue(arguments), lambda app: None)


def play(arguments: Namespace) -> None:
    if arguments.maze and is_challenge(Path(arguments.maze)):
        _play_challenge(arguments, Path(arguments.maze))
        return
    catalogue = checked_catalogue(arguments)
    level = _playable_level(arguments, catalogue)
    # If the level's tier is edited while the game runs, the flags apply to the new level too.
    apply_flags = partial(with_flags, arguments)
    open_window(arguments, catalogue, lambda app: app.play(level, apply_flags))


def _play_challenge(arguments: Namespace, path: Path) -> None:
    from game.files.challenges.receiving import read_challenge  # only now, for a quick launch

    for name, value in vars(arguments).items():
        if value is not None and name not in (*COMMON_ARGUMENTS, "maze"):
            flag = "--" + name.replace("_", "-")
            raise InputError(f"a challenge is played as it was sent; leave out {flag}")
    try:
        received = finish(read_challenge(path))
    except InputError as error:
        raise InputError(Mistake(str(error)).within(path)) from None
    open_window(arguments, checked_catalogue(arguments), lambda app: app.accept(received.game))


def race(arguments: Namespace) -> None:
    catalogue = checked_catalogue(arguments)
    rivals = [] if arguments.rivals is None else parse_solvers(arguments.rivals)
    level = _playable_level(arguments, catalogue, USUAL_MAZE)
    players = _chosen_players(arguments, rivals)
    for name in rivals:
        if objection := objection_to_rival(name, level):
            raise InputError(f"{name} cannot run this race. {objection} Leave it out of --rivals.")
    pace = _chosen_pace(arguments)

    def begin(app: "App") -> None:
        app.set("rival_pace", pace or app.settings.rival_pace)
        app.race(level, players, rivals)

    open_window(arguments, catalogue, begin)


def _chosen_players(arguments: Namespace, rivals: list[str]) -> int:
    """Return the number of people in the race. With no runners named it is 0, and they join in the lobby."""
    if arguments.players is None and not rivals:
        return 0
    players = 1
    if arguments.players is not None:
        players = parse_whole_number(arguments.players, "--players", least=0, most=MOST_RUNNERS)
    _check_runners(players, rivals)
    return players


def _check_runners(players: int, rivals: list[str]) -> None:
    for name in rivals:
        if name not in RIVALS:
            raise InputError(f"{name} does not walk, so it cannot race; choose from {', '.join(RIVALS)}")
    runners = players + len(rivals)
    if not 2 <= runners <= MOST_RUNNERS:
        raise InputError(f"a race has 2 to {MOST_RUNNERS} runners, not {runners}; see --players and --rivals")


def _chosen_pace(arguments: Namespace) -> str | None:
    if arguments.pace is None:
        return None
    pace = tidy(arguments.pace)
    if pace not in PACES:
        raise InputError(f"{quoted(arguments.pace)} is not a pace; choose from {', '.join(PACES)}")
    return pace


def _playable_level(arguments: Namespace, catalogue: Catalogue, usual: Recipe | None = None) -> Level:
    level = chosen_level(arguments, catalogue=catalogue, usual=usual)
    # A small maze with no room for its things, or no escape, is refused at once, like any wrong argument.
    # A large maze would hold up the window, so its fault is told on screen.
    demand = demand_of(level.rules)
    if (level.recipe.has_things or demand) and level.recipe.room_count <= QUICK_ROOMS:
        make(level.recipe, demand)
    return level


def watch(arguments: Namespace) -> None:
    catalogue = checked_catalogue(arguments)
    has_flags = any(
        value is not None for name, value in vars(arguments).items() if name not in COMMON_ARGUMENTS
    )
    # Without flags, Watch opens as the player last set it up.
    lineup = _chosen_lineup(arguments, catalogue) if has_flags else None
    open_window(arguments, catalogue, lambda app: app.watch(lineup))


def _chosen_lineup(arguments: Namespace, catalogue: Catalogue) -> Lineup:
    algorithms = chosen_algorithms(arguments)
    solvers = chosen_solvers(arguments)
    names_a_maze = arguments.maze or arguments.level
    if not algorithms and not solvers and not names_a_maze:
        algorithms = list(USUAL_ALGORITHMS)

    def line_up() -> Lineup:
        if algorithms:
            levels = [chosen_level(arguments, name, catalogue) for name in algorithms]
        else:
            levels = [chosen_level(arguments, catalogue=catalogue)]
        return Lineup(tuple(level.recipe for level in levels), solvers)

    lineup = line_up()
    if names_a_maze or arguments.size:
        return lineup
    # The usual size depends on the number of panes and on the grid, which are known only now.
    width, height = usual_size(len(lineup.pairs), lineup.recipes[0].grid)
    arguments.size = f"{width}x{height}"
    return line_up()


def checked_catalogue(arguments: Namespace) -> Catalogue:
    """Return the catalogue of tiers, and refuse a --levels in which no tier can be played."""
    catalogue = Catalogue(arguments.levels)
    if arguments.levels:
        paths = tier_paths(arguments.levels)
        files = [file for file in catalogue.refresh() if file.path in paths]
        if not any(file.levels for file in files):
            raise InputError("\n".join(problem for file in files for problem in file.problems))
    return catalogue


def open_window(arguments: Namespace, catalogue: Catalogue, begin: "Callable[[App], None]") -> None:
    _update_players_schema()
    run(catalogue, begin, arguments.language)


def _update_players_schema() -> None:
    """Renew the schema that `new-tier` once wrote, so that editors accept this release's keys."""
    path = own_levels() / SCHEMA_FILE
    # The game does not use the schema itself, so a read-only folder is no reason to stop.
    with suppress(OSError):
        if path.is_file():
            write_schema(path)
