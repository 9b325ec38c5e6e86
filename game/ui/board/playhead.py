"""A log on screen: the board as it is at one step, and the head, where the algorithm stands."""

from math import dist

from game.look.colours import faded
from game.look.markers import digger_marker
from game.maze.grids.grid import Room
from game.maze.log.acts import ACTIVE, CARVED, ROCK
from game.maze.log.cursor import Cursor
from game.maze.log.log import Log
from game.ui.board.board import Board, RoomTable
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_marker, marker_radius
from game.ui.board.renderer import Renderer
from game.ui.drawing.easing import glide
from game.ui.drawing.painter import Painter

MOST_ENTRIES = 10_000  # At most this many entries of the log are played in one frame.

# The seconds for which a changed room goes on fading in `look.glsl`. They depend on its new mark.
AFTERGLOW = 0.4
ACTIVE_GLOW = 1.05
_GLOW_OF_MARK = {ACTIVE: ACTIVE_GLOW, CARVED: AFTERGLOW, ROCK: AFTERGLOW}
_OTHER_GLOW = 0.16

# The head glides to a neighbouring room. It jumps any further, since it would glide through walls.
_LONGEST_GLIDE = 1.4  # In rooms.
_GLIDE_LAG = 0.025  # In seconds.


class Playhead:
    def __init__(self, log: Log, has_head: bool) -> None:
        self.log = log
        self.grid = log.grid
        self.cursor = Cursor(log)
        self.wanted_step = 0  # The step to show.
        self._cells = RoomTable(self.cursor.cells)
        self.board = Board(self.grid)
        self.board.cells = self._cells
        self._has_head = has_head
        self._head_place = self.grid.centre(self.grid.first_room)
        self._fade_seconds_left = 0.0
        # These are times on the board's clock.
        self._room_glows_until: dict[Room, float] = {}
        self._all_glow_until = 0.0

    def update(self, seconds: float, share: float = 1.0) -> None:
        """Move towards the wanted step. With several mazes on screen, each gets a `share` of the frame."""
        changed = self.cursor.seek(self.wanted_step, self.board.stamp, int(MOST_ENTRIES * share))
        if changed:
            self._cells.touch(min(changed), max(changed))
            self._start_glowing(set(changed))
        # The board's clock stops soon after the cursor does, so that a paused glow stays to be studied.
        if self._fade_seconds_left > 0:
            self._fade(seconds)
        self.board.scanned = 0 if self.log.abandoned else self.log.scans[self.cursor.step]
        self._move_head(seconds)

    def _start_glowing(self, rooms: set[Room]) -> None:
        """Note until when these rooms, which have just changed, must be drawn again in every frame."""
        now = self.board.clock
        self._fade_seconds_left = AFTERGLOW
        if len(rooms) > self.board.most_dirty_rooms:
            self._all_glow_until = now + ACTIVE_GLOW
            return
        for room in rooms:
            self._room_glows_until[room] = now + _GLOW_OF_MARK.get(self.cursor.mark_of(room), _OTHER_GLOW)

    def _fade(self, seconds: float) -> None:
        """Advance the board's clock, and have the rooms that still glow drawn again."""
        board = self.board
        if board.clock < self._all_glow_until:
            board.mark_all_dirty()
        else:
            board.mark_dirty(self._room_glows_until)
        self._fade_seconds_left -= seconds
        board.clock += seconds
        self._room_glows_until = {
            room: until for room, until in self._room_glows_until.items() if until > board.clock
        }

    def _move_head(self, seconds: float) -> None:
        room = self.log.heads[self.cursor.step]
        if not room:
            return
        target = self.grid.centre(room)
        if dist(target, self._head_place) < _LONGEST_GLIDE:
            self._head_place = glide(self._head_place, target, seconds, _GLIDE_LAG)
        else:
            self._head_place = target

    def draw(self, painter: Painter, renderer: Renderer, camera: Camera) -> None:
        renderer.draw(painter, self.board, camera)
        self.draw_markers(painter, camera)

    def draw_markers(self, painter: Painter, camera: Camera) -> None:
        """Draw what stands on the board."""
        if self._has_head and self.log.heads[self.cursor.step] and not self.log.abandoned:
            self._draw_head(painter, camera)

    def _draw_head(self, painter: Painter, camera: Camera) -> None:
        centre = camera.point(self._head_place)
        radius = marker_radius(camera)
        accent = painter.palette.accent
        with painter.clipped(camera.box):
            painter.glow(centre, radius * 4, faded(accent, 0.9))
            draw_marker(painter, digger_marker(accent), centre, radius)
