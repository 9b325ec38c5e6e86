"""How a finished run compares with the shortest route."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.maze.grids.grid import Room
from game.rules.run import Run
from game.rules.ticks import to_seconds


def efficiency(run: Run) -> float:
    """The shortest route's steps as a share of those taken."""
    return run.maze.steps / max(run.steps, run.maze.steps)


def route_back(run: Run) -> Iterator[Room]:
    """A shortest route, from the exit back. Where loops give several, it keeps to the player's own."""
    maze, room = run.maze, run.maze.exit
    walked = set(pairwise(room for _, room in run.footsteps))
    yield room
    for depth in reversed(range(maze.steps)):
        nearer = [near for near in maze.neighbours(room) if maze.depths[near] == depth]
        room = next((near for near in nearer if (near, room) in walked), nearer[0])
        yield room


def costliest_wrong_turn(run: Run, route: Sequence[Room]) -> float | None:
    """The seconds spent on the longest excursion from the route, if there was one.

    Where loops give another way, an excursion costs the share of its time that brought the exit no nearer.
    """
    on_route, depths = set(route), run.maze.depths
    step_seconds = run.rules.slowdown / run.rules.speed
    costs, left = [], 0
    for index, (tick, room) in enumerate(run.footsteps):
        is_back = room in on_route
        if not is_back and index < run.steps:
            continue
        steps, gained = index - left, max(0, depths[room] - depths[run.footsteps[left][1]]) * is_back
        if steps > gained and (steps > 1 or not is_back):
            # The wait before the first step was spent deciding, not going wrong.
            walking = to_seconds((tick if is_back else run.tick) - run.footsteps[left + 1][0]) + step_seconds
            costs.append(walking * (steps - gained) / steps)
        left = index
    return max(costs, default=None)
