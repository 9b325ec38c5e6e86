"""A pupil who follows a lesson's pseudocode to the letter gets the right answer."""

import re
from functools import cache
from inspect import getsource
from itertools import pairwise
from math import inf
from random import Random

import pytest

from game.maze.algorithms import ALGORITHMS
from game.maze.solvers import SOLVERS
from tests.maze import pseudocode
from tests.maze.pseudocode import Field, Puzzle, wall

WEIGHTED = ["weighted-prim", "weighted-kruskal", "boruvka"]
FIND_THE_SHORTEST = ["bfs", "astar", "bidirectional", "dead-end-filling"]
FIELDS = [Field(2, 1), Field(1, 5), Field(2, 2), Field(5, 3), Field(6, 7)]
LOOPED_MAZES = 200


def coded(verb, name):
    return getattr(pseudocode, f"{verb}_{name.replace('-', '_')}")


def distances(field, opened, start):
    """Find the steps to every room by Bellman and Ford's relaxation, which no lesson teaches."""
    steps = dict.fromkeys(field.rooms, inf) | {start: 0}
    before = None
    while steps != before:
        before = dict(steps)
        for room, other in opened:
            steps[room] = min(steps[room], steps[other] + 1)
            steps[other] = min(steps[other], steps[room] + 1)
    return steps


def is_connected(field, opened):
    return inf not in distances(field, opened, field.rooms[0]).values()


def minimum_spanning_tree(field, weights):
    """Find it by reverse-delete, which no lesson teaches: from the heaviest down, close what is spare."""
    opened = set(field.walls)
    for each in sorted(field.walls, key=weights.get, reverse=True):
        if is_connected(field, opened - {each}):
            opened.remove(each)
    return opened


@cache
def puzzle(seed, loops):
    """Return a maze with ends anywhere, and the steps of its shortest path."""
    rng = Random(seed)
    field = Field(9, 8)
    opened = pseudocode.carve_kruskal(field, rng)
    opened.update(rng.sample([each for each in field.walls if each not in opened], loops))
    entrance, exit = rng.sample(field.rooms, 2)
    return Puzzle(field, opened, entrance, exit), distances(field, opened, entrance)[exit]


def leads_out(maze, path):
    has_ends = path[0] == maze.entrance and path[-1] == maze.exit
    return has_ends and all(ahead in maze.ways[room] for room, ahead in pairwise(path))


@pytest.mark.parametrize(
    ("verb", "name"), [*(("carve", name) for name in ALGORITHMS), *(("solve", name) for name in SOLVERS)]
)
def test_the_lines_that_are_coded_here_are_those_that_the_lesson_shows(verb, name):
    lesson = (ALGORITHMS if verb == "carve" else SOLVERS)[name].lesson
    assert re.findall(r"# > (.*)", getsource(coded(verb, name))) == lesson.code


@pytest.mark.parametrize("name", [name for name in ALGORITHMS if name not in WEIGHTED])
def test_a_carvers_lesson_makes_a_spanning_tree(name):
    for field in FIELDS:
        for seed in range(10):
            opened = coded("carve", name)(field, Random(seed))
            assert opened <= set(field.walls)
            assert len(opened) == len(field.rooms) - 1
            assert is_connected(field, opened)


def test_the_weighted_lessons_make_the_minimum_spanning_tree():
    for field in FIELDS:
        for seed in range(5):
            shuffled = Random(seed).sample(field.walls, len(field.walls))
            weights = {each: weight for weight, each in enumerate(shuffled, start=1)}
            lightest = minimum_spanning_tree(field, weights)
            for name in WEIGHTED:
                assert coded("carve", name)(field, weights) == lightest, name


@pytest.mark.parametrize("name", SOLVERS)
def test_a_solvers_lesson_leads_out_of_any_maze_without_loops(name):
    for seed in range(30):
        maze, _shortest = puzzle(seed, loops=0)
        assert leads_out(maze, coded("solve", name)(maze, Random(seed)))


@pytest.mark.parametrize("name", [name for name in SOLVERS if name != "wall-follower"])
def test_among_loops_a_solvers_lesson_leads_out_and_by_the_shortest_path_if_it_says_so(name):
    longer = 0
    for seed in range(LOOPED_MAZES):
        maze, shortest = puzzle(seed, loops=20)
        path = coded("solve", name)(maze, Random(seed))
        assert leads_out(maze, path)
        if len(path) - 1 > shortest:
            longer += 1
    assert (longer == 0) == (name in FIND_THE_SHORTEST)


def test_among_loops_the_wall_followers_lesson_leads_out_or_gives_up():
    gave_up = 0
    for seed in range(LOOPED_MAZES):
        maze, _shortest = puzzle(seed, loops=20)
        if walk := pseudocode.solve_wall_follower(maze, Random(seed)):
            assert leads_out(maze, walk)
        else:
            gave_up += 1
    assert 0 < gave_up < LOOPED_MAZES


@pytest.mark.parametrize("name", [name for name in SOLVERS if name != "random-mouse"])
def test_a_solvers_lesson_ends_where_there_is_no_way_out(name):
    field = Field(4, 4)
    exit = (3, 3)
    opened = set(field.walls) - {wall(exit, near) for near in field.beside(exit)}
    assert coded("solve", name)(Puzzle(field, opened, (0, 0), exit), Random(0)) is None
