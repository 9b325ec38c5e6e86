"""A whole performance, as a function of its time so that it plays either way: carve, mark, flood, path."""

from game.maze.maze import Maze
from game.maze.recipe import Recipe
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_ends
from game.ui.board.path import draw_link
from game.ui.board.picture import Sheet
from game.ui.board.renderer import Renderer
from game.ui.board.show import Show
from game.ui.drawing.easing import approach, clamp, smooth
from game.ui.drawing.painter import Painter

# Seconds after the carving ends.
MARKS_AT, FLOOD_AT, PATH_AT, REST_AT, SOLVING_SECONDS = 0.4, 1.2, 3.2, 4.6, 7.5
MOST_LINKS = 2000  # of the path, drawn or rubbed out in one frame


class Solving:
    def __init__(self, recipe: Recipe, carve_seconds: float) -> None:
        self.show = Show(recipe)
        self.carve_seconds = carve_seconds
        self._since_carved = 0.0
        self._links = 0

    @property
    def seconds(self) -> float:
        return self.carve_seconds + SOLVING_SECONDS

    @property
    def known_until(self) -> float:
        """How far the performance can be shown while a large maze is still being built."""
        carving = self.show.carving
        if self.show.maze:
            return self.seconds if self.show.finished else self.carve_seconds
        return carving.fraction_at(carving.last_step) * self.carve_seconds

    def update(self, seconds: float, moment: float, tinted: bool = False, share: float = 1.0) -> None:
        show, picture = self.show, self.show.picture
        show.go_to(moment / self.carve_seconds - 1e-9)
        show.update(seconds, share)
        if not (maze := show.maze):
            return
        if picture.depths is None:
            picture.depths, picture.deepest = Sheet(maze.depths), maze.deepest
        since = self._since_carved = moment - self.carve_seconds if show.finished else 0
        picture.tint = approach(picture.tint, tinted, seconds, 0.1)
        flooded, drawn = (since - FLOOD_AT) / (PATH_AT - FLOOD_AT), (since - PATH_AT) / (REST_AT - PATH_AT)
        tail = max(4.0, maze.deepest / 6)
        picture.wave = (flooded > 0) * (1 - smooth(drawn)), flooded * maze.steps, tail
        self._lay_path(maze, round(smooth(drawn) * maze.steps), int(MOST_LINKS * share))

    def _lay_path(self, maze: Maze, links: int, most: int) -> None:
        goal = int(clamp(links, self._links - most, self._links + most))
        for index in range(min(goal, self._links), max(goal, self._links)):
            draw_link(self.show.picture, maze.route[index], maze.route[index + 1], index, goal > self._links)
        self._links = goal

    def draw(self, painter: Painter, renderer: Renderer, camera: Camera, slot: int = 0) -> None:
        renderer.draw(painter, self.show.picture, camera, slot)
        with painter.clipped(camera.box):
            self.show.draw_working(painter, camera)
            if self.show.maze:
                draw_ends(painter, camera, self.show.maze, self._since_carved - MARKS_AT)
