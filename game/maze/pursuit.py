"""How the Minotaur moves. In each room he takes the first step of the shortest way to the player's room.

Doors and gates stop him as they stop the player just then. He takes no key, pulls no lever and does not dig,
and a portal is an ordinary room to him. With no way to the player, he stands still.
"""

from collections.abc import Iterator
from functools import lru_cache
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
_MOST_TABLES = 3000  # of distances, which are kept for the next time that the player is in that room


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


class Pursuit:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._ways_out: dict[Inventory, bytes] = {}
        self._ways_in: dict[Inventory, bytes] = {}
        self._distances_to = lru_cache(maxsize=_MOST_TABLES)(self._measure)

    def advanced(self, position: Position, parts: int, player: State) -> Position:
        """His position once he has walked so many parts of a room after a player who is in that state."""
        leaving, entering, progress = position
        progress += parts
        while leaving == entering or progress >= PARTS_PER_ROOM:
            if leaving != entering:
                progress -= PARTS_PER_ROOM
            leaving = entering
            entering = self._next_room(leaving, player)
            if entering == leaving:
                return Position.standing_in(leaving)
        return Position(leaving, entering, progress)

    def rooms_ahead(self, position: Position, player: State) -> Iterator[Room]:
        """The rooms that he would enter, if the player stayed where they are."""
        room = position.entering
        if not position.is_standing:
            yield room
        while (ahead := self._next_room(room, player)) != room:
            yield ahead
            room = ahead

    def rooms_to(self, room: Room, position: Position, player: State) -> float:
        """How far he has to walk to one of the rooms ahead of him."""
        whole_rooms = 1 + indexOf(self.rooms_ahead(position, player), room)
        return whole_rooms - position.progress / PARTS_PER_ROOM

    def gap(self, position: Position, player: State) -> float:
        """The rooms between him and the player, by whichever end of his passage is nearer."""
        distances = self._distances_to(player)
        share = position.progress / PARTS_PER_ROOM
        gap = inf
        if distances[position.leaving] != UNREACHED:
            gap = distances[position.leaving] + share
        if distances[position.entering] != UNREACHED:
            gap = min(gap, distances[position.entering] + 1 - share)
        return gap

    def _next_room(self, room: Room, player: State) -> Room:
        distances = self._distances_to(player)
        if distances[room] > 0:
            for way in WAYS[self._ways_out[player.inventory][room]]:
                ahead = self._maze.grid.ahead(room, way)
                if distances[ahead] == distances[room] - 1:
                    return ahead
        return room

    def _measure(self, player: State) -> Distances:
        """Each room's steps to the player. The search starts at the player and goes against his moves."""
        if player.inventory not in self._ways_out:
            self._find_ways(player.inventory)
        grid = self._maze.grid
        distances = no_distances(grid)
        for _ring in rings(grid, self._ways_in[player.inventory], player.room, distances):
            pass
        return distances

    def _find_ways(self, inventory: Inventory) -> None:
        maze = self._maze
        ways_out = bytearray(maze.sides)
        ways_in = bytearray(maze.sides)
        for room in maze.things_at:
            ways_out[room] = open_sides(maze, State(room, inventory))
            for way in WAYS[maze.sides[room] & ~ways_out[room]]:
                ways_in[maze.grid.ahead(room, way)] &= ~(1 << OPPOSITE[way])
        self._ways_out[inventory] = bytes(ways_out)
        self._ways_in[inventory] = bytes(ways_in)
