"""A code gives the same maze for good. If one of these fails, undo the change or give it a new name."""

from hashlib import sha256

import pytest

from game.maze.algorithms import ALGORITHMS
from game.maze.build import make
from game.maze.dice import seeded
from game.maze.spelling import parse_code

# The digest of every room's open sides in reading order, the exit, and the steps to it.
GOLDEN = {
    "dfs-26x16-4821": ("e64c543591e34ad8", (1, 12), 277),
    "dfs-26x16-4821-loops25": ("cfa5ecbcf8eb18a3", (1, 12), 223),
    "prim-26x16-4821": ("e0ba4e38e9ef6353", (24, 10), 50),
    "prim-26x16-4821-loops25": ("8de13af9820a2da2", (24, 10), 48),
    "kruskal-26x16-4821": ("1ab82afa7ff784a3", (24, 5), 65),
    "kruskal-26x16-4821-loops25": ("7be8521378890202", (1, 9), 58),
    "wilson-26x16-4821": ("2870d33289c2d5e4", (15, 10), 81),
    "wilson-26x16-4821-loops25": ("8e60ca660273e041", (15, 10), 73),
    "aldous-broder-26x16-4821": ("035598065ae45592", (23, 0), 73),
    "aldous-broder-26x16-4821-loops25": ("be282a9ce284733e", (25, 12), 51),
    "hunt-and-kill-26x16-4821": ("1bb94a22dd3a8212", (11, 14), 87),
    "hunt-and-kill-26x16-4821-loops25": ("341dbdd49c1a80ef", (11, 14), 75),
    "growing-tree-26x16-4821": ("3ddaf8bd46372b77", (25, 14), 67),
    "growing-tree-26x16-4821-loops25": ("8a1f182cd65f8550", (25, 14), 57),
    "eller-26x16-4821": ("ee789cdaff6b812b", (25, 9), 82),
    "eller-26x16-4821-loops25": ("d62bd172efd5d451", (25, 1), 56),
    "division-26x16-4821": ("fdb7b24f9ce9cbc8", (25, 12), 75),
    "division-26x16-4821-loops25": ("fa1d110d9acbf098", (25, 12), 73),
    "sidewinder-26x16-4821": ("0d10d886092e72f8", (17, 15), 60),
    "sidewinder-26x16-4821-loops25": ("ce058c11446a0dfc", (15, 15), 52),
    "binary-tree-26x16-4821": ("da33ce33f6ddb45a", (11, 15), 54),
    "binary-tree-26x16-4821-loops25": ("04d9d6e34253e451", (11, 15), 54),
    "dfs-7x31-123456789012345678901234567890": ("7b19d3a10ad63311", (6, 26), 152),
    "prim-7x31-123456789012345678901234567890": ("29b939cc54b1d65d", (4, 30), 40),
    "kruskal-7x31-123456789012345678901234567890": ("0c35c8e96e53d8d6", (5, 29), 52),
    "wilson-7x31-123456789012345678901234567890": ("5429e706afe09ce2", (2, 30), 58),
    "aldous-broder-7x31-123456789012345678901234567890": ("6a688df2c7a2c1a7", (5, 26), 69),
    "hunt-and-kill-7x31-123456789012345678901234567890": ("6f6ce97b5e64acea", (0, 26), 98),
    "growing-tree-7x31-123456789012345678901234567890": ("1555ce1a98a83bcd", (2, 28), 60),
    "eller-7x31-123456789012345678901234567890": ("72d3255a99419248", (6, 29), 53),
    "division-7x31-123456789012345678901234567890": ("76b8f28d0c7ff224", (5, 30), 63),
    "sidewinder-7x31-123456789012345678901234567890": ("bd0d25b31cd91cca", (0, 30), 46),
    "binary-tree-7x31-123456789012345678901234567890": ("93e40ecbdd7769a4", (0, 30), 42),
}


@pytest.mark.parametrize("code", GOLDEN)
def test_a_code_gives_the_maze_entrance_and_exit_that_it_always_gave(code):
    maze = make(parse_code(code))[1]
    grid = maze.grid
    digest = sha256(bytes(maze.sides[room] for room in grid.rooms())).hexdigest()[:16]
    assert (digest, grid.place(maze.exit), maze.steps) == GOLDEN[code]
    assert grid.place(maze.entrance) == (0, 0)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_is_pinned_with_and_without_loops(algorithm):
    assert {f"{algorithm}-26x16-4821", f"{algorithm}-26x16-4821-loops25"} <= set(GOLDEN)


def test_the_dice_follow_the_sequence_that_python_promises_to_keep():
    below = seeded(42)  # random() starts 0.6394, 0.0250, 0.2750
    assert [below(1000) for _ in range(3)] == [639, 25, 275]
