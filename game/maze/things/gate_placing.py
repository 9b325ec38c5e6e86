"""Placing gates and levers from a seed, so that they make a puzzle and never a trap.

A layout is built in stages, one for each lever. A stage shuts the way to the exit with gates that point at
the player, and then hides a lever down a side passage. The second stage's gates look open at the start, and
it is the first lever that shuts them. Any gates that are left over go wherever they do no harm.
"""

from collections.abc import Iterable
from dataclasses import replace
from heapq import nsmallest
from itertools import islice, pairwise
from typing import NamedTuple, TypeVar

from game.maze.grids.grid import Room
from game.maze.guide import Guide
from game.maze.maze import Maze
from game.maze.rng import Rng
from game.maze.route import solved
from game.maze.search import UNREACHED
from game.maze.state import State, Thing
from game.maze.state_search import ForwardSearch
from game.maze.things.gate import Gate, Lever
from game.maze.things.site import Site, no_room_for
from game.maze.things.zones import find_zones
from game.maze.work import SLICE, Work
from game.words import ngettext

GATES_FOR_TWO_LEVERS = 3
# A layout should make the route longer by this share, give or take the tolerance.
IDEAL_GROWTH = 0.55
GROWTH_TOLERANCE = 0.25
# So many layouts are tried, but fewer in a large maze, and no more once one is good.
MOST_LAYOUTS = 24
FEWEST_LAYOUTS = 6
ROOMS_IN_ALL_LAYOUTS = 12_000
LEVER_CHOICES = 3  # a lever goes to one of the few rooms that suit it best
TRIES_AT_A_SPARE_GATE = 25
_STEPS_PER_PAUSE = SLICE // 8

Item = TypeVar("Item")


class _Step(NamedTuple):
    state: State
    ahead: Room

    @property
    def rooms(self) -> frozenset[Room]:
        return frozenset((self.state.room, self.ahead))


class _Merit(NamedTuple):
    """Layouts are compared by these fields in turn. More is better."""

    needs_lever: bool
    has_fair_length: bool
    levers_pulled: int
    nearness_to_ideal: float


