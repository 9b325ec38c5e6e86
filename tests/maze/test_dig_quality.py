"""Where the game chooses a maze with digs, it keeps the ends far apart and the best dig hard to spot."""

from dataclasses import replace
from math import dist, hypot
from statistics import fmean

import pytest

from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.generate.dig_quality import GOOD, dig_quality
from game.maze.generate.recipe import Recipe
from game.maze.work import finish
from tests.maze.brute_force import BruteForce


def route_through_each_wall(maze):
    """For each wall, the steps of the shortest route whose one dig goes through it."""
    truth = BruteForce(maze)
    steps_left = truth.steps_left()
    routes = {}
    for spot, steps in truth.reachable().items():
        for near in truth.walls[spot.room] if spot.digs and spot.room != truth.exit else ():
            wall = frozenset((spot.room, near))
            route = steps + 1 + steps_left[truth.step(spot, near)]
            routes[wall] = min(route, routes.get(wall, route))
    return list(routes.values())


@pytest.mark.parametrize("seed", range(0, 8000, 1000))
@pytest.mark.quick_cases("0")
def test_a_chosen_maze_has_its_ends_far_apart_and_few_good_walls_and_its_code_gives_it_again(seed):
    recipe, maze = make(Recipe("dfs", 20, 13, seed, digs=1, any_seed=True))
    assert dist(maze.grid.centre(maze.entrance), maze.grid.centre(maze.exit)) >= 0.6 * hypot(20, 13)
    assert 1 <= sum(route <= 1.1 * maze.steps for route in route_through_each_wall(maze)) <= 5
    assert maze.steps <= 0.8 * make(replace(recipe, digs=0)).maze.steps
    assert make(parse_code(recipe.code)).maze == maze


def test_a_maze_that_a_dig_spoils_is_judged_poor_but_its_code_stays_valid():
    recipe, maze = make(parse_code("dfs-12x9-611-doors2-digs1"))
    assert recipe.seed == 611 and finish(dig_quality(maze)) < GOOD / 2


@pytest.mark.sweep
def test_in_depth_first_mazes_about_150_walls_help_and_about_6_come_near_the_best():
    helping = []
    nearly_best = []
    for seed in range(1, 21):
        plain = Recipe("dfs", 20, 13, seed)
        routes = route_through_each_wall(make(replace(plain, digs=1)).maze)
        plain_steps = make(plain).maze.steps
        helping.append(sum(route < plain_steps for route in routes))
        nearly_best.append(sum(route <= 1.1 * min(routes) for route in routes))
    assert fmean(helping) == pytest.approx(150, abs=10)
    assert fmean(nearly_best) == pytest.approx(6, abs=1)
