"""An endless series of mazes that fill an area, each with the next algorithm, grid and solver."""

from itertools import cycle

from game.maze.algorithms import ALGORITHMS
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.ui.board.camera import Camera
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp, smooth
from game.ui.drawing.painter import Painter
from game.ui.watch.pane import Pace, Pane
from game.ui.watch.timeline import Timeline

ROOM_SIZE = 32  # in layout units
FEWEST_ROOMS_ACROSS = 5
MOST_ROOMS_ACROSS = 60
FADE_SECONDS = 0.6
REST_SECONDS = 3


class Drift:
    def __init__(self, pace: Pace) -> None:
        self.timeline = Timeline(REST_SECONDS)
        self.count = 0  # of the mazes so far
        self._algorithms = cycle(ALGORITHMS)
        self._grids = cycle(("round", "hex", "square", "weave", "triangle"))
        self._solvers = cycle(("bfs", "astar", "dead-end-filling", "dfs", "bidirectional", "tremaux"))
        self._pace = pace
        self._area = Box(0, 0, 0, 0)
        self._is_calm = False

    @property
    def opacity(self) -> float:
        """From 0 to 1, as each maze fades in and out."""
        if self._is_calm:
            return 1
        if not self.timeline.panes:
            return 0
        seconds_left = self.timeline.end - self.timeline.moment
        return smooth(self.timeline.moment / FADE_SECONDS) * smooth(seconds_left / FADE_SECONDS)

    def update(self, seconds: float, calm: bool) -> None:
        """Plays on. With `calm`, which is for reduced motion, the maze stands still and solved."""
        self._is_calm = calm
        if not self.timeline.panes:
            return
        if calm:
            self.timeline.go_to(self.timeline.solved_at)
        self.timeline.update(seconds, tempo=0 if calm else 1)

    def paint(self, painter: Painter, renderer: Renderer, area: Box) -> None:
        # A maze is made to fit its area, which is not known until it is painted.
        if area != self._area or self.timeline.is_over:
            self._start_next_maze(area)
        if self.opacity == 0:
            return  # So the game's first frame need not wait for the board's shaders.
        pane = self.timeline.panes[0]
        palette = painter.palette
        # With walls in the background's colour, the maze has no panel round it.
        painter.palette = palette._replace(wall=palette.ink)
        with painter.fading(self.opacity):
            pane.draw(painter, renderer, Camera.whole(pane.grid, area, painter.scale))
        painter.palette = palette

    def _start_next_maze(self, area: Box) -> None:
        algorithm = next(self._algorithms)
        grid = next(self._grids)
        if ALGORITHMS[algorithm].needs_rectangle:
            grid = "square"
        width, height = GRIDS[grid].size_within(_rooms_along(area.width), _rooms_along(area.height))
        recipe = Recipe(algorithm, width, height, grid=grid)
        self.timeline.load([Pane(recipe, next(self._solvers), self._pace)])
        self._area = area
        self.count += 1


def _rooms_along(length: float) -> float:
    return clamp(length // ROOM_SIZE, FEWEST_ROOMS_ACROSS, MOST_ROOMS_ACROSS)
