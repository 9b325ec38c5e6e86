"""The line of progress that a command shows while it makes a series of mazes."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from time import monotonic

from game.maze.generate.build import Demand, SeededMaze, settle
from game.maze.generate.recipe import Recipe
from game.maze.work import finish

QUIET_SECONDS = 1.0  # Work that is done sooner shows no progress.
REDRAW_SECONDS = 0.1
BAR_FORMAT = "[{bar:24}] {n:,} of {total:,} mazes, {remaining_s:.0f} s left"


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
