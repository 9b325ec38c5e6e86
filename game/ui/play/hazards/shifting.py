"""The look of shifting walls. A wall that is about to close grows in from both sides of its passage."""

from collections.abc import Sequence
from math import cos, pi, sin

from game.maze.grids.grid import Room
from game.rules.events import Event
from game.rules.hazards.shifting import Shifting
from game.rules.run import Run
from game.ui.board.board import SIDES, Board
from game.ui.board.camera import Camera
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.play.hazards.hazard import WALL_EVENTS, HazardView, IsSeen

# How far the tip of a closing wall is from the middle of its passage, in half corridors.
FIRST_GAP = 0.85
LAST_GAP = 0.25


class ShiftingView(HazardView):
    def __init__(self, board: Board, run: Run, shifting: Shifting, is_seen: IsSeen) -> None:
        self._board = board
        self._run = run
        self._shifting = shifting
        self._is_seen = is_seen

    def react(self, events: Sequence[Event]) -> None:
        for kind, room in events:
            if kind in WALL_EVENTS:
                self._board.set(SIDES, room, self._run.maze.sides[room])

    def draw(self, painter: Painter, camera: Camera) -> None:
        for (room, other), due in self._shifting.closing.items():
            if self._is_seen(room) or self._is_seen(other):
                progress = 1 - (due - self._run.tick) / self._shifting.warning
                _draw_closing_wall(painter, camera, room, other, progress)
        if self._is_seen(self._shifting.origin):
            _draw_origin(painter, camera, self._shifting.origin)


def _draw_closing_wall(painter: Painter, camera: Camera, room: Room, other: Room, progress: float) -> None:
    grid = camera.grid
    way = grid.way_to(room, other)
    x, y = camera.point(grid.between(room, way, 0.5))
    across = grid.bearing(room, way) + pi / 2
    half_corridor = grid.corridor_half_width * camera.room_size
    gap = FIRST_GAP + (LAST_GAP - FIRST_GAP) * smooth(progress)
    outline_half_width = half_corridor * 0.42
    core_half_width = half_corridor * 0.26
    for angle in (across, across + pi):
        dx = cos(angle) * half_corridor
        dy = sin(angle) * half_corridor
        root = x + dx, y + dy
        tip = x + dx * gap, y + dy * gap
        painter.line(root, tip, outline_half_width, painter.palette.wall)
        painter.line(root, tip, core_half_width, painter.palette.warning)


def _draw_origin(painter: Painter, camera: Camera, origin: Room) -> None:
    """A small ring marks the room beside which the next wall is likely to move."""
    half_corridor = camera.grid.corridor_half_width * camera.room_size
    radius = half_corridor * 0.7
    width = max(1.5, half_corridor * 0.22)
    painter.ring(camera.centre_of(origin), radius, painter.palette.warning, width)
