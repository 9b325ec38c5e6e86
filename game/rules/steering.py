"""Which way the player means to go, from the keys that are down and those pressed a moment ago."""

from dataclasses import dataclass

from game.maze.grids.grid import OPPOSITE, WAYS, Room, Way
from game.maze.maze import Maze
from game.rules.ticks import to_ticks

# A tap lasts up to 150 ms, and can seem a few ticks longer because keys are read once a frame.
HOLD_TICKS = to_ticks(0.175)
# How long a turn that is tapped on the run waits for its opening.
EARLY_TICKS = to_ticks(0.3)


@dataclass(eq=False)
class Press:
    way: Way
    dash: bool
    on_the_run: bool  # made while running or dashing, so that it may have come early
    tick: int
    hold_from: int  # the tick at which it stops being a tap, if it is still down


class Steering:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._down: list[Press] = []  # oldest first
        self._waiting: list[Press] = []  # pressed, and not yet walked
        self.dashing = False
        self.running = False  # this step was taken by holding or dashing, not by a press of its own
        self.blocked: Way | None = None  # a press that the last choice found a wall for

    def press(self, way: Way, dash: bool, tick: int, moving: bool) -> None:
        # Rolling from one held key to the next is one run, with no pause to see whether it is a tap.
        rolling = moving and self._holding(tick)
        on_the_run = rolling or (moving and (self.running or self.dashing))
        press = Press(way, dash, on_the_run, tick, tick if rolling else tick + HOLD_TICKS)
        self._down = [other for other in self._down if other.way != way] + [press]
        self._waiting.append(press)

    def release(self, way: Way, tick: int) -> None:
        was_newest = bool(self._down) and self._down[-1].way == way
        self._down = [press for press in self._down if press.way != way]
        if was_newest and self._down and self._down[-1].way == OPPOSITE[way] and not self._down[-1].dash:
            # Of two opposite keys the newer won. Now the older one is alone, and counts again.
            older = self._down[-1]
            if tick >= older.hold_from:
                older.tick, older.on_the_run = tick, True
                self._waiting.append(older)

    def let_go(self) -> None:
        self._down, self._waiting = [], []
        self.dashing = self.running = False

    def wants_to_reverse(self, heading: Way, leaving: Room, barely_left: bool) -> bool:
        """Whether the newest press turns the player round between two rooms. If so it is taken."""
        if not self._waiting:
            return False
        press = self._waiting[-1]
        if press.way != OPPOSITE[heading] or not (press.on_the_run or len(self._waiting) == 1):
            return False
        # On the run, the last few pixels back into a room are not the one room that a tap asks for.
        one_more = press.on_the_run and barely_left and self._maze.is_open(leaving, press.way)
        self._waiting = [press] if one_more and not press.dash else []
        self.dashing, self.running = press.dash, False
        return True

    def ticks_in_doubt(self, arriving: Room, tick: int) -> int:
        """How long until it is known whether to stop at the next room: a key may be a tap or a hold."""
        taps = [press for press in self._down if not press.dash]
        if not taps or self.dashing or self._holding(tick):
            return 0
        if any(self._maze.is_open(arriving, press.way) for press in self._waiting):
            return 0
        return min(press.hold_from for press in taps) - tick

    def choose(self, room: Room, heading: Way | None, tick: int) -> Way | None:
        """The way on from a room that was just entered going `heading`, or is stood in."""
        back = None if heading is None else OPPOSITE[heading]
        onward = [way for way in WAYS[self._maze.sides[room]] if way != back]
        self.blocked = None
        if not self.dashing:
            self._waiting = [press for press in self._waiting if not self._is_stale(press, tick)]

        if self.dashing and onward == [heading]:
            return heading
        for index, press in enumerate(self._waiting):
            if press.way in onward or (press.way == back and not press.on_the_run):
                if index and not self._waiting[0].on_the_run:
                    self.blocked = self._waiting[0].way
                del self._waiting[: index + 1]
                self.dashing = press.dash or (self.dashing and len(onward) == 1)
                self.running = press.on_the_run and self._holding(tick)
                return press.way

        way = None if heading is None else self._carry_on(room, onward, tick)
        self.running = way is not None
        if way is None:
            self.dashing = False
            if self._waiting and self._waiting[-1].way != back:
                self.blocked = self._waiting[-1].way
            self._waiting = []
        return way

    def _carry_on(self, room: Room, onward: list[Way], tick: int) -> Way | None:
        if len(onward) == 1:
            ahead = self._maze.grid.ahead(room, onward[0])
            turn_is_next = any(
                press.on_the_run and press.way != OPPOSITE[onward[0]] and self._maze.is_open(ahead, press.way)
                for press in self._waiting
            )
            return onward[0] if self.dashing or self._holding(tick) or turn_is_next else None
        if self.dashing:
            return None
        held = (press.way for press in reversed(self._down) if not press.dash and tick >= press.hold_from)
        return next((way for way in held if way in onward), None)

    def _holding(self, tick: int) -> bool:
        return any(not press.dash and tick >= press.hold_from for press in self._down)

    def _is_stale(self, press: Press, tick: int) -> bool:
        return (
            tick - press.tick > EARLY_TICKS and press not in self._down and (press.on_the_run or self.running)
        )
