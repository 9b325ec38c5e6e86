"""Finds the route of a maze with things or digs, and searches no more than the route needs.

The forward search stops as soon as it reaches the exit. The backward search then follows only the states that
lie on a shortest way. With digs, doors and gates together, that is a small part of all the states.
"""

from array import array
from collections import deque
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from game.maze.grids.grid import WAYS, Room
from game.maze.maze import Maze, Route, count_junctions
from game.maze.movement import moves
from game.maze.state import State
from game.maze.state_search import BackwardSearch, ForwardSearch, Ring
from game.maze.work import SLICE, Work

_MOVES_PER_PAUSE = SLICE // 10  # asking for a state's moves costs far more than looking at a room's walls
# With so many digs, it pays to look first for a way that is nearly as short as one with no doors or gates.
_MANY_DIGS = 3
_NEARLY_AS_SHORT = 1.25


def solved(maze: Maze) -> Work[Maze]:
    """The maze with the route that its walls and things call for. The route is empty if there is none."""
    forward = yield from _search_up_to_the_exit(maze)
    route: Route = array("I")
    if arrivals := forward.arrivals():
        backward = _BackAlongShortestWays(forward, steps=forward.distance(arrivals[0]))
        yield from backward.run(arrivals)
        state = maze.start
        route.append(state.room)
        while state.room != maze.exit:
            leg = yield from _next_leg(backward, state)
            route.extend(leg.rooms)
            state = leg.end
    junctions = yield from count_junctions(maze.sides, route)
    return replace(maze, route=route, junctions=junctions)


def _search_up_to_the_exit(maze: Maze) -> Work[ForwardSearch]:
    search: ForwardSearch
    if maze.digs >= _MANY_DIGS and any(thing.passage for thing in maze.things):
        # The digs multiply the states, but they also make it cheap to get round a door or a gate.
        portals = tuple(thing for thing in maze.things if maze.twins.keys() & thing.own_rooms)
        unbarred = ForwardSearch(replace(maze, things=portals))
        yield from unbarred.run([maze.start])
        from_exit = BackwardSearch(unbarred)
        yield from from_exit.run(unbarred.arrivals())
        search = _WithinLimit(maze, from_exit, limit=int(from_exit.distance(maze.start) * _NEARLY_AS_SHORT))
        yield from search.run([maze.start])
        if search.arrivals():
            return search
    search = _UpToTheExit(maze)
    yield from search.run([maze.start])
    return search


class _UpToTheExit(ForwardSearch):
    """Stops at the first ring that holds the exit. A step into the exit is never a plain move."""

    _has_arrived = False

    def worth_following(self, ring: Ring, distance: int) -> Ring:
        return [] if self._has_arrived else ring

    def linked_to(self, state: State) -> list[State]:
        successors = super().linked_to(state)
        for successor in successors:
            if successor.room == self.maze.exit:
                self._has_arrived = True
        return successors


class _WithinLimit(_UpToTheExit):
    """Leaves out the states from which even the way with no doors or gates would exceed a limit of steps."""

    def __init__(self, maze: Maze, unbarred_from_exit: BackwardSearch, limit: int) -> None:
        super().__init__(maze)
        self._steps_left = {
            inventory.digs: layer.distances for inventory, layer in unbarred_from_exit.layers.items()
        }
        self._limit = limit

    def worth_following(self, ring: Ring, distance: int) -> Ring:
        kept = []
        for layer, room in super().worth_following(ring, distance):
            steps_left = self._steps_left.get(layer.inventory.digs)
            if steps_left and 0 <= steps_left[room] <= self._limit - distance:
                kept.append((layer, room))
        return kept


class _BackAlongShortestWays(BackwardSearch):
    """A state lies on a shortest way if the steps to it and the steps from it add up to the route's."""

    def __init__(self, forward: ForwardSearch, steps: int) -> None:
        super().__init__(forward)
        self._steps = steps

    def worth_following(self, ring: Ring, distance: int) -> Ring:
        steps_from_start = self._steps - distance
        if steps_from_start < 0:
            return []
        layers = self.forward.layers
        return [
            (layer, room)
            for layer, room in ring
            if layers[layer.inventory].distances[room] == steps_from_start
        ]

    def best_steps(self, state: State) -> list[tuple[Room, State]]:
        """For each move that brings the exit one step nearer, the room that it enters and the state after."""
        room, inventory = state
        distances = self.layers[inventory].distances
        steps_after = distances[room] - 1
        if room in self.forward.special_rooms or self._may_dig(state, steps_after):
            all_moves = moves(self.maze, state)
            return [
                (move.entered, move.state) for move in all_moves if self.distance(move.state) == steps_after
            ]
        # Away from things and digs, looking at the walls is quicker than asking `moves`.
        steps = []
        offsets = self.maze.grid.offsets[room]
        for way in WAYS[self.maze.sides[room]]:
            ahead = room + offsets[way]
            if distances[ahead] == steps_after:
                steps.append((ahead, State(ahead, inventory)))
        return steps

    def _may_dig(self, state: State, steps_after: int) -> bool:
        """Whether a neighbouring room is so many steps from the exit for a player with one dig fewer."""
        room, inventory = state
        after_dig = self.layers.get(inventory.after_dig()) if inventory.digs else None
        if after_dig:
            for offset in self.maze.grid.offsets[room]:
                if after_dig.distances[room + offset] == steps_after:
                    return True
        return False


class _Leg(NamedTuple):
    rooms: list[Room]  # without the one that it starts in
    end: State


def _next_leg(search: _BackAlongShortestWays, start: State) -> Work[_Leg]:
    """The part of a shortest way that ends at the next key, or at the exit.

    Where two keys are equally good, it leads to the one that the maze lists first. Later things are placed
    along the route, so codes depend on this choice.
    """
    maze = search.maze
    came_from: dict[State, tuple[State, Room]] = {}
    ends = []
    queue = deque([start])
    visits = count(1)
    while queue:
        state = queue.popleft()
        if state.room == maze.exit or state.inventory.keys != start.inventory.keys:
            ends.append(state)
            continue
        for entered, after in search.best_steps(state):
            if after not in came_from:
                came_from[after] = state, entered
                queue.append(after)
        if next(visits) % _MOVES_PER_PAUSE == 0:
            yield None

    goals = [*maze.pickups, maze.exit]
    end = min(ends, key=lambda state: goals.index(state.room))
    rooms: list[Room] = []
    state = end
    while state != start:
        rooms.append(state.room)
        state, entered = came_from[state]
        if entered != rooms[-1]:  # A jump through a portal lists both of its twins.
            rooms.append(entered)
    rooms.reverse()
    return _Leg(rooms, end)
