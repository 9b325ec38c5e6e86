"""A session as it is seen and heard: the whole maze if it can be read, or else the player's surroundings."""

from collections.abc import Sequence
from math import atan2, cos, dist, sin
from typing import NamedTuple

from game.files.settings import Settings
from game.look.palette import BLUE, WHITE, faded
from game.maze.guide import Guide
from game.maze.maze import Maze
from game.rules.events import Event
from game.rules.modes.game import Game
from game.rules.session import Seat, Session
from game.ui.board.board import Board
from game.ui.board.camera import LARGEST_ROOM, Camera, crisp, fitting_size
from game.ui.board.markers import draw_ends, draw_things
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.easing import approach, clamp, glide, smooth
from game.ui.drawing.painter import Painter
from game.ui.play.runner import Runner
from game.ui.play.scene import Scene
from game.ui.play.sounds import sounds_of
from game.ui.sound.speaker import Speaker

READABLE_PIXELS = 14  # a room, at a pixel ratio of 1
READABLE_IN_A_RACE = 18  # layout units; in smaller rooms the shapes and their threads run together
FOLLOWING_SIZE = 27
ZOOM_SECONDS = 0.45
NOTCH, MOST_MAGNIFIED = 1.3, 4
LARGEST_IN_FOG = 60
MINIMAP_SIZE, _GAP = 230, 14
SMALLEST_ON_MINIMAP = 0.75


class Prepared(NamedTuple):
    """A game whose maze is ready to be run."""

    game: Game  # with its level's own seed, which records go by
    code: str | None  # with the seed that `min_route` settled on
    maze: Maze
    guide: Guide  # shared by retries, which so find it prepared


