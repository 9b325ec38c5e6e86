"""Breadth-first search over a maze's open sides."""

from array import array
from collections.abc import Iterator

from game.maze.grids.grid import WAYS, Grid, Room
from game.maze.work import SLICE, Work

UNREACHED = -1


def no_distances(grid: Grid) -> "array[int]":
    return array("i", [UNREACHED]) * len(grid)


def rings(grid: Grid, sides: bytes, start: Room, distances: "array[int]") -> Iterator[list[Room]]:
    """The rooms 0, 1, 2 … steps from `start`, filling in `distances` on the way."""
    offsets, ring, distance = grid.offsets, [start], 0
    distances[start] = 0
    while ring:
        yield ring
        distance += 1
        outer = []
        for room in ring:
            steps = offsets[room]
            for way in WAYS[sides[room]]:
                if distances[ahead := room + steps[way]] < 0:
                    distances[ahead] = distance
                    outer.append(ahead)
        ring = outer


def flood(grid: Grid, sides: bytes, start: Room) -> "Work[tuple[array[int], Room]]":
    """Every room's distance from `start`, and the furthest room: of several, the last in reading order."""
    distances = no_distances(grid)
    since_pause = 0
    for ring in rings(grid, sides, start, distances):
        since_pause += len(ring)
        if since_pause > SLICE:
            since_pause = 0
            yield None
    return distances, max(ring)


def downhill(grid: Grid, sides: bytes, distances: "array[int]", room: Room) -> Iterator[Room]:
    """A shortest way from `room` to where `distances` were measured from, both ends included."""
    offsets = grid.offsets
    yield room
    for distance in range(distances[room] - 1, -1, -1):
        for way in WAYS[sides[room]]:
            if distances[room + offsets[room][way]] == distance:
                room += offsets[room][way]
                break
        yield room
