"""A walker as it is drawn: between ticks, with its corners eased, its gaze, and its nudge at a wall."""

from math import pi, sin

from game.maze.grid import VECTORS
from game.rules.walker import Walker
from game.ui.drawing.box import Point
from game.ui.drawing.easing import approach

LAG = 0.016  # under one frame: enough to round a corner, too little to feel
LEAD = 0.6  # of a tick, so that the first tick of a step already shows
NUDGE_SECONDS, NUDGE_ROOMS = 0.16, 0.11


class Figure:
    def __init__(self, walker: Walker) -> None:
        self._walker = walker
        self._before = self.place = walker.position
        self.gaze: Point = VECTORS[walker.facing]
        self._nudge = 0.0

    def before_tick(self) -> None:
        self._before = self._walker.position

    def bump(self) -> None:
        if self._walker.heading is None:
            self._nudge = NUDGE_SECONDS

    def update(self, seconds: float, between_ticks: float) -> None:
        (x0, y0), (x1, y1) = self._before, self._walker.position
        share = between_ticks + LEAD
        x, y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
        self.place = approach(self.place[0], x, seconds, LAG), approach(self.place[1], y, seconds, LAG)
        dx, dy = VECTORS[self._walker.facing]
        self.gaze = approach(self.gaze[0], dx, seconds, 0.04), approach(self.gaze[1], dy, seconds, 0.04)
        self._nudge = max(0.0, self._nudge - seconds) if self._walker.heading is None else 0.0

    @property
    def nudged_place(self) -> Point:
        push = NUDGE_ROOMS * sin(pi * self._nudge / NUDGE_SECONDS)
        dx, dy = VECTORS[self._walker.facing]
        return self.place[0] + dx * push, self.place[1] + dy * push
