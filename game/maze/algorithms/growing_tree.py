from array import array

from game.maze.grids.grid import Grid
from game.maze.log.acts import ACTIVE, LEAVE, MARK, PUSH, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def growing_tree(grid: Grid, rng: Rng) -> Acts:
    """Dig from an active room: the newest half of the time, otherwise any."""
    offsets, rock = grid.offsets, bytearray(grid.inside)
    into_rock = grid.ways_into(rock)
    active = array("I", [grid.first_room])
    rock[active[0]] = False
    yield MARK, active[0], ACTIVE
    while active:
        index = -1 if rng.below(2) else rng.below(len(active))
        room = active[index]
        if ways := into_rock(room):
            way = rng.choice(ways)
            ahead = room + offsets[room][way]
            rock[ahead] = False
            active.append(ahead)
            yield PUSH, room, way
        else:
            del active[index]
            yield LEAVE, room, room


LESSON = Lesson(
    "Active",
    ACTIVE,
    Line("make the first room active", START, "Room {room} is active.", "The maze grows from active rooms."),
    Line("while any room is active:"),
    Line("  take the newest, or by a toss any"),
    Line(
        "  if it has rock beside it, dig there",
        PUSH,
        "It digs from {room} to {ahead}.",
        "The new room is active too.",
    ),
    Line("  else it is active no more", LEAVE, "Room {room} is done.", "No rock is left beside it."),
    is_stack=True,
)
