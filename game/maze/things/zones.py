"""Zones: the parts into which the exit, and the things that stand across passages, cut a maze."""

from array import array
from collections.abc import Iterable

from game.maze.maze import Maze
from game.maze.search import no_distances, rings
from game.maze.state import Passage
from game.maze.work import SLICE, Work


def find_zones(maze: Maze, more_cuts: Iterable[Passage] = ()) -> Work["array[int]"]:
    """For each room, a number that it shares with all the rooms of its zone. The exit is a zone by itself."""
    grid = maze.grid
    cuts = [tuple(thing.passage) for thing in maze.things if thing.passage]
    cuts += [tuple(passage) for passage in more_cuts]
    cuts += [(maze.exit, neighbour) for neighbour in maze.neighbours(maze.exit)]
    sides = bytearray(maze.sides)
    for room, other in cuts:
        sides[room] &= ~(1 << grid.way_to(room, other))
        sides[other] &= ~(1 << grid.way_to(other, room))

    zones = array("I", [0]) * len(grid)
    distances = no_distances(grid)
    rooms_since_pause = 0
    for first in grid.rooms():
        if zones[first]:
            continue
        for ring in rings(grid, sides, first, distances):
            for room in ring:
                zones[room] = first
            rooms_since_pause += len(ring)
            if rooms_since_pause > SLICE:
                rooms_since_pause = 0
                yield None
    return zones
