"""The origin shift algorithm, which turns one maze into another.

The maze is a rooted tree: every room points along a passage towards one room, the origin. At each step the
origin points at a random neighbour, and that neighbour becomes the origin and stops pointing. So one
passage opens and one closes, and the passages are a spanning tree all the time.
"""

from collections import deque
from collections.abc import Generator
from math import floor

from game.maze.grids.grid import OPPOSITE, Grid, Room, Way
from game.maze.log.acts import ACTIVE, BLOB, CARVED, DIG, MARK, PUSH, VISIT, WALL, Act, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def origin_shift(grid: Grid, rng: Rng) -> Acts:
    """Start from a plain maze, and let the origin wander until it has been in every room."""
    offsets = grid.offsets
    inside = grid.inside
    way_count = grid.way_count
    random = rng.random  # `random()` is a fraction from 0 up to, but not including, 1.

    origin = grid.first_room
    yield MARK, origin, ACTIVE
    pointing = yield from _breadth_first_tree(grid, origin)

    unvisited = set(pointing)
    while unvisited:
        way = floor(random() * way_count)
        neighbour = origin + offsets[origin][way]
        if neighbour == origin or not inside[neighbour]:
            continue  # No room lies that way, so draw again.
        if pointing[neighbour] == OPPOSITE[way]:
            # The two rooms are connected already, and their passage only changes direction.
            yield MARK, origin, CARVED
            yield MARK, neighbour, ACTIVE
            yield VISIT, neighbour, 0
        else:
            yield WALL, neighbour, pointing[neighbour]
            yield MARK, origin, CARVED
            yield MARK, neighbour, ACTIVE
            yield PUSH, origin, way
        pointing[origin] = way
        origin = neighbour
        unvisited.discard(origin)


def _breadth_first_tree(grid: Grid, root: Room) -> Generator[Act, None, dict[Room, Way]]:
    """Dig a spanning tree, and return the way towards the root from every other room."""
    pointing: dict[Room, Way] = {}
    queue = deque([root])
    while queue:
        room = queue.popleft()
        for way, offset in enumerate(grid.offsets[room]):
            neighbour = room + offset
            if grid.inside[neighbour] and neighbour != root and neighbour not in pointing:
                pointing[neighbour] = OPPOSITE[way]
                queue.append(neighbour)
                yield MARK, neighbour, BLOB  # This colour shows where the origin has not been yet.
                yield DIG, room, way
    return pointing


LESSON = Lesson(
    holds="Not yet visited",
    mark=BLOB,
    lines=[
        Line(
            "make the first room the origin",
            lit_by=START,
            did="Room {room} is the origin.",
            why="Every other room will point towards it.",
        ),
        Line(
            "point all rooms at it, in any maze",
            lit_by=DIG,
            did="Room {ahead} points to {room}.",
            why="The plainest maze will do to start from.",
        ),
        Line("until the origin has been everywhere:"),
        Line("  pick a neighbour of the origin at random"),
        Line(
            "  if it points at the origin, dig nothing",
            lit_by=VISIT,
            did="The origin moves to room {room}.",
            why="The passage between them only turns round.",
        ),
        Line(
            "  else close the way that it points",
            lit_by=WALL,
            did="The way from {room} to {ahead} closes.",
            why="That room is the next origin, and an origin points nowhere.",
        ),
        Line(
            "    and dig to it from the origin",
            lit_by=PUSH,
            did="The origin digs from {room} to {ahead}.",
            why="One wall closed and one opened, so it is a maze again.",
        ),
        Line("  point the origin at it"),
        Line("  make it the origin, pointing nowhere"),
    ],
)
