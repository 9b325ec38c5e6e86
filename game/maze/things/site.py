"""What the kinds of thing share while a seed places them."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from game.errors import InputError
from game.maze.grids.grid import WAYS, Room
from game.maze.maze import Maze
from game.maze.rng import Rng
from game.maze.route import solved
from game.maze.state import Thing
from game.maze.work import SLICE, Work
from game.words import _


class SideRoom(NamedTuple):
    """A room off the route that can be reached without passing the exit."""

    room: Room
    branch: Room  # the nearest room of the route
    detour: int  # the steps from there


@dataclass
class Site:
    """A maze that things are being placed in."""

    maze: Maze
    rng: Rng
    dead_ends: list[SideRoom]

    def free_dead_ends(self) -> list[SideRoom]:
        taken = {room for thing in self.maze.things for room in thing.own_rooms}
        return [dead_end for dead_end in self.dead_ends if dead_end.room not in taken]

    def add(self, things: Sequence[Thing]) -> Work[None]:
        self.maze = replace(self.maze, things=(*self.maze.things, *things))
        if any(thing.changes_moves for thing in things):
            self.maze = yield from solved(self.maze)


def no_room_for(what: str) -> InputError:
    return InputError(
        _("this maze has no room for {what}; choose a larger size, fewer loops or another seed", what=what)
    )


def find_dead_ends(maze: Maze) -> Work[list[SideRoom]]:
    """The dead ends off the route, from the nearest on. It is a breadth-first search from the whole route."""
    reached = bytearray(len(maze.grid))
    for room in maze.route:
        reached[room] = True
    queue = deque((room, room, 0) for room in dict.fromkeys(maze.route[:-1]))
    offsets = maze.grid.offsets
    sides = maze.sides
    dead_ends = []
    visits = count()
    while queue:
        room, branch, detour = queue.popleft()
        for way in WAYS[sides[room]]:
            neighbour = room + offsets[room][way]
            if reached[neighbour]:
                continue
            reached[neighbour] = True
            if len(WAYS[sides[neighbour]]) == 1:
                dead_ends.append(SideRoom(neighbour, branch, detour + 1))
            else:
                queue.append((neighbour, branch, detour + 1))
        if next(visits) % SLICE == 0:
            yield None
    return dead_ends
