from array import array

from game.maze.algorithms.kruskal import APART, WEIGHED
from game.maze.algorithms.walls import Sets, weigh_walls
from game.maze.grids.grid import Grid
from game.maze.log.acts import END, JOIN, PASS, PICK, REGION, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def boruvka(grid: Grid, rng: Rng) -> Acts:
    """In each round every region picks its lightest wall to another, and all of those open."""
    offsets, sets, walls = grid.offsets, Sets(grid), (yield from weigh_walls(grid, rng))
    while walls:
        between, picked, has_picked = array("I"), array("I"), bytearray(len(grid))
        for wall in walls:
            room, way = divmod(wall, 8)
            one, other = sets.find(room), sets.find(room + offsets[room][way])
            is_picked = one != other and not (has_picked[one] and has_picked[other])
            if one != other:
                (picked if is_picked else between).append(wall)
                has_picked[one] = has_picked[other] = True
            yield PICK if is_picked else PASS, room, way
        for wall in picked:
            room, way = divmod(wall, 8)
            sets.join(room, room + offsets[room][way])
            yield JOIN, room, way
        walls = between


LESSON = Lesson(
    "Sets",
    REGION,
    APART,
    WEIGHED,
    Line("repeat:"),
    Line(
        "  each set picks its lightest wall out",
        PICK,
        "Wall {weight} is picked.",
        "It is the lightest way out of a set beside it.",
    ),
    Line(
        "  open all the picked walls",
        JOIN,
        "Wall {weight} opens.",
        "Each round leaves half as many sets, or fewer.",
    ),
    Line(
        "until one set is left",
        END,
        "The maze is done.",
        "It is the lightest tree: the same as Prim's and Kruskal's.",
    ),
)
