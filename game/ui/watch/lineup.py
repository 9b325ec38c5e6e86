"""What the watch screen shows unless it is told otherwise. The command line needs this before any window."""

from game.maze.grids import GRIDS

MOST_PANES = 4
USUAL_ALGORITHMS = ("dfs", "prim", "kruskal")
_EXTENTS = {1: (38, 15), 2: (24, 18), 3: (18, 20), 4: (14, 20)}  # by the number of panes


def usual_size(panes: int, grid: str = "square") -> tuple[int, int]:
    return GRIDS[grid].size_within(*_EXTENTS[panes])
