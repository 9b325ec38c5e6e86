"""How a finished run compares with the shortest route."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.maze.grids.grid import Room
from game.maze.guide import solved
from game.maze.maze import Maze
from game.maze.search import measure_distances
from game.maze.work import Work
from game.rules.run import Outcome, Run
from game.rules.ticks import to_seconds


def efficiency(run: Run, maze: Maze) -> float:
    """The shortest route's steps as a share of those taken."""
    return maze.steps / max(run.steps, maze.steps)


def as_walked(run: Run) -> Work[Maze]:
    """The maze to review. Where walls moved, that is their last state with every walked passage open."""
    if not run.shifting:
        return run.walls
    sides, grid = bytearray(run.walls.sides), run.maze.grid
    for room, ahead in run.maze.passages(room for _, room in run.footsteps):
        sides[room] |= 1 << grid.way_to(room, ahead)
        sides[ahead] |= 1 << grid.way_to(ahead, room)
    depths, _ = yield from measure_distances(grid, sides, run.maze.entrance)
    return (yield from solved(replace(run.walls, sides=bytes(sides), depths=depths)))


def route_back(run: Run, maze: Maze) -> Iterator[Room]:
    """A shortest route, from the exit back. Where loops give several, it keeps to the player's own."""
    room = maze.exit
    if maze.doors or maze.portals:
        is_as_short = run.outcome is Outcome.CLEARED and run.steps == maze.steps
        yield from reversed([room for _, room in run.footsteps] if is_as_short else maze.route)
        return
    walked = set(pairwise(room for _, room in run.footsteps))
    yield room
    for depth in reversed(range(maze.steps)):
        nearer = [near for near in maze.neighbours(room) if maze.depths[near] == depth]
        room = next((near for near in nearer if (near, room) in walked), nearer[0])
        yield room


class Excursion(NamedTuple):
    rooms: list[Room]  # from the route, and back to it unless the run ended first
    cost: float  # in seconds


def wrong_turns(run: Run, route: Sequence[Room]) -> list[Excursion]:
    """One that fetched a gem is none. To go on along the route without a key is one.

    Where loops give another way, an excursion costs the share of its time that brought the exit no nearer.
    """
    to_go = {place: len(route) - index for index, place in enumerate(_with_keys(run.maze, reversed(route)))}
    rooms, step_seconds = [room for _, room in run.footsteps], run.rules.slowdown / run.rules.speed
    places, excursions, left = list(_with_keys(run.maze, rooms)), [], 0
    for index, (tick, _) in enumerate(run.footsteps):
        is_back = places[index] in to_go
        if not is_back and index < len(rooms) - 1:
            continue
        steps, gained = index - left, max(0, to_go[places[left]] - to_go[places[index]]) if is_back else 0
        fetched = any(room in run.maze.gems for room in rooms[left:index])
        if steps > gained and (steps > 1 or not is_back) and not fetched:
            # The wait before the first step was spent deciding, not going wrong.
            walking = to_seconds((tick if is_back else run.tick) - run.footsteps[left + 1][0]) + step_seconds
            excursions.append(Excursion(rooms[left : index + 1], walking * (steps - gained) / steps))
        left = index
    return excursions


def _with_keys(maze: Maze, rooms: Iterable[Room]) -> Iterator[tuple[Room, frozenset[Room]]]:
    keys, held = {door.key for door in maze.doors}, frozenset[Room]()
    for room in rooms:
        yield room, (held := held | {room} if room in keys else held)
