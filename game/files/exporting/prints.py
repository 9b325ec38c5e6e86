"""Saving a maze or a booklet from the game, into a folder that the player can find."""

import re
from concurrent.futures import CancelledError
from dataclasses import replace
from pathlib import Path

from game.errors import InputError, MachineError, printable
from game.files.exporting.caption import caption
from game.files.exporting.output import open_output
from game.files.exporting.series import growing_series, series, with_ends_apart
from game.files.exporting.writing import CarvedLevel, Request, check_request, write
from game.files.paths import prints
from game.maze.generate.build import Demand, SeededMaze, make, settle
from game.maze.generate.recipe import Recipe
from game.maze.work import Job
from game.rules.escape import demand_of
from game.rules.level import Level
from game.words import _

MAX_CAPTION_IN_NAME = 60  # letters
SECONDS_TO_CANCEL = 0.1  # A booklet's carving goes on this long at most after it is cancelled.


class BookletProgress:
    """Makes a booklet's mazes in one thread, while another reads its status or cancels it."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.status = ""
        self.is_cancelled = False
        self._made = 0

    def make(self, recipe: Recipe, demand: Demand | None, tries_at_things: int | None) -> SeededMaze:
        self._report(_("Carving maze {number} of {count}…", number=self._made + 1, count=self.count))
        job = Job(settle(recipe, demand, tries_at_things))
        while not job.done:
            self._stop_if_cancelled()
            job.run(SECONDS_TO_CANCEL)
        if job.result is None:
            raise InputError(job.problem)
        self._made += 1
        return job.result

    def start_page(self, number: int) -> None:
        self._report(_("Drawing page {number}…", number=number))

    def _report(self, status: str) -> None:
        self._stop_if_cancelled()
        self.status = status

    def _stop_if_cancelled(self) -> None:
        if self.is_cancelled:
            raise CancelledError


def save_booklet(recipe: Recipe, grows: bool, request: Request, progress: BookletProgress) -> Path:
    """Save new mazes of the recipe as a booklet, and return its path. A cancelled booklet leaves no file."""
    check_request(recipe, request)
    level = Level(replace(recipe, exit="edge")).seeded()
    make_series = growing_series if grows else series
    mazes = []
    for made in make_series(level, progress.count, progress):
        printed = with_ends_apart(made)
        mazes.append(CarvedLevel(Level(printed.recipe), printed.maze))
    path = _unused_path(_prints_folder(), "maze-booklet", request.ending)
    with open_output(path) as file:
        write(file, mazes, request._replace(on_page=progress.start_page))
    return path


def save_print(level: Level, request: Request) -> Path:
    """Save the level's maze under a name that no earlier print has, and return its path."""
    check_request(level.recipe, request)
    # The game's search for a seed skips those with no escape from the Minotaur, so a print's does too.
    searches_seeds = level.recipe.tries_seeds or level.recipe.any_seed
    recipe, maze = make(level.recipe, demand_of(level.rules) if searches_seeds else None)
    level = replace(level, recipe=recipe)
    path = _unused_path(_prints_folder(), _file_stem(level, request), request.ending)
    with open_output(path) as file:
        write(file, [CarvedLevel(level, maze)], request)
    return path


def _prints_folder() -> Path:
    """Return the folder for prints, and create it if it is missing."""
    folder = prints()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MachineError(
            _("cannot make {folder}: {strerror}", folder=printable(str(folder)), strerror=error.strerror)
        ) from None
    return folder


def _file_stem(level: Level, request: Request) -> str:
    safe_caption = re.sub(r"[^\w.-]+", "-", caption(level))
    stem = "maze-" + safe_caption[:MAX_CAPTION_IN_NAME].strip("-.")
    if request.style.solution:
        stem += "-solved"
    return stem


def _unused_path(folder: Path, stem: str, ending: str) -> Path:
    path = folder / f"{stem}{ending}"
    number = 1
    while path.exists():
        number += 1
        path = folder / f"{stem}-{number}{ending}"
    return path
