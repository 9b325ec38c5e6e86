"""The wave that opens a hint. It is a breadth-first search from the player, made visible."""

from game.maze.maze import Maze
from game.maze.search import Distances
from game.maze.state import State
from game.maze.state_search import rings_around
from game.rules.run import HINT_DRAWING_SECONDS
from game.ui.board.board import NO_WAVE, Board, RoomTable, WaveLook
from game.ui.drawing.easing import clamp, smooth

WAVE_SECONDS = HINT_DRAWING_SECONDS * 0.55
PATH_SECONDS = HINT_DRAWING_SECONDS - WAVE_SECONDS
NEARBY = 120  # steps
SEEKING_PACE = 30  # steps a second, for as long as the distance to the exit is not known
# The rooms that are searched in one frame. In a huge maze the far end, which is out of view, comes later.
MOST_ROOMS = 2000
RING_OVERHEAD = 5  # a ring costs about as much as so many rooms
STATE_COST = 4  # and with things or digs, a room costs about so many times as much


class Wave:
    """It sets off at once, and is timed to reach the exit when it has been told how far away that is.

    It also keeps the time for the path, which is drawn once the wave has reached the exit.
    """

    def __init__(
        self, board: Board, maze: Maze, start: State, distances: Distances, is_instant: bool
    ) -> None:
        """The wave fills in `distances`, in which no room may have been reached yet."""
        self._board = board
        self._steps = 0
        self._knows_exit = False
        self._head_start = 1.0  # steps; the player hides the first room, so the wave begins beside it
        self._age = HINT_DRAWING_SECONDS if is_instant else 0.0
        self._rooms_per_frame = MOST_ROOMS if maze.has_plain_moves else MOST_ROOMS // STATE_COST
        self._rings = rings_around(maze, start, distances)
        self._table = RoomTable(distances)
        self._rings_searched = -1
        board.depths = self._table

    @property
    def _path_share(self) -> float:
        return (self._age - WAVE_SECONDS) / PATH_SECONDS

    @property
    def steps_to_draw(self) -> int | None:
        """How much of the path should show by now. None means all of it."""
        if self._path_share >= 1:
            return None
        return int(self._steps_covered(self._path_share))

    def head_for_exit(self, steps: int) -> None:
        self._steps = steps
        self._knows_exit = True

    def update(self, seconds: float) -> None:
        if self._knows_exit:
            self._age += seconds
        else:
            self._head_start += seconds * SEEKING_PACE
        front = self._head_start + self._steps_covered(self._age / WAVE_SECONDS)
        if self._path_share < 1:
            self._search_up_to(front)
        self._board.wave = WaveLook(
            strength=1 - smooth(self._path_share),
            front=min(front, self._rings_searched),
            tail=clamp(self._steps / 5, 4, 30),
        )

    def remove(self) -> None:
        self._board.wave = NO_WAVE

    def _steps_covered(self, share_of_time: float) -> float:
        """It goes evenly near the player, and ever faster where it is out of view."""
        share = clamp(share_of_time)
        return share * min(self._steps, NEARBY) + share**3 * max(0, self._steps - NEARBY)

    def _search_up_to(self, front: float) -> None:
        allowance = self._rooms_per_frame
        while self._rings_searched <= front and allowance > 0:
            ring = next(self._rings, None)
            if ring is None:
                return
            if ring:
                self._table.touch(min(ring), max(ring))
            self._rings_searched += 1
            allowance -= len(ring) + RING_OVERHEAD
