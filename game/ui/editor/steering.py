"""How the mouse and the arrow keys move the hand over the board, and how the view follows it."""

from game.maze.editing.strokes import rooms_entered, step_towards
from game.maze.grids.grid import COMPASS, VECTORS, Grid, Point, Way
from game.ui.board.camera import Camera
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp
from game.ui.editor.hand import Hand
from game.ui.watch.magnifier import Magnifier

CHORD_SECONDS = 0.06  # Two arrows that go down within this time are one slanted step.
EDGE_SCROLLING = 10  # The view moves so many times a second by as far as a drag has gone past its edge.
_CURSOR_MARGIN = 1.5  # The view keeps so many rooms beyond the cursor in sight.


class Steering:
    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self.magnifier = Magnifier()
        self.camera: Camera | None = None  # of the last frame
        self.by_keys = False  # whether the keys, and not the mouse, moved the hand last
        self.pointer: Point | None = None  # the mouse, on the canvas
        self._last_place: Point | None = None  # of the drag under way
        self._arrows: list[Way] = []  # These wait for a second arrow.
        self._seconds_until_step = 0.0
        self._must_show_cursor = False

    def aim(self, grid: Grid, area: Box, scale: float) -> Camera:
        """Return this frame's camera. Its panel fills the area, so the board keeps its size on any grid."""
        camera = self.magnifier.aim(grid, area, scale)
        if self._must_show_cursor:
            self._must_show_cursor = False
            margin = min(_CURSOR_MARGIN * camera.room_size, camera.box.width / 3, camera.box.height / 3)
            cursor = camera.centre_of(self._hand.cursor.spot.room)
            self.magnifier.pan(camera, *_overshoot(camera.box.inset(margin, margin), cursor))
            camera = self.magnifier.aim(grid, area, scale)
        self.camera = Camera(grid, area, camera.room_size, camera.origin)
        return self.camera

    def zoom(self, notches: float, point: Point | None = None) -> None:
        """Zoom at a point of the canvas, or else at the cursor."""
        if self.camera:
            self.magnifier.zoom_by(notches, self.camera, point or self._cursor_point(self.camera))

    def _cursor_point(self, camera: Camera) -> Point:
        return camera.centre_of(self._hand.cursor.spot.room)

    def pan(self, dx: float, dy: float) -> None:
        if self.camera:
            self.magnifier.pan(self.camera, -dx, -dy)

    # The mouse

    @property
    def is_over_maze(self) -> bool:
        """Whether the mouse is on the board, and on the grid or just beside it."""
        camera = self.camera
        if camera is None or self.pointer is None or not camera.box.holds(self.pointer):
            return False
        return Box(0, 0, *camera.grid.extent).inset(-1, -1).holds(camera.place(self.pointer))

    def hover(self, point: Point) -> None:
        if self._hand.is_down:  # The keys are in the middle of a gesture.
            return
        self.pointer = point
        self.by_keys = False
        if self.camera and self.is_over_maze:
            self._hand.point_at(self.camera.place(point))

    def start_drag(self, point: Point) -> bool:
        """Move the hand to a press of the mouse, and return whether that was on the maze."""
        if self._hand.is_down:
            return False
        self.hover(point)
        if self.camera and self.is_over_maze:
            self._last_place = self.camera.place(point)
        return self.is_dragging

    @property
    def is_dragging(self) -> bool:
        return self._last_place is not None

    def drag(self, point: Point) -> None:
        camera = self.camera
        if camera is None or self._last_place is None:
            return
        self.pointer = point
        place = camera.place(_nearest_in(camera.box, point))
        entered = rooms_entered(camera.grid, self._hand.cursor.spot.room, self._last_place, place)
        self._last_place = place
        self._hand.drag_to(place, entered)

    def end_drag(self) -> None:
        self._last_place = None

    # The keys

    def use_keys(self) -> None:
        self.by_keys = True
        self._must_show_cursor = True

    def press_arrow(self, way: Way, grid: Grid) -> None:
        """On a grid with slanted ways, the step waits a moment for a second arrow."""
        if any(_are_parallel(way, other) for other in self._arrows):
            self.finish_step(grid)
        self._arrows.append(way)
        self._seconds_until_step = CHORD_SECONDS
        if not grid.is_slanted or len(self._arrows) == 2:
            self.finish_step(grid)

    def finish_step(self, grid: Grid) -> None:
        """Take the step of the arrows that are waiting, if any are."""
        if not self._arrows:
            return
        way = _way_between(self._arrows)
        self._arrows = []
        self.use_keys()
        spot = self._hand.cursor.spot
        if room := step_towards(grid, spot.room, way, came_from=spot.beside):
            self._hand.step_to(room)

    def update(self, seconds: float, grid: Grid) -> None:
        self._seconds_until_step -= seconds
        if self._seconds_until_step <= 0:
            self.finish_step(grid)
        if self.camera and self.pointer and self.is_dragging and not self.camera.box.holds(self.pointer):
            across, down = _overshoot(self.camera.box, self.pointer)
            share = min(1, EDGE_SCROLLING * seconds)
            self.magnifier.pan(self.camera, across * share, down * share)
            self.drag(self.pointer)


def _nearest_in(box: Box, point: Point) -> Point:
    x, y = point
    return clamp(x, box.x, box.right), clamp(y, box.y, box.bottom)


def _overshoot(box: Box, point: Point) -> Point:
    """Return how far a point lies beyond a box, across and down."""
    x, y = point
    nearest_x, nearest_y = _nearest_in(box, point)
    return x - nearest_x, y - nearest_y


def _are_parallel(way: Way, other: Way) -> bool:
    return way % 2 == other % 2  # North and south are even, and east and west are odd.


def _way_between(arrows: list[Way]) -> Way:
    """Return the way of one arrow, or the slanted way between two."""
    x = sum(VECTORS[arrow][0] for arrow in arrows)
    y = sum(VECTORS[arrow][1] for arrow in arrows)
    return max(COMPASS, key=lambda way: VECTORS[way][0] * x + VECTORS[way][1] * y)
