"""The one table of tiles that every form of drawing is turned into."""

from typing import NamedTuple

from game.files.user_input import Mistake
from game.maze.grids.grid import MAX_SIDE
from game.words import N_, _

WALL = "#"
FLOOR = "."
BLANK = " "  # A blank is floor too, unless it lies outside the drawing.
ENTRANCE = "S"
EXIT = "E"

MAX_TILES = 2 * MAX_SIDE + 1  # along a side, where rooms and walls take turns
TOO_LARGE = N_("the drawing is too large: a side is 1 to 1000 rooms; draw a smaller one")


class Place(NamedTuple):
    """A column and a row of a table, counted from 0."""

    x: int
    y: int


class TileTable(NamedTuple):
    """Rows with a letter for each tile, and what is needed to point at a place in their file.

    At first the rows hold the file's own letters. `signs` or `lines` turns them into the five tiles above.
    """

    rows: list[str]
    lines: list[int]  # the line of the file that each row came from; empty for a picture or JSON
    form: str = N_("text")  # the name of the form, for the player
    indent: int = 0  # how many columns were taken off the left
    pitch: float = 1  # how many columns of the file make one column of the table
    ignored: str = ""  # a few words on the marks in the file that the table leaves out

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    @property
    def height(self) -> int:
        return len(self.rows)

    def padded(self) -> "TileTable":
        """Return the table with all its rows of one length, or refuse it if it is too large."""
        width = self.width
        if width > MAX_TILES:
            raise self.mistake(0, TOO_LARGE)
        if self.height > MAX_TILES:
            raise self.mistake(MAX_TILES, TOO_LARGE)
        return self._replace(rows=[row.ljust(width) for row in self.rows])

    def border(self) -> str:
        """Return the outermost letters: the top row, both ends of each inner row, and the bottom row."""
        inner_rows = [row.strip() for row in self.rows[1:-1]]
        sides = "".join(row[0] + row[-1] for row in inner_rows if row)
        return self.rows[0].strip() + sides + self.rows[-1].strip()

    def mistake(self, row: int, message: str) -> Mistake:
        """Return a Mistake that names the line which a row came from."""
        return Mistake(message, self.lines[row] if self.lines else None)

    def mistake_at(self, place: Place, message: str) -> Mistake:
        """Return a Mistake that also names the column. The message goes on from the words "column 5"."""
        column = self.indent + int(place.x * self.pitch) + 1
        if self.lines:
            subject = _("column {column}", column=column)
        else:
            subject = _("column {column} of row {row}", column=column, row=place.y + 1)
        return self.mistake(place.y, f"{subject} {message}")
