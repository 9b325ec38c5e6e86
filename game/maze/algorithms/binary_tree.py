"""The binary tree algorithm.

Every room opens either its north or its east wall, so all of them lead to the top right corner, which is
the root of the tree. The top row and the right column have no choice, and become two unbroken corridors.
"""

from game.maze.grids.grid import EAST, NORTH, Grid
from game.maze.log.acts import DIG, END, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def binary_tree(grid: Grid, rng: Rng) -> Acts:
    """Open every room to the north or to the east, by the toss of a coin."""
    for room in grid.rooms():
        ways = [way for way in (NORTH, EAST) if grid.inside[room + grid.offsets[room][way]]]
        if ways:
            yield DIG, room, rng.choice(ways)


LESSON = Lesson(
    holds="",
    mark=None,
    lines=[
        Line("for each room but the top right one:"),
        Line("  toss a coin, unless the rim decides"),
        Line(
            "  heads: open it to the north",
            lit_by=(DIG, NORTH),
            did="Room {room} opens north.",
            why="Each room gets one way towards the top right corner.",
        ),
        Line(
            "  tails: open it to the east",
            lit_by=(DIG, EAST),
            did="Room {room} opens east.",
            why="Each room gets one way towards the top right corner.",
        ),
        Line(
            "stop after the last room",
            lit_by=END,
            did="Every room but one has opened a wall.",
            why="All lead to the top right corner: it carved a spanning tree.",
        ),
    ],
)
