"""The hint's way in a maze without the Minotaur.

A leg ends at a key, a lever or a dig. The next leg is laid on the board as a bright line, and the later ones
are dashes. The way may have half a million steps, so it is drawn a slice per frame, and when the player moves
only its first few steps are drawn again.
"""

from collections import deque
from collections.abc import Iterator
from itertools import islice, pairwise

from game.maze.grids.grid import Room
from game.maze.guide import Guide
from game.maze.state import State
from game.ui.board.board import ARROW, PATH, Board
from game.ui.play.hint.overlay import Link, Overlay

MOST_STEPS_PER_FRAME = 500
MOST_STEPS_TO_RUB_OUT = 300  # a longer leg is quicker to remove by clearing the whole board


class ShortestWay:
    def __init__(self, board: Board, guide: Guide, state: State) -> None:
        self._board = board
        self._guide = guide
        self._start_from(state)

    def _start_from(self, state: State) -> None:
        self._undrawn = self._next_leg(state)
        self._inventory = state.inventory  # in every room of the leg but the last
        self._last_drawn = next(self._undrawn)
        # The leg holds rooms, since the garbage collector would stall a frame to look at so many states.
        # Its first step is not on the board, because that is drawn from wherever the player is.
        self._leg = deque([state.room])
        self._forget_later_legs()
        self._steps_drawn = 0

    def _forget_later_legs(self) -> None:
        self.overlay = Overlay(self._guide.maze)
        self._later_steps: Iterator[tuple[State, State]] | None = None

    def _next_leg(self, start: State) -> Iterator[State]:
        for state in self._guide.way_from(start):
            yield state
            if state.inventory != start.inventory:
                return

    @property
    def first_rooms(self) -> list[Room]:
        """The player's room and the next, as far as they are drawn."""
        return list(islice(self._leg, 2))

    def is_lit(self, link: Link) -> bool:
        return self._board.has_path(*link) or set(link) == set(self.first_rooms)

    def extend(self, up_to: int | None) -> None:
        """Draw a frame's worth more, but no more than so many steps in all."""
        wanted = MOST_STEPS_PER_FRAME
        if up_to is not None:
            wanted = max(0, min(wanted, up_to - self._steps_drawn))
        links = []
        for state in islice(self._undrawn, wanted):
            link = Link(self._leg[-1], state.room)
            if self.overlay.note(link) and len(self._leg) > 1:
                links.append(link)
            self._leg.append(state.room)
            self._last_drawn = state
            self._steps_drawn += 1
            wanted -= 1
        self._lay(links)
        if wanted:
            self._extend_later_legs(wanted)

    def _extend_later_legs(self, steps: int) -> None:
        if self._later_steps is None:
            self._later_steps = pairwise(self._guide.way_from(self._last_drawn))
        for state, after in islice(self._later_steps, steps):
            self.overlay.add_dash(Link(state.room, after.room))
            self._steps_drawn += 1

    def follow(self, state: State) -> None:
        """Start the way at the player's new room, and redraw it only up to where it meets the old one."""
        old = self._leg
        # A jump takes no step, so among portals the steps left do not tell where two ways meet.
        if len(old) == 1 or self._guide.maze.twins or state.inventory != self._inventory:
            self.redraw(self._guide, state)
            return
        way_on = self._next_leg(state)
        new = [next(way_on)]
        while old and new[-1] != self._first_state():
            is_old_nearer = self._steps_left(self._first_state()) < self._steps_left(new[-1])
            if is_old_nearer and (ahead := next(way_on, None)):
                new.append(ahead)
            else:
                dropped = old.popleft()
                if old:
                    self._board.rub_out_path(dropped, old[0])
        if old:
            old.popleft()
            self.overlay.refresh()
        else:
            self._undrawn = way_on
            self._last_drawn = new[-1]
            self._forget_later_legs()
            for start, end in pairwise(new):
                self.overlay.note(Link(start.room, end.room))
        old.extendleft(step.room for step in reversed(new))
        if len(old) > 1:
            self._board.rub_out_path(old[0], old[1])
        self._lay([Link(*rooms) for rooms in pairwise(islice(old, 1, len(new) + 1))])

    def _first_state(self) -> State:
        if len(self._leg) == 1:
            return self._last_drawn
        return State(self._leg[0], self._inventory)

    def redraw(self, guide: Guide, state: State) -> None:
        self.remove()
        self._guide = guide
        self._start_from(state)

    def remove(self) -> None:
        if len(self._leg) > MOST_STEPS_TO_RUB_OUT:
            for layer in (PATH, ARROW):
                self._board.fill(layer, bytes(len(self._board.grid)))
            return
        for room, ahead in self._guide.maze.passages(self._leg):
            self._board.rub_out_path(room, ahead)

    def _steps_left(self, state: State) -> int:
        return self._guide.steps_left(state) or 0

    def _lay(self, links: list[Link]) -> None:
        """Lay steps of the leg that follow one another."""
        if links:
            self._board.lay_path(links, self._steps_left(State(links[0].room, self._inventory)))
