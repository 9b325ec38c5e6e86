"""The player's body: in a room, or on the way from one to the next."""

from collections.abc import Container

from game.maze.grids.grid import OPPOSITE, WAYS, Point, Room, Way
from game.maze.maze import Maze
from game.rules.inputs import Command, Event, EventKind, Input
from game.rules.movement.keyboard import KeyboardSteering
from game.rules.movement.mouse import MouseSteering
from game.rules.ticks import TICK_RATE

# Progress is counted so that a speed in thousandths of a room per second is a whole number per tick.
STEP = 1000 * TICK_RATE
BARELY_LEFT = STEP // 2
DASH_BOOST = 1.5


class Walker:
    def __init__(self, maze: Maze, speed: float, visited: Container[Room]) -> None:
        self._maze = maze
        self._pace, self._dash_pace = round(speed * 1000), round(speed * 1000 * DASH_BOOST)
        self._steering, self._pointing = KeyboardSteering(maze), MouseSteering(maze, visited)
        self._leaving = self.room = maze.entrance  # `room` is the last one whose centre was reached
        self._progress = 0
        self._before: tuple[Room, Way | None, int] = self.room, None, 0
        self.heading: Way | None = None
        self.facing: Way = WAYS[maze.sides[self.room]][0]

    @property
    def position(self) -> Point:
        return self._point(self._leaving, self.heading, self._progress)

    @property
    def position_before(self) -> Point:
        """A tick ago."""
        return self._point(*self._before)

    def _point(self, room: Room, way: Way | None, progress: int) -> Point:
        grid = self._maze.grid
        return grid.centre(room) if way is None else grid.between(room, way, progress / STEP)

    @property
    def arriving(self) -> Room:
        return self.room if self.heading is None else self._maze.grid.ahead(self._leaving, self.heading)

    @property
    def other_room(self) -> Room:
        """The far end, from `room`, of the passage that the player is in. At rest it is `room`."""
        return self.arriving if self._leaving == self.room else self._leaving

    def take(self, given: Input, tick: int) -> None:
        match given.command:
            case Command.PRESS | Command.DASH:
                self._pointing.let_go()
                dash, moving = given.command is Command.DASH, self.heading is not None
                self._steering.press(given.value, dash, tick, moving)
                self._reverse_if_asked(tick)
            case Command.RELEASE:
                self._steering.release(given.value, tick)
                self._reverse_if_asked(tick)
            case Command.LET_GO:
                self._steering.let_go()
                self._pointing.let_go()
            case Command.WALK_TO:
                self._steering.let_go()
                self._pointing.walk_to(given.value)
            case Command.STEER:
                self._pointing.steer(given.value)

    def advance(self, tick: int) -> list[Event]:
        if self._steering.has_just_settled(tick):
            self._reverse_if_asked(tick)
        self._before = self._leaving, self.heading, self._progress
        events = self._choose(tick) if self.heading is None else []
        if self.heading is None:
            return events
        pace = self._dash_pace if self._steering.dashing else self._pace
        if doubt := self._steering.ticks_in_doubt(self.arriving, tick):
            # Arrive just as the doubt ends, so that a hold runs on without a halt.
            pace = min(pace, (STEP - 1 - self._progress) // doubt)
        self._progress += pace
        if self._progress >= STEP:
            self._progress -= STEP
            self._leaving = self.arriving
            if self._leaving != self.room:
                self.room = self._leaving
                events.append(Event(EventKind.MOVED, self.room))
                if twin := self._maze.twins.get(self.room):
                    # As if it had come in through the wall, so that a held key runs on out of the dead end.
                    self._leaving = self.room = twin
                    self._before, (self.heading,) = (twin, None, 0), self._maze.onward(twin)
                    self._pointing.jump()
                    events.append(Event(EventKind.JUMPED, twin))
            if self.room == self._maze.exit:
                self.heading, self._progress = None, 0
            else:
                events += self._choose(tick)
        return events

    def _choose(self, tick: int) -> list[Event]:
        way = self._steering.choose(self.room, self.heading, tick)
        self.heading = self._pointing.choose(self.room) if way is None else way
        if self.heading is None:
            self._progress = 0
        else:
            self.facing = self.heading
        if self._steering.blocked is None:
            return []
        if self.heading is None:
            self.facing = self._steering.blocked
        return [Event(EventKind.BUMPED, self.room)]

    def _reverse_if_asked(self, tick: int) -> None:
        if self.heading is None:
            return
        if self._steering.wants_to_reverse(self.heading, self._leaving, self._progress < BARELY_LEFT, tick):
            self._leaving, self._progress = self.arriving, min(STEP - 1, STEP - self._progress)
            self.facing = self.heading = OPPOSITE[self.heading]
