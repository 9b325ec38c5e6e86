"""In print, an end on the rim is an opening in the wall, with an arrow."""

from math import atan2, dist

from game.look.markers import Group, Polygon, Strokes
from game.look.palette import rgb
from game.maze.grids.grid import OPPOSITE, Grid, Point, Room, Way
from game.maze.grids.strokes import Arc
from game.maze.maze import Maze

_GREY = rgb(0x8C8C8C)  # too light to be taken for a wall, by a child or by the game


def arrow_length(maze: Maze) -> float:
    """In rooms. A layout leaves this much space all round."""
    return max(1.1, max(maze.grid.extent) / 45)


def opened(maze: Maze) -> tuple[bytearray, list[Group]]:
    """The rooms' open sides with those openings, and the arrows."""
    sides, arrows = bytearray(maze.sides), []
    for room in (maze.entrance, maze.exit):
        if (way := _way_out(maze, room)) is not None:
            sides[room] |= 1 << way
            sides[maze.grid.ahead(room, way)] |= 1 << OPPOSITE[way]
            arrows.append(_arrow(maze, room, way))
    return sides, arrows


def _way_out(maze: Maze, room: Room) -> Way | None:
    """The side of a room on the rim that faces outwards most, if there is space for an arrow beyond it."""
    grid, (x, y) = maze.grid, maze.grid.centre(room)

    def is_clear(way: Way) -> bool:
        (wall_x, wall_y), (dx, dy) = _opening(grid, room, way)
        reaches = (arrow_length(maze) * share for share in (0.4, 0.7, 1))
        return all(_is_outside(grid, (wall_x + dx * reach, wall_y + dy * reach)) for reach in reaches)

    def outwards(way: Way) -> float:
        dx, dy = _opening(grid, room, way)[1]
        return round(dx * (x / grid.middle[0] - 1) + dy * (y / grid.middle[1] - 1), 6)

    ways = (way for way in grid.sides_of(room) if not grid.inside[grid.ahead(room, way)] and is_clear(way))
    return max(ways, key=outwards, default=None)


def _is_outside(grid: Grid, point: Point) -> bool:
    if grid.has_halls:
        return not all(0 < along < length for along, length in zip(point, grid.extent, strict=True))
    room = grid.room_at(point)
    return not grid.inside[room] or dist(point, grid.centre(room)) > 0.7


def _opening(grid: Grid, room: Room, way: Way) -> tuple[Point, Point]:
    """The middle of a side, and the direction out through it."""
    wall, (x, y) = grid.wall(room, way), grid.centre(room)
    (x0, y0), (x1, y1) = [wall.at((wall.start + wall.end) / 2)] * 2 if isinstance(wall, Arc) else wall
    middle = (x0 + x1) / 2, (y0 + y1) / 2
    return middle, ((middle[0] - x) / dist(middle, (x, y)), (middle[1] - y) / dist(middle, (x, y)))


def _arrow(maze: Maze, room: Room, way: Way) -> Group:
    """In at the entrance, and out at the exit."""
    (x, y), (dx, dy) = _opening(maze.grid, room, way)
    half, sign = arrow_length(maze) / 2, -1 if room == maze.entrance else 1
    along_x, along_y = dx * sign, dy * sign
    head = Group(0.3 * along_x, 0.3 * along_y, 1, [Polygon(0.45, atan2(along_y, along_x), _GREY)])
    shaft = Strokes([((-0.62 * along_x, -0.62 * along_y), (0.2 * along_x, 0.2 * along_y))], 0.22, _GREY)
    return Group(x + dx * half * 1.1, y + dy * half * 1.1, half, [shaft, head])
