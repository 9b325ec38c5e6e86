"""The one drawing of each thing, for the window, prints and GIFs alike.

What belongs together shares a shape as well as a colour: a door has its key's sign, and the two portals of a
pair are the same whirl.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import cos, pi, sin, tau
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
    PORTAL_COLOURS,
    STEEL,
    WHITE,
    Colour,
    blend,
)
from game.look.markers import CACHED_MARKERS, Group, Marker, Polygon, Strokes, Tile, disc
from game.maze.grids.grid import Point, Room
from game.maze.maze import Maze
from game.maze.state import Inventory
from game.maze.things.door import Door
from game.maze.things.gate import Gate, Lever
from game.maze.things.gem import Gem
from game.maze.things.portal import Portal

LEVER_TILT = 0.6  # radians from upright
# A search passes a door once it has the key, and a gate from either side once it has been to a lever.
# The door or the gate then fades to this opacity, or the search would seem to go through it while it is shut.
OPENED_OPACITY = 0.3
# The mark of a dig is so much larger than other markers, to stand out from the path and the wall under it.
DIG_SCALE = 1.5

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


def rooms_that_open(sprite: Sprite, maze: Maze) -> list[Room]:
    """Return the rooms of which a search has to reach one, for this door or gate to fade."""
    if sprite.name == "door" and sprite.until is not None:
        return [sprite.until]
    if sprite.name == "gate":
        return [lever.room for lever in maze.things_of(Lever)]
    return []


def places_of_digs(maze: Maze, path: Iterable[Room]) -> list[Point]:
    """Return the middle of each wall that the path digs through."""
    if not maze.digs:
        return []  # The path of a huge maze takes long to read.
    grid = maze.grid
    return [grid.between(room, grid.way_to(room, ahead), 0.5) for room, ahead in maze.digs_along(path)]


def _sign(number: int, size: float, colour: Colour) -> Tile | Polygon:
    """A triangle, a square, a disc or a diamond. Their sizes are evened out to look alike."""
    signs: list[Tile | Polygon] = [
        Polygon(size * 1.35, -pi / 2, colour),
        Tile(size * 0.88, size * 0.1, colour),
        disc(size, colour),
        Polygon(size * 1.25, 0, colour, corners=4),
    ]
    return signs[number]


@lru_cache(CACHED_MARKERS)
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


@lru_cache(CACHED_MARKERS)
def door_marker(number: int, ink: Colour, bearing: float = 0) -> Marker:
    """A padlock with its key's sign. It hangs on a bar across a passage that runs along the bearing."""
    colour = KEY_COLOURS[number]
    bar = [_rotated([(0, -0.9), (0, 0.9)], bearing)]
    arch = [(0.36 * cos(step * pi / 5), -0.5 - 0.36 * sin(step * pi / 5)) for step in range(6)]
    shackle = [[(0.36, -0.1), *arch, (-0.36, -0.1)]]
    body = [Tile(0.68, 0.22, ink), Tile(0.57, 0.12, colour), _sign(number, 0.35, WHITE)]
    return [
        Strokes(bar, 0.4, ink),
        Group(0, -0.46, 1, [disc(0.3, WHITE)]),  # This keeps the bar from showing through the shackle.
        Strokes(shackle, 0.36, ink),
        Strokes(shackle, 0.17, colour),
        Group(0, 0.34, 1, body),
    ]


class _Whirl(NamedTuple):
    """Arms that wind outwards from a marker's centre."""

    arms: int
    turns: float  # how far each arm winds
    inner_radius: float
    outer_radius: float
    lines_per_arm: int
    width: float

    def paths(self) -> list[Line]:
        paths: list[Line] = []
        for arm in range(self.arms):
            points = []
            for index in range(self.lines_per_arm + 1):
                share = index / self.lines_per_arm
                radius = self.inner_radius + (self.outer_radius - self.inner_radius) * share
                angle = tau * (arm / self.arms + self.turns * (share - 1)) - pi / 4
                points.append((radius * cos(angle), radius * sin(angle)))
            paths.append(points)
        return paths


# Each pair of portals has its own number of arms. Four would look like a swastika, and too like three.
_WHIRLS = (
    _Whirl(arms=1, turns=1.75, inner_radius=0.06, outer_radius=0.8, lines_per_arm=24, width=0.17),
    _Whirl(arms=2, turns=0.36, inner_radius=0.22, outer_radius=0.9, lines_per_arm=5, width=0.28),
    _Whirl(arms=3, turns=0.24, inner_radius=0.16, outer_radius=0.78, lines_per_arm=4, width=0.26),
    _Whirl(arms=6, turns=0.1, inner_radius=0.34, outer_radius=0.9, lines_per_arm=2, width=0.17),
)


@lru_cache(CACHED_MARKERS)
def portal_marker(number: int, ink: Colour) -> Marker:
    """A whirl. Its arms stick out, so that it does not have the exit's round outline."""
    whirl = _WHIRLS[number]
    arms = whirl.paths()
    colour = PORTAL_COLOURS[number]
    if whirl.arms == 1:
        return _spiral(arms[0], whirl.width, ink)
    eye_radius = whirl.inner_radius + whirl.width / 2
    outline = 0.1
    return [
        Strokes(arms, whirl.width + 2 * outline, ink),
        disc(eye_radius + outline, ink),
        Strokes(arms, whirl.width, colour),
        disc(eye_radius, colour),
        disc(eye_radius * 0.55, ink),
    ]


def _spiral(arm: Line, width: float, ink: Colour) -> Marker:
    """A pale line that winds out of a dark pool, which has the outline of a snail's shell."""
    last_turn = [arm[len(arm) * 2 // 5 :]]
    return [
        Strokes(last_turn, 0.5, ink),
        disc(0.5, PORTAL),
        Strokes(last_turn, 0.34, PORTAL),
        Strokes([arm], width * 0.8, blend(PORTAL, WHITE, 0.85)),
    ]


@lru_cache(CACHED_MARKERS)
def gem_marker(ink: Colour) -> Marker:
    """A cut stone seen from the side, with a flat, pale crown and a point below."""
    outline = [(-0.44, -0.64), (0.44, -0.64), (0.84, -0.18), (0, 0.82), (-0.84, -0.18), (-0.44, -0.64)]
    # No part fills a free shape, so thick lines and a disc fill this one, and the outline trims them.
    pavilion = [(-0.58, -0.16), (0, 0.54), (0.58, -0.16)]
    crown = [(-0.64, -0.28), (-0.38, -0.5), (0.38, -0.5), (0.64, -0.28), (-0.64, -0.28)]
    facets = [(-0.26, -0.14), (0, 0.66), (0.26, -0.14)]
    return [
        disc(0.42, GEM),
        Strokes([pavilion], 0.36, GEM),
        Strokes([facets], 0.07, blend(GEM, ink, 0.4)),
        Strokes([crown], 0.26, blend(GEM, WHITE, 0.5)),
        Strokes([[(-0.34, -0.36), (-0.22, -0.46)]], 0.15, WHITE),
        Strokes([outline], 0.13, ink),
    ]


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
