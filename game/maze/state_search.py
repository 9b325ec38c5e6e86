"""Breadth-first search over states, for a maze whose things decide where a player can go.

Think of one copy of the maze, a layer, for each inventory. Most moves are plain: a step stays in its layer,
a dig leads to the layer with one dig fewer, and either could be made from the other side too. Plain moves are
looked up in tables, as in `search`. Only for a move that involves a thing does the search ask `movement`, and
such a move may lead to any layer, or one way only.
"""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.maze.grids.grid import OPPOSITE, WAYS, Room, Way
from game.maze.maze import Maze
from game.maze.movement import after_digging, after_walking
from game.maze.search import UNREACHED, Distances, no_distances, rings
from game.maze.state import Inventory, State
from game.maze.work import SLICE, Work

_STATES_PER_PAUSE = SLICE // 2  # a state costs more than a room does in the flat search

# For grids of four and of eight ways, this turns a room's open sides into its closed ones.
_CLOSED_SIDES = {ways: bytes(~sides % (1 << ways) for sides in range(256)) for ways in (4, 8)}


@dataclass(slots=True)
class Layer:
    inventory: Inventory
    distances: Distances
    beyond_a_dig: "Layer | None"  # the layer that the search reaches through a wall, if any


Ring = list[tuple[Layer, Room]]


class PlainMoves(NamedTuple):
    """The maze without its exit, the rooms that things stand in, and the passages that they stand across."""

    sides: bytes
    soft_rooms: bytes


class StateSearch(ABC):
    """What the forward and the backward search have in common."""

    def __init__(self, maze: Maze, plain: PlainMoves, special_rooms: Container[Room]) -> None:
        self.maze = maze
        self.plain = plain
        self.special_rooms = special_rooms  # those that have moves which are not plain
        self.layers: dict[Inventory, Layer] = {}
        self._walls = maze.sides.translate(_CLOSED_SIDES[maze.grid.way_count])

    @abstractmethod
    def linked_to(self, state: State) -> Iterable[State]:
        """The states that the search goes on to from a state in a special room."""

    @abstractmethod
    def beyond_a_dig(self, inventory: Inventory) -> Inventory | None:
        """The inventory that the search goes on with when it passes through a wall."""

    def worth_following(self, ring: Ring, distance: int) -> Ring:
        """The part of a ring that `run` goes on from. A search that needs less may leave states out."""
        return ring

    def distance(self, state: State) -> int:
        layer = self.layers.get(state.inventory)
        return layer.distances[state.room] if layer else UNREACHED

    def states(self) -> Iterator[State]:
        """Every state that the search has reached."""
        for layer in self.layers.values():
            for room, distance in enumerate(layer.distances):
                if distance != UNREACHED:
                    yield State(room, layer.inventory)

    def distances_by_room(self) -> dict[Room, int]:
        """For each room that was reached, the least distance with any inventory."""
        least: dict[Room, int] = {}
        for layer in self.layers.values():
            for room, distance in enumerate(layer.distances):
                if distance != UNREACHED:
                    least[room] = min(distance, least.get(room, distance))
        return least

    def run(self, starts: Iterable[State]) -> Work[None]:
        """Search to the end. With many layers a ring is large, so it may pause in the middle of one."""
        states_since_pause = 0
        distance = 0
        ring = self._first_ring(starts)
        while ring := self.worth_following(ring, distance):
            distance += 1
            next_ring: Ring = []
            for first in range(0, len(ring), _STATES_PER_PAUSE):
                part = ring[first : first + _STATES_PER_PAUSE]
                next_ring += self._next_ring(part, distance)
                states_since_pause += len(part)
                if states_since_pause >= _STATES_PER_PAUSE:
                    states_since_pause = 0
                    yield None
            ring = next_ring
        yield None  # so that many small searches in a row do not add up

    def rings(self, starts: Iterable[State]) -> Iterator[Ring]:
        """Yield the states that are 0, 1, 2 … steps from the nearest start."""
        distance = 0
        ring = self._first_ring(starts)
        while ring:
            yield ring
            distance += 1
            ring = self._next_ring(ring, distance)

    def _first_ring(self, starts: Iterable[State]) -> Ring:
        ring: Ring = []
        for state in starts:
            self._reach(state, 0, ring)
        return ring

    def _next_ring(self, ring: Ring, distance: int) -> Ring:
        # This is a hot loop, so the plain moves are written out instead of going through `_reach`.
        offsets = self.maze.grid.offsets
        plain_sides, soft_rooms = self.plain
        special_rooms = self.special_rooms
        walls = self._walls
        next_ring: Ring = []
        for layer, room in ring:
            distances = layer.distances
            offsets_here = offsets[room]
            for way in WAYS[plain_sides[room]]:
                neighbour = room + offsets_here[way]
                if distances[neighbour] == UNREACHED:
                    distances[neighbour] = distance
                    next_ring.append((layer, neighbour))

            beyond = layer.beyond_a_dig
            if beyond is not None and soft_rooms[room]:
                distances = beyond.distances
                for way in WAYS[walls[room]]:
                    neighbour = room + offsets_here[way]
                    # A way in which the room has no side leads to the room itself.
                    if distances[neighbour] == UNREACHED and soft_rooms[neighbour] and neighbour != room:
                        distances[neighbour] = distance
                        next_ring.append((beyond, neighbour))

            if room in special_rooms:
                for state in self.linked_to(State(room, layer.inventory)):
                    self._reach(state, distance, next_ring)
        return next_ring

    def _layer(self, inventory: Inventory) -> Layer:
        layer = self.layers.get(inventory)
        if layer is None:
            layer = Layer(inventory, no_distances(self.maze.grid), beyond_a_dig=None)
            self.layers[inventory] = layer
            if beyond := self.beyond_a_dig(inventory):
                layer.beyond_a_dig = self._layer(beyond)
        return layer

    def _reach(self, state: State, distance: int, ring: Ring) -> None:
        """Add a state to a ring, unless it has been reached before."""
        layer = self._layer(state.inventory)
        if layer.distances[state.room] == UNREACHED:
            layer.distances[state.room] = distance
            ring.append((layer, state.room))


