"""A portal is two rooms, its twins. A player who steps into one stands in the other, at no further step."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple, Self

from game.maze.grids.grid import Grid, Room
from game.maze.state import State, Thing
from game.maze.things.site import SideRoom, Site, find_dead_ends, no_room_for
from game.maze.things.zones import find_zones
from game.maze.work import Work
from game.words import _

# For the portal that shortens the route, so many early, late and random dead ends are tried.
_TRIED = 30
_IDEAL_SAVING = 3  # as a divisor: the portal should save a third of the route


@dataclass(frozen=True)
class Portal(Thing):
    kind = "portals"

    room: Room
    twin: Room

    @property
    def rooms(self) -> tuple[Room, ...]:
        return self.room, self.twin

    @property
    def identity(self) -> str:
        return ".".join([self.kind, *map(str, sorted(self.rooms))])

    def enter(self, state: State) -> State:
        landing = self.twin if state.room == self.room else self.room
        return State(landing, state.inventory)

    def as_data(self, numbers: Mapping[Room, int]) -> object:
        return [numbers[self.room], numbers[self.twin]]

    @classmethod
    def of_data(cls, data: Any, room_of: Callable[[object], Room]) -> Self:
        room, twin = data
        return cls(room_of(room), room_of(twin))


class _Candidate(NamedTuple):
    """A dead end as one twin of a short cut."""

    steps_to_enter: int  # from the entrance, along the route
    steps_gained: int  # how far along the route a landing here is worth
    room: Room


def place_portals(site: Site, count: int) -> Work[None]:
    """The first portal shortens the route, and the others are random. None leads out of its zone."""
    site.dead_ends = yield from find_dead_ends(site.maze)  # afresh, as fetching keys has changed the route
    zones = yield from find_zones(site.maze)
    portals = [_short_cut(site, zones)]

    free = [dead_end.room for dead_end in site.dead_ends if dead_end.room not in portals[0].rooms]
    unpaired: dict[int, list[Room]] = defaultdict(list)
    for room in site.rng.drain(free):
        if len(portals) == count:
            break
        in_zone = unpaired[zones[room]]
        twin = next((other for other in in_zone if are_apart(site.maze.grid, room, other)), None)
        if twin:
            in_zone.remove(twin)
            portals.append(Portal(twin, room))
        else:
            in_zone.append(room)
    if len(portals) < count:
        raise no_room_for(
            _("{count} pairs of portals: each needs two dead ends between the same doors", count=count)
        )
    yield from site.add(portals)


def _short_cut(site: Site, zones: Sequence[int]) -> Portal:
    ideal_saving = site.maze.steps // _IDEAL_SAVING
    choices = []
    for candidates in _candidates_by_leg(site, zones):
        sample = [site.rng.choice(candidates) for _draw in range(_TRIED)]
        earliest = sorted(candidates)[:_TRIED]
        latest = sorted(candidates, key=lambda candidate: candidate.steps_gained)[-_TRIED:]
        for entry, landing in product(earliest + sample, latest + sample):
            saving = landing.steps_gained - entry.steps_to_enter
            if saving > 0 and are_apart(site.maze.grid, entry.room, landing.room):
                choices.append((abs(saving - ideal_saving), entry.room, landing.room))
    if not choices:
        raise no_room_for(_("portals: no two of its dead ends would shorten the route"))
    _misfit, room, twin = min(choices)
    return Portal(room, twin)


def _candidates_by_leg(site: Site, zones: Sequence[int]) -> Iterable[list[_Candidate]]:
    """Group the dead ends by zone and by leg of the route. A short cut between two legs would skip a key."""
    by_branch: dict[Room, list[SideRoom]] = defaultdict(list)
    for dead_end in site.dead_ends:
        by_branch[dead_end.branch].append(dead_end)
    groups: dict[tuple[int, int], list[_Candidate]] = defaultdict(list)
    leg = 0
    for position, room in enumerate(site.maze.route):
        if room in site.maze.pickups:
            leg += 1
        for dead_end in by_branch.get(room, ()):
            candidate = _Candidate(position + dead_end.detour, position - dead_end.detour, dead_end.room)
            groups[leg, zones[dead_end.room]].append(candidate)
    return groups.values()


def are_apart(grid: Grid, room: Room, other: Room) -> bool:
    """Twins that touched would look like one passage."""
    return room != other and other - room not in grid.offsets[room]
