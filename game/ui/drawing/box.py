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
        x, y = point
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, upright: float) -> "Box":
        """Return the box with its sides moved in by `across`, and its top and bottom by `upright`."""
        return Box(self.x + across, self.y + upright, self.width - 2 * across, self.height - 2 * upright)

    def centred(self, width: float, height: float) -> "Box":
        """Return a box of that size in the middle of this one, shrunk if it would not fit."""
        return self.inset(max(0, self.width - width) / 2, max(0, self.height - height) / 2)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return the upper part, which has that height, and then the lower part."""
        upper = Box(self.x, self.y, self.width, height)
        lower = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return upper, lower

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return the upper part, and then the lower part, which has that height."""
        return self.cut_top(self.height - height - gap, gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return the left part, which has that width, and then the right part."""
        left = Box(self.x, self.y, width, self.height)
        right = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return left, right

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return the left part, and then the right part, which has that width."""
        return self.cut_left(self.width - width - gap, gap)

    def line(self, down: float) -> "Box":
        """Return a box of no height, for a line of text whose middle lies `down` below the top."""
        return Box(self.x, self.y + down, self.width, 0)

    def left_of(self, other: "Box", gap: float) -> "Box":
        """Return the part of this box that ends `gap` to the left of the other."""
        left, _right = self.cut_left(other.x - gap - self.x)
        return left

    def right_of(self, other: "Box", gap: float) -> "Box":
        """Return the part of this box that starts `gap` to the right of the other."""
        _left, right = self.cut_left(other.right - self.x, gap)
        return right

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        """Divide the box into equal columns, from left to right."""
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        """Divide the box into equal rows, from top to bottom."""
        height = (self.height - gap * (count - 1)) / count
        return [Box(self.x, self.y + index * (height + gap), self.width, height) for index in range(count)]
