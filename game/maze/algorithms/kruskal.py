from collections.abc import Iterable

from game.maze.algorithms.walls import Sets, list_walls, weigh_walls
from game.maze.grids.grid import Grid
from game.maze.log.acts import JOIN, LONE, MARK, REGION, REJECT, WEIGH, Acts
from game.maze.log.lesson import Lesson, Line
from game.maze.rng import Rng


def kruskal(grid: Grid, rng: Rng) -> Acts:
    """Take the walls in random order, and open each one that parts two regions."""
    yield from _open(grid, rng.drain((yield from list_walls(grid))))


def weighted_kruskal(grid: Grid, rng: Rng) -> Acts:
    """The same, with that order written on the walls beforehand."""
    yield from _open(grid, (yield from weigh_walls(grid, rng)))


def _open(grid: Grid, walls: Iterable[int]) -> Acts:
    offsets, join = grid.offsets, Sets(grid).join
    for wall in walls:
        room, way = wall // 8, wall % 8
        yield JOIN if join(room, room + offsets[room][way]) else REJECT, room, way


APART = Line(
    "put each room in a set of its own",
    (MARK, LONE),
    "Each room is a set: {rooms}.",
    "A set is rooms that can reach each other.",
)
WEIGHED = Line(
    "give each wall a random weight",
    WEIGH,
    "The walls are weighed.",
    "Prim, Kruskal and Borůvka get the same weights from one seed.",
)
_ONE_SET = "They are in one set already, so opening it would make a loop."
LESSON = Lesson(
    "Sets",
    REGION,
    APART,
    Line("for each wall, in random order:"),
    Line("  if it parts two sets:"),
    Line(
        "    open it, and join the sets",
        JOIN,
        "The wall between {room} and {ahead} opens.",
        "They were in two sets, so no loop can form.",
    ),
    Line("  else: leave it standing", REJECT, "The wall between {room} and {ahead} stays.", _ONE_SET),
)
WEIGHTED_LESSON = Lesson(
    "Sets",
    REGION,
    APART,
    WEIGHED,
    Line("for each wall, from the lightest up:"),
    Line("  if it parts two sets:"),
    Line(
        "    open it, and join the sets",
        JOIN,
        "Wall {weight} opens.",
        "It is the lightest left, and it parted two sets.",
    ),
    Line("  else: leave it standing", REJECT, "Wall {weight}, between {room} and {ahead}, stays.", _ONE_SET),
)
