"""The campaign, played by simulated players."""

from itertools import groupby, takewhile
from statistics import median

import pytest

from game.look.level_palettes import NAMED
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
    assert all(level.recipe.seed is not None for level in LEVELS)
    assert {level.recipe.algorithm for level in LEVELS} == set([*ALGORITHMS][:11])
    for name in ("Easy", "Normal", "Hard"):
        assert {level.recipe.algorithm for level in tiers[name]} >= {"dfs", "prim", "kruskal"}
    assert not any(level.rules.time_limit or level.rules.par_multiple for level in tiers["Easy"])


@each_level
def test_a_perfect_player_earns_every_mark_and_h_works(level):
    maze = make(level.recipe)[1]
    run = Perfect(maze).play(level.rules)
    assert (run.medal, run.ace) == (Medal.GOLD, True)
    assert run.steps == maze.steps or level.rules.shifting
    assert not maze.things_of(Gem) or Collector(maze).play(level.rules).star
    assert Run(maze, level.rules).advance([Input(Command.HINT)]) == [(EventKind.HINT_SHOWN, maze.entrance)]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.quick_cases("dfs", "prim", "kruskal")
def test_a_perfect_player_takes_gold_with_any_algorithm_that_is_picked(algorithm):
    for level in [level for level in LEVELS if level.tier in TIERS][::6]:
        if algorithm in level.recipe.algorithms():
            maze = make(level.carved_by(algorithm).recipe)[1]
            assert Perfect(maze).play(level.rules).medal is Medal.GOLD


@each_level
@pytest.mark.quick_cases(
    "Easy-1", "Normal-2", "Treasury-1", "Locksmith-1", "High Water-1", "Looking Glass-1", "Fault Line-1"
)
def test_a_human_beats_the_limit_in_nine_tries_of_ten_and_does_not_always_take_gold(level):
    maze = make(level.recipe)[1]
    runs = [Human(maze, seed).play(level.rules) for seed in range(10)]
    assert sum(run.outcome is Outcome.CLEARED for run in runs) >= 9
    if level.tier in TIERS[1:]:
        assert any(run.medal is not Medal.GOLD for run in runs)
        assert any(run.steps > maze.steps for run in runs)


def ideas_of(level):
    named = {"flood": level.rules.flood, "shifting": level.rules.shifting, level.recipe.grid: True}
    named |= {kind: getattr(level.recipe, kind) for kind in ("doors", "portals", "gems")}
    return {name for name, value in named.items() if value} - {"square"}


def test_each_world_brings_one_idea_in_a_tiny_level_has_its_own_palette_and_ends_in_its_largest():
    met, palettes = set(), ["paper"]
    for tier, levels in groupby(LEVELS, lambda level: level.tier):
        if tier not in TIERS:
            first, *_, last = levels = list(levels)
            (idea,) = ideas_of(first)
            assert idea not in met and first.recipe.room_count <= 45
            met.add(idea)
            assert all({idea} <= ideas_of(level) <= met for level in levels)
            assert last.recipe.room_count == max(level.recipe.room_count for level in levels)
            palettes += {level.palette for level in levels}
    assert (len(met), sorted(palettes)) == (9, sorted(NAMED))


def test_a_newcomer_meets_something_new_within_three_minutes():
    first = list(takewhile(lambda level: not ideas_of(level), LEVELS))
    runs = [Human(make(level.recipe)[1], 0).play(level.rules) for level in first]
    # With each one's carving, countdown and ten seconds at its result.
    assert (
        sum(run.seconds + level.carve_time + 2.4 + 10 for run, level in zip(runs, first, strict=True)) < 180
    )


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("hex")
def test_par_is_about_as_hard_on_each_grid(grid):
    runs = list(sample_runs(grid, 5))
    assert 0.62 < median(run.seconds / run.par for run in runs) < 0.9
    assert sum(bool(run.medal) for run in runs) > 0.95 * len(runs)
