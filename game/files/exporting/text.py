"""A maze as text. A maze of W by H rooms takes 2W+1 columns and 2H+1 rows.

#####    Rooms stand in the odd columns of the odd rows, counting from 0.
#S  #    The letter to the right of a room is its east side,
### #    and the letter below it is its south side.
#E  #
#####
"""

from itertools import pairwise

from game.maze.grids.grid import EAST, SOUTH, Room
from game.maze.grids.square import rectangle
from game.maze.maze import Maze

_WALL = ord("#")
_PASSAGE = ord(" ")
_ENTRANCE = ord("S")
_EXIT = ord("E")
_ROUTE = ord(".")


def _passage_where_set(bit: int) -> bytes:
    """Return a table for `bytes.translate` that gives a passage if the bit is set, and otherwise a wall."""
    return bytes(_PASSAGE if byte & (1 << bit) else _WALL for byte in range(256))


# With these tables, a whole row of rooms is turned into letters at once.
_ROOM_LETTERS = _passage_where_set(0)
_EAST_LETTERS = _passage_where_set(EAST)
_SOUTH_LETTERS = _passage_where_set(SOUTH)


def maze_text(maze: Maze, solution: bool = False) -> str:
    grid = rectangle(maze.grid)
    solid_line = b"#" * (2 * grid.width + 1) + b"\n"
    line_length = len(solid_line)
    text = bytearray(solid_line) * (2 * grid.height + 1)

    def index_of(room: Room) -> int:
        x, y = grid.place(room)
        return (2 * y + 1) * line_length + 2 * x + 1

    def write_every_other(start: int, letters: bytes | bytearray) -> None:
        text[start : start + 2 * len(letters) : 2] = letters

    for y in range(grid.height):
        row = grid.row(y)
        start = index_of(row.start)
        inside = grid.inside[row.start : row.stop]
        sides = maze.sides[row.start : row.stop]
        write_every_other(start, inside.translate(_ROOM_LETTERS))
        write_every_other(start + 1, sides.translate(_EAST_LETTERS))
        write_every_other(start + line_length, sides.translate(_SOUTH_LETTERS))
    if solution:
        for here, ahead in pairwise(index_of(room) for room in maze.route):
            text[here] = _ROUTE
            text[(here + ahead) // 2] = _ROUTE
    text[index_of(maze.entrance)] = _ENTRANCE
    text[index_of(maze.exit)] = _EXIT
    return text.decode("ascii")
