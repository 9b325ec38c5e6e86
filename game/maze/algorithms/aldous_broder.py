from game.maze.grids.grid import Grid
from game.maze.log.acts import ACTIVE, CARVED, DIG, MARK, ROCK, VISIT, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def aldous_broder(grid: Grid, rng: Rng) -> Acts:
    """Wander at random, and dig whenever the step leads into rock."""
    offsets, inside, rock = grid.offsets, grid.inside, bytearray(grid.inside)
    room = grid.first_room
    rock[room] = False
    left, ways = grid.room_count - 1, grid.side_bits
    while left:
        way = rng.below(ways)
        ahead = room + offsets[room][way]
        if ahead == room or not inside[ahead]:
            continue
        yield MARK, room, CARVED
        yield MARK, ahead, ACTIVE
        if rock[ahead]:
            rock[ahead] = False
            left -= 1
            yield DIG, room, way
        else:
            yield VISIT, ahead, 0
        room = ahead
    yield MARK, room, CARVED


LESSON = Lesson(
    "Still rock",
    ROCK,
    Line(
        "stand in the first room",
        START,
        "The walk starts in room {room}.",
        "It will remember nothing but what is dug.",
    ),
    Line("while any room is still rock:"),
    Line("  step to a random neighbour"),
    Line(
        "  if it is rock, dig the way in",
        DIG,
        "It digs from {room} to {ahead}.",
        "Each room is dug into once, on its first visit.",
    ),
    Line(
        "  else just stand there",
        VISIT,
        "It wanders into room {room}.",
        "That is dug already. Such steps are why it is slow.",
    ),
)
