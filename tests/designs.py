"""Random designs with rock, and with things wherever they may stand."""

import random
from dataclasses import replace

from game.files.tiers.map_text import design_of_map
from game.files.tiers.nodes import Items, Text
from game.files.tiers.thing_list import read_things, with_entry
from game.maze.design import Design, objection_to_placing
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import OPPOSITE, WAYS
from game.maze.things.door import Door
from game.maze.things.gate import Gate, Lever
from game.maze.things.gem import Gem
from game.maze.things.lair import Lair
from game.maze.things.portal import Portal
from game.maze.work import finish


def random_design(grid, seed, size=(7, 6), gates=True):
    chance = random.Random(seed)
    recipe = Recipe("kruskal", *size, seed=seed, grid=grid, loops=chance.choice([0, 40, 100]))
    design = Design.of(make(recipe).maze)
    rooms = list(design.grid.rooms())
    design = filled(design, chance.sample(rooms, len(rooms) // chance.choice([6, 12])))
    carved = [room for room in rooms if design.rooms[room]]
    entrance, exit_room = chance.sample(carved, 2)
    design = replace(design, entrance=entrance, exit=exit_room, digs=chance.choice([0, 0, 1, 2]))

    def passage():
        room = chance.choice(carved)
        return room, design.grid.ahead(room, chance.choice(design.grid.sides_of(room)))

    for _round in range(chance.randrange(4)):
        things = [
            Gem(chance.choice(carved)),
            Door(*passage(), chance.choice(carved)),
            Portal(*chance.sample(carved, 2)),
            Lair(chance.choice(carved)),
        ]
        if gates:
            things += [Gate(*passage()), Lever(chance.choice(carved))]
        for thing in things:
            if not objection_to_placing(design, thing):
                design = replace(design, things=(*design.things, thing))
    return design


def filled(design, rock):
    rooms = bytearray(design.rooms)
    sides = bytearray(design.sides)
    for room in rock:
        for way in WAYS[sides[room]]:
            sides[design.grid.ahead(room, way)] &= ~(1 << OPPOSITE[way])
        rooms[room] = 0
        sides[room] = 0
    return replace(design, rooms=bytes(rooms), sides=bytes(sides))


def solvable_mazes(grid, count, **options):
    seed = 0
    while count:
        seed += 1
        maze = finish(random_design(grid, seed, **options).to_maze())
        if maze.route:
            count -= 1
            yield maze


def drawn(rows, *things, digs=0, grid="square"):
    """The maze of a map, with things that are written as in a tier."""
    design = replace(design_of_map(rows, grid), digs=digs)
    for entry in read_things(Items(1, [Text(1, value=thing) for thing in things])):
        design = with_entry(design, entry)
    return finish(design.to_maze())
