"""Growing a maze in the rock that a design has left, round what has been drawn.

The algorithm carves a spanning tree of the whole grid, as it always does, so every algorithm works on any
drawing. The passages of that tree between two rooms of rock are kept. They form separate branches, which are
then joined to the drawing as in Kruskal's algorithm: a wall is opened only between two regions that nothing
connects yet. So no drawn wall changes, and no short cut or loop appears.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from game.errors import InputError
from game.maze.algorithms import ALGORITHMS
from game.maze.algorithms.walls import UnionFind
from game.maze.design import Design
from game.maze.editing.corridors import open_side
from game.maze.editing.strokes import neighbours_of
from game.maze.generate.build import carve
from game.maze.generate.recipe import Recipe
from game.maze.generate.weaving import Strands
from game.maze.grids.grid import WAYS, Room, Way
from game.maze.grids.weave import WeaveGrid
from game.maze.log import acts
from game.maze.log.acts import Acts
from game.maze.log.log import MARK_BITS, Log
from game.maze.rng import Rng
from game.maze.things.portal import Portal
from game.maze.work import SLICE, Work
from game.words import _


class Growth(NamedTuple):
    design: Design
    log: Log  # It shows the growing, from the design as it was.


class _Wall(NamedTuple):
    room: Room
    way: Way


def cell_of(design: Design, room: Room) -> int:
    """Return how a room looks, as a cell of a log."""
    mark = acts.CARVED if design.rooms[room] else acts.ROCK
    return design.sides[room] << MARK_BITS | mark


class _LogOnDesign(Log):
    """A log whose first step is a design, and not solid rock."""

    def __init__(self, design: Design) -> None:
        super().__init__(design.grid)
        for room in design.grid.rooms():
            self.start[room] = cell_of(design, room)


def recipe_for(design: Design, algorithm: str = Recipe.algorithm, seed: int | None = None) -> Recipe:
    """Return the recipe that carves the design's whole grid. Raise InputError if the algorithm cannot."""
    grid = design.grid
    return Recipe(algorithm, grid.width, grid.height, seed, grid=grid.name)


def has_rock(design: Design) -> bool:
    return design.rooms != design.grid.inside


def grown(design: Design, algorithm: str, seed: int) -> Work[Growth]:
    """Carve all the rock of a design. Raise InputError if there is none, or if the algorithm cannot."""
    if design.grid.has_halls:
        raise InputError(_("no algorithm carves a maze of tiles; draw its corridors by hand"))
    if not has_rock(design):
        raise InputError(_("no rock is left to carve; fill some rooms first"))
    recipe = recipe_for(design, algorithm, seed)
    if isinstance(design.grid, WeaveGrid):
        design = _with_crossings_in_rock(design, design.grid, seed)
    grid = design.grid
    tree = yield from carve(recipe, grid)

    regions = UnionFind(len(grid))
    sides = yield from _drawing_and_branches(design, tree, regions)
    joins = yield from _choose_joins(design, tree, regions, Rng(seed))
    for room, way in joins:
        open_side(grid, sides, room, way)

    log = _LogOnDesign(design)
    shown = _acts_in_rock(design, recipe, seed, joins)
    while batch := list(islice(shown, SLICE)):
        yield from log.record(batch)
        yield None
    yield from log.settle()
    return Growth(replace(design, rooms=grid.inside, sides=bytes(sides)), log)


def _with_crossings_in_rock(design: Design, grid: WeaveGrid, seed: int) -> Design:
    """Add those of the seed's crossings that lie in rock with all four of their arms."""
    crossings = list(grid.crossings)
    for crossing in WeaveGrid.of(grid.width, grid.height, seed=seed).crossings:
        room = 2 * crossing.cell
        is_rock = not any(design.rooms[each] for each in (room, *neighbours_of(grid, room).values()))
        if is_rock and grid.objection_to_crossing(crossing.cell) is None:
            crossings.append(crossing)
    return design.with_crossings(crossings)


