"""The acts that an algorithm or a solver yields to say what it does, and the marks that it gives to rooms.

An act is a verb, a room and a detail, whose meaning depends on the verb. For example, `(DIG, room, EAST)`
opens a room's east wall, and `(MARK, room, FRONTIER)` shows that room as part of the frontier. Acts are
plain tuples of numbers because a large maze yields many millions of them.

The order of the verbs matters, because hot loops test for a whole group of them with one comparison.
"""

from collections.abc import Iterator
from typing import Final

from game.maze.grids.grid import Room

Act = tuple[int, Room, int]
Acts = Iterator[Act]

# These verbs change the maze. The detail is the way in which the wall lies, except for CLEAR.
DIG: Final = 0  # Open the wall.
PUSH: Final = 1  # Open the wall, and mark the room behind it as ACTIVE.
JOIN: Final = 2  # Open the wall, and merge the regions on its two sides.
LOOP: Final = 3  # Open the wall to make a loop, after the algorithm has finished.
WALL: Final = 4  # Close the wall.
CLEAR: Final = 5  # Make the room part of an open field. The detail is its open sides.

# These verbs only show a viewer what the algorithm has in mind.
MARK: Final = 6  # Give the room the mark that is the detail.
SKETCH: Final = 7  # Pencil in a passage along the way that is the detail, or rub it out if it is there.
VISIT: Final = 8  # Stand in the room, as a step that digs nothing. The detail tells a lesson why.
LEAVE: Final = 9  # Mark the room as CARVED, and go to stand in the room that is the detail.
SCAN: Final = 10  # Search the room's row.
PASS: Final = 11  # Do nothing. Long work that has nothing to show yields this, so that it can be paused.

# Only a lesson shows these verbs.
REJECT: Final = 12  # Leave the wall standing. The detail is its way, as for the next two verbs.
PICK: Final = 13  # Choose the wall, to open it later.
WEIGH: Final = 14  # Give the wall the next weight, counting from 1.
NOTE: Final = 15  # Write the number that is the detail in the room.
END: Final = 16  # Finish. The detail is 1 if a solver has failed, and otherwise 0.
LIST: Final = 17  # Put a node, in place of a room, on the open list. The detail is its steps so far.

OPENS_A_WALL = frozenset((DIG, PUSH, JOIN, LOOP))
AT_A_WALL = OPENS_A_WALL | {WALL, SKETCH, REJECT, PICK, WEIGH}  # The detail of these verbs is a way.

# An algorithm uses these marks. Each one says how the room is drawn.
ROCK: Final = 0  # The room has not been reached yet.
CARVED: Final = 1  # The algorithm has finished with the room.
ACTIVE: Final = 2  # The room is carved, and the algorithm is still working on it.
FRONTIER: Final = 3  # The room is not carved, but it could be next.
LONE: Final = 4  # The room is a set of its own, and is not joined to any other yet.
SKETCHED: Final = 5  # The room is on a walk that may still be rubbed out.
FIELD: Final = 6  # The room is in an open field that has yet to be divided.
BLOB: Final = 7  # The room is in the first of the two parts of such a field.
OTHER_BLOB: Final = 8  # The room is in the second part.
REGION: Final = 9  # The room takes the colour of its region, which the log chooses from REGION_MARKS.
REGION_MARKS = range(REGION, 21)

# A solver uses these marks.
UNSEEN: Final = 21  # The solver has not reached the room.
WAITING: Final = 22  # The room is waiting to be visited.
ALSO_WAITING: Final = 23  # The room is waiting to be visited by a second search, from the exit.
SPENT: Final = 24  # The solver has given the room up, or filled it in.
ON_TRAIL: Final = 25  # The room is on the path that the solver is following.
SHADES = range(26, 32)  # A visited room has one of these colours, which run from pale to deep.
