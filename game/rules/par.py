"""Par, time limits and medals. docs/playing.md gives the formula and how it was calibrated."""

from enum import StrEnum
from math import ceil

from game.maze.maze import Maze
from game.rules.level import Rules
from game.rules.movement.walker import DASH_BOOST

START_SECONDS = 1.0
ROUTE_SLACK = 1.1
JUNCTION_SECONDS = 0.3
ACE_START, ACE_SLACK, ACE_JUNCTION = 0.8, 1.05, 0.1
# Without fog, the eye follows a corridor about this far before it loses the thread.
CLEAR_SIGHT = 12
# The share of the rooms off the route that par allows for straying into is this over the sight.
STRAYING = 0.7
MOST_STRAYING = 0.25
# These make gold about as hard on each grid as on the square one.
GRID_FACTORS = {"square": 1, "hex": 1.1, "triangle": 1.1, "round": 1.0, "weave": 1.05}


class Medal(StrEnum):
    """Records store these words."""

    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"


PAR_MULTIPLES = {Medal.GOLD: 1.0, Medal.SILVER: 1.5, Medal.BRONZE: 2.5}


def par(maze: Maze, rules: Rules) -> int:
    """The seconds that a good run of this maze takes."""
    sight = min(rules.fog or CLEAR_SIGHT, CLEAR_SIGHT)
    strayed = (maze.grid.room_count - len(set(maze.route) if maze.doors else maze.route)) * min(
        STRAYING / sight, MOST_STRAYING
    )
    walking = (maze.steps * ROUTE_SLACK + 2 * strayed) / rules.speed
    # Side passages branch too: about one room in four is a junction, and it is passed twice.
    deciding = (maze.junctions + strayed / 2) * JUNCTION_SECONDS
    return ceil((START_SECONDS + walking + deciding) * GRID_FACTORS[maze.grid.name]) * rules.slowdown


def ace_time(maze: Maze, rules: Rules) -> float:
    """The mark above gold: the route at a run, with a blink for each junction."""
    seconds = ACE_START + maze.steps * ACE_SLACK / rules.speed + maze.junctions * ACE_JUNCTION
    return int(seconds * 10) / 10 * rules.slowdown


def time_limit(maze: Maze, rules: Rules) -> float | None:
    if rules.par_multiple is not None:
        return round(rules.par_multiple * par(maze, rules), 3)
    return None if rules.time_limit is None else rules.time_limit * rules.slowdown


def fastest(maze: Maze, rules: Rules) -> float:
    """The seconds that dashing all the way takes: no run is quicker."""
    return maze.steps * rules.slowdown / (rules.speed * DASH_BOOST)


def medal_for(seconds: float, par_seconds: float) -> Medal | None:
    """Judged on the tenths that the clock shows."""
    shown = int(seconds * 10 + 1e-6) / 10
    return next((medal for medal, multiple in PAR_MULTIPLES.items() if shown <= par_seconds * multiple), None)
