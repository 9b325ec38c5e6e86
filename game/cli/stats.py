"""`mazecarver stats`: the figures of a maze, or their means over many seeds."""

import sys
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from game.cli.maze_choice import chosen_algorithms, chosen_level, chosen_solvers, refuse_idle_flags
from game.cli.numbers import parse_whole_number
from game.cli.series import ProgressLine
from game.cli.table import Figures, print_json, print_table, size_of
from game.files.exporting.series import series, single_maze
from game.files.tiers.json_fields import stats_fields
from game.look.things import places_of_digs
from game.maze.codes import tidy
from game.maze.generate.build import SeededMaze
from game.maze.generate.recipe import Recipe
from game.maze.maze import Maze
from game.maze.solvers.attempt import Attempt
from game.maze.work import finish
from game.rules.level import Level

MAX_COUNT = 100_000

# A sample holds the figures of each maze of one algorithm, under one solver. It is one row of the table.
Sample = list[Figures]


def stats(arguments: Namespace) -> None:
    count = 1
    if arguments.count is not None:
        count = parse_whole_number(arguments.count, "--count", 1, MAX_COUNT)
    levels = _level_for_each_algorithm(arguments)
    refuse_idle_flags(arguments, levels[0])
    solvers = _without_repeats(chosen_solvers(arguments))

    samples: list[Sample] = []
    with ProgressLine(count * len(levels)) as progress:
        for level in levels:
            if arguments.count is None:
                samples += _measure([single_maze(level, progress)], solvers)
            else:
                # The seeds are taken as they come. Choosing those that suit digs would skew the means.
                fixed = level.with_seed(level.recipe.seed)
                samples += _measure(series(fixed, count, progress), solvers)

    if arguments.json:
        print_json(figures for sample in samples for figures in sample)
    elif count == 1:
        print_table([_row_of_one_maze(sample[0], title=levels[0].title) for sample in samples])
        if reading := levels[0].recipe.reading:
            print(f"\nRead from {reading}.")
        _print_remarks(samples)
    else:
        print_table([_row_of_means(sample) for sample in samples])
        print(f"\nRoute, junctions and dead ends are means of {count:,} mazes.")
        _print_remarks(samples)


def _level_for_each_algorithm(arguments: Namespace) -> list[Level]:
    """Return the levels to compare. They share one seed, so that the comparison can be repeated."""
    names = chosen_algorithms(arguments)
    if not names:
        return [chosen_level(arguments).seeded()]
    level = chosen_level(arguments, names[0]).seeded()
    if tidy(arguments.algorithm) == "all":
        able = level.recipe.algorithms()
        unable = [name for name in names if name not in able]
        if unable:
            listed = ", ".join(unable)
            print(f"left out, as they cannot carve this grid, size or shape: {listed}", file=sys.stderr)
        names = able
    return [level.carved_by(name) for name in _without_repeats(names)]


def _without_repeats(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


def _measure(mazes: Iterable[SeededMaze], solvers: Sequence[str]) -> list[Sample]:
    """Return a sample for each solver, or a single sample if there is no solver."""
    if not solvers:
        return [[_maze_figures(recipe, maze) for recipe, maze in mazes]]
    samples: dict[str, Sample] = {solver: [] for solver in solvers}
    for recipe, maze in mazes:
        figures = _maze_figures(recipe, maze)
        for solver in solvers:
            samples[solver].append(figures | _solver_figures(recipe, maze, solver))
    return list(samples.values())


def _maze_figures(recipe: Recipe, maze: Maze) -> Figures:
    return {
        "code": recipe.code,
        "algorithm": None if recipe.drawn else recipe.algorithm,
        "width": recipe.width,
        "height": recipe.height,
        "seed": None if recipe.drawn else recipe.seed,
        "loops": None if recipe.drawn else recipe.loops,
        **stats_fields(recipe),
        "rooms": maze.grid.room_count,
        "route": maze.steps,
        "junctions": maze.junctions,
        "dead_ends": maze.dead_ends,
    }


def _solver_figures(recipe: Recipe, maze: Maze, solver: str) -> Figures:
    search = finish(Attempt(solver, maze, recipe.seed).run())
    return {
        "solver": solver,
        "solved": not search.failure,
        "visited": search.visited[-1],
        "found": search.found,
        "dug": None if search.failure else len(places_of_digs(maze, search.path)),
        "remark": search.remark or None,
    }


def _print_remarks(samples: Sequence[Sample]) -> None:
    """Print why solvers failed, and which did not dig. Each remark stands once, after the solvers' names."""
    searches = [figures for sample in samples for figures in sample if "solver" in figures]
    totals = Counter(search["solver"] for search in searches)
    counts = Counter((search["solver"], search["remark"]) for search in searches if search["remark"])
    names_by_remark: dict[str, list[str]] = defaultdict(list)
    for (solver, remark), count in counts.items():
        if count == totals[solver]:
            names_by_remark[remark].append(solver)
        else:
            names_by_remark[remark].append(f"{solver} ({count:,} of {totals[solver]:,})")
    if names_by_remark:
        print()
    for remark, names in names_by_remark.items():
        print(f"{', '.join(names)}: {remark}")


def _row_of_one_maze(figures: Figures, title: str) -> Figures:
    if figures["code"]:
        name = figures["code"]
    elif figures["algorithm"]:  # A shaped maze has no code.
        name = f"{title} ({figures['algorithm']}, seed {figures['seed']})"
    else:
        name = title
    row = {
        "Maze": name,
        "Size": size_of(figures),
        "Rooms": figures["rooms"],
        "Route": figures["route"],
        "Junctions": figures["junctions"],
        "Dead ends": figures["dead_ends"],
        "Of rooms": f"{figures['dead_ends'] / figures['rooms']:.1%}",
    }
    if "solver" in figures:
        row["Solver"] = figures["solver"]
        row["Solved"] = "yes" if figures["solved"] else "no"
        row["Visited"] = figures["visited"]
        row["Found"] = figures["found"] if figures["solved"] else None
    return row


def _row_of_means(sample: Sample) -> Figures:
    first = sample[0]
    last = sample[-1]
    routes = [figures["route"] for figures in sample]
    dead_ends = _mean(sample, "dead_ends")
    row = {
        "Algorithm": first["algorithm"],
        "Size": size_of(first),
        "Seeds": f"{first['seed']}-{last['seed']}",
        "Route": f"{fmean(routes):.1f}",
        "Shortest": min(routes),
        "Longest": max(routes),
        "Junctions": f"{_mean(sample, 'junctions'):.1f}",
        "Dead ends": f"{dead_ends:.1f}",
        "Of rooms": f"{dead_ends / _mean(sample, 'rooms'):.1%}",
    }
    if "solver" in first:
        solved = [figures for figures in sample if figures["solved"]]
        row["Solver"] = first["solver"]
        row["Solved"] = f"{len(solved)}/{len(sample)}"
        row["Visited"] = f"{_mean(sample, 'visited'):.1f}"
        row["Found"] = f"{_mean(solved, 'found'):.1f}" if solved else None
    return row


def _mean(sample: Sample, field: str) -> float:
    return fmean(figures[field] for figures in sample)
