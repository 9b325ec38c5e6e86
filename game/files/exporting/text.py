"""A maze as 2W+1 columns by 2H+1 rows of text."""

from itertools import pairwise

from game.maze.grids.grid import EAST, SOUTH, Room
from game.maze.grids.square import rectangle
from game.maze.maze import Maze

_WALL, _PASSAGE, _ENTRANCE, _EXIT, _ROUTE = b"# SE."


def _passage_where(bit: int) -> bytes:
    """A table for `bytes.translate`, which turns a whole row into text at once."""
    return bytes(_PASSAGE if byte >> bit & 1 else _WALL for byte in range(256))


_ROOMS, _EAST_WALLS, _SOUTH_WALLS = _passage_where(0), _passage_where(EAST), _passage_where(SOUTH)


def maze_text(maze: Maze, solution: bool = False) -> str:
    grid = rectangle(maze.grid)
    line = 2 * grid.width + 2  # with its newline
    text = bytearray(b"#" * (line - 1) + b"\n") * (2 * grid.height + 1)

    def at(room: Room) -> int:
        x, y = grid.place(room)
        return (2 * y + 1) * line + 2 * x + 1

    for y in range(grid.height):
        row = grid.row(y)
        for cells, table, shift in (
            (grid.inside, _ROOMS, 0),
            (maze.sides, _EAST_WALLS, 1),
            (maze.sides, _SOUTH_WALLS, line),
        ):
            start = at(row.start) + shift
            text[start : start + 2 * grid.width : 2] = cells[row.start : row.stop].translate(table)
    if solution:
        for here, there in pairwise(map(at, maze.route)):
            text[here] = text[(here + there) // 2] = _ROUTE
    text[at(maze.entrance)], text[at(maze.exit)] = _ENTRANCE, _EXIT
    return text.decode("ascii")
