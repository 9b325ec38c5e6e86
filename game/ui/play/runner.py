"""A walker as it is drawn: between ticks, with its corners eased, its gaze, its reactions and its pick."""

from math import atan2, pi, sin

from game.look.colours import LIVERIES, Colour, Livery, faded
from game.maze.grids.grid import VECTORS, Point
from game.rules.events import EventKind
from game.rules.run import Run
from game.ui.board.camera import Camera
from game.ui.board.markers import Stretch, draw_walker, marker_radius, opacity_among, radius_for_width
from game.ui.drawing.easing import between, glide
from game.ui.drawing.painter import Painter
from game.ui.play.digging import Digging
from game.ui.play.reactions import Reactions
from game.ui.play.swing import Swing

PLACE_LAG = 0.016  # seconds, which is enough to round a corner and too little to feel
GAZE_LAG = 0.04
LEAD = 0.6  # the share of a tick by which the drawing is ahead, so that a step shows in its first tick
NUDGE_SECONDS = 0.2
NUDGE_ROOMS = 0.11
SQUASH = 0.16  # the share of its length that the body loses against a wall
NUDGING_EVENTS = EventKind.BUMPED, EventKind.DIG_REFUSED

LEAST_PIXELS = 16  # across a runner, at a pixel ratio of 1
USUAL_SIZE = 0.96  # as a share of a marker's
REACH = 4  # Nothing of a runner or its pick lies more radii than this from its centre.

_CORNERS = (-1, -1), (1, -1), (1, 1), (-1, 1)  # by the runner's number


class Runner:
    def __init__(self, run: Run, number: int | None = None) -> None:
        """Only a runner in a race has a number, which starts from 1."""
        self.run = run
        self.livery = LIVERIES[number - 1] if number else None
        # On a shared board, the runner keeps to this corner of whatever it shares with the others.
        self.corner: Point = _CORNERS[number - 1] if number else (0, 0)
        self.place = run.walker.position
        self._gaze: Point = VECTORS[run.walker.facing]
        self._jumps_seen = run.jumps
        self._nudge_left = 0.0  # seconds
        self._swing = Swing(run)
        self.digging = Digging(run)
        self.reactions = Reactions(run, first_blink=number or 0)

    def nudge(self) -> None:
        """Start a small push against the wall that the walker faces."""
        self._nudge_left = NUDGE_SECONDS

    def update(self, seconds: float, between_ticks: float, calm: bool, may_blink: bool = True) -> None:
        self.reactions.update(seconds, calm, may_blink)
        self._swing.update(seconds, calm)
        self.digging.update(seconds, calm)
        walker = self.run.walker
        target = self._place_between_ticks(between_ticks)
        if self._jumps_seen == self.run.jumps:
            self.place = glide(self.place, target, seconds, PLACE_LAG)
        else:
            self.place = target
            self._jumps_seen = self.run.jumps
        self._gaze = glide(self._gaze, VECTORS[walker.facing], seconds, GAZE_LAG)
        if walker.heading is None:
            self._nudge_left = max(0.0, self._nudge_left - seconds)
        else:
            self._nudge_left = 0.0

    def _place_between_ticks(self, between_ticks: float) -> Point:
        walker = self.run.walker
        share = 1 if self.run.outcome else between_ticks + LEAD
        return between(walker.position_before, walker.position, share)

    def radius(self, camera: Camera, size: float, least_width: float) -> float:
        """The radius for a size that is a share of a marker's. `least_width` is in layout units."""
        shape = self.livery.shape if self.livery else "disc"
        return max(marker_radius(camera) * size, radius_for_width(shape, least_width))

    def draw(
        self, painter: Painter, camera: Camera, radius: float, usual: Colour, aside: Point = (0, 0)
    ) -> None:
        """`aside` is in rooms. A livery replaces the usual colour."""
        walker = self.run.walker
        x, y = self.place
        aside_x, aside_y = aside
        facing_x, facing_y = VECTORS[walker.facing]
        pressure = sin(pi * self._nudge_left / NUDGE_SECONDS)
        push = NUDGE_ROOMS * pressure
        lean_x, lean_y = self._swing.lean
        centre = camera.point(
            (x + facing_x * push + lean_x + aside_x, y + facing_y * push + lean_y + aside_y)
        )
        reach = REACH * radius
        if not camera.box.inset(-reach, -reach).holds(centre):
            return
        gaze_x, gaze_y = self._gaze
        stretch = Stretch(self.reactions.stretch - SQUASH * pressure, angle=atan2(gaze_y, gaze_x))

        shape, colour = self.livery or Livery("disc", usual)
        opacity = opacity_among(camera.grid, self.place, (walker.room, walker.other_room))
        livery = Livery(shape, faded(colour, opacity))
        self._swing.draw(painter, centre, radius, opacity=livery.colour[-1])
        draw_walker(painter, centre, radius, self._gaze, livery, self.reactions.mood, stretch)
