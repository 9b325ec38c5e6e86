"""A challenge: a friend's level, which is played against the ghost of their run."""

from dataclasses import dataclass
from time import thread_time

from game.errors import InputError
from game.maze.maze import Maze
from game.maze.work import Work
from game.rules.events import Outcome
from game.rules.inputs import Replay
from game.rules.level import Rules
from game.rules.modes.game import Challenger, Game
from game.rules.run import Run
from game.rules.session import Playback
from game.rules.ticks import to_seconds, to_ticks
from game.words import _

CHALLENGE = "challenge"  # Records store this as the mode, and in place of a record key.

MOST_HOURS = 2
MOST_TICKS = to_ticks(MOST_HOURS * 3600)
# A held key or a click walks on after the last input. A run that goes on for longer than this is endless.
MOST_TICKS_AFTER_LAST_INPUT = to_ticks(600)
# Inputs that no person gives can make every tick slow, so a replay gets only so much processor time: a few
# seconds to start with, and a share of the time that it has played so far.
FIRST_REPLAYING_SECONDS = 3
REPLAYING_SHARE = 0.1
MOST_REPLAYING_SECONDS = 15


@dataclass(frozen=True)
class Challenge(Game):
    sender: Challenger

    mode = CHALLENGE

    @property
    def challenger(self) -> Challenger:
        return self.sender


def replayed(maze: Maze, rules: Rules, replay: Replay) -> Work[Run]:
    """Play the inputs to the end of the run, and raise InputError unless they clear the maze."""
    run = Run(maze, rules)
    playback = Playback(replay)
    last_input_tick = max((tick for tick, _given in replay), default=0)
    last_tick = min(MOST_TICKS, last_input_tick + MOST_TICKS_AFTER_LAST_INPUT)
    seconds_spent = 0.0
    while not run.outcome and run.tick < last_tick:
        before = thread_time()
        run.advance(playback.inputs(run, ticks_left=1))
        seconds_spent += thread_time() - before
        seconds_allowed = FIRST_REPLAYING_SECONDS + REPLAYING_SHARE * to_seconds(run.tick)
        if seconds_spent > min(seconds_allowed, MOST_REPLAYING_SECONDS):
            raise InputError(_("the run in this challenge takes too long to replay; ask for a shorter one"))
        yield None
    if run.outcome is not Outcome.CLEARED:
        raise InputError(_("the run in this challenge does not reach the exit; ask for a new challenge"))
    return run
