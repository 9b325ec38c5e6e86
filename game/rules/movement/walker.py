"""The player's body, which is either in a room or on the way from one room to the next."""

from collections.abc import Container
from typing import NamedTuple

from game.maze.grids.grid import OPPOSITE, Point, Room, Way
from game.maze.state import Passage, State
from game.rules.events import Event, EventKind
from game.rules.inputs import Command, Input
from game.rules.level import Rules
from game.rules.movement.course import Course
from game.rules.movement.diagonals import Aim
from game.rules.movement.keyboard import KeyboardSteering
from game.rules.movement.mouse import MouseSteering
from game.rules.movement.pick import Pick
from game.rules.ticks import TICK_RATE

# Progress is counted in whole numbers, so that replays are exact. A walker whose speed is one room a second
# gains PROGRESS_PER_TICK in each tick, and a step is done at STEP.
PROGRESS_PER_TICK = 1000
STEP = PROGRESS_PER_TICK * TICK_RATE
BARELY_LEFT = STEP // 2
DASH_BOOST = 1.5


class _Stride(NamedTuple):
    """A place in the maze: how far the walker has come from a room, and in which way."""

    leaving: Room
    heading: Way | None = None
    progress: int = 0


class Walker:
    def __init__(self, course: Course, rules: Rules, visited: Container[Room]) -> None:
        self.course = course
        self._grid = course.maze.grid
        speed = rules.speed / rules.slowdown
        self._pace = round(speed * PROGRESS_PER_TICK)
        self._dash_pace = round(speed * PROGRESS_PER_TICK * DASH_BOOST)
        self._keyboard = KeyboardSteering(course.walkable)
        self._mouse = MouseSteering(course, visited)
        self.pick = Pick(course.maze, rules.slowdown)
        self.is_tunnelling = False  # this step goes through the rock
        self._leaving = self.room
        self._progress = 0
        self.heading: Way | None = None  # None while the walker stands still
        # A door, a gate or rock may shut the player in at the start, where only a dig leads on.
        ways_out = course.walkable.onward(self.room) or self._grid.sides_of(self.room)
        self.facing: Way = ways_out[0]
        self._a_tick_ago = _Stride(self.room)

    @property
    def state(self) -> State:
        return self.course.state

    @property
    def room(self) -> Room:
        """The last room whose centre was reached."""
        return self.course.state.room

    @property
    def arriving(self) -> Room:
        """The room that the walker is heading for, or stands in."""
        if self.heading is None:
            return self.room
        return self._grid.ahead(self._leaving, self.heading)

    @property
    def next_state(self) -> State:
        """The state that the walker will be in once this step is done."""
        if self.arriving == self.room:
            return self.state
        return self.course.state_after(self.arriving, self.is_tunnelling)

    @property
    def nearest_room(self) -> Room:
        return self._leaving if self._progress < STEP // 2 else self.arriving

    @property
    def ticks_to_arrive(self) -> int:
        """About how long this step will still take."""
        return 0 if self.heading is None else (STEP - self._progress) // self._pace

    @property
    def is_idle(self) -> bool:
        return self.heading is None and self.pick.swing is None

    @property
    def is_dashing(self) -> bool:
        return self.heading is not None and self._keyboard.is_dashing and not self.is_tunnelling

    @property
    def digs_left(self) -> int:
        """A dig counts as spent from the moment that the pick strikes."""
        digs = self.state.inventory.digs
        return digs - 1 if self.is_tunnelling else digs

    @property
    def other_room(self) -> Room:
        """The far end, seen from `room`, of the passage that the walker is in. At rest it is `room`."""
        return self.arriving if self._leaving == self.room else self._leaving

    @property
    def passage(self) -> Passage:
        return Passage((self.room, self.other_room))

    @property
    def position(self) -> Point:
        return self._point_of(self._stride())

    @property
    def position_before(self) -> Point:
        """Where the walker was a tick ago."""
        return self._point_of(self._a_tick_ago)

    def _stride(self) -> _Stride:
        return _Stride(self._leaving, self.heading, self._progress)

    def _point_of(self, stride: _Stride) -> Point:
        if stride.heading is None:
            return self._grid.centre(stride.leaving)
        return self._grid.between(stride.leaving, stride.heading, stride.progress / STEP)

    def take(self, given: Input, tick: int) -> None:
        match given.command:
            case Command.PRESS | Command.DASH if self.pick.is_raised or self.pick.is_undecided(tick):
                self.pick.point(given.value, tick)
            case Command.PRESS | Command.DASH:
                self._mouse.let_go()
                is_dash = given.command is Command.DASH
                self._keyboard.press(given.value, is_dash, tick, is_moving=self.heading is not None)
                self._reverse_if_asked(tick)
            case Command.RELEASE:
                self._keyboard.release(given.value, tick)
                self._reverse_if_asked(tick)
            case Command.LET_GO:
                self._halt()
                self.pick.put_away()
            case Command.WALK_TO:
                self._keyboard.let_go()
                self._mouse.walk_to(given.value)
            case Command.STEER:
                self._mouse.steer(given.value)
            case Command.RAISE_PICK:
                self._raise_pick(tick)
            case Command.LOWER_PICK:
                self.pick.is_raised = False
            case Command.DIG_INTO if self.pick.swing is None:
                self._halt()
                self.pick.point_at(given.value)

    def _halt(self) -> None:
        """Stop in the next room."""
        self._keyboard.let_go()
        self._mouse.let_go()

    def _raise_pick(self, tick: int) -> None:
        """The player stops, so that the dig is made from the room that they mean."""
        pushing = self._keyboard.pushing(self.room) if self.is_idle else None
        if pushing is None:
            self.pick.walk_first(self._keyboard.queued_taps)
        else:
            self.pick.point(pushing, tick)
        self._halt()
        self.pick.is_raised = True

    def advance(self, tick: int) -> list[Event]:
        """Walk for one tick."""
        if self._keyboard.has_just_settled(tick):
            self._reverse_if_asked(tick)
        self._a_tick_ago = self._stride()
        events = []
        if self.pick.swing is not None:
            events += self._swing()
        elif self.heading is None:
            events += self._choose_heading(tick)
        if self.heading is None:
            return events

        self._progress += self._pace_at(tick)
        if self._progress >= STEP:
            self._progress -= STEP
            events += self._arrive()
            if self.room == self.course.maze.exit:
                self.heading = None
                self._progress = 0
            else:
                events += self._choose_heading(tick)
        return events

    def _swing(self) -> list[Event]:
        way = self.pick.advance_swing()
        if way is None:
            return []
        self.heading = way
        # A shifting wall may have opened meanwhile. The player then walks through, and keeps the dig.
        self.is_tunnelling = way in self.course.maze.diggable(self.room)
        return [Event(EventKind.DUG, self.arriving)] if self.is_tunnelling else []

    def _walk_tap(self, direction: Way) -> list[Event]:
        self.heading = Aim(self.course.walkable, direction).way(self.room)
        if self.heading is not None:
            self.facing = self.heading
            return []
        self.facing = direction
        self._progress = 0
        return [Event(EventKind.BUMPED, self.room)]

    def _follow_pick(self, tick: int) -> list[Event]:
        """Act on the side that the pick was pointed at: dig a wall, or walk through an opening."""
        self.heading = None
        events = []
        if not self.pick.is_undecided(tick):
            way = self.pick.take_way(self.room)
            if way is not None:
                self.facing = way
            if way in self.course.walkable.onward(self.room):
                self.heading = way
            elif way is not None and self.digs_left and way in self.course.maze.diggable(self.room):
                self.pick.begin_swing(way)
                events.append(Event(EventKind.SWUNG, self._grid.ahead(self.room, way)))
            else:
                events.append(Event(EventKind.DIG_REFUSED, self.room))
        if self.heading is None:
            self._progress = 0
        return events

    def _pace_at(self, tick: int) -> int:
        if self.is_tunnelling:
            return self._pace
        pace = self._dash_pace if self._keyboard.is_dashing else self._pace
        ticks_in_doubt = self._keyboard.ticks_in_doubt(self.arriving, tick)
        if ticks_in_doubt:
            # Arrive just as the doubt ends, so that a held key runs on without a halt.
            return min(pace, (STEP - 1 - self._progress) // ticks_in_doubt)
        return pace

    def _arrive(self) -> list[Event]:
        entered = self.arriving
        self._leaving = entered
        if entered == self.room:
            return []  # the walker turned round on the way, and is back where it was
        were_turned = self.state.inventory.gates_turned
        self.course.enter(entered, self.is_tunnelling)
        self.is_tunnelling = False
        events = [Event(EventKind.MOVED, entered)]
        if self.state.inventory.gates_turned != were_turned:
            events.append(Event(EventKind.GATES_TURNED, entered))
        if self.room != entered:
            self._land()
            events.append(Event(EventKind.JUMPED, self.room))
        return events

    def _land(self) -> None:
        """After a jump, go on as if the walker had come in through the back wall of the portal's dead end."""
        self._leaving = self.room
        self._a_tick_ago = _Stride(self.room)
        ways_out = self.course.walkable.onward(self.room)
        self.heading = ways_out[0] if len(ways_out) == 1 else None
        self._mouse.jump()

    def _choose_heading(self, tick: int) -> list[Event]:
        if self.pick.is_pointed:
            tap = self.pick.take_earlier_tap()
            return self._follow_pick(tick) if tap is None else self._walk_tap(tap)
        self.heading = self._keyboard.choose(self.room, self.heading, tick)
        if self.heading is None:
            self.heading = self._mouse.choose(self.room)
        blocked = self._keyboard.blocked
        if self.heading is not None:
            self.facing = self.heading
        else:
            self._progress = 0
            if blocked is not None:
                self.facing = blocked
        return [] if blocked is None else [Event(EventKind.BUMPED, self.room)]

    def _reverse_if_asked(self, tick: int) -> None:
        # Turning round with the pick pointed would dig from another room than the player meant.
        if self.heading is None or self.is_tunnelling or self.pick.is_pointed:
            return
        has_barely_left = self._progress < BARELY_LEFT
        if self._keyboard.wants_to_reverse(self.heading, self._leaving, has_barely_left, tick):
            self._leaving = self.arriving
            self._progress = min(STEP - 1, STEP - self._progress)
            self.heading = OPPOSITE[self.heading]
            self.facing = self.heading
