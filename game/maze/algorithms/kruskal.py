from array import array

from game.maze.acts import JOIN, LONE, MARK, PASS, VISIT, Acts
from game.maze.dice import Below, shuffled
from game.maze.grid import EAST, OPPOSITE, SOUTH, Grid, Room


def kruskal(grid: Grid, below: Below) -> Acts:
    """Take the walls in random order, and open each one that parts two regions."""
    offsets, inside = grid.offsets, grid.inside
    walls = array("I")
    for room in grid.rooms():
        yield MARK, room, LONE
        for way in (EAST, SOUTH):
            if inside[room + offsets[way]]:
                walls.append(room * 4 + way)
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
        room, way = wall // 4, wall % 4
        larger, smaller = find(room), find(room + offsets[way])
        if larger == smaller:
            yield PASS, room, way
            continue
        if parent[larger] > parent[smaller]:
            larger, smaller, room, way = smaller, larger, room + offsets[way], OPPOSITE[way]
        parent[larger] += parent[smaller]
        parent[smaller] = larger
        yield JOIN, room, way
