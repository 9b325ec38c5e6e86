"""Routes, hints, solvers and rivals in every mix of digs, gates, doors and portals, against brute force."""

from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, product
from statistics import fmean

import pytest

from game.errors import InputError
from game.maze.codes import parse_code
from game.maze.generate.build import build, make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.guide import Guide
from game.maze.route import solved
from game.maze.solvers import SOLVERS
from game.maze.solvers.attempt import Attempt
from game.maze.things.door import Door
from game.maze.work import finish
from game.rules.bots.rival import Rival
from game.rules.events import Outcome
from game.rules.level import Level, Rules
from game.rules.modes.race import RIVALS, objection_to_rival
from game.rules.session import Session
from tests.maze.brute_force import BruteForce
from tests.rules.scenes import first_that_fits

COUNTS = {"digs": 2, "gates": 3, "doors": 2, "portals": 1}
MIXES = [
    "+".join(kinds)
    for size in range(1, len(COUNTS) + 1)
    for kinds in combinations(COUNTS, size)
    if "digs" in kinds or "gates" in kinds
]
each_grid = pytest.mark.parametrize("grid", GRIDS)
each_mix = pytest.mark.parametrize("mix", MIXES)


@cache
def mixed(grid, mix):
    """A few recipes with their mazes, with and without loops."""
    counts = {kind: COUNTS[kind] for kind in mix.split("+")}
    made = []
    for seed, (algorithm, loops) in enumerate([("dfs", 0), ("kruskal", 10), ("wilson", 0)]):
        recipe = Recipe(algorithm, 11, 11, 100 * seed, loops, grid=grid, **counts)
        made.append(first_that_fits(recipe))
    return made


@each_mix
@each_grid
@pytest.mark.quick_cases("square-digs+portals", "weave-digs", "square-gates")
def test_the_route_and_the_way_on_from_every_state_are_legal_and_the_shortest(grid, mix):
    for _recipe, maze in mixed(grid, mix):
        truth = BruteForce(maze)
        assert truth.steps_of(maze.route) == maze.steps == truth.shortest()
        guide = Guide(maze)
        for spot, steps in truth.steps_left().items():
            state = truth.state_of(spot)
            assert guide.steps_left(state) == steps
            way = [state.room for state in guide.way_from(state)]
            if steps is None:
                assert way == [state.room]
            else:
                assert truth.steps_of(way, spot) == steps


@each_mix
@each_grid
@pytest.mark.quick_cases("square-digs+portals", "hex-gates+doors")
def test_each_solver_finds_a_legal_path_or_says_which_thing_stumps_it(grid, mix):
    for _recipe, maze in mixed(grid, mix):
        for name, solver in SOLVERS.items():
            truth = BruteForce(maze if solver.digs else replace(maze, digs=0))
            attempt = finish(Attempt(name, maze, 1).run())
            if stumps := [kind for kind in solver.stumped_by if kind in mix]:
                assert stumps[0] in attempt.failure and not attempt.path
            elif attempt.failure:
                assert name == "wall-follower" and "island" in attempt.failure
            else:
                assert truth.steps_of(attempt.path) == attempt.found
                if name in ("bfs", "astar", "bidirectional", "dead-end-filling"):
                    assert attempt.found == truth.shortest()


@each_mix
@each_grid
@pytest.mark.quick_cases("hex-gates+doors")
def test_a_rival_that_may_race_gets_home_by_legal_steps(grid, mix):
    for (recipe, maze), name in product(mixed(grid, mix), RIVALS):
        is_lost_on_an_island = name == "wall-follower" and finish(Attempt(name, maze, 1).run()).failure
        if objection_to_rival(name, Level(recipe)) or is_lost_on_an_island:
            continue
        session = Session(maze, Rules(speed=60), Rival(name, 1))
        session.play(300_000)
        (run,) = session.runs
        assert run.outcome is Outcome.CLEARED, f"{name} in {recipe.code}"
        assert BruteForce(maze).steps_of(step.room for step in run.footsteps) == run.steps


def test_one_dig_cuts_a_known_route_from_98_steps_to_10():
    assert make(parse_code("dfs-12x9-611-doors2")).maze.steps == 98
    assert make(parse_code("dfs-12x9-611-doors2-digs1")).maze.steps == 10


@each_grid
@pytest.mark.quick_cases("square", "weave")
def test_digs_and_gates_change_no_wall_and_neither_end_and_digs_move_no_thing(grid):
    codes = [f"kruskal-14x12-2-{grid}{more}" for more in ("", "-gems3-gates4", "-gems3-gates4-digs2")]
    plain, gated, dug = (make(parse_code(code)).maze for code in codes)
    assert len({(maze.sides, maze.entrance, maze.exit) for maze in (plain, gated, dug)}) == 1
    assert gated.things == dug.things


