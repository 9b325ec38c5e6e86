"""How far each room lies from the entrance. The flood rises in this order, and tints follow it.

Depths follow the corridors, and take no notice of doors, gates or short cuts. But a drawn maze may have parts
that no corridor leads to. Each such part is measured on from the first portal or dig that could reach it.
"""

from dataclasses import replace
from heapq import heappop, heappush

from game.maze.grids.grid import Room
from game.maze.maze import Maze
from game.maze.search import UNREACHED, Distances, measure_distances, rings
from game.maze.work import SLICE, Work


def with_depths(maze: Maze) -> Work[Maze]:
    """Return the maze with the depths that its walls and things call for."""
    grid = maze.grid
    depths, furthest = yield from measure_distances(grid, maze.sides, maze.entrance)
    deepest = max(1, depths[furthest])
    reached = len(depths) - depths.count(UNREACHED)
    if reached == grid.room_count or not (maze.twins or maze.digs):
        return replace(maze, depths=depths, deepest=deepest)

    ways_in: list[tuple[int, Room]] = []  # a heap of unreached rooms, each after the depth that it would get
    part = [room for room in grid.rooms() if depths[room] != UNREACHED]
    while part or ways_in:
        for number, room in enumerate(part):
            for beyond in _unreached_beyond(maze, depths, room):
                heappush(ways_in, (depths[room] + 1, beyond))
            if number % SLICE == SLICE - 1:
                yield None
        part = []
        if not ways_in:
            break
        first_depth, first = heappop(ways_in)
        if depths[first] == UNREACHED:
            part = [room for ring in rings(grid, maze.sides, first, depths) for room in ring]
            for room in part:
                depths[room] += first_depth
            deepest = max(deepest, depths[part[-1]])
    return replace(maze, depths=depths, deepest=deepest)


def _unreached_beyond(maze: Maze, depths: Distances, room: Room) -> list[Room]:
    """Return the unreached rooms that a portal or a dig leads to from a reached one."""
    found = []
    if room in maze.twins and depths[maze.twins[room]] == UNREACHED:
        found.append(maze.twins[room])
    if maze.digs and maze.soft_rooms[room]:
        # A neighbour that the corridors have not reached must lie behind a wall.
        for offset in maze.grid.offsets[room]:
            if depths[room + offset] == UNREACHED and maze.soft_rooms[room + offset]:
                found.append(room + offset)
    return found
