from game.maze.acts import DIG, Acts
from game.maze.dice import Below
from game.maze.grids.grid import EAST, NORTH, Grid


def binary_tree(grid: Grid, below: Below) -> Acts:
    """Every room opens to the north or to the east, by the toss of a coin."""
    for room in grid.rooms():
        ways = [way for way in (NORTH, EAST) if grid.inside[grid.ahead(room, way)]]
        if ways:
            yield DIG, room, ways[below(len(ways))]
