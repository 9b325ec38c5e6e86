"""The view of a run: the whole maze while it can be read, and otherwise the player's surroundings."""

from game.ui.board.camera import Camera, crisp, fitting_size
from game.ui.board.markers import draw_ends, draw_exit_pointer
from game.ui.board.renderer import Renderer
from game.ui.board.stage import Stage
from game.ui.drawing.box import Box
from game.ui.drawing.easing import approach, smooth
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import faded

READABLE_PIXELS = 14  # a room, at a pixel ratio of 1
FOLLOWING_SIZE = 27
ZOOM_SECONDS = 0.45
MINIMAP_SIZE, _GAP = 230, 14
SMALLEST_ON_MINIMAP = 0.75


class Follower:
    def __init__(self, stage: Stage, pixel_ratio: float, zoomed: bool) -> None:
        self._stage, self._pixel_ratio = stage, pixel_ratio
        self._zoom = float(zoomed)  # 0 shows the whole maze
        self._centre = stage.player.place
        self.camera: Camera | None = None
        self.follows = False

    def update(self, seconds: float, overview: bool) -> None:
        change = 1.0 if self._stage.calm else seconds / ZOOM_SECONDS
        self._zoom = max(0.0, self._zoom - change) if overview else min(1.0, self._zoom + change)
        x, y = self._stage.player.place
        self._centre = (
            approach(self._centre[0], x, seconds, 0.14),
            approach(self._centre[1], y, seconds, 0.14),
        )

    def aim(self, painter: Painter, area: Box) -> Camera:
        grid, scale = self._stage.picture.grid, painter.scale
        whole, readable = fitting_size(grid, area, scale), READABLE_PIXELS * self._pixel_ratio / scale
        self.follows = whole < readable
        if self.follows and self._zoom:
            zoom, close = smooth(self._zoom), crisp(max(FOLLOWING_SIZE, readable * 1.4), scale)
            # The minimap stands beside the board, where it hides no corridor.
            aside = (MINIMAP_SIZE + _GAP) * zoom
            area = (area.cut_bottom(aside) if painter.tall else area.cut_right(aside))[0]
            self.camera = Camera.looking(grid, area, scale, whole * (close / whole) ** zoom, self._centre)
        else:
            self.camera = Camera.whole(grid, area, scale)
        return self.camera

    def draw(self, painter: Painter, renderer: Renderer, camera: Camera, with_ghost: bool) -> None:
        stage = self._stage
        renderer.draw(painter, stage.picture, camera)
        with painter.clipped(camera.box):
            stage.draw(painter, camera, with_ghost)
        if self.follows and self._zoom == 1:
            draw_exit_pointer(painter, camera, camera.point(stage.player.place), stage.run.maze)
            self._draw_minimap(painter, renderer, camera)

    def _draw_minimap(self, painter: Painter, renderer: Renderer, main: Camera) -> None:
        """Dim, so that the thread and the markers stand out, and cropped round the player in a huge maze."""
        stage, theme, grid, board = self._stage, painter.theme, self._stage.picture.grid, main.box
        if painter.tall:
            area = Box(board.centre_x - MINIMAP_SIZE, board.bottom + _GAP, 2 * MINIMAP_SIZE, MINIMAP_SIZE)
        else:
            area = Box(board.right + _GAP, board.centre_y - MINIMAP_SIZE / 2, MINIMAP_SIZE, MINIMAP_SIZE)
        size = max(fitting_size(grid, area.inset(6, 6), painter.scale), SMALLEST_ON_MINIMAP)
        camera = Camera.looking(grid, area, painter.scale, size, stage.player.place)
        renderer.draw(painter, stage.picture, camera, brightness=0.7 if stage.picture.fog else 0.25)
        with painter.clipped(camera.box):
            shrink = camera.room_size / main.room_size
            in_view = Box(*camera.point(main.place(board[:2])), board.width * shrink, board.height * shrink)
            painter.panel(in_view, faded(theme.paper, 0.1), 3, theme.muted, 1)
            draw_ends(painter, camera, stage.run.maze, 1)
            painter.disc(camera.point(stage.player.place), 5, theme.accent, theme.ink, 1.5)
