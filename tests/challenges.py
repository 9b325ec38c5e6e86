"""Runs to send, and challenge files that are forged with a right checksum."""

import json

from game.files.campaign import PlayedGame
from game.files.challenges.format import checksum_of
from game.files.challenges.receiving import receive
from game.files.challenges.sending import challenge_of
from game.maze.generate.build import make
from game.maze.work import finish
from game.rules.bots.pilot import piloted
from game.rules.escape import demand_of
from game.rules.events import Outcome

# Five steps east, at a dash of fifteen rooms a second, take 40 ticks. The dash starts after 80 more.
CORRIDOR = {
    "format": "mazecarver challenge",
    "version": 1,
    "rules_version": 1,
    "initials": "ABC",
    "name": "Corridor",
    "palette": "paper",
    "carve_time": 0,
    "rules": {},
    "maze": "dfs-6x1-1",
    "hint_seen": False,
    "inputs": [[80, 2, 1]],
}


def forged(base=CORRIDOR, **changes):
    members = base | changes
    return json.dumps(members | {"checksum": checksum_of(members)}).encode()


def received(content):
    return finish(receive(content))


def clear(records, game):
    """Let the pilot clear the game's maze, store the run as the window does, and return the run."""
    level = game.level
    recipe, maze = make(level.recipe, demand_of(level.rules))
    run = piloted(maze, level.rules)
    assert run.outcome is Outcome.CLEARED
    records.add_run(game, run, recipe.code, maze)
    return run


def sent(records, game, initials="ABC"):
    """The challenge of the last run, as the result screen makes it."""
    return finish(challenge_of(records.runs[-1], PlayedGame(game, is_exact=True), initials))
