"""The look of the Minotaur: asleep, waking, on the hunt, and as he catches the player."""

from collections.abc import Sequence
from math import atan2, cos, dist, pi, sin

from game.look.colours import HIDE, HORN, Colour, faded
from game.look.markers import Marker, Strokes
from game.look.things import horns_marker, minotaur_marker
from game.maze.grids.grid import Point
from game.maze.pursuit import PARTS_PER_ROOM
from game.rules.events import Event, EventKind, Outcome
from game.rules.hazards.minotaur import Minotaur
from game.ui.board.camera import Camera
from game.ui.board.markers import (
    NEGLIGIBLE,
    draw_marker,
    marker_radius,
    opacity_among,
    visibility,
)
from game.ui.drawing.easing import approach, between, clamp, glide, pop, smooth
from game.ui.drawing.painter import Painter
from game.ui.play.hazards.hazard import Frame, HazardView, IsSeen
from game.ui.play.runner import Runner

# These sizes are shares of a marker's. On the exit he is smaller and it is larger, so blue shows all round.
SIZE_ON_EXIT = 0.84
GROWTH_OFF_EXIT = 0.36
SWELLING_OF_EXIT = 0.36
SWELLING_AS_HE_WAKES = 0.6
GROWTH_AS_HE_CATCHES = 0.3
HOP = 0.13
ROLL = 0.13  # radians to either side, once in two rooms

# These are in seconds.
PLACE_LAG = 0.035  # he takes corners wider than a runner does
LUNGE_LAG = 0.05
GAZE_LAG = 0.08
FADING_LAG = 0.06
WAKING_SECONDS = 0.6
CATCHING_SECONDS = 0.3

DOTS = 4
FAR = 4  # rooms; he does not come so far in one frame, or while he wakes
TOUCHING = 1.5  # how far he stands from a player whom he has caught, in a marker's radii
HEARD_WITHIN = 8  # the rooms beyond the edge of sight from which he gives a sign


