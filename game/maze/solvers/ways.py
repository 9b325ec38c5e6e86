"""A maze as a solver sees it: spots, and where one step leads from each.

A spot is a room with the keys held, so a door only changes the answer. A portal's twins are one spot.
"""

from array import array
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import pairwise

from game.maze.grids.grid import WAYS, Room
from game.maze.log.acts import MARK, ON_TRAIL, Act
from game.maze.maze import Maze

Spot = int
Solving = Generator[Act, None, Sequence[Spot] | None]  # its acts name spots, and it gives a path or fails


class Ways:
    def __init__(self, maze: Maze, room: Room | None = None, keys: Iterable[Room] = ()) -> None:
        """From the entrance, or from a room with some keys in hand. The maze's doors stand open."""
        self.maze, self._size = maze, len(maze.grid)
        self._keys = {door.key: 1 << number for number, door in enumerate(maze.doors)}
        self._locks = {frozenset(door[:2]): self._keys[door.key] for door in maze.doors}
        self.start = self._spot(room or maze.entrance, sum(self._keys.get(key, 0) for key in keys))
        to_exit = (maze.grid.fewest_steps(portal, maze.exit) for portal in maze.twins)
        self._from_portals = min(to_exit, default=0)

    def _spot(self, room: Room, held: int) -> Spot:
        return min(room, self.maze.twins.get(room, room)) + self._size * (held | self._keys.get(room, 0))

    def room(self, spot: Spot) -> Room:
        return spot % self._size

    def rooms(self, spot: Spot) -> Sequence[Room]:
        room = spot % self._size
        return (room, self.maze.twins[room]) if room in self.maze.twins else (room,)

    def keys(self, spot: Spot) -> int:
        return spot // self._size

    def is_exit(self, spot: Spot) -> bool:
        return spot % self._size == self.maze.exit

    def __call__(self, spot: Spot) -> list[Spot]:
        maze, held = self.maze, spot // self._size
        if not (maze.doors or maze.portals):
            offsets = maze.grid.offsets[spot]
            return [spot + offsets[way] for way in WAYS[maze.sides[spot]]]
        passages = ((room, near) for room in self.rooms(spot) for near in maze.neighbours(room))
        unlocked = (each for each in passages if not self._locks.get(frozenset(each), 0) & ~held)
        return [*dict.fromkeys(self._spot(near, held) for _, near in unlocked)]

    def estimate(self, spot: Spot) -> float:
        """Of the steps to the exit. It is never too high, even where a portal is a short cut."""
        maze, room = self.maze, spot % self._size
        by_portal = (maze.grid.fewest_steps(room, portal) + self._from_portals for portal in maze.twins)
        return min([maze.grid.fewest_steps(room, maze.exit), *by_portal])

    def table(self) -> "array[int]":
        """A 0 for each spot. No spot is 0."""
        return array("I", [0]) * (self._size << len(self.maze.doors))

    def walked(self, path: Sequence[Spot]) -> Iterator[Room]:
        """A path's rooms, with both twins of a portal."""
        yield self.room(path[0])
        for spot, ahead in pairwise(path):
            rooms = self.rooms(ahead)
            yield from (
                rooms if len(rooms) == 1 or self.room(spot) in self.maze.neighbours(rooms[0]) else rooms[::-1]
            )


def traced(came_from: "array[int]", spot: Spot) -> list[Spot]:
    """The path to a spot from the one that came from itself."""
    path = [spot]
    while came_from[path[-1]] != path[-1]:
        path.append(came_from[path[-1]])
    return path[::-1]


def follow(trail: dict[Spot, None], spot: Spot, left_behind: int) -> Iterator[Act]:
    """Lead a walker's trail on to a spot. If it was there before, the loop since then comes off."""
    while spot in trail and next(reversed(trail)) != spot:
        yield MARK, trail.popitem()[0], left_behind
    trail[spot] = None
    yield MARK, spot, ON_TRAIL
