"""The mazes of stored runs that have no code. They are kept, because a tier file may change or go."""

import json
import zlib
from hashlib import sha256

from game.files.design_data import DAMAGE, design_as_data, design_of_data
from game.files.records.rows import StoredMaze
from game.maze.design import Design, solvable_maze
from game.maze.maze import Maze

_KEY_DIGITS = 32


def pack_maze(maze: Maze) -> StoredMaze:
    """The key follows from the content, so all the runs of one maze share a row."""
    text = json.dumps(design_as_data(Design.of(maze)), separators=(",", ":")).encode()
    return StoredMaze(key=sha256(text).hexdigest()[:_KEY_DIGITS], design=zlib.compress(text))


def unpack_maze(row: StoredMaze) -> Maze | None:
    """Return the maze, or None if it is damaged."""
    if not isinstance(row.design, bytes):
        return None
    try:
        return solvable_maze(design_of_data(json.loads(zlib.decompress(row.design))))
    except DAMAGE:
        return None
