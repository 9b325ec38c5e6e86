"""One maze after another, each filling an area, by the next algorithm on the next grid."""

from itertools import cycle

from game.maze.algorithms import ALGORITHMS
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.ui.board.camera import Camera
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.watch.pane import Pace, Pane
from game.ui.watch.timeline import Timeline

ROOM_SIZE = 32
FADE_SECONDS = 0.6


class Drift:
    def __init__(self, pace: Pace) -> None:
        self._algorithms = cycle(ALGORITHMS)
        self._grids = cycle(("round", "hex", "square", "weave", "triangle"))
        self._solvers = cycle(("bfs", "astar", "dead-end-filling", "dfs", "bidirectional", "tremaux"))
        self._pace, self._area, self._calm = pace, Box(0, 0, 0, 0), False
        self.timeline, self.count = Timeline(rest=3), 0

    @property
    def presence(self) -> float:
        """Each maze fades in and out."""
        moment = self.timeline.moment if self.timeline.panes else 0
        left = self.timeline.end - moment if self.timeline.panes else 1
        return 1 if self._calm else smooth(moment / FADE_SECONDS) * smooth(left / FADE_SECONDS)

    def update(self, seconds: float, calm: bool) -> None:
        """A calm one stands still, solved."""
        self._calm = calm
        if self.timeline.panes:
            if calm:
                self.timeline.go_to(self.timeline.solved_at)
            self.timeline.update(seconds, tempo=not calm)

    def paint(self, painter: Painter, renderer: Renderer, area: Box) -> None:
        if area != self._area or self.timeline.is_over:
            algorithm, grid = next(self._algorithms), next(self._grids)
            grid = "square" if ALGORITHMS[algorithm].needs_rectangle else grid
            size = GRIDS[grid].size_within(*(max(5, min(60, side // ROOM_SIZE)) for side in area[2:]))
            self.timeline.load([Pane(Recipe(algorithm, *size, grid=grid), next(self._solvers), self._pace)])
            self._area, self.count = area, self.count + 1
        (pane,), around = self.timeline.panes, painter.palette
        painter.palette = around._replace(wall=around.ink)  # the maze stands free, with no panel round it
        with painter.fading(self.presence):
            pane.draw(painter, renderer, Camera.whole(pane.grid, area, painter.scale))
        painter.palette = around
