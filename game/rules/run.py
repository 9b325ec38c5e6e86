"""One run through a maze, tick by tick. The same inputs at the same ticks give the same run."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple, TypeVar

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.maze.state import State
from game.maze.things.gem import Gem
from game.rules.events import Event, EventKind, Outcome
from game.rules.hazards import hazards_for
from game.rules.hazards.hazard import Hazard
from game.rules.inputs import Command, Input, Replay
from game.rules.level import Rules
from game.rules.movement.course import Course
from game.rules.movement.walker import Walker
from game.rules.par import Medal, ace_time, medal_for, par, time_limit
from game.rules.ticks import TICK_RATE, to_seconds, to_ticks

# The hint's wave and path take this long to appear. A level's `hint_time` starts after that.
HINT_DRAWING_SECONDS = 1.5
LAST_SECONDS = 10  # before the time limit, which are counted aloud

SomeHazard = TypeVar("SomeHazard", bound=Hazard)


class Footstep(NamedTuple):
    tick: int
    room: Room


class Run:
    def __init__(self, maze: Maze, rules: Rules) -> None:
        self.rules = rules
        self.par = par(maze, rules)
        limit = time_limit(maze, rules)
        self.limit = None if limit is None else to_ticks(limit)
        self.hazards = hazards_for(maze, rules, self.par)

        course = Course(maze, walls_move=any(hazard.moves_walls for hazard in self.hazards))
        self.maze = course.maze  # with its walls as they stand now
        self.walkable = course.walkable  # the same, with every way closed that the player may not take now
        self.visited = {maze.entrance}
        self.walker = Walker(course, rules, self.visited)

        self.tick = 0
        self.outcome: Outcome | None = None
        self.replay: Replay = []
        self.footsteps = [Footstep(0, maze.entrance)]  # every room entered, with both twins of a portal
        self.jumps = 0
        self.dug: list[tuple[Room, Room]] = []  # each dig, as the rooms that it led from and into
        self.taken: set[Room] = set()  # the rooms whose keys and gems have been picked up
        self.pickups: list[State] = []  # the player's state in each of those rooms, in order
        self.hints = 0
        self.hint_since: int | None = None  # the tick since which the path has been showing
        self.hinted_before = False  # in an earlier try at this maze
        self.crown = False  # `perfect.earns_crown` decides this once the run has ended

    def hazard(self, kind: type[SomeHazard]) -> SomeHazard | None:
        return next((hazard for hazard in self.hazards if isinstance(hazard, kind)), None)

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
        return len(self.footsteps) - 1 - self.jumps

    @property
    def hints_left(self) -> int | None:
        return None if self.rules.hints is None else self.rules.hints - self.hints

    @property
    def gems(self) -> int:
        return sum(isinstance(self.maze.pickups[room], Gem) for room in self.taken)

    @property
    def lead(self) -> float:
        """The steps between the player and the nearest hazard that is after them."""
        return min((hazard.steps_behind(self.tick, self.walker) for hazard in self.hazards), default=inf)

    @property
    def assisted(self) -> bool:
        return self.hints > 0 or self.hinted_before

    @property
    def counts(self) -> bool:
        """Whether this run can set a medal or a best time."""
        return self.outcome is Outcome.CLEARED and not self.assisted

    @property
    def medal(self) -> Medal | None:
        return medal_for(self.seconds, self.par) if self.counts else None

    @property
    def ace(self) -> bool:
        return self.counts and medal_for(self.seconds, ace_time(self.maze, self.rules)) is Medal.GOLD

    @property
    def star(self) -> bool:
        """Whether the run was cleared with every gem, in a maze that has some."""
        return self.outcome is Outcome.CLEARED and 0 < self.gems == len(self.maze.things_of(Gem))

    def advance(self, inputs: Sequence[Input] = ()) -> list[Event]:
        """Play one tick, and return what happened in it."""
        if self.outcome:
            return []
        events = []
        for given in inputs:
            self.replay.append((self.tick, given))
            if given.command is Command.HINT:
                events.append(self._toggle_hint())
            else:
                self.walker.take(given, self.tick)
        walked = self.walker.advance(self.tick)
        for hazard in self.hazards:
            events += hazard.advance(self.tick, self.walker)
        self.tick += 1

        for event in walked:
            events.append(event)
            if event.kind in (EventKind.MOVED, EventKind.JUMPED):
                events += self._note_footstep(event)
            elif event.kind is EventKind.DUG:
                self.dug.append((self.footsteps[-1].room, event.room))
        if self._hint_has_expired():
            events.append(self._toggle_hint())
        self.outcome = self._judge()
        if self.outcome:
            events.append(self._event(EventKind.ENDED))
        elif self._is_on_a_last_second():
            events.append(self._event(EventKind.SECOND_RAN_OUT))
        return events

    def _event(self, kind: EventKind) -> Event:
        return Event(kind, self.walker.room)

    def _note_footstep(self, event: Event) -> list[Event]:
        room = event.room
        self.visited.add(room)
        self.footsteps.append(Footstep(self.tick, room))
        if event.kind is EventKind.JUMPED:
            self.jumps += 1
        if room in self.maze.pickups and room not in self.taken:
            self.taken.add(room)
            self.pickups.append(self.walker.state)
            return [Event(EventKind.PICKED_UP, room)]
        return []

    def _judge(self) -> Outcome | None:
        """How the run ends at this tick, if it does. Reaching the exit beats everything else."""
        if self.walker.room == self.maze.exit:
            return Outcome.CLEARED
        if self.limit is not None and self.clock >= self.limit:
            return Outcome.TIME_UP
        for hazard in self.hazards:
            if outcome := hazard.outcome(self.tick, self.walker):
                return outcome
        return None

    def _is_on_a_last_second(self) -> bool:
        if self.limit is None:
            return False
        ticks_left = self.limit - self.clock
        return ticks_left <= LAST_SECONDS * TICK_RATE and ticks_left % TICK_RATE == 0

    def _toggle_hint(self) -> Event:
        if self.hint_since is not None:
            self.hint_since = None
            return self._event(EventKind.HINT_HIDDEN)
        # A hint that used up the clock would end the run before it could be seen.
        is_too_dear = self.limit is not None and self.clock + to_ticks(self.rules.hint_cost) >= self.limit
        if self.hints_left == 0 or is_too_dear:
            return self._event(EventKind.HINT_REFUSED)
        self.hints += 1
        self.hint_since = self.tick
        return self._event(EventKind.HINT_SHOWN)

    def _hint_has_expired(self) -> bool:
        if self.hint_since is None or self.rules.hint_time is None:
            return False
        seconds_shown = HINT_DRAWING_SECONDS + self.rules.hint_time * self.rules.slowdown
        return self.tick - self.hint_since >= to_ticks(seconds_shown)
