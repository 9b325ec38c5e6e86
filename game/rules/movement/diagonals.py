"""From a direction on the screen to a way out of a room, where the ways do not all lie along the arrows."""

from collections.abc import Sequence
from math import cos, sin
from typing import NamedTuple

from game.maze.grids.grid import (
    EAST,
    NORTH,
    NORTH_EAST,
    NORTH_WEST,
    SOUTH,
    SOUTH_EAST,
    SOUTH_WEST,
    VECTORS,
    WEST,
    Room,
    Way,
)
from game.maze.maze import Maze

# The arrows that are pressed for each direction.
ARROWS_FOR: dict[Way, tuple[Way, ...]] = {
    NORTH: (NORTH,),
    EAST: (EAST,),
    SOUTH: (SOUTH,),
    WEST: (WEST,),
    NORTH_EAST: (NORTH, EAST),
    SOUTH_EAST: (SOUTH, EAST),
    SOUTH_WEST: (SOUTH, WEST),
    NORTH_WEST: (NORTH, WEST),
}
_DIAGONALS = {frozenset(arrows): way for way, arrows in ARROWS_FOR.items() if len(arrows) == 2}

# Closeness is the cosine of the angle between a direction and a way. A way must be at least NEAR, and beat
# the next best by CLEARLY_NEARER. No grid has an angle right at these, so rounding cannot change a replay.
NEAR = 0.41
CLEARLY_NEARER = 0.16


def diagonal_of(one: Way, other: Way) -> Way | None:
    """The direction that two arrows make together, if they make one."""
    return _DIAGONALS.get(frozenset((one, other)))


class Aim(NamedTuple):
    """A direction that the player has pressed."""

    maze: Maze
    direction: Way
    held: Sequence[Way] = ()  # earlier arrows that are still down, with which it may make a diagonal

    def closeness(self, room: Room, way: Way) -> float:
        bearing = self.maze.grid.bearing(room, way)
        dx, dy = VECTORS[self.direction]
        return dx * cos(bearing) + dy * sin(bearing)

    def way(self, room: Room, heading: Way | None = None, but: Way | None = None) -> Way | None:
        """The way on that the arrows name exactly, or else the one that lies clearly nearest.

        With a heading, the way back is left out. The way `but` is taken only if it is named exactly.
        """
        return self.among(room, self.maze.onward(room, heading), but)

    def among(self, room: Room, ways: Sequence[Way], but: Way | None = None) -> Way | None:
        """The same choice among any of a room's sides, open or not."""
        diagonals = [diagonal_of(self.direction, other) for other in self.held]
        for named in (*diagonals, self.direction):
            if named in ways:
                return named
        if not self.maze.grid.is_slanted:
            return None
        return self._clearly_nearest(room, [way for way in ways if way != but])

    def _clearly_nearest(self, room: Room, ways: list[Way]) -> Way | None:
        if not ways:
            return None
        closeness = {way: self.closeness(room, way) for way in ways}
        nearest = max(ways, key=closeness.__getitem__)
        runner_up = max((closeness[way] for way in ways if way != nearest), default=-1.0)
        return nearest if closeness[nearest] > max(NEAR, runner_up + CLEARLY_NEARER) else None

    def turn(self, room: Room, heading: Way | None) -> Way | None:
        """The way for a press that came early. Such a press is not spent on a way that a run takes anyway."""
        onward = self.maze.onward(room, heading)
        if len(onward) > 1:
            return self.way(room, heading, but=heading)
        return self.direction if self.direction in onward else None

    def has_turn(self, room: Room, heading: Way, rooms: int) -> bool:
        """Whether such a turn comes within so many rooms, round bends and straight over junctions."""
        for _step in range(rooms):
            room = self.maze.grid.ahead(room, heading)
            if self.turn(room, heading) is not None:
                return True
            onward = self.maze.onward(room, heading)
            way = onward[0] if len(onward) == 1 else Aim(self.maze, heading).way(room, heading)
            if way is None:
                break
            heading = way
        return False


def fewest_arrows(maze: Maze, room: Room, way: Way, to_dig: bool = False) -> tuple[Way, ...]:
    """The arrows that a player who stands in a room has to press to go that way, or to dig that way."""
    ways = maze.grid.sides_of(room) if to_dig else maze.onward(room)
    aims = [Aim(maze, arrow) for arrow in ARROWS_FOR[way]]
    enough_alone = [aim for aim in aims if aim.among(room, ways) == way]
    if not enough_alone:
        return ARROWS_FOR[way]
    closest = max(enough_alone, key=lambda aim: aim.closeness(room, way))
    return (closest.direction,)
