"""The hint: a wave spreads from the player, and then the shortest path draws itself and keeps up."""

from array import array
from collections import deque
from collections.abc import Iterator
from itertools import islice, pairwise

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.maze.search import downhill, no_distances, rings
from game.rules.run import HINT_DRAWING_SECONDS
from game.ui.board.board import ARROW, PATH, Board, Table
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
    def __init__(self, board: Board, maze: Maze, to_exit: "array[int]", room: Room, instant: bool) -> None:
        self._board, self._maze, self._to_exit = board, maze, to_exit
        self._age = HINT_DRAWING_SECONDS if instant else 0.0
        self._distance = to_exit[room]
        depths = no_distances(maze.grid)
        self._rings = rings(maze.grid, maze.sides, room, depths)
        self._depths = board.depths = Table(depths)
        self._flooded = -1
        # From the player's room on. The first link is not on the board: it is drawn from the player.
        self.rooms = deque([room])

    def update(self, seconds: float) -> None:
        self._age += seconds
        drawn = (self._age - WAVE_SECONDS) / PATH_SECONDS
        front = _spread(self._age / WAVE_SECONDS, self._distance)
        if drawn < 1:
            self._flood(front)
        self._board.wave = 1 - smooth(drawn), min(front, self._flooded), clamp(self._distance / 5, 4, 30)
        wanted = self._to_exit[self.rooms[-1]] - self._distance + int(_spread(drawn, self._distance))
        for room in islice(self._downhill(self.rooms[-1]), 1, 1 + int(clamp(wanted, 0, MOST_LINKS))):
            self.rooms.append(room)
            if len(self.rooms) > 2:
                self._link(self.rooms[-2], room, True)

    def follow(self, room: Room) -> None:
        """Start the path at the player's new room, redrawing it only up to where it meets the old one."""
        old, to_exit = self.rooms, self._to_exit
        if len(old) == 1:
            self.rooms, self._distance = deque([room]), to_exit[room]
            return
        way_on = self._downhill(room)
        new = [next(way_on)]
        while old and new[-1] != old[0]:
            if to_exit[old[0]] < to_exit[new[-1]]:
                new.append(next(way_on))
            elif len(old) > 1:
                self._link(old.popleft(), old[0], False)
            else:
                old.pop()
        if old:
            old.popleft()
        old.extendleft(reversed(new))
        for index, (start, end) in enumerate(pairwise(islice(old, len(new) + 1))):
            self._link(start, end, index > 0)

    def remove(self) -> None:
        for layer in (PATH, ARROW):
            self._board.fill(layer, bytes(len(self._maze.grid)))
        self._board.wave = 0.0, 0.0, 1.0

    def _downhill(self, room: Room) -> Iterator[Room]:
        return downhill(self._maze.grid, self._maze.sides, self._to_exit, room)

    def _link(self, room: Room, ahead: Room, drawn: bool) -> None:
        self._board.lay_path(room, ahead, self._to_exit[room], drawn)

    def _flood(self, front: float) -> None:
        allowance = MOST_FLOODED
        while self._flooded <= front and allowance > 0 and (ring := next(self._rings, None)):
            self._depths.touch(min(ring), max(ring))
            self._flooded += 1
            allowance -= len(ring) + 5
