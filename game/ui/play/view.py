"""A session as it is seen and heard: the whole maze if it can be read, or else the player's surroundings."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, hypot
from typing import NamedTuple

from game.files.settings import Settings
from game.maze.grids.grid import Grid
from game.maze.guide import Guide
from game.maze.maze import Maze
from game.rules.events import Event
from game.rules.modes.game import Game
from game.rules.session import Playback, Seat, Session
from game.ui.board.board import Board
from game.ui.board.camera import LARGEST_ROOM, Camera, crisp, fitting_size
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.easing import approach, clamp, glide, smooth
from game.ui.drawing.painter import Painter
from game.ui.play.navigation import MINIMAP_GAP, MINIMAP_SIZE, draw_minimap, draw_pointers
from game.ui.play.runner import LEAST_PIXELS, USUAL_SIZE, Runner
from game.ui.play.scene import Scene
from game.ui.play.sounds import sounds_of
from game.ui.sound.speaker import Speaker

# These sizes of a room are in layout units.
READABLE_IN_A_RACE = 18  # in smaller rooms the runners' shapes and their lanes run together
FOLLOWING_SIZE = 27
LARGEST_IN_FOG = 60
# These sizes of a room are multiples of another size.
COMFORTABLE = 1.25  # times the smallest readable size
WORTH_CLOSING_IN_ON_FOG = 1.2  # times the size at which the whole maze shows
WORTH_FOLLOWING = 1.02  # likewise

CLOSING_IN_SECONDS = 0.45
CENTRE_LAG = 0.14  # seconds
MAGNIFYING_LAG = 0.08
NOTCH = 1.3  # how much one notch of the wheel magnifies
MOST_NOTCHES_AT_ONCE = 3
MOST_MAGNIFIED = 4
UNNOTICEABLE = 1e-4  # a change of zoom that is too small to keep the scene from resting
POINTER_SIZE_IN_A_RACE = 0.65


def readable_size(grid: Grid, scale: float, pixel_ratio: float, is_race: bool) -> float:
    """The smallest room, in layout units, that holds a runner who is as small as a runner may be."""
    pixels = ceil(LEAST_PIXELS * pixel_ratio / (2 * USUAL_SIZE * grid.marker_radius))
    size = pixels / scale
    return max(size, READABLE_IN_A_RACE) if is_race else size


class Prepared(NamedTuple):
    """A game whose maze is ready to be run."""

    game: Game  # with its level's own seed, which records go by
    code: str | None  # with the seed that `min_route` settled on
    maze: Maze
    guide: Guide  # retries share it, so that the maze is searched only once


class SessionView:
    def __init__(
        self, session: Session, runners: Sequence[Runner], board: Board, guide: Guide, settings: Settings
    ) -> None:
        """The view follows the first runner. The others are ghosts, or in a race its rivals."""
        self.session = session
        self.scene = Scene(runners, board, guide)
        self.run = self.scene.run
        self.camera: Camera | None = None
        self.frame = Box(0, 0, 0, 0)  # round the board and the minimap
        self.follows = False  # whether the maze is too large to be shown whole
        self.always_shows_ghosts = False  # whatever the settings say
        self._settings = settings
        self._is_solo = self.scene.player.livery is None
        self._centre = self.scene.player.place
        self._closeness = board.settled  # 0 shows the whole maze, as the carving did, and 1 has closed in
        self._has_closed_in = False
        self._is_zooming = False
        self._least_width = 0.0  # of a runner, in layout units
        # The player may magnify the board beyond the size that the game would choose.
        self._magnification = 1.0
        self._wanted_magnification = 1.0
        self._magnification_of_whole = 1.0  # at which the whole maze shows

    @classmethod
    def solo(cls, prepared: Prepared, board: Board, settings: Settings, *seats: Seat) -> "SessionView":
        """The first seat is the player's. In a challenge, the sender's ghost joins the seats."""
        challenger = prepared.game.challenger
        if challenger:
            seats = (*seats, Playback(challenger.replay))
        session = Session(prepared.maze, prepared.game.level.rules, *seats)
        runners = [Runner(run) for run in session.runs]
        view = cls(session, runners, board, prepared.guide, settings)
        view.always_shows_ghosts = challenger is not None
        return view

    def react(self, events: Sequence[Event], speaker: Speaker | None = None) -> None:
        self.scene.react(events, self._settings.reduced_motion)
        if speaker:
            speaker.play_all(sounds_of(self.run, events))

    def zoom_by(self, notches: float) -> None:
        notches = clamp(notches, -MOST_NOTCHES_AT_ONCE, MOST_NOTCHES_AT_ONCE)
        least = min(1, self._magnification_of_whole)
        self._wanted_magnification = clamp(self._wanted_magnification * NOTCH**notches, least, MOST_MAGNIFIED)

    def update(self, seconds: float, overview: bool) -> None:
        """While `overview` is true, the camera draws back to show the whole maze."""
        self._update_zoom(seconds, overview)
        self.scene.update(
            seconds, self.session.between_ticks, self._settings.reduced_motion, self._is_zooming
        )
        self._centre = glide(self._centre, self.scene.player.place, seconds, CENTRE_LAG)

    def _update_zoom(self, seconds: float, overview: bool) -> None:
        if self._settings.reduced_motion:
            closeness = 0.0 if overview else 1.0
            magnification = self._wanted_magnification
        else:
            change = seconds / CLOSING_IN_SECONDS
            closeness = clamp(self._closeness - change if overview else self._closeness + change)
            magnification = approach(self._magnification, self._wanted_magnification, seconds, MAGNIFYING_LAG)
        change_of_zoom = hypot(closeness - self._closeness, magnification - self._magnification)
        self._is_zooming = change_of_zoom > UNNOTICEABLE
        if self._is_zooming:
            self.scene.stir()
        self._closeness = closeness
        if closeness == 1:
            self._has_closed_in = True
        self._magnification = magnification

    def aim(self, painter: Painter, area: Box, pixel_ratio: float) -> Camera:
        """Choose this frame's camera, for a board and a minimap that must fit into the area."""
        grid = self.run.maze.grid
        whole_size = fitting_size(grid, area, painter.scale)
        least_size = readable_size(grid, painter.scale, pixel_ratio, is_race=not self._is_solo)
        usual_size = self._usual_room_size(whole_size, area, least_size)
        wanted_size = crisp(min(LARGEST_ROOM, usual_size * self._magnification), painter.scale)
        self._magnification_of_whole = whole_size / usual_size
        self.follows = wanted_size > WORTH_FOLLOWING * whole_size

        room_size = whole_size
        minimap_space = 0.0
        if self.follows:
            closeness = smooth(self._closeness)
            room_size *= (wanted_size / whole_size) ** closeness
            if self._is_solo:
                # The minimap stands beside the board, where it hides no corridor.
                minimap_space = (MINIMAP_SIZE + MINIMAP_GAP) * closeness

        self._least_width = LEAST_PIXELS * pixel_ratio / painter.scale
        if self._has_closed_in:
            # Whoever draws the camera back wants to see the walls, so the runners shrink with the rooms.
            self._least_width *= min(1, room_size / least_size)

        if painter.tall:
            board_area, _minimap_area = area.cut_bottom(minimap_space)
        else:
            board_area, _minimap_area = area.cut_right(minimap_space)
        self.camera = Camera.looking(grid, board_area, painter.scale, room_size, self._centre)
        self.frame = self.camera.box
        if not painter.tall:
            self.frame = self.frame._replace(width=self.frame.width + minimap_space)
        return self._shaken(self.camera, painter.scale)

    def _shaken(self, camera: Camera, scale: float) -> Camera:
        """The jolt of a dig moves the maze by whole pixels, so that the board's cached tiles still fit."""
        dx, dy = self.scene.player.digging.shake
        left, top = camera.origin
        return replace(camera, origin=(left + round(dx * scale) / scale, top + round(dy * scale) / scale))

    def _usual_room_size(self, whole_size: float, area: Box, least_size: float) -> float:
        """The size of a room that the game chooses, before the player magnifies it."""
        size = whole_size
        if whole_size < least_size:
            size = max(FOLLOWING_SIZE, least_size * COMFORTABLE)
        if fog := self.run.rules.fog:
            # The lit patch is all that there is to see, so it should fill the board.
            rooms_across = 1.3 * fog + 4
            close_size = min(LARGEST_IN_FOG, min(area.width, area.height) / rooms_across)
            if close_size > WORTH_CLOSING_IN_ON_FOG * whole_size:
                size = max(size, close_size)
        return size

    def draw(self, painter: Painter, renderer: Renderer, camera: Camera) -> None:
        renderer.draw(painter, self.scene.board, camera)
        self.draw_over_board(painter, renderer, camera)

    def draw_over_board(self, painter: Painter, renderer: Renderer, camera: Camera) -> None:
        with_ghosts = self._settings.ghost or self.always_shows_ghosts
        with painter.clipped(camera.box):
            self.scene.draw(painter, camera, with_ghosts, self._settings.reduced_motion, self._least_width)
        if not self.follows or self._closeness < 1:
            return
        if self._is_solo:
            draw_pointers(painter, camera, self.scene, size=1)
            draw_minimap(painter, renderer, camera, self.scene)
        else:
            draw_pointers(painter, camera, self.scene, POINTER_SIZE_IN_A_RACE)
