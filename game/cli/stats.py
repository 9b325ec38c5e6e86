"""`mazecarver stats`: the figures of a maze, or their means over many seeds."""

import sys
from argparse import Namespace
from dataclasses import asdict, dataclass, replace
from itertools import chain, groupby
from statistics import fmean

from game.cli.idle_flags import refuse_idle_flags
from game.cli.maze_choice import chosen_algorithms, chosen_level, parse_count
from game.cli.series import series, with_progress
from game.cli.table import print_json, print_table
from game.maze.maze import Maze
from game.maze.recipe import Recipe
from game.maze.spelling import tidy
from game.rules.level import Level

MAX_COUNT = 100_000


@dataclass(frozen=True)
class Figures:
    """One maze. The fields are those of the JSON."""

    code: str | None
    algorithm: str | None
    width: int
    height: int
    seed: int | None
    loops: int | None
    rooms: int
    route: int
    junctions: int
    dead_ends: int

    @classmethod
    def of(cls, recipe: Recipe, maze: Maze) -> "Figures":
        grid = maze.grid
        algorithm, seed, loops = (
            (None,) * 3 if recipe.drawn else (recipe.algorithm, recipe.seed, recipe.loops)
        )
        return cls(
            *(recipe.code, algorithm, grid.width, grid.height, seed, loops),
            *(grid.room_count, maze.steps, maze.junctions, maze.dead_ends),
        )


def stats(arguments: Namespace) -> None:
    count = parse_count(arguments.count, MAX_COUNT)
    levels = _compared_levels(arguments)
    refuse_idle_flags(arguments, levels[0])
    seed = levels[0].recipe.seeded().seed  # one for all, so that the comparison can be repeated
    made = chain.from_iterable(series(replace(level.recipe, seed=seed), count) for level in levels)
    measured = list(with_progress((Figures.of(*pair) for pair in made), count * len(levels)))
    if arguments.json:
        print_json([asdict(figures) for figures in measured])
    elif count == 1:
        print_table(
            ["Maze", "Size", "Rooms", "Route", "Junctions", "Dead ends", "Of rooms"],
            [_row(figures, levels[0].title) for figures in measured],
        )
    else:
        print_table(
            [
                "Algorithm",
                "Size",
                "Seeds",
                "Route",
                "Shortest",
                "Longest",
                "Junctions",
                "Dead ends",
                "Of rooms",
            ],
            [_means(list(group)) for _, group in groupby(measured, lambda figures: figures.algorithm)],
        )
        print(f"\nRoute, junctions and dead ends are means of {count:,} mazes.")


def _compared_levels(arguments: Namespace) -> list[Level]:
    names = chosen_algorithms(arguments)
    first = chosen_level(arguments, names[0] if names else None)
    if names and tidy(arguments.algorithm) == "all":
        able = first.recipe.algorithms()
        if unable := [name for name in names if name not in able]:
            print(f"left out, as they cannot carve this size or shape: {', '.join(unable)}", file=sys.stderr)
        names = able
    return [first.carved_by(name) for name in dict.fromkeys(names)] or [first]


def _row(figures: Figures, title: str) -> list[str]:
    seeded = f"{title} ({figures.algorithm}, seed {figures.seed})" if figures.algorithm else title
    return [
        figures.code or seeded,
        f"{figures.width}x{figures.height}",
        *map(str, (figures.rooms, figures.route, figures.junctions, figures.dead_ends)),
        f"{figures.dead_ends / figures.rooms:.1%}",
    ]


def _means(group: list[Figures]) -> list[str]:
    first, routes = group[0], [figures.route for figures in group]
    dead_ends = fmean(figures.dead_ends for figures in group)
    return [
        str(first.algorithm),
        f"{first.width}x{first.height}",
        f"{first.seed}-{group[-1].seed}",
        f"{fmean(routes):.1f}",
        str(min(routes)),
        str(max(routes)),
        f"{fmean(figures.junctions for figures in group):.1f}",
        f"{dead_ends:.1f}",
        f"{dead_ends / first.rooms:.1%}",
    ]
