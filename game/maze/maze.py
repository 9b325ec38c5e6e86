"""A finished maze: its walls, its two ends, the things in it, and its shortest route."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise
from typing import TypeAlias, TypeVar

from game.errors import InputError
from game.maze.grids.grid import COMPASS, OPPOSITE, WAYS, Grid, Room, Way
from game.maze.grids.weave import WeaveGrid
from game.maze.search import UNREACHED, Distances, Sides, downhill, measure_distances
from game.maze.state import Inventory, State, Thing
from game.maze.work import SLICE, Work
from game.words import _

Route: TypeAlias = "array[int]"  # rooms in order; a jump through a portal lists both of its twins
SomeThing = TypeVar("SomeThing", bound=Thing)


@dataclass(frozen=True)
class Maze:
    grid: Grid
    sides: Sides = field(repr=False)
    entrance: Room
    exit: Room
    # Each room's distance from the entrance, as `game.maze.depths` describes it, and the largest of them.
    depths: Distances = field(repr=False, compare=False)
    deepest: int = field(compare=False)
    # The shortest way to the exit, with regard to things. It is empty if the exit cannot be reached.
    route: Route = field(repr=False, compare=False)
    junctions: int = field(compare=False)  # the rooms of the route that have more than one way on
    things: tuple[Thing, ...] = ()
    digs: int = 0  # how often a player may go through the rock in one run

    @property
    def start(self) -> State:
        return State(self.entrance, Inventory(digs=self.digs))

    @cached_property
    def steps(self) -> int:
        """The length of the route. A jump from a portal to its twin is not a step."""
        twins_on_route = sum(self.route.count(room) for room in self.twins)
        return max(0, len(self.route) - 1 - twins_on_route // 2)

    @cached_property
    def dead_ends(self) -> int:
        return sum(self.sides.count(1 << way) for way in COMPASS)

    def things_of(self, kind: type[SomeThing]) -> list[SomeThing]:
        return [thing for thing in self.things if isinstance(thing, kind)]

    @cached_property
    def things_at(self) -> dict[Room, list[Thing]]:
        """The things that can block a move from each room, or act on a player who enters it."""
        by_room: dict[Room, list[Thing]] = {}
        for thing in self.things:
            if thing.changes_moves:
                for room in thing.rooms:
                    by_room.setdefault(room, []).append(thing)
        return by_room

    @cached_property
    def pickups(self) -> dict[Room, Thing]:
        return {thing.pickup: thing for thing in self.things if thing.pickup}

    @property
    def has_plain_moves(self) -> bool:
        """Whether the walls alone decide where a player can go."""
        return not self.things_at and not self.digs

    @property
    def is_bare_square(self) -> bool:
        """Whether it is square and has no things or digs, so that maze text can hold all of it."""
        return self.grid.name == "square" and not self.things and not self.digs

    def state_on_entering(self, room: Room, inventory: Inventory) -> State:
        state = State(room, inventory)
        for thing in self.things_at.get(room, ()):
            state = thing.enter(state)
        return state

    @cached_property
    def twins(self) -> dict[Room, Room]:
        """For each room that sends a player elsewhere, the room in which they land."""
        landings = {room: self.state_on_entering(room, Inventory()).room for room in self.things_at}
        return {room: landing for room, landing in landings.items() if landing != room}

    def onward(self, room: Room, heading: Way | None = None) -> tuple[Way, ...]:
        """The open ways out of a room. With a heading, the way back is left out."""
        sides = self.sides[room]
        if heading is not None:
            sides &= ~(1 << OPPOSITE[heading])
        return WAYS[sides]

    def neighbours(self, room: Room) -> Iterator[Room]:
        """The rooms behind a room's open sides."""
        return (self.grid.ahead(room, way) for way in WAYS[self.sides[room]])

    @cached_property
    def soft_rooms(self) -> bytes:
        """A 1 for each room that can be dug into and out of. That is any but those of a crossing."""
        soft = bytearray(self.grid.inside)
        if isinstance(self.grid, WeaveGrid):
            for cell, _way in self.grid.crossings:
                for room in self.grid.stacked(2 * cell):
                    soft[room] = 0
        return bytes(soft)

    def diggable(self, room: Room) -> list[Way]:
        """The ways in which a room has a wall that can be dug. A door or a gate is not a wall."""
        if not self.soft_rooms[room]:
            return []
        walls = (way for way in self.grid.sides_of(room) if way not in WAYS[self.sides[room]])
        return [way for way in walls if self.soft_rooms[self.grid.ahead(room, way)]]

    def digs_along(self, walk: Iterable[Room]) -> list[tuple[Room, Room]]:
        """The steps of a walk that go through a wall."""
        return [(room, ahead) for room, ahead in self.passages(walk) if ahead not in self.neighbours(room)]

    def passages(self, walk: Iterable[Room]) -> Iterator[tuple[Room, Room]]:
        """Each step of a walk as its two rooms, leaving out the jumps between portals."""
        return ((room, ahead) for room, ahead in pairwise(walk) if self.twins.get(room) != ahead)

    def within(self, steps: int, room: Room) -> dict[Room, int]:
        """The rooms that are at most so many steps away, each with its distance."""
        distances = {room: 0}
        ring = {room}
        for distance in range(1, steps + 1):
            ring = {near for inner in ring for near in self.neighbours(inner) if near not in distances}
            distances.update(dict.fromkeys(ring, distance))
        return distances


def survey(grid: Grid, sides: Sides, entrance: Room, exits: Sequence[Room] = ()) -> Work[Maze]:
    """Make a maze of carved walls. Its exit is the nearest of `exits`, or else the furthest room."""
    depths, furthest = yield from measure_distances(grid, sides, entrance)
    reached = [room for room in exits or [furthest] if room != entrance and depths[room] != UNREACHED]
    if not reached:
        raise InputError(_("no exit can be reached from the entrance; open a wall between them"))
    exit_room = min(reached, key=lambda room: (depths[room], room))

    route = array("I")
    way_back = downhill(grid, sides, depths, exit_room)
    while rooms := list(islice(way_back, SLICE)):
        route.extend(rooms)
        yield None
    route.reverse()
    junctions = yield from count_junctions(sides, route)
    return Maze(grid, sides, entrance, exit_room, depths, depths[furthest], route, junctions)


def count_junctions(sides: Sides, route: Route) -> Work[int]:
    """Count the rooms of a route in which the player has to choose. The exit is not one of them."""
    if not route:
        return 0
    junctions = 0
    if len(WAYS[sides[route[0]]]) > 1:
        junctions += 1
    inner_rooms = route[1:-1]
    for first in range(0, len(inner_rooms), SLICE):
        # One opening of each of these rooms is the way in.
        junctions += sum(len(WAYS[sides[room]]) > 2 for room in inner_rooms[first : first + SLICE])
        yield None
    return junctions
