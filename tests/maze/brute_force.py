"""The rules of movement once more, written from the manual over a maze's JSON. No search is the game's."""

import json
from collections import Counter, deque
from functools import cache
from itertools import combinations
from math import dist
from typing import NamedTuple

from game.files.exporting.data import maze_json
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.state import Inventory, State


def data_of(maze):
    return json.loads(maze_json(maze, Recipe("dfs", 2, 2)))


class Spot(NamedTuple):
    room: int
    keys: frozenset = frozenset()
    digs: int = 0
    turned: bool = False
    gems: frozenset = frozenset()


@cache
def _sides_of_grid(grid, width, height):
    """Two rooms share a side if some maze on that grid has a passage between them."""
    pairs = set()
    for seed in range(30):
        rooms = data_of(make(Recipe("kruskal", width, height, seed, 100, grid=grid)).maze)["rooms"]
        pairs |= {(number, near) for number, room in enumerate(rooms) for near in room["ways"].values()}
    return pairs


def _sides_clear_of_crossings(rooms):
    """A weave's grid depends on the seed. Its crossings are the places that hold two rooms."""
    places = [(room["x"], room["y"]) for room in rooms]
    crowds = Counter(places)
    single = [number for number, place in enumerate(places) if crowds[place] == 1]
    pairs = {(one, other) for one, other in combinations(single, 2) if dist(places[one], places[other]) == 1}
    return pairs | {(other, one) for one, other in pairs}


class BruteForce:
    def __init__(self, maze, counts_gems=False):
        self.data = data = data_of(maze)
        self.exit = data["exit"]
        self.start = Spot(data["entrance"], digs=data["digs"])
        self.ways = [set(room["ways"].values()) for room in data["rooms"]]
        self.twins = {one: other for pair in data["portals"] for one, other in (pair, pair[::-1])}
        self.locks = {frozenset(door["between"]): door["key"] for door in data["doors"]}
        self.gates = {tuple(gate) for gate in data["gates"]}
        self.levers = set(data["levers"])
        self.gems = set(data["gems"]) if counts_gems else set()

        grid = maze.grid
        self.rooms = [room for room in grid.rooms() if room != grid.last_room] + [grid.last_room]
        self.numbers = {room: number for number, room in enumerate(self.rooms)}
        self.walls = [set() for _room in self.rooms]
        if data["digs"]:
            if grid.name == "weave":
                sides = _sides_clear_of_crossings(data["rooms"])
            else:
                sides = _sides_of_grid(grid.name, grid.width, grid.height)
            for room, near in sides:
                if near not in self.ways[room]:
                    self.walls[room].add(near)

    def step(self, spot, near):
        """The spot after a step into a room, or None if that step is against the rules."""
        digs = spot.digs
        if near in self.ways[spot.room]:
            against = (spot.room, near) if spot.turned else (near, spot.room)
            key = self.locks.get(frozenset(against))
            if against in self.gates or (key is not None and key not in spot.keys):
                return None
        elif digs and near in self.walls[spot.room]:
            digs -= 1
        else:
            return None
        keys = spot.keys | {near} if near in self.locks.values() else spot.keys
        gems = spot.gems | {near} if near in self.gems else spot.gems
        return Spot(self.twins.get(near, near), keys, digs, spot.turned != (near in self.levers), gems)

    def after(self, spot):
        if spot.room == self.exit:
            return []
        steps = (self.step(spot, near) for near in self.ways[spot.room] | self.walls[spot.room])
        return [after for after in steps if after]

    def reachable(self):
        """The steps from the start to every spot."""
        return _breadth_first([self.start], self.after)

    def steps_left(self):
        """For every spot that can be reached, the steps to the exit, or None in a trap."""
        before = {spot: [] for spot in self.reachable()}
        for spot in before:
            for after in self.after(spot):
                before[after].append(spot)
        found = _breadth_first([spot for spot in before if spot.room == self.exit], before.get)
        return {spot: found.get(spot) for spot in before}

    def shortest(self):
        return min(
            (steps for spot, steps in self.reachable().items() if spot.room == self.exit), default=None
        )

    def steps_of(self, walk, spot=None):
        """Check a walk to the exit through the game's rooms, and count it. A jump lists both twins."""
        spot = spot or self.start
        rooms = (self.numbers[room] for room in walk)
        assert next(rooms) == spot.room
        steps = 0
        for near in rooms:
            after = self.step(spot, near)
            assert after and spot.room != self.exit, f"no step leads from {spot} into {near}"
            if near in self.twins:
                assert next(rooms) == after.room
            spot = after
            steps += 1
        assert spot.room == self.exit
        return steps

    def state_of(self, spot):
        """The spot in the game's own terms."""
        keys = frozenset(self.rooms[key] for key in spot.keys)
        return State(self.rooms[spot.room], Inventory(keys, spot.digs, spot.turned))


def _breadth_first(starts, links):
    found = dict.fromkeys(starts, 0)
    queue = deque(starts)
    while queue:
        spot = queue.popleft()
        for linked in links(spot):
            if linked not in found:
                found[linked] = found[spot] + 1
                queue.append(linked)
    return found
