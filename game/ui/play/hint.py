"""The hint: a wave spreads from the player, and then the shortest path draws itself and keeps up.

The path leads to the next key, or with none left to the exit.
"""

from collections import deque
from collections.abc import Iterator
from itertools import islice, pairwise

from game.maze.grids.grid import Room
from game.maze.guide import Guide
from game.maze.search import no_distances
from game.maze.state import State
from game.maze.state_search import rings_around
from game.rules.run import HINT_DRAWING_SECONDS
from game.ui.board.board import ARROW, PATH, Board, RoomTable
from game.ui.drawing.easing import clamp, smooth

WAVE_SECONDS = HINT_DRAWING_SECONDS * 0.55
PATH_SECONDS = HINT_DRAWING_SECONDS - WAVE_SECONDS
# The work that is allowed in one frame. In a huge maze the far end, which is out of view, comes later.
MOST_WAVE_ROOMS = 5000
MOST_LINKS = 1200
RING_OVERHEAD = 5  # a ring costs about as much as so many rooms
NEARBY = 120  # steps


def _spread(share: float, distance: int) -> float:
    """The steps covered after a share of the time: evenly near the player, and ever faster out of view."""
    share = clamp(share)
    return share * min(distance, NEARBY) + share**3 * max(0, distance - NEARBY)


class Hint:
    def __init__(self, board: Board, guide: Guide, state: State, instant: bool) -> None:
        self._board = board
        self._guide = guide
        self._age = HINT_DRAWING_SECONDS if instant else 0.0
        self._start_from(state)
        distances = no_distances(guide.maze.grid)
        self._rings = rings_around(guide.maze, state, distances)
        self._wave_table = RoomTable(distances)
        self._rings_searched = -1
        board.depths = self._wave_table

    @property
    def rooms(self) -> Iterator[Room]:
        """The path as far as it is drawn, from the player's room on."""
        return (state.room for state in self._drawn)

    def _start_from(self, state: State) -> None:
        self._undrawn = self._next_leg(state)
        # The first link is not on the board, because it is drawn from wherever the player is.
        self._drawn = deque([next(self._undrawn)])
        self._distance = self._steps_left(state)
        self._links_laid = 0

    def _next_leg(self, start: State) -> Iterator[State]:
        for state in self._guide.way_from(start):
            yield state
            if state.inventory != start.inventory:
                return

    def _steps_left(self, state: State) -> int:
        return self._guide.steps_left(state) or 0

    def update(self, seconds: float) -> None:
        self._age += seconds
        path_share = (self._age - WAVE_SECONDS) / PATH_SECONDS
        front = _spread(self._age / WAVE_SECONDS, self._distance)
        wanted: float = MOST_LINKS
        if path_share < 1:
            self._search_up_to(front)
            wanted = _spread(path_share, self._distance) - self._links_laid
        width = clamp(self._distance / 5, 4, 30)
        self._board.wave = 1 - smooth(path_share), min(front, self._rings_searched), width
        for state in islice(self._undrawn, int(clamp(wanted, 0, MOST_LINKS))):
            self._drawn.append(state)
            self._links_laid += 1
            if len(self._drawn) > 2:
                self._link(self._drawn[-2], state, is_drawn=True)

    def redraw(self, state: State) -> None:
        self.remove()
        self._start_from(state)

    def follow(self, state: State) -> None:
        """Start the path at the player's new room, redrawing it only up to where it meets the old one."""
        old = self._drawn
        if len(old) == 1 or self._guide.maze.twins or state.inventory != old[0].inventory:
            self.redraw(state)
            return
        way_on = self._next_leg(state)
        new = [next(way_on)]
        while old and new[-1] != old[0]:
            if self._steps_left(old[0]) < self._steps_left(new[-1]) and (ahead := next(way_on, None)):
                new.append(ahead)
            else:
                dropped = old.popleft()
                if old:
                    self._link(dropped, old[0], is_drawn=False)
        if old:
            old.popleft()
        else:
            self._undrawn = way_on
        old.extendleft(reversed(new))
        for index, (start, end) in enumerate(pairwise(islice(old, len(new) + 1))):
            self._link(start, end, is_drawn=index > 0)

    def remove(self) -> None:
        for layer in (PATH, ARROW):
            self._board.fill(layer, bytes(len(self._board.grid)))
        self._board.wave = 0.0, 0.0, 1.0

    def _link(self, state: State, ahead: State, is_drawn: bool) -> None:
        if self._guide.maze.twins.get(state.room) != ahead.room:
            self._board.lay_path(state.room, ahead.room, self._steps_left(state), is_drawn)

    def _search_up_to(self, front: float) -> None:
        allowance = MOST_WAVE_ROOMS
        while self._rings_searched <= front and allowance > 0:
            ring = next(self._rings, None)
            if ring is None:
                return
            if ring:
                self._wave_table.touch(min(ring), max(ring))
            self._rings_searched += 1
            allowance -= len(ring) + RING_OVERHEAD
