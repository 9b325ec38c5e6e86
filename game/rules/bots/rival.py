"""A seat for a solver that walks. It steers from room to room, under the same rules as a person."""

from collections.abc import Iterator, Sequence

from game.maze.grids.grid import Room
from game.maze.log.acts import VISIT
from game.maze.maze import Maze
from game.maze.rng import Rng
from game.maze.solvers import SOLVERS
from game.maze.solvers.graph import MazeGraph
from game.maze.state import State
from game.rules.inputs import Command, Input
from game.rules.movement.mouse import NOWHERE
from game.rules.run import Run
from game.rules.session import Seat


class Rival(Seat):
    def __init__(self, solver: str, seed: int) -> None:
        super().__init__()
        self._solver = SOLVERS[solver]
        self._rng = Rng(seed)
        self._rooms: Iterator[Room] = iter(())  # those that the solver goes on to enter
        self._aim = NOWHERE

    def inputs(self, run: Run, ticks_left: int) -> Sequence[Input]:
        """The rival chooses its next room while it is still entering one, and so it never halts."""
        walker = run.walker
        if walker.heading is None:
            if self._aim in run.walkable.neighbours(walker.room):
                return [Input(Command.STEER, self._aim)]  # once more, as a portal ends the steering
        elif walker.arriving != self._aim:
            return []
        state = walker.next_state
        self._aim = next(self._rooms, NOWHERE)
        if self._aim not in run.maze.neighbours(state.room):
            # The solver has not started yet, or has given up, or a wall has moved.
            self._rooms = self._solve_from(run.maze, state)
            self._aim = next(self._rooms, NOWHERE)
        return [Input(Command.STEER, self._aim)]

    def _solve_from(self, maze: Maze, start: State) -> Iterator[Room]:
        """Start the solver afresh, and turn the nodes that it visits into the rooms to step into."""
        graph = MazeGraph(maze, start, may_dig=False)
        room = start.room
        for verb, node, _detail in self._solver.solve(graph, self._rng):
            if verb != VISIT or room in graph.rooms(node):
                continue
            ahead = _neighbour_among(maze, room, graph.doorsteps(node))
            if ahead == NOWHERE and room in maze.twins:
                # The solver goes on from the other twin. To get there, step out and back into the portal.
                yield from maze.neighbours(room)
                yield room
                room = maze.twins[room]
                ahead = _neighbour_among(maze, room, graph.doorsteps(node))
            yield ahead
            room = maze.twins.get(ahead, ahead)


def _neighbour_among(maze: Maze, room: Room, rooms: Sequence[Room]) -> Room:
    return next((other for other in rooms if other in maze.neighbours(room)), NOWHERE)
