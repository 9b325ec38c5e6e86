"""The one drawing of each thing, for the window, prints and GIFs alike.

What belongs together, such as a door and its key, shares a sign as well as a colour.
"""

from collections.abc import Iterator
from math import cos, pi, sin
from typing import NamedTuple

from game.look.colours import GEM, KEY_COLOURS, PORTAL, WHITE, Colour, blend
from game.look.markers import Group, Marker, Polygon, Strokes, Tile, disc
from game.maze.grids.grid import Point, Room
from game.maze.maze import Maze
from game.maze.things.door import Door
from game.maze.things.gem import Gem
from game.maze.things.portal import Portal


class Sprite(NamedTuple):
    """One visible part of a thing. A door has two: itself and its key."""

    name: str
    rooms: tuple[Room, ...]  # those from which it is seen
    place: Point
    marker: Marker
    until: Room | None = None  # it is gone once the pickup of this room has been taken


def sprites_of(maze: Maze, ink: Colour) -> Iterator[Sprite]:
    grid = maze.grid
    for number, door in enumerate(maze.things_of(Door)):
        way = grid.way_to(door.room, door.beyond)
        slab = door_marker(number, ink, grid.bearing(door.room, way))
        yield Sprite("door", (door.room, door.beyond), grid.between(door.room, way, 0.5), slab, door.key)
        yield Sprite("key", (door.key,), grid.centre(door.key), key_marker(number, ink), door.key)
    for number, portal in enumerate(maze.things_of(Portal)):
        for room in portal.rooms:
            yield Sprite("portal", (room,), grid.centre(room), portal_marker(number, ink))
    for gem in maze.things_of(Gem):
        yield Sprite("gem", (gem.room,), grid.centre(gem.room), gem_marker(ink), gem.room)


def _sign(number: int, size: float, colour: Colour) -> Tile | Polygon:
    """A triangle, a square, a disc or a diamond. Their sizes are evened out to look alike."""
    signs: list[Tile | Polygon] = [
        Polygon(size * 1.35, -pi / 2, colour),
        Tile(size * 0.88, size * 0.1, colour),
        disc(size, colour),
        Polygon(size * 1.25, 0, colour, corners=4),
    ]
    return signs[number]


def key_marker(number: int, ink: Colour) -> Marker:
    colour = KEY_COLOURS[number]
    shaft = ((0, -0.2), (0, 0.88))
    teeth = [((0, 0.8), (0.4, 0.8)), ((0, 0.45), (0.3, 0.45))]
    head_y = -0.4
    return [
        Strokes([shaft, *teeth], 0.4, ink),
        Group(0, head_y, 1, [_sign(number, 0.66, ink)]),
        Strokes([shaft, *teeth], 0.24, colour),
        Group(0, head_y, 1, [_sign(number, 0.56, colour), _sign(number, 0.24, WHITE)]),
    ]


def door_marker(number: int, ink: Colour, bearing: float = 0) -> Marker:
    """A slab across a passage that runs along the bearing, with a post at each end."""
    colour = KEY_COLOURS[number]
    across_x = sin(bearing)
    across_y = -cos(bearing)

    def point(across: float, along: float) -> Point:
        return across * across_x + along * across_y, across * across_y - along * across_x

    slab = [(point(0.8, 0), point(-0.8, 0))]
    posts = [(point(end, 0.5), point(end, -0.5)) for end in (-1.1, 1.1)]
    return [
        Strokes(slab, 1.2, ink),
        Strokes(slab, 1, colour),
        Strokes(posts, 0.5, ink),
        Strokes(posts, 0.3, colour),
        _sign(number, 0.3, WHITE),
    ]


def portal_marker(number: int, ink: Colour) -> Marker:
    core = PORTAL if number == 0 else blend(PORTAL, KEY_COLOURS[number], 0.8)
    return [disc(1, ink), disc(0.92, PORTAL), disc(0.72, WHITE), disc(0.62, core), _sign(number, 0.32, WHITE)]


def gem_marker(ink: Colour) -> Marker:
    glint = Group(-0.14, -0.16, 1, [Polygon(0.22, 0, blend(GEM, WHITE, 0.7), corners=4)])
    return [Polygon(0.86, 0, ink, corners=4), Polygon(0.73, 0, GEM, corners=4), glint]
