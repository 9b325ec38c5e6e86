"""What holds for every algorithm, at any size and in any shape."""

from itertools import pairwise
from random import Random

import pytest

from game.errors import InputError
from game.maze.algorithms import ALGORITHMS
from game.maze.algorithms.walls import UnionFind, list_walls, unpack_wall
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import EAST, SOUTH
from game.maze.work import finish

NEED_A_RECTANGLE = ["eller", "division", "sidewinder", "binary-tree"]
CARVE_SHAPES = [name for name in ALGORITHMS if name not in NEED_A_RECTANGLE]
SIZES = [(1, 2), (2, 1), (1, 17), (17, 1), (2, 2), (2, 9), (9, 2), (3, 3), (7, 4), (12, 13), (26, 16)]
SHAPES = {
    "ring": ["#####", "#...#", "#...#", "#...#", "#####"],
    "cross": ["..##..", "..##..", "######", "######", "..##..", "..##.."],
    "cup": ["##...##", "##...##", "#######", "#######"],
    "late start": ["....#", "#...#", "#####"],
    "top half only": ["####", "#..#", "....", "....", "...."],
    "two rooms": ["...", ".##", "..."],
}


def shaped(algorithm, rows, seed, loops=0):
    outline = bytes(letter == "#" for letter in "".join(rows))
    return Recipe(algorithm, len(rows[0]), len(rows), seed, loops, outline=outline)


def assert_perfect(view, places):
    assert set(view.neighbours) == places
    assert all(here in view.neighbours[there] for here in places for there in view.neighbours[here])
    assert set(view.distances()) == places
    assert len(view.passages) == len(places) - 1


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_maze_of_any_size_is_connected_and_has_no_loops(algorithm, graph):
    random = Random(algorithm)
    for width, height in SIZES + [(random.randint(1, 20), random.randint(2, 20)) for _ in range(10)]:
        for seed in (0, 1, random.getrandbits(100)):
            view = graph(make(Recipe(algorithm, width, height, seed))[1])
            assert_perfect(view, {(x, y) for x in range(width) for y in range(height)})
            assert view.entrance == (0, 0)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("algorithm", CARVE_SHAPES)
def test_a_shape_is_filled_exactly_and_entered_at_its_first_room(algorithm, shape, graph):
    rows = SHAPES[shape]
    places = [(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter == "#"]
    for seed in range(5):
        view = graph(make(shaped(algorithm, rows, seed))[1])
        assert_perfect(view, set(places))
        assert view.entrance == places[0]


@pytest.mark.parametrize("algorithm", CARVE_SHAPES)
def test_loops_never_break_out_of_a_shape(algorithm, graph):
    view = graph(make(shaped(algorithm, SHAPES["cross"], 1, loops=100))[1])
    assert set().union(*view.passages) == set(view.neighbours)
    assert len(view.passages) >= len(view.neighbours)


@pytest.mark.parametrize("loops", [0, 40])
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_exit_is_the_furthest_room_and_of_several_the_last_in_reading_order(algorithm, loops, graph):
    ties = 0
    for size in (*SIZES, (4, 4), (5, 5)):
        for seed in range(12 if max(size) < 10 else 2):
            maze = make(Recipe(algorithm, *size, seed, loops))[1]
            view = graph(maze)
            distances = view.distances()
            greatest = max(distances.values())
            furthest = [place for place, distance in distances.items() if distance == greatest]
            ties += len(furthest) > 1
            assert view.exit == max(furthest, key=lambda place: place[::-1])
            assert maze.steps == maze.deepest == greatest
    assert ties, "no maze put the tie-break to the test"


@pytest.mark.parametrize("loops", [0, 60])
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_route_and_the_figures_agree_with_a_second_count(algorithm, loops, graph):
    for seed in range(4):
        maze = make(Recipe(algorithm, 13, 9, seed, loops))[1]
        view, route = graph(maze), [maze.grid.place(room) for room in maze.route]
        assert (route[0], route[-1]) == (view.entrance, view.exit)
        assert all(there in view.neighbours[here] for here, there in pairwise(route))
        ways_on = [view.neighbours[here] - {before} for before, here in pairwise([None, *route[:-1]])]
        assert maze.junctions == sum(len(ways) > 1 for ways in ways_on)
        assert maze.dead_ends == len(view.dead_ends)


def test_a_tunnel_longer_than_the_recursion_limit_is_carved_and_solved():
    maze = make(Recipe("dfs", 150, 150, 1))[1]
    assert maze.steps > 3000


@pytest.mark.parametrize("algorithm", NEED_A_RECTANGLE)
def test_an_algorithm_that_needs_a_rectangle_says_so_and_is_not_offered(algorithm):
    with pytest.raises(InputError, match=f"{algorithm} needs a rectangle.*dfs, prim"):
        shaped(algorithm, SHAPES["ring"], 1)
    assert shaped("dfs", SHAPES["ring"], 1).algorithms() == CARVE_SHAPES


def test_aldous_broder_is_refused_one_row_past_its_limit_and_names_wilson():
    assert "aldous-broder" in Recipe("aldous-broder", 200, 200).algorithms()
    with pytest.raises(InputError, match=r"40,000 rooms.*40,200.*wilson"):
        Recipe("aldous-broder", 200, 201)
    assert set(ALGORITHMS) - set(Recipe("dfs", 1000, 1000).algorithms()) == {
        "aldous-broder",
        "origin-shift",
        "blobby",
    }


def test_union_find_agrees_with_plain_sets():
    random = Random(1)
    rooms = range(1, 60)
    sets = UnionFind(60)
    set_of = {room: {room} for room in rooms}
    for _ in range(150):
        room, other = random.choices(rooms, k=2)
        assert sets.union(room, other) == (other not in set_of[room])
        merged = set_of[room] | set_of[other]
        set_of.update(dict.fromkeys(merged, merged))
        assert {each for each in rooms if sets.find(each) == sets.find(room)} == merged


def test_a_listed_wall_unpacks_to_its_room_and_way():
    grid = Recipe("kruskal", 2, 2, 1).lay_out()
    walls = finish(list_walls(grid))
    assert [unpack_wall(wall) for wall in walls] == [(5, EAST), (5, SOUTH), (6, SOUTH), (9, EAST)]
