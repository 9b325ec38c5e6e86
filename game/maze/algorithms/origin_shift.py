from game.maze.grids.grid import OPPOSITE, Grid
from game.maze.log.acts import ACTIVE, BLOB, CARVED, DIG, MARK, PUSH, VISIT, WALL, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def origin_shift(grid: Grid, rng: Rng) -> Acts:
    """Every room points towards the origin, which wanders until it has been everywhere."""
    offsets, inside, origin = grid.offsets, grid.inside, grid.first_room
    pointing, rooms = {origin: 0}, [origin]
    yield MARK, origin, ACTIVE
    for room in rooms:
        for way, offset in enumerate(offsets[room]):
            if inside[ahead := room + offset] and ahead not in pointing:
                pointing[ahead] = OPPOSITE[way]
                rooms.append(ahead)
                yield MARK, ahead, BLOB
                yield DIG, room, way

    unvisited, ways = set(rooms[1:]), grid.side_bits
    while unvisited:
        ahead = origin + offsets[origin][way := rng.below(ways)]
        if ahead == origin or not inside[ahead]:
            continue
        if pointing[ahead] == OPPOSITE[way]:
            yield MARK, origin, CARVED
            yield MARK, ahead, ACTIVE
            yield VISIT, ahead, 0
        else:
            yield WALL, ahead, pointing[ahead]
            yield MARK, origin, CARVED
            yield MARK, ahead, ACTIVE
            yield PUSH, origin, way
        pointing[origin], origin = way, ahead
        unvisited.discard(origin)


LESSON = Lesson(
    "Not yet visited",
    BLOB,
    Line(
        "make the first room the origin",
        START,
        "Room {room} is the origin.",
        "Every other room will point towards it.",
    ),
    Line(
        "point all rooms at it, in any maze",
        DIG,
        "Room {ahead} points to {room}.",
        "The plainest maze will do to start from.",
    ),
    Line("until the origin has been everywhere:"),
    Line("  pick a neighbour of it at random"),
    Line(
        "  if that points at it, just move there",
        VISIT,
        "The origin moves to room {room}.",
        "The passage between them only turns round.",
    ),
    Line(
        "  else close the way that it points",
        WALL,
        "The way from {room} to {ahead} closes.",
        "That room is the next origin, and an origin points nowhere.",
    ),
    Line(
        "    and open the way to it, and move",
        PUSH,
        "The origin digs from {room} to {ahead}.",
        "One wall closed and one opened, so it is a maze again.",
    ),
)
