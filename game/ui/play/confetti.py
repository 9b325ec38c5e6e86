"""The short celebration at the exit."""

from math import cos, exp, sin, tau
from random import Random

from game.look.colours import faded
from game.maze.grids.grid import Point
from game.ui.drawing.painter import Painter

SECONDS = 0.9

_RING_REACH = 150
_PIECES = 56
_LEAST_REACH = 60
_MOST_EXTRA_REACH = 190
_FALL = 70  # how far a piece has sunk by the end
_SPIN = 9  # the range of the pieces' turns, in radians


def draw_confetti(painter: Painter, centre: Point, age: float) -> None:
    """Draw a ring and pieces that burst from the centre, as they are `age` seconds after the burst."""
    progress = min(1.0, age / SECONDS)
    _draw_ring(painter, centre, progress)
    _draw_pieces(painter, centre, progress)


def _draw_ring(painter: Painter, centre: Point, progress: float) -> None:
    radius = _RING_REACH * (1 - exp(-4 * progress)) + 4
    opacity = (1 - progress) ** 2
    thickness = 6 * (1 - progress) + 1
    painter.ring(centre, radius, faded(painter.palette.accent, opacity), thickness)


def _draw_pieces(painter: Painter, centre: Point, progress: float) -> None:
    palette = painter.palette
    colours = (palette.accent, palette.accent, palette.wave, palette.wrong_turn, palette.warning)
    x, y = centre
    spread = 1 - exp(-4.5 * progress)  # quick at first, and then slowing down
    fall = _FALL * progress * progress
    shrinkage = 1 - progress**3
    opacity = 1 - progress**4
    # Every frame starts from the same seed, so each piece keeps its course and nothing need be stored.
    random = Random(0).random
    for index in range(_PIECES):
        heading = random() * tau
        reach = (_LEAST_REACH + _MOST_EXTRA_REACH * random()) * spread
        size = (4 + 4 * random()) * shrinkage
        angle = heading + _SPIN * progress * (random() - 0.5)
        place = (x + cos(heading) * reach, y + sin(heading) * reach + fall)
        colour = faded(colours[index % len(colours)], opacity)
        painter.tile(place, half_size=(size, size * 0.55), radius=size * 0.3, fill=colour, angle=angle)
