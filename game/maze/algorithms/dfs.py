"""Randomised depth-first search, also called the recursive backtracker.

The search digs from the current room into a random unvisited neighbour, which becomes the current room.
When every neighbour has been visited, it backtracks to the room that it came from and tries again there.
It ends when it has backtracked all the way to the start.

Each room is dug into exactly once, so the passages form a spanning tree of the grid. The search goes as
deep as it can before it backtracks, which gives long, winding corridors and few dead ends.

An explicit stack takes the place of recursion, because a corridor can be far longer than Python's
recursion limit. The running time is proportional to the number of rooms.

A room is an index into flat arrays, and a way is a compass direction (see `grids/grid.py`). Each `yield` is
an act, (verb, room, detail), from which the caller builds and animates the maze (see `log/acts.py`).
"""

from game.maze.grids.grid import Grid, Room
from game.maze.log.acts import ACTIVE, CARVED, LEAVE, MARK, PUSH, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def dfs(grid: Grid, rng: Rng) -> Acts:
    """Dig on at random, and backtrack when there is nowhere left to dig."""
    offsets = grid.offsets  # `room + offsets[room][way]` is the neighbour in that way.
    unvisited = list(grid.inside)  # A flag for each room: 1 or 0. Beyond the edge of the grid it is 0.
    # This is a function of a room. It sees later changes to the flags, and gives None if there is no way.
    random_way_to_unvisited = grid.random_way_into(unvisited, rng)
    stack: list[Room] = []  # The rooms on the way back to the start.

    room = grid.first_room
    unvisited[room] = 0
    yield MARK, room, ACTIVE

    while True:
        way = random_way_to_unvisited(room)
        if way is not None:
            # Dig into a random unvisited neighbour, and go on from there.
            yield PUSH, room, way  # This opens the wall, and shows the neighbour as ACTIVE.
            stack.append(room)
            room += offsets[room][way]
            unvisited[room] = 0
        elif stack:
            # There is nowhere to dig, so backtrack by one room.
            previous = stack.pop()
            yield LEAVE, room, previous  # This shows the room as CARVED, which means finished.
            room = previous
        else:
            # The search is back at the start, and every room has been visited.
            yield MARK, room, CARVED
            return


# The game shows this pseudocode beside the animation. `lit_by` is the act that highlights a line.
# "Rock" is the player's word for rooms that are not in the maze yet.
LESSON = Lesson(
    holds="Stack",
    mark=ACTIVE,
    is_stack=True,
    lines=[
        Line(
            "put the first room on the stack",
            lit_by=START,
            did="The tunnel starts in room {room}.",
            why="The stack remembers the way back.",
        ),
        Line("while the stack is not empty:"),
        Line("  if the top room has rock beside it:"),
        Line(
            "    dig to one at random, and push it",
            lit_by=PUSH,
            did="It digs from {room} to {ahead}.",
            why="Only rock is dug, so no loop can form.",
        ),
        Line(
            "  else: pop the top room",
            lit_by=LEAVE,
            did="It backs out of room {room}.",
            why="No rock is left beside it.",
        ),
    ],
)
