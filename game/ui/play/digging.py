"""What a dig does to the rock: the crack, the opening that closes again, the chips, and the scar."""

from itertools import pairwise
from math import cos, dist, pi, sin, tau
from typing import NamedTuple

from game.look.colours import PICK, Colour, blend, faded
from game.look.things import dig_marker
from game.maze.grids.grid import Grid, Point, Room, Way
from game.rules.run import Run
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_marker, marker_radius
from game.ui.drawing.easing import between, clamp, smooth
from game.ui.drawing.painter import Painter

# These are in seconds. The opening's two count from when the runner has come out of it.
OPEN_SECONDS = 0.16
CLOSING_SECONDS = 0.3
CHIP_SECONDS = 0.55
SHAKE_SECONDS = 0.2

SHAKE_REACH = 3.5  # layout units
SHAKES = 2  # there and back

CHIPS = 14
# Multiples of these spread evenly without a pattern that shows, so the chips need no random numbers.
GOLDEN_ANGLE = 2.39996
ROOT_OF_TWO = 1.41421

SCAR_SIZE = 0.62  # as a share of a marker's
STUB = 0.3  # the share of a dug step over which a trail is drawn, at either end

# Each point is (through the wall, along the wall), in half thicknesses of the wall from its middle.
_CRACKS = (
    ((-1, 0), (-0.4, 0.35), (0.2, -0.25), (0.9, 0.15)),
    ((-1, 0), (-0.45, -0.55), (-0.2, -1.1), (0.4, -1.45)),
    ((-0.4, 0.35), (-0.3, 0.9), (0.25, 1.1), (0.45, 1.55)),
)

Dig = tuple[Room, Room]  # the room that it led from, and the room that it led into


class Wall(NamedTuple):
    """The rock between two rooms."""

    middle: Point
    bearing: float  # of the way through it
    half_thickness: float  # in rooms

    @classmethod
    def of(cls, grid: Grid, room: Room, way: Way) -> "Wall":
        step = dist(grid.centre(room), grid.centre(grid.ahead(room, way)))
        half_thickness = step / 2 - grid.corridor_half_width
        return cls(grid.between(room, way, 0.5), grid.bearing(room, way), half_thickness)

    @classmethod
    def dug_by(cls, grid: Grid, dig: Dig) -> "Wall":
        room, beyond = dig
        return cls.of(grid, room, grid.way_to(room, beyond))

    def place(self, through: float, along: float) -> Point:
        """The place that lies so many rooms from the middle, through the wall and along it."""
        x, y = self.middle
        dx = cos(self.bearing)
        dy = sin(self.bearing)
        return x + through * dx - along * dy, y + through * dy + along * dx


