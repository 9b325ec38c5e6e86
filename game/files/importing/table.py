"""The one table of tiles that every form of drawing is turned into."""

from typing import NamedTuple

from game.files.user_input import Mistake
from game.maze.grids.grid import MAX_SIDE
from game.words import N_, _

# A blank is floor too, unless it lies outside the drawing.
WALL, FLOOR, BLANK, ENTRANCE, EXIT = "#. SE"
MAX_TILES = 2 * MAX_SIDE + 1  # a side, where rooms and walls take turns
TOO_LARGE = N_("the drawing is too large: a side is 1 to 1000 rooms; draw a smaller one")


class TileTable(NamedTuple):
    """Until a form's reader has been over it, its rows hold the file's own letters."""

    rows: list[str]
    lines: list[int]  # of the file, for each row; none for a picture
    form: str = N_("text")
    indent: int = 0  # columns taken off its left
    pitch: float = 1  # columns of the file to one of its own

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    def padded(self) -> "TileTable":
        width = self.width
        if max(width, len(self.rows)) > MAX_TILES:
            raise self.mistake(0 if width > MAX_TILES else MAX_TILES, TOO_LARGE)
        return self._replace(rows=[row.ljust(width) for row in self.rows])

    def border(self) -> str:
        sides = (row[:1] + row[-1:] for row in map(str.strip, self.rows[1:-1]))
        return self.rows[0].strip() + "".join(sides) + self.rows[-1].strip()

    def mistake(self, row: int, message: str) -> Mistake:
        return Mistake(message, self.lines[row] if self.lines else None)

    def mistake_at(self, column: int, row: int, message: str) -> Mistake:
        column = self.indent + int(column * self.pitch) + 1
        place = (
            _("column {column}", column=column)
            if self.lines
            else _("column {column} of row {row}", column=column, row=row + 1)
        )
        return self.mistake(row, f"{place} {message}")
