"""A maze that is carved, marked, flooded and solved: a function of time, so that it plays either way."""

from game.maze.recipe import Recipe
from game.ui.board.board import Table
from game.ui.board.camera import Camera
from game.ui.board.carver import Carver
from game.ui.board.markers import draw_furnished
from game.ui.board.renderer import Renderer
from game.ui.drawing.easing import approach, clamp, smooth
from game.ui.drawing.painter import Painter

# Seconds after the carving ends.
MARKS_AT, FLOOD_AT, PATH_AT, REST_AT, SOLVING_SECONDS = 0.4, 1.2, 3.2, 4.6, 7.5
MOST_LINKS = 2000  # of the path, drawn or rubbed out in one frame


class Pane(Carver):
    def __init__(self, recipe: Recipe, carve_seconds: float) -> None:
        super().__init__(recipe)
        self._carve_seconds, self.seconds = carve_seconds, carve_seconds + SOLVING_SECONDS
        self._since_carved, self._links = 0.0, 0

    @property
    def known_until(self) -> float:
        """How far it can be shown while a large maze is still being built."""
        if self.maze:
            return self.seconds if self.finished else self._carve_seconds
        return self.carving.fraction_at(self.carving.last_step) * self._carve_seconds

    def show(self, moment: float, seconds: float, tinted: bool = False, share: float = 1.0) -> None:
        self.wanted = self.carving.step_at(moment / self._carve_seconds - 1e-9)
        self.update(seconds, share)
        if not (maze := self.maze):
            return
        board = self.board
        board.depths, board.deepest = board.depths or Table(maze.depths), maze.deepest
        board.tint = approach(board.tint, tinted, seconds, 0.1)
        since = self._since_carved = moment - self._carve_seconds if self.finished else 0
        flooded = (since - FLOOD_AT) / (PATH_AT - FLOOD_AT)
        drawn = smooth((since - PATH_AT) / (REST_AT - PATH_AT))
        board.wave = (flooded > 0) * (1 - drawn), flooded * maze.depths[maze.exit], max(4.0, maze.deepest / 6)
        laid, most = self._links, MOST_LINKS * share
        self._links = round(clamp(drawn * (len(maze.route) - 1), laid - most, laid + most))
        for index in range(min(laid, self._links), max(laid, self._links)):
            for passage in maze.passages(maze.route[index : index + 2]):
                board.lay_path(*passage, index, drawn=self._links > laid)

    def draw(self, painter: Painter, renderer: Renderer, camera: Camera) -> None:
        super().draw(painter, renderer, camera)
        if self.maze:
            with painter.clipped(camera.box):
                draw_furnished(painter, camera, self.maze, self._since_carved - MARKS_AT)
