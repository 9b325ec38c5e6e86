"""Saving a maze from the game, into a folder that the player can find."""

import re
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.errors import MachineError, printable
from game.files.exporting.caption import caption
from game.files.exporting.writing import Request, check, output, write
from game.files.paths import prints
from game.maze.generate.build import make
from game.rules.level import Level
from game.words import _


def save_print(level: Level, request: Request) -> Path:
    """Beside any earlier one."""
    check(level.recipe, request)
    recipe, maze = make(level.recipe)
    level, folder = replace(level, recipe=recipe), prints()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MachineError(
            _("cannot make {folder}: {strerror}", folder=printable(str(folder)), strerror=error.strerror)
        ) from None
    stem = re.sub(r"[^\w.-]+", "-", caption(level))[:60].strip("-.") + "-solved" * request.style.solution
    paths = (folder / f"maze-{stem}{f'-{number}' * (number > 1)}{request.ending}" for number in count(1))
    with output(path := next(path for path in paths if not path.exists())) as file:
        write(file, [(level, maze)], request)
    return path
