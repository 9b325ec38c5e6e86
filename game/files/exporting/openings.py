"""In print, an entrance or exit on the rim is an opening in the wall, with an arrow."""

from math import atan2, dist
from typing import NamedTuple

from game.look.colours import rgb
from game.look.markers import Group, Polygon, Strokes
from game.maze.grids.grid import OPPOSITE, Grid, Point, Room, Way
from game.maze.grids.strokes import Arc
from game.maze.maze import Maze

_ARROW_COLOUR = rgb(0x8C8C8C)  # too light to be taken for a wall, by a child or by the game
_SHORTEST_ARROW = 1.1  # in rooms
_ARROWS_ACROSS = 45  # In a large maze, an arrow is so long that this many would span the maze.
_SHARES_CHECKED = (0.4, 0.7, 1)  # of an arrow's length: the points that must lie outside the maze
_ROOM_RADIUS = 0.7  # A point that is further than this from a room's centre is outside the room.

# These are measured from an arrow's middle, in halves of its length.
_MIDDLE_TO_WALL = 1.1
_TAIL = -0.62
_NECK = 0.2
_HEAD_CENTRE = 0.3
_HEAD_RADIUS = 0.45
_SHAFT_WIDTH = 0.22


class OpenedMaze(NamedTuple):
    sides: bytearray  # each room's open sides, with the openings in the rim
    arrows: list[Group]


class _Opening(NamedTuple):
    """The middle of a room's side, and the unit vector that points out of the room through it."""

    x: float
    y: float
    out_x: float
    out_y: float

    def beyond(self, distance: float) -> Point:
        return self.x + self.out_x * distance, self.y + self.out_y * distance


def arrow_length(maze: Maze) -> float:
    """Return an arrow's length in rooms. A layout leaves this much space all round the maze."""
    return max(_SHORTEST_ARROW, max(maze.grid.extent) / _ARROWS_ACROSS)


def opened(maze: Maze) -> OpenedMaze:
    """Open the outer wall at the entrance and at the exit, wherever there is space for an arrow."""
    sides = bytearray(maze.sides)
    arrows = []
    for room in (maze.entrance, maze.exit):
        way = _way_out(maze, room)
        if way is None:
            continue
        sides[room] |= 1 << way
        sides[maze.grid.ahead(room, way)] |= 1 << OPPOSITE[way]
        arrows.append(_arrow(maze, room, way))
    return OpenedMaze(sides, arrows)


def _way_out(maze: Maze, room: Room) -> Way | None:
    """Return the room's side that faces outwards most, of those that have space for an arrow beyond them."""
    grid = maze.grid
    outer_ways = [way for way in grid.sides_of(room) if not grid.inside[grid.ahead(room, way)]]
    clear_ways = [way for way in outer_ways if _has_space_for_arrow(maze, room, way)]
    return max(clear_ways, key=lambda way: _outwardness(grid, room, way), default=None)


def _has_space_for_arrow(maze: Maze, room: Room, way: Way) -> bool:
    opening = _opening(maze.grid, room, way)
    length = arrow_length(maze)
    return all(_is_outside(maze.grid, opening.beyond(length * share)) for share in _SHARES_CHECKED)


def _outwardness(grid: Grid, room: Room, way: Way) -> float:
    """Return how directly a side faces away from the maze's middle. Rounding lets equal sides tie."""
    opening = _opening(grid, room, way)
    x, y = grid.centre(room)
    middle_x, middle_y = grid.middle
    return round(opening.out_x * (x / middle_x - 1) + opening.out_y * (y / middle_y - 1), 6)


def _is_outside(grid: Grid, point: Point) -> bool:
    if grid.has_halls:
        # In a maze of tiles, whatever is not a room is printed as solid wall, right up to the edge.
        x, y = point
        width, height = grid.extent
        return not (0 < x < width and 0 < y < height)
    room = grid.room_at(point)
    return not grid.inside[room] or dist(point, grid.centre(room)) > _ROOM_RADIUS


def _opening(grid: Grid, room: Room, way: Way) -> _Opening:
    wall = grid.wall(room, way)
    if isinstance(wall, Arc):
        x, y = wall.at((wall.start + wall.end) / 2)
    else:
        (start_x, start_y), (end_x, end_y) = wall
        x = (start_x + end_x) / 2
        y = (start_y + end_y) / 2
    centre_x, centre_y = grid.centre(room)
    distance = dist((x, y), (centre_x, centre_y))
    return _Opening(x, y, (x - centre_x) / distance, (y - centre_y) / distance)


def _arrow(maze: Maze, room: Room, way: Way) -> Group:
    """Return an arrow that points in at the entrance, or out at the exit."""
    opening = _opening(maze.grid, room, way)
    if room == maze.entrance:
        along_x, along_y = -opening.out_x, -opening.out_y
    else:
        along_x, along_y = opening.out_x, opening.out_y

    def along(distance: float) -> Point:
        return distance * along_x, distance * along_y

    shaft = Strokes([(along(_TAIL), along(_NECK))], _SHAFT_WIDTH, _ARROW_COLOUR)
    triangle = Polygon(_HEAD_RADIUS, atan2(along_y, along_x), _ARROW_COLOUR)
    head = Group(*along(_HEAD_CENTRE), 1, [triangle])

    half_length = arrow_length(maze) / 2
    middle_x = opening.x + opening.out_x * half_length * _MIDDLE_TO_WALL
    middle_y = opening.y + opening.out_y * half_length * _MIDDLE_TO_WALL
    return Group(middle_x, middle_y, half_length, [shaft, head])
