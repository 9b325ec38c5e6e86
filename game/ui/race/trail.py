"""A runner's thread where several lie on one board: each keeps to its own side of the corridor."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from game.look.palette import LIVERIES, Colour, blend
from game.maze.grids.grid import Point, Room
from game.maze.grids.strokes import points_of
from game.rules.modes.race import Entrant
from game.rules.run import Run
from game.ui.board.camera import Camera
from game.ui.board.markers import visibility
from game.ui.drawing.painter import Painter

# By the runner's number, in half corridors. No two share an x or a y, so they lie side by side either way.
_LANES = (-0.18, -0.54), (0.54, -0.18), (0.18, 0.54), (-0.54, 0.18)
_UP_TO_A_BRIDGE = 0.55  # of the passage that leads under it

Link = tuple[Room, Room, bool]  # and whether it is pale


class Trail:
    def __init__(self, entrant: Entrant, run: Run) -> None:
        self._run, self._colour = run, LIVERIES[entrant.number - 1].colour
        (x, y), half = _LANES[entrant.number - 1], run.maze.grid.corridor
        self.lane: Point = x * half, y * half
        self._thread = {run.maze.entrance: 0}  # each room, with the one before it
        self._followed = 1  # footsteps
        self._walked: set[Link] = set()
        self._drawn: dict[Link, list[float]] = {}
        self._drawn_for: object = None

    def forget(self, room: Room) -> None:
        """One of its walls has moved."""
        self._drawn.pop((self._thread.get(room, 0), room, False), None)

    def _follow(self) -> None:
        footsteps, thread = self._run.footsteps, self._thread
        for (_, before), (_, room) in pairwise(footsteps[self._followed - 1 :]):
            self._walked.add((min(before, room), max(before, room), True))
            while room in thread and next(reversed(thread)) != room:
                thread.popitem()
            thread.setdefault(room, before)
        self._followed = len(footsteps)

    def draw_detours(self, painter: Painter, camera: Camera) -> None:
        """Every passage that was walked, paler than the thread."""
        self._follow()
        self._draw_links(painter, camera, self._walked)

    def draw(self, painter: Painter, camera: Camera, place: Point | None = None) -> None:
        """Up to the runner's place, if it is still on its way."""
        self._follow()
        walker, links = self._run.walker, [(before, room, False) for room, before in self._thread.items()][1:]
        is_going_back = bool(place and links and walker.other_room == links[-1][0])
        self._draw_links(painter, camera, links[:-1] if is_going_back else links)
        last = walker.other_room if is_going_back else walker.room
        if place and visibility(camera.grid, last) == 1:
            self._draw_line(painter, camera, [camera.grid.centre(last), place], self._colour)

    def _draw_links(self, painter: Painter, camera: Camera, links: Iterable[Link]) -> None:
        if (look := (camera, painter.scale, painter.opacity, painter.palette)) != self._drawn_for:
            self._drawn, self._drawn_for = {}, look
        for link in links:
            if link not in self._drawn:
                self._drawn[link] = painter.record(partial(self._draw_link, painter, camera, link))
            painter.replay(self._drawn[link])

    def _draw_link(self, painter: Painter, camera: Camera, link: Link) -> None:
        grid, colour = camera.grid, blend(self._colour, painter.palette.corridor, 0.6 * link[2])
        lower, room = sorted(link[:2], key=lambda room: visibility(grid, room))
        if lower in self._run.maze.neighbours(room):  # and not a jump, or walled up since
            share = 1 if visibility(grid, lower) == 1 else _UP_TO_A_BRIDGE
            for stroke in grid.passage(room, grid.way_to(room, lower), share):
                self._draw_line(painter, camera, [*points_of(stroke)], colour)

    def _draw_line(self, painter: Painter, camera: Camera, places: list[Point], colour: Colour) -> None:
        (dx, dy), half_width = self.lane, max(0.8, 0.15 * camera.grid.corridor * camera.room_size)
        for start, end in pairwise(camera.point((x + dx, y + dy)) for x, y in places):
            painter.line(start, end, half_width, colour)
