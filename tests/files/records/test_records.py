from dataclasses import fields, replace
from datetime import UTC, date, datetime

import pytest

from game.files.records import Records
from game.maze.build import make
from game.maze.grid import SOUTH
from game.maze.recipe import Recipe
from game.rules.game import Game, SavedRun
from game.rules.inputs import Command, Input
from game.rules.level import Level, Rules
from game.rules.par import Medal
from game.rules.run import Outcome, Playback, Run
from game.rules.rush import Rush
from tests.files.records.playing import CORRIDOR, DASH, KEY, add, names, played

DAY = date(2026, 2, 28)
RING = b"\1\1\1\1\0\1\1\1\1"
UNUSUAL = Level(
    Recipe("wilson", 3, 3, seed=10**25, loops=15, min_route=2, outline=RING),
    Rules(90.5, 2.5, hints=3, hint_cost=1.5, hint_time=2, speed=7.5, fog=4, gentle=True),
    carve_time=0.5,
    name="Ring",
    tier="Shapes",
    number=7,
)


@pytest.fixture
def records(tmp_path):
    return Records(tmp_path)


def saved_run(name: str) -> SavedRun:
    return SavedRun(Game(Level(CORRIDOR, name=name)), [(0, DASH)], 9)


def test_new_records_are_empty_and_have_nothing_to_say(tmp_path):
    records = Records(tmp_path / "not yet" / "what? #1 100% дом")
    assert (records.saving, records.take_notices(), records.runs()) == (True, [], [])
    assert (records.best(KEY), records.ghost(KEY), records.cleared(KEY)) == (None, None, False)
    assert (records.unfinished(), records.has_unfinished()) == (None, None)
    assert (tmp_path / "not yet" / "what? #1 100% дом" / "records.sqlite").exists()


def test_a_run_is_there_after_a_restart(records, tmp_path):
    level = Level(CORRIDOR, name="Straight", tier="Easy")
    before = datetime.now(UTC).replace(microsecond=0)
    records.add_run(Game(level), played(level, wait=20))

    (run,) = Records(tmp_path).runs()
    assert (run.code, run.level, run.tier, run.mode) == ("dfs-6x1-1", "Straight", "Easy", "campaign")
    # Five rooms at fifteen a second, after a sixth of a second.
    assert (run.outcome, run.seconds, run.steps, run.hints) == (Outcome.CLEARED, 0.5, 5, 0)
    assert (run.medal, run.gentle) == (Medal.GOLD, False)
    assert before <= run.date <= datetime.now(UTC)


def test_runs_come_newest_first_with_their_modes(records):
    level = Level(CORRIDOR)
    for game in (Game(level), Game(level, day=DAY), Game(level, rush=Rush(1))):
        records.add_run(game, played(level))
    assert [run.mode for run in records.runs()] == ["rush", "daily", "custom"]
    assert [run.mode for run in records.runs(limit=2)] == ["rush", "daily"]


def test_the_best_run_is_the_first_of_the_quickest_without_hints(records):
    add(records, "slow", wait=50)
    add(records, "quick", wait=20)
    add(records, "as quick", wait=20)
    add(records, "assisted", hint=True)
    add(records, "other rules", speed=20)
    assert records.best(KEY).level == "quick"
    assert records.ghost(KEY) == [(20, DASH)]


def test_a_ghost_runs_exactly_as_its_run_did(records):
    run = add(records, wait=33)
    ghost = Playback(Run(run.maze, run.rules), records.ghost(KEY))
    for _ in range(run.tick):
        ghost.advance()
    assert (ghost.run.outcome, ghost.run.footsteps) == (Outcome.CLEARED, run.footsteps)


def test_an_assisted_run_clears_the_level_and_sets_no_best(records):
    add(records, hint=True)
    assert (records.cleared(KEY), records.best(KEY), records.ghost(KEY)) == (True, None, None)


def test_running_out_of_time_is_stored_and_clears_nothing(records):
    key = Level(CORRIDOR, add(records, wait=500, time_limit=1).rules).record_key
    assert [run.outcome for run in records.runs()] == [Outcome.TIME_UP]
    assert (records.cleared(key), records.best(key)) == (False, None)


def test_a_given_key_replaces_the_levels_own(records):
    level = Level(CORRIDOR)
    records.add_run(Game(level), played(level), "as written")
    assert (records.cleared("as written"), records.cleared(KEY)) == (True, False)


def test_a_day_counts_when_its_maze_is_cleared_even_with_a_hint(records):
    level = Level(CORRIDOR, Rules(time_limit=1))
    records.add_run(Game(level, day=date(2026, 1, 1)), played(level))
    records.add_run(Game(level, day=date(2026, 1, 2)), played(level, hint=True))
    records.add_run(Game(level, day=date(2026, 1, 3)), played(level, wait=500))
    add(records)
    assert records.daily_days() == {date(2026, 1, 1), date(2026, 1, 2)}