class MinotaurView(HazardView):
    def __init__(self, runner: Runner, minotaur: Minotaur, is_seen: IsSeen) -> None:
        self._runner = runner
        self._run = runner.run
        self._grid = runner.run.maze.grid
        self._minotaur = minotaur
        self._is_seen = is_seen
        self.place = minotaur.point
        self._lair = minotaur.position.leaving
        self.opacity = 1.0 if self._is_in_sight() else 0.0  # 0 while fog hides him
        self._heading = pi / 2
        self._gaze: Point = (0, 0)
        self._rooms_walked = 0.0
        self._vigour = 0.0  # of his gait, from 0 while he stands to 1
        self._waking_left = 0.0
        self._since_catch = 0.0
        self._calm = False

    @property
    def is_awake(self) -> bool:
        return self._minotaur.is_awake

    @property
    def is_moving(self) -> bool:
        return not self._minotaur.position.is_standing

    @property
    def _has_caught(self) -> bool:
        return self._run.outcome is Outcome.CAUGHT

    def react(self, events: Sequence[Event]) -> None:
        if any(event.kind is EventKind.MINOTAUR_WOKE for event in events):
            self._waking_left = WAKING_SECONDS

    def update(self, frame: Frame) -> None:
        seconds = frame.seconds
        self._calm = frame.calm
        # He cannot be waking any more if he is far from his lair, as he is in a continued run.
        if dist(self._minotaur.point, self._grid.centre(self._lair)) > FAR:
            self._waking_left = 0.0
        self._waking_left = max(0.0, self._waking_left - seconds)
        if self._has_caught:
            self._lunge(seconds)
        else:
            self._walk(frame)
        is_walking = self.is_moving and not self._run.outcome and not frame.calm
        self._vigour = approach(self._vigour, 1.0 if is_walking else 0.0, seconds, GAZE_LAG)
        if self.is_awake:
            self._gaze = glide(self._gaze, (cos(self._heading), sin(self._heading)), seconds, GAZE_LAG)
        self.opacity = approach(self.opacity, 1.0 if self._is_in_sight() else 0.0, seconds, FADING_LAG)

    def _walk(self, frame: Frame) -> None:
        minotaur = self._minotaur
        share = 1 if self._run.outcome else frame.between_ticks
        target = between(minotaur.point_before, minotaur.point, share)
        before = self.place
        is_far_behind = dist(before, target) > FAR  # as in the first frame of a continued run
        if is_far_behind:
            self.place = target
            self.opacity = 0.0
        else:
            self.place = glide(before, target, frame.seconds, PLACE_LAG)
        self._rooms_walked += dist(before, self.place)
        if self.is_moving:
            leaving, entering, _progress = minotaur.position
            self._heading = self._grid.bearing(leaving, self._grid.way_to(leaving, entering))

    def _lunge(self, seconds: float) -> None:
        """Close in on the player, who may be up to a room away when the run ends."""
        x, y = self._runner.place
        touching = TOUCHING * self._grid.marker_radius
        if self._since_catch == 0 and dist(self.place, (x, y)) > touching / 2:
            own_x, own_y = self.place
            self._heading = atan2(y - own_y, x - own_x)
        self._since_catch += seconds
        target = x - cos(self._heading) * touching, y - sin(self._heading) * touching
        self.place = glide(self.place, target, seconds, LUNGE_LAG)

    def _is_in_sight(self) -> bool:
        """While he sleeps on the exit, he shows through fog as it does."""
        sleeps_on_exit = not self.is_awake and self._lair == self._run.maze.exit
        if sleeps_on_exit or self._has_caught:
            return True
        position = self._minotaur.position
        return self._is_seen(position.leaving) or self._is_seen(position.entering)

    def draw(self, painter: Painter, camera: Camera) -> None:
        if not self.is_awake or self._run.outcome:
            return
        self._draw_dots(painter, camera)
        if self.opacity < 1:
            self._draw_sign(painter, camera)

    def _draw_dots(self, painter: Painter, camera: Camera) -> None:
        """Mark his next rooms. Each dot grows as he comes nearer, so that none pops up."""
        radius = marker_radius(camera)
        walked = self._minotaur.position.progress / PARTS_PER_ROOM
        for index, room in enumerate(self._minotaur.next_rooms(self._run.walker, DOTS + 1)):
            if self._is_seen(room):
                distance = index + 1 - walked
                size = (0.52 - 0.06 * distance) * clamp(DOTS + 1 - distance)
                with painter.fading(visibility(self._grid, room)):
                    painter.disc(camera.centre_of(room), radius * size, HIDE, HORN, radius * size * 0.2)

    def _draw_sign(self, painter: Painter, camera: Camera) -> None:
        """If he is near but unseen, show faintly where his way comes out of the fog."""
        way = self._minotaur.next_rooms(self._run.walker, HEARD_WITHIN + 1)
        steps_to_light = next((index for index, room in enumerate(way) if self._is_seen(room)), None)
        if steps_to_light is None:
            return
        walked = self._minotaur.position.progress / PARTS_PER_ROOM
        nearness = clamp(1 - (steps_to_light - walked) / HEARD_WITHIN)
        rooms = [self._minotaur.position.leaving, *way]
        centre = camera.centre_of(rooms[steps_to_light])  # which is the last dark room
        radius = marker_radius(camera)
        with painter.fading(smooth(nearness * 1.5) * (1 - self.opacity)):
            painter.glow(centre, radius * 3.2, faded(painter.palette.warning, 0.6))
            with painter.fading(0.7):
                draw_marker(painter, horns_marker(painter.palette.ink), centre, radius * 0.85)

    def draw_figure(self, painter: Painter, camera: Camera) -> None:
        if self.opacity <= NEGLIGIBLE:
            return
        x, y = camera.point(self.place)
        radius = marker_radius(camera)
        ink = painter.palette.ink
        if self._has_caught:
            self._draw_catch(painter, camera)
        elif self._waking_left and not self._calm:
            _draw_roar(painter, camera.centre_of(self._lair), radius, self._waking_left)

        stride = sin(pi * self._rooms_walked) * self._vigour
        head = minotaur_marker(ink, not self.is_awake, self._gaze, tilt=ROLL * stride)
        position = self._minotaur.position
        under_bridges = opacity_among(self._grid, self.place, (position.leaving, position.entering))
        with painter.fading(1 if self._has_caught else self.opacity * under_bridges):
            draw_marker(painter, head, (x, y - radius * HOP * abs(stride)), radius * self._size())
            if not self.is_awake:
                draw_marker(painter, _snore(ink), (x, y), radius)

    def _clearance_of_exit(self) -> float:
        """From 0 while he is on the exit, to 1 once he is a room away."""
        return smooth(dist(self.place, self._grid.centre(self._run.maze.exit)))

    @property
    def exit_size(self) -> float:
        """The size at which the exit is to be drawn, as a share of its usual size."""
        return 1 + SWELLING_OF_EXIT * (1 - self._clearance_of_exit()) * self.opacity

    def _size(self) -> float:
        size = SIZE_ON_EXIT + GROWTH_OFF_EXIT * self._clearance_of_exit()
        if self._calm:
            return size
        size += SWELLING_AS_HE_WAKES * sin(pi * (self._waking_left / WAKING_SECONDS) ** 2)
        return size + GROWTH_AS_HE_CATCHES * pop(self._since_catch / CATCHING_SECONDS)

    def _draw_catch(self, painter: Painter, camera: Camera) -> None:
        """Draw a ring that closes round the two, and stays."""
        centre = camera.point(between(self.place, self._runner.place, 0.4))
        radius = marker_radius(camera)
        share = smooth(self._since_catch / CATCHING_SECONDS)
        reach = radius * (2.7 if self._calm else 7 - 4.3 * share)
        width = max(2.5, radius * 0.22)
        palette = painter.palette
        with painter.fading(share):
            painter.ring(centre, reach + 1.5, palette.ink, width + 3)
            painter.disc(centre, reach, faded(palette.warning, 0.3), palette.warning, width)


def _draw_roar(painter: Painter, centre: Point, radius: float, seconds_left: float) -> None:
    """Draw two rings that spread from where he slept."""
    life_left = seconds_left / WAKING_SECONDS
    colour = faded(painter.palette.warning, life_left)
    for furthest in (3, 5):
        reach = radius * (1 + furthest * (1 - life_left**2))
        painter.ring(centre, reach, colour, width=1 + radius * 0.3 * life_left)


def _snore(ink: Colour) -> Marker:
    """Two letters z, which rise from the head of a sleeper."""
    letters = []
    for x, y, half in ((1.25, -0.85, 0.16), (1.8, -1.3, 0.22)):
        letters.append(
            [(x - half, y - half), (x + half, y - half), (x - half, y + half), (x + half, y + half)]
        )
    return [Strokes(letters, 0.26, ink), Strokes(letters, 0.12, HORN)]
