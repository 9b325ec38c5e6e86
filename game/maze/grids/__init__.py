"""The grids, which say where rooms lie and which of them touch. No other package knows a room's shape."""

from game.maze.grids.grid import Grid
from game.maze.grids.hex import HexGrid
from game.maze.grids.round import RoundGrid
from game.maze.grids.square import SquareGrid
from game.maze.grids.triangle import TriangleGrid
from game.maze.grids.weave import WeaveGrid

GRIDS: dict[str, type[Grid]] = {
    kind.name: kind for kind in (SquareGrid, HexGrid, TriangleGrid, RoundGrid, WeaveGrid)
}
