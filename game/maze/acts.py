"""What an algorithm can say that it does: `(verb, room, detail)`.

The first five verbs make the maze. The others only tell a viewer what the algorithm has in mind.
"""

from collections.abc import Iterator
from typing import Final

from game.maze.grids.grid import Room

Act = tuple[int, Room, int]
Acts = Iterator[Act]

DIG: Final = 0  # open the room's wall in a direction
PUSH: Final = 1  # the same, and the room behind the wall is now active
JOIN: Final = 2  # the same, and the room's region takes over the one behind the wall
WALL: Final = 3  # close the room's wall in a direction
CLEAR: Final = 4  # make the room part of an open field; the detail is its open sides
MARK: Final = 5  # give the room one of the marks below
SKETCH: Final = 6  # pencil in a passage in a direction, or rub it out again
VISIT: Final = 7  # stand in the room: a step that digs nothing
LEAVE: Final = 8  # be finished with the room, and stand in the one that is the detail
SCAN: Final = 9  # search the room's row
PASS: Final = 10  # look at something and leave it, so that a long search can still be paused

ROCK: Final = 0  # not reached yet
CARVED: Final = 1  # finished with
ACTIVE: Final = 2  # carved, and still being worked on
FRONTIER: Final = 3  # not carved, but could be next
LONE: Final = 4  # a room that is joined to nothing yet
SKETCHED: Final = 5  # on a walk that may still be rubbed out
FIELD: Final = 6  # open ground that is still to be divided
FIRST_REGION: Final = 8
REGION_MARKS: Final = 24


def region_mark(number: int) -> int:
    return FIRST_REGION + number % REGION_MARKS
