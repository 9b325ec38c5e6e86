"""A right algorithm has its known texture, and not merely a maze without loops."""

from collections import Counter
from math import pi
from statistics import fmean, median

import pytest

from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe

UNIFORM_LIMIT = 800 * (pi - 2) / pi**3  # the percentage of leaves in a uniform spanning tree of the plane

# Percentages of rooms at 100x100: a point either side of what Daedalus and mazelib measure, or the
# span of implementations where they differ. Prim by frontier walls, which is another algorithm, gives 32.4.
DEAD_ENDS = {
    "dfs": (9.0, 11.0),
    "prim": (34.5, 36.5),
    "kruskal": (29.4, 31.4),
    "wilson": (UNIFORM_LIMIT - 1, UNIFORM_LIMIT + 1),
    "aldous-broder": (UNIFORM_LIMIT - 1, UNIFORM_LIMIT + 1),
    "sidewinder": (26.7, 28.7),
    "binary-tree": (24.0, 26.0),
    "hunt-and-kill": (9, 12),
    "eller": (27, 31),
    "division": (22, 28),
    "weighted-prim": (29.4, 31.4),  # the lightest tree under random weights is Kruskal's
    "growing-forest": (9.0, 11.5),  # a few depth-first diggers
    "origin-shift": (UNIFORM_LIMIT - 1, UNIFORM_LIMIT + 1),
    "growing-tree": (12, 33),  # between the two that it mixes
}

# Median steps from the top-left room to the furthest, over 1,000 seeds of a separate implementation.
ROUTES = {
    (8, 6): {"dfs": 36, "kruskal": 18, "wilson": 18, "prim": 13},
    (16, 12): {"dfs": 119, "kruskal": 43, "wilson": 46, "prim": 28},
    (32, 20): {"dfs": 338, "kruskal": 94, "wilson": 103, "prim": 55},
}
JUNCTIONS_AT_32X20 = {"dfs": 30, "prim": 36, "kruskal": 48, "wilson": 49}

TREES_OF_3X3 = 192  # OEIS A007341
CHI_SQUARED_LIMIT = 257  # chance exceeds it once in a thousand, at 191 degrees of freedom


def mazes(algorithm, width, height, count):
    return [make(Recipe(algorithm, width, height, seed))[1] for seed in range(count)]


@pytest.mark.parametrize("algorithm", DEAD_ENDS)
@pytest.mark.quick_cases("prim")
def test_the_share_of_dead_ends_is_the_published_one(algorithm):
    low, high = DEAD_ENDS[algorithm]
    assert (
        low
        <= fmean(
            maze.dead_ends / 100
            for maze in mazes(algorithm, 100, 100, 8 if algorithm == "origin-shift" else 20)
        )
        <= high
    )


@pytest.mark.parametrize("size", ROUTES)
@pytest.mark.parametrize("algorithm", JUNCTIONS_AT_32X20)
@pytest.mark.quick_cases("*-size0")
def test_routes_are_as_long_and_as_branched_as_in_a_separate_implementation(algorithm, size):
    sample = mazes(algorithm, *size, 301)
    assert median(maze.steps for maze in sample) == pytest.approx(ROUTES[size][algorithm], rel=0.06, abs=1)
    if size == (32, 20):
        junctions = median(maze.junctions for maze in sample)
        assert junctions == pytest.approx(JUNCTIONS_AT_32X20[algorithm], rel=0.08)


@pytest.mark.parametrize(
    ("algorithm", "uniform"),
    [("wilson", True), ("aldous-broder", True), ("origin-shift", True), ("kruskal", False)],
)
@pytest.mark.quick_cases("wilson-*")
def test_only_the_random_walks_draw_every_3x3_maze_equally_often(algorithm, uniform):
    expected = 50
    seen = Counter(maze.sides for maze in mazes(algorithm, 3, 3, TREES_OF_3X3 * expected))
    assert len(seen) == TREES_OF_3X3
    chi_squared = sum((times - expected) ** 2 / expected for times in seen.values())
    assert (chi_squared < CHI_SQUARED_LIMIT) == uniform
