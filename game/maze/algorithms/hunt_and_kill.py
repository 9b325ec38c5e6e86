"""The hunt-and-kill algorithm.

A random walk digs into unvisited rooms until it is stuck. Instead of backtracking, the algorithm then hunts
from the top of the grid for the first unvisited room beside the maze, connects it, and walks on from there.
"""

from game.maze.grids.grid import OPPOSITE, Grid, Room
from game.maze.log.acts import ACTIVE, CARVED, DIG, END, MARK, PUSH, SCAN, Acts
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng


def hunt_and_kill(grid: Grid, rng: Rng) -> Acts:
    """Dig on at random until stuck, and then hunt from the top for the first room of the frontier."""
    offsets = grid.offsets
    unvisited = list(grid.inside)
    random_way_to_unvisited = grid.random_way_into(unvisited, rng)
    in_maze = [0] * len(grid)
    random_way_into_maze = grid.random_way_into(in_maze, rng)
    # Keeping the frontier, and a room before which none of it lies, saves searching the grid at every hunt.
    on_frontier = bytearray(len(grid))
    hunt_from = grid.first_room
    walk: list[Room] = []

    room = grid.first_room
    yield MARK, room, ACTIVE
    while True:
        walk.append(room)
        in_maze[room] = 1
        unvisited[room] = 0
        on_frontier[room] = False
        way = random_way_to_unvisited(room)
        if way is not None:
            for offset in offsets[room]:
                neighbour = room + offset
                if unvisited[neighbour]:
                    on_frontier[neighbour] = True
                    if neighbour < hunt_from:
                        hunt_from = neighbour
            yield PUSH, room, way
            room += offsets[room][way]
            continue

        # The walk is stuck, so end it and hunt for the start of the next one.
        while walk:
            yield MARK, walk.pop(), CARVED
        room = on_frontier.find(True, hunt_from)
        if room < 0:
            return
        hunt_from = room
        yield SCAN, room, 0
        way = random_way_into_maze(room)
        assert way is not None, "a room of the frontier has a neighbour in the maze"
        yield MARK, room, ACTIVE
        yield DIG, room + offsets[room][way], OPPOSITE[way]


LESSON = Lesson(
    holds="This walk",
    mark=ACTIVE,
    is_stack=True,
    lines=[
        Line(
            "stand in the first room",
            lit_by=START,
            did="The first walk starts in room {room}.",
            why="It needs no stack, as it never backs up.",
        ),
        Line("repeat:"),
        Line(
            "  dig into rock at random",
            lit_by=PUSH,
            did="It digs from {room} to {ahead}.",
            why="Only rock is dug, so no loop can form.",
        ),
        Line(
            "  until there is none beside you",
            lit_by=(MARK, CARVED),
            did="It is stuck, after {rooms}.",
            why="No rock is left beside it.",
        ),
        Line(
            "  hunt from the top for rock by the maze",
            lit_by=SCAN,
            did="The hunt finds room {room}.",
            why="It is the first rock that touches the maze.",
        ),
        Line(
            "  stop if there is none",
            lit_by=END,
            did="The hunt finds nothing.",
            why="So every room is in the maze: it carved a spanning tree.",
        ),
        Line(
            "  join it to the maze, and stand there",
            lit_by=DIG,
            did="Room {ahead} joins the maze.",
            why="Only one wall opens, so no loop can form.",
        ),
    ],
)
