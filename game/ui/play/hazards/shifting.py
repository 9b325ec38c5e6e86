"""The look of shifting walls.

A wall that is about to close is a pair of jaws in a coral ring, which grow in from both sides of its
passage. One that has just opened is a pair of mint arrowheads, which point apart and draw back.
"""

from collections.abc import Iterable, Sequence
from math import cos, pi, sin
from typing import NamedTuple

from game.look.colours import OPENING, Colour, faded
from game.maze.grids.grid import Point, Room
from game.maze.state import Passage
from game.rules.events import Event, EventKind
from game.rules.hazards.shifting import Shifting
from game.rules.run import Run
from game.ui.board.board import SIDES, Board
from game.ui.board.camera import Camera
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.play.hazards.hazard import WALL_EVENTS, Frame, HazardView, IsSeen

# How far the tip of a jaw is from the middle of its passage, in half corridors.
FIRST_GAP = 0.55
LAST_GAP = 0.0
# These are in rooms.
JAW_REACH = 0.3
RING_RADIUS = 0.66
RING_WIDTH = 0.12
RING_TRAVEL = 0.14
GLOW_RADIUS = 0.85  # A wider glow costs too much of a frame without a GPU.
FADING_IN = 0.12  # the share of a mark's time in which it appears
FADING_OUT = 0.4


class _Gap(NamedTuple):
    """The place of a moving wall on the canvas."""

    middle: Point
    across: float  # the angle along which the wall lies
    half_width: float
    progress: float  # of its mark, from 0 to 1

    @property
    def fading_in(self) -> float:
        return smooth(self.progress / FADING_IN)

    @property
    def fading_out(self) -> float:
        return smooth((1 - self.progress) / FADING_OUT)

    def towards(self, angle: float, distance: float) -> Point:
        x, y = self.middle
        return x + cos(angle) * distance, y + sin(angle) * distance


class ShiftingView(HazardView):
    def __init__(self, board: Board, run: Run, shifting: Shifting, is_seen: IsSeen) -> None:
        self._board = board
        self._run = run
        self._shifting = shifting
        self._is_seen = is_seen
        self._opened: dict[Passage, int] = {}  # each passage with the tick at which it opened
        self._calm = False

    def react(self, events: Sequence[Event]) -> None:
        for kind, room in events:
            if kind in WALL_EVENTS:
                self._board.set(SIDES, room, self._run.maze.sides[room])
        # An opening has an event for each of its two rooms, one straight after the other.
        rooms = [room for kind, room in events if kind is EventKind.WALL_OPENED]
        for passage in zip(rooms[::2], rooms[1::2], strict=True):
            self._opened[Passage(passage)] = self._run.tick

    def update(self, frame: Frame) -> None:
        self._calm = frame.calm
        oldest = self._run.tick - self._shifting.warning
        self._opened = {passage: tick for passage, tick in self._opened.items() if tick > oldest}

    def draw(self, painter: Painter, camera: Camera) -> None:
        closing_since = {
            passage: due - self._shifting.warning for passage, due in self._shifting.closing.items()
        }
        opened = self._visible_gaps(camera, self._opened.items())
        closing = self._visible_gaps(camera, closing_since.items())
        # Walls move side by side, so all the glows come first, where they cannot tint another wall's mark.
        glow_radius = GLOW_RADIUS * camera.room_size
        for gap in opened:
            painter.glow(gap.middle, glow_radius, faded(OPENING, gap.fading_in * gap.fading_out))
        for gap in closing:
            painter.glow(gap.middle, glow_radius, faded(painter.palette.warning, gap.fading_in))
        for gap in opened:
            _draw_opened_wall(painter, camera, gap, self._calm)
        for gap in closing:
            _draw_closing_wall(painter, camera, gap, self._calm)
        if self._is_seen(self._shifting.origin):
            _draw_origin(painter, camera, self._shifting.origin)

    def _visible_gaps(self, camera: Camera, began_at: Iterable[tuple[Passage, int]]) -> list[_Gap]:
        """Return the gaps that fog does not hide. Each passage comes with its mark's first tick."""
        grid = camera.grid
        half_width = grid.corridor_half_width * camera.room_size
        gaps = []
        for (room, other), tick in began_at:
            if self._is_seen(room) or self._is_seen(other):
                way = grid.way_to(room, other)
                middle = camera.point(grid.between(room, way, 0.5))
                progress = (self._run.tick - tick) / self._shifting.warning
                gaps.append(_Gap(middle, grid.bearing(room, way) + pi / 2, half_width, progress))
        return gaps


def _draw_closing_wall(painter: Painter, camera: Camera, gap: _Gap, calm: bool) -> None:
    palette = painter.palette
    room_size = camera.room_size
    ring_radius = RING_RADIUS if calm else RING_RADIUS + RING_TRAVEL * (1 - smooth(gap.progress * 2))
    tip = gap.half_width * (FIRST_GAP + (LAST_GAP - FIRST_GAP) * smooth(gap.progress))
    reach = JAW_REACH * room_size
    with painter.fading(gap.fading_in):
        painter.ring(gap.middle, ring_radius * room_size, palette.warning, RING_WIDTH * room_size)
        for side in (gap.across, gap.across + pi):
            jaw = gap.towards(side, tip + reach)
            _draw_tooth(painter, jaw, reach, side + pi, fill=palette.ink, edge=palette.warning)


def _draw_opened_wall(painter: Painter, camera: Camera, gap: _Gap, calm: bool) -> None:
    room_size = camera.room_size
    reach = JAW_REACH * room_size
    drawn_back = 1 if calm else smooth(gap.progress * 2)
    distance = reach * 0.6 + gap.half_width * drawn_back
    ring_radius = RING_RADIUS + RING_TRAVEL * drawn_back
    with painter.fading(gap.fading_in * gap.fading_out):
        painter.ring(gap.middle, ring_radius * room_size, OPENING, RING_WIDTH * room_size)
        for side in (gap.across, gap.across + pi):
            arrowhead = gap.towards(side, distance)
            _draw_tooth(painter, arrowhead, reach, side, fill=OPENING, edge=painter.palette.ink)


def _draw_tooth(
    painter: Painter, centre: Point, reach: float, angle: float, fill: Colour, edge: Colour
) -> None:
    painter.triangle(centre, reach * 1.2, angle, edge)
    painter.triangle(centre, reach * 0.85, angle, fill)


def _draw_origin(painter: Painter, camera: Camera, origin: Room) -> None:
    """A small ring marks the room beside which the next wall is likely to move."""
    half_corridor = camera.grid.corridor_half_width * camera.room_size
    radius = half_corridor * 0.7
    width = max(1.5, half_corridor * 0.22)
    painter.ring(camera.centre_of(origin), radius, painter.palette.warning, width)
