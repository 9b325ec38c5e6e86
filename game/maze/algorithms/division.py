from game.maze.grids.grid import EAST, SOUTH, Grid
from game.maze.grids.square import rectangle
from game.maze.log.acts import CARVED, CLEAR, FIELD, MARK, VISIT, WALL, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def division(grid: Grid, rng: Rng) -> Acts:
    """Part an open field with a wall that has one gap, then do the same on both sides."""
    grid = rectangle(grid)
    for y in range(grid.height):
        for room in grid.row(y):
            yield CLEAR, room, grid.open_field(room)
        yield VISIT, room, 0

    chambers = [(grid.first_room, grid.width, grid.height)]
    while chambers:
        corner, width, height = chambers.pop()
        if width == 1 or height == 1:
            along = grid.stride if width == 1 else 1
            for index in range(width * height):
                yield MARK, corner + index * along, CARVED
            continue
        if width > height or (width == height and rng.below(2)):
            left = 1 + rng.below(width - 1)
            start, along, length, way = corner + left - 1, grid.stride, height, EAST
            chambers += [(corner + left, width - left, height), (corner, left, height)]
        else:
            top = 1 + rng.below(height - 1)
            start, along, length, way = corner + (top - 1) * grid.stride, 1, width, SOUTH
            chambers += [(corner + top * grid.stride, width, height - top), (corner, width, top)]
        gap = rng.below(length)
        for index in range(length):
            if index != gap:
                yield WALL, start + index * along, way


LESSON = Lesson(
    "Still open",
    FIELD,
    Line(
        "start with one open chamber",
        CLEAR,
        "The field is cleared: {rooms}.",
        "This algorithm builds walls instead of digging.",
    ),
    Line("while a chamber is left:"),
    Line(
        "  if it is one room wide, it is done",
        (MARK, CARVED),
        "A corridor of {rooms} is done.",
        "It is too thin to divide.",
    ),
    Line(
        "  else wall it in two, with one gap",
        WALL,
        "A wall rises between {room} and {ahead}.",
        "The gap will be the only way between the halves.",
    ),
    Line("    and go on with each half"),
)
