"""Builds a huge maze in a second process, which sends its log as that grows, and then the maze."""

import signal
from contextlib import suppress
from dataclasses import fields
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from time import perf_counter
from typing import Any

from game.errors import InputError
from game.maze.generate.build import build
from game.maze.generate.recipe import Recipe
from game.maze.log.log import Log
from game.maze.maze import Maze
from game.maze.work import WAITING, Work

NEWS_SECONDS = 0.03
_PARTS = [part.name for part in fields(Maze) if part.name != "grid"]  # which both processes lay out


def build_in_worker(recipe: Recipe, carving: Log) -> Work[Maze]:
    """As `build`. Closing or dropping the work ends the process."""
    try:
        return (yield from _listen(recipe, carving))
    except (EOFError, OSError):
        # It was killed, or could not start, or the recipe has a fault, which is then met here too.
        carving.abandoned = True
        return (yield from build(recipe, carving))


def _listen(recipe: Recipe, carving: Log) -> Work[Maze]:
    context = get_context("spawn")  # a fork would copy the window
    (news, their_news), (their_orders, orders) = context.Pipe(duplex=False), context.Pipe(duplex=False)
    process = context.Process(target=_serve, args=(recipe, their_news, their_orders), daemon=True)
    with their_news, their_orders:
        process.start()
    try:
        parts: dict[str, Any] = {}
        while len(parts) < len(_PARTS):
            if carving.abandoned:
                orders.close()
            if not news.poll():
                yield None if parts else WAITING  # the rest of the maze is close behind its first part
                continue
            name, value = news.recv()
            if name:
                parts[name] = value
            else:
                additions, carving.dug_by_now, carving.complete = value
                for column, added in zip(carving.columns, additions, strict=True):
                    column.extend(added)
            yield None
        return Maze(carving.grid, **parts)
    finally:
        process.kill()


def _serve(recipe: Recipe, news: Connection, orders: Connection) -> None:
    """The only order is the closing of that pipe, when the show is skipped."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends Ctrl+C to both processes
    carving = Log(recipe.lay_out())
    sent, due = [*map(len, carving.columns)], 0.0

    def report() -> None:
        additions = [column[first:] for column, first in zip(carving.columns, sent, strict=True)]
        news.send(("", (additions, carving.dug_by_now, carving.complete)))
        sent[:] = map(len, carving.columns)
        carving.abandoned = bool(wait([orders], 0))

    def work() -> Work[None]:
        maze = yield from build(recipe, carving)
        report()
        for name in _PARTS:
            news.send((name, getattr(maze, name)))

    with suppress(InputError, OSError):
        for _ in work():
            if perf_counter() > due:
                report()
                due = perf_counter() + NEWS_SECONDS
