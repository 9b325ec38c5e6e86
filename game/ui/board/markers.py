"""Entrance, exit and walkers on the board."""

from game.look.markers import Marker, Tile, entrance_marker, exit_marker
from game.look.palette import Colour, faded
from game.maze.grids.grid import Grid, Point, Room
from game.maze.maze import Maze
from game.ui.board.camera import Camera
from game.ui.drawing.easing import pop
from game.ui.drawing.painter import Painter

SMALLEST = 4.5  # once rooms are too small to read, being found matters more than the walls


def marker_radius(camera: Camera) -> float:
    return max(SMALLEST, camera.room_size * camera.grid.marker)


def visibility(grid: Grid, room: Room) -> float:
    """What stands under a bridge shows through it dimly."""
    return 1 if grid.stacked(room)[0] == room else 0.4


def draw_marker(painter: Painter, marker: Marker, centre: Point, radius: float) -> None:
    for part in marker:
        if isinstance(part, Tile):
            painter.tile(centre, (part.half_side * radius,) * 2, part.radius * radius, part.colour)
        else:
            painter.triangle(centre, part.reach * radius, part.angle, part.colour)


def draw_ends(painter: Painter, camera: Camera, maze: Maze, age: float = 1, rippling: bool = False) -> None:
    """The entrance pops up, and then the exit."""
    radius, goal, ink = marker_radius(camera), camera.centre_of(maze.exit), painter.palette.ink
    if age > 0:
        start = camera.centre_of(maze.entrance)
        draw_marker(painter, entrance_marker(ink, maze), start, radius * pop(age / 0.25))
    if age > 0.15:
        if rippling:
            phase = age / 1.8 % 1
            ripple = faded(painter.palette.ghost, 6 * phase * (1 - phase) ** 2)
            painter.ring(goal, radius * (1 + 1.6 * phase), ripple, max(1.5, radius * 0.12))
        with painter.fading(visibility(maze.grid, maze.exit)):
            draw_marker(painter, exit_marker(ink), goal, radius * pop((age - 0.15) / 0.25))


def draw_walker(painter: Painter, centre: Point, radius: float, gaze: Point, colour: Colour) -> None:
    ink = faded(painter.palette.ink, colour[3])
    painter.disc(centre, radius, colour, ink, max(1.0, radius * 0.13))
    for side in (-1, 1):
        eye = centre[0] + radius * (0.3 * side + 0.24 * gaze[0]), centre[1] + radius * (0.3 * gaze[1] - 0.08)
        painter.tile(eye, (radius * 0.15, radius * 0.2), radius * 0.15, ink)
