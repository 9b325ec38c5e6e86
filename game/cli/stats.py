"""`mazecarver stats`: the figures of a maze, or their means over many seeds."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from game.cli.maze_choice import (
    chosen_algorithms,
    chosen_level,
    chosen_solvers,
    parse_count,
    refuse_idle_flags,
)
from game.cli.series import ProgressLine
from game.cli.table import Figures, layout_of, print_json, print_table, size_of
from game.maze.codes import tidy
from game.maze.generate.recipe import Recipe
from game.maze.maze import Maze
from game.maze.solvers import Search
from game.maze.work import finish

MAX_COUNT = 100_000


def stats(arguments: Namespace) -> None:
    count, names = parse_count(arguments.count, MAX_COUNT), chosen_algorithms(arguments)
    # One seed for all, so that the comparison can be repeated.
    level = chosen_level(arguments, names[0] if names else None).seeded()
    if names and tidy(arguments.algorithm) == "all":
        able = level.recipe.algorithms()
        if unable := [name for name in names if name not in able]:
            print(
                f"left out, as they cannot carve this grid, size or shape: {', '.join(unable)}",
                file=sys.stderr,
            )
        names = able
    recipes = [replace(level.recipe, algorithm=name) for name in dict.fromkeys(names)] or [level.recipe]
    refuse_idle_flags(arguments, level)
    solvers = [*dict.fromkeys(chosen_solvers(arguments))] or [""]
    groups: list[tuple[Figures, ...]] = []
    with ProgressLine(count * len(recipes)) as progress:
        for recipe in recipes:
            by_maze = ([_figures(*made, name) for name in solvers] for made in progress.series(recipe, count))
            groups += zip(*by_maze, strict=True)
    if arguments.json:
        print_json(figures for group in groups for figures in group)
    elif count == 1:
        print_table([_row(figures, level.title) for (figures,) in groups])
        if level.recipe.reading:
            print(f"\nRead from {level.recipe.reading}.")
    else:
        print_table([_means(group) for group in groups])
        print(f"\nRoute, junctions and dead ends are means of {count:,} mazes.")


def _figures(recipe: Recipe, maze: Maze, solver: str) -> Figures:
    figures: Figures = {
        "code": recipe.code,
        "algorithm": None if recipe.drawn else recipe.algorithm,
        "width": recipe.width,
        "height": recipe.height,
        "seed": None if recipe.drawn else recipe.seed,
        "loops": None if recipe.drawn else recipe.loops,
        **layout_of(recipe),
        "rooms": maze.grid.room_count,
        "route": maze.steps,
        "junctions": maze.junctions,
        "dead_ends": maze.dead_ends,
    }
    if solver:
        search = finish(Search(solver, maze, recipe.seed).run())
        figures |= {"solver": solver, "solved": not search.failure, "visited": search.visited[-1]}
        figures["found"] = search.found
    return figures


def _searches(mazes: Sequence[Figures]) -> Figures:
    """The last columns, if there was a solver."""
    if "solver" not in mazes[0]:
        return {}
    paths, digits = [maze["found"] for maze in mazes if maze["solved"]], int(len(mazes) > 1)
    return {
        "Solver": mazes[0]["solver"],
        "Solved": f"{len(paths)}/{len(mazes)}" if mazes[1:] else "yes" if paths else "no",
        "Visited": f"{fmean(maze['visited'] for maze in mazes):.{digits}f}",
        "Found": f"{fmean(paths):.{digits}f}" if paths else None,
    }


def _row(maze: Figures, title: str) -> Figures:
    seeded = f"{title} ({maze['algorithm']}, seed {maze['seed']})" if maze["algorithm"] else title
    return {
        "Maze": maze["code"] or seeded,
        "Size": size_of(maze),
        "Rooms": maze["rooms"],
        "Route": maze["route"],
        "Junctions": maze["junctions"],
        "Dead ends": maze["dead_ends"],
        "Of rooms": f"{maze['dead_ends'] / maze['rooms']:.1%}",
    } | _searches([maze])


def _means(mazes: Sequence[Figures]) -> Figures:
    first, routes = mazes[0], [maze["route"] for maze in mazes]
    dead_ends = fmean(maze["dead_ends"] for maze in mazes)
    return {
        "Algorithm": first["algorithm"],
        "Size": size_of(first),
        "Seeds": f"{first['seed']}-{mazes[-1]['seed']}",
        "Route": f"{fmean(routes):.1f}",
        "Shortest": min(routes),
        "Longest": max(routes),
        "Junctions": f"{fmean(maze['junctions'] for maze in mazes):.1f}",
        "Dead ends": f"{dead_ends:.1f}",
        "Of rooms": f"{dead_ends / fmean(maze['rooms'] for maze in mazes):.1%}",
    } | _searches(mazes)
