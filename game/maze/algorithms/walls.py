"""For the algorithms that join regions by choosing among walls. A wall is its room times 8, plus its way."""

from array import array
from collections.abc import Generator

from game.maze.grids.grid import Grid, Room
from game.maze.log.acts import LONE, MARK, PASS, VISIT, WEIGH, Act
from game.maze.rng import Rng

Walls = Generator[Act, None, "array[int]"]


class Sets:
    """Union-find: a room holds its parent, and a root holds minus the size of its set."""

    def __init__(self, grid: Grid) -> None:
        self._parent = array("i", [-1]) * len(grid)

    def find(self, room: Room) -> Room:
        parent, root = self._parent, room
        while parent[root] >= 0:
            root = parent[room] = parent[root]  # a short cut for next time
        return root

    def join(self, room: Room, other: Room) -> bool:
        """Whether they were apart."""
        parent, larger, smaller = self._parent, self.find(room), self.find(other)
        if larger == smaller:
            return False
        if parent[larger] > parent[smaller]:
            larger, smaller = smaller, larger
        parent[larger] += parent[smaller]
        parent[smaller] = larger
        return True


def list_walls(grid: Grid, as_sets: bool = True) -> Walls:
    offsets, inside, walls = grid.offsets, grid.inside, array("I")
    for room in grid.rooms():
        yield MARK if as_sets else PASS, room, LONE
        for way, offset in enumerate(offsets[room]):
            if offset > 0 and inside[room + offset]:
                walls.append(room * 8 + way)
        if as_sets and not inside[room + 1]:
            yield VISIT, room, 0
    return walls


def weigh_walls(grid: Grid, rng: Rng, as_sets: bool = True) -> Walls:
    """From the lightest up. No two weigh the same, so only one tree is the lightest."""
    walls = array("I")
    for wall in rng.drain((yield from list_walls(grid, as_sets))):
        walls.append(wall)
        yield WEIGH, wall // 8, wall % 8
    return walls
