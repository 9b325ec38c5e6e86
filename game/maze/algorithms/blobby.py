from array import array

from game.maze.grids.grid import Grid
from game.maze.log.acts import BLOB, CARVED, CLEAR, FIELD, MARK, OTHER_BLOB, PASS, VISIT, WALL, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng

_GROWS = 1


def blobby(grid: Grid, rng: Rng) -> Acts:
    """Grow two blobs until they fill an open field, wall them apart but for one gap, and do so in each."""
    offsets, marks, fields = grid.offsets, bytearray(len(grid)), [array("I")]
    for room in grid.rooms():
        fields[0].append(room)
        yield CLEAR, room, grid.open_field(room)
        yield PASS if grid.inside[room + 1] else VISIT, room, 0

    while fields:
        field = fields.pop()
        if len(field) == 1:
            yield MARK, field[0], CARVED
            continue
        for room in field:
            marks[room] = FIELD
        first = rng.below(len(field))
        growing = [field[first], field[(first + 1 + rng.below(len(field) - 1)) % len(field)]]
        blobs = {BLOB: array("I", growing[:1]), OTHER_BLOB: array("I", growing[1:])}
        for mark, (room,) in blobs.items():
            marks[room] = mark
            yield MARK, room, mark
        while growing:
            room = growing[index := rng.below(len(growing))]
            if free := [room + offset for offset in offsets[room] if marks[room + offset] == FIELD]:
                marks[ahead := rng.choice(free)] = marks[room]
                blobs[marks[room]].append(ahead)
                growing.append(ahead)
                yield MARK, ahead, marks[room]
                yield VISIT, ahead, _GROWS
            else:
                growing[index] = growing[-1]
                growing.pop()
        border = []
        for room in blobs[BLOB]:
            border += [
                (room, way) for way, step in enumerate(offsets[room]) if marks[room + step] == OTHER_BLOB
            ]
            yield PASS, room, 0
        del border[rng.below(len(border))]
        for room, way in border:
            yield WALL, room, way
        for room in field:
            marks[room] = CARVED  # so that neither is taken for part of the other
            yield MARK, room, FIELD
        fields += blobs.values()


LESSON = Lesson(
    "This blob",
    BLOB,
    Line(
        "start with one open field",
        CLEAR,
        "The field is cleared: {rooms}.",
        "This algorithm builds walls instead of digging.",
    ),
    Line("while a field is left:"),
    Line(
        "  if it is one room, it is done",
        (MARK, CARVED),
        "Nothing is left to divide in {rooms}.",
        "A single room holds no loop.",
    ),
    Line(
        "  else grow two blobs until they fill it",
        (VISIT, _GROWS),
        "A blob takes room {room}.",
        "Each stays in one piece, whatever the grid.",
    ),
    Line(
        "  wall them apart, but for one gap",
        WALL,
        "A wall rises between {room} and {ahead}.",
        "The gap will be the only way between the blobs.",
    ),
    Line("  each blob is now a field"),
)