def gated_mazes(grid, algorithm, loops, **more):
    """Recipes with from 1 to 12 gates, and their mazes. Few may be refused."""
    made = []
    for seed, gates in enumerate([1, 2, 3, 4, 4, 6, 8, 12]):
        recipe = Recipe(algorithm, 16, 13, seed, loops, grid=grid, gates=gates, **more)
        try:
            made.append((recipe, finish(build(recipe))))
        except InputError:
            continue
    assert len(made) >= 5
    return made


@pytest.mark.parametrize(
    ("algorithm", "loops", "more"),
    [("dfs", 0, {}), ("prim", 0, {}), ("wilson", 25, {}), ("kruskal", 5, {"doors": 1, "portals": 1})],
    ids=["dfs", "prim", "loops", "things"],
)
@each_grid
@pytest.mark.quick_cases("square-loops")
def test_gates_lengthen_the_route_trap_nobody_and_leave_all_gems_to_be_had_in_one_run(
    grid, algorithm, loops, more
):
    for recipe, maze in gated_mazes(grid, algorithm, loops, gems=3, **more):
        truth = BruteForce(maze, counts_gems=True)
        assert len(truth.gates) == recipe.gates and len(truth.levers) in (1, 2)
        steps_left = truth.steps_left()
        assert steps_left[truth.start] > BruteForce(make(replace(recipe, gates=0)).maze).shortest()
        assert None not in steps_left.values()
        assert any(spot.room == truth.exit and spot.gems == truth.gems for spot in steps_left)


def has_bottleneck_with_a_side_room_before_it(maze):
    """Whether one gate, and a lever that is not beside it, could shut and open the only way to the exit."""
    truth = BruteForce(maze)
    route = truth.data["solution"]
    for room, ahead in pairwise(route):
        truth.gates = {(ahead, room)}
        before_it = {spot.room for spot in truth.reachable()}
        if truth.exit not in before_it and before_it - set(route):
            return True
    return False


@pytest.mark.parametrize("loops", [0, 15, 50])
@each_grid
@pytest.mark.sweep
def test_the_route_needs_a_lever_wherever_the_maze_allows_that(grid, loops):
    for recipe, maze in gated_mazes(grid, "dfs", loops) + gated_mazes(grid, "kruskal", loops):
        plain = make(replace(recipe, gates=0)).maze
        can_shut_the_exit = recipe.gates >= len(plain.onward(plain.exit))
        if can_shut_the_exit or has_bottleneck_with_a_side_room_before_it(plain):
            truth = BruteForce(maze)
            truth.levers = set()
            assert truth.shortest() is None, recipe.code


@pytest.mark.sweep
@pytest.mark.parametrize(("algorithm", "loops"), [("dfs", 0), ("dfs", 30), ("prim", 0), ("wilson", 15)])
def test_four_gates_make_most_routes_30_to_80_percent_longer(algorithm, loops):
    growths = []
    for seed in range(30):
        plain = Recipe(algorithm, 20, 13, seed, loops)
        growths.append(make(replace(plain, gates=4)).maze.steps / make(plain).maze.steps - 1)
    assert fmean(0.3 <= growth <= 0.8 for growth in growths) >= 0.8


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("dfs-9x1-1-gates1", "1 gate: it must make the route longer"),
        ("dfs-3x3-1-gates12", "12 gates: they must"),
        ("dfs-9x9-1-gates13", "from 0 to 12"),
        ("dfs-9x9-1-digs6", "from 0 to 5"),
        ("dfs-81x50-1-gates1", "gates go in up to 4,000 rooms"),
        ("dfs-400x251-1-digs5", "up to 100,000 rooms"),
    ],
)
def test_digs_and_gates_that_do_not_fit_are_refused_with_the_reason(code, reason):
    with pytest.raises(InputError, match=reason):
        make(parse_code(code))


def test_gates_among_shifting_walls_are_refused_with_the_reason():
    with pytest.raises(InputError, match="could trap the player"):
        Level(parse_code("dfs-9x9-1-gates2"), Rules(shifting=1))


@pytest.mark.parametrize("digs", [0, 1, 3, 5])
@pytest.mark.parametrize("code", ["dfs-12x9-1-doors2-gates3", "prim-12x9-2-loops20-hex-portals2-gates2"])
def test_the_narrowed_search_for_the_route_finds_what_a_search_of_every_state_does(code, digs):
    maze = replace(make(replace(parse_code(code), any_seed=True)).maze, digs=digs)
    steps = Guide(maze).steps_left(maze.start)
    assert finish(solved(maze)).steps == steps


def test_many_digs_find_a_route_that_is_far_longer_than_the_one_with_no_doors():
    corridor = make(parse_code("dfs-12x1-1-from.9.1-to.opposite")).maze
    rooms = list(corridor.grid.rooms())
    maze = replace(corridor, things=(Door(rooms[9], rooms[10], key=rooms[0]),), digs=3)
    assert finish(solved(maze)).steps == 8 + 11
