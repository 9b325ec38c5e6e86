"""A maze like the one on offer, carving itself over and over with other seeds."""

from dataclasses import replace

from game.maze.recipe import Recipe
from game.ui.board.camera import Camera
from game.ui.board.carver import Carver
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import NAME, SMALL
from game.ui.drawing.painter import Painter

CARVE_SECONDS, REST_SECONDS = 7.0, 2.0
MOST_ROOMS = 2600  # more could not be seen


class Preview:
    def __init__(self, recipe: Recipe) -> None:
        self._start(recipe)

    def _start(self, recipe: Recipe) -> None:
        sample = replace(recipe, seed=None, min_route=0, entrance=Recipe.entrance, exit=Recipe.exit).seeded()
        shrink = (MOST_ROOMS / recipe.room_count) ** 0.5
        if shrink < 1 and not recipe.outline and not recipe.drawn:
            width, height = (
                max(min(side, 3), round(side * shrink)) for side in (recipe.width, recipe.height)
            )
            sample = replace(sample, width=width, height=height)
        self._recipe, self._carver, self._age = recipe, Carver(sample), 0.0

    def update(self, seconds: float, recipe: Recipe, calm: bool) -> None:
        if recipe != self._recipe or (self._carver.finished and self._age > CARVE_SECONDS + REST_SECONDS):
            self._start(recipe)
        carver, self._age = self._carver, CARVE_SECONDS if calm else self._age + seconds
        carver.play_to(self._age / CARVE_SECONDS)
        carver.update(seconds, share=0.5)
        carver.board.settled = float(calm and carver.maze is not None)

    def paint(self, painter: Painter, renderer: Renderer, box: Box) -> None:
        area, words = box.cut_bottom(66)
        self._carver.draw(painter, renderer, Camera.whole(self._carver.grid, area, painter.scale))
        painter.text(self._recipe.method, words.line(26), NAME, painter.palette.paper)
        painter.text(self._recipe.caption, words.line(54), SMALL, painter.palette.muted)
