"""Breadth-first search over states, for a maze whose things decide where a player can go.

Think of one copy of the maze, a layer, for each inventory. Most moves are plain: a step stays in its layer,
a dig leads to the layer with one dig fewer, and either could be made from the other side too. Plain moves are
looked up in tables, as in `search`. Only beside a thing does the search ask `moves`, which may lead to any
layer, or one way only.
"""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.maze.grids.grid import OPPOSITE, WAYS, Room
from game.maze.maze import Maze
from game.maze.movement import moves
from game.maze.search import UNREACHED, Distances, no_distances, rings
from game.maze.state import Inventory, State
from game.maze.work import SLICE, Work

_STATES_PER_PAUSE = SLICE // 4  # a state costs more than a room does in the flat search


@dataclass(slots=True)
class Layer:
    inventory: Inventory
    distances: Distances
    beyond_a_dig: Inventory | None  # the layer that the search reaches through a wall, if any


Ring = list[tuple[Layer, Room]]


class PlainMoves(NamedTuple):
    """The maze without the rooms of its things, and without its exit."""

    sides: bytes
    soft_rooms: bytes


class StateSearch(ABC):
    """What the forward and the backward search have in common."""

    def __init__(self, maze: Maze, plain: PlainMoves, special_rooms: Container[Room]) -> None:
        self.maze = maze
        self.plain = plain
        self.special_rooms = special_rooms  # those that have moves which are not plain
        self.layers: dict[Inventory, Layer] = {}

    @abstractmethod
    def linked_to(self, state: State) -> Iterable[State]:
        """The states that the search goes on to from a state in a special room."""

    @abstractmethod
    def beyond_a_dig(self, inventory: Inventory) -> Inventory | None:
        """The inventory that the search goes on with when it passes through a wall."""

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
        while ring:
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
        sides = self.plain.sides
        next_ring: Ring = []
        for layer, room in ring:
            distances = layer.distances
            for way in WAYS[sides[room]]:
                neighbour = room + offsets[room][way]
                if distances[neighbour] == UNREACHED:
                    distances[neighbour] = distance
                    next_ring.append((layer, neighbour))
            if layer.beyond_a_dig is not None and self.plain.soft_rooms[room]:
                self._dig_from(room, self._layer(layer.beyond_a_dig), distance, next_ring)
            if room in self.special_rooms:
                for state in self.linked_to(State(room, layer.inventory)):
                    self._reach(state, distance, next_ring)
        return next_ring

    def _dig_from(self, room: Room, layer: Layer, distance: int, ring: Ring) -> None:
        open_ways = WAYS[self.maze.sides[room]]
        for way, offset in enumerate(self.maze.grid.offsets[room]):
            neighbour = room + offset
            is_wall = offset != 0 and way not in open_ways
            if is_wall and layer.distances[neighbour] == UNREACHED and self.plain.soft_rooms[neighbour]:
                layer.distances[neighbour] = distance
                ring.append((layer, neighbour))

    def _layer(self, inventory: Inventory) -> Layer:
        if inventory not in self.layers:
            distances = no_distances(self.maze.grid)
            self.layers[inventory] = Layer(inventory, distances, self.beyond_a_dig(inventory))
        return self.layers[inventory]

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
        special_rooms = set()
        for room in (*maze.things_at, maze.exit):
            special_rooms.add(room)
            plain_sides[room] = 0
            soft_rooms[room] = 0
            for way in grid.sides_of(room):
                neighbour = grid.ahead(room, way)
                special_rooms.add(neighbour)
                plain_sides[neighbour] &= ~(1 << OPPOSITE[way])
        super().__init__(maze, PlainMoves(bytes(plain_sides), bytes(soft_rooms)), special_rooms)
        # The moves that were found in special rooms: for each state, the states that lead to it.
        self.predecessors: dict[State, list[State]] = {}

    def linked_to(self, state: State) -> list[State]:
        if state.room == self.maze.exit:
            return []
        successors = [move.state for move in moves(self.maze, state)]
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
        self._forward = forward
        special_rooms = {state.room for state in forward.predecessors}
        super().__init__(forward.maze, forward.plain, special_rooms)

    def linked_to(self, state: State) -> Iterable[State]:
        return self._forward.predecessors.get(state, ())

    def beyond_a_dig(self, inventory: Inventory) -> Inventory | None:
        before_the_dig = inventory._replace(digs=inventory.digs + 1)
        return before_the_dig if before_the_dig in self._forward.layers else None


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
