"""How a finished run compares with the shortest route."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from game.maze.grids.grid import Room
from game.maze.guide import solved
from game.maze.maze import Maze
from game.maze.search import flood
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
    depths, _ = yield from flood(grid, sides, run.maze.entrance)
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


def wrong_turns(run: Run, route: Sequence[Room]) -> list[float]:
    """The seconds that each excursion from the route cost. One that fetched a gem is no wrong turn.

    Where loops give another way, an excursion costs the share of its time that brought the exit no nearer.
    """
    to_go = {room: steps for steps, room in enumerate(route)}  # it runs from the exit back
    step_seconds = run.rules.slowdown / run.rules.speed
    costs, left = [], 0
    for index, (tick, room) in enumerate(run.footsteps):
        is_back = room in to_go
        if not is_back and index < len(run.footsteps) - 1:
            continue
        steps, gained = index - left, max(0, to_go[run.footsteps[left][1]] - to_go[room]) if is_back else 0
        fetched = any(each in run.maze.gems for _, each in run.footsteps[left:index])
        if steps > gained and (steps > 1 or not is_back) and not fetched:
            # The wait before the first step was spent deciding, not going wrong.
            walking = to_seconds((tick if is_back else run.tick) - run.footsteps[left + 1][0]) + step_seconds
            costs.append(walking * (steps - gained) / steps)
        left = index
    return costs
