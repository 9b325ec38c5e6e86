from array import array
from collections import deque
from itertools import islice

from game.maze.algorithms.walls import Sets
from game.maze.grids.grid import Grid
from game.maze.log.acts import ACTIVE, JOIN, MARK, REGION, VISIT, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng

ROOMS_PER_DIGGER, MOST_DIGGERS = 50, 40


def growing_forest(grid: Grid, rng: Rng) -> Acts:
    """Several diggers take turns, each depth-first. One that finds no rock breaks into another's tree."""
    offsets, inside, rock, sets = grid.offsets, grid.inside, bytearray(grid.inside), Sets(grid)
    into_rock, count = grid.ways_into(rock), min(MOST_DIGGERS, 2 + grid.room_count // ROOMS_PER_DIGGER)
    diggers = deque(array("I", [room]) for room in islice(rng.drain(array("I", grid.rooms())), count))
    for (room,) in diggers:
        rock[room] = False
        yield MARK, room, ACTIVE
    while diggers:
        room = (stack := diggers.popleft())[-1]
        yield MARK, room, REGION
        ways = into_rock(room) or [
            way
            for way, offset in enumerate(offsets[room])
            if inside[room + offset] and sets.find(room + offset) != sets.find(room)
        ]
        if ways:
            ahead = room + offsets[room][way := rng.choice(ways)]
            sets.join(room, ahead)
            stack.extend([ahead] * rock[ahead])
            rock[ahead] = False
        else:
            stack.pop()
        if stack:
            diggers.append(stack)
            yield MARK, stack[-1], ACTIVE
        yield (JOIN, room, way) if ways else (VISIT, room, 0)


LESSON = Lesson(
    "Trees",
    REGION,
    Line(
        "put diggers in random rooms",
        START,
        "The diggers take their places.",
        "Each grows a tree of its own.",
    ),
    Line("while any is left, each in turn:"),
    Line(
        "  digs into rock, or else another tree",
        JOIN,
        "A digger opens the way from {room} to {ahead}.",
        "It never digs into its own tree, so no loop can form.",
    ),
    Line(
        "  or, with neither beside it, backs up",
        VISIT,
        "A digger backs out of room {room}.",
        "All that lies round it is its own tree.",
    ),
    Line("  and stops when it is back home"),
)
