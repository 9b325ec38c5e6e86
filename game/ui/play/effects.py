"""What plays over the board for a moment: bursts where something happened, and the cue before the start."""

from math import cos, pi, sin, tau
from typing import NamedTuple

from game.look.colours import Colour, faded
from game.maze.grids.grid import Point
from game.ui.board.camera import Camera
from game.ui.board.markers import marker_radius
from game.ui.drawing.painter import Painter

BURST_SECONDS = 0.5
BURST_GROWTH = 2.4  # how far the sparks fly from a marker's edge, in its radii
SPARKS = 8

CUE_SECONDS = 1.2  # for one ring to close in
CUE_TRAVEL = 70  # layout units
STILL_CUE_SHARE = 0.7  # how far the single ring has closed in, where motion is reduced


class Burst(NamedTuple):
    began: float
    place: Point
    colour: Colour


class Bursts:
    """Each burst is a ring and a circle of sparks, which spread and fade."""

    def __init__(self) -> None:
        self._bursts: list[Burst] = []
        self._clock = 0.0

    def add(self, place: Point, colour: Colour) -> None:
        self._bursts.append(Burst(self._clock, place, colour))

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._bursts = [burst for burst in self._bursts if self._clock - burst.began < BURST_SECONDS]

    def draw(self, painter: Painter, camera: Camera) -> None:
        for burst in self._bursts:
            life_left = 1 - (self._clock - burst.began) / BURST_SECONDS
            x, y = camera.point(burst.place)
            radius = marker_radius(camera)
            reach = radius * (1 + BURST_GROWTH * (1 - life_left**3))
            ring_radius = reach * 0.8
            ring_width = radius * 0.4 * life_left + 1
            painter.ring((x, y), ring_radius, faded(burst.colour, life_left), ring_width)
            spark_radius = radius * 0.22 * life_left
            for spark in range(SPARKS):
                angle = spark * tau / SPARKS
                painter.disc((x + cos(angle) * reach, y + sin(angle) * reach), spark_radius, burst.colour)


def draw_cue(painter: Painter, centre: Point, radius: float, colour: Colour, age: float, calm: bool) -> None:
    """Draw rings that close in on a marker of the given radius, to lead the eye there."""
    cycles = age / CUE_SECONDS
    shares = [STILL_CUE_SHARE] if calm else [cycles % 1, (cycles + 0.5) % 1]
    innermost = radius * 1.5
    for share in shares:
        reach = innermost + CUE_TRAVEL * (1 - share) ** 2
        opacity = sin(pi * share)
        # A wider ring of ink outlines the coloured ring.
        painter.ring(centre, reach + 1.5, faded(painter.palette.ink, opacity), width=7)
        painter.ring(centre, reach, faded(colour, opacity), width=4)
