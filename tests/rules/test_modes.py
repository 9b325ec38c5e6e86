"""The campaign, played by simulated players."""

from statistics import median

import pytest

from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import make
from game.maze.grids import GRIDS
from game.maze.things.gem import Gem
from game.rules.events import EventKind, Outcome
from game.rules.inputs import Command, Input
from game.rules.par import Medal
from game.rules.run import Run
from tests.players import Collector, Human, Perfect, campaign, sample_runs

LEVELS, TIERS = campaign(), ["Easy", "Normal", "Hard", "Expert", "Abyss"]
each_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: f"{level.tier}-{level.number}")


def test_the_campaign_has_five_tiers_of_named_seeded_levels_and_the_classic_algorithms():
    tiers = {}
    for level in LEVELS:
        tiers.setdefault(level.tier, []).append(level)
    assert [name for name in tiers if name in TIERS] == TIERS
    assert all(len(tiers[name]) >= 5 for name in TIERS)
    assert len({level.name for level in LEVELS}) == len(LEVELS)
    assert all(level.recipe.seed is not None or level.recipe.drawn for level in LEVELS)
    assert {level.recipe.algorithm for level in LEVELS} == set([*ALGORITHMS][:11])
    for name in ("Easy", "Normal", "Hard"):
        assert {level.recipe.algorithm for level in tiers[name]} >= {"dfs", "prim", "kruskal"}
    assert not any(level.rules.time_limit or level.rules.par_multiple for level in tiers["Easy"])


@each_level
@pytest.mark.quick_cases("[F-L]*")
def test_a_perfect_player_earns_every_mark_and_h_works(level):
    maze = make(level.recipe)[1]
    run = Perfect(maze).play(level.rules)
    assert (run.medal, run.ace) == (Medal.GOLD, True)
    assert run.steps == maze.steps or level.rules.shifting or level.rules.minotaur
    # The collector cannot dig, so tests/campaign wins the stars of levels with digs.
    assert not maze.things_of(Gem) or maze.digs or Collector(maze).play(level.rules).star
    assert Run(maze, level.rules).advance([Input(Command.HINT)]) == [(EventKind.HINT_SHOWN, maze.entrance)]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.quick_cases("dfs", "prim", "kruskal")
def test_a_perfect_player_takes_gold_with_any_algorithm_that_is_picked(algorithm):
    for level in [level for level in LEVELS if level.tier in TIERS][::6]:
        if algorithm in level.recipe.algorithms():
            maze = make(level.carved_by(algorithm).recipe)[1]
            assert Perfect(maze).play(level.rules).medal is Medal.GOLD


def is_meant_to_take_several_tries(level):
    """tests/campaign counts the tries at the main path's levels with the Minotaur or a flood."""
    return not level.bonus and (level.rules.minotaur or level.rules.flood)


@pytest.mark.parametrize(
    "level",
    [level for level in LEVELS if not is_meant_to_take_several_tries(level)],
    ids=lambda level: level.name,
)
@pytest.mark.quick_cases(
    "First Steps", "Thicket", "Something Shiny", "One Key", "Wet Feet", "Here and There", "Tremor"
)
def test_a_human_beats_the_limit_in_nine_tries_of_ten_and_does_not_always_take_gold(level):
    maze = make(level.recipe)[1]
    runs = [Human(maze, seed).play(level.rules) for seed in range(10)]
    assert sum(run.outcome is Outcome.CLEARED for run in runs) >= 9
    if level.tier in TIERS[1:]:
        assert any(run.medal is not Medal.GOLD for run in runs)
        assert any(run.steps > maze.steps for run in runs)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.sweep
def test_par_is_about_as_hard_on_each_grid(grid):
    runs = list(sample_runs(grid, 5))
    assert 0.62 < median(run.seconds / run.par for run in runs) < 0.9
    assert sum(bool(run.medal) for run in runs) > 0.95 * len(runs)
