"""At a junction of a slanted grid, small marks that show which press takes which way."""

from collections.abc import Sequence
from math import atan2, cos, sin

from game.maze.grids.grid import VECTORS, Point, Way
from game.rules.movement.diagonals import fewest_arrows
from game.rules.run import Run
from game.ui.board.camera import Camera
from game.ui.drawing.easing import approach, clamp
from game.ui.drawing.painter import Painter

SMALLEST_ROOM = 12  # layout units; in smaller rooms the marks would hide the maze
NEAREST = 30  # layout units from the player
FADING_LAG = 0.04  # seconds
FAINTEST = 0.02  # the opacity below which nothing is drawn


class Signposts:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._room = run.walker.room
        self._opacity = 0.0

    def update(self, seconds: float) -> None:
        is_wanted = self._is_wanted()
        if is_wanted and self._run.walker.room != self._room:
            self._room = self._run.walker.room
            self._opacity = 0.0
        self._opacity = approach(self._opacity, 1.0 if is_wanted else 0.0, seconds, FADING_LAG)

    def _is_wanted(self) -> bool:
        """Signposts come up only while the player stands, so that running past junctions does not flicker."""
        run = self._run
        if not run.maze.grid.is_slanted or run.walker.heading is not None or run.outcome:
            return False
        choices = len(run.walkable.onward(run.walker.room))
        if run.steps > 0:
            choices -= 1  # the way back is not a choice
        return choices > 1

    def draw(self, painter: Painter, camera: Camera) -> None:
        if self._opacity < FAINTEST or camera.room_size < SMALLEST_ROOM:
            return
        maze = self._run.walkable
        x, y = camera.centre_of(self._room)
        size = clamp(camera.room_size * 0.25, 8, 14)
        reach = max(camera.room_size, NEAREST)
        with painter.fading(self._opacity):
            for way in maze.onward(self._room):
                bearing = maze.grid.bearing(self._room, way)
                centre = x + cos(bearing) * reach, y + sin(bearing) * reach
                _draw_signpost(painter, centre, fewest_arrows(maze, self._room, way), size)


def _draw_signpost(painter: Painter, centre: Point, arrows: Sequence[Way], size: float) -> None:
    """Draw a plate with the arrows side by side. `size` is half of its height."""
    palette = painter.palette
    half_width = size * (0.25 + 0.75 * len(arrows))
    corner_radius = size * 0.45
    painter.tile(centre, (half_width, size), corner_radius, palette.ink, palette.muted, edge_width=1)
    x, y = centre
    spacing = size * 1.4
    middle_index = (len(arrows) - 1) / 2
    for index, arrow in enumerate(arrows):
        _draw_arrow(painter, (x + (index - middle_index) * spacing, y), arrow, size)


def _draw_arrow(painter: Painter, centre: Point, way: Way, size: float) -> None:
    x, y = centre
    dx, dy = VECTORS[way]
    tail = x - dx * size * 0.5, y - dy * size * 0.5
    head = x + dx * size * 0.15, y + dy * size * 0.15
    shaft_half_width = size * 0.11
    head_reach = size * 0.5
    painter.line(tail, head, shaft_half_width, painter.palette.paper)
    painter.triangle(head, head_reach, atan2(dy, dx), painter.palette.paper)
