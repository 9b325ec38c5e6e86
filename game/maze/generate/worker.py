"""Builds a huge maze in a worker process, so that the window's frames stay short.

The worker sends the carving's log as it grows, and then the maze. The maze comes in small pieces,
because receiving all of it at once would stall a frame.
"""

import os
import signal
import sys
from array import array
from collections.abc import Iterator
from contextlib import chdir, suppress
from dataclasses import fields
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from game.errors import InputError
from game.maze.generate.build import build
from game.maze.generate.recipe import Recipe
from game.maze.log.log import Log
from game.maze.maze import Maze
from game.maze.work import WAITING, Work

SECONDS_BETWEEN_UPDATES = 0.03
NICENESS = 5  # On a machine with few cores, the window's frames must not wait for the worker.
ITEMS_PER_PIECE = 12_000  # A piece of this length fits into a pipe, so reading it never waits for the worker.
# The grid is not sent, since each process lays it out for itself.
_SENT_FIELDS = [field.name for field in fields(Maze) if field.name != "grid"]


class _LogUpdate(NamedTuple):
    """What the worker has logged since its last update."""

    additions: "list[array[int]]"  # One array for each of the log's columns.
    dug_by_now: int
    complete: bool


class _MazePiece(NamedTuple):
    """A field of the maze, or the next part of one that is a long table. None follows the last piece."""

    name: str
    value: Any


def build_in_worker(recipe: Recipe, log: Log) -> Work[Maze]:
    """Do what `build` does, but in a worker process. Closing the generator ends that process."""
    try:
        return (yield from _run_worker(recipe, log))
    except (EOFError, OSError):
        # The worker was killed, or could not start, or met a fault in the recipe. Building here recovers
        # from the first two, and raises the third where the caller can report it.
        log.abandoned = True
        return (yield from build(recipe, log))


def _run_worker(recipe: Recipe, log: Log) -> Work[Maze]:
    context = get_context("spawn")  # A fork would copy the window.
    inbox, outbox = context.Pipe(duplex=False)
    # Nothing is sent through the second pipe. Closing it tells the worker that the carving was skipped.
    skip_receiver, skip_sender = context.Pipe(duplex=False)
    worker = context.Process(target=_build_and_send, args=(recipe, outbox, skip_receiver), daemon=True)
    with inbox, skip_sender:
        try:
            with outbox, skip_receiver:  # The worker gets its own copies of these ends.
                _start_away_from_current_folder(worker)
            return (yield from _receive_maze(log, inbox, skip_sender))
        finally:
            # Waiting for the worker to go would stall a frame. multiprocessing reaps it later.
            if worker.is_alive():
                worker.kill()


def _start_away_from_current_folder(worker: BaseProcess) -> None:
    """Start the worker in the interpreter's own folder.

    multiprocessing starts the worker and its resource tracker with `python -c`, which imports from the
    current folder first, and so would run any `socket.py` that lay there. Setting PYTHONSAFEPATH would
    not be enough, because a game that was started with `python -E` passes that flag on.
    """
    with chdir(Path(sys.executable).parent):
        worker.start()


def _receive_maze(log: Log, inbox: Connection, skip_sender: Connection) -> Work[Maze]:
    """Copy the worker's log into `log`, and return its maze."""
    received: dict[str, Any] = {}
    while True:
        if log.abandoned:
            skip_sender.close()
        if not inbox.poll():
            # Once the first piece has come, the others are too close behind to wait a frame for them.
            yield None if received else WAITING
            continue
        message = inbox.recv()
        if message is None:
            return Maze(log.grid, **received)
        if isinstance(message, _LogUpdate):
            _extend_log(log, message)
        elif message.name in received:
            received[message.name] += message.value
        else:
            received[message.name] = message.value
        yield None


def _extend_log(log: Log, update: _LogUpdate) -> None:
    for column, addition in zip(log.columns, update.additions, strict=True):
        column.extend(addition)
    log.dug_by_now = update.dug_by_now
    log.complete = update.complete


def _pieces_of(maze: Maze) -> Iterator[_MazePiece]:
    for name in _SENT_FIELDS:
        value = getattr(maze, name)
        if isinstance(value, bytes | array) and len(value) > ITEMS_PER_PIECE:
            for first in range(0, len(value), ITEMS_PER_PIECE):
                yield _MazePiece(name, value[first : first + ITEMS_PER_PIECE])
        else:
            yield _MazePiece(name, value)


def _build_and_send(recipe: Recipe, outbox: Connection, skip_receiver: Connection) -> None:
    """Build the maze, and send its log and its pieces. This is all that the worker process runs."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # A terminal sends Ctrl+C to both processes.
    if sys.platform != "win32":  # Windows favours the process of the active window by itself.
        os.nice(NICENESS)
    log = Log(recipe.lay_out())
    sent_lengths = [len(column) for column in log.columns]

    def send_update() -> None:
        additions = []
        for index, column in enumerate(log.columns):
            additions.append(column[sent_lengths[index] :])
            sent_lengths[index] = len(column)
        outbox.send(_LogUpdate(additions, log.dug_by_now, log.complete))

    def build_then_send_maze() -> Work[None]:
        maze = yield from build(recipe, log)
        send_update()
        for piece in _pieces_of(maze):
            outbox.send(piece)
        outbox.send(None)

    # The game meets and reports an InputError itself. An OSError means that the game has gone.
    with suppress(InputError, OSError):
        next_update_at = 0.0
        for _pause in build_then_send_maze():
            if perf_counter() > next_update_at:
                send_update()
                if wait([skip_receiver], timeout=0):
                    log.abandoned = True
                next_update_at = perf_counter() + SECONDS_BETWEEN_UPDATES
