"""Blobby recursive division, which builds walls instead of digging, on any grid and in any shape.

A field is a connected group of rooms with no walls between them. Two blobs grow from random rooms of a field
until they fill it. A wall with one gap is built along their border, and each blob is then divided in turn.
"""

from array import array
from collections.abc import Generator, Sequence
from math import floor

from game.maze.grids.grid import Grid, Room, Way
from game.maze.log.acts import BLOB, CARVED, CLEAR, FIELD, MARK, OTHER_BLOB, PASS, VISIT, WALL, Act, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng

# This detail of a VISIT tells the lesson that a blob has grown by a room.
_GROWS = 1

# The rooms of the two blobs, by their marks: BLOB and OTHER_BLOB.
_Blobs = dict[int, "array[Room]"]


def blobby(grid: Grid, rng: Rng) -> Acts:
    """Grow two blobs until they fill an open field, wall them apart but for one gap, and do so in each."""
    all_rooms = array("I")
    for room in grid.rooms():
        all_rooms.append(room)
        yield CLEAR, room, grid.open_field(room)
        # A VISIT ends a step of the animation, so the field appears row by row.
        row_goes_on = grid.inside[room + 1]
        yield (PASS if row_goes_on else VISIT), room, 0

    marks = [0] * len(grid)  # Only the rooms of the current field are FIELD, BLOB or OTHER_BLOB here.
    fields = [all_rooms]
    while fields:
        field = fields.pop()
        if len(field) == 1:
            yield MARK, field[0], CARVED
            continue
        blobs = yield from _grow_blobs(grid, rng, field, marks)
        yield from _wall_apart(grid, rng, blobs[BLOB], marks)
        for room in field:
            marks[room] = CARVED  # Later blobs must not take this room for part of their field.
            yield MARK, room, FIELD
        fields.extend(blobs.values())


def _grow_blobs(
    grid: Grid, rng: Rng, field: Sequence[Room], marks: list[int]
) -> Generator[Act, None, _Blobs]:
    """Share out the field's rooms between two blobs, note each room's blob in `marks`, and return both."""
    offsets = grid.offsets
    random = rng.random  # `random()` is a fraction from 0 up to, but not including, 1.
    for room in field:
        marks[room] = FIELD

    first = rng.below(len(field))
    second = (first + 1 + rng.below(len(field) - 1)) % len(field)  # This is any index but the first.
    growing = [field[first], field[second]]  # The rooms of either blob that may have a free neighbour.
    blobs: _Blobs = {}
    for mark, room in (BLOB, field[first]), (OTHER_BLOB, field[second]):
        blobs[mark] = array("I", [room])
        marks[room] = mark
        yield MARK, room, mark

    while growing:
        index = floor(random() * len(growing))
        room = growing[index]
        free = []
        for offset in offsets[room]:
            if marks[room + offset] == FIELD:
                free.append(room + offset)
        if free:
            neighbour = rng.choice(free)
            mark = marks[room]
            marks[neighbour] = mark
            blobs[mark].append(neighbour)
            growing.append(neighbour)
            yield MARK, neighbour, mark
            yield VISIT, neighbour, _GROWS
        else:
            # Moving the last room into the gap removes this room without shifting the whole list.
            growing[index] = growing[-1]
            growing.pop()
    return blobs


def _wall_apart(grid: Grid, rng: Rng, blob: Sequence[Room], marks: list[int]) -> Acts:
    """Build every wall between the first blob and the other, except for one at random."""
    offsets = grid.offsets
    border: list[tuple[Room, Way]] = []
    for room in blob:
        for way, offset in enumerate(offsets[room]):
            if marks[room + offset] == OTHER_BLOB:
                border.append((room, way))
        yield PASS, room, 0

    gap = rng.below(len(border))
    del border[gap]
    for room, way in border:
        yield WALL, room, way


LESSON = Lesson(
    holds="This blob",
    mark=BLOB,
    lines=[
        Line(
            "start with one open field",
            lit_by=CLEAR,
            did="The field is cleared: {rooms}.",
            why="This algorithm builds walls instead of digging.",
        ),
        Line("while a field is left:"),
        Line(
            "  if it is one room, it is done",
            lit_by=(MARK, CARVED),
            did="Nothing is left to divide in {rooms}.",
            why="A single room holds no loop.",
        ),
        Line(
            "  else grow two blobs until they fill it",
            lit_by=(VISIT, _GROWS),
            did="A blob takes room {room}.",
            why="Each stays in one piece, whatever the grid.",
        ),
        Line(
            "    wall them apart, but for one gap",
            lit_by=WALL,
            did="A wall rises between {room} and {ahead}.",
            why="The gap will be the only way between the blobs.",
        ),
        Line("    each blob is now a field"),
    ],
)
