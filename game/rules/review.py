"""How a finished run compares with the shortest route."""

from array import array
from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import count, pairwise
from typing import NamedTuple

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.maze.movement import Move, moves, states_along
from game.maze.state import State
from game.maze.things.gem import Gem
from game.maze.work import Work
from game.rules.escape import escape_from
from game.rules.events import Outcome
from game.rules.run import Run
from game.rules.ticks import to_seconds

MOST_ROOMS_FOR_GEM_ROUTE = 100_000  # because the way to each gem takes a search of its own
_STATES_PER_PAUSE = 200


class Yardstick(Enum):
    """What a run is measured against."""

    SHORTEST = auto()
    WITH_GEMS = auto()  # the shortest way by the gems that the run collected
    ESCAPE = auto()  # a way past the Minotaur, who bars the shortest route
    OWN_WAY = auto()  # the player's own way, since no route stays the shortest while walls move


class Excursion(NamedTuple):
    """A stretch of a run that left the route."""

    rooms: list[Room]  # from the route, and back to it unless the run ended first
    cost: float  # in seconds


def efficiency(run: Run, maze: Maze) -> float:
    """The shortest route's steps, as a share of the steps that were taken."""
    return maze.steps / max(run.steps, maze.steps)


def yardstick_of(run: Run) -> Yardstick:
    if run.rules.minotaur is not None:
        return Yardstick.ESCAPE
    if any(hazard.moves_walls for hazard in run.hazards):
        return Yardstick.OWN_WAY
    if run.gems and run.maze.grid.room_count <= MOST_ROOMS_FOR_GEM_ROUTE:
        return Yardstick.WITH_GEMS
    return Yardstick.SHORTEST


def as_walked(run: Run) -> Work[Maze]:
    """The maze to review. Its route is the one that the run's yardstick names."""
    maze = run.maze
    match yardstick_of(run):
        case Yardstick.SHORTEST:
            return maze
        case Yardstick.ESCAPE:
            rooms = _escape_or_better(run)
        case Yardstick.WITH_GEMS:
            rooms = yield from _route_by_gems(run)
        case Yardstick.OWN_WAY:
            maze = _with_walked_passages_open(run)
            rooms = _own_way(run)
    return replace(maze, route=array("I", rooms))


def _escape_or_better(run: Run) -> list[Room]:
    escape = escape_from(run.maze, run.rules)
    if escape is None or (run.outcome is Outcome.CLEARED and run.steps <= len(escape.moves)):
        return rooms_of(run)
    return list(escape.rooms())


def _route_by_gems(run: Run) -> Work[list[Room]]:
    """The shortest way that fetches the run's gems in the run's order, and then goes to the exit."""
    maze = run.maze
    rooms = [maze.entrance]
    state = maze.start
    for goal in run.pickups:
        if isinstance(maze.pickups[goal.room], Gem):
            rooms += yield from _shortest_way(maze, state, goal)
            state = goal
    return rooms + (yield from _shortest_way(maze, state, None))


def _shortest_way(maze: Maze, start: State, goal: State | None) -> Work[list[Room]]:
    """The rooms after `start` on a shortest way to a state, or to the exit. It is empty if there is none."""
    came_from: dict[State, tuple[State, Move] | None] = {start: None}
    queue = deque([start])
    for visits in count():
        if not queue:
            break
        state = queue.popleft()
        if state == goal or (goal is None and state.room == maze.exit):
            rooms: list[Room] = []
            while step := came_from[state]:
                state, move = step
                rooms += reversed(move.rooms)
            return rooms[::-1]
        if state.room == maze.exit:
            continue
        for move in moves(maze, state):
            if move.state not in came_from:
                came_from[move.state] = state, move
                queue.append(move.state)
        if visits % _STATES_PER_PAUSE == 0:
            yield None
    return []


def _with_walked_passages_open(run: Run) -> Maze:
    """The walls as they stood last, except that those which the player walked through are open."""
    maze = run.maze
    sides = bytearray(maze.sides)
    for room, ahead in maze.passages(rooms_of(run)):
        if (room, ahead) not in run.dug:
            sides[room] |= 1 << maze.grid.way_to(room, ahead)
            sides[ahead] |= 1 << maze.grid.way_to(ahead, room)
    return replace(maze, sides=bytes(sides))


def _own_way(run: Run) -> list[Room]:
    """The player's walk without the stretches that came back to where they began with nothing gained."""
    rooms = rooms_of(run)
    taken: frozenset[Room] = frozenset()
    places = []
    for state in states_along(run.maze, rooms):
        if state.room in run.taken:
            taken |= {state.room}
        places.append((state, taken))
    return [rooms[index] for index in without_loops(places)]


def without_loops(walk: Sequence[Hashable]) -> list[int]:
    """The indexes of a walk that remain when each stretch that comes back to an earlier place is cut out."""
    kept: dict[Hashable, int] = {}
    for index, place in enumerate(walk):
        if place in kept:
            while next(reversed(kept)) != place:
                kept.popitem()
        else:
            kept[place] = index
    return list(kept.values())


def route_back(run: Run, maze: Maze) -> Iterator[Room]:
    """A shortest route, from the exit back. Where loops give several, it keeps to the player's own."""
    if not maze.has_plain_moves or yardstick_of(run) is not Yardstick.SHORTEST:
        was_as_short = run.outcome is Outcome.CLEARED and run.steps == maze.steps
        yield from reversed(rooms_of(run) if was_as_short else maze.route)
        return
    walked = set(pairwise(rooms_of(run)))
    room = maze.exit
    yield room
    for depth in reversed(range(maze.steps)):
        nearer = [neighbour for neighbour in maze.neighbours(room) if maze.depths[neighbour] == depth]
        nearer_and_walked = [neighbour for neighbour in nearer if (neighbour, room) in walked]
        room = (nearer_and_walked or nearer)[0]
        yield room


def wrong_turns(run: Run, route_from_exit: Sequence[Room]) -> list[Excursion]:
    """The stretches in which the run left the route.

    Going on along the route without a key that it fetches first counts as leaving it. A detour that
    collected a gem is not a wrong turn. Where loops give another way, a stretch costs only the share of its
    time that brought the exit no nearer.
    """
    route = states_along(run.maze, reversed(route_from_exit))
    progress = {state: index for index, state in enumerate(route)}
    rooms = rooms_of(run)
    states = list(states_along(run.maze, rooms))
    gems = {gem.room for gem in run.maze.things_of(Gem)}

    excursions = []
    left_at = 0  # the index of the last footstep that was on the route
    for index, state in enumerate(states):
        is_on_route = state in progress
        if not is_on_route and index < len(states) - 1:
            continue
        steps = index - left_at
        gained = max(0, progress[state] - progress[states[left_at]]) if is_on_route else 0
        has_left_route = steps > 1 or not is_on_route
        if has_left_route and steps > gained and gems.isdisjoint(rooms[left_at:index]):
            end_tick = run.footsteps[index].tick if is_on_route else run.tick
            seconds = _seconds_away(run, left_at, end_tick)
            excursions.append(Excursion(rooms[left_at : index + 1], seconds * (steps - gained) / steps))
        left_at = index
    return excursions


def _seconds_away(run: Run, left_at: int, end_tick: int) -> float:
    """The wait before the first step was spent deciding, not going wrong, so only that step itself counts."""
    first_step_seconds = run.rules.slowdown / run.rules.speed
    return to_seconds(end_tick - run.footsteps[left_at + 1].tick) + first_step_seconds


def rooms_of(run: Run) -> list[Room]:
    return [footstep.room for footstep in run.footsteps]
