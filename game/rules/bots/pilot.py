"""A seat that always takes the best way on. It shows that a level can be cleared."""

from collections.abc import Sequence

from game.maze.guide import Guide
from game.maze.maze import Maze
from game.maze.movement import Move
from game.maze.state import State
from game.maze.work import finish
from game.rules.hazards.minotaur import Evasion, Minotaur
from game.rules.inputs import Command, Input
from game.rules.level import Rules
from game.rules.run import Run
from game.rules.session import Seat, Session
from game.rules.ticks import TICK_RATE

PATIENCE = 20  # times par


class Pilot(Seat):
    def __init__(self) -> None:
        super().__init__()
        self._guide: Guide | None = None
        self._sides = b""  # the walls that the guide has searched
        self._evasion: Evasion | None = None
        self._planned_from: State | None = None
        self._move: Move | None = None

    def next_move(self, run: Run) -> Move | None:
        """The move from the room that the walker is in, or is about to be in. None means to stand still."""
        if minotaur := run.hazard(Minotaur):
            self._move = self._evading_move(run, minotaur)
            return self._move
        if self._guide is None or run.maze.sides != self._sides:
            self._guide = Guide(run.maze)
            self._sides = bytes(run.maze.sides)
            self._planned_from = None
        state = run.walker.next_state
        if state != self._planned_from:
            self._planned_from = state
            self._move = next(self._guide.best_moves(state), None)
        return self._move

    def _evading_move(self, run: Run, minotaur: Minotaur) -> Move | None:
        self._evasion = self._evasion or Evasion(minotaur, run.walker)
        if self._evasion.is_outdated:
            finish(self._evasion.replan())
        escape = self._evasion.escape
        return escape.actions[0].move if escape and escape.actions else None

    def inputs(self, run: Run, ticks_left: int) -> Sequence[Input]:
        if run.walker.pick.swing is not None:
            return []
        last_move = self._move
        move = self.next_move(run)
        if move == last_move and run.walker.heading is not None:
            return []
        if move is None:
            return [Input(Command.LET_GO)] if last_move else []
        if move.is_dig:
            return [Input(Command.DIG_INTO, move.entered)]
        return [Input(Command.STEER, move.entered)]


def piloted(maze: Maze, rules: Rules) -> Run:
    """A run that the pilot has played to its end, or until it is plain that it will not end."""
    session = Session(maze, rules, Pilot())
    (run,) = session.runs
    while not run.outcome and run.seconds < PATIENCE * run.par:
        session.play(TICK_RATE)
    return run
