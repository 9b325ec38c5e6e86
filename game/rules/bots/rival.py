"""A seat for a solver that walks. It steers from room to room, under the same rules as a person."""

from collections.abc import Iterator, Sequence

from game.maze.grids.grid import Room
from game.maze.log.acts import VISIT
from game.maze.rng import Rng
from game.maze.solvers import SOLVERS
from game.maze.solvers.ways import Ways
from game.rules.inputs import Command, Input
from game.rules.run import Run
from game.rules.session import Seat


class Rival(Seat):
    def __init__(self, solver: str, seed: int) -> None:
        super().__init__()
        self._solve, self._rng = SOLVERS[solver].solve, Rng(seed)
        self._steps: Iterator[Room] | None = None
        self._aim: Room = 0

    def inputs(self, run: Run, ticks_left: int) -> Sequence[Input]:
        """It chooses its next room while it enters one, and so never halts."""
        walker = run.walker
        if walker.heading is not None and walker.arriving == self._aim:
            room = run.maze.twins.get(self._aim, self._aim)
        elif walker.heading is None:
            room = walker.room
            if self._aim in run.maze.neighbours(room):  # a portal ends the steering
                return [Input(Command.STEER, self._aim)]
        else:
            return []
        self._aim = next(self._steps, 0) if self._steps else 0
        if self._aim not in run.walls.neighbours(room):  # it has given up, or a wall has moved
            self._steps = self._walk(run, room)
            self._aim = next(self._steps, 0)
        return [Input(Command.STEER, self._aim)]

    def _walk(self, run: Run, room: Room) -> Iterator[Room]:
        maze, ways = run.walls, Ways(run.walls, room, run.taken)
        for verb, spot, _ in self._solve(ways, self._rng):
            if verb != VISIT or room in (rooms := ways.rooms(spot)):
                continue
            if room in maze.twins and not set(rooms) & set(maze.neighbours(room)):
                yield from (*maze.neighbours(room), room)  # out, and back through the portal
                room = maze.twins[room]
            ahead = next((each for each in rooms if each in maze.neighbours(room)), 0)
            yield ahead
            room = maze.twins.get(ahead, ahead)
