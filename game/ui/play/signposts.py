"""Small marks round a player who stands.

At a junction of a slanted grid they show which press takes which way. While the pick is raised they show the
walls that can be dug instead, and on a slanted grid which press digs each.
"""

from collections.abc import Sequence
from math import atan2, cos, sin
from typing import NamedTuple

from game.look.colours import PICK, Colour
from game.look.things import dig_marker
from game.maze.grids.grid import VECTORS, Point, Room, Way
from game.rules.movement.diagonals import fewest_arrows
from game.rules.run import Run
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_marker, marker_radius
from game.ui.drawing.easing import approach
from game.ui.drawing.painter import Painter

SMALLEST_ROOM = 12  # layout units; in smaller rooms the marks would hide the maze
NEAREST = 30  # layout units from the player
LARGEST_RADIUS = 22  # layout units; signposts do not grow with a player who is larger than this
# These are shares of the player's radius. Even a plate with two arrows is smaller than the player.
PLATE_HALF_HEIGHT = 0.66
PLATE_HALF_WIDTHS = {1: 0.66, 2: 0.96}  # by the number of arrows
ARROW_SIZES = {1: 0.8, 2: 0.7}
ARROW_SPACING = 0.86
DIG_MARK_SIZE = 0.9  # as a share of a marker's
FADING_LAG = 0.04  # seconds
FAINTEST = 0.02  # the opacity below which nothing is drawn


class _Choice(NamedTuple):
    """What the player is choosing between: the ways out of a room, or its walls."""

    room: Room
    is_of_walls: bool


class Signposts:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._shown = _Choice(run.walker.room, is_of_walls=False)
        self._opacity = 0.0

    def update(self, seconds: float) -> None:
        choice = self._choice()
        if choice and choice != self._shown:
            self._shown = choice
            self._opacity = 0.0
        self._opacity = approach(self._opacity, 1.0 if choice else 0.0, seconds, FADING_LAG)

    def _choice(self) -> _Choice | None:
        """Signposts come up only while the player stands, so that running past junctions does not flicker."""
        run = self._run
        walker = run.walker
        if not walker.is_idle or run.outcome:
            return None
        if walker.pick.is_raised and walker.digs_left:
            return _Choice(walker.room, is_of_walls=True)
        if not run.maze.grid.is_slanted:
            return None
        ways = len(run.walkable.onward(walker.room))
        if run.steps > 0:
            ways -= 1  # the way back is not a choice
        return _Choice(walker.room, is_of_walls=False) if ways > 1 else None

    def draw(self, painter: Painter, camera: Camera, players_radius: float) -> None:
        if self._opacity < FAINTEST:
            return
        size = min(players_radius, LARGEST_RADIUS)
        room, is_of_walls = self._shown
        with painter.fading(self._opacity):
            if is_of_walls:
                self._draw_walls(painter, camera, room, size)
            else:
                maze = self._run.walkable
                for way in maze.onward(room):
                    arrows = fewest_arrows(maze, room, way)
                    _draw_signpost(painter, camera, room, way, arrows, painter.palette.muted, size)

    def _draw_walls(self, painter: Painter, camera: Camera, room: Room, size: float) -> None:
        maze = self._run.maze
        mark = dig_marker(painter.palette.ink)
        for way in maze.diggable(room):
            middle = camera.point(maze.grid.between(room, way, 0.5))
            draw_marker(painter, mark, middle, marker_radius(camera) * DIG_MARK_SIZE)
            if maze.grid.is_slanted:
                arrows = fewest_arrows(maze, room, way, to_dig=True)
                _draw_signpost(painter, camera, room, way, arrows, PICK, size)


def _draw_signpost(
    painter: Painter, camera: Camera, room: Room, way: Way, arrows: Sequence[Way], edge: Colour, size: float
) -> None:
    """Draw a plate with the arrows side by side, on that side of the room."""
    if camera.room_size < SMALLEST_ROOM:
        return
    room_x, room_y = camera.centre_of(room)
    bearing = camera.grid.bearing(room, way)
    reach = max(camera.room_size, NEAREST)
    x = room_x + cos(bearing) * reach
    y = room_y + sin(bearing) * reach
    half_size = size * PLATE_HALF_WIDTHS[len(arrows)], size * PLATE_HALF_HEIGHT
    corner_radius = size * 0.35
    painter.tile((x, y), half_size, corner_radius, painter.palette.ink, edge, edge_width=size * 0.06)
    spacing = size * ARROW_SPACING
    arrow_size = size * ARROW_SIZES[len(arrows)]
    middle_index = (len(arrows) - 1) / 2
    for index, arrow in enumerate(arrows):
        _draw_arrow(painter, (x + (index - middle_index) * spacing, y), arrow, arrow_size)


def _draw_arrow(painter: Painter, centre: Point, way: Way, size: float) -> None:
    x, y = centre
    dx, dy = VECTORS[way]
    tail = x - dx * size * 0.44, y - dy * size * 0.44
    head = x + dx * size * 0.08, y + dy * size * 0.08
    shaft_half_width = size * 0.11
    head_reach = size * 0.5
    painter.line(tail, head, shaft_half_width, painter.palette.paper)
    painter.triangle(head, head_reach, atan2(dy, dx), painter.palette.paper)
