"""Making the mazes of a command or a booklet: one, a series of seeds, or a series that grows."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from typing import Protocol

from game.errors import InputError, quoted
from game.maze.generate.build import MAX_TRIES_AT_THINGS, Demand, SeededMaze, make
from game.maze.generate.recipe import Recipe
from game.maze.maze import Maze
from game.maze.rng import later_seed
from game.rules.escape import demand_of
from game.rules.level import Level
from game.words import _

# A series gives up after this many seeds in a row with no room for its things. The limit is high, because
# a long series is bound to meet a run of bad luck.
MAX_SKIPPED_SEEDS = 1000

# A series that grows starts at the first of these shares of the full size that fits.
STARTING_SCALES = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
SMALLEST_SIDE = 5
SMALLEST_SIDE_WITH_THINGS = 9

# Two ends look as if they were side by side if they are nearer than either of these.
NEAR_ROOMS = 3
NEAR_SHARE = 0.25  # of the maze's longer side


class Maker(Protocol):
    """Makes each maze as `settle` does, and shows how far it is."""

    def make(self, recipe: Recipe, demand: Demand | None, tries_at_things: int | None) -> SeededMaze: ...


def with_ends_apart(made: SeededMaze) -> SeededMaze:
    """Move the exit to the opposite corner if it lies beside the entrance. The walls stay as they are."""
    if not _has_near_ends(made.maze):
        return made
    try:
        return make(replace(made.recipe, exit="opposite"))
    except InputError:  # The new route leaves the maze's things no room.
        return made


def _has_near_ends(maze: Maze) -> bool:
    grid = maze.grid
    distance = dist(grid.centre(maze.entrance), grid.centre(maze.exit))
    return distance < max(NEAR_ROOMS, NEAR_SHARE * max(grid.extent))


def single_maze(level: Level, maker: Maker) -> SeededMaze:
    """Make the maze of a seeded level. A seed that the user chose is not swapped for one with more room."""
    return _make_or_name(level.recipe, level, None, maker)


def series(level: Level, count: int, maker: Maker) -> Iterator[SeededMaze]:
    """Make mazes from the level's seed on, skipping seeds that miss `min_route` or leave things no room."""
    recipe = level.recipe
    for _number in range(count):
        made = _make_or_name(recipe, level, MAX_SKIPPED_SEEDS, maker)
        yield made
        recipe = _with_seed_after(recipe, made)


def growing_series(level: Level, count: int, maker: Maker) -> Iterator[SeededMaze]:
    """Make a series in which each maze is larger than the last by one factor, up to the level's size.

    Whenever a size is too small for the level's things, ends or `min_route`, the rest of the series is
    planned again from a larger starting scale.
    """
    recipe = level.recipe
    scales = list(STARTING_SCALES)
    for number in range(count):
        is_last = number == count - 1
        made = None
        while made is None and scales and not is_last:
            growth_left = 1 - number / (count - 1)
            try:
                smaller = _shrunk(recipe, scales[0] ** growth_left)
                made = _make_or_name(smaller, level, MAX_TRIES_AT_THINGS, maker)
            except InputError:
                del scales[0]
        if made is None:
            made = _make_or_name(recipe, level, MAX_SKIPPED_SEEDS, maker)
        yield made
        recipe = _with_seed_after(recipe, made)


def _shrunk(recipe: Recipe, scale: float) -> Recipe:
    smallest_side = SMALLEST_SIDE_WITH_THINGS if recipe.has_things else SMALLEST_SIDE

    def scaled(side: int) -> int:
        return min(side, max(smallest_side, round(side * scale)))

    return replace(recipe, width=scaled(recipe.width), height=scaled(recipe.height))


def _with_seed_after(recipe: Recipe, made: SeededMaze) -> Recipe:
    if made.recipe.seed is None:  # A drawn maze has no seed.
        return recipe
    return replace(recipe, seed=later_seed(made.recipe.seed))


def _make_or_name(recipe: Recipe, level: Level, tries_at_things: int | None, maker: Maker) -> SeededMaze:
    """Make the recipe's maze. If there is none, the message says which maze it is about."""
    # The game's search for `min_route` skips the seeds with no escape from the Minotaur. This search has to
    # do the same, or it would settle on another maze than the one that is played.
    demand = demand_of(level.rules) if recipe.min_route else None
    try:
        return maker.make(recipe, demand, tries_at_things)
    except InputError as error:
        size = f"{recipe.width}x{recipe.height}"
        subject = recipe.code or _(
            "{algorithm}, {size}, seed {seed}", algorithm=recipe.algorithm, size=size, seed=recipe.seed
        )
        if recipe.tries_seeds or (tries_at_things and recipe.has_things):
            subject = _("{maze} and the seeds after it", maze=subject)
        if level.name:
            subject = f"{quoted(level.name)} ({subject})"
        raise InputError(f"{subject}: {error}") from None
