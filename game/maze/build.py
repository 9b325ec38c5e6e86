"""From a recipe to a maze. Playing, watching, exporting and measuring all come through here."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice

from game.errors import InputError
from game.maze.acts import CLEAR, MARK, WALL, Act, Acts
from game.maze.algorithms import ALGORITHMS
from game.maze.carving import Carving
from game.maze.dice import seeded
from game.maze.grid import OPPOSITE, Grid
from game.maze.loops import open_dead_ends
from game.maze.maze import Maze, survey
from game.maze.recipe import Recipe
from game.maze.tracing import trace
from game.maze.work import SLICE, Work, finish

# `min_route` tries this many seeds, or as many as hold this many rooms between them.
MAX_TRIES = 200
MAX_ROOMS_TRIED = 2_000_000


def make(recipe: Recipe) -> tuple[Recipe, Maze]:
    """The maze at once, and the recipe with the seed that gave it."""
    recipe = finish(choose_seed(recipe))
    return recipe, finish(build(recipe))


def choose_seed(recipe: Recipe) -> Work[Recipe]:
    """The recipe with a seed whose maze meets `min_route`: its own, or the first later one."""
    recipe = recipe.seeded()
    if not recipe.min_route or recipe.seed is None:
        return recipe
    if recipe.min_route >= recipe.room_count:
        raise InputError(
            f"min_route {recipe.min_route} cannot be met in {recipe.room_count} rooms; "
            "lower it, or choose a larger size"
        )
    tries = min(MAX_TRIES, MAX_ROOMS_TRIED // recipe.room_count)
    longest = 0
    for seed in range(recipe.seed, recipe.seed + tries):
        candidate = replace(recipe, seed=seed, min_route=0)
        maze = yield from build(candidate)
        if maze.steps >= recipe.min_route:
            return candidate
        longest = max(longest, maze.steps)
    raise InputError(
        f"min_route {recipe.min_route} cannot be met: the longest {recipe.algorithm} route in {tries} seeds "
        f"has {longest} steps; lower it, or choose a larger size or another algorithm"
    )


def build(recipe: Recipe, carving: Carving | None = None) -> Work[Maze]:
    """Carve a seeded recipe, logging to `carving`, and find its exit."""
    grid = recipe.grid()
    sides = yield from carve(recipe, grid, carving)
    return recipe.drawn or (yield from survey(grid, sides, grid.first_room))


def carve(recipe: Recipe, grid: Grid, carving: Carving | None = None) -> Work[bytes]:
    """Every room's open sides."""
    sides, offsets = bytearray(len(grid)), grid.offsets

    def perform(acts: Acts) -> Work[None]:
        for first in acts:
            batch: Iterable[Act] = chain((first,), islice(acts, SLICE))
            if carving:
                batch = list(batch)
                yield from carving.record(batch)
            for verb, room, detail in batch:
                if verb >= MARK:
                    continue
                if verb < WALL:
                    sides[room] |= 1 << detail
                    sides[room + offsets[detail]] |= 1 << OPPOSITE[detail]
                elif verb == CLEAR:
                    sides[room] = detail
                else:
                    sides[room] &= ~(1 << detail)
                    sides[room + offsets[detail]] &= ~(1 << OPPOSITE[detail])
            yield

    if recipe.drawn:
        yield from perform(trace(recipe.drawn))
    else:
        assert recipe.seed is not None, "choose the seed first"
        below = seeded(recipe.seed)
        yield from perform(ALGORITHMS[recipe.algorithm].carve(grid, below))
        if recipe.loops:
            yield from perform(open_dead_ends(grid, bytes(sides), recipe.loops, below))
    if carving:
        yield from carving.settle()
    return bytes(sides)
