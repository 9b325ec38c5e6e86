"""Placing doors and keys, portals and gems in a finished maze. A code names the result for good.

Doors part the maze into zones, one after another. A portal never leads out of its zone.
"""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from game.errors import InputError
from game.maze.grids.grid import WAYS, Room
from game.maze.guide import solved
from game.maze.maze import Door, Maze
from game.maze.rng import Rng, Stream
from game.maze.work import SLICE, Work
from game.words import _, ngettext

MOST = {"doors": 4, "portals": 4, "gems": 99}
NEAREST_KEY = 2  # steps off the route

_TRIED = 30  # dead ends, of each of three kinds, for the portal that shortens the route


class _Nook(NamedTuple):
    """A dead end that can be reached without passing the exit."""

    room: Room
    beside: Room  # the nearest room of the route
    off: int  # steps from there


def furnish(maze: Maze, doors: int, portals: int, gems: int, seed: int) -> Work[Maze]:
    if not (doors or portals or gems):
        return maze
    rng, nooks = Rng(seed, Stream.THINGS), (yield from _nooks(maze))
    place = {room: index for index, room in enumerate(maze.route)}
    gates = (yield from _gates(maze, place)) if doors else []
    chosen, keys = _choose_doors(
        doors, gates, [(place[nook.beside], nook) for nook in nooks], maze.steps, rng
    )
    zone_of = {nook.room: bisect_left(chosen, place[nook.beside]) for nook in nooks}
    if doors:
        placed = (
            Door(maze.route[at], maze.route[at + 1], key, zone_of[key])
            for at, key in zip(chosen, keys, strict=True)
        )
        maze = yield from solved(replace(maze, doors=tuple(placed)))
    if portals:
        nooks = yield from _nooks(maze)
        maze = yield from solved(replace(maze, portals=_choose_portals(portals, maze, nooks, zone_of, rng)))
    free = [nook.room for nook in nooks if nook.room not in maze.twins and nook.room not in keys]
    if gems > len(free):
        raise _no_room(
            _(
                "{gems} gems: each needs a dead end of its own, and it has {free} to spare",
                gems=gems,
                free=len(free),
            )
        )
    return replace(maze, gems=tuple(sorted(islice(rng.drain(free), gems))))


def _no_room(what: str) -> InputError:
    return InputError(
        _("this maze has no room for {what}; choose a larger size, fewer loops or another seed", what=what)
    )


def _nooks(maze: Maze) -> Work[list[_Nook]]:
    reached = bytearray(len(maze.grid))
    nooks: list[_Nook] = []
    for room in maze.route:
        reached[room] = True
    waiting = [_Nook(room, room, 0) for room in dict.fromkeys(maze.route[:-1])]
    for number, (room, beside, off) in enumerate(waiting):
        for near in maze.neighbours(room):
            if not reached[near]:
                reached[near] = True
                (waiting if len(WAYS[maze.sides[near]]) > 1 else nooks).append(_Nook(near, beside, off + 1))
        if number % SLICE == 0:
            yield None
    return nooks


def _gates(maze: Maze, place: dict[Room, int]) -> Work[list[int]]:
    """The steps of the route that there is no way round, bar those at a crossing."""
    grid, reached, gates, furthest, count = maze.grid, bytearray(len(maze.grid)), [], 0, 0
    for index, start in enumerate(maze.route[:-1]):
        ahead, waiting = maze.route[index + 1], [start]
        while waiting:
            room = waiting.pop()
            for near in maze.neighbours(room):
                if near in place:
                    furthest = max(furthest, 0 if room == start else place[near])
                elif not reached[near]:
                    reached[near] = True
                    waiting.append(near)
            if (count := count + 1) % SLICE == 0:
                yield None
        if furthest <= index and len(grid.stacked(start)) == len(grid.stacked(ahead)) == 1:
            gates.append(index)
    return gates


def _choose_doors(
    count: int, gates: list[int], nooks: list[tuple[int, _Nook]], steps: int, rng: Rng
) -> tuple[list[int], list[Room]]:
    """Spread along the route. A key is a fair detour and, if it can be, past the door before."""
    nooks = sorted((at, nook) for at, nook in nooks if nook.off >= NEAREST_KEY)
    chosen: list[int] = []
    keys: list[Room] = []
    gate, detour = -1, max(4, min(25, steps // 7))
    for number in range(count):
        earliest = max(gate + 1, bisect_left(gates, nooks[number][0])) if number < len(nooks) else len(gates)
        latest = len(gates) - count + number
        if earliest > latest:
            raise _no_room(
                ngettext(
                    "{count} door: it needs a step of the route with no way round it, and a dead end well "
                    "off the route before that",
                    "{count} doors: each needs a step of the route with no way round it, and a dead end well "
                    "off the route before that",
                    count,
                )
            )
        gate = max(earliest, min(latest, bisect_left(gates, steps * (number + 1.5) / (count + 1))))
        fresh = chosen[-1] if chosen else -1
        near_side = ((at, nook) for at, nook in nooks if at <= gates[gate] and nook.room not in keys)
        misfits = (
            (abs(nook.off - detour) + 3 * (at <= fresh) + rng.below(3), nook.room) for at, nook in near_side
        )
        keys.append(min(misfits)[1])
        chosen.append(gates[gate])
    return chosen, keys


def _choose_portals(
    count: int, maze: Maze, nooks: list[_Nook], zone_of: dict[Room, int], rng: Rng
) -> tuple[tuple[Room, Room], ...]:
    def are_apart(one: Room, other: Room) -> bool:
        return one != other and other - one not in maze.grid.offsets[one]

    # A short cut must lie within one leg of the route, or it would skip a key.
    legs: dict[tuple[int, int], list[tuple[int, int, Room]]] = defaultdict(list)
    keys, beside = [door.key for door in maze.doors], defaultdict(list)
    for nook in nooks:
        beside[nook.beside].append(nook)
    leg = 0
    for index, room in enumerate(maze.route):
        leg += room in keys
        for nook in beside.get(room, ()):
            legs[leg, zone_of[nook.room]].append((index + nook.off, index - nook.off, nook.room))
    savings = []
    for ends in legs.values():
        some = [rng.choice(ends) for _ in range(_TRIED)]
        entries, landings = sorted(ends)[:_TRIED], sorted(ends, key=lambda end: end[1])[-_TRIED:]
        for (cost, _worth, one), (_cost, worth, other) in product(entries + some, landings + some):
            if worth > cost and are_apart(one, other):
                savings.append((abs(worth - cost - maze.steps // 3), one, other))
    if not savings:
        raise _no_room(_("portals: no two of its dead ends would shorten the route"))

    pairs = [min(savings)[1:]]
    waiting: dict[int, list[Room]] = defaultdict(list)
    for room in rng.drain([nook.room for nook in nooks if nook.room not in pairs[0]]):
        if len(pairs) == count:
            break
        if twin := next((other for other in waiting[zone_of[room]] if are_apart(room, other)), None):
            waiting[zone_of[room]].remove(twin)
            pairs.append((twin, room))
        else:
            waiting[zone_of[room]].append(room)
    if len(pairs) < count:
        raise _no_room(
            _("{count} pairs of portals: each needs two dead ends between the same doors", count=count)
        )
    return tuple(pairs)
