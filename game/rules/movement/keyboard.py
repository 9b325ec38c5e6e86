"""Which way the player means to go, from the keys that are down and those pressed a moment ago."""

from dataclasses import dataclass, replace

from game.maze.grids.grid import OPPOSITE, Room, Way
from game.maze.maze import Maze
from game.rules.movement.diagonals import ARROWS_FOR, Aim, together
from game.rules.ticks import to_ticks

# A tap lasts up to 150 ms, and can seem a few ticks longer because keys are read once a frame.
HOLD_TICKS = to_ticks(0.175)
# How long a turn that is tapped on the run waits for its opening.
EARLY_TICKS = to_ticks(0.3)
# On a slanted grid two arrows that land within 50 ms are one press. A slow frame can part them further.
TOGETHER_TICKS = 8
# A press that only leans backwards is a turn if it has an opening within so many rooms.
LOOK_AHEAD = 3


@dataclass(eq=False)
class ArrowPress:
    way: Way
    dash: bool
    on_the_run: bool  # made while running or dashing, so that it may have come early
    tick: int
    hold_from: int  # the tick at which it stops being a tap, if it is still down
    open_until: int = 0  # the last tick at which a second arrow can join it, or 0
    is_left_over: bool = False  # from two arrows, of which the other was let go


class KeyboardSteering:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._down: list[ArrowPress] = []  # oldest first
        self._waiting: list[ArrowPress] = []  # pressed, and not yet walked
        self.dashing = False
        self.running = False  # this step was taken by holding or dashing, not by a press of its own
        self.blocked: Way | None = None  # a press that the last choice found a wall for

    def press(self, way: Way, dash: bool, tick: int, moving: bool) -> None:
        last = self._down[-1] if self._down else None
        if last and last.open_until >= max(1, tick) and (both := together(last.way, way)):
            last.way, last.open_until = both, 0
            last.hold_from = tick + HOLD_TICKS if last.hold_from > tick else last.hold_from
            return
        # Rolling from one held key to the next is one run, with no pause to see whether it is a tap.
        rolling = moving and self._holding(tick)
        on_the_run = rolling or (moving and (self.running or self.dashing))
        press = ArrowPress(way, dash, on_the_run, tick, tick if rolling else tick + HOLD_TICKS)
        press.open_until = (tick + TOGETHER_TICKS) * self._maze.grid.is_slanted
        self._lift(way, tick)
        self._down.append(press)
        self._waiting.append(press)

    def _lift(self, arrow: Way, tick: int) -> None:
        """Of two arrows the other goes on alone, once it is clear that it is not being let go as well."""
        down = []
        for press in self._down:
            if arrow not in ARROWS_FOR[press.way]:
                down.append(press)
                continue
            press.open_until, hold_from = 0, max(press.hold_from, tick + TOGETHER_TICKS)
            others = (other for other in ARROWS_FOR[press.way] if other != arrow)
            down += [replace(press, way=other, hold_from=hold_from, is_left_over=True) for other in others]
        self._down = down

    def release(self, way: Way, tick: int) -> None:
        was_newest = bool(self._down) and self._down[-1].way == way and not self._down[-1].is_left_over
        self._lift(way, tick)
        if was_newest and self._down and self._down[-1].way == OPPOSITE[way] and not self._down[-1].dash:
            # Of two opposite keys the newer won. Now the older one is alone, and counts again.
            older = self._down[-1]
            if tick >= older.hold_from:
                older.tick, older.on_the_run = tick, True
                self._waiting.append(older)

    def let_go(self) -> None:
        self._down, self._waiting = [], []
        self.dashing = self.running = False

    def has_just_settled(self, tick: int) -> bool:
        """The newest press has waited for a second arrow in vain."""
        return bool(self._waiting) and self._waiting[-1].open_until == tick > 0

    def wants_to_reverse(self, heading: Way, leaving: Room, barely_left: bool, tick: int) -> bool:
        """Whether the newest press turns the player round between two rooms. If so it is taken."""
        if not self._waiting or tick < (press := self._waiting[-1]).open_until:
            return False
        arriving, back = self._maze.grid.ahead(leaving, heading), OPPOSITE[heading]
        if self._aim(press).way(arriving) != back or not (press.on_the_run or len(self._waiting) == 1):
            return False
        if press.way != back and press.on_the_run and self._aim(press).has_turn(leaving, heading, LOOK_AHEAD):
            return False
        # On the run, the last few pixels back into a room are not the one room that a tap asks for.
        one_more = press.on_the_run and barely_left and self._aim(press).way(leaving) not in (None, heading)
        self._waiting = [press] if one_more and not press.dash else []
        self.dashing, self.running = press.dash, False
        return True

    def ticks_in_doubt(self, arriving: Room, tick: int) -> int:
        """How long until it is known whether to stop at the next room: a key may be a tap or a hold."""
        if self._waiting and tick < self._waiting[-1].open_until:
            return self._waiting[-1].open_until - tick
        taps = [press for press in self._down if not press.dash]
        if not taps or self.dashing or self._holding(tick):
            return 0
        if any(self._aim(press).way(arriving) is not None for press in self._waiting):
            return 0
        return min(press.hold_from for press in taps) - tick

    def choose(self, room: Room, heading: Way | None, tick: int) -> Way | None:
        """The way on from a room that was just entered going `heading`, or is stood in."""
        back = None if heading is None else OPPOSITE[heading]
        onward = self._maze.onward(room, heading)
        self.blocked = None
        if not self.dashing:
            self._waiting = [press for press in self._waiting if not self._is_stale(press, tick)]

        if self.dashing and onward == (heading,):
            return heading
        for press in self._waiting:
            if self._awaits_second_arrow(press, room, tick):
                return None
            way = self._way_for(press, room, heading, tick)
            if way is not None:
                return self._take(press, way, len(onward), tick)

        way = None if heading is None else self._carry_on(room, heading, tick)
        self.running = way is not None
        if way is None:
            # With the run at an end, a press that was kept for a later turn may as well lead on from here.
            for press in self._waiting:
                if (way := self._aim(press).way(room, heading)) is not None:
                    return self._take(press, way, len(onward), tick)
            self.dashing = False
            if self._waiting and self._waiting[-1].way != back:
                self.blocked = self._waiting[-1].way
            self._waiting = []
        return way

    def _take(self, press: ArrowPress, way: Way, choices: int, tick: int) -> Way:
        index = self._waiting.index(press)
        if index and not self._waiting[0].on_the_run:
            self.blocked = self._waiting[0].way
        del self._waiting[: index + 1]
        self.dashing = press.dash or (self.dashing and choices == 1)
        self.running = press.on_the_run and self._holding(tick)
        return way

    def _aim(self, press: ArrowPress) -> Aim:
        earlier = [other.way for other in reversed(self._down) if other.tick <= press.tick]
        return Aim(self._maze, press.way, earlier)

    def _way_for(self, press: ArrowPress, room: Room, heading: Way | None, tick: int) -> Way | None:
        if not press.on_the_run:
            return self._aim(press).way(room)
        is_held = press in self._down and tick - press.tick >= HOLD_TICKS
        return self._aim(press).way(room, heading) if is_held else self._aim(press).turn(room, heading)

    def _awaits_second_arrow(self, press: ArrowPress, room: Room, tick: int) -> bool:
        """Only where one could change the way, so that most steps start at once."""
        if tick >= press.open_until:
            return False
        way, ways = self._aim(press).way(room), self._maze.onward(room)
        return way is None or any(other != way and press.way in ARROWS_FOR[other] for other in ways)

    def _carry_on(self, room: Room, heading: Way, tick: int) -> Way | None:
        onward, hall = self._maze.onward(room, heading), self._hall_beside(room, heading)
        if len(onward) == 1 and not hall:
            early = (press for press in self._waiting if press.on_the_run)
            turn_is_next = any(self._aim(press).has_turn(room, onward[0], 1) for press in early)
            return onward[0] if self.dashing or self._holding(tick) or turn_is_next else None
        if self.dashing:
            return heading if {*onward} - hall == {heading} else None
        held = (press for press in reversed(self._down) if not press.dash and tick >= press.hold_from)
        return next((way for press in held if (way := self._aim(press).way(room, heading)) is not None), None)

    def _hall_beside(self, room: Room, heading: Way) -> set[Way]:
        """The ways that were open in the last room too. They are open floor, and no bend or junction."""
        maze = self._maze
        if not maze.grid.has_halls:
            return set()
        before = maze.onward(maze.grid.ahead(room, OPPOSITE[heading]))
        return {way for way in maze.onward(room, heading) if way != heading and way in before}

    def _holding(self, tick: int) -> bool:
        return any(not press.dash and tick >= press.hold_from for press in self._down)

    def _is_stale(self, press: ArrowPress, tick: int) -> bool:
        is_late = tick - press.tick > EARLY_TICKS + TOGETHER_TICKS * self._maze.grid.is_slanted
        return is_late and press not in self._down and (press.on_the_run or self.running)
