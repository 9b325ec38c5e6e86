"""Breadth-first search over a maze's open sides."""

from array import array
from collections.abc import Iterator, Mapping
from types import MappingProxyType

from game.maze.grids.grid import WAYS, Grid, Room
from game.maze.work import SLICE, Work

UNREACHED = -1

Sides = bytes | bytearray
Twins = Mapping[Room, Room]  # of portals
NO_TWINS: Twins = MappingProxyType({})


def no_distances(grid: Grid) -> "array[int]":
    return array("i", [UNREACHED]) * len(grid)


def rings(
    grid: Grid, sides: Sides, start: Room, distances: "array[int]", twins: Twins = NO_TWINS
) -> Iterator[list[Room]]:
    """The rooms 0, 1, 2 … steps from `start`, filling in `distances` on the way.

    It goes on from a portal's twin. So, read as steps to `start`, a portal's are those from standing in it.
    """
    offsets, ring, distance = grid.offsets, [start], 0
    distances[start] = 0
    while ring:
        yield ring
        distance += 1
        outer = []
        for room in [twins.get(room, room) for room in ring] if twins and distance > 1 else ring:
            steps = offsets[room]
            for way in WAYS[sides[room]]:
                if distances[ahead := room + steps[way]] < 0:
                    distances[ahead] = distance
                    outer.append(ahead)
        ring = outer


def measure_distances(
    grid: Grid, sides: Sides, start: Room, twins: Twins = NO_TWINS
) -> "Work[tuple[array[int], Room]]":
    """Every room's distance from `start`, and the furthest room: of several, the last in reading order."""
    distances = no_distances(grid)
    since_pause = 0
    for ring in rings(grid, sides, start, distances, twins):
        since_pause += len(ring)
        if since_pause > SLICE:
            since_pause = 0
            yield None
    return distances, max(ring)


def downhill(
    grid: Grid, sides: Sides, distances: "array[int]", room: Room, twins: Twins = NO_TWINS
) -> Iterator[Room]:
    """A shortest way from `room` to where `distances` were measured from, with both ends and both twins."""
    offsets = grid.offsets
    yield room
    for distance in range(distances[room] - 1, -1, -1):
        for way in WAYS[sides[room]]:
            ahead = room + offsets[room][way]
            if distances[twins.get(ahead, ahead) if twins else ahead] == distance:
                break
        if ahead in twins:
            yield ahead
        yield (room := twins.get(ahead, ahead))
