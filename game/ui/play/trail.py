"""A runner's trail: the rooms that lead from the entrance to the runner, without the detours.

`Thread` paints a trail into a board that follows one runner, and `Lane` paints one of several on a shared
board.
"""

from collections.abc import Iterator
from itertools import islice, pairwise

from game.maze.grids.grid import Room
from game.maze.maze import Maze


class Trail:
    def __init__(self, maze: Maze) -> None:
        """The maze is the run's own, whose walls may move."""
        self._maze = maze
        # Each room maps to the one before it. The keys keep their order, and are found without a search.
        self._rooms: dict[Room, Room | None] = {maze.entrance: None}

    def enter(self, room: Room) -> list[Room]:
        """Extend the trail into a room, or wind it back to there if it has passed that room already.

        Returns the rooms that were given up, the newest first.
        """
        given_up = []
        if room in self._rooms:
            while next(reversed(self._rooms)) != room:
                newest, _before = self._rooms.popitem()
                given_up.append(newest)
        else:
            self._rooms[room] = next(reversed(self._rooms))
        return given_up

    def newest(self, count: int) -> list[Room]:
        """At most so many rooms, from the runner's own back towards the entrance."""
        return list(islice(reversed(self._rooms), count))

    def links(self) -> Iterator[tuple[Room, Room]]:
        """Each room with the next, from the entrance on. They need not be neighbours."""
        return pairwise(self._rooms)

    def has_link(self, room: Room, ahead: Room) -> bool:
        return self._rooms.get(ahead) == room

    def has_line_between(self, room: Room, other: Room) -> bool:
        """Whether a step between two rooms is painted. A jump is not, nor is a step through a wall."""
        return other in self._maze.neighbours(room)