def place_gates(site: Site, count: int) -> Work[None]:
    plain = site.maze
    tries = max(FEWEST_LAYOUTS, min(MOST_LAYOUTS, ROOMS_IN_ALL_LAYOUTS // plain.grid.room_count))
    most_levers = 2 if count >= GATES_FOR_TWO_LEVERS else 1
    layouts = []
    for number in range(tries):
        # Two levers do not always fit, so every third layout has only one.
        levers = 1 if number % 3 == 2 else most_levers
        maze = yield from _lay_out(plain, count, levers, site.rng)
        if maze is None:
            continue
        merit = yield from _merit_of(maze, plain)
        layouts.append((merit, maze))
        if merit.needs_lever and merit.has_fair_length and merit.levers_pulled == most_levers:
            break

    for _merit, layout in sorted(layouts, key=lambda pair: pair[0], reverse=True):
        complete = yield from _add_spare_gates(layout, count, site.rng)
        if complete:
            site.maze = complete
            yield from _keep_dead_ends_beside_route(site)
            return
    raise no_room_for(
        ngettext(
            "{count} gate: it must make the route longer and trap nobody, and its lever needs a room",
            "{count} gates: they must make the route longer and trap nobody, and a lever needs a room",
            count,
        )
    )


def _lay_out(plain: Maze, most_gates: int, levers: int, rng: Rng) -> Work[Maze | None]:
    """One random layout that makes the route longer and has no trap, or None if this try gives none."""
    maze = plain
    start = plain.start
    detour = plain.steps * IDEAL_GROWTH / levers / 2  # which is walked there and back
    for stage in range(levers):
        spare = most_gates - len(maze.things_of(Gate))
        if not spare:
            break
        is_last = stage == levers - 1
        # A first stage of two keeps to the middle of the way, and leaves the end of it to the second.
        first_share, last_share = (0.5, 1.0) if is_last else (0.25, 0.55)
        way = yield from _way_without_levers(maze, start)
        stretch = way[int(len(way) * first_share) : int(len(way) * last_share) + 1]
        gates = yield from _shut_the_way(maze, start, stretch, spare, rng)
        if not gates:
            return None
        maze = _with(maze, *gates)
        lever = yield from _hide_lever(maze, start, way, detour, rng)
        if lever is None:
            return None
        maze = yield from solved(_with(maze, lever))
        if not maze.route or is_last:
            break
        start = yield from _just_past(maze, gates)
    if maze.steps <= plain.steps or (yield from _has_trap(maze)):
        return None
    return maze


def _shut_the_way(maze: Maze, start: State, stretch: list[_Step], most: int, rng: Rng) -> Work[list[Gate]]:
    """Gates that leave no way from a state to the exit without a lever, as far as so many gates can."""
    # One gate is enough on a step that cannot be walked round. Each way round rules out the steps it avoids.
    candidates = yield from _free_steps(maze, stretch)
    while candidates:
        gate = _gate_against(rng.choice(candidates))
        way_round = yield from _way_without_levers(_with(maze, gate), start)
        if not way_round:
            return [gate]
        unavoided = {step.rooms for step in way_round} - {gate.passage}
        candidates = [step for step in candidates if step.rooms in unavoided]

    # Otherwise shut each way in turn close to the exit, where the fewest ways run side by side.
    gates: list[Gate] = []
    while len(gates) < most:
        way = yield from _way_without_levers(maze, start)
        free_steps = yield from _free_steps(maze, way)
        if not free_steps:
            break
        gates.append(_gate_against(free_steps[-1]))
        maze = _with(maze, gates[-1])
    return gates


def _hide_lever(maze: Maze, start: State, way: list[_Step], detour: float, rng: Rng) -> Work[Lever | None]:
    """Choose a room that can be reached from a state, about so many steps off the way. Dead ends are best."""
    from_start = ForwardSearch(_without_levers(maze))
    yield from from_start.run([start])
    from_way = ForwardSearch(_without_levers(maze))
    yield from from_way.run(step.state for step in way if from_start.distance(step.state) != UNREACHED)

    taken = {maze.entrance, maze.exit, *maze.things_at}
    misfits = []
    for number, (room, steps) in enumerate(from_way.distances_by_room().items()):
        if number % SLICE == 0:
            yield None
        if steps > 0 and room not in taken and maze.soft_rooms[room]:
            is_corridor = len(maze.onward(room)) > 1
            misfits.append((is_corridor, abs(steps - detour), room))
    if not misfits:
        return None
    best_few = nsmallest(LEVER_CHOICES, misfits)
    best_is_corridor = best_few[0][0]
    choices = [room for is_corridor, _misfit, room in best_few if is_corridor == best_is_corridor]
    return Lever(rng.choice(choices))


def _add_spare_gates(maze: Maze, count: int, rng: Rng) -> Work[Maze | None]:
    """Add gates on and beside the route until there are so many. Give up if one finds no harmless place."""
    for _gate in range(count - len(maze.things_of(Gate))):
        places = yield from _places_for_a_spare_gate(maze, rng)
        for step in places[:TRIES_AT_A_SPARE_GATE]:
            candidate = yield from solved(_with(maze, Gate(step.state.room, step.ahead)))
            if candidate.route and not (yield from _has_trap(candidate)):
                maze = candidate
                break
        else:
            return None
    return maze


def _places_for_a_spare_gate(maze: Maze, rng: Rng) -> Work[list[_Step]]:
    """In random order. Gates that stand room to room are hard to read, so such places come last."""
    rooms = dict.fromkeys(maze.route)
    steps = (_Step(State(room), neighbour) for room in rooms for neighbour in maze.neighbours(room))
    free_steps = yield from _free_steps(maze, steps)
    shuffled = yield from _listed(rng.drain(free_steps))
    return sorted(shuffled, key=lambda step: not step.rooms.isdisjoint(maze.things_at))


def _merit_of(maze: Maze, plain: Maze) -> Work[_Merit]:
    way_without_levers = yield from _way_without_levers(maze, maze.start)
    off_ideal = abs(maze.steps / plain.steps - 1 - IDEAL_GROWTH)
    pulled = sum(lever.room in maze.route for lever in maze.things_of(Lever))
    return _Merit(not way_without_levers, off_ideal <= GROWTH_TOLERANCE, pulled, -round(off_ideal, 6))


def _keep_dead_ends_beside_route(site: Site) -> Work[None]:
    """Gems are placed next. They may lie only where no gate parts them from the route."""
    zones = yield from find_zones(site.maze)
    passed = {zones[room] for room in site.maze.route}
    site.dead_ends = [dead_end for dead_end in site.dead_ends if zones[dead_end.room] in passed]


def _way_without_levers(maze: Maze, start: State) -> Work[list[_Step]]:
    """The shortest way to the exit if no lever worked. It is empty if there is none."""
    guide = Guide(_without_levers(maze))
    yield from guide.prepare(start)
    way = pairwise(guide.way_from(start))
    steps = (_Step(state, after.room) for state, after in way if maze.twins.get(state.room) != after.room)
    return (yield from _listed(steps))


def _just_past(maze: Maze, gates: list[Gate]) -> Work[State]:
    """The state in which the route has last come through one of the gates."""
    guide = Guide(maze)
    yield from guide.prepare()
    passages = {gate.passage for gate in gates}
    last = maze.start
    way = yield from _listed(guide.way_from(maze.start))
    for state, after in pairwise(way):
        if frozenset((state.room, after.room)) in passages:
            last = after
    return last


def _has_trap(maze: Maze) -> Work[bool]:
    guide = Guide(maze)
    yield from guide.prepare()
    return (yield from guide.find_trap()) is not None


def _free_steps(maze: Maze, steps: Iterable[_Step]) -> Work[list[_Step]]:
    """A gate shares no passage, and keeps clear of crossings and of the rooms that things stand in."""
    taken_passages = {thing.passage for thing in maze.things}
    taken_rooms = {room for thing in maze.things for room in thing.own_rooms}

    def can_hold_gate(step: _Step) -> bool:
        rooms = step.rooms
        is_free = rooms not in taken_passages and rooms.isdisjoint(taken_rooms)
        return is_free and all(maze.soft_rooms[room] for room in rooms)

    return (yield from _listed(filter(can_hold_gate, steps)))


def _listed(items: Iterable[Item]) -> Work[list[Item]]:
    """Make a list of items that are slow to come, with a pause after each batch."""
    iterator = iter(items)
    found: list[Item] = []
    while batch := list(islice(iterator, _STEPS_PER_PAUSE)):
        found += batch
        yield None
    return found


def _gate_against(step: _Step) -> Gate:
    if step.state.inventory.gates_turned:
        return Gate(step.state.room, step.ahead)
    return Gate(step.ahead, step.state.room)


def _with(maze: Maze, *things: Thing) -> Maze:
    return replace(maze, things=(*maze.things, *things))


def _without_levers(maze: Maze) -> Maze:
    return replace(maze, things=tuple(thing for thing in maze.things if not isinstance(thing, Lever)))
