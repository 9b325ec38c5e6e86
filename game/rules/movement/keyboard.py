"""Which way the player means to go, from the arrows that are down and those that were pressed a moment ago.

A tap walks one room. A held arrow runs on and follows the bends of a corridor, and a dash does so up to the
next junction. A turn that is pressed early, on the run, waits for its opening.
"""

from dataclasses import dataclass, replace

from game.maze.grids.grid import OPPOSITE, Room, Way
from game.maze.maze import Maze
from game.rules.movement.diagonals import ARROWS_FOR, Aim, diagonal_of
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
    is_dash: bool
    on_the_run: bool  # it was made while running or dashing, so it may have come early
    tick: int
    hold_from: int  # the tick at which it stops being a tap, if it is still down
    joinable_until: int = 0  # the last tick at which a second arrow can make it a diagonal, or 0
    is_left_over: bool = False  # it is one arrow of a diagonal whose other arrow was let go
    met_wall: bool = False  # it was made standing, and led nowhere

    def is_held_at(self, tick: int) -> bool:
        return not self.is_dash and tick >= self.hold_from


class KeyboardSteering:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._down: list[ArrowPress] = []  # oldest first
        self._waiting: list[ArrowPress] = []  # pressed, and not yet walked
        self.is_dashing = False
        self._is_running = False  # this step was taken by holding or dashing, not by a press of its own
        self.blocked: Way | None = None  # the direction of a press that the last choice found a wall for

    def press(self, way: Way, is_dash: bool, tick: int, is_moving: bool) -> None:
        if self._join_newest(way, tick):
            return
        # Rolling from one held key to the next is one run, with no pause to see whether it is a tap.
        is_rolling = is_moving and self._is_holding(tick)
        on_the_run = is_rolling or (is_moving and (self._is_running or self.is_dashing))
        hold_from = tick if is_rolling else tick + HOLD_TICKS
        press = ArrowPress(way, is_dash, on_the_run, tick, hold_from)
        if self._maze.grid.is_slanted:
            press.joinable_until = tick + TOGETHER_TICKS
        self._lift(way, tick)
        self._down.append(press)
        self._waiting.append(press)

    def _join_newest(self, arrow: Way, tick: int) -> bool:
        """Make a diagonal of this arrow and the one before, if they came together. Returns whether it did."""
        if not self._down:
            return False
        newest = self._down[-1]
        diagonal = diagonal_of(newest.way, arrow)
        if diagonal is None or not newest.joinable_until or tick > newest.joinable_until:
            return False
        newest.way = diagonal
        newest.joinable_until = 0
        if newest.hold_from > tick:
            newest.hold_from = tick + HOLD_TICKS
        return True

    def _lift(self, arrow: Way, tick: int) -> None:
        """Take an arrow up. The other arrow of a diagonal goes on alone, unless it soon comes up as well."""
        still_down = []
        for press in self._down:
            if arrow not in ARROWS_FOR[press.way]:
                still_down.append(press)
                continue
            press.joinable_until = 0
            hold_from = max(press.hold_from, tick + TOGETHER_TICKS)
            for other in ARROWS_FOR[press.way]:
                if other != arrow:
                    still_down.append(replace(press, way=other, hold_from=hold_from, is_left_over=True))
        self._down = still_down

    def release(self, way: Way, tick: int) -> None:
        was_newest = bool(self._down) and self._down[-1].way == way and not self._down[-1].is_left_over
        self._lift(way, tick)
        if not was_newest or not self._down:
            return
        older = self._down[-1]
        if older.way == OPPOSITE[way] and older.is_held_at(tick):
            # Of two opposite keys the newer one won. Now the older one is alone, and counts again.
            older.tick = tick
            older.on_the_run = True
            self._waiting.append(older)

    def let_go(self) -> None:
        self._down = []
        self._waiting = []
        self.is_dashing = False
        self._is_running = False

    def pushing(self, room: Room) -> Way | None:
        """The direction in which a player who stands pushes at a wall, with a key that never moved them."""
        if not self._down:
            return None
        newest = self._down[-1]
        will_meet_wall = self._waiting == [newest] and self._aim(newest).way(room) is None
        return newest.way if newest.met_wall or will_meet_wall else None

    @property
    def queued_taps(self) -> list[Way]:
        """The directions that were tapped faster than the player can walk them."""
        return [press.way for press in self._waiting if not press.on_the_run and not press.is_dash]

    def has_just_settled(self, tick: int) -> bool:
        """Whether the newest press has just stopped waiting for a second arrow."""
        return tick > 0 and bool(self._waiting) and self._waiting[-1].joinable_until == tick

    def wants_to_reverse(self, heading: Way, leaving: Room, has_barely_left: bool, tick: int) -> bool:
        """Whether the newest press turns the player round between two rooms. If it does, it is used up."""
        if not self._waiting:
            return False
        press = self._waiting[-1]
        if tick < press.joinable_until:
            return False
        if not press.on_the_run and len(self._waiting) > 1:
            return False  # taps are walked in their order
        aim = self._aim(press)
        back = OPPOSITE[heading]
        if aim.way(self._maze.grid.ahead(leaving, heading)) != back:
            return False
        if press.way != back and press.on_the_run and aim.has_turn(leaving, heading, LOOK_AHEAD):
            return False
        # On the run, the last few pixels back into a room are not the one room that a tap asks for.
        asks_for_one_more = press.on_the_run and has_barely_left and aim.way(leaving) not in (None, heading)
        self._waiting = [press] if asks_for_one_more and not press.is_dash else []
        self.is_dashing = press.is_dash
        self._is_running = False
        return True

    def ticks_in_doubt(self, arriving: Room, tick: int) -> int:
        """How long until it is known whether to stop at the next room, as a key may be a tap or a hold."""
        if self._waiting and tick < self._waiting[-1].joinable_until:
            return self._waiting[-1].joinable_until - tick
        taps = [press for press in self._down if not press.is_dash]
        if not taps or self.is_dashing or self._is_holding(tick):
            return 0
        if any(self._aim(press).way(arriving) is not None for press in self._waiting):
            return 0
        return min(press.hold_from for press in taps) - tick

    def choose(self, room: Room, heading: Way | None, tick: int) -> Way | None:
        """The way on from a room that was just entered going `heading`, or that the player stands in."""
        onward = self._maze.onward(room, heading)
        self.blocked = None
        if self.is_dashing and onward == (heading,):
            return heading
        if not self.is_dashing:
            self._waiting = [press for press in self._waiting if not self._is_stale(press, tick)]

        for press in self._waiting:
            if self._awaits_second_arrow(press, room, tick):
                return None
            way = self._way_for(press, room, heading, tick)
            if way is not None:
                self._use(press, len(onward), tick)
                return way

        way = None if heading is None else self._carry_on(room, heading, tick)
        self._is_running = way is not None
        if way is not None:
            return way

        # With the run at an end, a press that was kept for a later turn may as well lead on from here.
        for press in self._waiting:
            way = self._aim(press).way(room, heading)
            if way is not None:
                self._use(press, len(onward), tick)
                return way
        self._stop(heading)
        return None

    def _use(self, press: ArrowPress, ways_on: int, tick: int) -> None:
        """Take a press from those that wait. Any that came before it found no opening, and are dropped."""
        index = self._waiting.index(press)
        oldest = self._waiting[0]
        if oldest is not press and not oldest.on_the_run:
            self.blocked = oldest.way
        del self._waiting[: index + 1]
        for other in self._down:
            other.met_wall = False  # the player is leaving that wall
        self.is_dashing = press.is_dash or (self.is_dashing and ways_on == 1)
        self._is_running = press.on_the_run and self._is_holding(tick)

    def _stop(self, heading: Way | None) -> None:
        back = None if heading is None else OPPOSITE[heading]
        if self._waiting and self._waiting[-1].way != back:
            self.blocked = self._waiting[-1].way
            self._waiting[-1].met_wall = not self._waiting[-1].on_the_run
        self._waiting = []
        self.is_dashing = False

    def _aim(self, press: ArrowPress) -> Aim:
        earlier = [other.way for other in reversed(self._down) if other.tick <= press.tick]
        return Aim(self._maze, press.way, earlier)

    def _way_for(self, press: ArrowPress, room: Room, heading: Way | None, tick: int) -> Way | None:
        aim = self._aim(press)
        if not press.on_the_run:
            return aim.way(room)
        if press in self._down and tick - press.tick >= HOLD_TICKS:
            return aim.way(room, heading)
        return aim.turn(room, heading)

    def _awaits_second_arrow(self, press: ArrowPress, room: Room, tick: int) -> bool:
        """A press waits only where a second arrow could change its way, so that most steps start at once."""
        if tick >= press.joinable_until:
            return False
        way = self._aim(press).way(room)
        if way is None:
            return True
        return any(other != way and press.way in ARROWS_FOR[other] for other in self._maze.onward(room))

    def _carry_on(self, room: Room, heading: Way, tick: int) -> Way | None:
        """The way that a held arrow or a dash goes on, without a new press."""
        onward = self._maze.onward(room, heading)
        open_floor = self._open_floor_beside(room, heading)
        if len(onward) == 1 and not open_floor:
            return onward[0] if self._follows_corridor(room, onward[0], tick) else None
        if self.is_dashing:
            return heading if set(onward) - open_floor == {heading} else None
        for press in reversed(self._down):
            if press.is_held_at(tick):
                way = self._aim(press).way(room, heading)
                if way is not None:
                    return way
        return None

    def _follows_corridor(self, room: Room, way: Way, tick: int) -> bool:
        if self.is_dashing or self._is_holding(tick):
            return True
        # An early turn is still reached if it lies in the very next room.
        early = [press for press in self._waiting if press.on_the_run]
        return any(self._aim(press).has_turn(room, way, 1) for press in early)

    def _open_floor_beside(self, room: Room, heading: Way) -> set[Way]:
        """In a maze of tiles, a side that was open in the last room too is a hall, not a turning."""
        maze = self._maze
        if not maze.grid.has_halls:
            return set()
        open_before = maze.onward(maze.grid.ahead(room, OPPOSITE[heading]))
        return {way for way in maze.onward(room, heading) if way != heading and way in open_before}

    def _is_holding(self, tick: int) -> bool:
        return any(press.is_held_at(tick) for press in self._down)

    def _is_stale(self, press: ArrowPress, tick: int) -> bool:
        """Whether an early tap has waited too long for its opening."""
        patience = EARLY_TICKS
        if self._maze.grid.is_slanted:
            patience += TOGETHER_TICKS
        is_late = tick - press.tick > patience
        return is_late and press not in self._down and (press.on_the_run or self._is_running)
