"""Rectangles for layout, measured from the top left."""

from typing import NamedTuple

from game.maze.grids.grid import Point


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre_x(self) -> float:
        return self.x + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, upright: float) -> "Box":
        return Box(self.x + across, self.y + upright, self.width - 2 * across, self.height - 2 * upright)

    def centred(self, width: float, height: float) -> "Box":
        """A box of at most that size in the middle of this one."""
        return self.inset(max(0, self.width - width) / 2, max(0, self.height - height) / 2)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The upper part, and the lower."""
        lower = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), lower

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_top(self.height - height - gap, gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The left part, and the right."""
        right = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), right

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_left(self.width - width - gap, gap)

    def line(self, down: float) -> "Box":
        """For a line of text whose middle lies so far below the top."""
        return Box(self.x, self.y + down, self.width, 0)

    def left_of(self, other: "Box", gap: float) -> "Box":
        return self.cut_left(other.x - gap - self.x)[0]

    def right_of(self, other: "Box", gap: float) -> "Box":
        return self.cut_left(other.right - self.x, gap)[1]

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.height - gap * (count - 1)) / count
        return [Box(self.x, self.y + index * (height + gap), self.width, height) for index in range(count)]
