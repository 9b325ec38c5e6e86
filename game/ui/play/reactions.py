"""How a runner reacts to its run: it blinks, worries, rejoices, and stretches in a dash."""

from math import pi, sin

from game.rules.events import Outcome
from game.rules.run import Run
from game.ui.board.faces import Mood
from game.ui.drawing.easing import approach, clamp

# These are in seconds.
BLINK_SECONDS = 0.16
PAUSES_BETWEEN_BLINKS = 3.1, 4.3, 2.4, 3.7  # They are uneven, so that the blinking is not mechanical.
JOY_SECONDS = 0.7
WORRY_LAG = 0.1
STRETCH_LAG = 0.04
LOOKING_BACK_SECONDS = 0.15  # The lead takes some work to measure, so it is not measured in every frame.

# Worry begins at the first lead over the water or the Minotaur, and is full at the second. Both are in steps.
UNEASY_LEAD = 7
FRIGHTENING_LEAD = 4
DASH_STRETCH = 0.15


class Reactions:
    def __init__(self, run: Run, first_blink: int) -> None:
        """`first_blink` chooses the first of the pauses, so that runners do not all blink at once."""
        self._run = run
        self.stretch = 0.0  # how much longer the body is than usual, as a share
        self._blinks = first_blink
        self._until_blink = self._next_pause()
        self._blink_left = 0.0
        self._things_taken = len(run.taken)
        self._joy_left = 0.0
        self._until_looking_back = 0.0
        self._danger = 0.0
        self._worry = 0.0

    @property
    def mood(self) -> Mood:
        outcome = self._run.outcome
        return Mood(
            blink=sin(pi * self._blink_left / BLINK_SECONDS),
            worry=self._worry,
            is_joyful=outcome is Outcome.CLEARED or (self._joy_left > 0 and not outcome),
            is_dazed=outcome in (Outcome.CAUGHT, Outcome.FLOODED),
        )

    def update(self, seconds: float, calm: bool, may_blink: bool) -> None:
        self._update_blink(seconds, may_blink and not calm)
        self._update_joy(seconds)
        self._update_worry(seconds)
        is_stretched = self._run.walker.is_dashing and not self._run.outcome and not calm
        self.stretch = approach(self.stretch, DASH_STRETCH if is_stretched else 0.0, seconds, STRETCH_LAG)

    def _next_pause(self) -> float:
        return PAUSES_BETWEEN_BLINKS[self._blinks % len(PAUSES_BETWEEN_BLINKS)]

    def _update_blink(self, seconds: float, may_blink: bool) -> None:
        self._blink_left = max(0.0, self._blink_left - seconds)
        if not may_blink:
            return
        self._until_blink -= seconds
        if self._until_blink <= 0:
            self._blinks += 1
            self._until_blink = self._next_pause()
            self._blink_left = BLINK_SECONDS

    def _update_joy(self, seconds: float) -> None:
        self._joy_left = max(0.0, self._joy_left - seconds)
        things_taken = len(self._run.taken)
        if things_taken > self._things_taken:
            self._joy_left = JOY_SECONDS
        self._things_taken = things_taken

    def _update_worry(self, seconds: float) -> None:
        self._until_looking_back -= seconds
        if self._run.outcome:
            self._danger = 0.0 if self._run.outcome is Outcome.CLEARED else 1.0
        elif self._until_looking_back <= 0 and self._run.tick > 0:
            self._until_looking_back = LOOKING_BACK_SECONDS
            self._danger = clamp((UNEASY_LEAD - self._run.lead) / (UNEASY_LEAD - FRIGHTENING_LEAD))
        self._worry = approach(self._worry, self._danger, seconds, WORRY_LAG)
