"""The 3, 2, 1 before a solo run or a race starts, or goes on after a pause."""

from math import ceil, inf

from game.look.colours import faded
from game.ui.drawing.box import Box
from game.ui.drawing.easing import smooth
from game.ui.drawing.fonts import CLOCK
from game.ui.drawing.painter import CENTRE, Painter
from game.ui.sound.speaker import Speaker

BEATS = 3
BEAT_SECONDS = 0.8
QUICK_BEAT_SECONDS = 0.4
_FAINTEST = 0.25  # the opacity that a number fades to


class Countdown:
    def __init__(self, is_quick: bool = False) -> None:
        self._beat = QUICK_BEAT_SECONDS if is_quick else BEAT_SECONDS
        # The tiny extra makes the first update cross into the first beat, which sounds it.
        self._seconds_left = BEATS * self._beat + 1e-9

    @classmethod
    def until_first_move(cls) -> "Countdown":
        """A countdown with no numbers, which lasts until it is skipped."""
        countdown = cls()
        countdown._seconds_left = inf
        return countdown

    @property
    def is_waiting(self) -> bool:
        return self._seconds_left == inf

    @property
    def is_running(self) -> bool:
        return self._seconds_left > 0

    def skip(self) -> None:
        self._seconds_left = 0

    def update(self, seconds: float, speaker: Speaker) -> None:
        """Count down, with a sound at each new number and another at the start."""
        if self.is_waiting:
            return
        number_before = ceil(self._seconds_left / self._beat)
        self._seconds_left -= seconds
        if ceil(self._seconds_left / self._beat) != number_before:
            speaker.play("count" if self.is_running else "go")

    def paint(self, painter: Painter, box: Box) -> None:
        """Paint the number, which fades in the second half of its beat."""
        beats_left = min(self._seconds_left / self._beat, BEATS - 0.001)
        whole_beats, rest_of_beat = divmod(beats_left, 1)
        opacity = _FAINTEST + (1 - _FAINTEST) * smooth(rest_of_beat * 2)
        painter.text(str(int(whole_beats) + 1), box, CLOCK, faded(painter.palette.accent, opacity), CENTRE)
