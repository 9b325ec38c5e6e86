"""A session as it is seen and heard: the whole maze if it can be read, or else the player's surroundings."""

from array import array
from collections.abc import Sequence
from math import atan2, cos, sin
from typing import NamedTuple

from game.files.settings import Settings
from game.look.palette import BLUE, WHITE, faded
from game.maze.maze import Maze
from game.rules.game import Game
from game.rules.inputs import Event, Kind
from game.rules.session import Seat, Session
from game.ui.board.board import Board
from game.ui.board.camera import Camera, crisp, fitting_size
from game.ui.board.markers import draw_ends
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp, glide, smooth
from game.ui.drawing.painter import Painter
from game.ui.play.scene import Scene
from game.ui.sound.speaker import Speaker

READABLE_PIXELS = 14  # a room, at a pixel ratio of 1
FOLLOWING_SIZE = 27
ZOOM_SECONDS = 0.45
MINIMAP_SIZE, _GAP = 230, 14
SMALLEST_ON_MINIMAP = 0.75
STEP_GAP = 7  # ticks: on the fastest levels, every step would be a buzz
_SOUNDS = {
    Kind.BUMPED: "bump",
    Kind.HINT_SHOWN: "hint",
    Kind.HINT_REFUSED: "refuse",
    Kind.SECOND_RAN_OUT: "tick",
    Kind.CLEARED: "cleared",
    Kind.TIME_UP: "time up",
}


class Prepared(NamedTuple):
    """A game whose maze is ready to be run."""

    game: Game  # with its level's own seed, which records go by
    code: str | None  # with the seed that `min_route` settled on
    maze: Maze
    to_exit: "array[int]"  # measured beforehand, so that a hint appears at once


class SessionView:
    def __init__(self, prepared: Prepared, board: Board, settings: Settings, *seats: Seat) -> None:
        """The first seat is the player's, and any others are ghosts'."""
        self.session = Session(prepared.maze, prepared.game.level.rules, *seats)
        self.run, self.scene = self.session.runs[0], Scene(self.session, board, prepared.to_exit)
        self._settings = settings
        self._zoom = board.settled  # 0 shows the whole maze, as the carving did
        self._centre = self.scene.player.place
        self.camera: Camera | None = None
        self.follows = False

    def react(self, events: Sequence[Sequence[Event]], speaker: Speaker | None = None) -> None:
        self.scene.react(events[0], self._settings.reduced_motion)
        kinds, footsteps = {event.kind for event in events[0]}, self.run.footsteps
        if speaker:
            for kind in kinds & _SOUNDS.keys():
                speaker.play(_SOUNDS[kind])
            if Kind.MOVED in kinds and footsteps[-1][0] // STEP_GAP != footsteps[-2][0] // STEP_GAP:
                speaker.play(f"step {self.run.steps % 2}")

    def update(self, seconds: float, overview: bool) -> None:
        self.scene.update(seconds, self.session.between_ticks)
        change = 1.0 if self._settings.reduced_motion else seconds / ZOOM_SECONDS
        self._zoom = clamp(self._zoom + (-change if overview else change))
        self._centre = glide(self._centre, self.scene.player.place, seconds, 0.14)

    def draw(self, painter: Painter, renderer: Renderer, area: Box, pixel_ratio: float) -> Camera:
        grid, scale, zoom = self.run.maze.grid, painter.scale, smooth(self._zoom)
        size, readable = fitting_size(grid, area, scale), READABLE_PIXELS * pixel_ratio / scale
        self.follows = size < readable
        if self.follows:
            size *= (crisp(max(FOLLOWING_SIZE, readable * 1.4), scale) / size) ** zoom
            # The minimap stands beside the board, where it hides no corridor.
            area = (area.cut_bottom if painter.tall else area.cut_right)((MINIMAP_SIZE + _GAP) * zoom)[0]
        camera = self.camera = Camera.looking(grid, area, scale, size, self._centre)
        renderer.draw(painter, self.scene.board, camera)
        with painter.clipped(camera.box):
            self.scene.draw(painter, camera, self._settings.ghost, self._settings.reduced_motion)
        if self.follows and zoom == 1:
            self._draw_exit_pointer(painter, camera)
            self._draw_minimap(painter, renderer, camera)
        return camera

    def _draw_exit_pointer(self, painter: Painter, camera: Camera) -> None:
        """At the panel's edge, on the line from the player to an exit that is out of view."""
        goal, (x, y) = camera.centre_of(self.run.maze.exit), camera.point(self.scene.player.place)
        if camera.box.holds(goal):
            return
        frame, angle = camera.box.inset(30, 30), atan2(goal[1] - y, goal[0] - x)
        dx, dy = cos(angle) or 1e-9, sin(angle) or 1e-9
        side, end = frame.right if dx > 0 else frame.x, frame.bottom if dy > 0 else frame.y
        reach = min((each for each in ((side - x) / dx, (end - y) / dy) if each > 0), default=0)
        tail, centre, head = ((x + dx * (reach + along), y + dy * (reach + along)) for along in (-10, 0, 5))
        painter.disc(centre, 23, WHITE, painter.palette.ink, 4)
        painter.line(tail, head, 3.5, BLUE)
        painter.triangle(head, 12, angle, BLUE)

    def _draw_minimap(self, painter: Painter, renderer: Renderer, main: Camera) -> None:
        """Dim, so that the thread and the markers stand out, and cropped round the player in a huge maze."""
        palette, board, place, box = painter.palette, self.scene.board, self.scene.player.place, main.box
        if painter.tall:
            area = Box(box.centre_x - MINIMAP_SIZE, box.bottom + _GAP, 2 * MINIMAP_SIZE, MINIMAP_SIZE)
        else:
            area = Box(box.right + _GAP, box.centre_y - MINIMAP_SIZE / 2, MINIMAP_SIZE, MINIMAP_SIZE)
        size = max(fitting_size(board.grid, area.inset(6, 6), painter.scale), SMALLEST_ON_MINIMAP)
        camera = Camera.looking(board.grid, area, painter.scale, size, place)
        renderer.draw(painter, board, camera, brightness=0.7 if board.fog else 0.25)
        with painter.clipped(camera.box):
            shrink = size / main.room_size
            in_view = Box(*camera.point(main.place(box[:2])), box.width * shrink, box.height * shrink)
            painter.panel(in_view, faded(palette.paper, 0.1), 3, palette.muted, 1)
            draw_ends(painter, camera, self.run.maze)
            painter.disc(camera.point(place), 5, palette.accent, palette.ink, 1.5)
