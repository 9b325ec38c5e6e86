"""A maze like the one on offer in a menu, carving itself over and over."""

from dataclasses import replace

from game.files.settings import Settings
from game.maze.generate.recipe import Recipe
from game.rules.escape import demand_of
from game.rules.level import Rules
from game.ui.board.camera import Camera
from game.ui.board.carver import Carver
from game.ui.board.markers import draw_furnished
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import NAME, SMALL
from game.ui.drawing.painter import CENTRE, Painter

CARVE_SECONDS = 5.0
REST_SECONDS = 4.0
MOST_ROOMS = 2600  # The rooms of a larger maze would be too small to see.
SHORTEST_SIDE = 3  # Shrinking makes no side shorter than this.
CAPTION_HEIGHT = 66
FRAME_SHARE = 0.5  # The menu's own work needs the rest of each frame.


class Preview:
    def __init__(self, recipe: Recipe, rules: Rules, exact: bool = False) -> None:
        """Unless it is `exact`, the preview carves from other seeds, so that no level is given away.

        It refuses or passes over the same mazes as a game under these rules would.
        """
        self._exact = exact
        self._carve_seconds = CARVE_SECONDS
        self._start(recipe, rules)

    def _start(self, recipe: Recipe, rules: Rules) -> None:
        sample = _sample_of(recipe)
        self._recipe = recipe
        self._rules = rules
        self._age = 0.0
        self._is_sample = not self._exact or recipe.room_count > MOST_ROOMS
        self._carver = Carver(sample if self._is_sample else recipe, demand_of(rules))

    @property
    def shown(self) -> Recipe | None:
        """The recipe of the maze on screen, with its seed, or None if that maze is only a sample."""
        return None if self._is_sample else self._carver.recipe

    def close(self) -> None:
        """Stop building the maze. A huge shape is not shrunk, and so may have a worker process."""
        self._carver.cancel()

    def update(self, seconds: float, recipe: Recipe, rules: Rules, settings: Settings) -> None:
        self._carve_seconds = CARVE_SECONDS / settings.carving_speed
        has_rested = self._carver.finished and self._age > self._carve_seconds + REST_SECONDS
        has_changed = recipe != self._recipe or rules.minotaur != self._rules.minotaur
        if has_changed or has_rested:
            self.close()
            self._start(recipe, rules)
        if settings.reduced_motion:
            self._age = self._carve_seconds + 1  # By then the maze is carved and its markers are in place.
        else:
            self._age += seconds
        carver = self._carver
        carver.play_to(self._age / self._carve_seconds)
        carver.update(seconds, FRAME_SHARE)
        carver.board.settled = 1.0 if settings.reduced_motion and carver.maze else 0.0

    def paint(self, painter: Painter, renderer: Renderer, box: Box) -> None:
        palette = painter.palette
        carver = self._carver
        # The maze stands at the top of the box, with the caption straight under it.
        largest_area, _caption = box.cut_bottom(CAPTION_HEIGHT)
        maze_height = Camera.whole(carver.grid, largest_area, painter.scale).box.height
        area, caption = box.cut_top(maze_height)
        camera = Camera.whole(carver.grid, area, painter.scale)
        carver.draw(painter, renderer, camera)
        if carver.maze and carver.finished:
            draw_furnished(painter, camera, carver.maze, self._age - self._carve_seconds)
        painter.text(self._recipe.method, caption.line(26), NAME, palette.paper)
        painter.text(self._recipe.caption, caption.line(54), SMALL, palette.muted)
        if carver.job.problem:
            painter.paragraph(carver.job.problem, camera.box.centred(360, 90), SMALL, palette.warning, CENTRE)


def _sample_of(recipe: Recipe) -> Recipe:
    """Returns a like recipe with a fresh seed and the usual ends, shrunk if it is too large to see."""
    sample = replace(recipe, seed=None, min_route=0, entrance=Recipe.entrance, exit=Recipe.exit).seeded()
    if recipe.room_count <= MOST_ROOMS or recipe.outline or recipe.drawn:
        return sample
    factor = (MOST_ROOMS / recipe.room_count) ** 0.5
    return replace(sample, width=_shrunk(recipe.width, factor), height=_shrunk(recipe.height, factor))


def _shrunk(side: int, factor: float) -> int:
    return max(min(side, SHORTEST_SIDE), round(side * factor))
