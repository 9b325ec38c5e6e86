"""A walker as it is drawn: between ticks, with its corners eased, its gaze, and its nudge at a wall."""

from math import dist, pi, sin

from game.look.palette import Colour, Livery, faded
from game.maze.grids.grid import VECTORS, Point
from game.rules.run import Run
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_walker, marker_radius, visibility
from game.ui.drawing.easing import glide, smooth
from game.ui.drawing.painter import Painter

LAG = 0.016  # under one frame: enough to round a corner, too little to feel
LEAD = 0.6  # of a tick, so that the first tick of a step already shows
NUDGE_SECONDS, NUDGE_ROOMS = 0.16, 0.11


class Runner:
    def __init__(self, run: Run, livery: Livery | None = None) -> None:
        """Only a race has liveries."""
        self.run, self.livery, self.place = run, livery, run.walker.position
        self._jumps = run.jumps
        self.nudge = 0.0  # the seconds that are left of it
        self._gaze: Point = VECTORS[run.walker.facing]

    def update(self, seconds: float, between_ticks: float) -> None:
        walker = self.run.walker
        (x0, y0), (x1, y1) = walker.position_before, walker.position
        share = 1 if self.run.outcome else between_ticks + LEAD
        place = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
        self.place = glide(self.place, place, seconds, LAG) if self._jumps == self.run.jumps else place
        self._jumps = self.run.jumps
        self._gaze = glide(self._gaze, VECTORS[walker.facing], seconds, 0.04)
        self.nudge = max(0.0, self.nudge - seconds) if walker.heading is None else 0.0

    def draw(
        self, painter: Painter, camera: Camera, size: float, usual: Colour, aside: Point = (0, 0)
    ) -> None:
        push, (dx, dy) = NUDGE_ROOMS * sin(pi * self.nudge / NUDGE_SECONDS), VECTORS[self.run.walker.facing]
        centre = camera.point((self.place[0] + dx * push + aside[0], self.place[1] + dy * push + aside[1]))
        shape, colour = self.livery or ("disc", usual)
        livery = Livery(shape, faded(colour, min(1, self._visibility())))
        draw_walker(painter, centre, marker_radius(camera) * size, self._gaze, livery)

    def _visibility(self) -> float:
        grid, walker = self.run.maze.grid, self.run.walker
        return min(
            visibility(grid, room) + smooth(dist(self.place, grid.centre(room)) * 2 - 0.6)
            for room in (walker.room, walker.other_room)
        )
