from game.maze.grids.grid import OPPOSITE, Grid, Room
from game.maze.log.acts import CARVED, DIG, END, FRONTIER, MARK, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def prim(grid: Grid, rng: Rng) -> Acts:
    """A random room of the frontier joins a random carved neighbour."""
    offsets, unseen, carved = grid.offsets, bytearray(grid.inside), bytearray(len(grid))
    into_carved = grid.ways_into(carved)
    room = grid.first_room
    unseen[room] = False
    frontier: list[Room] = []
    yield MARK, room, CARVED
    while True:
        carved[room] = True
        for offset in offsets[room]:
            if unseen[room + offset]:
                unseen[room + offset] = False
                frontier.append(room + offset)
                yield MARK, room + offset, FRONTIER
        if not frontier:
            return
        index = rng.below(len(frontier))
        room = frontier[index]
        frontier[index] = frontier[-1]
        frontier.pop()
        ways = into_carved(room)
        way = rng.choice(ways)
        yield DIG, room + offsets[room][way], OPPOSITE[way]


LESSON = Lesson(
    "Frontier",
    FRONTIER,
    Line("put one room in the maze", START, "The maze starts as room {room}.", "One tree will grow from it."),
    Line("repeat:"),
    Line(
        "  add its neighbours to the frontier",
        (MARK, FRONTIER),
        "The frontier gains {rooms}.",
        "The frontier is all the rock that touches the maze.",
    ),
    Line("  stop if the frontier is empty", END, "The frontier is empty.", "So every room is in the maze."),
    Line(
        "  join a random one of them to the maze",
        DIG,
        "Room {ahead} joins the maze.",
        "Only one wall opens, so no loop can form.",
    ),
)
