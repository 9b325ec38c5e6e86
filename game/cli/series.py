"""Making mazes for a command: one, a series of seeds, or a series that grows, with a line of progress."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from time import monotonic

from game.errors import InputError, quoted
from game.maze.generate.build import MAX_TRIES_AT_THINGS, Demand, SeededMaze, settle
from game.maze.generate.recipe import Recipe
from game.maze.rng import later_seed
from game.maze.work import finish
from game.rules.escape import demand_of
from game.rules.level import Level

QUIET_SECONDS = 1.0  # Work that is done sooner shows no progress.
REDRAW_SECONDS = 0.1
BAR_FORMAT = "[{bar:24}] {n:,} of {total:,} mazes, {remaining_s:.0f} s left"

# A series gives up after this many seeds in a row with no room for its things. The limit is high, because
# a long series is bound to meet a run of bad luck.
MAX_SKIPPED_SEEDS = 1000

# A series that grows starts at the first of these shares of the full size that fits.
STARTING_SCALES = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
SMALLEST_SIDE = 5
SMALLEST_SIDE_WITH_THINGS = 9


class ProgressLine(AbstractContextManager["ProgressLine"]):
    """Makes mazes, and shows how far it is on one line of a terminal, which it wipes at the end.

    tqdm draws the line. It is slow to import, so it is imported only once there is something to show.
    """

    def __init__(self, total: int = 1) -> None:
        self._total = total
        self._done = 0
        self._start = monotonic()
        self._next_redraw = self._start + QUIET_SECONDS
        self._overwrite_line: Callable[[str], None] | None = None

    def __exit__(self, *_exception: object) -> None:
        if self._overwrite_line is not None:
            self._overwrite_line("")
            print(end="\r", file=sys.stderr, flush=True)

    def make(
        self, recipe: Recipe, demand: Demand | None = None, tries_at_things: int | None = None
    ) -> SeededMaze:
        made = finish(settle(recipe, demand, tries_at_things), self._show_status)
        self._done += 1
        if self._done < self._total:
            self._show_bar()
        return made

    def _show_status(self, status: str) -> None:
        if self._start_redraw(monotonic()):
            self._draw(status)

    def _show_bar(self) -> None:
        now = monotonic()
        if self._start_redraw(now):
            from tqdm import tqdm

            elapsed = now - self._start
            self._draw(tqdm.format_meter(self._done, self._total, elapsed, ascii="-#", bar_format=BAR_FORMAT))

    def _start_redraw(self, now: float) -> bool:
        """Say whether the line is to be drawn now, and if so, put off the next redraw."""
        if now < self._next_redraw or not sys.stderr.isatty():
            return False
        self._next_redraw = now + REDRAW_SECONDS
        return True

    def _draw(self, text: str) -> None:
        if self._overwrite_line is None:
            from tqdm import tqdm

            self._overwrite_line = tqdm.status_printer(sys.stderr)
        self._overwrite_line(text)


def single_maze(level: Level, progress: ProgressLine) -> SeededMaze:
    """Make the maze of a seeded level. A seed that the user chose is not swapped for one with more room."""
    return _make_or_name(level.recipe, level, None, progress)


def series(level: Level, count: int, progress: ProgressLine) -> Iterator[SeededMaze]:
    """Make mazes from the level's seed on, skipping seeds that miss `min_route` or leave things no room."""
    recipe = level.recipe
    for _ in range(count):
        made = _make_or_name(recipe, level, MAX_SKIPPED_SEEDS, progress)
        yield made
        recipe = _with_seed_after(recipe, made)


def growing_series(level: Level, count: int, progress: ProgressLine) -> Iterator[SeededMaze]:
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
                made = _make_or_name(smaller, level, MAX_TRIES_AT_THINGS, progress)
            except InputError:
                del scales[0]
        if made is None:
            made = _make_or_name(recipe, level, MAX_SKIPPED_SEEDS, progress)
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


def _make_or_name(
    recipe: Recipe, level: Level, tries_at_things: int | None, progress: ProgressLine
) -> SeededMaze:
    """Make the recipe's maze. If there is none, the message says which maze it is about."""
    # The game's search for `min_route` skips the seeds with no escape from the Minotaur. This search has to
    # do the same, or it would settle on another maze than the one that is played.
    demand = demand_of(level.rules) if recipe.min_route else None
    try:
        return progress.make(recipe, demand, tries_at_things)
    except InputError as error:
        subject = recipe.code or f"{recipe.algorithm}, {recipe.width}x{recipe.height}, seed {recipe.seed}"
        if recipe.tries_seeds or (tries_at_things and recipe.has_things):
            subject += " and the seeds after it"
        if level.name:
            subject = f"{quoted(level.name)} ({subject})"
        raise InputError(f"{subject}: {error}") from None
