"""A door is a wall until the player has fetched its key."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count as counter
from typing import Any, NamedTuple, Self

from game.errors import InputError
from game.maze.grids.grid import WAYS, Room
from game.maze.maze import Maze
from game.maze.rng import Rng
from game.maze.state import Passage, State, Thing
from game.maze.things.site import Site, no_room_for
from game.maze.work import SLICE, Work
from game.words import ngettext

NEAREST_KEY = 2  # steps off the route
# The ideal detour to a key is a seventh of the route, within these bounds.
_STEPS_PER_DETOUR_STEP = 7
_SHORTEST_IDEAL_DETOUR = 4
_LONGEST_IDEAL_DETOUR = 25
# A dead end's misfit counts the steps by which it misses that ideal, plus these.
_MISFIT_BEFORE_LAST_DOOR = 3
_MISFIT_BY_CHANCE = 3


@dataclass(frozen=True)
class Door(Thing):
    kind = "doors"

    room: Room
    beyond: Room
    key: Room

    @property
    def rooms(self) -> tuple[Room, ...]:
        return self.room, self.beyond, self.key

    @property
    def own_rooms(self) -> tuple[Room, ...]:
        return (self.key,)

    @property
    def passage(self) -> Passage:
        return Passage((self.room, self.beyond))

    @property
    def pickup(self) -> Room:
        return self.key

    @property
    def identity(self) -> str:
        return ".".join([self.kind, *map(str, sorted(self.passage)), str(self.key)])

    def blocks(self, state: State, ahead: Room) -> bool:
        return self.key not in state.inventory.keys and {state.room, ahead} == {self.room, self.beyond}

    def enter(self, state: State) -> State:
        if state.room != self.key or self.key in state.inventory.keys:
            return state
        keys = state.inventory.keys | {self.key}
        return State(state.room, state.inventory._replace(keys=keys))

    def as_data(self, numbers: Mapping[Room, int]) -> object:
        return {"between": [numbers[self.room], numbers[self.beyond]], "key": numbers[self.key]}

    @classmethod
    def of_data(cls, data: Any, room_of: Callable[[object], Room]) -> Self:
        room, beyond = data["between"]
        return cls(room_of(room), room_of(beyond), room_of(data["key"]))


class _KeyPlace(NamedTuple):
    """A dead end that could hold a key."""

    position: int  # the index in the route at which the way to it branches off
    room: Room
    detour: int


def place_doors(site: Site, count: int) -> Work[None]:
    """Spread the doors along the route, where they cannot be walked round. Each key lies before its door."""
    maze = site.maze
    positions = {room: index for index, room in enumerate(maze.route)}
    bottlenecks = yield from _find_bottlenecks(maze, positions)
    key_places = sorted(
        _KeyPlace(positions[dead_end.branch], dead_end.room, dead_end.detour)
        for dead_end in site.dead_ends
        if dead_end.detour >= NEAREST_KEY
    )
    if len(key_places) < count:
        raise _no_room_for_doors(count)

    doors: list[Door] = []
    chosen = -1  # an index into the bottlenecks
    last_position = -1
    for number in range(count):
        # A door needs as many key places before it as there are doors so far, and room for the rest after it.
        earliest = max(chosen + 1, bisect_left(bottlenecks, key_places[number].position))
        latest = len(bottlenecks) - count + number
        if earliest > latest:
            raise _no_room_for_doors(count)
        evenly_spread = bisect_left(bottlenecks, maze.steps * (number + 1.5) / (count + 1))
        chosen = max(earliest, min(latest, evenly_spread))
        position = bottlenecks[chosen]

        taken = {door.key for door in doors}
        within_reach = [
            place for place in key_places if place.position <= position and place.room not in taken
        ]
        key = _choose_key(within_reach, last_position, maze.steps, site.rng)
        doors.append(Door(maze.route[position], maze.route[position + 1], key))
        last_position = position
    yield from site.add(doors)


def _choose_key(places: list[_KeyPlace], last_door_position: int, route_steps: int, rng: Rng) -> Room:
    """Prefer a fair detour that branches off after the door before."""
    ideal = max(_SHORTEST_IDEAL_DETOUR, min(_LONGEST_IDEAL_DETOUR, route_steps // _STEPS_PER_DETOUR_STEP))
    misfits = {}
    for place in places:
        misfit = abs(place.detour - ideal) + rng.below(_MISFIT_BY_CHANCE)
        if place.position <= last_door_position:
            misfit += _MISFIT_BEFORE_LAST_DOOR
        misfits[place.room] = misfit
    return min(misfits, key=lambda room: (misfits[room], room))


def _find_bottlenecks(maze: Maze, positions: Mapping[Room, int]) -> Work[list[int]]:
    """The positions in the route whose next step cannot be walked round, and is not at a crossing.

    From each room of the route in turn, it explores the side passages and notes how far along they rejoin it.
    """
    grid = maze.grid
    offsets = grid.offsets
    reached = bytearray(len(grid))
    bottlenecks = []
    furthest_rejoined = 0
    visits = counter()
    for position, start in enumerate(maze.route[:-1]):
        stack = [start]
        while stack:
            room = stack.pop()
            for way in WAYS[maze.sides[room]]:
                neighbour = room + offsets[room][way]
                if neighbour in positions:
                    if room != start:
                        furthest_rejoined = max(furthest_rejoined, positions[neighbour])
                elif not reached[neighbour]:
                    reached[neighbour] = True
                    stack.append(neighbour)
            if next(visits) % SLICE == 0:
                yield None
        ahead = maze.route[position + 1]
        is_at_crossing = len(grid.stacked(start)) > 1 or len(grid.stacked(ahead)) > 1
        if furthest_rejoined <= position and not is_at_crossing:
            bottlenecks.append(position)
    return bottlenecks


def _no_room_for_doors(count: int) -> InputError:
    return no_room_for(
        ngettext(
            "{count} door: it needs a step of the route with no way round it, and a dead end well "
            "off the route before that",
            "{count} doors: each needs a step of the route with no way round it, and a dead end well "
            "off the route before that",
            count,
        )
    )
