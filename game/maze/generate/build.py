"""From a recipe to a maze. Playing, watching, exporting and measuring all come through here."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, Protocol, TypeVar

from game.errors import InputError
from game.maze.algorithms import ALGORITHMS, Algorithm
from game.maze.generate.dig_quality import GOOD, dig_quality
from game.maze.generate.ends import place_ends
from game.maze.generate.loops import open_dead_ends
from game.maze.generate.recipe import Recipe
from game.maze.generate.tracing import trace
from game.maze.generate.weaving import Strands
from game.maze.grids.grid import COMPASS, OPPOSITE, Grid
from game.maze.grids.square import rectangle
from game.maze.grids.weave import WeaveGrid
from game.maze.log.acts import CLEAR, MARK, WALL, Act, Acts
from game.maze.log.log import Log
from game.maze.maze import Maze
from game.maze.movement import all_inventories
from game.maze.rng import Rng, later_seed
from game.maze.route import solved
from game.maze.things import place_things
from game.maze.work import SLICE, Work, finish
from game.words import _

# A search for `min_route` tries at most this many seeds.
MAX_TRIES = 200
# It gives up early if, after a few tries, `min_route` is many times the longest route.
# docs/dev/formulas.md gives the reason for the ratio.
TRIES_TO_JUDGE = 5
HOPELESS_RATIO = 4
# A search usually gives up if none of so many mazes has had room for the recipe's things.
MAX_TRIES_AT_THINGS = 30
# The mazes of one search never hold more than this many rooms between them.
MAX_ROOMS_TRIED = 2_000_000
# A search with gates or a demand also gives up once its failed mazes have cost so many pauses: some seconds.
MAX_PAUSES_WASTED = 4000
# For digs, so many mazes are compared. They are fewer if large, and fewer still if they are costly to make.
MAX_TRIES_AT_DIGS = 60
MAX_ROOMS_JUDGED = 150_000
MAX_COSTLY_TRIES_AT_DIGS = 10

# `_OPENED[way][sides]` is those sides with that way open too. Python looks it up faster than it computes it.
_OPENED = [[sides | (1 << way) for sides in range(256)] for way in COMPASS]
_OPENED_FROM_BEHIND = [_OPENED[OPPOSITE[way]] for way in COMPASS]


class SeededMaze(NamedTuple):
    recipe: Recipe  # Its seed gives this maze directly, with no search.
    maze: Maze


class Demand(Protocol):
    """A check that a level's rules make of a finished maze. It raises InputError if the maze will not do."""

    def __call__(self, maze: Maze, in_haste: bool = False) -> Work[object]:
        """With `in_haste` there are other seeds to try, so it may refuse a maze that is slow to judge."""


Result = TypeVar("Result")


class _PauseCounter:
    """Measures work by its pauses. Unlike a clock, that gives the same answer on every machine."""

    def __init__(self) -> None:
        self.pauses = 0

    def counting(self, work: Work[Result]) -> Work[Result]:
        while True:
            try:
                status = next(work)
            except StopIteration as end:
                result: Result = end.value
                return result
            self.pauses += 1
            yield status


def make(recipe: Recipe, demand: Demand | None = None) -> SeededMaze:
    """Do all the work of `settle` at once."""
    return finish(settle(recipe, demand))


def settle(
    recipe: Recipe, demand: Demand | None = None, tries_at_things: int | None = None
) -> Work[SeededMaze]:
    """Choose the recipe's seed if it has none, search on from there if it needs to, and build the maze.

    With `tries_at_things`, up to so many seeds that leave no room are skipped even if the seed was chosen.
    """
    recipe = recipe.seeded()
    may_skip = (recipe.any_seed or tries_at_things is not None) and (recipe.has_things or demand is not None)
    if recipe.drawn or not (recipe.tries_seeds or may_skip):
        maze = recipe.drawn or (yield from build(recipe))
        if demand:
            yield from demand(maze)
        return SeededMaze(recipe, maze)
    first = yield from _search_seeds(recipe, demand, tries_at_things or MAX_TRIES_AT_THINGS)
    if recipe.any_seed and recipe.digs:
        return (yield from _best_for_digging(recipe, demand, first))
    return first


