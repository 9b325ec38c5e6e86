"""The simulated players where there are decisions to make, and the par that they calibrate."""

from dataclasses import replace
from statistics import fmean

import pytest

from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.grids import GRIDS
from game.rules.escape import demand_of
from game.rules.events import Outcome
from game.rules.inputs import Command
from game.rules.level import Rules
from game.rules.par import Medal
from tests.players import Human, Perfect
from tests.players.reports import chosen_mazes

KEYS = {Command.PRESS, Command.RELEASE, Command.RAISE_PICK, Command.LOWER_PICK}


@pytest.mark.parametrize(
    ("things", "his_speed"),
    [("digs2", None), ("gates4", None), ("doors1-portals1-digs1-gates2", None), ("loops30", 5)],
)
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("hex-digs2-*", "square-gates4-*")
def test_the_perfect_player_earns_the_ace_with_the_keys_alone(grid, things, his_speed):
    rules = Rules(minotaur=his_speed)
    recipe = replace(parse_code(f"kruskal-13x11-1-{grid}-{things}"), any_seed=True)
    maze = make(recipe, demand_of(rules)).maze
    run = Perfect(maze).play(rules)
    assert run.ace and {given.command for _tick, given in run.replay} <= KEYS
    assert his_speed or run.steps == maze.steps


@pytest.mark.sweep
@pytest.mark.parametrize("additions", [{"digs": 2}, {"gates": 4}], ids=str)
def test_gold_is_about_as_hard_for_the_human_player_as_in_a_plain_maze(additions):
    def share_of_golds(additions):
        mazes = chosen_mazes(additions, Rules(), 6)
        return fmean(Human(maze, seed).play(Rules()).medal is Medal.GOLD for seed, maze in enumerate(mazes))

    assert share_of_golds(additions) == pytest.approx(share_of_golds({}), abs=0.15)


@pytest.mark.sweep
def test_the_human_player_mostly_escapes_a_slow_minotaur():
    rules = Rules(minotaur=3)
    runs = [Human(maze, seed).play(rules) for seed, maze in enumerate(chosen_mazes({"loops": 30}, rules, 3))]
    assert fmean(run.outcome is Outcome.CLEARED for run in runs) > 0.5
