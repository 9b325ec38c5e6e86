"""The walls of a grid as the edges of a graph, and the union-find that tells which rooms are connected.

Kruskal, Borůvka, weighted Prim and the growing forest are built on these.
"""

from array import array
from collections.abc import Generator

from game.maze.grids.grid import Grid, Room, Way
from game.maze.log.acts import LONE, MARK, PASS, VISIT, WEIGH, Act
from game.maze.rng import Rng

# A wall is a room and one of its ways, packed into one number so that millions of walls fit in an array.
Wall = int
WAYS_PER_ROOM = 8

# A part of an algorithm that yields acts as it works, and then returns an array of walls.
ListingWalls = Generator[Act, None, "array[Wall]"]


def unpack_wall(wall: Wall) -> tuple[Room, Way]:
    return wall // WAYS_PER_ROOM, wall % WAYS_PER_ROOM


class UnionFind:
    """Disjoint sets of rooms, with union by rank and path compression. Each room starts in a set of its own.

    A set is a tree in which every room points to its parent, and the root of the tree stands for the set.
    """

    def __init__(self, size: int) -> None:
        self._parent = array("I", [0]) * size  # A root's parent is 0, which is never a room.
        self._rank = bytearray(size)  # A root's rank is an upper bound on the height of its tree.

    def find(self, room: Room) -> Room:
        """Return the root of the room's set."""
        parent = self._parent
        root = parent[room]
        if not root:
            return room
        while above := parent[root]:
            root = above
            parent[room] = root  # The next search from this room skips the rooms in between.
        return root

    def union(self, room: Room, other: Room) -> bool:
        """Merge the sets of two rooms. Return False if they were in one set already."""
        root = self.find(room)
        other_root = self.find(other)
        if root == other_root:
            return False
        # The lower tree goes under the root of the higher one, which keeps the trees shallow.
        rank = self._rank
        if rank[root] < rank[other_root]:
            self._parent[root] = other_root
        else:
            self._parent[other_root] = root
            if rank[root] == rank[other_root]:
                rank[root] += 1
        return True


def list_walls(grid: Grid, show_sets: bool = True) -> ListingWalls:
    """Return every wall between two rooms. With `show_sets`, show each room as a set of its own meanwhile."""
    offsets = grid.offsets
    inside = list(grid.inside)
    verb = MARK if show_sets else PASS
    walls = array("I")
    for room in grid.rooms():
        yield verb, room, LONE
        for way, offset in enumerate(offsets[room]):
            # A wall has two rooms, and only the earlier of them lists it.
            if offset > 0 and inside[room + offset]:
                walls.append(room * WAYS_PER_ROOM + way)
        if show_sets and not inside[room + 1]:
            yield VISIT, room, 0  # This ends a step of the animation, so the sets appear row by row.
    return walls


def weigh_walls(grid: Grid, rng: Rng, show_sets: bool = True) -> ListingWalls:
    """Give the walls the weights 1, 2, 3 and so on in random order, and return them from the lightest up.

    No two walls weigh the same, so the grid has exactly one minimum spanning tree.
    """
    walls = yield from list_walls(grid, show_sets)
    lightest_first = array("I")
    for wall in rng.drain(walls):
        lightest_first.append(wall)
        yield WEIGH, wall // WAYS_PER_ROOM, wall % WAYS_PER_ROOM  # This is `unpack_wall`, in a hot loop.
    return lightest_first
