"""A runner's trail where several lie on one board. Each keeps to its own lane of the corridor."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from game.look.colours import LIVERIES, Colour, blend
from game.maze.grids.grid import Point, Room
from game.maze.grids.strokes import points_of
from game.rules.modes.race import Entrant
from game.rules.run import Run
from game.ui.board.camera import Camera
from game.ui.board.markers import is_under_bridge
from game.ui.drawing.painter import Painter
from game.ui.play.digging import draw_scar, stubs_of
from game.ui.play.trail import Trail

# Each runner's offset, in half corridors. No two share an x or a y, so the lanes never lie on each other.
_OFFSETS = (-0.18, -0.54), (0.54, -0.18), (0.18, 0.54), (-0.54, 0.18)
HALF_WIDTH = 0.15  # in half corridors
LEAST_HALF_WIDTH = 0.8  # in layout units
UP_TO_A_BRIDGE = 0.55  # the share that is drawn of a passage that leads under a bridge
DETOUR_PALENESS = 0.6

Link = tuple[Room, Room]  # the two rooms of one step


class Lane:
    def __init__(self, entrant: Entrant, run: Run) -> None:
        self._run = run
        self._colour = LIVERIES[entrant.number - 1].colour
        x, y = _OFFSETS[entrant.number - 1]
        half_corridor = run.maze.grid.corridor_half_width
        self._offset = x * half_corridor, y * half_corridor
        self._trail = Trail(run.maze)
        self._footsteps_followed = 1
        self._walked: set[Link] = set()  # with the lower-numbered room first
        # Working out thousands of links would cost too much in each frame, so their shapes are cached.
        self._shapes_by_colour: dict[Colour, dict[Link, list[float]]] = {}
        self._cached_for: object = None

    def forget(self, room: Room) -> None:
        """Call this when a wall of the room has moved, so that the links there are worked out again."""
        grid = self._run.maze.grid
        for way in grid.sides_of(room):
            for shapes in self._shapes_by_colour.values():
                shapes.pop((grid.ahead(room, way), room), None)

    def draw_detours(self, painter: Painter, camera: Camera) -> None:
        """Draw every passage that was walked, in a paler colour than the trail's."""
        self._follow_footsteps()
        pale = blend(self._colour, painter.palette.corridor, DETOUR_PALENESS)
        self._draw_links(painter, camera, self._walked, pale)

    def draw(self, painter: Painter, camera: Camera, place: Point | None = None) -> None:
        """Draw the trail. If the runner is still on its way, the trail ends at the given place."""
        self._follow_footsteps()
        walker = self._run.walker
        links = list(self._trail.links())
        last_room = walker.room
        if place and links and links[-1] == (walker.other_room, walker.room):
            # The runner is going back, which shortens the last link.
            links.pop()
            last_room = walker.other_room
        self._draw_links(painter, camera, links, self._colour)
        if place and not is_under_bridge(camera.grid, last_room):
            self._draw_line(painter, camera, [camera.grid.centre(last_room), place], self._colour)
        for dig in self._run.dug:
            if self._trail.has_link(*dig):
                for stub in stubs_of(camera.grid, dig):
                    self._draw_line(painter, camera, stub, self._colour)
            draw_scar(painter, camera, dig, self._colour, self._offset)

    def _follow_footsteps(self) -> None:
        footsteps = self._run.footsteps
        for before, after in pairwise(footsteps[self._footsteps_followed - 1 :]):
            self._trail.enter(after.room)
            self._walked.add((min(before.room, after.room), max(before.room, after.room)))
        self._footsteps_followed = len(footsteps)

    def _draw_links(self, painter: Painter, camera: Camera, links: Iterable[Link], colour: Colour) -> None:
        look = camera, painter.scale, painter.opacity, painter.palette
        if look != self._cached_for:
            self._shapes_by_colour = {}
            self._cached_for = look
        shapes = self._shapes_by_colour.setdefault(colour, {})
        for link in links:
            if link not in shapes:
                shapes[link] = painter.record(partial(self._draw_link, painter, camera, link, colour))
            painter.replay(shapes[link])

    def _draw_link(self, painter: Painter, camera: Camera, link: Link, colour: Colour) -> None:
        grid = camera.grid
        end, start = link
        if is_under_bridge(grid, start) and not is_under_bridge(grid, end):
            start, end = end, start  # a line starts in the open, so that it can stop short of the bridge
        if not self._trail.has_line_between(start, end):
            return
        share = UP_TO_A_BRIDGE if is_under_bridge(grid, end) else 1
        for stroke in grid.passage(start, grid.way_to(start, end), share):
            self._draw_line(painter, camera, points_of(stroke), colour)

    def _draw_line(self, painter: Painter, camera: Camera, places: Iterable[Point], colour: Colour) -> None:
        dx, dy = self._offset
        half_width = max(LEAST_HALF_WIDTH, HALF_WIDTH * camera.grid.corridor_half_width * camera.room_size)
        points = [camera.point((x + dx, y + dy)) for x, y in places]
        for start, end in pairwise(points):
            painter.line(start, end, half_width, colour)
