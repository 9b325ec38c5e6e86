"""The hint: a wave spreads from the player, and then the shortest path draws itself and keeps up.

It leads to the next key, or with none left to the exit.
"""

from collections import deque
from collections.abc import Collection
from itertools import islice, pairwise

from game.maze.grids.grid import Room
from game.maze.guide import Guide
from game.maze.search import no_distances, rings
from game.rules.run import HINT_DRAWING_SECONDS
from game.ui.board.board import ARROW, PATH, Board, RoomTable
from game.ui.drawing.easing import clamp, smooth

WAVE_SECONDS = HINT_DRAWING_SECONDS * 0.55
PATH_SECONDS = HINT_DRAWING_SECONDS - WAVE_SECONDS
# Work allowed in one frame. In a huge maze the far end, which is out of view, comes a little later.
MOST_FLOODED, MOST_LINKS = 5000, 1200
NEARBY = 120  # steps


def _spread(share: float, distance: int) -> float:
    """Steps covered: evenly near the player, where they are in view, and ever faster beyond."""
    share = clamp(share)
    return share * min(distance, NEARBY) + share**3 * max(0, distance - NEARBY)


class Hint:
    def __init__(
        self, board: Board, guide: Guide, taken: Collection[Room], room: Room, instant: bool
    ) -> None:
        self._board, self._guide, self._taken, maze = board, guide, taken, guide.maze
        self._age = HINT_DRAWING_SECONDS if instant else 0.0
        self._start_from(room)
        depths = no_distances(maze.grid)
        self._rings = rings(maze.grid, bytes(maze.sides), room, depths, maze.twins)
        self._depths = board.depths = RoomTable(depths)
        self._flooded = -1

    def _start_from(self, room: Room) -> None:
        self._goal = self._guide.goals(room, self._taken)[0]
        self._to_goal, self._way = self._guide.distances[self._goal], self._guide.way_to(self._goal, room)
        # From the player's room on. The first link is not on the board: it is drawn from the player.
        self.rooms, self._distance, self._laid = deque([next(self._way)]), self._to_goal[room], 0

    def update(self, seconds: float) -> None:
        self._age += seconds
        drawn = (self._age - WAVE_SECONDS) / PATH_SECONDS
        front = _spread(self._age / WAVE_SECONDS, self._distance)
        if drawn < 1:
            self._flood(front)
        self._board.wave = 1 - smooth(drawn), min(front, self._flooded), clamp(self._distance / 5, 4, 30)
        wanted = _spread(drawn, self._distance) - self._laid if drawn < 1 else MOST_LINKS
        for room in islice(self._way, int(clamp(wanted, 0, MOST_LINKS))):
            self.rooms.append(room)
            self._laid += 1
            if len(self.rooms) > 2:
                self._link(self.rooms[-2], room, True)

    def redraw(self, room: Room) -> None:
        self.remove()
        self._start_from(room)

    def follow(self, room: Room) -> None:
        """Start the path at the player's new room, redrawing it only up to where it meets the old one."""
        old, to_goal, maze = self.rooms, self._to_goal, self._guide.maze
        if len(old) == 1 or maze.portals or self._guide.goals(room, self._taken)[0] != self._goal:
            self.redraw(room)
            return
        way_on = self._guide.way_to(self._goal, room)
        new = [next(way_on)]
        while old and new[-1] != old[0]:
            if to_goal[old[0]] < to_goal[new[-1]]:
                new.append(next(way_on))
            elif len(old) > 1:
                self._link(old.popleft(), old[0], False)
            else:
                old.pop()
        if old:
            old.popleft()
        else:
            self._way = way_on
        old.extendleft(reversed(new))
        for index, (start, end) in enumerate(pairwise(islice(old, len(new) + 1))):
            self._link(start, end, index > 0)

    def remove(self) -> None:
        for layer in (PATH, ARROW):
            self._board.fill(layer, bytes(len(self._board.grid)))
        self._board.wave = 0.0, 0.0, 1.0

    def _link(self, room: Room, ahead: Room, drawn: bool) -> None:
        for passage in self._guide.maze.passages((room, ahead)):
            self._board.lay_path(*passage, self._to_goal[room], drawn)

    def _flood(self, front: float) -> None:
        allowance = MOST_FLOODED
        while self._flooded <= front and allowance > 0 and (ring := next(self._rings, None)):
            self._depths.touch(min(ring), max(ring))
            self._flooded += 1
            allowance -= len(ring) + 5
