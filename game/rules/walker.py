"""The player's body: in a room, or on the way from one to the next."""

from collections.abc import Container

from game.maze.grid import EAST, OPPOSITE, VECTORS, WAYS, Direction, Room
from game.maze.maze import Maze
from game.rules.inputs import Command, Event, Input
from game.rules.pointing import Pointing
from game.rules.steering import Steering
from game.rules.ticks import TICK_RATE

# Progress is counted so that a speed in thousandths of a room per second is a whole number per tick.
STEP = 1000 * TICK_RATE
DASH_BOOST = 1.5


class Walker:
    def __init__(self, maze: Maze, speed: float, visited: Container[Room]) -> None:
        self._maze = maze
        self._pace, self._dash_pace = round(speed * 1000), round(speed * 1000 * DASH_BOOST)
        self._steering, self._pointing = Steering(maze), Pointing(maze, visited)
        self._leaving = self.room = maze.entrance  # `room` is the last one whose centre was reached
        self._progress = 0
        self.heading: Direction | None = None
        self.facing: Direction = next(iter(WAYS[maze.sides[self.room]]), EAST)

    @property
    def position(self) -> tuple[float, float]:
        """Column and row, between two rooms while walking."""
        x, y = self._maze.grid.place(self._leaving)
        dx, dy = VECTORS[self.heading] if self.heading is not None else (0, 0)
        return x + dx * self._progress / STEP, y + dy * self._progress / STEP

    @property
    def arriving(self) -> Room:
        return self.room if self.heading is None else self._leaving + self._maze.grid.offsets[self.heading]

    @property
    def other_room(self) -> Room:
        """The far end, from `room`, of the passage that the player is in. At rest it is `room`."""
        return self.arriving if self._leaving == self.room else self._leaving

    def take(self, given: Input, tick: int) -> None:
        match given.command:
            case Command.PRESS | Command.DASH:
                self._pointing.let_go()
                self._steering.press(
                    given.value, given.command is Command.DASH, tick, self.heading is not None
                )
                self._reverse_if_asked()
            case Command.RELEASE:
                self._steering.release(given.value, tick)
                self._reverse_if_asked()
            case Command.LET_GO:
                self._steering.let_go()
                self._pointing.let_go()
            case Command.WALK_TO:
                self._steering.let_go()
                self._pointing.walk_to(given.value)
            case Command.STEER:
                self._pointing.steer(given.value)

    def advance(self, tick: int) -> list[Event]:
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
                events.append(Event.MOVED)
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
        return [Event.BUMPED]

    def _reverse_if_asked(self) -> None:
        if self.heading is None:
            return
        if self._steering.wants_to_reverse(self.heading, self._leaving, self._progress < STEP // 2):
            self._leaving, self._progress = self.arriving, min(STEP - 1, STEP - self._progress)
            self.facing = self.heading = OPPOSITE[self.heading]
