"""The parts of a hint that are drawn over the board: dashes for the later legs, and where to dig or wait."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, pairwise, product
from typing import NamedTuple

from game.look.colours import RED, WHITE, faded
from game.look.things import dig_marker
from game.maze.grids.grid import Point, Room
from game.maze.grids.strokes import points_of
from game.maze.maze import Maze
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_marker, is_under_bridge, marker_radius
from game.ui.drawing.painter import Painter

DASH_OPACITY = 0.6
DASH_WIDTH = 0.7  # as a share of the bright line's
DASH_ENDS = (0.3, 0.7)  # as shares of a step
ARROWHEAD = 0.26  # rooms
# Dashes are filed by blocks of the maze, so that only those near the view are looked at.
BLOCK_SIDE = 16
MOST_DASHES = 1500  # in view at once; more than these would be too small to read


class Link(NamedTuple):
    room: Room
    ahead: Room


class Overlay:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._lines: list[Link] = []
        self._dashes: dict[tuple[int, int], list[Link]] = defaultdict(list)
        self._digs: list[Link] = []
        self._waits: list[Room] = []
        self.portals: set[Room] = set()  # those that the way goes through
        # The dashes as they were last drawn, which serve again until they or the camera change.
        self._recorded: list[float] = []
        self._recorded_with: Camera | None = None

    def add_line(self, link: Link) -> None:
        """A step of the next leg, for a way that changes too often to be laid on the board."""
        if self.note(link):
            self._lines.append(link)

    def add_dash(self, link: Link) -> None:
        if self.note(link):
            self._dashes[_block_of(self._maze.grid.centre(link.room))].append(link)
            self.refresh()

    def note(self, link: Link) -> bool:
        """Remember a dig or a portal on the way. Returns whether the link is a step, and not a jump."""
        if self._maze.twins.get(link.room) == link.ahead:
            self.portals.update(link)
            return False
        if self._maze.digs and link.ahead not in self._maze.neighbours(link.room):
            self._digs.append(link)
        return True

    def add_wait(self, room: Room) -> None:
        self._waits.append(room)

    def refresh(self) -> None:
        """Call this when the bright line has moved, since no dash is drawn on top of it."""
        self._recorded_with = None

    def draw_way(
        self, painter: Painter, camera: Camera, width: float, is_lit: Callable[[Link], bool]
    ) -> None:
        """`width` is half that of the bright line, in rooms."""
        half_width = width * camera.room_size
        if self._dashes:
            if camera != self._recorded_with:
                draw = partial(self._draw_dashes, painter, camera, half_width * DASH_WIDTH, is_lit)
                self._recorded = painter.record(draw)
                self._recorded_with = camera
            painter.replay(self._recorded)
        for number, link in enumerate(reversed(self._lines)):
            self._draw_line(painter, camera, link, half_width, has_arrowhead=number % 2 == 0)

    def draw_marks(self, painter: Painter, camera: Camera) -> None:
        grid = self._maze.grid
        radius = marker_radius(camera)
        for room, ahead in self._digs:
            wall = camera.point(grid.between(room, grid.way_to(room, ahead), 0.5))
            draw_marker(painter, dig_marker(painter.palette.ink), wall, radius)
        for room in self._waits:
            # The sign stands off the centre, so that the player who waits there does not hide it.
            x, y = camera.centre_of(room)
            _draw_wait_sign(painter, (x + radius * 1.1, y - radius * 1.1), radius * 0.7)

    def _draw_line(
        self, painter: Painter, camera: Camera, link: Link, half_width: float, has_arrowhead: bool
    ) -> None:
        grid = self._maze.grid
        way = grid.way_to(*link)
        for stroke in grid.passage(link.room, way):
            for start, end in pairwise(points_of(stroke)):
                painter.line(camera.point(start), camera.point(end), half_width, RED)
        if has_arrowhead:
            middle = camera.point(grid.between(link.room, way, 0.5))
            painter.triangle(middle, ARROWHEAD * camera.room_size, grid.bearing(link.room, way), RED)

    def _draw_dashes(
        self, painter: Painter, camera: Camera, half_width: float, is_lit: Callable[[Link], bool]
    ) -> None:
        grid = self._maze.grid
        drawn = {frozenset(link) for link in self._lines}
        for link in islice(self._dashes_near(camera), MOST_DASHES):
            if frozenset(link) in drawn or is_lit(link):
                continue
            drawn.add(frozenset(link))
            way = grid.way_to(*link)
            start, end = DASH_ENDS
            if is_under_bridge(grid, link.room):
                start = 0.5
            if is_under_bridge(grid, link.ahead):
                end = 0.5
            ends = [camera.point(grid.between(link.room, way, share)) for share in (start, end)]
            painter.line(ends[0], ends[1], half_width, faded(RED, DASH_OPACITY))

    def _dashes_near(self, camera: Camera) -> Iterator[Link]:
        box = camera.box
        left, top = _block_of(camera.place((box.x - camera.room_size, box.y - camera.room_size)))
        right, bottom = _block_of(camera.place((box.right + camera.room_size, box.bottom + camera.room_size)))
        for block in product(range(left, right + 1), range(top, bottom + 1)):
            yield from self._dashes.get(block, ())


def _block_of(place: Point) -> tuple[int, int]:
    x, y = place
    return int(x // BLOCK_SIDE), int(y // BLOCK_SIDE)


def _draw_wait_sign(painter: Painter, centre: Point, radius: float) -> None:
    """The two bars of a pause button."""
    x, y = centre
    painter.disc(centre, radius, WHITE, RED, radius * 0.25)
    for side in (-1, 1):
        bar_x = x + side * radius * 0.24
        painter.line((bar_x, y - radius * 0.28), (bar_x, y + radius * 0.28), radius * 0.12, RED)
