"""Opening a challenge: its file is read, and its run is replayed to find the time to beat."""

from pathlib import Path
from typing import NamedTuple

from game.files.challenges.format import MOST_MEGABYTES, decode
from game.files.user_input import read_at_most
from game.maze.generate.build import settle
from game.maze.maze import Maze
from game.maze.work import Work
from game.rules.escape import demand_of
from game.rules.modes.challenge import Challenge, replayed
from game.rules.modes.game import Challenger
from game.rules.run import Run


class Received(NamedTuple):
    game: Challenge
    maze: Maze  # as it was carved, before any wall shifted
    run: Run  # the sender's, played to its end


def read_challenge(path: Path) -> Work[Received]:
    """Read and replay a file, or raise InputError with the reason why it is refused."""
    return (yield from receive(read_at_most(path, MOST_MEGABYTES)))


def receive(content: bytes) -> Work[Received]:
    contents = yield from decode(content)
    level = contents.level
    _recipe, maze = yield from settle(level.recipe, demand_of(level.rules))
    run = yield from replayed(maze, level.rules, contents.replay)
    run.hinted_before = contents.hint_seen
    # The run's own replay lacks any input that the file has after the exit.
    sender = Challenger(contents.initials, run.replay, run.clock, run.assisted)
    return Received(Challenge(level, sender), maze, run)