def _best_for_digging(recipe: Recipe, demand: Demand | None, first: SeededMaze) -> Work[SeededMaze]:
    """Go on from the first maze that fits until one is good to dig in, or else take the best that is seen."""
    # A search goes through a copy of the maze for each inventory that a player can have.
    copies = len(all_inventories(first.maze))
    tries = min(MAX_TRIES_AT_DIGS, MAX_ROOMS_JUDGED // (recipe.room_count * copies))
    if recipe.gates or demand:
        tries = min(tries, MAX_COSTLY_TRIES_AT_DIGS)
    if tries <= 1:
        return first
    best = latest = first
    best_quality = yield from dig_quality(first.maze)
    for _try in range(tries - 1):
        if best_quality >= GOOD:
            break
        assert latest.recipe.seed is not None
        try:
            onward = replace(recipe, seed=later_seed(latest.recipe.seed))
            latest = yield from _search_seeds(onward, demand, MAX_TRIES_AT_THINGS)
        except InputError:
            break
        quality = yield from dig_quality(latest.maze)
        if quality > best_quality:
            best = latest
            best_quality = quality
    return best


def _search_seeds(recipe: Recipe, demand: Demand | None, tries_at_things: int) -> Work[SeededMaze]:
    """Build the first maze from the recipe's seed on that fits its things, `min_route` and the demand."""
    assert recipe.seed is not None, "choose the seed first"
    wanted = recipe.min_route
    if wanted >= recipe.room_count:
        raise _too_few_rooms(recipe)
    most_tries = min(MAX_TRIES if wanted else tries_at_things, MAX_ROOMS_TRIED // recipe.room_count)
    first_failure = None
    longest = 0  # This stays 0 until a maze has had room for its things.
    pauses_wasted = 0
    for tries in range(1, most_tries + 1):
        yield _search_status(wanted, tries, most_tries)
        candidate = replace(recipe, seed=later_seed(recipe.seed, tries - 1), min_route=0, any_seed=False)
        counter = _PauseCounter()
        try:
            maze = yield from counter.counting(build(candidate))
            if demand and maze.steps >= wanted:
                # The recipe's own seed is judged in full, unless it was picked at random.
                yield from counter.counting(demand(maze, in_haste=recipe.any_seed or tries > 1))
        except InputError as no_room:
            first_failure = first_failure or no_room
            if demand or recipe.gates:
                pauses_wasted += counter.pauses
            has_never_fitted = longest == 0 and tries >= min(most_tries, tries_at_things)
            if has_never_fitted or pauses_wasted > MAX_PAUSES_WASTED:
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
    maze = yield from place_things(maze, recipe.thing_counts, recipe.seed or 0)
    if recipe.digs:
        # Digs come last, so that the things lie where they would without them, and none needs a dig.
        maze = yield from solved(replace(maze, digs=recipe.digs))
    return maze


def carve(recipe: Recipe, grid: Grid, log: Log | None = None) -> Work[bytes]:
    """Run the recipe's algorithm on the grid, and return every room's open sides."""
    if recipe.drawn:
        sides = yield from _perform(trace(recipe.drawn), grid, log)
    else:
        assert recipe.seed is not None, "choose the seed first"
        rng = Rng(recipe.seed)
        sides = yield from _run_algorithm(ALGORITHMS[recipe.algorithm], grid, rng, log)
        if recipe.loops:
            acts = open_dead_ends(grid, sides, recipe.loops, rng)
            sides = yield from _perform(acts, grid, log, sides)
    if log:
        yield from log.settle()
    return sides


def _run_algorithm(algorithm: Algorithm, grid: Grid, rng: Rng, log: Log | None) -> Work[bytes]:
    if not isinstance(grid, WeaveGrid):
        return (yield from _perform(algorithm.carve(grid, rng), grid, log))
    strands = Strands(grid)
    acts = algorithm.carve(strands.grid, rng)
    if log:
        return (yield from _perform(strands.translate(acts), grid, log))
    strand_sides = yield from _perform(acts, strands.grid, log=None)
    return strands.unfold(strand_sides)


def _perform(acts: Acts, grid: Grid, log: Log | None, sides_before: bytes | None = None) -> Work[bytes]:
    """Return the open sides that the acts leave, and log the acts. It pauses after each batch of them."""
    sides = list(sides_before) if sides_before else [0] * len(grid)  # A list is the quickest to change.
    # Each turn of this loop takes one act, to learn that any are left, and then the rest of a batch.
    for first_act in acts:
        rest = islice(acts, SLICE)
        if log:
            batch = [first_act, *rest]
            yield from log.record(batch)
            _apply(batch, grid, sides)
        else:
            _apply([first_act], grid, sides)
            _apply(rest, grid, sides)
        yield None
    table = bytearray(sides)
    return rectangle(grid).opened_from_behind(table) if grid.is_uniform else bytes(table)


def _apply(acts: Iterable[Act], grid: Grid, sides: list[int]) -> None:
    """Open and close the walls that the acts name.

    On a uniform grid this opens a wall from only one of its rooms, because `_perform` does the rest at once.
    """
    offsets = grid.offsets
    is_uniform = grid.is_uniform
    # This loop is hot, so it tells the verbs apart by their order in `acts.py`.
    for verb, room, detail in acts:
        if verb < WALL:  # These verbs open the wall in the direction `detail`.
            sides[room] = _OPENED[detail][sides[room]]
            if not is_uniform:
                behind = room + offsets[room][detail]
                sides[behind] = _OPENED_FROM_BEHIND[detail][sides[behind]]
        elif verb >= MARK:  # These verbs only tell a viewer what the algorithm has in mind.
            continue
        elif verb == WALL:
            sides[room] &= ~(1 << detail)
            sides[room + offsets[room][detail]] &= ~(1 << OPPOSITE[detail])
        elif verb == CLEAR:
            sides[room] = detail
