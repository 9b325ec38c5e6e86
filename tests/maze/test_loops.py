"""Opening dead ends, to give a maze loops."""

from math import ceil

import pytest

from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe


@pytest.mark.parametrize("percent", [1, 10, 50, 99, 100])
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_loops_open_that_share_of_the_dead_ends_and_close_nothing(algorithm, percent, graph):
    plain = graph(make(Recipe(algorithm, 20, 15, 7))[1])
    looped = graph(make(Recipe(algorithm, 20, 15, 7, percent))[1])
    wanted = ceil(len(plain.dead_ends) * percent / 100)
    # The last wall may stand between two dead ends.
    assert len(plain.dead_ends - looped.dead_ends) in (wanted, wanted + 1)
    assert plain.passages < looped.passages
    assert all(passage & plain.dead_ends for passage in looped.passages - plain.passages)


def test_a_single_corridor_has_no_wall_to_open():
    assert make(Recipe("dfs", 1, 9, 1, loops=100))[1] == make(Recipe("dfs", 1, 9, 1))[1]
