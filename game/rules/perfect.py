"""A perfect run: the best way, dashed without a halt. It is a ghost to race, and it sets the last mark."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from game.maze.grids.grid import OPPOSITE
from game.maze.maze import Maze
from game.maze.movement import Move
from game.maze.state import State
from game.maze.work import Work
from game.rules.bots.pilot import Pilot
from game.rules.events import Outcome
from game.rules.inputs import Command, Input, Replay
from game.rules.level import Rules
from game.rules.movement.diagonals import ARROWS_FOR
from game.rules.par import ace_time
from game.rules.run import Run
from game.rules.session import Seat, Session
from game.rules.ticks import whole_tenths

# The last mark, the crown, is for a run of at most so many times the perfect one, plus a moment to set off.
CROWN_FACTOR = 1.25
CROWN_SECONDS = 0.2
MOST_ROOMS = 10_000  # a larger maze has no perfect run, since playing one out takes too long
_TICKS_PER_PAUSE = 20
_PATIENCE = 2  # times par


class PerfectRun(NamedTuple):
    replay: Replay
    seconds: float


class Dasher(Pilot):
    """Takes the pilot's way with the dash key, and presses for each turn one room ahead."""

    def __init__(self) -> None:
        super().__init__()
        self._pressed_for: tuple[State, Move] | None = None

    def inputs(self, run: Run, ticks_left: int) -> Sequence[Input]:
        walker = run.walker
        if walker.pick.swing is not None:
            return []
        move = self.next_move(run)
        if move is None:
            self._pressed_for = None
            return [] if walker.heading is None else [Input(Command.LET_GO)]
        if walker.heading is not None and not self._is_time_to_press(run, move):
            return []
        self._pressed_for = walker.next_state, move
        if move.is_dig:
            return [Input(Command.DIG_INTO, move.entered)]
        arrows = ARROWS_FOR[move.way]
        return [Input(command, arrow) for command in (Command.DASH, Command.RELEASE) for arrow in arrows]

    def _is_time_to_press(self, run: Run, move: Move) -> bool:
        walker = run.walker
        assert walker.heading is not None
        if self._pressed_for == (walker.next_state, move):
            return False
        if move.is_dig:
            return True
        if walker.next_state.room != walker.arriving:
            return False  # a dash runs on out of a portal by itself
        if move.way == OPPOSITE[walker.heading]:
            return False  # a press would turn the player round before the room is reached
        # A dash follows a corridor by itself, and would keep the press for the next junction.
        return walker.is_tunnelling or len(run.walkable.onward(walker.arriving, walker.heading)) != 1


def perfect_run(maze: Maze, rules: Rules) -> Work[PerfectRun | None]:
    """The quickest run that the game can play, or None in a maze that is too large."""
    if maze.grid.room_count > MOST_ROOMS:
        return None
    known = _known_runs(maze, rules)
    if not known:
        # Dashing changes where the Minotaur and the shifting walls meet the player, so walking may win.
        seats = [Pilot(), Dasher()] if rules.minotaur or rules.shifting else [Dasher()]
        best = None
        for seat in seats:
            run = yield from _play(maze, rules, seat, best.seconds if best else inf)
            if run.outcome is Outcome.CLEARED and (best is None or run.seconds < best.seconds):
                best = PerfectRun(run.replay, run.seconds)
        known.append(best)
    return known[0]


@lru_cache(maxsize=16)
def _known_runs(maze: Maze, rules: Rules) -> list[PerfectRun | None]:
    """A list that holds the perfect run once it is found. Work cannot be cached as it is, since it pauses."""
    return []


def _play(maze: Maze, rules: Rules, seat: Seat, most_seconds: float) -> Work[Run]:
    session = Session(maze, rules, seat)
    (run,) = session.runs
    while not run.outcome and run.seconds < min(most_seconds, _PATIENCE * run.par):
        session.play(_TICKS_PER_PAUSE)
        yield None
    return run


def perfect_seconds(maze: Maze, rules: Rules) -> Work[float]:
    """The time of the perfect run. A maze that has none gives its ace time."""
    run = yield from perfect_run(maze, rules)
    return run.seconds if run else ace_time(maze, rules)


def crown_time(maze: Maze, rules: Rules, perfect: PerfectRun) -> float:
    """The time to beat for the crown, in whole tenths. It is never easier than the ace."""
    seconds = perfect.seconds * CROWN_FACTOR + CROWN_SECONDS * rules.slowdown
    return min(whole_tenths(seconds) / 10, ace_time(maze, rules))


def earns_crown(run: Run, maze: Maze) -> Work[bool]:
    """`maze` is the run's maze as it was carved, before any wall moved."""
    if not run.ace:
        return False
    perfect = yield from perfect_run(maze, run.rules)
    return perfect is not None and whole_tenths(run.seconds) / 10 <= crown_time(maze, run.rules, perfect)
