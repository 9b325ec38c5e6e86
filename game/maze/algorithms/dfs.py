from array import array

from game.maze.grids.grid import Grid
from game.maze.log.acts import ACTIVE, CARVED, LEAVE, MARK, PUSH, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def dfs(grid: Grid, rng: Rng) -> Acts:
    """The recursive backtracker: dig on at random, and back up when there is nowhere to dig."""
    offsets, rock = grid.offsets, bytearray(grid.inside)
    into_rock = grid.ways_into(rock)
    room = grid.first_room
    rock[room] = False
    stack = array("I")
    yield MARK, room, ACTIVE
    while True:
        if ways := into_rock(room):
            way = rng.choice(ways)
            yield PUSH, room, way
            stack.append(room)
            room += offsets[room][way]
            rock[room] = False
        elif stack:
            yield LEAVE, room, stack[-1]
            room = stack.pop()
        else:
            yield MARK, room, CARVED
            return


LESSON = Lesson(
    "Stack",
    ACTIVE,
    Line(
        "put the first room on the stack",
        START,
        "The tunnel starts in room {room}.",
        "The stack remembers the way back.",
    ),
    Line("while the stack is not empty:"),
    Line("  if the top room has rock beside it:"),
    Line(
        "    dig to one at random, and push it",
        PUSH,
        "It digs from {room} to {ahead}.",
        "Only rock is dug, so no loop can form.",
    ),
    Line("  else: pop the top room", LEAVE, "It backs out of room {room}.", "No rock is left beside it."),
    is_stack=True,
)
