"""A maze as it is printed: walls, markers, and the route if it is wanted."""

import re
from collections.abc import Iterator
from itertools import pairwise, starmap
from math import ceil, dist
from typing import NamedTuple

from game.files.exporting.caption import KEY_WIDTH, key, text_width
from game.files.exporting.drawing import Block, Drawing, Element, Label
from game.files.exporting.openings import arrow_length, opened
from game.look.markers import Group, Strokes, Tile, disc, entrance_marker, exit_marker
from game.look.palette import BLACK, BLUE, GREY, LIME, RED, WHITE, blend
from game.look.things import things_in
from game.maze.grids.grid import Point
from game.maze.grids.square import TileGrid
from game.maze.grids.strokes import Arc, Stroke
from game.maze.maze import Maze

WALL_WIDTH, ROUTE_WIDTH = 0.32, 0.77  # as shares of a marker's radius

# In a maze more rooms across than this a marker is hard to find, so it gets a pale halo under the walls.
HALO_FROM = 45
HALO_SHARE = 1 / 48  # of the maze's longer side, from the halo's middle to its edge
HALO_CORE = 1.1  # the same in rooms for its darker middle, which shows the very room

USUAL_SIDE, SMALLEST_ROOM, LARGEST_ROOM = 2000, 5, 48  # pixels


class PrintStyle(NamedTuple):
    solution: bool = False
    wall: float | None = None  # its thickness, as a share of a room
    title: str = ""


def plan(maze: Maze, solution: bool, wall: float | None = None) -> list[Element]:
    """Measured in rooms."""
    grid, usual = maze.grid, WALL_WIDTH * maze.grid.marker
    entrance, goal, wall = grid.centre(maze.entrance), grid.centre(maze.exit), wall or usual
    radius = grid.marker - max(0, wall - usual) / 2  # so that no marker hides a wall
    elements: list[Element] = []
    if (longest := max(grid.extent)) > HALO_FROM:
        for reach, strength in ((longest * HALO_SHARE, 0.22), (HALO_CORE, 0.42)):
            elements.append(Group(*entrance, reach, [Tile(1, 0.4, blend(WHITE, LIME, strength * 2))]))
            elements.append(Group(*goal, reach, [disc(1.15, blend(WHITE, BLUE, strength))]))
    elements += _solid_tiles(grid) if isinstance(grid, TileGrid) else ()
    sides, arrows = opened(maze)
    elements.append(Strokes(grid.walls(sides), wall, BLACK))
    if solution:
        elements.append(Strokes(_route(maze), ROUTE_WIDTH * radius, RED))
    elements += [Group(*thing.place, radius, thing.marker) for thing in things_in(maze, BLACK)]
    elements.append(Group(*entrance, radius, entrance_marker(BLACK, maze)))
    return [*elements, Group(*goal, radius, exit_marker(BLACK)), *arrows]


def _solid_tiles(grid: TileGrid) -> Iterator[Block]:
    """Left white, a wall that is as wide as a room would pass for a corridor."""
    for y, row in enumerate(map(grid.row, range(grid.height))):
        for run in re.finditer(b"\0+", grid.inside[row.start : row.stop]):
            yield Block(
                run.start(), y - 1 / 32, len(run[0]), 1 + 1 / 16, GREY
            )  # overlapping, or seams would show


def picture(maze: Maze, caption: str, style: PrintStyle) -> Drawing:
    """The layout of a PNG or SVG, in pixels: any title, the maze, and one line of margin under it."""
    # Whole pixels, so that every wall comes out alike, and black rather than grey.
    room = max(SMALLEST_ROOM, min(LARGEST_ROOM, int(USUAL_SIDE / max(maze.grid.extent))))
    width, height = (ceil(length * room) for length in maze.grid.extent)
    wall = max(1, round(room * (style.wall or WALL_WIDTH * maze.grid.marker)))
    size = max(18, max(width, height) // 64)
    inner = ceil(max(width, (text_width(caption) + 2 + KEY_WIDTH) * size, text_width(style.title) * 2 * size))
    margin = max(3 * size, ceil((arrow_length(maze) + 0.2) * room))
    top = margin + 3 * size * bool(style.title)
    baseline, middle = top + height + margin + size, wall % 2 / 2
    elements: list[Element] = [
        *[Label(margin, 3 * size, style.title, 2 * size, BLACK, bold=True)] * bool(style.title),
        Group(
            margin + middle + (inner - width) // 2,
            top + middle,
            room,
            plan(maze, style.solution, wall / room),
        ),
        Label(margin, baseline, caption, size, BLACK),
        key(margin + inner - KEY_WIDTH * size, baseline, size),
    ]
    return Drawing(inner + 2 * margin, baseline + 2 * size, elements)


def _route(maze: Maze) -> Iterator[Stroke]:
    """Lines that run straight on are joined."""
    grid = maze.grid
    line: list[Point] = []
    for room, ahead in maze.passages(maze.route):
        for stroke in grid.passage(room, grid.way_to(room, ahead)):
            if isinstance(stroke, Arc):
                yield stroke
            elif line and line[1] == stroke[0] and _is_straight(*line, stroke[1]):
                line[1] = stroke[1]
            else:
                yield from [line] * bool(line)
                line = list(stroke)
    yield from [line] * bool(line)


def _is_straight(*points: Point) -> bool:
    return sum(starmap(dist, pairwise(points))) < dist(points[0], points[-1]) + 1e-9
