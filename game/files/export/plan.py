"""A maze as it is printed: walls, markers, and the route if it is wanted."""

from collections.abc import Iterator
from itertools import pairwise, starmap
from math import ceil, dist

from game.files.export.caption import KEY_WIDTH, key, text_width
from game.files.export.drawing import Drawing, Element, Label
from game.look.markers import Group, Strokes, Tile, disc, entrance_marker, exit_marker
from game.look.palette import BLACK, BLUE, LIME, RED, WHITE, blend
from game.look.things import things_in
from game.maze.grids.grid import Point
from game.maze.grids.strokes import Arc, Stroke
from game.maze.maze import Maze

WALL_WIDTH, ROUTE_WIDTH = 0.32, 0.77  # as shares of a marker's radius

# In a maze more rooms across than this a marker is hard to find, so it gets a pale halo under the walls.
HALO_FROM = 45
HALO_SHARE = 1 / 48  # of the maze's longer side, from the halo's middle to its edge
HALO_CORE = 1.1  # the same in rooms for its darker middle, which shows the very room

USUAL_SIDE, SMALLEST_ROOM, LARGEST_ROOM = 2000, 5, 48  # pixels


def plan(maze: Maze, solution: bool, wall_width: float = 0) -> list[Element]:
    """Measured in rooms."""
    grid = maze.grid
    entrance, goal = grid.centre(maze.entrance), grid.centre(maze.exit)
    elements: list[Element] = []
    if (longest := max(grid.extent)) > HALO_FROM:
        for reach, strength in ((longest * HALO_SHARE, 0.22), (HALO_CORE, 0.42)):
            elements.append(Group(*entrance, reach, [Tile(1, 0.4, blend(WHITE, LIME, strength * 2))]))
            elements.append(Group(*goal, reach, [disc(1.15, blend(WHITE, BLUE, strength))]))
    elements.append(Strokes(grid.walls(maze.sides), wall_width or WALL_WIDTH * grid.marker, BLACK))
    if solution:
        elements.append(Strokes(_route(maze), ROUTE_WIDTH * grid.marker, RED))
    elements += [Group(*thing.place, grid.marker, thing.marker) for thing in things_in(maze, BLACK)]
    elements.append(Group(*entrance, grid.marker, entrance_marker(BLACK, maze)))
    return [*elements, Group(*goal, grid.marker, exit_marker(BLACK))]


def picture(maze: Maze, caption: str, solution: bool) -> Drawing:
    """The layout of a PNG or SVG, in pixels: the maze, and one line of margin under it."""
    # Whole pixels, so that every wall comes out alike, and black rather than grey.
    room = max(SMALLEST_ROOM, min(LARGEST_ROOM, int(USUAL_SIDE / max(maze.grid.extent))))
    width, height = (ceil(length * room) for length in maze.grid.extent)
    wall, size = max(1, round(room * WALL_WIDTH * maze.grid.marker)), max(18, max(width, height) // 64)
    inner = max(width, ceil((text_width(caption) + 2 + KEY_WIDTH) * size))
    margin, baseline = 3 * size, height + 6 * size
    top = margin + wall % 2 / 2
    elements: list[Element] = [
        Group(top + (inner - width) // 2, top, room, plan(maze, solution, wall / room)),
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
