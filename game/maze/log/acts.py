"""What an algorithm or a solver can say that it does: `(verb, room, detail)`.

The first six verbs make the maze. The others only tell a viewer what it has in mind.
"""

from collections.abc import Iterator
from typing import Final

from game.maze.grids.grid import Room

Act = tuple[int, Room, int]
Acts = Iterator[Act]

DIG: Final = 0  # open the room's wall in a direction
PUSH: Final = 1  # the same, and the room behind the wall is now active
JOIN: Final = 2  # the same, and the regions on its two sides become one
LOOP: Final = 3  # the same, once the algorithm is done
WALL: Final = 4  # close the room's wall in a direction
CLEAR: Final = 5  # make the room part of an open field; the detail is its open sides
MARK: Final = 6  # give the room one of the marks below
SKETCH: Final = 7  # pencil in a passage in a direction, or rub it out again
VISIT: Final = 8  # stand in the room: a step that digs nothing. The detail tells a lesson why
LEAVE: Final = 9  # be finished with the room, and stand in the one that is the detail
SCAN: Final = 10  # search the room's row
PASS: Final = 11  # do nothing, so that long work can still be paused
# Only a lesson shows the rest.
REJECT: Final = 12  # leave the wall in a direction standing
PICK: Final = 13  # choose that wall, to open it later
WEIGH: Final = 14  # give that wall the next weight, from 1
NOTE: Final = 15  # write a number in the room
END: Final = 16  # the detail is 1 for a solver that has failed
AT_A_WALL = frozenset((DIG, PUSH, JOIN, LOOP, WALL, SKETCH, REJECT, PICK, WEIGH))

ROCK: Final = 0  # not reached yet
CARVED: Final = 1  # finished with
ACTIVE: Final = 2  # carved, and still being worked on
FRONTIER: Final = 3  # not carved, but could be next
LONE: Final = 4  # a room that is joined to nothing yet
SKETCHED: Final = 5  # on a walk that may still be rubbed out
FIELD: Final = 6  # open ground that is still to be divided
BLOB: Final = 7  # one part of it
OTHER_BLOB: Final = 8
REGION: Final = 9  # the colour of the room's region, which the log chooses from these:
REGION_MARKS = range(REGION, 21)

# A solver's.
UNSEEN: Final = 21
WAITING: Final = 22  # to be visited
ALSO_WAITING: Final = 23  # by a search from the other end
SPENT: Final = 24  # given up, or filled in
ON_TRAIL: Final = 25
SHADES = range(26, 32)  # of visited rooms, from pale to deep
