"""Rush and Wild Rush, played by simulated players."""

import json
import zlib

import pytest

from game.files.records.packing import pack_saved_run, unpack_saved_run
from game.maze.generate.build import make
from game.maze.guide import Guide
from game.maze.work import finish
from game.rules.bots.pilot import piloted
from game.rules.escape import demand_of
from game.rules.events import Outcome
from game.rules.modes.game import SavedRun
from game.rules.modes.rush import MOST_SECONDS, Rush
from tests.players import Human, Perfect

GRIDS = {"square", "hex", "triangle", "round", "weave"}
OLD_TWISTS = {"gems", "doors", "portals", "flood", "shifting"}
NEW_TWISTS = {"digs", "gates", "minotaur"}


def maze_of(level):
    return make(level.recipe, demand_of(level.rules)).maze


def twists_of(level):
    options = vars(level.recipe) | vars(level.rules)
    return {name for name in OLD_TWISTS | NEW_TWISTS if options[name]}


def wild_levels(seed, count, **options):
    return [Rush.at(seed, cleared=cleared, wild=True, **options).level for cleared in range(count)]


def play_rush(play, rush):
    """`play` takes a maze and its rules, and returns the finished run."""
    levels = []
    while True:
        levels.append(rush.level)
        run = play(maze_of(rush.level), rush.level.rules)
        if run.outcome is not Outcome.CLEARED:
            return rush, levels
        after = rush.after(run)
        assert after.score > rush.score
        assert rush.seconds_left - run.seconds < after.seconds_left <= MOST_SECONDS
        rush = after


def as_a_human(seed):
    return lambda maze, rules: Human(maze, seed).play(rules)


def test_a_rush_grows_changes_algorithm_rewards_skill_and_ends_for_everyone():
    human, _ = play_rush(as_a_human(1), Rush.at(5))
    perfect, levels = play_rush(lambda maze, rules: Perfect(maze).play(rules), Rush.at(5))
    assert 5 <= human.cleared < perfect.cleared
    assert human.score < perfect.score
    sizes = [level.recipe.room_count for level in levels]
    assert sizes == sorted(set(sizes))
    assert len({level.recipe.algorithm for level in levels[:11]}) == 11
    assert {level.carve_time for level in levels} == {1}


@pytest.mark.sweep
@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("seed", range(3))
def test_a_wild_rush_rewards_skill_and_ends_for_everyone(seed, version):
    start = Rush.at(seed, wild=True, wild_version=version)
    human, _ = play_rush(as_a_human(seed), start)
    pilot, _ = play_rush(piloted, start)
    assert 1 <= human.cleared < pilot.cleared
    assert (pilot.wild, pilot.wild_version) == (True, version)


@pytest.mark.parametrize("seed", range(20))
def test_a_wild_rush_brings_every_grid_in_five_mazes_and_every_twist_in_eight(seed):
    levels = wild_levels(seed, 8)
    twists = [twists_of(level) for level in levels]
    assert {level.recipe.grid for level in levels[:5]} == GRIDS
    assert set().union(*twists) == OLD_TWISTS | NEW_TWISTS
    assert [len(each) for each in twists] == [1, 1, 1, 1, 1, 2, 2, 2]
    assert "minotaur" not in set().union(*twists[:3])


def test_the_first_version_brings_every_grid_and_its_five_twists_in_five_mazes():
    levels = wild_levels(0, 5, wild_version=1)
    assert {level.recipe.grid for level in levels} == GRIDS
    assert set().union(*map(twists_of, levels)) == OLD_TWISTS


@pytest.mark.parametrize(("seed", "count"), [(0, 8), *((seed * 7919, 48) for seed in range(1, 9))])
@pytest.mark.quick_cases("0-8")
def test_every_maze_of_a_wild_rush_can_be_made_has_no_trap_and_can_be_cleared(seed, count):
    for cleared in range(count):
        level = Rush.at(seed, cleared=cleared, left=MOST_SECONDS, wild=True).level
        maze = maze_of(level)
        assert piloted(maze, level.rules).outcome is Outcome.CLEARED, level.recipe.code
        guide = Guide(maze)
        finish(guide.prepare())
        assert finish(guide.find_trap()) is None, level.recipe.code


@pytest.mark.parametrize("version", [1, 2])
def test_a_saved_wild_rush_goes_on_with_the_mazes_of_its_own_version(version):
    rush = Rush.at(3, wild=True, wild_version=version)
    packed = pack_saved_run(SavedRun(rush, [], 0))
    # The first version is stored just as earlier releases stored it.
    assert ("wild_version" in json.loads(zlib.decompress(packed))["rush"]) == (version != 1)
    continued = unpack_saved_run(packed).game
    following = continued.after(piloted(maze_of(continued.level), continued.level.rules))
    assert following.level.recipe == wild_levels(3, 2, wild_version=version)[1].recipe
