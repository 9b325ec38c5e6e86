"""Which part of a maze a panel shows, and how large.

A *place* is on the maze, and is measured in rooms. A *point* is on the canvas, and is measured in layout
units. A *scale* is the number of pixels in a layout unit.
"""

from dataclasses import dataclass
from math import floor

from game.maze.grids.grid import Grid, Point, Room
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp

BORDER = 0.3  # The width in rooms of the wall-coloured band round the maze.

# Below this many pixels a room, walls of uneven width would beat against the pixels as moiré.
WHOLE_PIXELS_BELOW = 24
# Below this many pixels a room, the board is "far": its walls are too fine to draw.
FAR_BELOW = 2
ROUNDING_ERROR = 1e-6  # A size this close to a whole number of pixels counts as that number.

# These are in layout units.
SMALLEST_ROOM = 1e-3
LARGEST_ROOM = 96
_SMALLEST_PANEL = 24
_PANEL_PADDING = 8


def crisp(room_size: float, scale: float) -> float:
    """Return the nearest room size, at or below `room_size`, at which all walls come out equally wide."""
    pixels = room_size * scale
    if FAR_BELOW <= pixels < WHOLE_PIXELS_BELOW:
        return floor(pixels + ROUNDING_ERROR) / scale
    return room_size


def fitting_size(grid: Grid, area: Box, scale: float) -> float:
    """Return the room size at which the whole maze fits in the area."""
    width, height = _extent_with_border(grid)
    room_size = min(area.width / width, area.height / height)
    return crisp(clamp(room_size, SMALLEST_ROOM, LARGEST_ROOM), scale)


def kept_inside(at: Point, grid: Grid, box: Box, room_size: float) -> Point:
    """Return the place nearest to `at` on which `box` can be centred without showing past the maze."""
    x, y = at
    middle_x, middle_y = grid.middle
    # The slack is how far the view can move from the middle before it meets the edge of the border.
    slack_x = max(0, middle_x + BORDER - box.width / room_size / 2)
    slack_y = max(0, middle_y + BORDER - box.height / room_size / 2)
    return clamp(x, middle_x - slack_x, middle_x + slack_x), clamp(y, middle_y - slack_y, middle_y + slack_y)


def _extent_with_border(grid: Grid) -> tuple[float, float]:
    width, height = grid.extent
    return width + 2 * BORDER, height + 2 * BORDER


@dataclass(frozen=True)
class Camera:
    grid: Grid
    box: Box  # The panel.
    room_size: float  # In layout units.
    origin: Point  # The point at which the maze's top left corner falls.

    @classmethod
    def looking(cls, grid: Grid, area: Box, scale: float, room_size: float, at: Point) -> "Camera":
        """Return a camera that looks at a place. Its panel is the area, shrunk if the maze is smaller."""
        width, height = _extent_with_border(grid)
        box = area.centred(
            max(_SMALLEST_PANEL, width * room_size + _PANEL_PADDING),
            max(_SMALLEST_PANEL, height * room_size + _PANEL_PADDING),
        )
        x, y = kept_inside(at, grid, box, room_size)
        left = box.centre_x - x * room_size
        top = box.centre_y - y * room_size
        # A wall of an odd number of pixels is sharp when it is centred on a pixel, and a wall of an even
        # number when it is centred between two.
        wall_pixels = max(1, round(room_size * scale * (1 - 2 * grid.corridor_half_width)))
        nudge = 0.5 if wall_pixels % 2 == 1 else 0.0
        origin = ((round(left * scale) + nudge) / scale, (round(top * scale) + nudge) / scale)
        return cls(grid, box, room_size, origin)

    @classmethod
    def whole(cls, grid: Grid, area: Box, scale: float) -> "Camera":
        """Return a camera that shows the whole maze."""
        return cls.looking(grid, area, scale, fitting_size(grid, area, scale), grid.middle)

    def point(self, place: Point) -> Point:
        """Convert a place on the maze to a point on the canvas."""
        x, y = place
        left, top = self.origin
        return left + x * self.room_size, top + y * self.room_size

    def place(self, point: Point) -> Point:
        """Convert a point on the canvas to a place on the maze."""
        x, y = point
        left, top = self.origin
        return (x - left) / self.room_size, (y - top) / self.room_size

    def centre_of(self, room: Room) -> Point:
        """Return the point on the canvas at the centre of a room."""
        return self.point(self.grid.centre(room))
