"""The short celebration at the exit."""

from math import cos, exp, sin, tau
from random import Random

from game.look.palette import faded
from game.maze.grids.grid import Point
from game.ui.drawing.painter import Painter

SECONDS = 0.9
_PIECES = 56


def draw_confetti(painter: Painter, centre: Point, age: float) -> None:
    palette, share = painter.palette, min(1.0, age / SECONDS)
    colours = palette.accent, palette.accent, palette.wave, palette.wrong_turn, palette.warning
    radius = 150 * (1 - exp(-4 * share)) + 4
    painter.ring(centre, radius, faded(palette.accent, (1 - share) ** 2), 6 * (1 - share) + 1)
    random = Random(0).random
    for index in range(_PIECES):
        angle, reach = random() * tau, (60 + 190 * random()) * (1 - exp(-4.5 * share))
        place = centre[0] + cos(angle) * reach, centre[1] + sin(angle) * reach + 70 * share * share
        size = (4 + 4 * random()) * (1 - share**3)
        colour = faded(colours[index % len(colours)], 1 - share**4)
        angle += 9 * share * (random() - 0.5)
        painter.tile(place, (size, size * 0.55), size * 0.3, colour, angle=angle)
