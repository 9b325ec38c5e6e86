from array import array
from heapq import heappop, heappush

from game.maze.algorithms.kruskal import WEIGHED
from game.maze.algorithms.walls import weigh_walls
from game.maze.grids.grid import OPPOSITE, Grid
from game.maze.log.acts import CARVED, DIG, END, FRONTIER, MARK, NOTE, PASS, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def weighted_prim(grid: Grid, rng: Rng) -> Acts:
    """Open the lightest wall between the maze and the rock."""
    offsets, rock, bits = grid.offsets, bytearray(grid.inside), grid.side_bits
    walls = yield from weigh_walls(grid, rng, as_sets=False)
    weights = array("I", [0]) * (len(grid) * bits)
    for weight, wall in enumerate(walls, 1):
        room, way = divmod(wall, 8)
        weights[room * bits + way] = weights[(room + offsets[room][way]) * bits + OPPOSITE[way]] = weight
        yield PASS, room, 0

    lightest = array("I", [len(walls) + 1]) * len(grid)  # from each room to the maze
    frontier: list[int] = []
    room = grid.first_room
    yield MARK, room, CARVED
    for _ in range(grid.room_count - 1):
        rock[room] = False
        for way, offset in enumerate(offsets[room]):
            if rock[ahead := room + offset] and (weight := weights[room * bits + way]) < lightest[ahead]:
                lightest[ahead] = weight
                heappush(frontier, weight)
                yield MARK, ahead, FRONTIER
                yield NOTE, ahead, weight
        ahead = room
        while not (rock[room] or rock[ahead]):
            room, way = divmod(walls[heappop(frontier) - 1], 8)
            ahead = room + offsets[room][way]
        if rock[room]:
            room, ahead, way = ahead, room, OPPOSITE[way]
        yield DIG, room, way
        room = ahead


LESSON = Lesson(
    "Frontier, by weight",
    FRONTIER,
    WEIGHED,
    Line(
        "put one room in the maze",
        (MARK, CARVED),
        "The maze starts as room {room}.",
        "One tree will grow from it.",
    ),
    Line("repeat:"),
    Line(
        "  note each neighbour's lightest wall",
        (MARK, FRONTIER),
        "A lighter way in is noted for {rooms}.",
        "The frontier is all the rock that touches the maze.",
    ),
    Line(
        "  open the lightest wall into rock",
        DIG,
        "Wall {weight} opens, and room {ahead} joins.",
        "It is the lightest between the maze and the rock.",
    ),
    Line(
        "until no rock is left",
        END,
        "The maze is done.",
        "It is the lightest tree: the same as Kruskal's and Borůvka's.",
    ),
)
