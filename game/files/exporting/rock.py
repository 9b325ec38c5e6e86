"""In print, solid rock is filled in. Left white, it would pass for a sealed room or a corridor."""

import re
from collections.abc import Iterator
from itertools import chain
from math import atan2
from statistics import fmean

from game.files.exporting.drawing import Areas, Block, Element
from game.look.colours import Colour, rgb
from game.look.markers import Strokes
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import EAST, NORTH, SOUTH, WEST, Grid, Point, Room
from game.maze.grids.square import SquareGrid
from game.maze.grids.strokes import points_of
from game.maze.grids.weave import WeaveGrid

ROCK = rgb(0xBEBEBE)  # It is light enough to save ink, and for the black walls to stand out against it.
# Rows of squares overlap by this much at the top and the bottom, or seams would show between them.
ROW_OVERLAP = 1 / 32

WEAVE_WALL = rgb(0x808080)  # It is darker than rock, because these walls can be dug through.
WEAVE_WALL_WIDTH = 0.3  # in rooms: the space between two corridors


def has_rock(recipe: Recipe) -> bool:
    """Return whether the rooms that a maze leaves out of its grid are printed as shaded rock.

    What a shape leaves out is blank paper. The same goes for a bare square maze, because maze text is used
    to draw shapes and cannot tell them from rock. A maze of tiles has its own, darker fill.
    """
    maze = recipe.drawn
    if maze is None or recipe.outline or maze.is_bare_square or maze.grid.has_halls:
        return False
    return maze.grid.room_count < maze.grid.whole().room_count


def shaded_rock(grid: Grid) -> list[Element]:
    """Return a fill for every room that the grid leaves out."""
    if isinstance(grid, WeaveGrid):
        grid = grid.cells
    if isinstance(grid, SquareGrid):
        return list(filled_squares(grid, ROCK))
    whole = grid.whole()
    outlines = [_outline(whole, room) for room in whole.rooms() if not grid.inside[room]]
    return [Areas(outlines, ROCK)]


def filled_squares(grid: SquareGrid, colour: Colour) -> Iterator[Block]:
    """Yield a block for each run of squares that the grid leaves out of a row."""
    for y in range(grid.height):
        row = grid.row(y)
        for run in re.finditer(b"\0+", grid.inside[row.start : row.stop]):
            left, right = run.span()
            yield Block(left, y - ROW_OVERLAP, right - left, 1 + 2 * ROW_OVERLAP, colour)


def filled_weave_walls(grid: WeaveGrid, sides: bytearray, outline_width: float) -> Strokes:
    """Return a fill for the space between a weave's corridors, whose outlines are drawn over its edges."""
    on_top = sides[::2]
    beneath = sides[1::2]
    cell_sides = bytes(upper | lower for upper, lower in zip(on_top, beneath, strict=True))
    strokes = chain(grid.cells.walls(cell_sides), _pillars(grid.cells, cell_sides))
    return Strokes(strokes, WEAVE_WALL_WIDTH + outline_width, WEAVE_WALL)


def _pillars(cells: SquareGrid, sides: bytes) -> Iterator[tuple[Point, Point]]:
    """Yield a dot for each corner that no wall touches, because corridors pass it on all four sides."""
    south_and_east = 1 << SOUTH | 1 << EAST
    north_and_west = 1 << NORTH | 1 << WEST
    for cell in cells.rooms():
        diagonal = cell + cells.stride + 1
        is_open_here = sides[cell] & south_and_east == south_and_east
        if is_open_here and sides[diagonal] & north_and_west == north_and_west:
            column, row = cells.place(cell)
            corner = (column + 1, row + 1)
            yield corner, corner


def _outline(grid: Grid, room: Room) -> list[Point]:
    """Return the points of a room's walls, clockwise round the room."""
    centre_x, centre_y = grid.centre(room)

    def angle_from_centre(wall: list[Point]) -> float:
        return atan2(fmean(y for _x, y in wall) - centre_y, fmean(x for x, _y in wall) - centre_x)

    walls = [list(points_of(grid.wall(room, way))) for way in grid.sides_of(room)]
    points: list[Point] = []
    for wall in sorted(walls, key=angle_from_centre):
        points += wall[:-1]  # A wall's last point is the first point of the next.
    return points
