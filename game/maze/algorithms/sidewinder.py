from game.maze.grids.grid import EAST, NORTH, Grid
from game.maze.grids.square import rectangle
from game.maze.log.acts import ACTIVE, CARVED, DIG, MARK, PUSH, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def sidewinder(grid: Grid, rng: Rng) -> Acts:
    """Run east for a while, then open one room of the run to the north."""
    grid = rectangle(grid)
    for y in range(grid.height):
        row = grid.row(y)
        run_start = row[0]
        for room in row:
            yield MARK, room, ACTIVE
            if room != row[-1] and (y == 0 or rng.below(2)):
                yield PUSH, room, EAST
                continue
            run = range(run_start, room + 1)
            if y > 0:
                yield DIG, rng.choice(run), NORTH
            for member in run:
                yield MARK, member, CARVED
            run_start = room + 1


LESSON = Lesson(
    "This run",
    ACTIVE,
    Line("for each room, row by row:"),
    Line("  add it to the run"),
    Line(
        "  by a toss, either dig on to the east",
        PUSH,
        "The run goes on to room {ahead}.",
        "The top row has no north, so there it always does.",
    ),
    Line(
        "  or open any room of the run north",
        DIG,
        "Room {room} opens north.",
        "That is the run's one way to the rows above.",
    ),
    Line(
        "    and start a new run", (MARK, CARVED), "A run of {rooms} is done.", "It need not be remembered."
    ),
)
