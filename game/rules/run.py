"""One run through a maze, tick by tick. The same inputs at the same ticks give the same run."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import permutations
from math import inf

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.rules.hazards.flood import Flood
from game.rules.hazards.shifting import Passage, Shifting
from game.rules.inputs import Command, Event, EventKind, Input, Replay
from game.rules.level import Rules
from game.rules.movement.walker import Walker
from game.rules.par import Medal, ace_time, medal_for, par, time_limit
from game.rules.ticks import TICK_RATE, to_seconds, to_ticks

# The wave and the path take this long to appear; `hint_time` starts after that.
HINT_DRAWING_SECONDS = 1.5
LAST_SECONDS = 10


class Outcome(StrEnum):
    """Records store these words."""

    CLEARED = "cleared"
    TIME_UP = "time up"
    FLOODED = "flooded"


class Run:
    def __init__(self, maze: Maze, rules: Rules) -> None:
        # A run owns its walls if they can move. To its walker, a door is a wall until the key is held.
        self.rules, can_move = rules, bool(maze.doors or rules.shifting)
        self.walls = replace(maze, sides=bytearray(maze.sides)) if rules.shifting else maze
        self.maze = replace(maze, sides=bytearray(maze.sides)) if can_move else maze
        for door in maze.doors:
            _set_passage(self.maze, door[:2], False)
        self.par = par(maze, rules)
        limit = time_limit(maze, rules)
        self.limit = None if limit is None else to_ticks(limit)
        self.tick = 0
        self.outcome: Outcome | None = None
        self.visited = {maze.entrance}
        self.walker = Walker(self.maze, rules.speed / rules.slowdown, self.visited)
        self.footsteps: list[tuple[int, Room]] = [(0, maze.entrance)]  # each room entered, with its tick
        self.replay: Replay = []
        self.taken: set[Room] = set()  # keys and gems
        self.flood = None if rules.flood is None else Flood.of(maze, rules, self.par)
        self.shifting = Shifting(maze, rules) if rules.shifting else None
        self.hinted_before = False  # in an earlier try at this maze
        self.hints = self.jumps = 0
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
        return len(self.footsteps) - 1 - self.jumps

    @property
    def hints_left(self) -> int | None:
        return None if self.rules.hints is None else self.rules.hints - self.hints

    @property
    def gems(self) -> int:
        return len(self.taken.intersection(self.maze.gems))

    @property
    def lead(self) -> float:
        """Steps by which the player is further from the entrance than the water."""
        return self.maze.depths[self.walker.room] - self.flood.front(self.tick) if self.flood else inf

    @property
    def assisted(self) -> bool:
        return bool(self.hints) or self.hinted_before

    @property
    def counts(self) -> bool:
        """Whether this run can set a medal or a best time: cleared, and unassisted."""
        return self.outcome is Outcome.CLEARED and not self.assisted

    @property
    def medal(self) -> Medal | None:
        return medal_for(self.seconds, self.par) if self.counts else None

    @property
    def ace(self) -> bool:
        return self.counts and medal_for(self.seconds, ace_time(self.maze, self.rules)) is Medal.GOLD

    @property
    def star(self) -> bool:
        return self.outcome is Outcome.CLEARED and 0 < self.gems == len(self.maze.gems)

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
        steps = walker.advance(self.tick)
        if self.shifting:
            events += self._shift(self.shifting)
        if self.flood and self.tick == self.flood.start:
            events.append(Event(EventKind.WATER_CAME, self.maze.entrance))
        self.tick += 1

        for event in steps:
            events += (
                [event, *self._enter(event)] if event.kind in (EventKind.MOVED, EventKind.JUMPED) else [event]
            )
        if self._hint_has_expired():
            events.append(Event(self._toggle_hint(), walker.room))
        left = inf if self.limit is None else self.limit - self.clock
        if walker.room == self.maze.exit:
            self.outcome = Outcome.CLEARED
        elif left <= 0 or self.lead <= 0:
            self.outcome = Outcome.TIME_UP if left <= 0 else Outcome.FLOODED
        if self.outcome:
            events.append(Event(EventKind[self.outcome.name], walker.room))
        elif left <= LAST_SECONDS * TICK_RATE and left % TICK_RATE == 0:
            events.append(Event(EventKind.SECOND_RAN_OUT, walker.room))
        return events

    def _enter(self, event: Event) -> list[Event]:
        kind, room = event
        self.visited.add(room)
        self.footsteps.append((self.tick, room))
        self.jumps += kind is EventKind.JUMPED
        door = next((door for door in self.maze.doors if door.key == room), None)
        if room in self.taken or not (door or room in self.maze.gems):
            return []
        self.taken.add(room)
        if door:
            _set_passage(self.maze, door[:2], True)
        return [Event(EventKind.KEY_TAKEN if door else EventKind.GEM_TAKEN, room)]

    def _shift(self, shifting: Shifting) -> list[Event]:
        opened, closed = shifting.advance(self.tick, Passage((self.walker.room, self.walker.other_room)))
        events = []
        for kind, passages in ((EventKind.WALL_OPENED, opened), (EventKind.WALL_CLOSED, closed)):
            for passage in passages:
                for maze in (self.maze, self.walls):
                    _set_passage(maze, passage, kind is EventKind.WALL_OPENED)
                events += [Event(kind, room) for room in sorted(passage)]
        return events

    def _toggle_hint(self) -> EventKind:
        if self.hint_since is not None:
            self.hint_since = None
            return EventKind.HINT_HIDDEN
        # A hint that used up the clock would end the run before it could be seen.
        too_dear = self.limit is not None and self.clock + to_ticks(self.rules.hint_cost) >= self.limit
        if self.hints_left == 0 or too_dear:
            return EventKind.HINT_REFUSED
        self.hints += 1
        self.hint_since = self.tick
        return EventKind.HINT_SHOWN

    def _hint_has_expired(self) -> bool:
        if self.hint_since is None or self.rules.hint_time is None:
            return False
        stay = HINT_DRAWING_SECONDS + self.rules.hint_time * self.rules.slowdown
        return self.tick - self.hint_since >= to_ticks(stay)


def _set_passage(maze: Maze, rooms: Collection[Room], is_open: bool) -> None:
    assert isinstance(maze.sides, bytearray), "only a run's own walls move"
    for room, other in permutations(rooms):
        side = 1 << maze.grid.way_to(room, other)
        maze.sides[room] = maze.sides[room] & ~side | side * is_open
