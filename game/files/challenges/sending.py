"""Making a challenge of a stored run, and saving it where the player can find it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.errors import InputError, MachineError
from game.files import paths
from game.files.atomic_write import cause_of, replacing
from game.files.campaign import PlayedGame
from game.files.challenges import ENDING
from game.files.challenges.format import MOST_INPUTS, Contents, encode
from game.files.challenges.receiving import receive
from game.files.records.records import replay_of
from game.files.records.rows import StoredRun
from game.maze.codes import parse_code
from game.maze.generate.build import settle
from game.maze.generate.recipe import Recipe
from game.maze.work import Work
from game.rules.escape import demand_of
from game.rules.events import Outcome
from game.rules.level import Level
from game.rules.modes.challenge import MOST_HOURS, MOST_TICKS
from game.rules.ticks import to_ticks
from game.words import N_, _

# A letter may take four bytes, and a file's name has room for 255.
_MOST_LETTERS_IN_FILE_NAME = 48
_CANNOT_BE_REPLAYED = N_("that run cannot be played back, so it cannot be sent; clear the maze again")


def objection_to_sending(run: StoredRun) -> str | None:
    """Say why a run of this kind is no challenge, or return None if it is one."""
    if run.player:
        return _("a run in a race cannot be sent; clear the maze alone, and send that run")
    if run.outcome is not Outcome.CLEARED:
        return _("that run did not reach the exit; send one that did")
    return None


def challenge_of(run: StoredRun, played: PlayedGame, initials: str) -> Work[bytes]:
    """Return the bytes of the run's challenge file, or raise InputError with the reason why it has none."""
    if objection := objection_to_sending(run):
        raise InputError(objection)
    if played.game is None:
        raise InputError(
            _("that run's maze has no code, and is in no tier as it was then; send a run that is newer")
        )
    replay = replay_of(run)
    if not played.is_exact or not replay:
        raise InputError(_CANNOT_BE_REPLAYED)
    last_tick, _last_input = replay[-1]
    if last_tick >= MOST_TICKS or len(replay) > MOST_INPUTS:
        raise InputError(
            _("a challenge holds a run of up to {hours} hours; send a shorter one", hours=MOST_HOURS)
        )
    recipe = yield from _recipe_to_send(run, played.game.level)
    level = replace(played.game.level, recipe=recipe, name=run.level)
    content = encode(Contents(level, initials, run.assisted and not run.hints, replay))
    yield from _check_that_it_arrives(content, run)
    return content


def _recipe_to_send(run: StoredRun, level: Level) -> Work[Recipe]:
    """Return a recipe that needs no search for a seed and no shape's file: a code, or the maze itself."""
    if run.code:
        return parse_code(run.code)
    _recipe, maze = yield from settle(level.recipe, demand_of(level.rules))
    return Recipe.of_drawing(maze)


def _check_that_it_arrives(content: bytes, run: StoredRun) -> Work[None]:
    """Open the challenge as the friend will, so that they never get one that is refused or wrong."""
    try:
        received = yield from receive(content)
    except InputError:
        raise InputError(_CANNOT_BE_REPLAYED) from None
    if received.run.clock != to_ticks(run.seconds):
        raise InputError(_CANNOT_BE_REPLAYED)


def save_challenge(content: bytes, run: StoredRun, initials: str) -> Path:
    """Save a challenge in the folder for challenges, under a name that no file has, and return its path."""
    folder = paths.challenges()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = _create_empty_file(folder, _file_stem(run, initials))
        _fill(path, content)
    except OSError as error:
        raise MachineError(_("the challenge was not saved: {cause}", cause=cause_of(error, folder))) from None
    return path


def _file_stem(run: StoredRun, initials: str) -> str:
    """The first word keeps a level's name from making a hidden file, or a device such as Windows's CON."""
    words = re.findall(r"\w+", f"challenge {initials} {run.level or run.code or ''}")
    return "-".join(words)[:_MOST_LETTERS_IN_FILE_NAME].rstrip("-")


def _numbered_paths(folder: Path, stem: str) -> Iterator[Path]:
    yield folder / f"{stem}{ENDING}"
    for number in count(2):
        yield folder / f"{stem}-{number}{ENDING}"


def _create_empty_file(folder: Path, stem: str) -> Path:
    """Creating the file claims its name, even if another game is saving one at the same moment."""
    candidates = _numbered_paths(folder, stem)
    while True:
        path = next(candidates)
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path


def _fill(path: Path, content: bytes) -> None:
    try:
        with replacing(path) as file:
            file.write(content)
    except OSError:
        path.unlink(missing_ok=True)
        raise
