"""Entrance, exit, things and walkers on the board."""

from collections.abc import Iterable
from itertools import pairwise
from math import cos, dist, pi
from typing import NamedTuple

from game.look.colours import Livery, faded
from game.look.markers import Group, Marker, Polygon, Strokes, Tile, entrance_marker, exit_marker
from game.look.things import Sprite, sprites_of
from game.maze.grids.grid import Grid, Point, Room
from game.maze.grids.strokes import points_of
from game.maze.maze import Maze
from game.ui.board.camera import Camera
from game.ui.board.faces import CALM, Face, Mood
from game.ui.drawing.easing import pop, smooth
from game.ui.drawing.painter import Painter

SMALLEST_RADIUS = 4.5  # once rooms are too small to read, being found matters more than the walls
OPACITY_UNDER_BRIDGE = 0.4
# A walker starts to come out from under a bridge at the first distance, and is clear at the second.
UNDER_BRIDGE = 0.3
CLEAR_OF_BRIDGE = 0.8
NEGLIGIBLE = 0.01  # a size or a strength at which nothing is drawn

# The entrance pops up first, and the rest follow after their delays. All of these are in seconds.
POP_SECONDS = 0.25
EXIT_DELAY = 0.15
THINGS_DELAY = 0.3
RIPPLE_SECONDS = 1.8

UPWARDS = -pi / 2
MOST_RECORDINGS = 256


class _Recording(NamedTuple):
    marker: Marker  # It is held so that no other marker can be given its id.
    shapes: list[float]


# This cache is keyed by a marker's id, its radius, the painter's scale and the painter's opacity.
_recordings: dict[tuple[int, float, float, float], _Recording] = {}


class Stretch(NamedTuple):
    """How a walker's body is pulled out of shape."""

    amount: float  # how much longer it is, as a share; a squash is negative
    angle: float


UNSTRETCHED = Stretch(0, 0)


class _Body(NamedTuple):
    """A walker's shape as a rounded square, measured in the walker's radius."""

    half_side: float
    corner_radius: float
    angle: float = 0


_BODIES = {"disc": _Body(1, 1), "square": _Body(0.9, 0.2), "diamond": _Body(0.86, 0.16, angle=pi / 4)}


def marker_radius(camera: Camera) -> float:
    return max(SMALLEST_RADIUS, camera.room_size * camera.grid.marker_radius)


def is_under_bridge(grid: Grid, room: Room) -> bool:
    return grid.stacked(room)[0] != room


def visibility(grid: Grid, room: Room) -> float:
    """The opacity of what stands in a room. Under a bridge it shows only dimly."""
    return OPACITY_UNDER_BRIDGE if is_under_bridge(grid, room) else 1


def opacity_among(grid: Grid, place: Point, rooms: Iterable[Room]) -> float:
    """The opacity of a walker on the way between these rooms. It dims near one that lies under a bridge."""
    opacity = 1.0
    for room in rooms:
        distance = dist(place, grid.centre(room))
        clearance = smooth((distance - UNDER_BRIDGE) / (CLEAR_OF_BRIDGE - UNDER_BRIDGE))
        opacity = min(opacity, visibility(grid, room) + clearance)
    return opacity


def draw_marker(painter: Painter, marker: Marker, centre: Point, radius: float) -> None:
    centre_x, centre_y = centre

    def on_canvas(x: float, y: float) -> Point:
        return centre_x + x * radius, centre_y + y * radius

    for part in marker:
        match part:
            case Tile(half_side, corner_radius, colour):
                painter.tile(centre, (half_side * radius, half_side * radius), corner_radius * radius, colour)
            case Polygon(reach, angle, colour, corners=3):
                painter.triangle(centre, reach * radius, angle, colour)
            case Polygon(reach, angle, colour):
                # A diamond is a square that is turned, so that a corner points along the angle.
                half_side = reach * radius * cos(pi / 4)
                painter.tile(centre, (half_side, half_side), 0, colour, angle=angle + pi / 4)
            case Strokes(paths, width, colour):
                for path in paths:
                    for start, end in pairwise(points_of(path)):
                        painter.line(on_canvas(*start), on_canvas(*end), width * radius / 2, colour)
            case Group(left, top, scale, elements):
                draw_marker(painter, list(elements), on_canvas(left, top), radius * scale)


