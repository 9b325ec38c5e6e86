"""What the screen for a cleared world shares with the ending: a banner, and a shower of confetti."""

from collections.abc import Callable
from math import sin, tau
from random import Random

from game.look.colours import GATE, GEM, LIVERIES, STAR, faded
from game.maze.grids.grid import Point
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.easing import smooth
from game.ui.drawing.fonts import CLOCK, FIGURES, RESULT
from game.ui.drawing.painter import CENTRE, Painter
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer
from game.words import _

SHOWER_SECONDS = 5.0

_PIECES = 110
_FALL_SECONDS = 3.0  # of each piece
_LONGEST_FALL = 420
_COLOURS = (STAR, GEM, GATE, *(livery.colour for livery in LIVERIES))
_ICON_RADIUS = 34
_SUMMARY = FIGURES._replace(size=22)


class CelebrationScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # With reduced motion, the screen starts as it would be once everything has come to rest.
        self.age = SHOWER_SECONDS if self.settings.reduced_motion else 0.0
        context.speaker.play("cleared")

    def back_offer(self) -> Offer:
        return Offer(Action.BACK, _("Back"), self.context.back)

    def update(self, seconds: float) -> None:
        self.age += seconds
        self.is_still = self.age >= SHOWER_SECONDS

    def paint_banner(
        self,
        painter: Painter,
        box: Box,
        heading: str,
        summary: str,
        paint_icon: Callable[[Point, float], object],
    ) -> Box:
        """Paint an icon, a heading and a line below them. Return the space that is left."""
        palette = painter.palette
        banner, below = box.cut_top(140, 8)
        _icon, words = banner.line(56).cut_left(2 * _ICON_RADIUS + 18)
        style = RESULT if painter.measure(heading, RESULT) <= words.width else CLOCK
        written = painter.text(heading, words, style, palette.accent, CENTRE)
        paint_icon((written.x - 18 - _ICON_RADIUS, written.centre_y), _ICON_RADIUS)
        painter.text(summary, banner.line(114), _SUMMARY, palette.paper, CENTRE)
        return below

    def paint_confetti(self, painter: Painter) -> None:
        # Every frame starts from the same seed, so each piece keeps its course and nothing need be stored.
        random = Random(0).random
        for index in range(_PIECES):
            start = random() * (SHOWER_SECONDS - _FALL_SECONDS)
            across = random() * painter.canvas.width
            depth = _LONGEST_FALL * (0.4 + 0.6 * random())
            phase = random() * tau
            size = 3.5 + 3 * random()
            progress = (self.age - start) / _FALL_SECONDS
            if 0 < progress < 1:
                centre = (across + 18 * sin(phase + 5 * progress), depth * progress - 10)
                colour = faded(_COLOURS[index % len(_COLOURS)], smooth(3 * (1 - progress)))
                painter.tile(centre, (size, size * 0.6), size * 0.25, colour, angle=phase + 6 * progress)
