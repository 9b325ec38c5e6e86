"""The sidewinder algorithm.

Each row is cut at random into runs of rooms that are joined from west to east, and one room of every run
opens to the north. The top row has nothing to its north, so it is a single run.
"""

from game.maze.grids.grid import EAST, NORTH, Grid
from game.maze.grids.square import rectangle
from game.maze.log.acts import ACTIVE, CARVED, DIG, MARK, PUSH, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def sidewinder(grid: Grid, rng: Rng) -> Acts:
    """Dig east for a while, and then open one room of that run to the north."""
    grid = rectangle(grid)
    for y in range(grid.height):
        row = grid.row(y)
        is_top_row = y == 0
        run_start = row[0]
        for room in row:
            yield MARK, room, ACTIVE
            if room != row[-1] and (is_top_row or rng.toss()):
                yield PUSH, room, EAST
            else:
                run = range(run_start, room + 1)
                if not is_top_row:
                    yield DIG, rng.choice(run), NORTH
                for member in run:
                    yield MARK, member, CARVED
                run_start = room + 1


LESSON = Lesson(
    holds="This run",
    mark=ACTIVE,
    lines=[
        Line("for each room, row by row:"),
        Line("  add it to the run"),
        Line("  if it ends its row, take tails"),
        Line("  else in the top row, take heads"),
        Line("  else toss a coin"),
        Line(
            "  heads: dig on to the east",
            lit_by=PUSH,
            did="The run goes on to room {ahead}.",
            why="The top row has no north, so there it always does.",
        ),
        Line(
            "  tails: open any room of the run north",
            lit_by=DIG,
            did="Room {room} opens north.",
            why="That is the run's one way to the rows above.",
        ),
        Line("    (but not in the top row)"),
        Line(
            "    and start a new run",
            lit_by=(MARK, CARVED),
            did="A run of {rooms} is done.",
            why="It need not be remembered.",
        ),
    ],
)
