"""`mazecarver check`: validate tier files, drawings or challenges, and list their levels."""

import math
import sys
from argparse import Namespace
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.cli.series import ProgressLine
from game.cli.table import Figures, print_json, print_table, size_of
from game.errors import InputError, printable, quoted
from game.files.challenges import is_challenge
from game.files.challenges.receiving import read_challenge
from game.files.importing import parse_drawing, read_maze_file
from game.files.paths import shipped
from game.files.tiers.catalogue import tier_paths
from game.files.tiers.given_keys import GivenKeys
from game.files.tiers.json_fields import check_fields
from game.files.tiers.options import HAZARD_KEYS, OPTIONS
from game.files.tiers.reading import ENDING, TierFile
from game.files.user_input import Mistake
from game.maze.generate.build import SeededMaze
from game.maze.generate.recipe import Recipe
from game.maze.maze import Maze
from game.maze.things import MOST
from game.maze.work import finish
from game.rules.bots.pilot import piloted
from game.rules.escape import demand_of
from game.rules.events import Outcome
from game.rules.level import Level, Rules
from game.rules.par import fastest, par, time_limit
from game.rules.ticks import clock_text

# A level with no seed is tried with these, as long as the mazes hold no more than MAX_ROOMS_SAMPLED rooms
# between them. They lie far apart, because `min_route` goes on to later seeds.
SAMPLE_SEEDS = (1000, 2000, 3000, 4000, 5000)
MAX_ROOMS_SAMPLED = 200_000


class _Findings(NamedTuple):
    """What checking one file found."""

    levels: list[Figures]
    mistakes: list[Mistake]


def check(arguments: Namespace) -> None:
    """List the levels of every sound file, and then report the mistakes of all the others."""
    listing: list[Figures] = []
    notes: list[str] = []
    problems: list[str] = []
    for place in _places(arguments):
        try:
            paths = tier_paths(place, required=True)
        except InputError as error:
            problems.append(str(error))
            continue
        for path in paths:
            findings = _check_file(path)
            if findings.mistakes:
                problems += [mistake.within(path) for mistake in findings.mistakes]
                continue
            listing += findings.levels
            if path.parent != shipped("levels"):  # Nobody needs to be told how the game's own maps are read.
                notes += _notes_on(findings.levels)
    if listing and arguments.json:
        print_json(listing)
    elif listing:
        print_table([_table_row(level) for level in listing])
        if notes:
            print("", *notes, sep="\n")
    if problems:
        raise InputError("\n".join(problems))


def _places(arguments: Namespace) -> list[Path]:
    places = list(arguments.paths)
    if arguments.levels:
        places.append(arguments.levels)
    return places or [shipped("levels")]


def _check_file(path: Path) -> _Findings:
    if is_challenge(path):
        return _check_challenge(path)
    file = TierFile(path)
    if file.has_levels or ENDING.search(path.name):
        return _check_tier(file)
    return _check_drawing(path)


def _check_challenge(path: Path) -> _Findings:
    try:
        game, maze, run = finish(read_challenge(path))
    except InputError as error:
        return _Findings([], [Mistake(str(error))])
    figures = _figures(game.level, maze)
    figures.update(
        seconds=round(run.seconds, 3),
        steps=run.steps,
        initials=game.sender.initials,
        assisted=run.assisted,
        gentle=run.rules.gentle,
    )
    return _Findings([figures], [])


def _check_drawing(path: Path) -> _Findings:
    try:
        recipe = parse_drawing(read_maze_file(path))
        figures = _check_level(Level(recipe, name=printable(path.stem)), GivenKeys())
    except Mistake as mistake:
        return _Findings([], [mistake])
    return _Findings([figures], [])


def _check_tier(file: TierFile) -> _Findings:
    levels = []
    mistakes = list(file.mistakes)
    for level, given in file.entries:
        shape = level.recipe.shape
        if shape and shape.warning:
            print(Mistake(shape.warning, given.line_of("shape")).within(file.path), file=sys.stderr)
        try:
            levels.append(_check_level(level, given))
        except Mistake as mistake:
            mistakes.append(Mistake(f"level {quoted(level.title)}: {mistake}", mistake.line))
    mistakes.sort(key=lambda mistake: mistake.line or math.inf)
    return _Findings(levels, mistakes)


