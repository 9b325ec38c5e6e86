"""The rules hold in mazes whose things were placed by hand."""

from dataclasses import replace

import pytest

from game.errors import InputError
from game.maze.generate.build import carve
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.guide import Guide
from game.maze.movement import moves
from game.maze.route import solved
from game.maze.search import UNREACHED
from game.maze.solvers import SOLVERS
from game.maze.solvers.attempt import Attempt
from game.maze.solvers.graph import obstacles_in
from game.maze.work import finish
from game.rules.bots.pilot import piloted
from game.rules.bots.rival import Rival
from game.rules.escape import escape_from
from game.rules.events import Outcome
from game.rules.hazards.minotaur import Minotaur
from game.rules.level import Level, Rules
from game.rules.modes.race import objection_to_rival
from game.rules.review import as_walked, route_back, wrong_turns
from game.rules.session import Seat, Session
from game.rules.ticks import TICK_RATE
from tests.designs import drawn, solvable_mazes

MAZES = 25
on_every_grid = pytest.mark.parametrize("grid", GRIDS)


def distances_by_moves(maze):
    """A plain breadth-first search over states, as an independent answer."""
    distances = {maze.start: 0}
    queue = [maze.start]
    for state in queue:
        for move in [] if state.room == maze.exit else moves(maze, state):
            if move.state not in distances:
                distances[move.state] = distances[state] + 1
                queue.append(move.state)
    return distances


def fewest_steps(maze):
    return min(
        (steps for state, steps in distances_by_moves(maze).items() if state.room == maze.exit), default=None
    )


def has_trap(maze):
    guide = Guide(maze)
    finish(guide.prepare())
    return finish(guide.find_trap()) is not None


@on_every_grid
@pytest.mark.quick_cases("hex")
def test_the_route_is_shortest_and_every_room_that_can_be_reached_has_a_depth(grid):
    for maze in solvable_mazes(grid, MAZES):
        assert maze.steps == fewest_steps(maze)
        assert all(maze.depths[state.room] != UNREACHED for state in distances_by_moves(maze))
        assert [room for room in maze.grid.rooms() if maze.depths[room] == 0] == [maze.entrance]
        assert maze.deepest == max(maze.depths)


@on_every_grid
@pytest.mark.quick_cases("round")
def test_the_trace_of_a_drawn_maze_carves_all_of_it(grid):
    for maze in solvable_mazes(grid, MAZES):
        assert finish(carve(Recipe.of_drawing(maze), maze.grid)) == maze.sides


@on_every_grid
@pytest.mark.parametrize("rules", [Rules(), Rules(flood=0)], ids=["plain", "flood"])
@pytest.mark.quick_cases("flood-weave")
def test_the_pilot_clears_every_solvable_design_within_par(grid, rules):
    for maze in solvable_mazes(grid, MAZES):
        run = piloted(maze, rules)
        assert (run.outcome, run.steps) == (Outcome.CLEARED, maze.steps)
        assert run.seconds <= run.par
        assert wrong_turns(run, list(route_back(run, finish(as_walked(run))))) == []


@on_every_grid
@pytest.mark.sweep
def test_an_escape_that_is_promised_can_be_walked(grid):
    rules = Rules(minotaur=4)
    outcomes = [
        piloted(maze, rules).outcome for maze in solvable_mazes(grid, MAZES) if escape_from(maze, rules)
    ]
    assert set(outcomes) == {Outcome.CLEARED}


@on_every_grid
@pytest.mark.sweep
def test_shifting_walls_never_cut_the_exit_off(grid):
    for maze in solvable_mazes(grid, MAZES, gates=False):
        session = Session(maze, Rules(shifting=20), Seat())
        for _second in range(12):
            session.play(TICK_RATE)
            assert fewest_steps(replace(session.runs[0].maze)) is not None


@on_every_grid
@pytest.mark.quick_cases("square")
def test_solvers_walk_only_what_a_player_could_and_the_exact_ones_find_the_shortest_way(grid):
    for maze in solvable_mazes(grid, MAZES):
        for name, solver in SOLVERS.items():
            if name == "random-mouse":
                continue
            attempt = finish(Attempt(name, maze, 1).run())
            least = fewest_steps(maze if solver.digs else replace(maze, digs=0))
            if name in ("bfs", "astar", "bidirectional", "dead-end-filling"):
                is_stumped = solver.objection_to(obstacles_in(maze))
                assert attempt.found == (None if is_stumped else least), name
            elif attempt.found is not None:
                assert attempt.found >= least, name


@on_every_grid
@pytest.mark.sweep
def test_a_rival_that_may_race_reaches_the_exit_unless_there_is_a_trap(grid):
    for maze in solvable_mazes(grid, MAZES):
        for name in ("dfs", "tremaux"):
            level = Level(Recipe.of_drawing(maze))
            if objection_to_rival(name, level) or has_trap(finish(solved(replace(maze, digs=0)))):
                continue
            session = Session(maze, Rules(speed=30), Rival(name, 1))
            while not session.runs[0].outcome and session.runs[0].seconds < 60:
                session.play(TICK_RATE)
            assert session.runs[0].outcome is Outcome.CLEARED, name


CORRIDOR = """
###########
#S       E#
###########
#         #
###########
"""
SEALED = """
#######
#S#  E#
#######
"""


def test_a_portal_in_a_corridor_cannot_be_walked_through():
    maze = drawn(CORRIDOR, "portal 2,1 5,2")
    # Into the portal, out of its twin and back in, and then three steps on.
    assert maze.steps == finish(Attempt("bfs", maze, 1).run()).found == 6
    assert "these portals" in objection_to_rival("tremaux", Level(Recipe.of_drawing(maze)))


def test_an_entrance_without_an_open_side_is_left_by_digging_and_no_rival_races_there():
    maze = drawn(SEALED, digs=1)
    assert piloted(maze, Rules(flood=1)).outcome is Outcome.CLEARED
    assert "does not dig" in objection_to_rival("dfs", Level(Recipe.of_drawing(maze)))


def test_the_minotaur_starts_in_his_lair_and_can_be_outrun_in_a_tree():
    maze = drawn("###########\n#      S E#\n###########", "minotaur 1,1")
    rules = Rules(minotaur=3)
    assert Minotaur(maze, rules).position.nearest_room == maze.grid.room(0, 0)
    assert piloted(maze, rules).outcome is Outcome.CLEARED


def test_placed_gates_do_not_go_with_shifting_walls():
    recipe = Recipe.of_drawing(drawn(CORRIDOR, "gate 1,1 2,1"))
    with pytest.raises(InputError, match="gates among shifting walls"):
        Level(recipe, Rules(shifting=1))
