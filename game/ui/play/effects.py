"""What plays over the board for a moment: rings where something happened, and walls on the move."""

from collections.abc import Callable
from math import cos, pi, sin, tau

from game.look.palette import Colour, faded
from game.maze.grids.grid import Point, Room
from game.rules.hazards.shifting import Shifting
from game.rules.run import Run
from game.ui.board.camera import Camera
from game.ui.board.markers import marker_radius
from game.ui.drawing.easing import clamp, smooth
from game.ui.drawing.painter import Painter

BURST_SECONDS = 0.5
SPARKS = 8


class Bursts:
    def __init__(self) -> None:
        self._bursts: list[tuple[float, Point, Colour]] = []
        self._clock = 0.0

    def add(self, place: Point, colour: Colour) -> None:
        self._bursts.append((self._clock, place, colour))

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._bursts = [burst for burst in self._bursts if self._clock - burst[0] < BURST_SECONDS]

    def draw(self, painter: Painter, camera: Camera) -> None:
        for since, place, colour in self._bursts:
            left = 1 - (self._clock - since) / BURST_SECONDS
            x, y = camera.point(place)
            radius = marker_radius(camera)
            reach = radius * (3.4 - 2.4 * left**3)
            painter.ring((x, y), reach * 0.8, faded(colour, left), radius * 0.4 * left + 1)
            for angle in (spark * tau / SPARKS for spark in range(SPARKS)):
                painter.disc((x + cos(angle) * reach, y + sin(angle) * reach), radius * 0.22 * left, colour)


def draw_cue(painter: Painter, centre: Point, radius: float, colour: Colour, age: float, calm: bool) -> None:
    """Rings that close in on a marker, to draw the eye there."""
    for share in (0.7,) if calm else (age / 1.2 % 1, (age / 1.2 + 0.5) % 1):
        reach = radius * 1.5 + 70 * (1 - share) ** 2
        painter.ring(centre, reach + 1.5, faded(painter.palette.ink, sin(pi * share)), 7)
        painter.ring(centre, reach, faded(colour, sin(pi * share)), 4)


def draw_shifting(painter: Painter, camera: Camera, run: Run, is_seen: Callable[[Room], bool]) -> None:
    """A wall that is about to close grows in from both sides. The origin is a small ring."""
    shifting, grid, palette = run.hazard(Shifting), run.maze.grid, painter.palette
    if not shifting:
        return
    half = grid.corridor * camera.room_size
    for (room, other), due in shifting.closing.items():
        if is_seen(room) or is_seen(other):
            way = grid.way_to(room, other)
            (x, y), across = camera.point(grid.between(room, way, 0.5)), grid.bearing(room, way) + pi / 2
            grown = 0.25 + 0.6 * smooth(clamp(1 - (due - run.tick) / shifting.warning))
            for angle in (across, across + pi):
                ends = [
                    (x + cos(angle) * half * out, y + sin(angle) * half * out) for out in (1, 1.1 - grown)
                ]
                painter.line(ends[0], ends[1], half * 0.42, palette.wall)
                painter.line(ends[0], ends[1], half * 0.26, palette.warning)
    if is_seen(shifting.origin):
        painter.ring(camera.centre_of(shifting.origin), half * 0.7, palette.warning, max(1.5, half * 0.22))
