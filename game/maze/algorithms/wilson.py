"""Wilson's algorithm, which builds the maze from loop-erased random walks.

The maze starts as a single room. From each room that is not in the maze yet, a random walk wanders until it
meets the maze. Whenever the walk runs into itself, the loop that it made is erased, and what is left at the
end is dug. Every spanning tree is equally likely, as with Aldous-Broder, but this is much quicker.
"""

from math import floor

from game.maze.grids.grid import Grid, Room, Way
from game.maze.log.acts import CARVED, DIG, MARK, PASS, ROCK, SKETCH, SKETCHED, VISIT, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def wilson(grid: Grid, rng: Rng) -> Acts:
    """From each room in turn, wander to the maze while erasing loops, and then dig that walk."""
    # The walks take many steps for each room that they add, so this hot loop stays in one function.
    offsets = grid.offsets
    inside = list(grid.inside)
    way_count = grid.way_count
    random = rng.random  # `random()` is a fraction from 0 up to, but not including, 1.
    in_maze = [0] * len(grid)
    on_walk = [0] * len(grid)

    root = _central_room(grid)
    in_maze[root] = 1
    yield MARK, root, CARVED

    for room in grid.rooms():
        yield PASS, room, 0
        walk: list[tuple[Room, Way]] = []  # Each room before the current one, with the way that led on.
        while not in_maze[room]:
            if not on_walk[room]:
                on_walk[room] = 1
                yield MARK, room, SKETCHED
            yield VISIT, room, 0

            # Draw ways until one of them leads to a room.
            while True:
                way = floor(random() * way_count)
                neighbour = room + offsets[room][way]
                if neighbour != room and inside[neighbour]:
                    break

            if on_walk[neighbour]:
                # The walk has run into itself, so erase it back to that room.
                while room != neighbour:
                    on_walk[room] = 0
                    yield MARK, room, ROCK
                    room, way = walk.pop()
                    yield SKETCH, room, way
            else:
                walk.append((room, way))
                yield SKETCH, room, way
                room = neighbour

        # The walk has met the maze, and becomes part of it.
        for walked, way in walk:
            in_maze[walked] = 1
            on_walk[walked] = 0
            yield MARK, walked, CARVED
            yield DIG, walked, way


def _central_room(grid: Grid) -> Room:
    """The first room from the grid's middle onwards, or the last room if a shape has none there.

    Any root gives every maze the same odds, but the first walks find a central root soonest.
    """
    room = grid.inside.find(1, grid.room_at(grid.middle))
    if room < 0:
        return grid.inside.rindex(1)
    return room


LESSON = Lesson(
    holds="This walk",
    mark=SKETCHED,
    is_stack=True,
    lines=[
        Line(
            "put one room in the maze",
            lit_by=START,
            did="The maze starts as room {room}.",
            why="The first walk has to find it.",
        ),
        Line("for each room that is not in the maze:"),
        Line(
            "  wander from it at random",
            lit_by=VISIT,
            did="The walk is in room {room}.",
            why="It is only pencilled in.",
        ),
        Line(
            "    and rub out each loop",
            lit_by=(MARK, ROCK),
            did="A loop of {rooms} is rubbed out.",
            why="The walk ran into itself.",
        ),
        Line(
            "  once it meets the maze, dig the walk",
            lit_by=DIG,
            did="It digs from {room} to {ahead}.",
            why="The walk has no loop, and meets the maze once.",
        ),
    ],
)
