"""The pickaxe: which wall the player means to dig, and the wind-up before it strikes.

While the pick is raised, each arrow is aimed at a side of the room instead of being walked. One swing lowers
it again, so that a key which is still held never digs a second time. Taps that were made before the pick was
raised are walked first, so that the dig is made from the room that the player has counted on.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from game.maze.grids.grid import Room, Way
from game.maze.maze import Maze
from game.rules.movement.diagonals import Aim, diagonal_of
from game.rules.movement.keyboard import TOGETHER_TICKS
from game.rules.ticks import to_ticks

WIND_UP_SECONDS = 0.25


@dataclass
class _Pointed:
    """Either a direction that was pressed, or a room that was clicked."""

    direction: Way | None = None
    room: Room | None = None
    joinable_until: int = 0  # the last tick at which a second arrow can make a diagonal of it
    is_earlier_tap: bool = False  # it came before the pick was raised, so it never digs


class Pick:
    def __init__(self, maze: Maze, slowdown: int) -> None:
        self._maze = maze
        self._wind_up_ticks = to_ticks(WIND_UP_SECONDS * slowdown)
        self._pointed: deque[_Pointed] = deque()
        self.is_raised = False
        self.swing: Way | None = None  # the way in which it is being swung
        self._ticks_swung = 0

    @property
    def wind_up(self) -> float:
        """How far the swing has come, from 0 to 1."""
        return self._ticks_swung / self._wind_up_ticks

    def point(self, arrow: Way, tick: int) -> None:
        if self._pointed and tick <= self._pointed[-1].joinable_until:
            newest = self._pointed[-1]
            diagonal = None if newest.direction is None else diagonal_of(newest.direction, arrow)
            if diagonal is not None:
                newest.direction = diagonal
                newest.joinable_until = 0
                return
        joinable_until = tick + TOGETHER_TICKS if self._maze.grid.is_slanted else 0
        self._pointed.append(_Pointed(direction=arrow, joinable_until=joinable_until))

    def walk_first(self, taps: Iterable[Way]) -> None:
        self._pointed.extend(_Pointed(direction=tap, is_earlier_tap=True) for tap in taps)

    def take_earlier_tap(self) -> Way | None:
        """The direction of the next tap that is to be walked before any dig, if there is one."""
        return self._pointed.popleft().direction if self._pointed[0].is_earlier_tap else None

    def point_at(self, room: Room) -> None:
        self._pointed = deque([_Pointed(room=room)])

    def put_away(self) -> None:
        """Forget whatever was pointed at. A swing that has begun goes on."""
        self.is_raised = False
        self._pointed.clear()

    @property
    def is_pointed(self) -> bool:
        return bool(self._pointed)

    def is_undecided(self, tick: int) -> bool:
        """Whether a second arrow may yet change the direction."""
        return bool(self._pointed) and tick < self._pointed[0].joinable_until

    def take_way(self, room: Room) -> Way | None:
        """The side of the room that was pointed at first, whether it is open or not, if that is clear."""
        pointed = self._pointed.popleft()
        grid = self._maze.grid
        sides = grid.sides_of(room)
        if pointed.direction is not None:
            return Aim(self._maze, pointed.direction).among(room, sides)
        return next((way for way in sides if grid.ahead(room, way) == pointed.room), None)

    def begin_swing(self, way: Way) -> None:
        self.put_away()
        self.swing = way
        self._ticks_swung = 0

    def advance_swing(self) -> Way | None:
        """Play one tick of the wind-up. At its end, return the way in which the pick strikes."""
        self._ticks_swung += 1
        if self._ticks_swung < self._wind_up_ticks:
            return None
        way = self.swing
        self.swing = None
        return way