class ForwardSearch(StateSearch):
    """Finds every state that a player can get into, and how soon. No move leads on from the exit."""

    def __init__(self, maze: Maze) -> None:
        grid = maze.grid
        plain_sides = bytearray(maze.sides)
        soft_rooms = bytearray(maze.soft_rooms)
        self._special_ways: dict[Room, set[Way]] = {maze.exit: set()}

        def make_special(room: Room, way: Way) -> None:
            for each_room, each_way in (room, way), (grid.ahead(room, way), OPPOSITE[way]):
                plain_sides[each_room] &= ~(1 << each_way)
                self._special_ways.setdefault(each_room, set()).add(each_way)

        taken_rooms = [maze.exit]
        for thing in maze.things:
            if thing.changes_moves:
                taken_rooms += thing.own_rooms
            if thing.passage:
                room, other = thing.passage
                make_special(room, grid.way_to(room, other))
        for room in taken_rooms:
            soft_rooms[room] = 0
            for way in grid.sides_of(room):
                make_special(room, way)

        super().__init__(maze, PlainMoves(bytes(plain_sides), bytes(soft_rooms)), self._special_ways)
        # The moves that were found in special rooms: for each state, the states that lead to it.
        self.predecessors: dict[State, list[State]] = {}

    def linked_to(self, state: State) -> list[State]:
        maze = self.maze
        room = state.room
        if room == maze.exit:
            return []
        successors = []
        for way in self._special_ways[room]:
            ahead = maze.grid.ahead(room, way)
            if way in WAYS[maze.sides[room]]:
                if after := after_walking(maze, state, ahead):
                    successors.append(after)
            elif state.inventory.digs and maze.soft_rooms[room] and maze.soft_rooms[ahead]:
                successors.append(after_digging(maze, state, ahead))
        for successor in successors:
            self.predecessors.setdefault(successor, []).append(state)
        return successors

    def beyond_a_dig(self, inventory: Inventory) -> Inventory | None:
        return inventory.after_dig() if inventory.digs else None

    def arrivals(self) -> list[State]:
        """The states in which the exit was reached."""
        at_exit = (State(self.maze.exit, inventory) for inventory in self.layers)
        return [state for state in at_exit if self.distance(state) != UNREACHED]


class BackwardSearch(StateSearch):
    """Goes against the moves that a forward search has found. From its arrivals, that counts steps left."""

    def __init__(self, forward: ForwardSearch) -> None:
        self.forward = forward
        special_rooms = {state.room for state in forward.predecessors}
        super().__init__(forward.maze, forward.plain, special_rooms)

    def linked_to(self, state: State) -> Iterable[State]:
        return self.forward.predecessors.get(state, ())

    def beyond_a_dig(self, inventory: Inventory) -> Inventory | None:
        before_the_dig = inventory._replace(digs=inventory.digs + 1)
        return before_the_dig if before_the_dig in self.forward.layers else None


def rings_around(maze: Maze, start: State, distances: Distances) -> Iterator[list[Room]]:
    """Yield the rooms that a player first reaches in 0, 1, 2 … steps, and fill in `distances` too."""
    if maze.has_plain_moves:
        yield from rings(maze.grid, bytes(maze.sides), start.room, distances)
        return
    for distance, ring in enumerate(ForwardSearch(maze).rings([start])):
        new_rooms = list({room for _layer, room in ring if distances[room] == UNREACHED})
        for room in new_rooms:
            distances[room] = distance
        yield new_rooms
