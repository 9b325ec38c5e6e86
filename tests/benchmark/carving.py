"""Probes that carve a maze, here and in the peers. Each gives its best of a few tries, in seconds."""

import sys
from itertools import product
from math import inf
from time import perf_counter

from game.maze.generate.build import carve
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.work import finish


def _best(work):
    times = []
    while len(times) < 7 and sum(times) < 3:
        start = perf_counter()
        work(len(times))
        times.append(perf_counter() - start)
    return min(times)


def ours(name, width, height):
    def work(seed):
        recipe = Recipe(name, width, height, seed)
        finish(carve(recipe, recipe.lay_out()))

    return _best(work)


def mazelib(name, side):
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
    from mazelib.generate.Kruskal import Kruskal
    from mazelib.generate.Prims import Prims

    generator = {"dfs": BacktrackingGenerator, "prim": Prims, "kruskal": Kruskal}[name]
    return _best(lambda _: generator(side, side).generate())


def _example():
    from arcade.examples import maze_depth_first

    sys.setrecursionlimit(10**6)  # it recurses once per room
    return maze_depth_first


def example(side):
    make = _example().make_maze_depth_first
    return _best(lambda _: make(2 * side + 1, 2 * side + 1))


def example_sprites(side):
    import arcade

    module = _example()
    module.MAZE_WIDTH = module.MAZE_HEIGHT = 2 * side + 1
    window = arcade.Window(1280, 720, antialiasing=False)

    def work(_):
        view = module.GameView()
        view.setup()
        view.wall_list.draw()
        window.ctx.finish()

    return _best(work)


def per_room(name):
    """Time a room on each grid at 200x200, with laying the grid out. The grids take turns."""
    best = dict.fromkeys(GRIDS, inf)
    for seed, grid in product(range(9), GRIDS):
        recipe = Recipe(name, 200, 200, seed, grid=grid)
        start = perf_counter()
        laid = recipe.lay_out()
        finish(carve(recipe, laid))
        best[grid] = min(best[grid], (perf_counter() - start) / laid.room_count)
    return best
