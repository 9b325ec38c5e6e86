"""Breadth-first search (BFS) over a maze's open sides.

The search spreads out from one room in rings. The first ring is that room, and each further ring holds the
unvisited neighbours of the ring before it. So every room is first reached by a shortest path, and the number
of its ring is its distance:

    +---+---+---+
    | 0   1   2 |        To find a shortest path back from any room,
    +---+   +---+        always step to a neighbour whose distance is one less.
    | 3   2   3 |
    +---+---+---+

This search sees walls alone. `state_search.py` has the same search for a maze with things in it, such as
doors, keys and portals. `solvers/bfs.py` has the one that the player can watch step by step.

A room is an index into flat arrays, and a way is a compass direction (see `grids/grid.py`).
`WAYS[sides[room]]` lists a room's open ways, and `room + offsets[room][way]` is the neighbour in one of them.
"""

from array import array
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from game.maze.grids.grid import WAYS, Grid, Room
from game.maze.work import SLICE, Work

UNREACHED = -1

Sides = bytes | bytearray  # for each room, a bit for each side that is open
Distances: TypeAlias = "array[int]"  # for each room, a number of steps or UNREACHED


class Measurement(NamedTuple):
    distances: Distances
    furthest: Room  # if several rooms are equally far, the last in reading order


def no_distances(grid: Grid) -> Distances:
    return array("i", [UNREACHED]) * len(grid)


def rings(grid: Grid, sides: Sides, start: Room, distances: Distances) -> Iterator[list[Room]]:
    """Yield the rooms that are 0, 1, 2 … steps from `start`, and fill in `distances` on the way.

    The distances must all be UNREACHED at first, as `no_distances` makes them.
    """
    offsets = grid.offsets
    distance = 0
    distances[start] = distance
    ring = [start]
    while ring:
        yield ring
        distance += 1
        next_ring = []
        for room in ring:
            for way in WAYS[sides[room]]:
                neighbour = room + offsets[room][way]
                if distances[neighbour] == UNREACHED:
                    distances[neighbour] = distance
                    next_ring.append(neighbour)
        ring = next_ring


def measure_distances(grid: Grid, sides: Sides, start: Room) -> Work[Measurement]:
    """Search the whole maze from `start`, and return every distance and the furthest room.

    This generator pauses after about SLICE rooms, so that a window can draw a frame (see `work.py`).
    """
    distances = no_distances(grid)
    rooms_since_pause = 0
    for ring in rings(grid, sides, start, distances):
        rooms_since_pause += len(ring)
        if rooms_since_pause > SLICE:
            rooms_since_pause = 0
            yield None
    # `ring` is now the outermost ring. Rooms are numbered in reading order, so `max` picks its last room.
    return Measurement(distances, furthest=max(ring))


def downhill(grid: Grid, sides: Sides, distances: Distances, room: Room) -> Iterator[Room]:
    """Yield the rooms of a shortest path from `room` back to the start of the search, with both ends."""
    offsets = grid.offsets
    yield room
    for one_less in reversed(range(distances[room])):
        # The search came here from a neighbour that is one step nearer, so this loop always finds one.
        for way in WAYS[sides[room]]:
            neighbour = room + offsets[room][way]
            if distances[neighbour] == one_less:
                break
        room = neighbour
        yield room
