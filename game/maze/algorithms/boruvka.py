"""Borůvka's algorithm for a minimum spanning tree, over walls with random weights.

Each room starts as a set of its own. In every round, each set picks the lightest wall between itself and
another set, and then all of the picked walls open at once. A round at least halves the number of sets.
"""

from array import array

from game.maze.algorithms.kruskal import MAKE_SETS_LINE, WEIGH_WALLS_LINE
from game.maze.algorithms.walls import UnionFind, unpack_wall, weigh_walls
from game.maze.grids.grid import Grid
from game.maze.log.acts import END, JOIN, PASS, PICK, REGION, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def boruvka(grid: Grid, rng: Rng) -> Acts:
    """In each round, let every set pick its lightest wall to another set, and open all of those walls."""
    offsets = grid.offsets
    sets = UnionFind(len(grid))
    walls = yield from weigh_walls(grid, rng)
    while walls:
        picked = array("I")
        for_next_round = array("I")
        has_picked = bytearray(len(grid))  # A set's flag is at the index of its root.

        # The walls are sorted by weight, so the first wall that leads out of a set is its lightest.
        for wall in walls:
            room, way = unpack_wall(wall)
            one_set = sets.find(room)
            other_set = sets.find(room + offsets[room][way])
            if one_set == other_set:
                yield PASS, room, way
            elif has_picked[one_set] and has_picked[other_set]:
                for_next_round.append(wall)
                yield PASS, room, way
            else:
                has_picked[one_set] = True
                has_picked[other_set] = True
                picked.append(wall)
                yield PICK, room, way

        for wall in picked:
            room, way = unpack_wall(wall)
            sets.union(room, room + offsets[room][way])
            yield JOIN, room, way
        walls = for_next_round


LESSON = Lesson(
    holds="Sets (union-find)",
    mark=REGION,
    lines=[
        MAKE_SETS_LINE,
        WEIGH_WALLS_LINE,
        Line("repeat:"),
        Line(
            "  each set picks its lightest wall out",
            lit_by=PICK,
            did="Wall {weight} is picked.",
            why="It is the lightest way out of a set beside it.",
        ),
        Line(
            "  open the picked walls, joining the sets",
            lit_by=JOIN,
            did="Wall {weight} opens.",
            why="Each round leaves half as many sets, or fewer.",
        ),
        Line(
            "until one set is left",
            lit_by=END,
            did="The maze is done.",
            why="It carved the minimum spanning tree, as Prim and Kruskal do.",
        ),
    ],
)
