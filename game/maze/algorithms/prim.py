"""Randomised Prim's algorithm.

The maze grows as one tree from a single room. The frontier is the set of rooms that are not in the maze
yet, but have a neighbour that is. Each step takes a random room from the frontier, connects it to one of
its neighbours in the maze, and adds its unvisited neighbours to the frontier. The algorithm ends when
the frontier is empty.

Each room is connected by exactly one passage when it joins, so the passages form a spanning tree of the
grid. The tree spreads evenly in all directions, which gives direct routes and many short dead ends.

The textbook's algorithm for a minimum spanning tree takes the lightest edge instead of a random room. That
version is in `weighted_prim.py`. This one needs no heap, so its time is proportional to the number of rooms.

A room is an index into flat arrays, and a way is a compass direction (see `grids/grid.py`). Each `yield` is
an act, (verb, room, detail), from which the caller builds and animates the maze (see `log/acts.py`).
"""

from math import floor

from game.maze.grids.grid import OPPOSITE, Grid, Room
from game.maze.log.acts import CARVED, DIG, END, FRONTIER, MARK, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def prim(grid: Grid, rng: Rng) -> Acts:
    """Grow one tree, by connecting a random room of the frontier to it at each step."""
    offsets = grid.offsets  # `room + offsets[room][way]` is the neighbour in that way.
    random = rng.random  # `random()` is a fraction from 0 up to, but not including, 1.
    in_maze = [0] * len(grid)  # A flag for each room: 1 or 0.
    # This is a function of a room, which sees later changes to the flags.
    random_way_into_maze = grid.random_way_into(in_maze, rng)
    frontier: list[Room] = []
    # These flags are 1 for the rooms that are neither in the maze nor on the frontier. Beyond the edge of
    # the grid they are 0, so no bounds check is needed.
    unseen = list(grid.inside)

    room = grid.first_room
    in_maze[room] = 1
    unseen[room] = 0
    yield MARK, room, CARVED

    while True:
        # Add the unvisited neighbours of the newest room to the frontier.
        for offset in offsets[room]:
            neighbour = room + offset
            if unseen[neighbour]:
                unseen[neighbour] = 0
                frontier.append(neighbour)
                yield MARK, neighbour, FRONTIER

        if not frontier:
            return

        # Take a random room from the frontier. The last room fills the gap, so that no other has to move.
        index = floor(random() * len(frontier))
        room = frontier[index]
        last = frontier.pop()
        if last != room:
            frontier[index] = last

        # Dig to that room from a random neighbour in the maze.
        way = random_way_into_maze(room)
        assert way is not None, "a room of the frontier has a neighbour in the maze"
        neighbour = room + offsets[room][way]
        yield DIG, neighbour, OPPOSITE[way]  # `way` leads into the maze, and the dig comes out of it.
        in_maze[room] = 1


# The game shows this pseudocode beside the animation. `lit_by` is the act that highlights a line.
# "Rock" is the player's word for rooms that are not in the maze yet.
LESSON = Lesson(
    holds="Frontier",
    mark=FRONTIER,
    lines=[
        Line(
            "put one room in the maze",
            lit_by=START,
            did="The maze starts as room {room}.",
            why="One tree will grow from it.",
        ),
        Line("repeat, with the newest room:"),
        Line(
            "  add unvisited neighbours to the frontier",
            lit_by=(MARK, FRONTIER),
            did="The frontier gains {rooms}.",
            why="The frontier is all the rock that touches the maze.",
        ),
        Line(
            "  stop if the frontier is empty",
            lit_by=END,
            did="The frontier is empty.",
            why="So every room is in the maze: it carved a spanning tree.",
        ),
        Line("  take a random room off the frontier"),
        Line(
            "  join it to one neighbour in the maze",
            lit_by=DIG,
            did="Room {ahead} joins the maze.",
            why="Only one wall opens, so no loop can form.",
        ),
    ],
)
