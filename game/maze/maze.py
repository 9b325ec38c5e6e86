"""A finished maze, with its route and figures."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from game.errors import InputError
from game.maze.grid import DIRECTIONS, WAYS, Direction, Grid, Room
from game.maze.search import UNREACHED, downhill, flood
from game.maze.work import SLICE, Work


@dataclass(frozen=True)
class Maze:
    grid: Grid
    sides: bytes = field(repr=False)  # each room's open sides, a bit per direction
    entrance: Room
    exit: Room
    depths: "array[int]" = field(repr=False, compare=False)  # steps from the entrance
    deepest: int = field(compare=False)
    route: "array[int]" = field(repr=False, compare=False)  # the shortest, entrance and exit included
    junctions: int = field(compare=False)  # rooms on the route with more than one way on

    @property
    def steps(self) -> int:
        return len(self.route) - 1

    @cached_property
    def dead_ends(self) -> int:
        return sum(self.sides.count(1 << way) for way in DIRECTIONS)

    def is_open(self, room: Room, way: Direction) -> bool:
        return bool(self.sides[room] >> way & 1)

    def neighbours(self, room: Room) -> Iterator[Room]:
        """The rooms that are one step away."""
        return (room + self.grid.offsets[way] for way in WAYS[self.sides[room]])


def survey(grid: Grid, sides: bytes, entrance: Room, exits: Sequence[Room] = ()) -> Work[Maze]:
    """Find the exit, which is the nearest of `exits` or else the furthest room, and the route to it."""
    depths, furthest = yield from flood(grid, sides, entrance)
    reached = [room for room in exits or [furthest] if depths[room] not in (0, UNREACHED)]
    if not reached:
        raise InputError("no exit can be reached from the entrance; open a wall between them")
    exit_room = min(reached, key=lambda room: (depths[room], room))

    route, junctions = array("I"), 0
    way_back = downhill(grid, sides, depths, exit_room)
    while rooms := list(islice(way_back, SLICE)):
        route.extend(rooms)
        # Every room but the entrance has one opening that was the way in.
        junctions += sum(
            len(WAYS[sides[room]]) > 1 + (room != entrance) for room in rooms if room != exit_room
        )
        yield
    route.reverse()
    return Maze(grid, sides, entrance, exit_room, depths, depths[furthest], route, junctions)
