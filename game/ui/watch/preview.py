"""The maze on offer in a menu, or one like it, carving itself."""

from dataclasses import replace

from game.files.settings import Settings
from game.look.markers import exit_marker
from game.look.things import minotaur_marker
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.maze import Maze
from game.maze.things.lair import minotaurs_start
from game.rules.escape import demand_of
from game.rules.level import Level, Rules
from game.ui.board.camera import Camera
from game.ui.board.carver import Carver
from game.ui.board.markers import POP_SECONDS, THINGS_DELAY, draw_furnished, draw_marker, marker_radius
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.easing import pop
from game.ui.drawing.fonts import NAME, SMALL
from game.ui.drawing.painter import CENTRE, Painter

CARVE_SECONDS = 5.0
REST_SECONDS = 4.0
MOST_ROOMS = 2600  # The rooms of a larger maze would be too small to see.
POPPING_SECONDS = 1.0  # So long after the carving, every marker is in place.
LEVEL_CARVE_SECONDS = 2.0  # A player who browses the levels would not wait longer.
MOST_LEVEL_ROOMS = 50_000  # A level with more rooms would be a grey blur, and slow to build.
STAND_IN_SIZE = (18, 12)
MINOTAUR_SIZE = 1.2  # as a share of a marker's
EXIT_ROUND_MINOTAUR = 1.45  # as a share of his size
SHORTEST_SIDE = 3  # Shrinking makes no side shorter than this.
CAPTION_HEIGHT = 66
FRAME_SHARE = 0.5  # The menu's own work needs the rest of each frame.


class Preview:
    """A form's preview, which carves over and over."""

    _usual_carve_seconds = CARVE_SECONDS
    _most_rooms = MOST_ROOMS

    def __init__(self, recipe: Recipe, rules: Rules, exact: bool = False) -> None:
        """Unless it is `exact`, the preview carves from other seeds, so that no maze is given away.

        It refuses or passes over the same mazes as a game under these rules would.
        """
        self._exact = exact
        self._carve_seconds = self._usual_carve_seconds
        self._start(recipe, rules)

    def _start(self, recipe: Recipe, rules: Rules) -> None:
        self._recipe = recipe
        self._rules = rules
        self._age = 0.0
        self.is_sample = not self._exact or recipe.room_count > self._most_rooms
        self._carver = Carver(_sample_of(recipe) if self.is_sample else recipe, demand_of(rules))

    @property
    def _repeats(self) -> bool:
        return True

    @property
    def shown(self) -> Recipe | None:
        """The recipe of the maze on screen, with its seed, or None if that maze is only a sample."""
        return None if self.is_sample else self._carver.recipe

    def close(self) -> None:
        """Stop building the maze. A huge shape is not shrunk, and so may have a worker process."""
        self._carver.cancel()

    def update(self, seconds: float, recipe: Recipe, rules: Rules, settings: Settings) -> None:
        self._carve_seconds = self._usual_carve_seconds / settings.carving_speed
        has_rested = self._carver.finished and self._age > self._carve_seconds + REST_SECONDS
        has_changed = recipe != self._recipe or rules.minotaur != self._rules.minotaur
        if has_changed or (has_rested and self._repeats):
            self.close()
            self._start(recipe, rules)
        if settings.reduced_motion:
            self._age = self._carve_seconds + POPPING_SECONDS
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
        self.paint_maze(painter, renderer, area)
        painter.text(self._recipe.method, caption.line(26), NAME, palette.paper)
        painter.text(self._recipe.caption, caption.line(54), SMALL, palette.muted)
        if carver.job.problem:
            painter.paragraph(carver.job.problem, area.centred(360, 90), SMALL, palette.warning, CENTRE)

    def paint_maze(self, painter: Painter, renderer: Renderer, area: Box) -> None:
        """Paint the maze in the middle of the area and, once it is carved, all that stands in it."""
        carver = self._carver
        camera = Camera.whole(carver.grid, area, painter.scale)
        carver.draw(painter, renderer, camera)
        if not carver.maze or not carver.finished:
            return
        since_carved = self._age - self._carve_seconds
        draw_furnished(painter, camera, carver.maze, since_carved)
        if self._rules.minotaur is not None and since_carved > THINGS_DELAY:
            _draw_minotaur(painter, camera, carver.maze, pop((since_carved - THINGS_DELAY) / POP_SECONDS))


class LevelPreview(Preview):
    """A level's own maze, which is carved once and then stays. In fog, it is only a maze like it."""

    _usual_carve_seconds = LEVEL_CARVE_SECONDS
    _most_rooms = MOST_LEVEL_ROOMS

    def __init__(self, level: Level) -> None:
        recipe = level.recipe
        has_fog = level.rules.fog is not None
        rules = level.rules
        if has_fog and recipe.drawn:
            # A designed maze has no other seeds, so a plain maze on its grid stands in for it.
            width, height = GRIDS[recipe.grid].size_within(*STAND_IN_SIZE)
            recipe = Recipe(width=width, height=height, grid=recipe.grid)
            rules = Rules()
        super().__init__(recipe, rules, exact=not has_fog)

    @property
    def _repeats(self) -> bool:
        return self.is_sample or self._recipe.is_random

    @property
    def is_at_rest(self) -> bool:
        """Whether the picture will never change again."""
        return (
            not self._repeats and self._carver.finished and self._age >= self._carve_seconds + POPPING_SECONDS
        )

    def advance(self, seconds: float, settings: Settings) -> None:
        self.update(seconds, self._recipe, self._rules, settings)


def _draw_minotaur(painter: Painter, camera: Camera, maze: Maze, size: float) -> None:
    """Draw him where he starts. If that is the exit, it is drawn larger, so that it shows round him."""
    ink = painter.palette.ink
    lair = minotaurs_start(maze)
    centre = camera.centre_of(lair)
    radius = marker_radius(camera) * MINOTAUR_SIZE * size
    if lair == maze.exit:
        draw_marker(painter, exit_marker(ink), centre, radius * EXIT_ROUND_MINOTAUR)
    draw_marker(painter, minotaur_marker(ink), centre, radius)


def _sample_of(recipe: Recipe) -> Recipe:
    """Returns a like recipe with a fresh seed and the usual ends, shrunk if it is too large to see."""
    sample = replace(recipe, seed=None, min_route=0, entrance=Recipe.entrance, exit=Recipe.exit).seeded()
    if recipe.room_count <= MOST_ROOMS or recipe.outline or recipe.drawn:
        return sample
    factor = (MOST_ROOMS / recipe.room_count) ** 0.5
    return replace(sample, width=_shrunk(recipe.width, factor), height=_shrunk(recipe.height, factor))


def _shrunk(side: int, factor: float) -> int:
    return max(min(side, SHORTEST_SIDE), round(side * factor))
