"""Which part of a maze a panel shows, and how large."""

from dataclasses import dataclass
from math import floor

from game.maze.grids.grid import Grid, Point, Room
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp

BORDER = 0.3  # rooms of wall colour round the maze
# Below this many pixels a room, walls of uneven width would beat against the pixels as moiré.
WHOLE_PIXELS_BELOW = 24
FAR_BELOW = 2
LARGEST_ROOM = 96


def crisp(room_size: float, scale: float) -> float:
    """The nearest size, in layout units, at or below `room_size` that draws evenly."""
    pixels = room_size * scale
    return floor(pixels + 1e-6) / scale if FAR_BELOW <= pixels < WHOLE_PIXELS_BELOW else room_size


def fitting_size(grid: Grid, area: Box, scale: float) -> float:
    width, height = (length + 2 * BORDER for length in grid.extent)
    return crisp(clamp(min(area.width / width, area.height / height), 1e-3, LARGEST_ROOM), scale)


def kept_inside(at: Point, grid: Grid, box: Box, room_size: float) -> Point:
    """The middle of a view, moved so that the view stays on the maze."""
    (x, y), slack_x, slack_y = grid.middle, box.width / room_size / 2, box.height / room_size / 2
    slack_x, slack_y = max(0, x + BORDER - slack_x), max(0, y + BORDER - slack_y)
    return clamp(at[0], x - slack_x, x + slack_x), clamp(at[1], y - slack_y, y + slack_y)


@dataclass(frozen=True)
class Camera:
    """A place is measured in rooms on the maze, and a point in layout units on the canvas."""

    grid: Grid
    box: Box  # the panel
    room_size: float  # in layout units
    origin: Point  # where the maze's top left corner falls

    @classmethod
    def looking(cls, grid: Grid, area: Box, scale: float, room_size: float, at: Point) -> "Camera":
        """The panel shrinks to the maze where that does not fill the area."""
        box = area.centred(*(max(24, (length + 2 * BORDER) * room_size + 8) for length in grid.extent))
        x, y = kept_inside(at, grid, box, room_size)
        x, y = box.centre_x - x * room_size, box.centre_y - y * room_size
        # A wall of an odd number of pixels is sharp when centred on one; of an even number, between two.
        parity = max(1, round(room_size * scale * (1 - 2 * grid.corridor))) % 2 / 2
        origin = (round(x * scale) + parity) / scale, (round(y * scale) + parity) / scale
        return cls(grid, box, room_size, origin)

    @classmethod
    def whole(cls, grid: Grid, area: Box, scale: float) -> "Camera":
        return cls.looking(grid, area, scale, fitting_size(grid, area, scale), grid.middle)

    def point(self, place: Point) -> Point:
        return self.origin[0] + place[0] * self.room_size, self.origin[1] + place[1] * self.room_size

    def place(self, point: Point) -> Point:
        return (point[0] - self.origin[0]) / self.room_size, (point[1] - self.origin[1]) / self.room_size

    def centre_of(self, room: Room) -> Point:
        return self.point(self.grid.centre(room))
