"""Finding the ends of a maze that a player has drawn, which are its entrance and its exit.

The ends are at the marks `S` and `E`, or else at the gaps in the outer wall. In the table of a drawing, `#`
is a wall, and a dot or a space is floor.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.errors import InputError
from game.files.importing.table import ENTRANCE, Place, TileTable
from game.maze.design import Design
from game.maze.grids.grid import Room
from game.maze.grids.square import SquareGrid
from game.maze.maze import Maze, survey
from game.maze.work import finish
from game.words import _

# This finds the gaps along one side of a drawing. An opening with a mark in it does not count as a gap.
_GAP = re.compile(
    r"""
    (?: ^ | (?<=[#]) )  # after the start of the side, or a wall
    [ .]+               # a stretch of floor
    (?= [#] | \Z )      # before a wall, or the end of the side
    """,
    re.VERBOSE,
)


class Clues(NamedTuple):
    """The rooms that may be a drawing's ends, in reading order, each with its place in the table."""

    entrances: dict[Room, Place]
    exits: dict[Room, Place]
    gaps: dict[Room, Place]
    needs_route: bool  # If this is false, a portal or a dig may be the only way to the exit.

    @property
    def most_gaps(self) -> int:
        """How many gaps can serve as ends: one for the entrance, and one for the exit unless it is marked."""
        return 1 if self.exits else 2


class Reading(NamedTuple):
    """A maze, with a few words for the player on how it was read."""

    maze: Maze
    description: str


def find_marks(table: TileTable, marks: str) -> Iterator[Place]:
    """Yield the places that hold any of these marks, in reading order."""
    pattern = re.compile(f"[{marks}]")
    for y, row in enumerate(table.rows):
        for match in pattern.finditer(row):
            yield Place(match.start(), y)


def find_gaps(table: TileTable) -> list[Place]:
    """Return the middle of each gap in the outer wall, in reading order."""
    gaps = set()
    for y in (0, table.height - 1):
        for x in _middles_of_gaps(table.rows[y]):
            gaps.add(Place(x, y))
    for x in (0, table.width - 1):
        for y in _middles_of_gaps("".join(row[x] for row in table.rows)):
            gaps.add(Place(x, y))
    return sorted(gaps, key=lambda gap: (gap.y, gap.x))


def _middles_of_gaps(side: str) -> list[int]:
    return [(gap.start() + gap.end()) // 2 for gap in _GAP.finditer(side)]


def with_ends(table: TileTable, grid: SquareGrid, sides: bytes, clues: Clues, first_room: Room) -> Reading:
    """Choose the ends, and return the maze that has them. `sides` holds each room's open sides.

    Each end is at a mark if there is one, or else at a gap. Failing both, the entrance is `first_room`, and
    the exit is the room furthest from the entrance. Of several possible exits, the nearest is taken.
    """
    # The marks are counted in the table, because `clues` keeps only one for each room.
    entrance_marks = list(islice(find_marks(table, ENTRANCE), 2))
    if len(entrance_marks) > 1:
        raise table.mistake(entrance_marks[1].y, _("there is a second `S`; keep one entrance"))
    gaps = [room for room in clues.gaps if room not in clues.entrances and room not in clues.exits]

    if clues.entrances:
        (entrance,) = clues.entrances
        how_entered = _("a mark")
    elif gaps:
        entrance = gaps.pop(0)
        how_entered = _("a gap")
    else:
        entrance = first_room
        how_entered = _("the first room")

    if clues.exits:
        exits = list(clues.exits)
        how_left = _("a mark")
    elif gaps:
        exits = gaps
        how_left = _("a gap")
    else:
        exits = []  # Given none, `survey` takes the furthest room.
        how_left = _("the furthest room")

    row = _row_to_blame(table, clues)
    if exits == [entrance]:
        raise table.mistake(row, _("the exit is in the entrance's room; mark another room with `S`"))
    try:
        # `survey` finds the route. It is a generator that pauses, and `finish` runs it to its end.
        maze = finish(survey(grid, sides, entrance, exits))
    except InputError as error:
        if clues.needs_route or not exits:
            raise table.mistake(row, str(error)) from None
        exit_room = next(room for room in exits if room != entrance)
        maze = finish(Design(grid.whole(), grid.inside, sides, entrance, exit_room).to_maze())
    return Reading(maze, _("from {start} to {end}", start=how_entered, end=how_left))


def _row_to_blame(table: TileTable, clues: Clues) -> int:
    """Return the row for a message about the ends: that of a mark, or else the first inside the wall."""
    marks = [*clues.exits.values(), *clues.entrances.values()]
    if marks:
        return marks[0].y
    return min(1, table.height - 1)
