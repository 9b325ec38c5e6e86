"""A seat that always takes the shortest way on. It shows that a level can be cleared."""

from collections.abc import Sequence
from itertools import islice

from game.maze.grids.grid import Room
from game.maze.guide import Guide
from game.maze.maze import Maze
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
        self._walls, self._from, self._aim = b"", 0, 0

    def next_room(self, run: Run) -> Room:
        """After the one that the walker is in, or is about to be in. At the exit it is 0."""
        guide, walker = self._guide or Guide(run.walls), run.walker
        room = (
            walker.arriving
            if walker.arriving == walker.room
            else run.maze.twins.get(walker.arriving, walker.arriving)
        )
        if run.shifting and run.walls.sides != self._walls:
            self._walls, self._from = bytes(run.walls.sides), 0
            guide.distances.clear()
        if room != self._from:
            goal = guide.goals(room, {*run.taken, room})[0]
            self._guide = guide
            self._from = room
            self._aim = next(islice(guide.way_to(goal, room), 1, None), 0)
        return self._aim

    def inputs(self, run: Run, ticks_left: int) -> Sequence[Input]:
        before = self._aim
        return (
            [Input(Command.STEER, aim)]
            if (aim := self.next_room(run)) != before or run.walker.heading is None
            else []
        )


def piloted(maze: Maze, rules: Rules) -> Run:
    session = Session(maze, rules, Pilot())
    (run,) = session.runs
    while not run.outcome and run.seconds < PATIENCE * run.par:
        session.play(TICK_RATE)
    return run
