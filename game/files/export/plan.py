"""A maze as it is printed: walls, markers, and the route if it is wanted."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import ceil

from game.files.export.caption import KEY_WIDTH, key, text_width
from game.files.export.drawing import Drawing, Element, Group, Label, Strokes
from game.look.markers import RADIUS, Tile, disc, entrance_marker, exit_marker
from game.look.palette import BLACK, BLUE, LIME, RED, WHITE, blend
from game.maze.grids.grid import Point
from game.maze.maze import Maze

WALL_WIDTH, ROUTE_WIDTH = 0.125, 0.3

# In a maze more rooms across than this a marker is hard to find, so it gets a pale halo under the walls.
HALO_FROM = 45
HALO_SHARE = 1 / 48  # of the maze's longer side, from the halo's middle to its edge
HALO_CORE = 1.1  # the same in rooms for its darker middle, which shows the very room

USUAL_SIDE, SMALLEST_ROOM, LARGEST_ROOM = 2000, 5, 48  # pixels


def plan(maze: Maze, solution: bool, wall_width: float = WALL_WIDTH) -> list[Element]:
    """Measured in rooms."""
    grid = maze.grid
    entrance, goal = grid.centre(maze.entrance), grid.centre(maze.exit)
    elements: list[Element] = []
    if (longest := max(grid.extent)) > HALO_FROM:
        for reach, strength in ((longest * HALO_SHARE, 0.22), (HALO_CORE, 0.42)):
            elements.append(Group(*entrance, reach, [Tile(1, 0.4, blend(WHITE, LIME, strength * 2))]))
            elements.append(Group(*goal, reach, [disc(1.15, blend(WHITE, BLUE, strength))]))
    elements.append(Strokes(grid.walls(maze.sides), wall_width, BLACK))
    if solution:
        elements.append(Strokes(_straights(maze), ROUTE_WIDTH, RED))
    elements.append(Group(*entrance, RADIUS, entrance_marker(BLACK, maze)))
    return [*elements, Group(*goal, RADIUS, exit_marker(BLACK))]


def picture(maze: Maze, caption: str, solution: bool) -> Drawing:
    """The layout of a PNG or SVG, in pixels: the maze, and one line of margin under it."""
    # Whole pixels, so that every wall comes out alike, and black rather than grey.
    room = max(SMALLEST_ROOM, min(LARGEST_ROOM, int(USUAL_SIDE / max(maze.grid.extent))))
    width, height = (ceil(length * room) for length in maze.grid.extent)
    wall, size = max(1, round(room * WALL_WIDTH)), max(18, max(width, height) // 64)
    inner = max(width, ceil((text_width(caption) + 2 + KEY_WIDTH) * size))
    margin, baseline = 3 * size, height + 6 * size
    top = margin + wall % 2 / 2
    elements: list[Element] = [
        Group(top + (inner - width) // 2, top, room, plan(maze, solution, wall / room)),
        Label(margin, baseline, caption, size, BLACK),
        key(margin + inner - KEY_WIDTH * size, baseline, size),
    ]
    return Drawing(inner + 2 * margin, baseline + 2 * size, elements)


def _straights(maze: Maze) -> Iterator[tuple[Point, Point]]:
    """The route, from bend to bend."""
    steps = pairwise(map(maze.grid.centre, maze.route))
    for _, straight in groupby(steps, lambda step: (step[1][0] - step[0][0], step[1][1] - step[0][1])):
        first, *others = straight
        yield first[0], (others[-1] if others else first)[1]
