"""Water that spreads from the entrance along the corridors, like a breadth-first search. No door holds it."""

from dataclasses import dataclass, replace
from math import ceil

from game.maze.maze import Maze
from game.rules.events import Event, EventKind, Outcome
from game.rules.hazards.hazard import Hazard
from game.rules.level import Rules
from game.rules.movement.walker import Walker
from game.rules.ticks import TICK_RATE, to_ticks

# The water all but catches a player who follows the route evenly and takes so many times par over it.
CHASED_PACE = 1.4
FASTEST = 0.7  # as a share of the player's speed


@dataclass(frozen=True)
class Flood(Hazard):
    start: int  # the tick at which it fills the entrance
    pace: int  # the ticks that it takes from one room to the next

    @classmethod
    def of(cls, maze: Maze, rules: Rules, par: int) -> "Flood":
        """The fastest flood that never catches the chased player."""
        chased_ticks = to_ticks(par * CHASED_PACE)
        # For each room of the route: its distance from the entrance, and when that player leaves it.
        departures = [
            (maze.depths[room], chased_ticks * number // len(maze.route))
            for number, room in enumerate(maze.route, 1)
        ]
        # The route may come back through the entrance with a key, and the water waits for that.
        last_at_entrance = max(tick for depth, tick in departures if depth == 0)
        start = max(to_ticks((rules.flood or 0) * rules.slowdown), last_at_entrance)

        fastest_allowed = ceil(TICK_RATE * rules.slowdown / (rules.speed * FASTEST))
        fastest_fair = max((tick - start) // depth + 1 for depth, tick in departures if depth > 0)
        return cls(start, max(fastest_allowed, fastest_fair))

    def delayed_by(self, ticks: int) -> "Flood":
        return replace(self, start=self.start + ticks)

    def front(self, tick: int) -> float:
        """How many steps from the entrance the water has come. It is negative during the head start."""
        return (tick - self.start) / self.pace

    def advance(self, tick: int, walker: Walker) -> list[Event]:
        if tick == self.start:
            return [Event(EventKind.WATER_CAME, walker.course.maze.entrance)]
        return []

    def steps_behind(self, ticks_played: int, walker: Walker) -> float:
        return walker.course.maze.depths[walker.room] - self.front(ticks_played)

    def outcome(self, ticks_played: int, walker: Walker) -> Outcome | None:
        return Outcome.FLOODED if self.steps_behind(ticks_played, walker) <= 0 else None
