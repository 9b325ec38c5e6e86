"""How a finished run compares with the shortest route."""

from collections.abc import Iterable
from itertools import pairwise

from game.maze.grid import Room
from game.rules.run import Run
from game.rules.ticks import to_seconds


def passages(rooms: Iterable[Room]) -> set[tuple[Room, Room]]:
    return {(min(pair), max(pair)) for pair in pairwise(rooms)}


def efficiency(run: Run) -> float:
    """The shortest route's steps as a share of those taken."""
    return run.maze.steps / max(run.steps, run.maze.steps)


def costliest_wrong_turn(run: Run) -> float | None:
    """The seconds spent on the longest excursion from the shortest route, if there was one.

    Where loops give another way, an excursion costs the share of its time that brought the exit no nearer.
    """
    route, depths = set(run.maze.route), run.maze.depths
    costs = []
    last_on_route = 0
    for index, (tick, room) in enumerate(run.footsteps):
        if room not in route and index < run.steps:
            continue
        steps = index - last_on_route
        gained = depths[room] - depths[run.footsteps[last_on_route][1]] if room in route else 0
        if steps > max(gained, 0) and (steps > 1 or room not in route):
            # The wait before the first step was spent deciding, not going wrong.
            left_at = run.footsteps[last_on_route + 1][0]
            walking = (
                to_seconds((tick if room in route else run.tick) - left_at)
                + run.rules.slowdown / run.rules.speed
            )
            costs.append(walking * (steps - max(gained, 0)) / steps)
        last_on_route = index
    return max(costs, default=None)
