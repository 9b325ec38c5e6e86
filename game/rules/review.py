"""How a finished run compares with the shortest route."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.maze.grids.grid import Room
from game.maze.guide import solved
from game.maze.maze import Maze
from game.maze.movement import states_along
from game.maze.search import measure_distances
from game.maze.things.gem import Gem
from game.maze.work import Work
from game.rules.escape import Escape, escape_from
from game.rules.events import Outcome
from game.rules.run import Run
from game.rules.ticks import to_seconds


class Excursion(NamedTuple):
    """A stretch of a run that left the route."""

    rooms: list[Room]  # from the route, and back to it unless the run ended first
    cost: float  # in seconds


def efficiency(run: Run, maze: Maze) -> float:
    """The shortest route's steps, as a share of the steps that were taken."""
    return maze.steps / max(run.steps, maze.steps)


def as_walked(run: Run) -> Work[Maze]:
    """The maze to review. If walls moved, it has them as they stood last, with every walked passage open."""
    maze = run.maze
    if escape := escape_from(maze, run.rules):
        return _with_escape_as_route(run, escape)
    if not any(hazard.moves_walls for hazard in run.hazards):
        return maze
    sides = bytearray(maze.sides)
    for room, ahead in maze.passages(rooms_of(run)):
        if (room, ahead) not in run.dug:
            sides[room] |= 1 << maze.grid.way_to(room, ahead)
            sides[ahead] |= 1 << maze.grid.way_to(ahead, room)
    from_entrance = yield from measure_distances(maze.grid, sides, maze.entrance)
    return (yield from solved(replace(maze, sides=bytes(sides), depths=from_entrance.distances)))


def _with_escape_as_route(run: Run, escape: Escape) -> Maze:
    """The Minotaur bars the shortest route, so a run is measured against the escape, unless it beat that."""
    did_better = run.outcome is Outcome.CLEARED and run.steps <= len(escape.moves)
    rooms = rooms_of(run) if did_better else escape.rooms()
    return replace(run.maze, route=array("I", rooms))


def route_back(run: Run, maze: Maze) -> Iterator[Room]:
    """A shortest route, from the exit back. Where loops give several, it keeps to the player's own."""
    if not maze.has_plain_moves or run.rules.minotaur is not None:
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
