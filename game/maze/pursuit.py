"""How the Minotaur moves. In each room he takes the first step of the shortest way to the player's room.

Doors and gates stop him as they stop the player just then. He takes no key, pulls no lever and does not dig,
and a portal is an ordinary room to him. With no way to the player, he stands still.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import inf
from operator import indexOf
from typing import NamedTuple

from game.maze.grids.grid import OPPOSITE, WAYS, Room
from game.maze.maze import Maze
from game.maze.movement import open_sides
from game.maze.search import UNREACHED, Distances, no_distances, rings
from game.maze.state import Inventory, State

# He moves by whole parts of a room, so that replays are exact.
PARTS_PER_ROOM = 120_000
_MOST_SCENTS = 3000  # which are kept for the next time that the player is in that room


class Position(NamedTuple):
    """Where he is. When he stands still, both rooms are the same."""

    leaving: Room
    entering: Room
    progress: int = 0

    @classmethod
    def standing_in(cls, room: Room) -> "Position":
        return cls(room, room)

    @property
    def is_standing(self) -> bool:
        return self.leaving == self.entering

    @property
    def nearest_room(self) -> Room:
        return self.leaving if 2 * self.progress < PARTS_PER_ROOM else self.entering


class _Scent(NamedTuple):
    """A breadth-first search from the player, against his moves. It goes only as far as it is asked to."""

    distances: Distances
    rings: Iterator[list[Room]]
    ways_out: bytes  # for each room, the sides that he can leave it by


class _Ways(NamedTuple):
    """For each room, a bit for each side that he can pass."""

    out: bytes
    into: bytes


class Pursuit:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._ways_with = cache(self._find_ways)
        self._scent_of = lru_cache(maxsize=_MOST_SCENTS)(self._new_scent)
        self.rooms_handled = 0  # a measure of the work done so far, by which a search knows when to pause

    def advanced(self, position: Position, parts: int, player: State) -> Position:
        """His position once he has walked so many parts of a room after a player who is in that state."""
        leaving, entering, progress = position
        progress += parts
        while leaving == entering or progress >= PARTS_PER_ROOM:
            if leaving != entering:
                progress -= PARTS_PER_ROOM
            leaving = entering
            entering = self._next_room(leaving, self._scent_of(player))
            if entering == leaving:
                return Position.standing_in(leaving)
        return Position(leaving, entering, progress)

    def rooms_ahead(self, position: Position, player: State) -> Iterator[Room]:
        """The rooms that he would enter, if the player stayed where they are."""
        room = position.entering
        if not position.is_standing:
            yield room
        scent = self._scent_of(player)
        while (ahead := self._next_room(room, scent)) != room:
            yield ahead
            room = ahead

    def rooms_to(self, room: Room, position: Position, player: State) -> float:
        """How far he has to walk to one of the rooms ahead of him."""
        whole_rooms = 1 + indexOf(self.rooms_ahead(position, player), room)
        return whole_rooms - position.progress / PARTS_PER_ROOM

    def gap(self, position: Position, player: State) -> float:
        """The rooms between him and the player, by whichever end of his passage is nearer."""
        scent = self._scent_of(player)
        share = position.progress / PARTS_PER_ROOM
        from_behind = self._distance(position.leaving, scent) + share
        from_ahead = self._distance(position.entering, scent) + 1 - share
        return min(from_behind, from_ahead)

    def _next_room(self, room: Room, scent: _Scent) -> Room:
        self.rooms_handled += 1
        distance = self._distance(room, scent)
        if 0 < distance < inf:
            offsets = self._maze.grid.offsets[room]
            for way in WAYS[scent.ways_out[room]]:
                if scent.distances[room + offsets[way]] == distance - 1:
                    return room + offsets[way]
        return room

    def _distance(self, room: Room, scent: _Scent) -> float:
        """His steps from a room to the player."""
        while scent.distances[room] == UNREACHED:
            ring = next(scent.rings, None)
            if ring is None:
                return inf
            self.rooms_handled += len(ring)
        return scent.distances[room]

    def _new_scent(self, player: State) -> _Scent:
        grid = self._maze.grid
        ways = self._ways_with(player.inventory._replace(digs=0))
        distances = no_distances(grid)
        return _Scent(distances, rings(grid, ways.into, player.room, distances), ways.out)

    def _find_ways(self, inventory: Inventory) -> _Ways:
        maze = self._maze
        ways_out = bytearray(maze.sides)
        ways_in = bytearray(maze.sides)
        for room in maze.things_at:
            ways_out[room] = open_sides(maze, State(room, inventory))
            for way in WAYS[maze.sides[room] & ~ways_out[room]]:
                ways_in[maze.grid.ahead(room, way)] &= ~(1 << OPPOSITE[way])
        return _Ways(bytes(ways_out), bytes(ways_in))
