"""Saving a maze from the game, into a folder that the player can find."""

import re
from dataclasses import replace
from pathlib import Path

from game.errors import MachineError, printable
from game.files.exporting.caption import caption
from game.files.exporting.output import open_output
from game.files.exporting.writing import CarvedLevel, Request, check_request, write
from game.files.paths import prints
from game.maze.generate.build import make
from game.rules.escape import demand_of
from game.rules.level import Level
from game.words import _

MAX_CAPTION_IN_NAME = 60  # letters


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
