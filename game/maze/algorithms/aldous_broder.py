"""The Aldous-Broder algorithm.

A random walk wanders over the whole grid, and digs a passage whenever it enters a room for the first time.
Every spanning tree is equally likely, but the walk takes very long to stumble on the last few rooms.
"""

from math import floor

from game.maze.grids.grid import Grid
from game.maze.log.acts import ACTIVE, CARVED, DIG, MARK, ROCK, VISIT, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def aldous_broder(grid: Grid, rng: Rng) -> Acts:
    """Wander at random, and dig whenever a step leads into an unvisited room."""
    offsets = grid.offsets
    inside = list(grid.inside)
    way_count = grid.way_count
    random = rng.random  # `random()` is a fraction from 0 up to, but not including, 1.
    unvisited = list(inside)

    room = grid.first_room
    unvisited[room] = 0
    rooms_left = grid.room_count - 1
    while rooms_left:
        way = floor(random() * way_count)
        neighbour = room + offsets[room][way]
        if neighbour == room or not inside[neighbour]:
            continue  # No room lies that way, so draw again.
        yield MARK, room, CARVED
        yield MARK, neighbour, ACTIVE
        if unvisited[neighbour]:
            unvisited[neighbour] = 0
            rooms_left -= 1
            yield DIG, room, way
        else:
            yield VISIT, neighbour, 0
        room = neighbour
    yield MARK, room, CARVED


LESSON = Lesson(
    holds="Still rock",
    mark=ROCK,
    lines=[
        Line(
            "stand in the first room",
            lit_by=START,
            did="The walk starts in room {room}.",
            why="It will remember nothing but what is dug.",
        ),
        Line("while any room is still rock:"),
        Line("  step to a random neighbour"),
        Line(
            "  if it is rock, dig the way in",
            lit_by=DIG,
            did="It digs from {room} to {ahead}.",
            why="Each room is dug into once, on its first visit.",
        ),
        Line(
            "  else just stand there",
            lit_by=VISIT,
            did="It wanders into room {room}.",
            why="That is dug already. Such steps are why it is slow.",
        ),
    ],
)
