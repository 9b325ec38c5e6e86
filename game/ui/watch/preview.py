"""A maze like the one on offer, carving itself over and over."""

from dataclasses import replace

from game.files.settings import Settings
from game.maze.generate.recipe import Recipe
from game.ui.board.camera import Camera
from game.ui.board.carver import Carver
from game.ui.board.markers import draw_furnished
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import NAME, SMALL
from game.ui.drawing.painter import CENTRE, Painter

CARVE_SECONDS, REST_SECONDS = 5.0, 4.0
MOST_ROOMS = 2600  # more could not be seen


class Preview:
    def __init__(self, recipe: Recipe, exact: bool = False) -> None:
        """Unless it is `exact` it takes other seeds, so that no level is given away."""
        self._carve_seconds, self._exact = CARVE_SECONDS, exact
        self._start(recipe)

    def _start(self, recipe: Recipe) -> None:
        sample = replace(recipe, seed=None, min_route=0, entrance=Recipe.entrance, exit=Recipe.exit).seeded()
        shrink = (MOST_ROOMS / recipe.room_count) ** 0.5
        if shrink < 1 and not recipe.outline and not recipe.drawn:
            width, height = (
                max(min(side, 3), round(side * shrink)) for side in (recipe.width, recipe.height)
            )
            sample = replace(sample, width=width, height=height)
        self._recipe, self._age = recipe, 0.0
        self._is_true = self._exact and shrink >= 1
        self._carver = Carver(recipe if self._is_true else sample)

    @property
    def shown(self) -> Recipe | None:
        """With its seed, unless it is only a sample."""
        return self._carver.recipe if self._is_true else None

    def update(self, seconds: float, recipe: Recipe, settings: Settings) -> None:
        calm, self._carve_seconds = settings.reduced_motion, CARVE_SECONDS / settings.carving_speed
        if recipe != self._recipe or (
            self._carver.finished and self._age > self._carve_seconds + REST_SECONDS
        ):
            self._start(recipe)
        carver, self._age = self._carver, self._carve_seconds + 1 if calm else self._age + seconds
        carver.play_to(self._age / self._carve_seconds)
        carver.update(seconds, share=0.5)
        carver.board.settled = float(calm and carver.maze is not None)

    def paint(self, painter: Painter, renderer: Renderer, box: Box) -> None:
        height = Camera.whole(self._carver.grid, box.cut_bottom(66)[0], painter.scale).box.height
        area, words = box.cut_top(height)
        camera = Camera.whole(self._carver.grid, area, painter.scale)
        self._carver.draw(painter, renderer, camera)
        if (maze := self._carver.maze) and self._carver.finished:
            draw_furnished(painter, camera, maze, self._age - self._carve_seconds)
        painter.text(self._recipe.method, words.line(26), NAME, painter.palette.paper)
        painter.text(self._recipe.caption, words.line(54), SMALL, painter.palette.muted)
        if problem := self._carver.job.problem:
            painter.paragraph(problem, camera.box.centred(360, 90), SMALL, painter.palette.warning, CENTRE)