class Digging:
    """One run's newest dig. It reads the run and needs no events, so it serves ghosts and rivals too."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._digs_seen = len(run.dug)
        self._struck: Wall | None = None  # until the rock has closed and the chips have settled
        self._since_strike = 0.0
        self._since_through = 0.0
        self._calm = False

    def update(self, seconds: float, calm: bool) -> None:
        run = self._run
        self._calm = calm
        if len(run.dug) > self._digs_seen:
            self._digs_seen = len(run.dug)
            # A continued run has made digs that are long over.
            if run.walker.room in run.dug[-1]:
                self._struck = Wall.dug_by(run.maze.grid, run.dug[-1])
                self._since_strike = 0.0
                self._since_through = 0.0
        if self._struck is None:
            return
        self._since_strike += seconds
        if not run.walker.is_tunnelling:
            self._since_through += seconds
        if self._since_strike > CHIP_SECONDS and self._since_through > OPEN_SECONDS + CLOSING_SECONDS:
            self._struck = None

    @property
    def shake(self) -> Point:
        """How far the strike has jolted the board just now, in layout units."""
        if self._struck is None or self._calm or self._since_strike > SHAKE_SECONDS:
            return 0, 0
        share = self._since_strike / SHAKE_SECONDS
        jolt = SHAKE_REACH * (1 - share) * sin(tau * SHAKES * share)
        return cos(self._struck.bearing) * jolt, sin(self._struck.bearing) * jolt

    def draw_rock(self, painter: Painter, camera: Camera) -> None:
        """Draw what lies under the runner: the crack during the wind-up, and the opening after it."""
        walker = self._run.walker
        if self._struck:
            openness = 1 - smooth((self._since_through - OPEN_SECONDS) / CLOSING_SECONDS)
            if self._calm:
                with painter.fading(openness):
                    _draw_opening(painter, camera, self._struck, 1)
            elif openness > 0:
                _draw_opening(painter, camera, self._struck, openness)
        if walker.pick.swing is not None and not self._run.outcome:
            wall = Wall.of(camera.grid, walker.room, walker.pick.swing)
            _draw_cracks(painter, camera, wall, walker.pick.wind_up)

    def draw_chips(self, painter: Painter, camera: Camera) -> None:
        if self._struck and not self._calm and self._since_strike < CHIP_SECONDS:
            _draw_chips(painter, camera, self._struck, self._since_strike / CHIP_SECONDS)


def _draw_cracks(painter: Painter, camera: Camera, wall: Wall, growth: float) -> None:
    """Draw cracks that run from the near face of the wall, one stretch after another."""
    unit = max(wall.half_thickness, 0.14)  # so that they show on the thinnest walls too
    half_width = max(0.7, camera.room_size * 0.022)
    for crack in _CRACKS:
        points = [camera.point(wall.place(through * unit, along * unit)) for through, along in crack]
        grown = growth * (len(points) - 1)
        for index, (start, end) in enumerate(pairwise(points)):
            share = clamp(grown - index)
            if share > 0:
                painter.line(start, between(start, end, share), half_width, PICK)


def _draw_opening(painter: Painter, camera: Camera, wall: Wall, openness: float) -> None:
    """Draw a gap with jagged sides, which narrows as its openness falls from 1 to 0."""
    floor = blend(painter.palette.corridor, PICK, 0.4)
    half_gap = camera.grid.corridor_half_width * 0.8 * openness
    half_length = wall.half_thickness + 0.06
    half_size = half_length * camera.room_size, half_gap * camera.room_size
    painter.tile(camera.point(wall.middle), half_size, min(half_size) / 3, floor, angle=wall.bearing)
    half_notch = min(half_gap, wall.half_thickness) * 0.4 * camera.room_size
    for through, side in ((-0.5, -1), (0.45, -1), (-0.3, 1), (0.55, 1)):
        centre = camera.point(wall.place(through * wall.half_thickness, side * half_gap))
        painter.tile(centre, (half_notch, half_notch), 0, floor, angle=wall.bearing + pi / 4 + through / 2)


def _draw_chips(painter: Painter, camera: Camera, wall: Wall, age: float) -> None:
    """Draw a puff of dust, and chips that fly out, tumble and fall. `age` runs from 0 to 1."""
    palette = painter.palette
    x, y = camera.point(wall.middle)
    radius = marker_radius(camera)
    flown = 1 - (1 - age) ** 3
    painter.glow((x, y), radius * (1.4 + 2 * flown), faded(PICK, 0.7 * (1 - age) ** 2))
    colours = blend(palette.wall, palette.corridor, 0.45), PICK, blend(palette.wall, palette.corridor, 0.75)
    fall = radius * 1.3 * age**2
    for chip in range(CHIPS):
        angle = wall.bearing + chip * GOLDEN_ANGLE
        lightness = chip * ROOT_OF_TWO % 1  # a lighter chip is smaller, and flies further
        reach = radius * (0.7 + (1.1 + 2.6 * lightness) * flown)
        half_side = radius * (0.32 - 0.16 * lightness) * (1 - age**3)
        centre = x + cos(angle) * reach, y + sin(angle) * reach + fall
        painter.tile(
            centre,
            (half_side, half_side * 0.75),
            half_side * 0.2,
            colours[chip % len(colours)],
            palette.ink,
            edge_width=half_side * 0.25,
            angle=angle + 5 * flown,
        )


def stubs_of(grid: Grid, dig: Dig) -> list[tuple[Point, Point]]:
    """The two lines by which a trail shows a dig. Each leads from the centre of a room up to the rock."""
    stubs = []
    for room, beyond in (dig, dig[::-1]):
        stubs.append((grid.centre(room), grid.between(room, grid.way_to(room, beyond), STUB)))
    return stubs


def draw_scar(painter: Painter, camera: Camera, dig: Dig, colour: Colour, aside: Point = (0, 0)) -> None:
    """Mark a wall that was dug. `aside` is in rooms."""
    x, y = Wall.dug_by(camera.grid, dig).middle
    aside_x, aside_y = aside
    centre = camera.point((x + aside_x, y + aside_y))
    draw_marker(painter, dig_marker(painter.palette.ink, colour), centre, marker_radius(camera) * SCAR_SIZE)
