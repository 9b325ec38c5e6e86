"""Water that spreads from the entrance: the breadth-first wave as a pursuer. No door holds it."""

from math import ceil
from typing import NamedTuple

from game.maze.maze import Maze
from game.rules.level import Rules
from game.rules.ticks import TICK_RATE, to_ticks

# It all but catches a player who follows the route evenly, and takes so many times par over it.
CHASED_PACE = 1.4
FASTEST = 0.7  # of the player's speed


class Flood(NamedTuple):
    start: int  # the tick at which it fills the entrance: never before the route has left that for good
    pace: int  # ticks to a room

    @classmethod
    def of(cls, maze: Maze, rules: Rules, par: int) -> "Flood":
        start, ticks = to_ticks((rules.flood or 0) * rules.slowdown), to_ticks(par * CHASED_PACE)
        pace = ceil(TICK_RATE * rules.slowdown / (rules.speed * FASTEST))
        arrivals = [(ticks * n // len(maze.route), maze.depths[room]) for n, room in enumerate(maze.route, 1)]
        start = max(start, *(tick for tick, depth in arrivals if not depth))
        pace = max(pace, *((tick - start) // depth + 1 for tick, depth in arrivals if depth))
        return cls(start, pace)

    def front(self, tick: int) -> float:
        """How many steps from the entrance the water has come. It is below 0 during the head start."""
        return (tick - self.start) / self.pace
