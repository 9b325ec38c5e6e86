"""Making mazes for a command: one or many, with a line of progress when that takes long."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from time import monotonic

from game.maze.generate.build import settle
from game.maze.generate.recipe import Recipe
from game.maze.maze import Maze
from game.maze.rng import later_seed
from game.maze.work import finish

QUIET_SECONDS, REDRAW_SECONDS = 1.0, 0.1
BAR_WIDTH = 24


class ProgressLine(AbstractContextManager["ProgressLine"]):
    """One line of a terminal, which is wiped at the end."""

    def __init__(self, total: int = 1) -> None:
        self._total, self._done, self._line = total, 0, ""
        self._start = monotonic()
        self._due = self._start + QUIET_SECONDS

    def __exit__(self, *_: object) -> None:
        if self._line:
            print(f"\r{' ' * len(self._line)}\r", end="", file=sys.stderr, flush=True)

    def make(self, recipe: Recipe) -> tuple[Recipe, Maze]:
        made = finish(settle(recipe), self._show)
        self._done += 1
        if self._done < self._total:
            bar = "#" * (BAR_WIDTH * self._done // self._total)
            left = (monotonic() - self._start) * (self._total / self._done - 1)
            self._show(f"[{bar:-<{BAR_WIDTH}}] {self._done:,} of {self._total:,} mazes, {left:.0f} s left")
        return made

    def series(self, recipe: Recipe, count: int) -> Iterator[tuple[Recipe, Maze]]:
        """`min_route` may skip seeds, so each maze starts after the seed that the last one settled on."""
        for _ in range(count):
            chosen, maze = self.make(recipe)
            yield chosen, maze
            recipe = replace(recipe, seed=later_seed(chosen.seed or 0))

    def _show(self, text: str) -> None:
        if (now := monotonic()) >= self._due and sys.stderr.isatty():
            self._line, self._due = text.ljust(len(self._line)), now + REDRAW_SECONDS
            print(f"\r{self._line}", end="", file=sys.stderr, flush=True)
