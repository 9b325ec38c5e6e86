"""Prim's algorithm for a minimum spanning tree, over walls with random weights.

The maze grows as one tree from a single room. Each step opens the lightest wall between the maze and the
frontier, which a heap supplies. No two walls weigh the same, so the heap holds only their weights.
"""

from array import array
from collections.abc import Generator, Sequence
from heapq import heappop, heappush

from game.maze.algorithms.kruskal import WEIGH_WALLS_LINE
from game.maze.algorithms.walls import WAYS_PER_ROOM, Wall, weigh_walls
from game.maze.grids.grid import OPPOSITE, Grid
from game.maze.log.acts import CARVED, DIG, END, FRONTIER, MARK, NOTE, PASS, Act, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def weighted_prim(grid: Grid, rng: Rng) -> Acts:
    """Grow one tree, by opening the lightest wall that leads out of it at each step."""
    offsets = grid.offsets
    way_count = grid.way_count
    walls = yield from weigh_walls(grid, rng, show_sets=False)
    weights = yield from _weights_by_side(grid, walls)
    unvisited = bytearray(grid.inside)
    # This holds the weight of each room's lightest wall to the maze. It starts heavier than any wall.
    lightest = array("I", [len(walls) + 1]) * len(grid)
    heap: list[int] = []

    newest = grid.first_room
    yield MARK, newest, CARVED
    for _ in range(grid.room_count - 1):
        unvisited[newest] = False

        # Note each neighbour to which the newest room offers a lighter wall.
        for way, offset in enumerate(offsets[newest]):
            neighbour = newest + offset
            if unvisited[neighbour]:
                weight = weights[newest * way_count + way]
                if weight < lightest[neighbour]:
                    lightest[neighbour] = weight
                    heappush(heap, weight)
                    yield MARK, neighbour, FRONTIER
                    yield NOTE, neighbour, weight

        # Take the lightest wall, skipping those whose two rooms have both joined the maze by now.
        while True:
            wall = walls[heappop(heap) - 1]
            room = wall // WAYS_PER_ROOM  # This is `unpack_wall`, in a hot loop.
            way = wall % WAYS_PER_ROOM
            neighbour = room + offsets[room][way]
            if unvisited[room] or unvisited[neighbour]:
                break

        # Open it from the side that is in the maze.
        if unvisited[neighbour]:
            yield DIG, room, way
            newest = neighbour
        else:
            yield DIG, neighbour, OPPOSITE[way]
            newest = room


def _weights_by_side(grid: Grid, lightest_first: Sequence[Wall]) -> Generator[Act, None, Sequence[int]]:
    """Return a table that has each wall's weight at `room * grid.way_count + way`, for both of its rooms."""
    offsets = grid.offsets
    way_count = grid.way_count
    weights = array("I", [0]) * (len(grid) * way_count)
    for weight, wall in enumerate(lightest_first, start=1):
        room = wall // WAYS_PER_ROOM
        way = wall % WAYS_PER_ROOM
        neighbour = room + offsets[room][way]
        weights[room * way_count + way] = weight
        weights[neighbour * way_count + OPPOSITE[way]] = weight
        yield PASS, room, 0
    return weights


LESSON = Lesson(
    holds="Frontier (priority queue)",
    mark=FRONTIER,
    lines=[
        WEIGH_WALLS_LINE,
        Line(
            "put one room in the maze",
            lit_by=(MARK, CARVED),
            did="The maze starts as room {room}.",
            why="One tree will grow from it.",
        ),
        Line("repeat, with the newest room:"),
        Line("  for each unvisited neighbour:"),
        Line(
            "    note its lightest wall to the maze",
            lit_by=(MARK, FRONTIER),
            did="A lighter way in is noted for {rooms}.",
            why="The frontier is all the rock that touches the maze.",
        ),
        Line(
            "  open the lightest noted wall into rock",
            lit_by=DIG,
            did="Wall {weight} opens, and room {ahead} joins.",
            why="It is the lightest between the maze and the rock.",
        ),
        Line(
            "until no rock is left",
            lit_by=END,
            did="The maze is done.",
            why="It carved the minimum spanning tree, as Kruskal and Borůvka do.",
        ),
    ],
)
