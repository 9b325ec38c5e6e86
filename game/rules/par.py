"""Par, time limits and medals. docs/dev/formulas.md explains them, and links to their calibration."""

from enum import StrEnum
from math import ceil

from game.maze.maze import Maze
from game.maze.things.gate import Lever
from game.rules.escape import escape_from
from game.rules.level import Rules
from game.rules.movement.walker import DASH_BOOST
from game.rules.ticks import whole_tenths

# Par allows a moment to set off, the route with some slack, and a moment to decide at each junction.
START_SECONDS = 1.0
ROUTE_SLACK = 1.1
JUNCTION_SECONDS = 0.3
DIG_SECONDS = 1.0  # to spot the wall, stop and swing
LEVER_SECONDS = 2.0  # to meet the gate that bars the way, and turn back for the lever
# The ace time allows less of each.
ACE_START_SECONDS = 0.8
ACE_ROUTE_SLACK = 1.05
ACE_JUNCTION_SECONDS = 0.1
ACE_DIG_SECONDS = 0.5
# Without fog, the eye follows a corridor about this far before it loses the thread.
CLEAR_SIGHT = 12
# Par also allows for straying into a share of the rooms off the route. The share is this over the sight.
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
    strayed = _rooms_strayed_into(maze, rules)
    walking = (maze.steps * ROUTE_SLACK + 2 * strayed) / rules.speed
    walking += _seconds_lost_to_minotaur(maze, rules)
    # Side passages branch too. About one room in four is a junction, and it is passed twice.
    deciding = (maze.junctions + strayed / 2) * JUNCTION_SECONDS
    deciding += _digs_on_route(maze) * DIG_SECONDS + _lever_pulls_on_route(maze) * LEVER_SECONDS
    return ceil((START_SECONDS + walking + deciding) * GRID_FACTORS[maze.grid.name]) * rules.slowdown


def _rooms_strayed_into(maze: Maze, rules: Rules) -> float:
    # Only things make a route pass a room twice, and a set of a huge route is slow to build.
    on_route = len(maze.route) if maze.has_plain_moves else len(set(maze.route))
    sight = min(rules.fog or CLEAR_SIGHT, CLEAR_SIGHT)
    return (maze.grid.room_count - on_route) * min(STRAYING / sight, MOST_STRAYING)


def _digs_on_route(maze: Maze) -> int:
    return len(maze.digs_along(maze.route)) if maze.digs else 0


def _lever_pulls_on_route(maze: Maze) -> int:
    return sum(maze.route.count(lever.room) for lever in maze.things_of(Lever))


def _seconds_lost_to_minotaur(maze: Maze, rules: Rules) -> float:
    """How much longer the escape takes an exact player than the route would."""
    escape = escape_from(maze, rules)
    if escape is None:
        return 0
    return max(0, escape.seconds - maze.steps / rules.speed)


def ace_time(maze: Maze, rules: Rules) -> float:
    """The mark above gold: the route at a run, with a blink for each junction."""
    walking = maze.steps * ACE_ROUTE_SLACK / rules.speed
    walking += _digs_on_route(maze) * ACE_DIG_SECONDS + _seconds_lost_to_minotaur(maze, rules)
    seconds = ACE_START_SECONDS + walking + maze.junctions * ACE_JUNCTION_SECONDS
    return int(seconds * 10) / 10 * rules.slowdown


def time_limit(maze: Maze, rules: Rules) -> float | None:
    if rules.par_multiple is not None:
        return round(rules.par_multiple * par(maze, rules), 3)
    if rules.time_limit is not None:
        return rules.time_limit * rules.slowdown
    return None


def fastest(maze: Maze, rules: Rules) -> float:
    """The seconds that dashing all the way takes. No run is quicker."""
    return maze.steps * rules.slowdown / (rules.speed * DASH_BOOST)


def medal_for(seconds: float, par_seconds: float) -> Medal | None:
    """The medal is judged on the tenths that the clock shows."""
    shown = whole_tenths(seconds) / 10
    for medal, multiple in PAR_MULTIPLES.items():
        if shown <= par_seconds * multiple:
            return medal
    return None
