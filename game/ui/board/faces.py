"""A walker's face. Its lengths are shares of the face's radius."""

from typing import NamedTuple

from game.look.colours import WHITE, Colour, faded
from game.maze.grids.grid import Point
from game.ui.drawing.painter import Painter

EYE_SPACING = 0.35  # from the middle of the face to the middle of an eye
EYE_HEIGHT = -0.14
EYE_RADIUS = 0.33
PUPIL_RADIUS = 0.18
# A glance moves the whole face by the first length, and the pupils within the eyes by the second.
FACE_TRAVEL = 0.17
PUPIL_TRAVEL = 0.14
PEN = 0.065  # half the width of a line
SHUT_FROM = 0.75  # Eyelids that are further down than this are drawn as a line.
FAINTEST = 0.05  # Less worry than this does not show.


class Mood(NamedTuple):
    """What a face shows. The numbers go from 0 to 1."""

    blink: float = 0
    worry: float = 0
    is_joyful: bool = False
    is_dazed: bool = False


CALM = Mood()


class Face:
    """A face as it is to be drawn in one frame."""

    def __init__(self, painter: Painter, centre: Point, radius: float, gaze: Point, ink: Colour) -> None:
        x, y = centre
        self._gaze_x, self._gaze_y = gaze
        self._x = x + radius * FACE_TRAVEL * self._gaze_x
        self._y = y + radius * FACE_TRAVEL * self._gaze_y
        self._painter = painter
        self._radius = radius
        self._ink = ink

    def draw(self, mood: Mood) -> None:
        for side in (-1, 1):
            self._draw_eye(side * EYE_SPACING, mood)
        if mood.is_joyful:
            self._draw_smile()
        elif mood.worry > FAINTEST and not mood.is_dazed:
            self._draw_worry(mood.worry)

    def _point(self, x: float, y: float) -> Point:
        return self._x + x * self._radius, self._y + y * self._radius

    def _line(self, start: Point, end: Point, half_width: float = PEN) -> None:
        self._painter.line(self._point(*start), self._point(*end), half_width * self._radius, self._ink)

    def _draw_eye(self, x: float, mood: Mood) -> None:
        y = EYE_HEIGHT
        if mood.is_dazed:
            self._line((x - 0.16, y - 0.16), (x + 0.16, y + 0.16))
            self._line((x - 0.16, y + 0.16), (x + 0.16, y - 0.16))
        elif mood.is_joyful:
            self._line((x - 0.18, y), (x, y - 0.2), 0.08)
            self._line((x + 0.18, y), (x, y - 0.2), 0.08)
        elif mood.blink > SHUT_FROM:
            self._line((x - 0.2, y), (x + 0.2, y))
        else:
            self._draw_open_eye(x, y, mood)

    def _draw_open_eye(self, x: float, y: float, mood: Mood) -> None:
        openness = 1 - mood.blink
        white = faded(WHITE, self._ink[-1])
        self._draw_oval((x, y), EYE_RADIUS, EYE_RADIUS * openness, white)
        pupil = PUPIL_RADIUS * (1 - 0.25 * mood.worry)
        pupil_at = x + PUPIL_TRAVEL * self._gaze_x, y + PUPIL_TRAVEL * self._gaze_y * openness
        self._draw_oval(pupil_at, pupil, pupil * openness, self._ink)

    def _draw_oval(self, middle: Point, half_width: float, half_height: float, colour: Colour) -> None:
        half_size = half_width * self._radius, half_height * self._radius
        self._painter.tile(self._point(*middle), half_size, min(half_size), colour)

    def _draw_smile(self) -> None:
        self._line((-0.3, 0.2), (0.3, 0.2))
        self._line((-0.3, 0.2), (-0.14, 0.44))
        self._line((0.3, 0.2), (0.14, 0.44))
        self._draw_oval((0, 0.36), 0.26, 0.18, self._ink)

    def _draw_worry(self, worry: float) -> None:
        """Draw brows that rise in the middle, and a mouth that falls open."""
        for side in (-1, 1):
            self._line((0.56 * side, -0.42), (0.2 * side, -0.46 - 0.18 * worry), PEN * worry)
        self._draw_oval((0, 0.46), 0.2 * worry, 0.15 * worry, self._ink)
