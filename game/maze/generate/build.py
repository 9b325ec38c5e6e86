"""From a recipe to a maze. Playing, watching, exporting and measuring all come through here."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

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
from game.maze.things import place_things
from game.maze.work import SLICE, Work, finish
from game.words import _

# A search for `min_route` tries at most this many seeds.
MAX_TRIES = 200
# It gives up early if, after a few tries, `min_route` is many times the longest route. See docs/levels.md.
TRIES_TO_JUDGE = 5
HOPELESS_RATIO = 4
# A search usually gives up if none of so many mazes has had room for the recipe's things.
MAX_TRIES_AT_THINGS = 30
# The mazes of one search never hold more than this many rooms between them.
MAX_ROOMS_TRIED = 2_000_000


class SeededMaze(NamedTuple):
    recipe: Recipe  # Its seed gives this maze directly, with no search.
    maze: Maze


def make(recipe: Recipe) -> SeededMaze:
    """Do all the work of `settle` at once."""
    return finish(settle(recipe))


def settle(recipe: Recipe, tries_at_things: int = MAX_TRIES_AT_THINGS) -> Work[SeededMaze]:
    """Choose the recipe's seed if it has none, search on from there if it needs to, and build the maze."""
    recipe = recipe.seeded()
    if recipe.drawn:
        return SeededMaze(recipe, recipe.drawn)
    if recipe.tries_seeds:
        return (yield from _search_seeds(recipe, tries_at_things))
    maze = yield from build(recipe)
    return SeededMaze(recipe, maze)


def _search_seeds(recipe: Recipe, tries_at_things: int) -> Work[SeededMaze]:
    """Build the first maze from the recipe's seed on that has room for its things and meets `min_route`."""
    assert recipe.seed is not None, "choose the seed first"
    wanted = recipe.min_route
    if wanted >= recipe.room_count:
        raise _too_few_rooms(recipe)
    most_tries = min(MAX_TRIES if wanted else tries_at_things, MAX_ROOMS_TRIED // recipe.room_count)
    first_failure = None
    longest = 0  # This stays 0 until a maze has had room for its things.
    for tries in range(1, most_tries + 1):
        yield _search_status(wanted, tries, most_tries)
        candidate = replace(recipe, seed=later_seed(recipe.seed, tries - 1), min_route=0, any_seed=False)
        try:
            maze = yield from build(candidate)
        except InputError as no_room:
            first_failure = first_failure or no_room
            if longest == 0 and tries >= min(most_tries, tries_at_things):
                raise first_failure from None  # It describes the maze of the recipe's own seed.
            continue
        if maze.steps >= wanted:
            return SeededMaze(candidate, maze)
        longest = max(longest, maze.steps)
        if tries >= TRIES_TO_JUDGE and wanted > HOPELESS_RATIO * longest:
            break
    raise _no_route_long_enough(recipe, tries, longest)


def _search_status(wanted: int, tries: int, most: int) -> str | None:
    if wanted <= 1:  # Every maze has a route of one step, so there is no search to speak of.
        return None
    return _(
        "Looking for a route of {wanted:,} steps: seed {tries} of {most}",
        wanted=wanted,
        tries=tries,
        most=most,
    )


def _too_few_rooms(recipe: Recipe) -> InputError:
    return InputError(
        _(
            "min_route {wanted} cannot be met in {room_count} rooms; {cure}",
            wanted=recipe.min_route,
            room_count=recipe.room_count,
            cure=_("lower it, or choose a larger size"),
        )
    )


def _no_route_long_enough(recipe: Recipe, tries: int, longest: int) -> InputError:
    return InputError(
        _(
            "min_route {wanted} cannot be met: the longest {algorithm} route in {tries} seeds has "
            "{longest} steps; lower it, or choose a larger size or another algorithm",
            wanted=recipe.min_route,
            algorithm=recipe.algorithm,
            tries=tries,
            longest=longest,
        )
    )


def build(recipe: Recipe, log: Log | None = None) -> Work[Maze]:
    """Carve a seeded recipe, and place its ends and things. Each act is logged to `log`, if given."""
    grid = log.grid if log else recipe.lay_out()
    sides = yield from carve(recipe, grid, log)
    if recipe.drawn:
        return recipe.drawn
    maze = yield from place_ends(grid, sides, recipe.entrance, recipe.exit, recipe.seed or 0)
    return (yield from place_things(maze, recipe.thing_counts, recipe.seed or 0))


def carve(recipe: Recipe, grid: Grid, log: Log | None = None) -> Work[bytes]:
    """Run the recipe's algorithm on the grid, and return every room's open sides."""
    sides = bytearray(len(grid))
    if recipe.drawn:
        yield from _perform(trace(recipe.drawn), grid, sides, log)
    else:
        assert recipe.seed is not None, "choose the seed first"
        rng = Rng(recipe.seed)
        algorithm = ALGORITHMS[recipe.algorithm].carve
        acts = weave(algorithm, grid, rng) if isinstance(grid, WeaveGrid) else algorithm(grid, rng)
        yield from _perform(acts, grid, sides, log)
        if recipe.loops:
            acts = open_dead_ends(grid, bytes(sides), recipe.loops, rng)
            yield from _perform(acts, grid, sides, log)
    if log:
        yield from log.settle()
    return bytes(sides)


def _perform(acts: Acts, grid: Grid, sides: bytearray, log: Log | None) -> Work[None]:
    """Apply the acts to `sides` and log them, with a pause after each batch."""
    # Each turn of this loop takes one act, to learn that any are left, and then the rest of a batch.
    for first_act in acts:
        batch: Iterable[Act] = chain([first_act], islice(acts, SLICE))
        if log:
            batch = list(batch)
            yield from log.record(batch)
        _apply(batch, grid, sides)
        yield None


def _apply(acts: Iterable[Act], grid: Grid, sides: bytearray) -> None:
    """Open and close the walls that the acts name."""
    offsets = grid.offsets
    # This loop is hot, so it tells the verbs apart by their order in `acts.py`.
    for verb, room, detail in acts:
        if verb >= MARK:  # These verbs only tell a viewer what the algorithm has in mind.
            continue
        if verb < WALL:  # These verbs open the wall in the direction `detail`, from both of its sides.
            sides[room] |= 1 << detail
            sides[room + offsets[room][detail]] |= 1 << OPPOSITE[detail]
        elif verb == WALL:
            sides[room] &= ~(1 << detail)
            sides[room + offsets[room][detail]] &= ~(1 << OPPOSITE[detail])
        elif verb == CLEAR:
            sides[room] = detail
