from game.maze.acts import ACTIVE, CARVED, DIG, MARK, PUSH, Acts
from game.maze.dice import Below
from game.maze.grids.grid import EAST, NORTH, Grid
from game.maze.grids.square import rectangle


def sidewinder(grid: Grid, below: Below) -> Acts:
    """Run east for a while, then open one room of the run to the north."""
    grid = rectangle(grid)
    for y in range(grid.height):
        row = grid.row(y)
        run_start = row[0]
        for room in row:
            yield MARK, room, ACTIVE
            if room != row[-1] and (y == 0 or below(2)):
                yield PUSH, room, EAST
                continue
            run = range(run_start, room + 1)
            if y > 0:
                yield DIG, run[below(len(run))], NORTH
            for member in run:
                yield MARK, member, CARVED
            run_start = room + 1
