"""The growing forest: several depth-first searches that take turns on one grid.

Each digger grows a tree of its own. A digger with no unvisited neighbour breaks into another tree if it
can, and backtracks if it cannot. Union-find tells the trees apart, so they merge into one without a cycle.
"""

from array import array
from collections import deque

from game.maze.algorithms.walls import UnionFind
from game.maze.grids.grid import Grid, Room, Way
from game.maze.log.acts import ACTIVE, JOIN, MARK, REGION, VISIT, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng

FEWEST_DIGGERS = 2
MOST_DIGGERS = 40
ROOMS_PER_DIGGER = 50


def growing_forest(grid: Grid, rng: Rng) -> Acts:
    """Let the diggers take one step each in turn, until all of them have backtracked to their start."""
    offsets = grid.offsets
    unvisited = list(grid.inside)
    random_way_to_unvisited = grid.random_way_into(unvisited, rng)
    trees = UnionFind(len(grid))

    # A digger is a stack of rooms, and it stands in the top one.
    diggers: deque[array[Room]] = deque()
    for room in _starting_rooms(grid, rng):
        diggers.append(array("I", [room]))
        unvisited[room] = 0
        yield MARK, room, ACTIVE

    while diggers:
        stack = diggers.popleft()
        room = stack[-1]
        yield MARK, room, REGION
        way = random_way_to_unvisited(room)
        if way is None:
            way = _random_way_into_other_tree(grid, rng, trees, room)
        if way is not None:
            neighbour = room + offsets[room][way]
            trees.union(room, neighbour)
            if unvisited[neighbour]:
                unvisited[neighbour] = 0
                stack.append(neighbour)
            step = JOIN, room, way
        else:
            stack.pop()
            step = VISIT, room, 0
        if stack:
            diggers.append(stack)
            yield MARK, stack[-1], ACTIVE
        yield step  # It comes after the marks, so that the animation shows them all at once.


def _starting_rooms(grid: Grid, rng: Rng) -> list[Room]:
    wanted = FEWEST_DIGGERS + grid.room_count // ROOMS_PER_DIGGER
    count = min(wanted, MOST_DIGGERS, grid.room_count)
    rooms = array("I", grid.rooms())
    return [rng.take(rooms) for _ in range(count)]


def _random_way_into_other_tree(grid: Grid, rng: Rng, trees: UnionFind, room: Room) -> Way | None:
    own_tree = trees.find(room)
    ways = []
    for way, offset in enumerate(grid.offsets[room]):
        neighbour = room + offset
        if grid.inside[neighbour] and trees.find(neighbour) != own_tree:
            ways.append(way)
    return rng.choice(ways) if ways else None


LESSON = Lesson(
    holds="Trees (union-find)",
    mark=REGION,
    lines=[
        Line(
            "put diggers in random rooms",
            lit_by=START,
            did="The diggers take their places.",
            why="Each grows a tree of its own.",
        ),
        Line("while any is left, each in turn:"),
        Line(
            "  digs into rock, or else another tree",
            lit_by=JOIN,
            did="A digger opens the way from {room} to {ahead}.",
            why="It never digs into its own tree, so no loop can form.",
        ),
        Line("    (it enters rock; two trees become one)"),
        Line(
            "  or, with neither beside it, backs up",
            lit_by=VISIT,
            did="A digger backs out of room {room}.",
            why="All that lies round it is its own tree.",
        ),
        Line("    or stops, if it is where it started"),
    ],
)
