"""The shortest way to the exit from any state. The hint and a race's standings come from it."""

from collections.abc import Iterator

from game.maze.grids.grid import WAYS
from game.maze.maze import Maze
from game.maze.movement import Move, moves
from game.maze.search import UNREACHED, Distances, measure_distances
from game.maze.state import Inventory, State
from game.maze.state_search import BackwardSearch, ForwardSearch
from game.maze.work import SLICE, Work, finish


class Guide:
    """Knows the steps left from every state that can be reached, so that it can answer at once."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._starts: list[State] = []
        self._forward: ForwardSearch | None = None  # a maze with plain moves needs none
        self._steps_left: dict[Inventory, Distances] = {}

    def forget(self) -> None:
        """Call this when a wall has moved."""
        self._starts = []
        self._forward = None
        self._steps_left = {}

    def knows(self, state: State) -> bool:
        if self._forward:
            return self._forward.distance(state) != UNREACHED
        return bool(self._steps_left)

    def prepare(self, state: State | None = None) -> Work[None]:
        """Search all that can be reached from a state, or from the start, unless that has been done."""
        maze = self.maze
        state = state or maze.start
        if self.knows(state):
            return
        if maze.has_plain_moves:
            from_exit = yield from measure_distances(maze.grid, maze.sides, maze.exit)
            self._steps_left = {state.inventory: from_exit.distances}
            return
        starts = [*self._starts, state]
        forward = ForwardSearch(maze)
        yield from forward.run(starts)
        backward = BackwardSearch(forward)
        yield from backward.run(forward.arrivals())
        self._starts = starts
        self._forward = forward
        self._steps_left = {inventory: layer.distances for inventory, layer in backward.layers.items()}

    def steps_left(self, state: State) -> int | None:
        """The fewest steps to the exit, or None if there is no way there."""
        if not self.knows(state):
            finish(self.prepare(state))
        steps = self._look_up(state)
        return None if steps == UNREACHED else steps

    def _look_up(self, state: State) -> int:
        table = self._steps_left.get(state.inventory)
        return table[state.room] if table else UNREACHED

    def find_trap(self) -> Work[State | None]:
        """A state that can be reached and from which the exit cannot, if there is one. Prepare first."""
        if self._forward is None:
            return None
        for number, state in enumerate(self._forward.states()):
            if self._look_up(state) == UNREACHED:
                return state
            if number % SLICE == 0:
                yield None
        return None

    def best_moves(self, state: State) -> Iterator[Move]:
        """The moves that bring the exit one step nearer."""
        steps = self.steps_left(state)
        if steps:
            yield from (move for move in moves(self.maze, state) if self._look_up(move.state) == steps - 1)

    def way_from(self, state: State) -> Iterator[State]:
        """Yield the states along a shortest way to the exit, from this one on. A portal gives both twins."""
        yield state
        steps = self.steps_left(state) or 0
        offsets = self.maze.grid.offsets
        sides = self.maze.sides
        special_rooms = self._forward.special_rooms if self._forward else ()
        for steps_after in reversed(range(steps)):
            room, inventory = state
            if room in special_rooms or inventory.digs:
                move = next(self.best_moves(state))
                state = move.state
                if move.entered != state.room:
                    yield State(move.entered, inventory)
            else:
                # This is a hot loop. Away from things, looking at the walls is quicker than asking `moves`.
                table = self._steps_left[inventory]
                for way in WAYS[sides[room]]:
                    if table[room + offsets[room][way]] == steps_after:
                        break
                state = State(room + offsets[room][way], inventory)
            yield state
