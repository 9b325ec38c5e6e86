"""The main path: its length, the order of its ideas, its choices, and how its difficulty rises."""

from functools import cache
from itertools import pairwise, takewhile
from statistics import fmean

import pytest

from game.errors import InputError
from game.maze.generate.build import make
from game.maze.generate.dig_quality import GOOD, dig_quality
from game.maze.things.gem import Gem
from game.maze.things.lair import minotaurs_start
from game.maze.work import finish
from game.rules.escape import demand_of
from tests.campaign.measures import LEVELS, PATH, TIERS, holds_a_choice, maze_of, trial, worlds
from tests.campaign.walks import Follower, walk_for_the_star

DECISIONS = ("digs", "minotaur", "gates")
SEEDED_DECISIONS = [
    level.name
    for level in PATH
    if not level.recipe.drawn and (level.recipe.digs or level.recipe.gates or level.rules.minotaur)
]
PLAYERS = 10


def ideas_of(level):
    maze = maze_of(level.name)
    rules = level.rules
    amounts = {
        "digs": maze.digs,
        "minotaur": rules.minotaur,
        "flood": rules.flood,
        "shifting": rules.shifting,
    }
    ideas = {idea for idea, amount in amounts.items() if amount}
    ideas |= {thing.kind for thing in maze.things} | {maze.grid.name}
    return ideas - {"square", "levers", "lairs"}


def places_of(idea):
    """The numbers on the path, from 1, of the levels that hold an idea."""
    return [number for number, level in enumerate(PATH, 1) if idea in ideas_of(level)]


@cache
def trial_of(name):
    return trial(maze_of(name), LEVELS[name].rules, PLAYERS)


def test_the_path_has_about_fifty_levels_and_leads_through_every_world():
    assert 45 <= len(PATH) <= 55
    assert PATH[0].name == "First Steps"
    assert list(worlds(PATH)) == list(worlds(LEVELS.values()))
    assert all(len(levels) >= 2 for levels in worlds(PATH).values())


def test_the_algorithm_can_be_chosen_on_two_levels_in_three():
    assert fmean(not level.recipe.drawn for level in PATH) >= 2 / 3


def test_the_player_digs_by_the_sixth_level_and_meets_the_minotaur_by_the_fourteenth():
    assert places_of("digs")[0] <= 6
    assert places_of("minotaur")[0] <= 14


def test_a_newcomer_meets_something_new_within_three_minutes():
    first = list(takewhile(lambda level: not ideas_of(level), PATH))
    # Each level also takes its carving, a countdown and ten seconds at its result.
    assert sum(trial_of(level.name).effort + level.carve_time + 2.4 + 10 for level in first) < 180


@pytest.mark.parametrize("idea", DECISIONS)
def test_a_decision_is_never_away_for_more_than_ten_levels(idea):
    places = [*places_of(idea), len(PATH) + 1]
    assert max(later - earlier - 1 for earlier, later in pairwise(places)) <= 10


def test_each_world_but_the_last_brings_one_idea_in_a_small_level_and_keeps_to_it():
    met = set()
    *earlier, last = worlds(LEVELS.values()).items()
    for world, levels in earlier:
        if world not in TIERS:
            (idea,) = ideas_of(levels[0]) - met
            assert not levels[0].bonus and maze_of(levels[0].name).grid.room_count <= 85
            assert all(idea in ideas_of(level) for level in levels)
            met.add(idea)
        assert all(ideas_of(level) <= met for level in levels)
    assert len(met) == 12
    assert all(len(ideas_of(level) - {"gems"}) >= 2 for level in last[1])


def test_each_world_has_a_description_and_a_palette_of_its_own():
    palettes = ["paper"]
    for world, levels in worlds(LEVELS.values()).items():
        assert "\ndescription: " in levels[0].file.read_text(encoding="utf-8")
        if world not in TIERS:
            palettes += {level.palette for level in levels}
    assert len(set(palettes)) == len(palettes) == 14


def test_the_path_ends_in_a_chase():
    maze = maze_of(PATH[-1].name)
    assert PATH[-1].rules.minotaur
    assert minotaurs_start(maze) in maze.within(10, maze.entrance)
    assert minotaurs_start(maze) not in maze.route


def test_a_choice_needs_a_second_way_that_is_both_different_and_short_enough():
    assert holds_a_choice(maze_of("Horns"))  # two sides of one loop
    assert not holds_a_choice(maze_of("First Steps"))  # a tree
    assert not holds_a_choice(maze_of("Undertow"))  # the other way is over three times as long


@pytest.mark.sweep
def test_six_levels_in_ten_hold_a_real_choice_of_route():
    assert fmean(holds_a_choice(maze_of(level.name)) for level in PATH) >= 0.6


@pytest.mark.parametrize("name", [level.name for level in PATH if level.recipe.digs and level.recipe.gems])
def test_the_star_can_be_won_where_there_are_digs(name):
    maze = maze_of(name)
    assert maze.things_of(Gem)
    assert Follower(maze, walk_for_the_star(maze)).play(LEVELS[name].rules).star


@pytest.mark.parametrize("name", ["Two Picks", "The Deep Seam", "Cut Comb", "Knock Through"])
def test_a_seeded_level_that_is_about_digging_asks_a_good_question(name):
    assert finish(dig_quality(maze_of(name))) == pytest.approx(GOOD, abs=0.01)


@pytest.mark.sweep
@pytest.mark.parametrize("name", SEEDED_DECISIONS)
def test_three_in_four_of_the_algorithms_give_a_maze_that_can_be_played(name):
    level = LEVELS[name]
    algorithms = level.recipe.algorithms()
    refused = []
    for algorithm in algorithms:
        try:
            make(level.carved_by(algorithm).recipe, demand_of(level.rules))
        except InputError:
            refused.append(algorithm)
    assert len(refused) <= len(algorithms) / 4


@pytest.mark.parametrize("name", [level.name for level in PATH])
@pytest.mark.quick_cases("First Cut", "Undertow")
def test_every_simulated_human_clears_the_level_and_they_need_three_tries_at_most_on_average(name):
    assert trial_of(name).mean_tries <= 3


@pytest.mark.sweep
def test_each_world_ends_harder_than_it_starts():
    for world, levels in worlds(PATH).items():
        assert trial_of(levels[-1].name).effort > trial_of(levels[0].name).effort, world


@pytest.mark.sweep
def test_a_new_idea_starts_with_a_level_that_is_easier_than_the_one_before():
    for before, level in pairwise(PATH):
        if level.tier != before.tier and level.tier not in TIERS:
            assert trial_of(level.name).effort < trial_of(before.name).effort, level.name


@pytest.mark.sweep
def test_each_quarter_of_the_path_takes_more_effort_than_the_one_before():
    efforts = [trial_of(level.name).effort for level in PATH]
    borders = [len(efforts) * quarter // 4 for quarter in range(5)]
    means = [fmean(efforts[start:end]) for start, end in pairwise(borders)]
    assert means == sorted(means)
