from game.maze.grids.grid import Grid, Room, Way
from game.maze.log.acts import CARVED, DIG, MARK, PASS, ROCK, SKETCH, SKETCHED, VISIT, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def wilson(grid: Grid, rng: Rng) -> Acts:
    """From each room in turn, wander until the maze is met, erasing loops; then dig what is left."""
    offsets, inside, ways = grid.offsets, grid.inside, grid.side_bits
    carved, on_walk = bytearray(len(grid)), bytearray(len(grid))
    # Any root gives the same odds, and the first walks find a central one soonest.
    root = inside.find(1, grid.room_at(grid.middle))
    root = root if root >= 0 else inside.rindex(1)
    carved[root] = True
    yield MARK, root, CARVED
    for room in grid.rooms():
        yield PASS, room, 0
        walk: list[tuple[Room, Way]] = []
        while not carved[room]:
            if not on_walk[room]:
                on_walk[room] = True
                yield MARK, room, SKETCHED
            yield VISIT, room, 0
            ahead = room
            while ahead == room or not inside[ahead]:
                way = rng.below(ways)
                ahead = room + offsets[room][way]
            if on_walk[ahead]:
                while room != ahead:
                    on_walk[room] = False
                    yield MARK, room, ROCK
                    room, way = walk.pop()
                    yield SKETCH, room, way
            else:
                walk.append((room, way))
                yield SKETCH, room, way
                room = ahead
        for step, way in walk:
            carved[step], on_walk[step] = True, False
            yield MARK, step, CARVED
            yield DIG, step, way


LESSON = Lesson(
    "This walk",
    SKETCHED,
    Line(
        "put one room in the maze", START, "The maze starts as room {room}.", "The first walk has to find it."
    ),
    Line("for each room that is not in the maze:"),
    Line("  wander from it at random", VISIT, "The walk is in room {room}.", "It is only pencilled in."),
    Line(
        "    and rub out each loop",
        (MARK, ROCK),
        "A loop of {rooms} is rubbed out.",
        "The walk ran into itself.",
    ),
    Line(
        "  once it meets the maze, dig the walk",
        DIG,
        "It digs from {room} to {ahead}.",
        "The walk has no loop, and meets the maze once.",
    ),
    is_stack=True,
)
