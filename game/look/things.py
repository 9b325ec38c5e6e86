"""Doors, keys, portals and gems. What belongs together shares a shape as well as a colour."""

from collections.abc import Iterator
from math import cos, pi, sin
from typing import NamedTuple

from game.look.markers import Group, Marker, Polygon, Strokes, Tile, disc
from game.look.palette import GEM, KEY_COLOURS, PORTAL, WHITE, Colour, blend
from game.maze.grids.grid import Point, Room
from game.maze.maze import Maze


class Thing(NamedTuple):
    kind: str
    rooms: tuple[Room, ...]  # from which it is seen
    until: Room  # it is gone once this room's key or gem is taken; 0 for never
    place: Point
    marker: Marker


def _sign(number: int, size: float, colour: Colour) -> Tile | Polygon:
    triangle, diamond = Polygon(size * 1.35, -pi / 2, colour), Polygon(size * 1.25, 0, colour, 4)
    return (triangle, Tile(size * 0.88, size * 0.1, colour), disc(size, colour), diamond)[number]


def key_marker(number: int, ink: Colour) -> Marker:
    shaft = [((0, -0.2), (0, 0.88)), ((0, 0.8), (0.4, 0.8)), ((0, 0.45), (0.3, 0.45))]
    colour = KEY_COLOURS[number]
    edge = Strokes(shaft, 0.4, ink), Group(0, -0.4, 1, [_sign(number, 0.66, ink)])
    head = Group(0, -0.4, 1, [_sign(number, 0.56, colour), _sign(number, 0.24, WHITE)])
    return [*edge, Strokes(shaft, 0.24, colour), head]


def door_marker(number: int, ink: Colour, bearing: float = 0) -> Marker:
    """A slab across the passage, with a post at each end."""
    (x, y), colour = (sin(bearing), -cos(bearing)), KEY_COLOURS[number]
    slab = [((0.8 * x, 0.8 * y), (-0.8 * x, -0.8 * y))]
    posts = [
        ((end * x + 0.5 * y, end * y - 0.5 * x), (end * x - 0.5 * y, end * y + 0.5 * x))
        for end in (-1.1, 1.1)
    ]
    frame = (
        Strokes(slab, 1.2, ink),
        Strokes(slab, 1, colour),
        Strokes(posts, 0.5, ink),
        Strokes(posts, 0.3, colour),
    )
    return [*frame, _sign(number, 0.3, WHITE)]


def portal_marker(number: int, ink: Colour) -> Marker:
    ring = blend(PORTAL, KEY_COLOURS[number], 0.8 * bool(number))
    return [disc(1, ink), disc(0.92, PORTAL), disc(0.72, WHITE), disc(0.62, ring), _sign(number, 0.32, WHITE)]


def gem_marker(ink: Colour) -> Marker:
    glint = Group(-0.14, -0.16, 1, [Polygon(0.22, 0, blend(GEM, WHITE, 0.7), 4)])
    return [Polygon(0.86, 0, ink, 4), Polygon(0.73, 0, GEM, 4), glint]


def things_in(maze: Maze, ink: Colour) -> Iterator[Thing]:
    grid = maze.grid
    for number, (room, beyond, key, _) in enumerate(maze.doors):
        way = grid.way_to(room, beyond)
        marker = door_marker(number, ink, grid.bearing(room, way))
        yield Thing("door", (room, beyond), key, grid.between(room, way, 0.5), marker)
        yield Thing("key", (key,), key, grid.centre(key), key_marker(number, ink))
    for number, pair in enumerate(maze.portals):
        for room in pair:
            yield Thing("portal", (room,), 0, grid.centre(room), portal_marker(number, ink))
    for room in maze.gems:
        yield Thing("gem", (room,), room, grid.centre(room), gem_marker(ink))
