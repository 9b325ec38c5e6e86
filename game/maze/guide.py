"""The shortest way to the exit from any state. The route, the hint and a race's standings come from it."""

from array import array
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from game.maze.grids.grid import WAYS, Room
from game.maze.maze import Maze, Route, count_junctions
from game.maze.movement import Move, moves
from game.maze.search import UNREACHED, Distances, measure_distances
from game.maze.state import Inventory, State
from game.maze.state_search import BackwardSearch, ForwardSearch
from game.maze.work import SLICE, Work, finish

_MOVES_PER_PAUSE = SLICE // 10  # asking for a state's moves costs far more than looking at a room's walls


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


def solved(maze: Maze) -> Work[Maze]:
    """The maze with the route that its walls and things call for. The route is empty if there is none."""
    guide = Guide(maze)
    yield from guide.prepare()
    route: Route = array("I")
    state = maze.start
    if guide.steps_left(state) is not None:
        route.append(state.room)
        while state.room != maze.exit:
            leg = yield from _next_leg(guide, state)
            route.extend(leg.rooms)
            state = leg.end
    junctions = yield from count_junctions(maze.sides, route)
    return replace(maze, route=route, junctions=junctions)


class _Leg(NamedTuple):
    rooms: list[Room]  # without the one that it starts in
    end: State


def _next_leg(guide: Guide, start: State) -> Work[_Leg]:
    """The part of a shortest way that ends at the next key, or at the exit.

    Where two keys are equally good, it leads to the one that the maze lists first. Later things are placed
    along the route, so codes depend on this choice.
    """
    maze = guide.maze
    came_from: dict[State, tuple[State, Move]] = {}
    ends = []
    queue = deque([start])
    visits = count(1)
    while queue:
        state = queue.popleft()
        if state.room == maze.exit or state.inventory.keys != start.inventory.keys:
            ends.append(state)
            continue
        for move in guide.best_moves(state):
            if move.state not in came_from:
                came_from[move.state] = state, move
                queue.append(move.state)
        if next(visits) % _MOVES_PER_PAUSE == 0:
            yield None

    goals = [*maze.pickups, maze.exit]
    end = min(ends, key=lambda state: goals.index(state.room))
    rooms: list[Room] = []
    state = end
    while state != start:
        state, move = came_from[state]
        rooms += reversed(move.rooms)
    rooms.reverse()
    return _Leg(rooms, end)
