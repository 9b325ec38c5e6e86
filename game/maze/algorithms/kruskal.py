from array import array

from game.maze.acts import JOIN, LONE, MARK, PASS, VISIT, Acts
from game.maze.dice import Below, shuffled
from game.maze.grids.grid import OPPOSITE, Grid, Room


def kruskal(grid: Grid, below: Below) -> Acts:
    """Take the walls in random order, and open each one that parts two regions."""
    offsets, inside = grid.offsets, grid.inside
    walls = array("I")
    for room in grid.rooms():
        yield MARK, room, LONE
        for way, offset in enumerate(offsets[room]):
            if offset > 0 and inside[room + offset]:
                walls.append(room * 8 + way)
        if not inside[room + 1]:
            yield VISIT, room, 0

    # Union-find: a room holds its parent, and a root holds minus the size of its region.
    parent = array("i", [-1]) * len(grid)

    def find(room: Room) -> Room:
        root = room
        while parent[root] >= 0:
            root = parent[room] = parent[root]  # a short cut for next time
        return root

    for wall in shuffled(walls, below):
        room, way = wall // 8, wall % 8
        behind = room + offsets[room][way]
        larger, smaller = find(room), find(behind)
        if larger == smaller:
            yield PASS, room, way
            continue
        if parent[larger] > parent[smaller]:
            larger, smaller, room, way = smaller, larger, behind, OPPOSITE[way]
        parent[larger] += parent[smaller]
        parent[smaller] = larger
        yield JOIN, room, way
