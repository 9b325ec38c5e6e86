"""At a junction of a slanted grid, small marks that show which press takes which way."""

from math import atan2, cos, sin

from game.maze.grids.grid import VECTORS, WAYS, Point, Way
from game.rules.movement.diagonals import fewest_arrows
from game.rules.run import Run
from game.ui.board.camera import Camera
from game.ui.drawing.easing import approach, clamp
from game.ui.drawing.painter import Painter

SMALLEST_ROOM = 12  # layout units; in smaller rooms the marks would hide the maze


class Signposts:
    def __init__(self, run: Run) -> None:
        self._run, self._room, self._shown = run, run.walker.room, 0.0

    def update(self, seconds: float) -> None:
        """They come up while the player stands, so that running past junctions does not flicker."""
        run, walker = self._run, self._run.walker
        choices = len(WAYS[run.walkable.sides[walker.room]]) - bool(run.steps)
        wanted = run.maze.grid.is_slanted and walker.heading is None and choices > 1 and not run.outcome
        if wanted and walker.room != self._room:
            self._room, self._shown = walker.room, 0.0
        self._shown = approach(self._shown, wanted, seconds, 0.04)

    def draw(self, painter: Painter, camera: Camera) -> None:
        if self._shown < 0.02 or camera.room_size < SMALLEST_ROOM:
            return
        maze, palette, (x, y) = self._run.walkable, painter.palette, camera.centre_of(self._room)
        size, reach = clamp(camera.room_size * 0.25, 8, 14), max(camera.room_size, 30)
        for way in WAYS[maze.sides[self._room]]:
            arrows, bearing = fewest_arrows(maze, self._room, way), maze.grid.bearing(self._room, way)
            at_x, at_y = x + cos(bearing) * reach, y + sin(bearing) * reach
            with painter.fading(self._shown):
                half_size = size * (0.25 + 0.75 * len(arrows)), size
                painter.tile((at_x, at_y), half_size, size * 0.45, palette.ink, palette.muted, 1)
                for place, arrow in enumerate(arrows):
                    _draw_arrow(
                        painter, (at_x + (2 * place + 1 - len(arrows)) * size * 0.7, at_y), arrow, size
                    )


def _draw_arrow(painter: Painter, centre: Point, way: Way, size: float) -> None:
    (x, y), (dx, dy), colour = centre, VECTORS[way], painter.palette.paper
    tail, head = ((x + dx * size * share, y + dy * size * share) for share in (-0.5, 0.15))
    painter.line(tail, head, size * 0.11, colour)
    painter.triangle(head, size * 0.5, atan2(dy, dx), colour)
