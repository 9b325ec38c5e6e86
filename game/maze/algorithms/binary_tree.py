from game.maze.grids.grid import EAST, NORTH, Grid
from game.maze.log.acts import DIG, END, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def binary_tree(grid: Grid, rng: Rng) -> Acts:
    """Every room opens to the north or to the east, by the toss of a coin."""
    for room in grid.rooms():
        ways = [way for way in (NORTH, EAST) if grid.inside[grid.ahead(room, way)]]
        if ways:
            yield DIG, room, rng.choice(ways)


LESSON = Lesson(
    "",
    None,
    Line("for each room:"),
    Line("  toss a coin, unless the rim decides"),
    Line(
        "  heads: open it to the north",
        (DIG, NORTH),
        "Room {room} opens north.",
        "Each room gets one way towards the top right corner.",
    ),
    Line(
        "  tails: open it to the east",
        (DIG, EAST),
        "Room {room} opens east.",
        "Each room gets one way towards the top right corner.",
    ),
    Line(
        "stop after the last room",
        END,
        "Every room has had its toss.",
        "All of them lead to the top right corner.",
    ),
)
