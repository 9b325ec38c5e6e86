"""From a recipe to a maze. Playing, watching, exporting and measuring all come through here."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice

from game.errors import InputError
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.ends import place_ends
from game.maze.generate.loops import open_dead_ends
from game.maze.generate.recipe import Recipe
from game.maze.generate.tracing import trace
from game.maze.generate.weaving import weave
from game.maze.grids.grid import OPPOSITE, Grid
from game.maze.grids.weave import WeaveGrid
from game.maze.log.acts import CLEAR, MARK, WALL, Act, Acts
from game.maze.log.log import Log
from game.maze.maze import Maze
from game.maze.rng import Rng, later_seed
from game.maze.things import furnish
from game.maze.work import SLICE, Work, finish
from game.words import _

# `min_route` tries this many seeds, or as many as hold this many rooms between them.
MAX_TRIES = 200
MAX_ROOMS_TRIED = 2_000_000
MAX_TRIES_AT_THINGS = 30
# It gives up early on a route so many times the longest of its first tries. See docs/levels.md.
TRIES_TO_JUDGE, HOPELESS = 5, 4


def make(recipe: Recipe) -> tuple[Recipe, Maze]:
    """The maze at once, and the recipe with the seed that gave it."""
    return finish(settle(recipe))


def settle(recipe: Recipe) -> Work[tuple[Recipe, Maze]]:
    """The first maze from the recipe's seed on that will do, and the recipe that gives it."""
    recipe, wanted = recipe.seeded(), recipe.min_route
    if recipe.seed is None or not recipe.tries_seeds:
        return recipe, recipe.drawn or (yield from build(recipe))
    if wanted >= recipe.room_count:
        cure = _("lower it, or choose a larger size")
        raise InputError(
            _(
                "min_route {wanted} cannot be met in {room_count} rooms; {cure}",
                wanted=wanted,
                room_count=recipe.room_count,
                cure=cure,
            )
        )
    most, longest = min(MAX_TRIES, MAX_ROOMS_TRIED // recipe.room_count), 0
    for tries in range(1, most + 1):
        yield (
            _(
                "Looking for a route of {wanted:,} steps: seed {tries} of {most}",
                wanted=wanted,
                tries=tries,
                most=most,
            )
            if wanted > 1
            else None
        )
        candidate = replace(recipe, seed=later_seed(recipe.seed, tries - 1), min_route=0, any_seed=False)
        try:
            maze = yield from build(candidate)
        except InputError:  # no room for its things
            if tries < min(most, MAX_TRIES_AT_THINGS) or longest:
                continue
            raise
        if maze.steps >= wanted:
            return candidate, maze
        longest = max(longest, maze.steps)
        if tries >= TRIES_TO_JUDGE and wanted > HOPELESS * longest:
            break
    raise InputError(
        _(
            "min_route {wanted} cannot be met: the longest {algorithm} route in {tries} seeds has "
            "{longest} steps; lower it, or choose a larger size or another algorithm",
            wanted=wanted,
            algorithm=recipe.algorithm,
            tries=tries,
            longest=longest,
        )
    )


def build(recipe: Recipe, carving: Log | None = None) -> Work[Maze]:
    """Carve a seeded recipe, logging to `carving`, and place its ends and things."""
    grid = carving.grid if carving else recipe.lay_out()
    sides = yield from carve(recipe, grid, carving)
    if recipe.drawn:
        return recipe.drawn
    maze = yield from place_ends(grid, sides, recipe.entrance, recipe.exit, recipe.seed or 0)
    return (yield from furnish(maze, recipe.doors, recipe.portals, recipe.gems, recipe.seed or 0))


def carve(recipe: Recipe, grid: Grid, carving: Log | None = None) -> Work[bytes]:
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
                    sides[room + offsets[room][detail]] |= 1 << OPPOSITE[detail]
                elif verb == CLEAR:
                    sides[room] = detail
                else:
                    sides[room] &= ~(1 << detail)
                    sides[room + offsets[room][detail]] &= ~(1 << OPPOSITE[detail])
            yield None

    if recipe.drawn:
        yield from perform(trace(recipe.drawn))
    else:
        assert recipe.seed is not None, "choose the seed first"
        rng, algorithm = Rng(recipe.seed), ALGORITHMS[recipe.algorithm].carve
        acts = weave(algorithm, grid, rng) if isinstance(grid, WeaveGrid) else algorithm(grid, rng)
        yield from perform(acts)
        if recipe.loops:
            yield from perform(open_dead_ends(grid, bytes(sides), recipe.loops, rng))
    if carving:
        yield from carving.settle()
    return bytes(sides)
