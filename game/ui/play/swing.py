"""How a runner holds and swings the pick, and leans with it."""

from math import cos, pi, sin

from game.look.things import pick_marker
from game.maze.grids.grid import Point
from game.rules.run import Run
from game.ui.board.markers import NEGLIGIBLE, draw_marker
from game.ui.drawing.easing import approach, clamp, glide, smooth
from game.ui.drawing.painter import Painter

RAISED_ANGLE = -pi / 3  # up and a little to the right
# These are the pick's angles from the wall that it is swung at, in radians.
SWING_START = 1.2
DRAWN_BACK = 2.5
STRIKING = 0.35
DRAWING_BACK = 0.7  # the share of the wind-up in which the pick goes back; in the rest it comes down

LEAN_BACK = 0.17  # rooms
LEAN_LAG = 0.02  # seconds
TAKING_OUT_LAG = 0.035
PUTTING_AWAY_LAG = 0.07

# These are shares of the runner's radius.
PICK_SIZE = 1.15
ARMS_LENGTH = 1.2


class Swing:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.lean: Point = (0, 0)  # in rooms
        self._angle = RAISED_ANGLE  # from the runner to the pick's head
        self._size = 0.0  # 0 while the pick is put away

    def update(self, seconds: float, calm: bool) -> None:
        walker = self._run.walker
        lean: Point = (0, 0)
        is_out = True
        if self._run.outcome:
            is_out = False
        elif walker.pick.swing is not None:
            bearing = self._run.maze.grid.bearing(walker.room, walker.pick.swing)
            if calm:
                self._angle = _overarm(bearing, SWING_START)
            else:
                self._angle = _overarm(bearing, _angle_from_wall(walker.pick.wind_up))
                back = LEAN_BACK * _tension(walker.pick.wind_up)
                lean = -cos(bearing) * back, -sin(bearing) * back
        elif walker.is_tunnelling:
            if not calm and walker.heading is not None:
                self._angle = _overarm(self._run.maze.grid.bearing(walker.room, walker.heading), STRIKING)
        elif walker.pick.is_raised and walker.digs_left:
            self._angle = RAISED_ANGLE
        else:
            is_out = False

        self.lean = glide(self.lean, lean, seconds, LEAN_LAG)
        if is_out:
            self._size = approach(self._size, 1, seconds, TAKING_OUT_LAG)
        else:
            self._size = approach(self._size, 0, seconds, PUTTING_AWAY_LAG)

    def draw(self, painter: Painter, centre: Point, radius: float, opacity: float) -> None:
        """Draw the pick of a runner who has this centre and radius."""
        if self._size <= NEGLIGIBLE:
            return
        x, y = centre
        reach = radius * ARMS_LENGTH * self._size
        held_at = x + cos(self._angle) * reach, y + sin(self._angle) * reach
        pick = pick_marker(painter.palette.ink, self._angle + pi / 2)
        with painter.fading(opacity):
            draw_marker(painter, pick, held_at, radius * PICK_SIZE * self._size)


def _overarm(bearing: float, angle_from_wall: float) -> float:
    """The pick's angle on the board. It swings over the runner's head, whichever side the wall is on."""
    is_to_the_left = cos(bearing) < -0.01
    return bearing + angle_from_wall if is_to_the_left else bearing - angle_from_wall


def _tension(wind_up: float) -> float:
    """Rise slowly from 0 to 1 as the pick goes back, and drop ever faster to 0 as it comes down."""
    coming_down = clamp((wind_up - DRAWING_BACK) / (1 - DRAWING_BACK))
    return smooth(wind_up / DRAWING_BACK) * (1 - coming_down**2)


def _angle_from_wall(wind_up: float) -> float:
    slack_angle = SWING_START if wind_up < DRAWING_BACK else STRIKING
    return slack_angle + (DRAWN_BACK - slack_angle) * _tension(wind_up)
