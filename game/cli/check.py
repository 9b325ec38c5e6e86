"""`mazecarver check`: validate tier files or drawings, and list their levels."""

import math
import sys
from argparse import Namespace
from collections import ChainMap
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from game.cli.series import ProgressLine
from game.cli.table import Figures, layout_of, print_json, print_table, size_of
from game.errors import InputError, printable, quoted
from game.files.importing import parse_drawing
from game.files.paths import shipped
from game.files.tiers.catalogue import tier_paths
from game.files.tiers.reading import ENDING, Given, TierFile, line_of
from game.files.user_input import MAX_MEGABYTES, Mistake, read_at_most
from game.maze.generate.recipe import Recipe
from game.maze.maze import Maze
from game.maze.things import MOST
from game.rules.bots.pilot import piloted
from game.rules.events import Outcome
from game.rules.level import Level
from game.rules.par import fastest, par, time_limit
from game.rules.ticks import clock_text

# Tried for a level with no seed, as far as they hold no more than MAX_ROOMS_SAMPLED rooms between them.
# They lie far apart, because `min_route` goes on to later seeds.
SAMPLE_SEEDS = (1000, 2000, 3000, 4000, 5000)
MAX_ROOMS_SAMPLED = 200_000


def check(arguments: Namespace) -> None:
    places = [*arguments.paths, *([arguments.levels] if arguments.levels else [])] or [shipped("levels")]
    listing: list[Figures] = []
    problems: list[str] = []
    for place in places:
        try:
            paths = tier_paths(place, required=True)
        except InputError as error:
            problems.append(str(error))
            continue
        for path in paths:
            figures, mistakes = _check_file(path)
            listing += [] if mistakes else figures
            problems += [mistake.within(path) for mistake in mistakes]
    if listing and arguments.json:
        print_json(listing)
    elif listing:
        print_table([_row(figures) for figures in listing])
        if drawn := [level for level in listing if level["reading"]]:
            print("", *(f"{level['name']} is read from {level['reading']}." for level in drawn), sep="\n")
    if problems:
        raise InputError("\n".join(problems))


def _check_file(path: Path) -> tuple[list[Figures], list[Mistake]]:
    file = TierFile(path)
    if not file.has_levels and not ENDING.search(path.name):
        try:
            recipe = parse_drawing(read_at_most(path, MAX_MEGABYTES))
            return [_try_level(Level(recipe, name=printable(path.stem)), ChainMap())], []
        except Mistake as mistake:
            return [], [mistake]
    figures, mistakes = [], file.mistakes
    for level, given in file.entries:
        if (shape := level.recipe.shape) and shape.warning:
            print(Mistake(shape.warning, line_of(given, "shape")).within(path), file=sys.stderr)
        try:
            figures.append(_try_level(level, given))
        except Mistake as mistake:
            mistakes.append(Mistake(f"level {quoted(level.title)}: {mistake}", mistake.line))
    return figures, sorted(mistakes, key=lambda mistake: mistake.line or math.inf)


def _try_level(level: Level, given: ChainMap[str, Given]) -> Figures:
    recipe, rules = level.recipe, level.rules
    if not recipe.is_random:
        recipe, maze = _winnable(level, given, recipe)
        return _figures(level.with_seed(recipe.seed), maze)
    # Par itself can always be made.
    if recipe.min_route or _has_twists(level) or rules.time_limit or (rules.par_multiple or 1) < 1:
        for seed in SAMPLE_SEEDS[: max(1, MAX_ROOMS_SAMPLED // recipe.room_count)]:
            _winnable(level, given, replace(recipe, seed=seed, any_seed=True))
    return _figures(level, None)


def _winnable(level: Level, given: ChainMap[str, Given], recipe: Recipe) -> tuple[Recipe, Maze]:
    made, rules = _make(recipe), level.rules
    if isinstance(made, str):
        raise Mistake(made, line_of(given, "min_route", *MOST))
    recipe, maze = made
    limit, least = time_limit(maze, rules), fastest(maze, rules)
    if limit is not None and least > limit:
        sample = f" with seed {recipe.seed}" if recipe.seed != level.recipe.seed else ""
        raise Mistake(
            f"it cannot be won in {limit:g} s, since its {maze.steps} steps{sample} take {least:.1f} s at a "
            f"dash; raise time_limit (par is {par(maze, rules)} s) or speed, or choose a smaller size",
            line_of(given, "time_limit"),
        )
    untimed = replace(rules, time_limit=None, par_multiple=None)
    if _has_twists(level) and piloted(maze, untimed).outcome is not Outcome.CLEARED:
        raise Mistake(
            "the shortest way does not clear it; ease its flood or its shifting",
            line_of(given, "flood", "shifting"),
        )
    return made


def _has_twists(level: Level) -> bool:
    return level.recipe.has_things or level.rules.flood is not None or bool(level.rules.shifting)


@lru_cache(maxsize=len(SAMPLE_SEEDS))
def _make(recipe: Recipe) -> tuple[Recipe, Maze] | str:
    """The maze, or why there is none. Neighbouring levels often differ in their rules alone."""
    try:
        with ProgressLine() as progress:
            return progress.make(recipe)
    except InputError as error:
        return str(error)


def _figures(level: Level, maze: Maze | None) -> Figures:
    recipe, rules = level.recipe, level.rules
    figures: Figures = {
        "tier": level.tier,
        "name": level.name,
        "algorithm": None if recipe.drawn else recipe.algorithm,
        "width": recipe.width,
        "height": recipe.height,
        "seed": recipe.seed,
        "time_limit": time_limit(maze, rules) if maze else rules.time_limit,
        "hint_cost": rules.hint_cost,
        "route": maze.steps if maze else None,
        "junctions": maze.junctions if maze else None,
        "par": par(maze, rules) if maze else None,
        "loops": recipe.loops,
        "fog": rules.fog,
        "par_multiple": rules.par_multiple,
        "hints": rules.hints,
        "hint_time": rules.hint_time,
        "speed": rules.speed,
        "carve_time": level.carve_time,
        "min_route": recipe.min_route or None,
        "rooms": maze.grid.room_count if maze else recipe.room_count,
        "code": recipe.code,
        **layout_of(recipe),
        "flood": rules.flood,
        "shifting": rules.shifting,
        "palette": level.palette,
    }
    return {key: int(v) if isinstance(v, float) and v.is_integer() else v for key, v in figures.items()}


def _row(level: Figures) -> Figures:
    par, limit = (
        each and clock_text(each, tenths=each % 1 > 0) for each in (level["par"], level["time_limit"])
    )
    return {
        "Tier": level["tier"],
        "Level": level["name"],
        "Algorithm": level["algorithm"] or "drawn",
        "Size": size_of(level),
        "Seed": level["seed"],
        "Route": level["route"],
        "Junctions": level["junctions"],
        "Par": par,
        "Limit": limit or (level["par_multiple"] and f"{level['par_multiple']}x par"),
    }
