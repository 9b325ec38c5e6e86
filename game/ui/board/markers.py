"""Entrance, exit, player and ghost. Each has a shape of its own, and fits between the walls."""

from math import atan2, cos, hypot, sin

from game.maze.maze import Maze
from game.ui.board.camera import Camera
from game.ui.drawing.box import Point
from game.ui.drawing.easing import pop
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import BLUE, LIME, WHITE, Colour, faded

RADIUS = 0.39  # in rooms: its outline rests on the corridor's edge, and the wall still shows beyond
SMALLEST = 4.5  # once rooms are too small to read, being found matters more than the walls


def marker_radius(camera: Camera) -> float:
    return max(SMALLEST, camera.room_size * RADIUS)


def draw_entrance(painter: Painter, centre: Point, radius: float) -> None:
    ink = painter.theme.ink
    painter.tile(centre, (radius, radius), radius * 0.36, LIME, ink, max(0.8, radius * 0.1))
    painter.triangle((centre[0] - radius * 0.06, centre[1]), radius * 0.52, 0, ink)


def draw_exit(painter: Painter, centre: Point, radius: float) -> None:
    painter.disc(centre, radius, WHITE, painter.theme.ink, radius * 0.08)
    painter.disc(centre, radius * 0.8, BLUE)
    painter.disc(centre, radius * 0.25, WHITE)


def draw_ends(painter: Painter, camera: Camera, maze: Maze, age: float, beacon: float | None = None) -> None:
    """The entrance pops up, then the exit. `beacon` is a clock for the ring that ripples round the exit."""
    radius, exit_centre = marker_radius(camera), camera.centre_of(maze.exit)
    if age > 0:
        draw_entrance(painter, camera.centre_of(maze.entrance), radius * pop(age / 0.25))
    if age > 0.15:
        if beacon is not None:
            phase = beacon / 1.8 % 1
            ripple = faded(painter.theme.ghost, 3 * phase * (1 - phase) ** 2 * 2)
            painter.ring(exit_centre, radius * (1 + 1.6 * phase), ripple, max(1.5, radius * 0.12))
        draw_exit(painter, exit_centre, radius * pop((age - 0.15) / 0.25))


def draw_walker(painter: Painter, centre: Point, radius: float, gaze: Point, colour: Colour) -> None:
    ink = faded(painter.theme.ink, colour[3])
    painter.disc(centre, radius, colour, ink, max(1.0, radius * 0.13))
    for side in (-1, 1):
        eye = centre[0] + radius * (0.3 * side + 0.24 * gaze[0]), centre[1] + radius * (0.3 * gaze[1] - 0.08)
        painter.tile(eye, (radius * 0.15, radius * 0.2), radius * 0.15, ink)


def draw_exit_pointer(painter: Painter, camera: Camera, player: Point, maze: Maze) -> None:
    """At the panel's edge, on the line from the player to an exit that is out of view."""
    goal, frame = camera.centre_of(maze.exit), camera.box.inset(30, 30)
    if camera.box.holds(goal):
        return
    dx, dy = goal[0] - player[0], goal[1] - player[1]
    angle = atan2(dy, dx)
    shares = (
        ((frame.right if dx > 0 else frame.x) - player[0]) / dx if dx else 1,
        ((frame.bottom if dy > 0 else frame.y) - player[1]) / dy if dy else 1,
    )
    reach = min((share for share in shares if share > 0), default=0) * hypot(dx, dy)
    centre = player[0] + cos(angle) * reach, player[1] + sin(angle) * reach
    tail, head = ((centre[0] + cos(angle) * along, centre[1] + sin(angle) * along) for along in (-10, 5))
    painter.disc(centre, 23, WHITE, painter.theme.ink, 4)
    painter.line(tail, head, 3.5, BLUE)
    painter.triangle(head, 12, angle, BLUE)
