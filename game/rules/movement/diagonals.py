"""From a direction on the screen to a way out of a room, where ways need not lie along the arrows."""

from collections.abc import Sequence
from math import cos, sin
from typing import NamedTuple

from game.maze.grids import grid as compass
from game.maze.grids.grid import EAST, NORTH, SOUTH, VECTORS, WEST, Room, Way
from game.maze.maze import Maze

# The arrows that are pressed for each direction.
ARROWS_FOR: dict[Way, tuple[Way, ...]] = {
    **{way: (way,) for way in (NORTH, EAST, SOUTH, WEST)},
    compass.NORTH_EAST: (NORTH, EAST),
    compass.SOUTH_EAST: (SOUTH, EAST),
    compass.SOUTH_WEST: (SOUTH, WEST),
    compass.NORTH_WEST: (NORTH, WEST),
}
_TOGETHER = {frozenset(arrows): way for way, arrows in ARROWS_FOR.items() if arrows[1:]}

# Cosines. No grid has an angle right at one, so the last digit of a sine cannot change a replay.
NEAR, CLEARLY_NEARER = 0.41, 0.16


def together(one: Way, other: Way) -> Way | None:
    return _TOGETHER.get(frozenset((one, other)))


class Aim(NamedTuple):
    maze: Maze
    direction: Way
    held: Sequence[Way] = ()  # earlier arrows that are still down, with which it may make a diagonal

    def closeness(self, room: Room, way: Way) -> float:
        bearing, (dx, dy) = self.maze.grid.bearing(room, way), VECTORS[self.direction]
        return dx * cos(bearing) + dy * sin(bearing)

    def _named(self, ways: Sequence[Way]) -> Way | None:
        names = *(together(self.direction, other) for other in self.held), self.direction
        return next((way for way in names if way in ways), None)

    def way(self, room: Room, heading: Way | None = None, but: Way | None = None) -> Way | None:
        """The way on of that name, or else the one that lies clearly nearest."""
        ways = self.maze.onward(room, heading)
        if (named := self._named(ways)) is not None or not self.maze.grid.is_slanted:
            return named
        ranked = sorted((self.closeness(room, way), way) for way in ways if way != but)
        (second, _), (best, way) = [(-1.0, 0), (-1.0, 0), *ranked][-2:]
        return way if best > max(NEAR, second + CLEARLY_NEARER) else None

    def turn(self, room: Room, heading: Way | None) -> Way | None:
        """For a press that came early. It is not spent on a nearby way that the run would take anyway."""
        if len(onward := self.maze.onward(room, heading)) > 1:
            return self.way(room, heading, but=heading)
        return self.direction if self.direction in onward else None

    def has_turn(self, room: Room, heading: Way, rooms: int) -> bool:
        """Within so many rooms, for a run that follows bends and goes straight over junctions."""
        room = self.maze.grid.ahead(room, heading)
        if self.turn(room, heading) is not None:
            return True
        onward = self.maze.onward(room, heading)
        way = onward[0] if len(onward) == 1 else Aim(self.maze, heading).way(room, heading)
        return rooms > 1 and way is not None and self.has_turn(room, way, rooms - 1)


def fewest_arrows(maze: Maze, room: Room, way: Way) -> tuple[Way, ...]:
    """Those that take a player who stands in a room that way."""
    enough = [aim for arrow in ARROWS_FOR[way] if (aim := Aim(maze, arrow)).way(room) == way]
    return (max(enough, key=lambda aim: aim.closeness(room, way)).direction,) if enough else ARROWS_FOR[way]
