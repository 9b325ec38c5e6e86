"""A seat that always takes the shortest way on. It shows that a level can be cleared."""

from collections.abc import Sequence

from game.maze.grids.grid import Room
from game.maze.guide import Guide
from game.maze.maze import Maze
from game.maze.state import State
from game.rules.inputs import Command, Input
from game.rules.level import Rules
from game.rules.movement.mouse import NOWHERE
from game.rules.run import Run
from game.rules.session import Seat, Session
from game.rules.ticks import TICK_RATE

PATIENCE = 20  # times par


class Pilot(Seat):
    def __init__(self) -> None:
        super().__init__()
        self._guide: Guide | None = None
        self._sides = b""  # the walls that the guide has searched
        self._planned_from: State | None = None
        self._aim = NOWHERE

    def next_room(self, run: Run) -> Room:
        """The room to enter after the one that the walker is in, or is about to be in."""
        if self._guide is None or run.maze.sides != self._sides:
            self._guide = Guide(run.maze)
            self._sides = bytes(run.maze.sides)
            self._planned_from = None
        state = run.walker.next_state
        if state != self._planned_from:
            self._planned_from = state
            move = next(self._guide.best_moves(state), None)
            self._aim = move.entered if move else NOWHERE
        return self._aim

    def inputs(self, run: Run, ticks_left: int) -> Sequence[Input]:
        last_aim = self._aim
        aim = self.next_room(run)
        if aim != last_aim or run.walker.heading is None:
            return [Input(Command.STEER, aim)]
        return []


def piloted(maze: Maze, rules: Rules) -> Run:
    """A run that the pilot has played to its end, or until it is plain that it will not end."""
    session = Session(maze, rules, Pilot())
    (run,) = session.runs
    while not run.outcome and run.seconds < PATIENCE * run.par:
        session.play(TICK_RATE)
    return run
