"""The layout of a PNG or SVG, in pixels: the maze, and one line of margin under it."""

from math import ceil

from game.files.export.caption import KEY_WIDTH, key, text_width
from game.files.export.colours import BLACK
from game.files.export.drawing import Drawing, Group, Label
from game.files.export.plan import WALL_WIDTH, plan
from game.maze.maze import Maze

USUAL_SIDE = 2000
SMALLEST_ROOM, LARGEST_ROOM = 5, 48


def picture(maze: Maze, caption: str, solution: bool) -> Drawing:
    grid = maze.grid
    longest = max(grid.width, grid.height)
    # Whole pixels, so that every wall comes out alike, and black rather than grey.
    room = max(SMALLEST_ROOM, min(LARGEST_ROOM, USUAL_SIDE // longest))
    wall = max(1, round(room * WALL_WIDTH))
    size = max(18, longest * room // 64)
    margin = 3 * size
    inner = max(grid.width * room, ceil((text_width(caption) + 2 + KEY_WIDTH) * size))
    baseline = margin + grid.height * room + 3 * size
    top = margin + wall % 2 / 2
    left = top + (inner - grid.width * room) // 2
    return Drawing(
        inner + 2 * margin,
        baseline + 2 * size,
        [
            Group(left, top, room, plan(maze, solution, wall / room)),
            Label(margin, baseline, caption, size, BLACK),
            key(margin + inner - KEY_WIDTH * size, baseline, size),
        ],
    )
