"""Recursive division, which builds walls instead of digging.

The grid starts as one open chamber. A straight wall with one gap divides it across its longer side, and the
two smaller chambers are divided in turn, until every chamber is a corridor that is one room wide.
"""

from game.maze.grids.grid import EAST, SOUTH, Grid, Room, Way
from game.maze.grids.square import rectangle
from game.maze.log.acts import CARVED, CLEAR, FIELD, MARK, VISIT, WALL, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def division(grid: Grid, rng: Rng) -> Acts:
    """Divide an open chamber by a wall that has one gap, and then do the same on both sides of it."""
    grid = rectangle(grid)
    stride = grid.stride
    for y in range(grid.height):
        for room in grid.row(y):
            yield CLEAR, room, grid.open_field(room)
        yield VISIT, room, 0  # This ends a step of the animation, so the chamber appears row by row.

    # Each chamber is its top left room, its width and its height. The last one is divided next.
    chambers = [(grid.first_room, grid.width, grid.height)]
    while chambers:
        corner, width, height = chambers.pop()
        if width == 1 or height == 1:
            step = stride if width == 1 else 1
            for room in _line(corner, width * height, step):
                yield MARK, room, CARVED
        elif width > height or (width == height and rng.toss()):
            left_width = 1 + rng.below(width - 1)
            right_corner = corner + left_width
            chambers.append((right_corner, width - left_width, height))
            chambers.append((corner, left_width, height))
            yield from _wall_with_gap(_line(right_corner - 1, height, stride), EAST, rng)
        else:
            top_height = 1 + rng.below(height - 1)
            bottom_corner = corner + top_height * stride
            chambers.append((bottom_corner, width, height - top_height))
            chambers.append((corner, width, top_height))
            yield from _wall_with_gap(_line(bottom_corner - stride, width, 1), SOUTH, rng)


def _line(first: Room, length: int, step: int) -> range:
    """The rooms along a row, where the step is 1, or down a column, where it is the grid's stride."""
    return range(first, first + length * step, step)


def _wall_with_gap(rooms: range, way: Way, rng: Rng) -> Acts:
    """Close one side of each of the rooms, except for one room at random."""
    gap = rng.choice(rooms)
    for room in rooms:
        if room != gap:
            yield WALL, room, way


LESSON = Lesson(
    holds="Still open",
    mark=FIELD,
    lines=[
        Line(
            "start with one open chamber",
            lit_by=CLEAR,
            did="The field is cleared: {rooms}.",
            why="This algorithm builds walls instead of digging.",
        ),
        Line("while a chamber is left:"),
        Line(
            "  if it is one row or column, it is done",
            lit_by=(MARK, CARVED),
            did="A corridor of {rooms} is done.",
            why="It is too thin to divide.",
        ),
        Line(
            "  else wall it in two, with one gap",
            lit_by=WALL,
            did="A wall rises between {room} and {ahead}.",
            why="The gap will be the only way between the halves.",
        ),
        Line("    and go on with each half"),
    ],
)
