"""Water that spreads from the entrance: the breadth-first wave as a pursuer. No door holds it."""

from math import ceil
from typing import NamedTuple

from game.errors import InputError
from game.maze.maze import Maze
from game.rules.level import Rules
from game.rules.ticks import TICK_RATE, to_ticks

# It all but catches a player who follows the route evenly, and takes so many times par over it.
CHASED_PACE = 1.4
FASTEST = 0.7  # of the player's speed


class Flood(NamedTuple):
    start: int  # the tick at which it fills the entrance
    pace: int  # ticks to a room

    @classmethod
    def of(cls, maze: Maze, rules: Rules, par: int) -> "Flood":
        start, ticks = to_ticks((rules.flood or 0) * rules.slowdown), to_ticks(par * CHASED_PACE)
        pace = ceil(TICK_RATE * rules.slowdown / (rules.speed * FASTEST))
        for index, room in enumerate(maze.route, 1):
            since = ticks * index // len(maze.route) - start
            if maze.depths[room]:
                pace = max(pace, since // maze.depths[room] + 1)
            elif since > 0:
                needed = ceil((since + start) / TICK_RATE / rules.slowdown)
                raise InputError(
                    "this flood cannot be made fair, since it would fill the entrance before the route has "
                    f"left it for good; give a head start of {needed} s or more"
                )
        return cls(start, pace)

    def front(self, tick: int) -> float:
        """How many steps from the entrance the water has come. It is below 0 during the head start."""
        return (tick - self.start) / self.pace
