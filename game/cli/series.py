"""Mazes with consecutive seeds, and a progress display for when they take long."""

import sys
from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from time import monotonic
from typing import TypeVar

from game.maze.build import make
from game.maze.maze import Maze
from game.maze.recipe import Recipe

Item = TypeVar("Item")

QUIET_SECONDS, REDRAW_SECONDS = 1.0, 0.1
BAR_WIDTH = 24


def series(recipe: Recipe, count: int) -> Iterator[tuple[Recipe, Maze]]:
    """`min_route` may skip seeds, so each maze starts after the seed that the last one settled on."""
    for _ in range(count):
        chosen, maze = make(recipe)
        yield chosen, maze
        if chosen.seed is not None:
            recipe = replace(recipe, seed=chosen.seed + 1)


def with_progress(items: Iterable[Item], total: int) -> Generator[Item, None, None]:
    """Count mazes on one line of a terminal, and wipe it at the end."""
    if not sys.stderr.isatty():
        yield from items
        return
    start = monotonic()
    due, line = start + QUIET_SECONDS, ""
    try:
        for done, item in enumerate(items, 1):
            if (now := monotonic()) >= due and done < total:
                bar = "#" * (BAR_WIDTH * done // total)
                left = (now - start) * (total - done) / done
                line = f"[{bar:-<{BAR_WIDTH}}] {done:,} of {total:,} mazes, {left:.0f} s left".ljust(
                    len(line)
                )
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
                due = now + REDRAW_SECONDS
            yield item
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
