"""A finished maze, with its route and figures."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from game.errors import InputError
from game.maze.grids.grid import COMPASS, OPPOSITE, WAYS, Grid, Room, Way
from game.maze.search import UNREACHED, Sides, downhill, measure_distances
from game.maze.work import SLICE, Work
from game.words import _


class Door(NamedTuple):
    room: Room
    beyond: Room
    key: Room
    zone: int  # how many doors lie between the entrance and its key


@dataclass(frozen=True)
class Maze:
    grid: Grid
    sides: Sides = field(repr=False)  # each room's open sides, a bit per direction
    entrance: Room
    exit: Room
    depths: "array[int]" = field(
        repr=False, compare=False
    )  # steps from the entrance, with no regard to things
    deepest: int = field(compare=False)
    route: "array[int]" = field(repr=False, compare=False)  # the shortest, with its keys and portals
    junctions: int = field(compare=False)  # rooms on the route with more than one way on
    doors: tuple[Door, ...] = ()  # in the order that they are met
    portals: tuple[tuple[Room, Room], ...] = ()
    gems: tuple[Room, ...] = ()

    @cached_property
    def twins(self) -> dict[Room, Room]:
        return dict(self.portals) | {other: one for one, other in self.portals}

    @cached_property
    def steps(self) -> int:
        return len(self.route) - 1 - sum(map(self.route.count, self.twins)) // 2

    @cached_property
    def dead_ends(self) -> int:
        return sum(self.sides.count(1 << way) for way in COMPASS)

    def onward(self, room: Room, heading: Way | None = None) -> tuple[Way, ...]:
        """The open ways out of a room, bar the one that it was entered by."""
        return WAYS[self.sides[room] if heading is None else self.sides[room] & ~(1 << OPPOSITE[heading])]

    def neighbours(self, room: Room) -> Iterator[Room]:
        """The rooms that are one step away."""
        return (self.grid.ahead(room, way) for way in WAYS[self.sides[room]])

    def passages(self, rooms: Iterable[Room]) -> Iterator[tuple[Room, Room]]:
        """Along a walk, leaving out its jumps between portals."""
        return ((room, ahead) for room, ahead in pairwise(rooms) if self.twins.get(room) != ahead)

    def within(self, steps: int, room: Room) -> dict[Room, int]:
        """The rooms that are at most so many steps away, each with its distance: what is seen in fog."""
        distances, ring = {room: 0}, {room}
        for distance in range(1, steps + 1):
            ring = {near for each in ring for near in self.neighbours(each) if near not in distances}
            distances.update(dict.fromkeys(ring, distance))
        return distances


def survey(grid: Grid, sides: Sides, entrance: Room, exits: Sequence[Room] = ()) -> Work[Maze]:
    """Find the exit, which is the nearest of `exits` or else the furthest room, and the route to it."""
    depths, furthest = yield from measure_distances(grid, sides, entrance)
    reached = [room for room in exits or [furthest] if depths[room] not in (0, UNREACHED)]
    if not reached:
        raise InputError(_("no exit can be reached from the entrance; open a wall between them"))
    exit_room = min(reached, key=lambda room: (depths[room], room))

    route, junctions = array("I"), 0
    way_back = downhill(grid, sides, depths, exit_room)
    while rooms := list(islice(way_back, SLICE)):
        route.extend(rooms)
        # Every room but the entrance has one opening that was the way in.
        junctions += sum(
            len(WAYS[sides[room]]) > 1 + (room != entrance) for room in rooms if room != exit_room
        )
        yield None
    route.reverse()
    return Maze(grid, sides, entrance, exit_room, depths, depths[furthest], route, junctions)
