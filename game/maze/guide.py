"""The shortest way on from anywhere, with the keys that are held.

No door can be walked round, so a door changes no distance. It only decides which keys can be fetched next.
"""

from array import array
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise, permutations

from game.maze.grids.grid import WAYS, Room
from game.maze.maze import Maze
from game.maze.search import downhill, measure_distances
from game.maze.work import Work, finish


class Guide:
    def __init__(self, maze: Maze) -> None:
        """The maze's doors are taken to be open."""
        self.maze = maze
        self.distances: dict[Room, array[int]] = {}  # to each key and the exit; clear it when a wall moves

    def prepare(self) -> Work[None]:
        maze = self.maze
        for goal in {maze.exit, *(door.key for door in maze.doors)} - self.distances.keys():
            self.distances[goal], _ = yield from measure_distances(maze.grid, maze.sides, goal, maze.twins)

    def goals(self, room: Room, held: Collection[Room] = ()) -> list[Room]:
        """The keys that are missing, in the best order, and then the exit."""
        finish(self.prepare())
        doors = self.maze.doors
        orders = (
            [*(door.key for door in order), self.maze.exit]
            for order in permutations(door for door in doors if door.key not in held)
            if not any(
                later in doors[: door.zone] for index, door in enumerate(order) for later in order[index:]
            )
        )
        return min(orders, key=lambda goals: sum(self.distances[b][a] for a, b in pairwise([room, *goals])))

    def way_to(self, goal: Room, room: Room) -> Iterator[Room]:
        return downhill(self.maze.grid, self.maze.sides, self.distances[goal], room, self.maze.twins)


def solved(maze: Maze) -> Work[Maze]:
    """With the route that its things call for."""
    guide, route = Guide(maze), array("I", [maze.entrance])
    yield from guide.prepare()
    for goal in guide.goals(maze.entrance):
        route.extend(guide.way_to(goal, route.pop()))
        yield None
    return with_route(maze, route)


def with_route(maze: Maze, route: "array[int]") -> Maze:
    choices = [len(WAYS[maze.sides[room]]) - bool(index) for index, room in enumerate(route[:-1])]
    return replace(maze, route=route, junctions=sum(ways > 1 for ways in choices))
