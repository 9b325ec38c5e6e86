"""Zooming and panning, shared by every pane of the watch screen."""

from game.maze.grids.grid import Grid, Point
from game.ui.board.camera import LARGEST_ROOM, Camera, crisp, fitting_size, kept_inside
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp

ZOOM_PER_NOTCH = 1.5
MOST_NOTCHES = 3  # in one event, however hard the wheel is spun
LEAST_ZOOM = 1.01  # A smaller zoom snaps to 1, so that rounding errors never hide the maze's edge.


class Magnifier:
    def __init__(self) -> None:
        self.zoom = 1.0  # At 1 the whole maze shows.
        self._centre: Point = (0.0, 0.0)  # the place on the maze that is in the middle of each pane

    def aim(self, grid: Grid, area: Box, scale: float) -> Camera:
        """Returns the camera for a pane whose maze may fill that area."""
        room_size = min(LARGEST_ROOM, fitting_size(grid, area, scale) * self.zoom)
        return Camera.looking(grid, area, scale, crisp(room_size, scale), self._centre)

    def zoom_by(self, notches: float, camera: Camera, point: Point | None = None) -> None:
        """Zooms so that what lies under `point`, or else in the middle of the pane, stays there."""
        wanted = ZOOM_PER_NOTCH ** clamp(notches, -MOST_NOTCHES, MOST_NOTCHES)
        least = 1 / self.zoom
        most = max(1, LARGEST_ROOM / camera.room_size)
        factor = clamp(wanted, least, most)

        middle = (camera.box.centre_x, camera.box.centre_y)
        fixed_x, fixed_y = camera.place(point or middle)
        centre_x, centre_y = camera.place(middle)
        self._centre = (fixed_x + (centre_x - fixed_x) / factor, fixed_y + (centre_y - fixed_y) / factor)
        self.zoom *= factor
        if self.zoom < LEAST_ZOOM:
            self.zoom = 1.0

    def pan(self, camera: Camera, dx: float, dy: float) -> None:
        """Moves the view by that many layout units."""
        # Several pans may come between two frames, so this starts from its own centre and not the camera's.
        x, y = kept_inside(self._centre, camera.grid, camera.box, camera.room_size)
        self._centre = (x + dx / camera.room_size, y + dy / camera.room_size)
