"""Solvers and lightest trees, against networkx."""

from itertools import pairwise
from random import Random

import networkx as nx
import pytest

from game.errors import InputError
from game.maze.algorithms import ALGORITHMS
from game.maze.design import Design
from game.maze.editing.corridors import carved, is_open, walled
from game.maze.editing.placing import Part, with_end_at
from game.maze.editing.strokes import top_of
from game.maze.generate.build import build, make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.log.lesson_log import LessonLog
from game.maze.solvers import SOLVERS, parse_solvers
from game.maze.solvers.attempt import Attempt
from game.maze.things.door import Door
from game.maze.work import finish
from tests.drawing import maze_in

EXACT = "bfs", "astar", "bidirectional", "dead-end-filling"
ISLAND = maze_in("""
###########
#S        #
# ####### #
# #   #E# #
# # ### # #
# #     # #
# ### ### #
#         #
###########
""")


def search(name, maze):
    return finish(Attempt(name, maze, 1).run())


def shortest(maze):
    """Over a room and the keys held. None if there is no way."""
    graph, keys = nx.DiGraph(), {door.key for door in maze.things_of(Door)}
    locks = {frozenset((door.room, door.beyond)): door.key for door in maze.things_of(Door)}
    graph.add_node(start := (maze.entrance, frozenset()))
    for room, held in (states := [start]):
        for near in maze.neighbours(room):
            if locks.get(frozenset((room, near))) in (None, *held):
                state = maze.twins.get(near, near), held | ({near} & keys)
                states += [state] * (state not in graph)
                graph.add_edge((room, held), state)
    lengths = nx.single_source_shortest_path_length(graph, start)
    return min((steps for (room, _), steps in lengths.items() if room == maze.exit), default=None)


def assert_leads_out(found, maze):
    assert (found.path[0], found.path[-1]) == (maze.entrance, maze.exit)
    steps = list(maze.passages(found.path))
    assert all(ahead in maze.neighbours(room) for room, ahead in steps) and len(steps) == found.found
    for door in maze.things_of(Door) if maze.route else ():
        crossings = [
            index for index, pair in enumerate(pairwise(found.path)) if {*pair} == {door.room, door.beyond}
        ]
        assert not crossings or door.key in found.path[: crossings[0] + 1]
    assert len(set(found.path)) <= found.visited[-1] <= maze.grid.room_count


@pytest.mark.parametrize("things", [{}, {"portals": 3}, {"doors": 2, "portals": 1}], ids=str)
@pytest.mark.parametrize("loops", [0, 30])
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("*-0-{}", "square-30-*")
def test_each_solver_leads_out_and_the_exact_ones_by_a_shortest_path(grid, loops, things):
    for seed in range(0, 400, 50):
        ends = {"entrance": "random", "exit": "centre"} if seed % 100 and not things else {}
        maze = make(Recipe("kruskal", 15, 13, seed, loops, grid=grid, any_seed=True, **ends, **things))[1]
        searches, least = {name: search(name, maze) for name in SOLVERS}, shortest(maze)
        for name, found in searches.items():
            if maze.things_of(Door) and "doors" in SOLVERS[name].stumped_by:
                assert "doors" in found.failure
            elif found.failure:
                assert name == "wall-follower" and (loops or things)
            else:
                assert_leads_out(found, maze)
                assert (
                    found.found == least if name in EXACT or not (loops or things) else found.found >= least
                )
        assert len(searches["astar"].visited) <= len(searches["bfs"].visited)


@pytest.mark.parametrize("grid", GRIDS)
def test_the_estimate_never_falls_by_more_than_a_step(grid):
    laid = Recipe("dfs", 61, 61, 1, grid=grid).lay_out()
    for room in laid.rooms():
        for near in (laid.ahead(room, way) for way in laid.sides_of(room)):
            assert laid.fewest_steps(room, near) <= 1


@pytest.mark.parametrize("grid", GRIDS)
def test_after_any_edits_a_solver_finds_a_way_if_there_is_one_and_else_says_so(grid):
    random, outcomes = Random(grid), set()
    maze = make(Recipe("wilson", 9, 9, 1, grid=grid, doors=1, portals=1, any_seed=True))[1]
    for _ in range(40):
        room = random.choice(list(maze.grid.rooms()))
        way = random.choice([way for way in range(8) if maze.grid.open_field(room) >> way & 1])
        try:
            end = random.choice([Part.ENTRANCE, Part.EXIT, None, None, None])
            design = Design.of(maze)
            wall = top_of(maze.grid, room), top_of(maze.grid, maze.grid.ahead(room, way))
            if not end and any(each in maze.twins for each in wall):
                continue  # Some solvers refuse a portal that is not in a dead end.
            if end:
                design = with_end_at(design, end, room)
            else:
                design = walled(design, *wall) if is_open(design, *wall) else carved(design, wall)
            maze = finish(design.to_maze())
        except InputError:
            continue
        outcomes.add((least := shortest(maze)) is None)
        assert (maze.steps if maze.route else None) == least == search("astar", maze).found
        for name in ("dfs", "greedy", "tremaux"):
            assert bool(search(name, maze).failure) == (least is None)
        assert least or search("wall-follower", maze).failure
    assert outcomes == {True, False}


def test_the_wall_follower_keeps_to_the_left_and_gives_up_on_an_island():
    fork = maze_in("#######\n### ###\n### ###\n#S    #\n### ###\n###E###\n#######")
    assert search("wall-follower", fork).visited[-1] == 5  # north and east, before south
    assert "island" in search("wall-follower", ISLAND).failure
    assert search("tremaux", ISLAND).found >= ISLAND.steps


def test_tremaux_walks_no_passage_more_than_twice():
    for seed in range(20):
        maze = make(Recipe("prim", 9, 9, seed, 100))[1]
        assert len(search("tremaux", maze).visited) - 2 <= sum(map(int.bit_count, maze.sides))


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "round"])
@pytest.mark.parametrize("algorithm", ["weighted-prim", "weighted-kruskal", "boruvka"])
def test_the_weighted_algorithms_carve_the_lightest_tree_of_the_weights_that_they_show(algorithm, grid):
    for seed in range(8):
        recipe, graph = Recipe(algorithm, 9, 7, seed, grid=grid), nx.Graph()
        maze = finish(build(recipe, story := LessonLog(recipe.lay_out(), ALGORITHMS[algorithm].lesson)))
        graph.add_weighted_edges_from((*wall, weight) for wall, weight in story.weights.items())
        assert 2 * len(story.weights) == sum(maze.grid.open_field(room).bit_count() for room in graph)
        tree = nx.minimum_spanning_tree(graph)
        assert all(set(maze.neighbours(room)) == set(tree[room]) for room in maze.grid.rooms())


@pytest.mark.parametrize("grid", GRIDS)
def test_one_seed_gives_all_three_the_same_maze_even_with_loops(grid):
    names = "weighted-prim", "weighted-kruskal", "boruvka"
    assert len({make(Recipe(name, 14, 12, 5, 20, grid=grid))[1].sides for name in names}) == 1


def test_solvers_are_read_in_their_usual_spellings():
    spellings = "BFS, A*, a-star, Trémaux, Wall Follower, greedy best-first search, dead_end_filling"
    assert parse_solvers(spellings) == [
        "bfs",
        "astar",
        "astar",
        "tremaux",
        "wall-follower",
        "greedy",
        "dead-end-filling",
    ]
    with pytest.raises(InputError, match="did you mean `tremaux`"):
        parse_solvers("tremo")
