"""The campaign, Rush and the daily maze, played by simulated players."""

from datetime import date, timedelta
from statistics import median

import pytest

from game.maze.algorithms import ALGORITHMS
from game.maze.build import make
from game.maze.grids import GRIDS
from game.rules.daily import Daily, streak
from game.rules.inputs import Command, Input, Kind
from game.rules.par import Medal
from game.rules.run import Outcome, Run
from game.rules.rush import MOST_SECONDS, Rush
from tests.players import Human, Perfect, campaign, sample_runs

LEVELS = campaign()
each_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: f"{level.tier}-{level.number}")


def test_the_campaign_has_five_tiers_of_named_seeded_levels_and_every_algorithm():
    tiers = {}
    for level in LEVELS:
        tiers.setdefault(level.tier, []).append(level)
    assert list(tiers) == ["Easy", "Normal", "Hard", "Expert", "Abyss"]
    assert all(len(levels) >= 5 for levels in tiers.values())
    assert len({level.name for level in LEVELS}) == len(LEVELS)
    assert all(level.recipe.seed is not None for level in LEVELS)
    assert {level.recipe.algorithm for level in LEVELS} == set(ALGORITHMS)
    for name in ("Easy", "Normal", "Hard"):
        assert {level.recipe.algorithm for level in tiers[name]} >= {"dfs", "prim", "kruskal"}
    assert not any(level.rules.time_limit or level.rules.par_multiple for level in tiers["Easy"])


@each_level
def test_a_perfect_player_takes_gold_and_h_works(level):
    maze = make(level.recipe)[1]
    run = Perfect(maze).play(level.rules)
    assert (run.medal, run.steps) == (Medal.GOLD, maze.steps)
    assert Run(maze, level.rules).advance([Input(Command.HINT)]) == [(Kind.HINT_SHOWN, maze.entrance)]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_perfect_player_takes_gold_with_any_algorithm_that_is_picked(algorithm):
    for level in LEVELS[::6]:
        if algorithm in level.recipe.algorithms():
            maze = make(level.carved_by(algorithm).recipe)[1]
            assert Perfect(maze).play(level.rules).medal is Medal.GOLD


@each_level
def test_a_human_beats_the_limit_in_nine_tries_of_ten_and_does_not_always_take_gold(level):
    maze = make(level.recipe)[1]
    runs = [Human(maze, seed).play(level.rules) for seed in range(10)]
    assert sum(run.outcome is Outcome.CLEARED for run in runs) >= 9
    if level.tier != "Easy":
        assert any(run.medal is not Medal.GOLD for run in runs)
        assert any(run.steps > maze.steps for run in runs)


def play_rush(player):
    rush, levels = Rush.at(5), []
    while True:
        levels.append(rush.level)
        run = player(make(rush.level.recipe)[1]).play(rush.level.rules)
        if run.outcome is Outcome.TIME_UP:
            return rush, levels
        after = rush.after(run)
        assert after.score > rush.score
        assert rush.seconds_left - run.seconds < after.seconds_left <= MOST_SECONDS
        rush = after


def test_a_rush_grows_changes_algorithm_rewards_skill_and_ends_for_everyone():
    human, _ = play_rush(lambda maze: Human(maze, 1))
    perfect, levels = play_rush(Perfect)
    assert 5 <= human.cleared < perfect.cleared
    assert human.score < perfect.score
    sizes = [level.recipe.room_count for level in levels]
    assert sizes == sorted(set(sizes))
    assert len({level.recipe.algorithm for level in levels[:11]}) == 11
    assert {level.carve_time for level in levels} == {1}


def test_a_date_gives_everyone_the_same_maze_in_every_release():
    levels = [Daily.of(date(2027, 1, 4) + timedelta(days=days)).level for days in range(7)]
    assert [(level.recipe.code, level.rules.fog) for level in levels] == [
        ("growing-tree-22x13-20270104", None),
        ("growing-tree-26x16-20270105", None),
        ("dfs-30x18-20270106-loops15", None),
        ("growing-tree-34x20-20270107", None),
        ("hunt-and-kill-24x14-20270108", 7),
        ("hunt-and-kill-42x24-20270109-loops10", None),
        ("prim-30x18-20270110-loops10", 6),
    ]


@pytest.mark.parametrize(
    ("days_ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)]
)
def test_a_streak_counts_days_in_a_row_up_to_today_or_yesterday(days_ago, length):
    today = date(2028, 3, 1)
    assert streak({today - timedelta(days=days) for days in days_ago}, today) == length


@pytest.mark.parametrize("grid", GRIDS)
def test_par_is_about_as_hard_on_each_grid(grid):
    runs = list(sample_runs(grid, 5))
    assert 0.62 < median(run.seconds / run.par for run in runs) < 0.9
    assert sum(bool(run.medal) for run in runs) > 0.95 * len(runs)
