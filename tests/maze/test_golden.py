"""A code gives the same maze for good. If one of these fails, undo the change or give it a new name."""

from hashlib import sha256

import pytest

from game.maze.algorithms import ALGORITHMS
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.rng import Rng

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
    "weighted-prim-26x16-4821": ("1ab82afa7ff784a3", (24, 5), 65),
    "weighted-prim-26x16-4821-loops25": ("7be8521378890202", (1, 9), 58),
    "weighted-kruskal-26x16-4821": ("1ab82afa7ff784a3", (24, 5), 65),
    "weighted-kruskal-26x16-4821-loops25": ("7be8521378890202", (1, 9), 58),
    "boruvka-26x16-4821": ("1ab82afa7ff784a3", (24, 5), 65),
    "boruvka-26x16-4821-loops25": ("7be8521378890202", (1, 9), 58),
    "growing-forest-26x16-4821": ("d240ffc7ea804a63", (23, 12), 131),
    "growing-forest-26x16-4821-loops25": ("04db8de521214da2", (23, 12), 107),
    "origin-shift-26x16-4821": ("00e835de6516c1a0", (10, 10), 60),
    "origin-shift-26x16-4821-loops25": ("d073f8c52ce28b21", (17, 15), 56),
    "blobby-26x16-4821": ("7dfb88ae28b63345", (12, 0), 74),
    "blobby-26x16-4821-loops25": ("7d89e71339206ece", (25, 1), 68),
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


def test_the_random_numbers_follow_the_sequence_that_python_promises_to_keep():
    rng = Rng(42)  # random() starts 0.6394, 0.0250, 0.2750
    assert [rng.below(1000) for _ in range(3)] == [639, 25, 275]


def test_tossing_taking_and_draining_follow_that_sequence_too():
    rng = Rng(42)
    assert [rng.toss() for _ in range(3)] == [True, False, False]
    assert list(Rng(42).drain(list("abcd"))) == list("cadb")
    rng = Rng(42)
    letters = list("abcd")
    assert [rng.take(letters) for _ in range(4)] == list("cadb")


# The digest of the whole table of rooms and open sides, the entrance and the exit.
GOLDEN_GRIDS = {
    "dfs-26x16-4821-hex": ("ea9e90ace58ae105", 29, 159),
    "prim-26x16-4821-hex": ("b8eb97a4360a4dcf", 29, 474),
    "kruskal-26x16-4821-loops25-hex": ("65d2ee3007200828", 29, 389),
    "wilson-26x16-4821-hex": ("43fdf878cace6ddb", 29, 163),
    "aldous-broder-26x16-4821-hex": ("61a68405b63d64e3", 29, 82),
    "hunt-and-kill-26x16-4821-hex": ("b542f27d867bfa1c", 29, 381),
    "growing-tree-26x16-4821-hex": ("adedab017fbd8b6f", 29, 446),
    "dfs-26x16-4821-triangle": ("da6bf62af4ca136b", 29, 300),
    "prim-26x16-4821-triangle": ("c7d92b9fddc7d371", 29, 474),
    "kruskal-26x16-4821-loops25-triangle": ("e1ae5f38da227201", 29, 219),
    "wilson-26x16-4821-triangle": ("e55612d903150450", 29, 460),
    "aldous-broder-26x16-4821-triangle": ("fcd0a5334a51186d", 29, 187),
    "hunt-and-kill-26x16-4821-triangle": ("0e9e87e3bfbf6807", 29, 352),
    "growing-tree-26x16-4821-triangle": ("86232437bef519ac", 29, 454),
    "dfs-26x16-4821-round": ("a79e22ee7bec565a", 48, 66),
    "prim-26x16-4821-round": ("fb003ba629f0cf12", 48, 115),
    "kruskal-26x16-4821-loops25-round": ("e94ff0043afa6339", 48, 80),
    "wilson-26x16-4821-round": ("ce987c9a582e0e28", 48, 207),
    "aldous-broder-26x16-4821-round": ("afa00bd82460d39b", 48, 124),
    "hunt-and-kill-26x16-4821-round": ("9de81b9ce41a58f1", 48, 92),
    "growing-tree-26x16-4821-round": ("d9274bc66e9e81a0", 48, 120),
    "dfs-26x16-4821-weave": ("a8c553d10d61ab01", 58, 548),
    "prim-26x16-4821-weave": ("1bd96ba41ffb2150", 58, 154),
    "kruskal-26x16-4821-loops25-weave": ("e7b81340549a7663", 58, 154),
    "wilson-26x16-4821-weave": ("6861cee6f320aaa1", 58, 772),
    "aldous-broder-26x16-4821-weave": ("eaab54d9bd006c33", 58, 546),
    "hunt-and-kill-26x16-4821-weave": ("6ad1a1837ea7b9cb", 58, 298),
    "growing-tree-26x16-4821-weave": ("8ecc1b507eaed894", 58, 878),
    "boruvka-26x16-4821-hex": ("c3ca777e16e69687", 29, 122),
    "boruvka-26x16-4821-triangle": ("b4a131a4a31b4c7c", 29, 219),
    "boruvka-26x16-4821-round": ("5f0986932e0a0bbf", 48, 80),
    "boruvka-26x16-4821-weave": ("f0011d99ad5d1840", 58, 90),
    "growing-forest-26x16-4821-hex": ("6e6aa13b1dc7b4e3", 29, 245),
    "growing-forest-26x16-4821-triangle": ("cf95cd5a4802337a", 29, 362),
    "growing-forest-26x16-4821-round": ("7456e92f19ef47fb", 48, 298),
    "growing-forest-26x16-4821-weave": ("8374ba4ce34ed8bc", 58, 884),
    "origin-shift-26x16-4821-hex": ("d7214ae2399f0548", 29, 302),
    "origin-shift-26x16-4821-triangle": ("75b6d59c4134e13c", 29, 178),
    "origin-shift-26x16-4821-round": ("4ee798f4ed02f3c5", 48, 129),
    "origin-shift-26x16-4821-weave": ("3c3dea8722c515c6", 58, 262),
    "blobby-26x16-4821-hex": ("b66afecf6599e46b", 29, 380),
    "blobby-26x16-4821-triangle": ("b5473395b9f0221c", 29, 466),
    "blobby-26x16-4821-round": ("436b9910650a8d43", 48, 163),
    "blobby-26x16-4821-weave": ("1094a789822581e5", 58, 384),
    "wilson-26x16-4821-from.random-to.edge": ("4a94885c5045e94a", 465, 393),
    "prim-26x16-4821-loops25-hex-from.far": ("c8b526cce60ff7c0", 474, 459),
    "dfs-26x16-4821-round-from.centre-to.opposite": ("a79e22ee7bec565a", 384, 72),
}


@pytest.mark.parametrize("code", GOLDEN_GRIDS)
def test_a_code_with_a_grid_or_ends_gives_the_maze_that_it_always_gave(code):
    maze = make(parse_code(code))[1]
    digest = sha256(maze.grid.inside + maze.sides).hexdigest()[:16]
    assert (digest, maze.entrance, maze.exit) == GOLDEN_GRIDS[code]
