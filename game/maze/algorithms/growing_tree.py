"""The growing tree algorithm, which lies between depth-first search and Prim's algorithm.

It keeps a list of active rooms, and digs from one of them at each step. Always choosing the newest room
would be depth-first search, and always choosing at random would resemble Prim. Here a coin decides.
"""

from array import array

from game.maze.grids.grid import Grid
from game.maze.log.acts import ACTIVE, LEAVE, MARK, PUSH, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng

_NEWEST = -1


def growing_tree(grid: Grid, rng: Rng) -> Acts:
    """Dig from the newest active room half of the time, and otherwise from any active room."""
    offsets = grid.offsets
    unvisited = list(grid.inside)
    random_way_to_unvisited = grid.random_way_into(unvisited, rng)

    start = grid.first_room
    unvisited[start] = 0
    active = array("I", [start])
    yield MARK, start, ACTIVE

    while active:
        index = _NEWEST if rng.toss() else rng.below(len(active))
        room = active[index]
        way = random_way_to_unvisited(room)
        if way is not None:
            neighbour = room + offsets[room][way]
            unvisited[neighbour] = 0
            active.append(neighbour)
            yield PUSH, room, way
        else:
            del active[index]
            yield LEAVE, room, room


LESSON = Lesson(
    holds="Active",
    mark=ACTIVE,
    is_stack=True,
    lines=[
        Line(
            "make the first room active",
            lit_by=START,
            did="Room {room} is active.",
            why="The maze grows from active rooms.",
        ),
        Line("while any room is active:"),
        Line("  take the newest, or by a toss any"),
        Line(
            "  if it has rock beside it, dig there",
            lit_by=PUSH,
            did="It digs from {room} to {ahead}.",
            why="The new room is active too.",
        ),
        Line("    and make the new room active"),
        Line(
            "  else it is active no more",
            lit_by=LEAVE,
            did="Room {room} is done.",
            why="No rock is left beside it.",
        ),
    ],
)