def test_rushes_are_placed_by_score_and_each_pace_has_its_table(records):
    scores = (300, 500, 100, 300)
    places = [records.add_rush(Rush(10**25, cleared=n, score=score)) for n, score in enumerate(scores)]
    assert places == [1, 1, 3, 3]
    assert records.add_rush(Rush(1, gentle=True, score=5)) == 1
    table = records.rush_scores(gentle=False, limit=3)
    assert [(rush.score, rush.cleared) for rush in table] == [(500, 1), (300, 0), (300, 3)]
    assert [rush.score for rush in records.rush_scores(gentle=True)] == [5]


def test_the_last_algorithm_chosen_is_remembered_by_tier_and_name(records, tmp_path):
    level = Level(name="Thicket", tier="Easy")
    records.choose_algorithm(level, "prim")
    records.choose_algorithm(level, "eller")
    later = Records(tmp_path)
    assert later.chosen_algorithm(level.with_seed(9)) == "eller"
    assert later.chosen_algorithm(replace(level, tier="Hard")) is None
    assert later.chosen_algorithm(replace(level, name="Hedge")) is None


def test_a_choice_that_no_longer_suits_the_level_is_not_offered(records):
    records.choose_algorithm(replace(UNUSUAL, recipe=Recipe()), "eller")
    assert records.chosen_algorithm(UNUSUAL) is None


@pytest.mark.parametrize(
    "name", ["O'Brien's \"maze\"'); DROP TABLE runs;--", "Лабиринт 미로 متاهة 🌀", "a\0b", "007"]
)
def test_names_stay_as_they_were_written(records, name):
    level = Level(CORRIDOR, name=name, tier=name)
    records.add_run(Game(level), played(level))
    records.choose_algorithm(level, "prim")
    records.save_unfinished(saved_run(name))
    assert (records.best(KEY).level, records.best(KEY).tier, records.has_unfinished()) == (name, name, name)
    assert (records.chosen_algorithm(level), records.unfinished()) == ("prim", saved_run(name))


def test_a_name_from_a_file_name_that_is_not_utf8_is_stored_spelt_out(records):
    add(records, "caf\udce9")
    assert names(records) == ["caf\\udce9"]


@pytest.mark.parametrize(
    "game",
    [
        Game(UNUSUAL),
        Game(Level(Recipe.of_drawing(make(UNUSUAL.recipe)[1]))),
        Game(Level(CORRIDOR), rush=Rush(8, gentle=True, cleared=3, score=950, seconds_left=12.345)),
        Game(Level(CORRIDOR), day=DAY),
    ],
    ids=["shape", "drawing", "rush", "daily"],
)
def test_an_unfinished_run_comes_back_whole(records, tmp_path, game):
    saved = SavedRun(game, [(tick, Input(command, SOUTH)) for tick, command in enumerate(Command)], 77)
    records.save_unfinished(saved)
    assert Records(tmp_path).unfinished() == saved


@pytest.mark.parametrize(
    "example", [UNUSUAL, UNUSUAL.rules, UNUSUAL.recipe], ids=["level", "rules", "recipe"]
)
def test_the_unusual_level_sets_every_field_so_that_a_new_one_cannot_go_unsaved(example):
    usual = type(example)()
    unset = {
        each.name for each in fields(example) if getattr(example, each.name) == getattr(usual, each.name)
    }
    assert unset <= {"drawn", "shape", "file"}


def test_two_games_that_close_in_mid_run_both_keep_theirs(records, tmp_path):
    records.save_unfinished(saved_run("first"))
    Records(tmp_path).save_unfinished(saved_run("second"))
    for name in ("second", "first"):
        assert (records.has_unfinished(), records.unfinished()) == (name, saved_run(name))
        records.discard_unfinished()
    assert records.unfinished() is None


def test_a_run_is_saved_over_its_own_earlier_save_also_after_it_is_continued(records, tmp_path):
    Records(tmp_path).save_unfinished(saved_run("another game's"))
    records.save_unfinished(saved_run("first pause"))
    records.save_unfinished(saved_run("second pause"))
    later = Records(tmp_path)
    assert later.unfinished() == saved_run("second pause")
    later.save_unfinished(saved_run("third pause"))
    assert records.has_unfinished() == "third pause"
    later.discard_unfinished()
    assert records.has_unfinished() == "another game's"


def test_only_the_run_that_was_offered_is_discarded(records, tmp_path):
    other = Records(tmp_path)
    Records(tmp_path).save_unfinished(saved_run("offered to both"))
    records.discard_unfinished()
    assert records.unfinished() == other.unfinished() == saved_run("offered to both")
    other.discard_unfinished()
    other.save_unfinished(saved_run("newer"))
    records.discard_unfinished()
    assert records.has_unfinished() == "newer"
