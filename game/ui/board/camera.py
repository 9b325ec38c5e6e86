"""Which part of a maze a panel shows, and how large."""

from dataclasses import dataclass
from math import floor

from game.maze.grid import Grid, Room
from game.ui.drawing.box import Box, Point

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
    size = min(area.width / (grid.width + 2 * BORDER), area.height / (grid.height + 2 * BORDER), LARGEST_ROOM)
    return crisp(max(size, 1e-3), scale)


def kept_inside(centre: float, rooms: int, span: float) -> float:
    """One coordinate of the centre, moved so that a view `span` rooms long stays on the maze."""
    slack = max(0.0, rooms + 2 * BORDER - span) / 2
    middle = (rooms - 1) / 2
    return max(middle - slack, min(middle + slack, centre))


@dataclass(frozen=True)
class Camera:
    grid: Grid
    box: Box  # the panel
    room_size: float  # in layout units
    origin: Point  # where the centre of the top-left room falls

    @classmethod
    def looking(cls, grid: Grid, area: Box, scale: float, room_size: float, at: Point) -> "Camera":
        """The panel shrinks to the maze where that does not fill the area."""
        box = area.centred(
            max(24, (grid.width + 2 * BORDER) * room_size + 8),
            max(24, (grid.height + 2 * BORDER) * room_size + 8),
        )
        x = box.centre_x - kept_inside(at[0], grid.width, box.width / room_size) * room_size
        y = box.centre_y - kept_inside(at[1], grid.height, box.height / room_size) * room_size
        # Walls lie half a room from the centres. An odd number of pixels wide, they are sharp when centred
        # on a pixel; an even number, when centred between two.
        half_room = room_size * scale / 2
        parity = max(1, round(room_size * scale * 0.33)) % 2 / 2
        x, y = ((round(edge * scale - half_room) + parity + half_room) / scale for edge in (x, y))
        return cls(grid, box, room_size, (x, y))

    @classmethod
    def whole(cls, grid: Grid, area: Box, scale: float) -> "Camera":
        return cls.looking(
            grid, area, scale, fitting_size(grid, area, scale), ((grid.width - 1) / 2, (grid.height - 1) / 2)
        )

    def point(self, place: Point) -> Point:
        """Where a column and row fall on the canvas."""
        return self.origin[0] + place[0] * self.room_size, self.origin[1] + place[1] * self.room_size

    def centre_of(self, room: Room) -> Point:
        return self.point(self.grid.place(room))

    def place(self, point: Point) -> Point:
        return (point[0] - self.origin[0]) / self.room_size, (point[1] - self.origin[1]) / self.room_size

    def room_at(self, point: Point) -> Room:
        """The room under a point, or the nearest one on the grid's edge."""
        x, y = self.place(point)
        return self.grid.room(
            max(0, min(self.grid.width - 1, round(x))), max(0, min(self.grid.height - 1, round(y)))
        )
