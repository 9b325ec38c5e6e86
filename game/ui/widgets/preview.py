"""A maze like the one on offer, carving itself over and over with other seeds."""

from dataclasses import replace

from game.maze.recipe import Recipe
from game.ui.board.camera import Camera
from game.ui.board.renderer import Renderer
from game.ui.board.show import Show
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import NAME, SMALL
from game.ui.widgets.phrases import caption_of, title_of

CARVE_SECONDS, REST_SECONDS = 7.0, 2.0
CAPTION_HEIGHT = 66


class Preview:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self._restart()

    def _restart(self) -> None:
        self.show, self._age = Show(_sample_of(self.recipe)), 0.0

    def update(self, seconds: float, recipe: Recipe, calm: bool) -> None:
        if recipe != self.recipe or (self.show.finished and self._age > CARVE_SECONDS + REST_SECONDS):
            self.recipe = recipe
            self._restart()
        self._age = CARVE_SECONDS if calm else self._age + seconds
        self.show.play_to(self._age / CARVE_SECONDS)
        self.show.update(seconds, share=0.5)
        self.show.picture.settled = float(calm and self.show.maze is not None)

    def paint(self, painter: Painter, renderer: Renderer, box: Box) -> None:
        area, words = box.cut_bottom(CAPTION_HEIGHT)
        camera = Camera.whole(self.show.grid, area, painter.scale)
        renderer.draw(painter, self.show.picture, camera)
        self.show.draw_working(painter, camera)
        painter.text(title_of(self.recipe), words.x, words.y + 26, NAME, painter.theme.paper)
        painter.text(
            caption_of(self.recipe), words.x, words.y + 54, SMALL, painter.theme.muted, width=words.width
        )


def _sample_of(recipe: Recipe, most_rooms: int = 2600) -> Recipe:
    """A maze like the recipe's, of another seed, and small enough to be seen in a preview."""
    if recipe.drawn:
        return recipe
    sample = replace(recipe, seed=None, min_route=0)
    if not recipe.outline and recipe.room_count > most_rooms:
        shrink = (most_rooms / recipe.room_count) ** 0.5
        sample = replace(
            sample, width=max(1, round(recipe.width * shrink)), height=max(1, round(recipe.height * shrink))
        )
    while (seeded := sample.seeded()).seed == recipe.seed:
        pass
    return seeded
