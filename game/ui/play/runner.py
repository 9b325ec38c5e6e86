"""A walker as it is drawn: between ticks, with its corners eased, its gaze, and its nudge at a wall."""

from math import dist, pi, sin

from game.look.colours import LIVERIES, Colour, Livery, faded
from game.maze.grids.grid import VECTORS, Point, Room
from game.rules.run import Run
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_walker, marker_radius, visibility
from game.ui.drawing.easing import glide, smooth
from game.ui.drawing.painter import Painter

PLACE_LAG = 0.016  # seconds, which is enough to round a corner and too little to feel
GAZE_LAG = 0.04
LEAD = 0.6  # the share of a tick by which the drawing is ahead, so that a step shows in its first tick
NUDGE_SECONDS = 0.16
NUDGE_ROOMS = 0.11
# A runner starts to come out from under a bridge at the first distance, and is clear at the second.
UNDER_BRIDGE = 0.3
CLEAR_OF_BRIDGE = 0.8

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

    def nudge(self) -> None:
        """Start a small push against the wall that the walker faces."""
        self._nudge_left = NUDGE_SECONDS

    def update(self, seconds: float, between_ticks: float) -> None:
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
        from_x, from_y = self.run.walker.position_before
        to_x, to_y = self.run.walker.position
        share = 1 if self.run.outcome else between_ticks + LEAD
        return from_x + (to_x - from_x) * share, from_y + (to_y - from_y) * share

    def draw(
        self, painter: Painter, camera: Camera, size: float, usual: Colour, aside: Point = (0, 0)
    ) -> None:
        """`size` is a share of a marker's, and `aside` is in rooms. A livery replaces the usual colour."""
        x, y = self.place
        aside_x, aside_y = aside
        facing_x, facing_y = VECTORS[self.run.walker.facing]
        push = NUDGE_ROOMS * sin(pi * self._nudge_left / NUDGE_SECONDS)
        centre = camera.point((x + facing_x * push + aside_x, y + facing_y * push + aside_y))

        walker = self.run.walker
        opacity = min(1, self._opacity_near(walker.room), self._opacity_near(walker.other_room))
        shape, colour = self.livery or Livery("disc", usual)
        livery = Livery(shape, faded(colour, opacity))
        draw_walker(painter, centre, marker_radius(camera) * size, self._gaze, livery)

    def _opacity_near(self, room: Room) -> float:
        """The runner dims near a room that lies under a bridge. The result may be over 1."""
        grid = self.run.maze.grid
        distance = dist(self.place, grid.centre(room))
        return visibility(grid, room) + smooth((distance - UNDER_BRIDGE) / (CLEAR_OF_BRIDGE - UNDER_BRIDGE))
