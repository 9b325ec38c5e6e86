"""Entrance, exit, things and walkers on the board."""

from collections.abc import Iterable
from math import cos, pi

from game.look.markers import Group, Marker, Polygon, Strokes, Tile, entrance_marker, exit_marker
from game.look.palette import Livery, faded
from game.look.things import Sprite, sprites_of
from game.maze.grids.grid import Grid, Point, Room
from game.maze.grids.strokes import points_of
from game.maze.maze import Maze
from game.ui.board.camera import Camera
from game.ui.drawing.easing import pop
from game.ui.drawing.painter import Painter

SMALLEST = 4.5  # once rooms are too small to read, being found matters more than the walls
_BODIES = {"disc": (1, 1, 0), "square": (0.9, 0.2, 0), "diamond": (0.86, 0.16, pi / 4)}  # as tiles


def marker_radius(camera: Camera) -> float:
    return max(SMALLEST, camera.room_size * camera.grid.marker)


def visibility(grid: Grid, room: Room) -> float:
    """What stands under a bridge shows through it dimly."""
    return 1 if grid.stacked(room)[0] == room else 0.4


def draw_marker(painter: Painter, marker: Marker, centre: Point, radius: float) -> None:
    def point(x: float, y: float) -> Point:
        return centre[0] + x * radius, centre[1] + y * radius

    for part in marker:
        match part:
            case Tile(half_side, corner, colour):
                painter.tile(centre, (half_side * radius,) * 2, corner * radius, colour)
            case Polygon(reach, angle, colour, 3):
                painter.triangle(centre, reach * radius, angle, colour)
            case Polygon(reach, angle, colour):
                painter.tile(centre, (reach * radius * cos(pi / 4),) * 2, 0, colour, angle=angle + pi / 4)
            case Strokes(paths, width, colour):
                for start, end in map(points_of, paths):
                    painter.line(point(*start), point(*end), width * radius / 2, colour)
            case Group(x, y, scale, parts):
                draw_marker(painter, list(parts), point(x, y), radius * scale)


def draw_things(painter: Painter, camera: Camera, things: Iterable[Sprite], size: float = 1) -> None:
    radius = marker_radius(camera) * size
    in_view = camera.box.inset(-2 * radius, -2 * radius)
    for thing in things if size > 0.01 else ():
        if in_view.holds(centre := camera.point(thing.place)):
            draw_marker(painter, thing.marker, centre, radius)


def draw_furnished(painter: Painter, camera: Camera, maze: Maze, age: float = 1) -> None:
    """The ends of a maze that nobody is running, and all its things."""
    draw_things(painter, camera, sprites_of(maze, painter.palette.ink), pop((age - 0.3) / 0.25))
    draw_ends(painter, camera, maze, age)


def draw_ends(painter: Painter, camera: Camera, maze: Maze, age: float = 1, ripple: float = 0) -> None:
    """The entrance pops up, and then the exit."""
    radius, goal, ink = marker_radius(camera), camera.centre_of(maze.exit), painter.palette.ink
    if age > 0:
        start = camera.centre_of(maze.entrance)
        draw_marker(painter, entrance_marker(ink, maze), start, radius * pop(age / 0.25))
    if age > 0.15:
        if ripple > 0.01:
            phase = age / 1.8 % 1
            colour = faded(painter.palette.ghost, ripple * 6 * phase * (1 - phase) ** 2)
            painter.ring(goal, radius * (1 + 1.6 * phase), colour, max(1.5, radius * 0.12))
        with painter.fading(visibility(maze.grid, maze.exit)):
            draw_marker(painter, exit_marker(ink), goal, radius * pop((age - 0.15) / 0.25))


def draw_walker(painter: Painter, centre: Point, radius: float, gaze: Point, livery: Livery) -> None:
    (x, y), (shape, colour) = centre, livery
    ink, edge = faded(painter.palette.ink, colour[3]), max(1.0, radius * 0.13)
    if shape == "triangle":
        y += radius * 0.26
        painter.triangle((x, y), radius * 1.4, -pi / 2, ink)
        painter.triangle((x, y), radius * 1.4 - 2 * edge, -pi / 2, colour)
        radius *= 0.8
    else:
        half, corner, angle = _BODIES[shape]
        painter.tile(centre, (half * radius,) * 2, corner * radius, colour, ink, edge, angle)
    for side in (-1, 1):
        eye = x + radius * (0.3 * side + 0.24 * gaze[0]), y + radius * (0.3 * gaze[1] - 0.08)
        painter.tile(eye, (radius * 0.15, radius * 0.2), radius * 0.15, ink)
