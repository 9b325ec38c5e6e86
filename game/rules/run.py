"""One run through a maze, tick by tick. The same inputs at the same ticks give the same run."""

from collections.abc import Sequence
from enum import StrEnum
from math import inf

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.rules.inputs import Command, Event, Input, Kind, Replay
from game.rules.level import Rules
from game.rules.par import Medal, medal_for, par, time_limit
from game.rules.ticks import TICK_RATE, to_seconds, to_ticks
from game.rules.walker import Walker

# The wave and the path take this long to appear; `hint_time` starts after that.
HINT_DRAWING_SECONDS = 1.5
LAST_SECONDS = 10


class Outcome(StrEnum):
    """Records store these words."""

    CLEARED = "cleared"
    TIME_UP = "time up"


class Run:
    def __init__(self, maze: Maze, rules: Rules) -> None:
        self.maze, self.rules = maze, rules
        self.par = par(maze, rules)
        limit = time_limit(maze, rules)
        self.limit = None if limit is None else to_ticks(limit)
        self.tick = 0
        self.outcome: Outcome | None = None
        self.visited = {maze.entrance}
        self.walker = Walker(maze, rules.speed / rules.slowdown, self.visited)
        self.footsteps: list[tuple[int, Room]] = [(0, maze.entrance)]  # each room entered, with its tick
        self.replay: Replay = []
        self.hints = 0
        self.hint_since: int | None = None  # the tick since which the path has been showing

    @property
    def clock(self) -> int:
        """The ticks played, plus what hints have cost."""
        return self.tick + self.hints * to_ticks(self.rules.hint_cost)

    @property
    def seconds(self) -> float:
        return to_seconds(self.clock)

    @property
    def seconds_left(self) -> float | None:
        return None if self.limit is None else to_seconds(self.limit - self.clock)

    @property
    def steps(self) -> int:
        return len(self.footsteps) - 1

    @property
    def hints_left(self) -> int | None:
        return None if self.rules.hints is None else self.rules.hints - self.hints

    @property
    def counts(self) -> bool:
        """Whether this run can set a medal or a best time: cleared, and unassisted."""
        return self.outcome is Outcome.CLEARED and not self.hints

    @property
    def medal(self) -> Medal | None:
        return medal_for(self.seconds, self.par) if self.counts else None

    def advance(self, inputs: Sequence[Input] = ()) -> list[Event]:
        """Play one tick."""
        if self.outcome:
            return []
        events, walker = [], self.walker
        for given in inputs:
            self.replay.append((self.tick, given))
            if given.command is Command.HINT:
                events.append(Event(self._toggle_hint(), walker.room))
            else:
                walker.take(given, self.tick)
        events += walker.advance(self.tick)
        self.tick += 1

        if walker.room != self.footsteps[-1][1]:
            self.visited.add(walker.room)
            self.footsteps.append((self.tick, walker.room))
        if self._hint_has_expired():
            events.append(Event(self._toggle_hint(), walker.room))
        left = inf if self.limit is None else self.limit - self.clock
        if walker.room == self.maze.exit or left <= 0:
            self.outcome = Outcome.CLEARED if walker.room == self.maze.exit else Outcome.TIME_UP
            events.append(Event(Kind[self.outcome.name], walker.room))
        elif left <= LAST_SECONDS * TICK_RATE and left % TICK_RATE == 0:
            events.append(Event(Kind.SECOND_RAN_OUT, walker.room))
        return events

    def _toggle_hint(self) -> Kind:
        if self.hint_since is not None:
            self.hint_since = None
            return Kind.HINT_HIDDEN
        # A hint that used up the clock would end the run before it could be seen.
        too_dear = self.limit is not None and self.clock + to_ticks(self.rules.hint_cost) >= self.limit
        if self.hints_left == 0 or too_dear:
            return Kind.HINT_REFUSED
        self.hints += 1
        self.hint_since = self.tick
        return Kind.HINT_SHOWN

    def _hint_has_expired(self) -> bool:
        if self.hint_since is None or self.rules.hint_time is None:
            return False
        stay = HINT_DRAWING_SECONDS + self.rules.hint_time * self.rules.slowdown
        return self.tick - self.hint_since >= to_ticks(stay)
