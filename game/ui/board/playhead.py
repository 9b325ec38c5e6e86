"""A log on screen: the board as it is at one step, and where the algorithm stands."""

from math import dist

from game.look.markers import digger_marker
from game.look.palette import faded
from game.maze.grids.grid import Room
from game.maze.log.acts import ACTIVE
from game.maze.log.cursor import Cursor
from game.maze.log.log import Log
from game.ui.board.board import Board, RoomTable
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_marker, marker_radius
from game.ui.board.renderer import Renderer
from game.ui.drawing.easing import glide
from game.ui.drawing.painter import Painter

MOST_ENTRIES = 14_000  # of the log, in one frame
# Changes finish fading after the cursor stops; after that the glow stays as it was, to be studied.
AFTERGLOW, ACTIVE_GLOW = 0.4, 1.05


class Playhead:
    def __init__(self, carving: Log, has_head: bool) -> None:
        self.carving, self.grid, self._has_head = carving, carving.grid, has_head
        self.cursor, self.board = Cursor(carving), Board(self.grid)
        self._cells = self.board.cells = RoomTable(self.cursor.cells)
        self.wanted = 0  # the step to show
        self._fading = self._all_glow_until = 0.0
        self._glowing: dict[Room, float] = {}  # until when
        self._head = self.grid.centre(self.grid.first_room)

    def update(self, seconds: float, share: float = 1.0) -> None:
        """`share` is this maze's part of the frame's work, when several are on screen."""
        board = self.board
        if changed := self.cursor.seek(self.wanted, board.stamp, int(MOST_ENTRIES * share)):
            self._cells.touch(min(changed), max(changed))
            self._fading = AFTERGLOW
            for room in changed if len(changed) <= board.most_stirred else ():
                is_active = self.cursor.state(room)[0] == ACTIVE
                self._glowing[room] = board.clock + (ACTIVE_GLOW if is_active else AFTERGLOW)
            if len(changed) > board.most_stirred:
                self._all_glow_until = board.clock + ACTIVE_GLOW
        if self._fading > 0:
            board.stir(range(len(self.grid)) if board.clock < self._all_glow_until else self._glowing)
            self._fading -= seconds
            board.clock += seconds
            self._glowing = {room: until for room, until in self._glowing.items() if until > board.clock}
        self.board.scanned = 0 if self.carving.abandoned else self.carving.scans[self.cursor.step]
        if head := self.carving.heads[self.cursor.step]:
            place = self.grid.centre(head)
            # It glides to a neighbour, but would cross walls on its way to anywhere further.
            self._head = glide(self._head, place, seconds, 0.025) if dist(place, self._head) < 1.4 else place

    def draw(self, painter: Painter, renderer: Renderer, camera: Camera) -> None:
        renderer.draw(painter, self.board, camera)
        if self._has_head and self.carving.heads[self.cursor.step] and not self.carving.abandoned:
            centre, radius, accent = camera.point(self._head), marker_radius(camera), painter.palette.accent
            with painter.clipped(camera.box):
                painter.glow(centre, radius * 4, faded(accent, 0.9))
                draw_marker(painter, digger_marker(accent), centre, radius)