class SessionView:
    def __init__(
        self, session: Session, runners: Sequence[Runner], board: Board, guide: Guide, settings: Settings
    ) -> None:
        """It follows the first runner. The others are ghosts, or in a race its rivals."""
        self.session, self.run, self.scene = session, runners[0].run, Scene(runners, board, guide)
        self._settings, self._is_alone = settings, not runners[0].livery
        self._zoom = board.settled  # 0 shows the whole maze, as the carving did
        self._centre = self.scene.player.place
        self.camera: Camera | None = None
        self.frame = Box(0, 0, 0, 0)  # round the board and the minimap
        self.follows = False
        self._magnified = self._wanted = 1.0  # by the player, beyond what the game would choose
        self._least = 1.0  # at which the whole maze shows

    @classmethod
    def solo(cls, prepared: Prepared, board: Board, settings: Settings, *seats: Seat) -> "SessionView":
        session = Session(prepared.maze, prepared.game.level.rules, *seats)
        return cls(session, [*map(Runner, session.runs)], board, prepared.guide, settings)

    def react(self, events: Sequence[Event], speaker: Speaker | None = None) -> None:
        self.scene.react(events, self._settings.reduced_motion)
        if speaker:
            speaker.play_all(sounds_of(self.run, events))

    def zoom_by(self, notches: float) -> None:
        self._wanted = clamp(
            self._wanted * NOTCH ** clamp(notches, -3, 3), min(1, self._least), MOST_MAGNIFIED
        )

    def update(self, seconds: float, overview: bool) -> None:
        self.scene.update(seconds, self.session.between_ticks, self._settings.reduced_motion)
        before = self._zoom, self._magnified
        change = 1.0 if self._settings.reduced_motion else seconds / ZOOM_SECONDS
        self._zoom = clamp(self._zoom + (-change if overview else change))
        self._magnified = approach(
            self._magnified, self._wanted, seconds, 1e-6 if self._settings.reduced_motion else 0.08
        )
        self._centre = glide(self._centre, self.scene.player.place, seconds, 0.14)
        if dist(before, (self._zoom, self._magnified)) > 1e-4:
            self.scene.stir()

    def aim(self, painter: Painter, area: Box, pixel_ratio: float) -> Camera:
        grid, scale, zoom = self.run.maze.grid, painter.scale, smooth(self._zoom)
        size, readable = fitting_size(grid, area, scale), READABLE_PIXELS * pixel_ratio / scale
        readable = readable if self._is_alone else max(readable, READABLE_IN_A_RACE)
        usual = max(FOLLOWING_SIZE, readable * 1.4) if size < readable else size
        if fog := self.run.rules.fog:
            # The lit patch is all that there is to see, so it should fill the board.
            close = min(LARGEST_IN_FOG, min(area.width, area.height) / (1.3 * fog + 4))
            usual = max(usual, close if close > 1.2 * size else 0)
        wanted, self._least = crisp(min(LARGEST_ROOM, usual * self._magnified), scale), size / usual
        self.follows = wanted > 1.02 * size
        if self.follows:
            size *= (wanted / size) ** zoom
        # The minimap stands beside the board, where it hides no corridor.
        beside = (MINIMAP_SIZE + _GAP) * zoom * (self.follows and self._is_alone)
        area = (area.cut_bottom if painter.tall else area.cut_right)(beside)[0]
        camera = self.camera = Camera.looking(grid, area, scale, size, self._centre)
        self.frame = camera.box._replace(width=camera.box.width + beside * (not painter.tall))
        return camera

    def draw(self, painter: Painter, renderer: Renderer, camera: Camera) -> None:
        renderer.draw(painter, self.scene.board, camera)
        with painter.clipped(camera.box):
            self.scene.draw(painter, camera, self._settings.ghost, self._settings.reduced_motion)
        if self.follows and self._zoom == 1:
            self._draw_exit_pointer(painter, camera)
            if self._is_alone:
                self._draw_minimap(painter, renderer, camera)

    def _draw_exit_pointer(self, painter: Painter, camera: Camera) -> None:
        """At the panel's edge, on the line from the player to the exit, if that is out of view."""
        goal, (x, y) = camera.centre_of(self.run.maze.exit), camera.point(self.scene.player.place)
        if camera.box.holds(goal):
            return
        size = 1 if self._is_alone else 0.65
        frame, angle = camera.box.inset(30 * size, 30 * size), atan2(goal[1] - y, goal[0] - x)
        dx, dy = cos(angle) or 1e-9, sin(angle) or 1e-9
        side, end = frame.right if dx > 0 else frame.x, frame.bottom if dy > 0 else frame.y
        reach = min((each for each in ((side - x) / dx, (end - y) / dy) if each > 0), default=0)
        tail, centre, head = (
            (x + dx * far, y + dy * far) for far in (reach - 10 * size, reach, reach + 5 * size)
        )
        painter.disc(centre, 23 * size, WHITE, painter.palette.ink, 4 * size)
        painter.line(tail, head, 3.5 * size, BLUE)
        painter.triangle(head, 12 * size, angle, BLUE)

    def _draw_minimap(self, painter: Painter, renderer: Renderer, main: Camera) -> None:
        """What has been explored, the player and the goals. In a huge maze it is cropped round the player."""
        palette, board, place, box = painter.palette, self.scene.board, self.scene.player.place, main.box
        if painter.tall:
            area = Box(box.centre_x - MINIMAP_SIZE, box.bottom + _GAP, 2 * MINIMAP_SIZE, MINIMAP_SIZE)
        else:
            area = Box(box.right + _GAP, box.centre_y - MINIMAP_SIZE / 2, MINIMAP_SIZE, MINIMAP_SIZE)
        size = max(fitting_size(board.grid, area.inset(6, 6), painter.scale), SMALLEST_ON_MINIMAP)
        camera = Camera.looking(board.grid, area, painter.scale, size, place)
        renderer.draw(painter, board, camera, as_map=True)
        with painter.clipped(camera.box):
            shrink = size / main.room_size
            in_view = Box(*camera.point(main.place(box[:2])), box.width * shrink, box.height * shrink)
            painter.panel(in_view, faded(palette.paper, 0.1), 3, palette.muted, 1)
            draw_things(painter, camera, self.scene.things())
            draw_ends(painter, camera, self.run.maze)
            painter.disc(camera.point(place), 5, palette.accent, palette.ink, 1.5)
