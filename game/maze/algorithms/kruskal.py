"""Randomised Kruskal's algorithm.

At first every wall stands, and each room is a set of its own. The algorithm takes the walls in random
order. If the rooms on the two sides of a wall are in different sets, it opens the wall and merges the sets.
If they are in the same set, they are connected already, so it leaves the wall standing.

No opened wall can make a cycle, and one set is left at the end, so the passages form a spanning tree of
the grid. Many small trees grow together all over the grid, which gives many short dead ends.

The textbook's algorithm for a minimum spanning tree takes the edges from the lightest up. With random
weights that is a random order too, so `kruskal` and `weighted_kruskal` carve the same maze from one seed.
A union-find structure holds the sets, which makes the time nearly proportional to the number of walls.

A room is an index into flat arrays, and a way is a compass direction (see `grids/grid.py`). Each `yield` is
an act, (verb, room, detail), from which the caller builds and animates the maze (see `log/acts.py`).
"""

from collections.abc import Iterable

from game.maze.algorithms.walls import UnionFind, Wall, list_walls, unpack_wall, weigh_walls
from game.maze.grids.grid import Grid
from game.maze.log.acts import END, JOIN, LONE, MARK, REGION, REJECT, WEIGH, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def kruskal(grid: Grid, rng: Rng) -> Acts:
    """Take the walls in random order, and open each one that parts two sets."""
    walls = yield from list_walls(grid)  # Its acts show each room as a set, and its result is the walls.
    in_random_order = rng.drain(walls)
    yield from _open_walls_between_sets(grid, in_random_order)


def weighted_kruskal(grid: Grid, rng: Rng) -> Acts:
    """Give the walls random weights, and from the lightest up open each one that parts two sets."""
    lightest_first = yield from weigh_walls(grid, rng)
    yield from _open_walls_between_sets(grid, lightest_first)


def _open_walls_between_sets(grid: Grid, walls: Iterable[Wall]) -> Acts:
    offsets = grid.offsets  # `room + offsets[room][way]` is the neighbour in that way.
    sets = UnionFind(len(grid))
    for wall in walls:
        room, way = unpack_wall(wall)  # A wall is stored as one number, to save memory.
        neighbour = room + offsets[room][way]
        were_apart = sets.union(room, neighbour)
        if were_apart:
            yield JOIN, room, way  # This opens the wall, and shows the two sets in one colour.
        else:
            yield REJECT, room, way  # This changes nothing, but lets a lesson explain why.


# A lesson is the pseudocode that the game shows beside the animation. `lit_by` is the act that highlights a
# line. `boruvka.py` uses these first two lines too, and `weighted_prim.py` uses the second.
MAKE_SETS_LINE = Line(
    "put each room in a set of its own",
    lit_by=(MARK, LONE),
    did="Each room is a set: {rooms}.",
    why="A set is rooms that can reach each other. Union-find keeps track of the sets.",
)
WEIGH_WALLS_LINE = Line(
    "give each wall a random weight",
    lit_by=WEIGH,
    did="The walls are weighed.",
    why="Prim, Kruskal and Borůvka get the same weights from one seed.",
)

_WHY_IT_STAYS = "They are in one set already, so opening it would make a loop."

LESSON = Lesson(
    holds="Sets (union-find)",
    mark=REGION,
    lines=[
        MAKE_SETS_LINE,
        Line("for each wall, in random order:"),
        Line("  if it parts two sets:"),
        Line(
            "    open it, and join the sets",
            lit_by=JOIN,
            did="The wall between {room} and {ahead} opens.",
            why="They were in two sets, so no loop can form.",
        ),
        Line(
            "  else: leave it standing",
            lit_by=REJECT,
            did="The wall between {room} and {ahead} stays.",
            why=_WHY_IT_STAYS,
        ),
    ],
)

WEIGHTED_LESSON = Lesson(
    holds="Sets (union-find)",
    mark=REGION,
    lines=[
        MAKE_SETS_LINE,
        WEIGH_WALLS_LINE,
        Line("for each wall, from the lightest up:"),
        Line("  if it parts two sets:"),
        Line(
            "    open it, and join the sets",
            lit_by=JOIN,
            did="Wall {weight} opens.",
            why="It is the lightest left, and it parted two sets.",
        ),
        Line(
            "  else: leave it standing",
            lit_by=REJECT,
            did="Wall {weight}, between {room} and {ahead}, stays.",
            why=_WHY_IT_STAYS,
        ),
        Line(
            "",
            lit_by=END,
            did="The maze is done.",
            why="It carved the minimum spanning tree, as Prim and Borůvka do.",
        ),
    ],
)
