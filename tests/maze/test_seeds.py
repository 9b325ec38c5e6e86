"""Choosing a seed: a fresh one, or the first that meets `min_route`."""

import pytest

from game.errors import InputError
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe


def route_of(seed):
    return make(Recipe("kruskal", 10, 8, seed))[1].steps


def test_min_route_takes_the_first_seed_that_meets_it_and_the_code_gives_that_maze():
    first = next(seed for seed in range(5, 200) if route_of(seed) >= 34)
    assert first > 5
    recipe, maze = make(Recipe("kruskal", 10, 8, 5, min_route=34))
    assert recipe.code == f"kruskal-10x8-{first}"
    assert make(parse_code(recipe.code))[1] == maze


def test_a_route_of_exactly_min_route_keeps_its_seed():
    assert make(Recipe("kruskal", 10, 8, 5, min_route=route_of(5)))[0].seed == 5


def test_a_route_longer_than_the_maze_has_rooms_for_is_refused():
    assert make(Recipe("dfs", 1, 9, 0, min_route=8))[1].steps == 8
    with pytest.raises(InputError, match="min_route 9 cannot be met in 9 rooms"):
        make(Recipe("dfs", 1, 9, 0, min_route=9))


def test_the_search_gives_up_and_names_the_longest_route_that_it_found():
    longest = max(map(route_of, range(200)))
    with pytest.raises(InputError, match=f"in 200 seeds has {longest} steps"):
        make(Recipe("kruskal", 10, 8, 0, min_route=75))


def test_a_recipe_without_a_seed_gets_a_new_one_each_time_and_reports_it():
    made = [make(Recipe("dfs", 5, 5)) for _ in range(5)]
    assert len({recipe.seed for recipe, _ in made}) > 1
    assert all(make(parse_code(recipe.code))[1] == maze for recipe, maze in made)


def test_seed_zero_is_a_seed():
    assert make(Recipe("dfs", 5, 5, 0))[0].code == "dfs-5x5-0"


def test_a_route_far_longer_than_the_first_tries_is_refused_after_five():
    with pytest.raises(InputError, match="in 5 seeds"):
        make(Recipe("aldous-broder", 100, 100, 1, min_route=9000))


def test_the_search_goes_on_from_the_largest_seed_to_0():
    wanted = max(map(route_of, range(20)))
    assert route_of(10**40 - 1) < wanted
    assert make(Recipe("kruskal", 10, 8, 10**40 - 1, min_route=wanted))[0].seed < 20