def draw_recorded(painter: Painter, marker: Marker, centre: Point, radius: float) -> None:
    """Draw a marker that comes again in every frame. Its shapes are worked out only the first time."""
    key = id(marker), radius, painter.scale, painter.opacity
    if key not in _recordings:
        if len(_recordings) >= MOST_RECORDINGS:
            _recordings.clear()
        shapes = painter.record(lambda: draw_marker(painter, marker, (0, 0), radius))
        _recordings[key] = _Recording(marker, shapes)
    painter.replay_at(_recordings[key].shapes, centre)


def draw_things(painter: Painter, camera: Camera, things: Iterable[Sprite], size: float = 1) -> None:
    """Draw the sprites that are in view. `size` is a share of their usual size."""
    if size <= NEGLIGIBLE:
        return
    radius = marker_radius(camera) * size
    in_view = camera.box.inset(-2 * radius, -2 * radius)
    for thing in things:
        centre = camera.point(thing.place)
        if in_view.holds(centre):
            draw_recorded(painter, thing.marker, centre, radius)


def draw_furnished(painter: Painter, camera: Camera, maze: Maze, age: float = 1) -> None:
    """Draw the ends and all the things of a maze that nobody is running."""
    size = pop((age - THINGS_DELAY) / POP_SECONDS)
    draw_things(painter, camera, sprites_of(maze, painter.palette.ink), size)
    draw_ends(painter, camera, maze, age)


def draw_ends(
    painter: Painter,
    camera: Camera,
    maze: Maze,
    age: float = 1,
    ripple: float = 0,
    exit_size: float = 1,
    entrance_size: float = 1,
) -> None:
    """Draw the entrance and the exit as they are `age` seconds after they began to pop up.

    `ripple` is the strength, from 0 to 1, of a ring that spreads from the exit again and again.
    `exit_size` and `entrance_size` are shares of the usual size.
    """
    radius = marker_radius(camera)
    ink = painter.palette.ink
    if age > 0:
        entrance_radius = radius * entrance_size * pop(age / POP_SECONDS)
        draw_recorded(painter, entrance_marker(ink, maze), camera.centre_of(maze.entrance), entrance_radius)
    if age > EXIT_DELAY:
        centre = camera.centre_of(maze.exit)
        if ripple > NEGLIGIBLE:
            _draw_ripple(painter, centre, radius, age, ripple)
        exit_radius = radius * exit_size * pop((age - EXIT_DELAY) / POP_SECONDS)
        with painter.fading(visibility(maze.grid, maze.exit)):
            draw_recorded(painter, exit_marker(ink), centre, exit_radius)


def _draw_ripple(painter: Painter, centre: Point, radius: float, age: float, strength: float) -> None:
    phase = age / RIPPLE_SECONDS % 1
    opacity = strength * 6 * phase * (1 - phase) ** 2  # which rises quickly, and falls slowly to nothing
    reach = radius * (1 + 1.6 * phase)
    width = max(1.5, radius * 0.12)
    painter.ring(centre, reach, faded(painter.palette.ghost, opacity), width)


def radius_for_width(shape: str, width: float) -> float:
    """The radius at which a walker of this shape is at least so wide. Only a square needs more than half."""
    if shape == "square":
        return width / 2 / _BODIES[shape].half_side
    return width / 2


def draw_walker(
    painter: Painter,
    centre: Point,
    radius: float,
    gaze: Point,
    livery: Livery,
    mood: Mood = CALM,
    stretch: Stretch = UNSTRETCHED,
) -> None:
    """Draw a body with a face, which looks along the vector `gaze`."""
    shape, colour = livery
    opacity = colour[-1]
    ink = faded(painter.palette.ink, opacity)
    outline = max(1.0, radius * 0.11)
    if shape == "triangle":
        # A triangle stands lower so that it looks centred, and has less room for its face.
        x, y = centre
        centre = x, y + radius * 0.26
        reach = radius * 1.4
        face_radius = radius * 0.7
        painter.triangle(centre, reach, UPWARDS, ink)
        painter.triangle(centre, reach - 2 * outline, UPWARDS, colour)
    else:
        body = _BODIES[shape]
        # A disc can turn to stretch along any angle. A body with corners stretches along its own sides.
        angle = stretch.angle if shape == "disc" else body.angle
        lengthening = 1 + stretch.amount * cos(2 * (stretch.angle - angle))
        half_side = body.half_side * radius
        half_size = half_side * lengthening, half_side / lengthening
        corner_radius = min(body.corner_radius * radius, *half_size)
        face_radius = min(half_size)
        painter.tile(centre, half_size, corner_radius, colour, ink, outline, angle)
    Face(painter, centre, face_radius, gaze, ink).draw(mood)