def _drawing_and_branches(design: Design, tree: bytes, regions: UnionFind) -> Work[bytearray]:
    """Return the drawn passages and the tree's passages in rock, and merge the rooms that they join."""
    grid = design.grid
    sides = bytearray(design.sides)
    for count, room in enumerate(grid.rooms()):
        if not design.rooms[room]:
            for way in WAYS[tree[room]]:
                if not design.rooms[grid.ahead(room, way)]:
                    sides[room] |= 1 << way
        for way in WAYS[sides[room]]:
            regions.union(room, grid.ahead(room, way))
        if count % (SLICE // 4) == 0:
            yield None
    for thing in design.things:
        if isinstance(thing, Portal):
            regions.union(thing.room, thing.twin)
    return sides


def _choose_joins(design: Design, tree: bytes, regions: UnionFind, rng: Rng) -> Work[list[_Wall]]:
    """Return the walls to open in the rock and beside it, so that all regions become one.

    The tree's own passages come first, which keeps the algorithm's texture. The rooms of the exit and of
    things come last: a run ends at the exit, and a key or a lever in a dead end is meant to be a detour.
    """
    grid = design.grid
    spared = {design.exit} | {room for thing in design.things for room in thing.own_rooms}
    in_tree: list[_Wall] = []
    others: list[_Wall] = []
    between_branches: list[_Wall] = []
    last_resorts: list[_Wall] = []
    for count, room in enumerate(grid.rooms()):
        if not design.rooms[room]:
            for way in grid.sides_of(room):
                ahead = grid.ahead(room, way)
                if ahead in spared:
                    last_resorts.append(_Wall(room, way))
                elif design.rooms[ahead]:
                    walls = in_tree if way in WAYS[tree[room]] else others
                    walls.append(_Wall(room, way))
                elif grid.inside[ahead] and ahead > room and regions.find(room) != regions.find(ahead):
                    between_branches.append(_Wall(room, way))
        if count % (SLICE // 4) == 0:
            yield None

    joins = []
    for walls in (in_tree, others, between_branches, last_resorts):
        for count, wall in enumerate(rng.drain(walls)):
            if regions.union(wall.room, grid.ahead(*wall)):
                joins.append(wall)
            if count % SLICE == 0:
                yield None
    return joins


def _acts_in_rock(design: Design, recipe: Recipe, seed: int, joins: list[_Wall]) -> Acts:
    """Run the algorithm again, and yield only what it does to the rock. Each join is dug as it is reached."""
    grid = design.grid
    algorithm = ALGORITHMS[recipe.algorithm].carve
    if isinstance(grid, WeaveGrid):
        strands = Strands(grid)
        all_acts = strands.translate(algorithm(strands.grid, Rng(seed)))
    else:
        all_acts = algorithm(grid, Rng(seed))
    joins_left: dict[Room, list[Way]] = {}
    for room, way in joins:
        if design.rooms[grid.ahead(room, way)]:
            joins_left.setdefault(room, []).append(way)

    def dig_joins(room: Room) -> Iterator[acts.Act]:
        for way in joins_left.pop(room, ()):
            yield acts.DIG, room, way

    for verb, room, detail in all_acts:
        behind = grid.ahead(room, detail) if verb in acts.AT_A_WALL else room
        if design.rooms[room] or design.rooms[behind]:
            yield acts.PASS, room, 0
        elif verb == acts.CLEAR:
            in_rock = [way for way in WAYS[detail] if not design.rooms[grid.ahead(room, way)]]
            yield verb, room, sum(1 << way for way in in_rock)
        else:
            if verb in acts.OPENS_A_WALL:
                yield from dig_joins(room)
                yield from dig_joins(behind)
            yield verb, room, detail
    # Some algorithms open and close walls in the rock again and again, so a join there must come last.
    for room, way in joins:
        if room in joins_left or not design.rooms[grid.ahead(room, way)]:
            yield acts.DIG, room, way
