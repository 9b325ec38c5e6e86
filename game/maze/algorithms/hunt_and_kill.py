from game.maze.grids.grid import OPPOSITE, Grid
from game.maze.log.acts import ACTIVE, CARVED, END, MARK, PUSH, SCAN, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def hunt_and_kill(grid: Grid, rng: Rng) -> Acts:
    """Dig on at random until stuck; then hunt from the top for the first rock beside the maze."""
    offsets, rock, carved = grid.offsets, bytearray(grid.inside), bytearray(len(grid))
    into_rock, into_carved = grid.ways_into(rock), grid.ways_into(carved)
    # Noting the rock beside the maze, and where it starts, saves searching the grid on every hunt.
    beside_maze = bytearray(len(grid))
    room = hunt_from = grid.first_room
    walk = []
    yield MARK, room, ACTIVE
    while True:
        rock[room], carved[room], beside_maze[room] = False, True, False
        walk.append(room)
        ways = into_rock(room)
        for way in ways:
            ahead = room + offsets[room][way]
            beside_maze[ahead], hunt_from = True, min(hunt_from, ahead)
        if ways:
            way = rng.choice(ways)
        else:
            while walk:
                yield MARK, walk.pop(), CARVED
            found = hunt_from = beside_maze.find(True, hunt_from)
            if found < 0:
                return
            yield SCAN, found, 0
            ways = into_carved(found)
            back = rng.choice(ways)
            room, way = found + offsets[found][back], OPPOSITE[back]
        yield PUSH, room, way
        room += offsets[room][way]


LESSON = Lesson(
    "This walk",
    ACTIVE,
    Line(
        "stand in the first room",
        START,
        "The first walk starts in room {room}.",
        "It needs no stack, as it never backs up.",
    ),
    Line("repeat:"),
    Line(
        "  dig into rock at random",
        PUSH,
        "It digs from {room} to {ahead}.",
        "Only rock is dug, so no loop can form.",
    ),
    Line(
        "  until there is none beside you",
        (MARK, CARVED),
        "It is stuck, after {rooms}.",
        "No rock is left beside it.",
    ),
    Line(
        "  hunt from the top for rock by the maze",
        SCAN,
        "The hunt finds room {room}.",
        "It is the first rock that touches the maze.",
    ),
    Line("  stop if there is none", END, "The hunt finds nothing.", "So every room is in the maze."),
    is_stack=True,
)
