"""`mazecarver challenge`: write a stored run as a file to send to a friend."""

from argparse import Namespace

from game.cli.numbers import parse_whole_number
from game.errors import InputError, printable, quoted
from game.files.campaign import find_game
from game.files.challenges import ENDING
from game.files.challenges.format import MOST_INITIALS
from game.files.challenges.sending import challenge_of, objection_to_sending
from game.files.exporting.output import open_output
from game.files.paths import home
from game.files.records import file
from game.files.records.rows import StoredMaze, StoredRun
from game.files.settings import stored_settings
from game.files.tiers.catalogue import Catalogue
from game.maze.work import finish
from game.rules.ticks import clock_text


def challenge(arguments: Namespace) -> None:
    output = arguments.output
    if output is None:
        raise InputError(f"the challenge needs a file to go into; add one, like -o friend{ENDING}")
    if output.suffix.casefold() != ENDING:
        raise InputError(f"{quoted(output.name)} is no name for a challenge; end it with {ENDING}")
    initials = _chosen_initials(arguments)

    rows = file.read(home() / file.NAME)
    run = _chosen_run(arguments, [row for row in rows if isinstance(row, StoredRun)])
    maze = next((row for row in rows if isinstance(row, StoredMaze) and row.key == run.maze_key), None)
    levels = [level for tier in Catalogue(arguments.levels).refresh() for level in tier.levels]
    content = finish(challenge_of(run, find_game(run, levels, maze), initials))
    with open_output(output) as stream:
        stream.write(content)
    name = run.level or run.code or "a maze"
    print(printable(f"Wrote {output}: {name} in {clock_text(run.seconds)}."))


def _chosen_initials(arguments: Namespace) -> str:
    if arguments.initials is None:
        return stored_settings(home()).own_initials
    initials: str = arguments.initials.strip().upper()
    if len(initials) > MOST_INITIALS or not initials.isprintable():
        raise InputError(f"{quoted(arguments.initials)} is not initials; write up to {MOST_INITIALS} letters")
    return initials


def _chosen_run(arguments: Namespace, runs: list[StoredRun]) -> StoredRun:
    if runs and arguments.run is not None:
        number = parse_whole_number(arguments.run, "--run", least=1, most=len(runs))
        return runs[number - 1]
    sendable = [run for run in runs if not objection_to_sending(run)]
    if not sendable:
        raise InputError("there is no cleared run to send yet; start `mazecarver`, and clear a maze alone")
    return sendable[-1]
