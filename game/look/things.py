"""The one drawing of each thing, for the window, prints and GIFs alike.

What belongs together, such as a door and its key, shares a sign as well as a colour.
"""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin
from typing import NamedTuple

from game.look.colours import (
    GATE,
    GEM,
    HIDE,
    HORN,
    KEY_COLOURS,
    MUZZLE,
    PICK,
    PORTAL,
    STEEL,
    WHITE,
    Colour,
    blend,
)
from game.look.markers import Group, Marker, Polygon, Strokes, Tile, disc
from game.maze.grids.grid import Point, Room
from game.maze.maze import Maze
from game.maze.state import Inventory
from game.maze.things.door import Door
from game.maze.things.gate import Gate, Lever
from game.maze.things.gem import Gem
from game.maze.things.portal import Portal

LEVER_TILT = 0.6  # radians from upright

Line = Sequence[Point]


class Sprite(NamedTuple):
    """One visible part of a thing. A door has two: itself and its key."""

    name: str
    rooms: tuple[Room, ...]  # those from which it is seen
    place: Point
    marker: Marker
    until: Room | None = None  # it is gone once the pickup of this room has been taken


def sprites_of(maze: Maze, ink: Colour, inventory: Inventory | None = None) -> Iterator[Sprite]:
    """Yield every sprite. Gates and levers stand as the inventory has them, or else as at the start."""
    inventory = inventory or maze.start.inventory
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
    for gate in maze.things_of(Gate):
        tail, head = gate.direction(inventory)
        way = grid.way_to(tail, head)
        chevrons = gate_marker(ink, grid.bearing(tail, way))
        yield Sprite("gate", (tail, head), grid.between(tail, way, 0.5), chevrons)
    for lever in maze.things_of(Lever):
        handle = lever_marker(ink, inventory.gates_turned)
        yield Sprite("lever", (lever.room,), grid.centre(lever.room), handle)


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


def _rotated(line: Line, angle: float) -> Line:
    """Turn a line clockwise about the marker's centre."""
    return [(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)) for x, y in line]


def gate_marker(ink: Colour, bearing: float = 0) -> Marker:
    """Two chevrons that point along the bearing, which is the way that the gate can be passed."""
    chevrons = []
    for tip in (-0.14, 0.7):
        back = tip - 0.56
        chevrons.append(_rotated([(back, -0.58), (tip, 0), (back, 0.58)], bearing))
    return [Strokes(chevrons, 0.42, ink), Strokes(chevrons, 0.27, GATE)]


def lever_marker(ink: Colour, is_turned: bool = False) -> Marker:
    """A handle on a base. It leans to the right at the start, and to the left while the gates are turned."""
    return tilted_lever_marker(ink, -LEVER_TILT if is_turned else LEVER_TILT)


def tilted_lever_marker(ink: Colour, tilt: float) -> Marker:
    pivot_y = 0.5
    knob_x = sin(tilt)
    knob_y = pivot_y - cos(tilt)
    handle = [((0, pivot_y), (knob_x, knob_y))]
    base = [((-0.52, 0.58), (0.52, 0.58))]
    return [
        Strokes(handle, 0.32, ink),
        Strokes(handle, 0.13, STEEL),
        Strokes(base, 0.56, ink),
        Strokes(base, 0.36, GATE),
        Group(knob_x, knob_y, 1, [disc(0.39, ink), disc(0.29, GATE)]),
    ]


def pick_marker(ink: Colour, angle: float = pi / 4) -> Marker:
    """A pickaxe. At an angle of 0 it stands upright, with its head at the top."""
    handle = [_rotated([(0, 0.9), (0, -0.74)], angle)]
    blade = [_rotated([(-0.8, -0.26), (-0.44, -0.54), (0, -0.64), (0.44, -0.54), (0.8, -0.26)], angle)]
    thick_of_blade = [blade[0][1:-1]]
    return [
        Strokes(handle, 0.38, ink),
        Strokes(blade, 0.3, ink),
        Strokes(thick_of_blade, 0.44, ink),
        Strokes(handle, 0.2, PICK),
        Strokes(blade, 0.13, STEEL),
        Strokes(thick_of_blade, 0.26, STEEL),
    ]


def dig_marker(ink: Colour, colour: Colour = PICK) -> Marker:
    """The star of cracks that a pick leaves. It stands on the middle of a wall, which shows round it."""
    tips = (0.08, -0.6), (0.52, -0.26), (0.42, 0.42), (-0.1, 0.56), (-0.56, 0.2), (-0.38, -0.36)
    cracks = [((0, 0), tip) for tip in tips]
    return [Strokes(cracks, 0.34, ink), Strokes(cracks, 0.17, colour), disc(0.15, WHITE)]


def minotaur_marker(ink: Colour, is_asleep: bool = False, gaze: Point = (0, 0), tilt: float = 0) -> Marker:
    """A bull's head with two horns. His face is shifted a little along the vector `gaze`."""
    gaze_x, gaze_y = gaze
    return [
        *_horns(ink, tilt),
        Group(0, 0.12, 1, [Tile(0.76, 0.66, ink), Tile(0.66, 0.56, HIDE)]),
        Group(0.1 * gaze_x, 0.07 * gaze_y, 1, _bulls_face(ink, is_asleep, tilt)),
    ]


def horns_marker(ink: Colour) -> Marker:
    """The Minotaur's horns alone, as a sign that he is coming."""
    return [Group(0, 0.6, 1, _horns(ink, tilt=0))]


def _horns(ink: Colour, tilt: float) -> Marker:
    horns = []
    for side in (-1, 1):
        horns.append(_rotated([(0.44 * side, -0.34), (0.8 * side, -0.52), (0.84 * side, -0.92)], tilt))
    roots = [horn[:2] for horn in horns]
    return [
        Strokes(horns, 0.3, ink),
        Strokes(roots, 0.42, ink),
        Strokes(horns, 0.15, HORN),
        Strokes(roots, 0.26, HORN),
    ]


def _bulls_face(ink: Colour, is_asleep: bool, tilt: float) -> Marker:
    muzzle = [_rotated([(-0.2, 0.5), (0.2, 0.5)], tilt)]
    face: Marker = [Strokes(muzzle, 0.66, ink), Strokes(muzzle, 0.54, MUZZLE)]
    for side in (-1, 1):
        nostril, eye = _rotated([(0.19 * side, 0.5), (0.3 * side, -0.06)], tilt)
        face.append(Group(*nostril, 1, [disc(0.09, ink)]))
        if is_asleep:
            eyelid = _rotated([(0.18 * side, -0.04), (0.44 * side, -0.06)], tilt)
            face.append(Strokes([eyelid], 0.1, HORN))
        else:
            brow = _rotated([(0.12 * side, -0.14), (0.48 * side, -0.3)], tilt)
            face.append(Group(*eye, 1, [disc(0.16, WHITE), disc(0.08, ink)]))
            face.append(Strokes([brow], 0.14, ink))
    return face
