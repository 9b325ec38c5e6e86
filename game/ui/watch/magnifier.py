"""Zooming and panning, shared by every pane of the watch screen."""

from game.maze.grids.grid import Grid, Point
from game.ui.board.camera import LARGEST_ROOM, Camera, crisp, fitting_size, kept_inside
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp

NOTCH = 1.5


class Magnifier:
    def __init__(self) -> None:
        self.zoom = 1.0
        self._centre: Point = (0.0, 0.0)

    def aim(self, grid: Grid, area: Box, scale: float) -> Camera:
        size = crisp(min(LARGEST_ROOM, fitting_size(grid, area, scale) * self.zoom), scale)
        return Camera.looking(grid, area, scale, size, self._centre)

    def zoom_by(self, notches: float, camera: Camera, point: Point | None = None) -> None:
        """What lies under `point` stays there."""
        middle = camera.box.centre_x, camera.box.centre_y
        factor = clamp(NOTCH ** clamp(notches, -3, 3), 1 / self.zoom, max(1, LARGEST_ROOM / camera.room_size))
        (x, y), (centre_x, centre_y) = camera.place(point or middle), camera.place(middle)
        self._centre = x + (centre_x - x) / factor, y + (centre_y - y) / factor
        self.zoom = 1.0 if self.zoom * factor < 1.01 else self.zoom * factor

    def pan(self, camera: Camera, dx: float, dy: float) -> None:
        """By layout units. Several pans may come between two frames, so they add up here."""
        x, y = kept_inside(self._centre, camera.grid, camera.box, camera.room_size)
        self._centre = x + dx / camera.room_size, y + dy / camera.room_size