def _check_level(level: Level, given: GivenKeys) -> Figures:
    """Return the level's figures, or raise a Mistake if it cannot be carved or won."""
    recipe = level.recipe
    if not recipe.is_random:
        carved = _carve_and_try(level, given, recipe)
        return _figures(level.with_seed(carved.recipe.seed), carved.maze)
    if _may_fail_with_some_seeds(level):
        sample_count = max(1, MAX_ROOMS_SAMPLED // recipe.room_count)
        for seed in SAMPLE_SEEDS[:sample_count]:
            _carve_and_try(level, given, replace(recipe, seed=seed, any_seed=True))
    return _figures(level, None)


def _may_fail_with_some_seeds(level: Level) -> bool:
    rules = level.rules
    # Par itself can always be made, so a multiple of it is too short only if it is below 1.
    limit_is_below_par = rules.par_multiple is not None and rules.par_multiple < 1
    if rules.time_limit is not None or limit_is_below_par:
        return True
    return level.recipe.min_route > 0 or _needs_playing_through(level)


def _needs_playing_through(level: Level) -> bool:
    return (
        level.recipe.has_things
        or level.recipe.digs > 0
        or any(OPTIONS[key].is_set_in(level) for key in HAZARD_KEYS)
    )


def _carve_and_try(level: Level, given: GivenKeys, recipe: Recipe) -> SeededMaze:
    """Carve the recipe, and raise a Mistake unless its maze can be won under the level's rules."""
    carved = _carve(recipe, level.rules if demand_of(level.rules) else None)
    if isinstance(carved, str):
        raise Mistake(carved, given.line_of("min_route", *MOST, "minotaur"))
    _check_time_limit(level, given, carved)
    if _needs_playing_through(level):
        _play_through(level, given, carved.maze)
    return carved


@lru_cache(maxsize=len(SAMPLE_SEEDS))
def _carve(recipe: Recipe, demanding_rules: Rules | None) -> SeededMaze | str:
    """Return the maze, or the reason why there is none.

    Both are cached, since neighbouring levels often differ in their rules alone.
    """
    demand = demand_of(demanding_rules) if demanding_rules else None
    try:
        with ProgressLine() as progress:
            return progress.make(recipe, demand)
    except InputError as error:
        return str(error)


def _check_time_limit(level: Level, given: GivenKeys, carved: SeededMaze) -> None:
    maze = carved.maze
    limit = time_limit(maze, level.rules)
    least = fastest(maze, level.rules)
    if limit is None or least <= limit:
        return
    route = f"its {maze.steps} steps"
    if carved.recipe.seed != level.recipe.seed:
        route += f" with seed {carved.recipe.seed}"
    raise Mistake(
        f"it cannot be won in {limit:g} s, since {route} take {least:.1f} s at a dash; "
        f"raise time_limit (par is {par(maze, level.rules)} s) or speed, or choose a smaller size",
        given.line_of("time_limit"),
    )


def _play_through(level: Level, given: GivenKeys, maze: Maze) -> None:
    untimed = replace(level.rules, time_limit=None, par_multiple=None)
    if piloted(maze, untimed).outcome is not Outcome.CLEARED:
        hazards = " or ".join(f"its {key}" for key in HAZARD_KEYS if OPTIONS[key].is_set_in(level))
        raise Mistake(f"the shortest way does not clear it; ease {hazards}", given.line_of(*HAZARD_KEYS))


def _figures(level: Level, maze: Maze | None) -> Figures:
    """Return the level's JSON object. A level with no seed has no maze to measure."""
    measured: Figures = {"tier": level.tier, "code": level.recipe.code}
    if maze is None:
        measured.update(rooms=level.recipe.room_count, route=None, junctions=None, par=None)
    else:
        measured.update(
            rooms=maze.grid.room_count,
            route=maze.steps,
            junctions=maze.junctions,
            par=par(maze, level.rules),
            time_limit=time_limit(maze, level.rules),
        )
    return check_fields(level, measured)


def _notes_on(listing: list[Figures]) -> list[str]:
    notes = []
    for level in listing:
        if level["reading"]:
            notes.append(f"{level['name']} is read from {level['reading']}.")
        if "seconds" in level:
            notes.append(_challenge_note(level))
    return notes


def _challenge_note(level: Figures) -> str:
    sender = level["initials"] or "The sender"
    name = level["name"] or level["code"] or "the maze"
    note = f"{sender} cleared {name} in {clock_text(level['seconds'])}"
    if level["gentle"]:
        note += ", at the slower pace"
    if level["assisted"]:
        note += ", with a hint"
    return f"{note}."


def _table_row(level: Figures) -> Figures:
    limit = _clock(level["time_limit"])
    if limit is None and level["par_multiple"]:
        limit = f"{level['par_multiple']}x par"
    return {
        "Tier": level["tier"],
        "Level": level["name"],
        "Algorithm": level["algorithm"] or "drawn",
        "Size": size_of(level),
        "Seed": level["seed"],
        "Route": level["route"],
        "Junctions": level["junctions"],
        "Par": _clock(level["par"]),
        "Limit": limit,
    }


def _clock(seconds: float | None) -> str | None:
    """Spell a duration as on a clock, with tenths only if it is not whole."""
    if seconds is None:
        return None
    return clock_text(seconds, tenths=seconds % 1 > 0)
