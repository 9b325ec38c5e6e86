import os
from dataclasses import fields, replace
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import SOUTH
from game.rules.events import Outcome
from game.rules.inputs import Command, Input
from game.rules.level import Level, Rules
from game.rules.modes.daily import Daily
from game.rules.modes.game import Game, SavedRun
from game.rules.modes.rush import Rush
from game.rules.par import Medal
from game.rules.session import Playback, Session
from tests.files.records.playing import CORRIDOR, DASH, LEVEL, Sitting, add, names, played, tamper

DAY = date(2026, 2, 28)
RING = b"\1\1\1\1\0\1\1\1\1"
UNUSUAL = Level(
    Recipe(
        "wilson",
        3,
        3,
        seed=10**25,
        loops=15,
        min_route=2,
        grid="hex",
        entrance="3,3",
        exit="edge",
        doors=1,
        portals=2,
        gems=3,
        digs=2,
        gates=2,
        any_seed=True,
        outline=RING,
    ),
    Rules(90.5, 2.5, hints=3, hint_cost=1.5, hint_time=2, speed=7.5, fog=4, gentle=True, flood=3.5),
    carve_time=0.5,
    name="Ring",
    tier="Shapes",
    number=7,
    file=Path("tiers/shapes.yaml").absolute(),
    edition="second",
    palette="tide",
    seed_was_drawn=True,
    bonus=True,
    countdown=False,
    former_number=2,
)


@pytest.fixture
def records(tmp_path):
    return Sitting(tmp_path)


def saved_run(name: str) -> SavedRun:
    return SavedRun(Game(Level(CORRIDOR, name=name)), [(0, DASH)], 9)


def test_new_records_are_empty_and_have_nothing_to_say(tmp_path):
    folder = tmp_path / "not yet" / ("#1 100% дом" + "?" * (os.name != "nt"))
    records = Sitting(folder)
    assert (records.is_saving, records.notices, records.runs) == (True, [], [])
    assert (records.best(), records.ghost(LEVEL), records.unfinished) == (None, None, [])
    assert (folder / "records.sqlite").exists()


def test_a_run_is_there_after_a_restart(records, tmp_path):
    level = Level(CORRIDOR, name="Straight", tier="Easy")
    before = datetime.now(UTC).replace(microsecond=0)
    records.add_run(Game(level), played(level, wait=20), CORRIDOR.code)

    (run,) = Sitting(tmp_path).runs
    assert (run.code, run.level, run.tier, run.mode) == ("dfs-6x1-1", "Straight", "Easy", "campaign")
    # Five rooms at fifteen a second, after a sixth of a second.
    assert (run.outcome, run.seconds, run.steps, run.hints) == (Outcome.CLEARED, 0.5, 5, 0)
    assert (run.medal, run.gentle) == (Medal.GOLD, False)
    assert before <= run.date <= datetime.now(UTC)


def test_runs_come_oldest_first_with_their_modes(records, tmp_path):
    for game in (Game(LEVEL), Daily(LEVEL, DAY), replace(Rush.at(1), level=LEVEL)):
        records.add_run(game, played(LEVEL), None)
    assert [run.mode for run in records.runs] == ["custom", "daily", "rush"]
    assert Sitting(tmp_path).runs == records.runs


def test_the_best_run_is_the_first_of_the_quickest_without_hints(records):
    add(records, "slow", wait=50)
    add(records, "quick", wait=20)
    add(records, "as quick", wait=20)
    add(records, "assisted", hint=True)
    add(records, "other rules", speed=20)
    assert records.best().level == "quick"
    assert records.ghost(LEVEL) == [(20, DASH)]


def test_a_ghost_runs_exactly_as_its_run_did(records):
    run = add(records, wait=33)
    session = Session(run.maze, run.rules, Playback(records.ghost(LEVEL)))
    session.play(run.tick)
    assert (session.runs[0].outcome, session.runs[0].footsteps) == (Outcome.CLEARED, run.footsteps)


def test_a_replay_or_an_unfinished_run_of_other_rules_is_kept_but_not_played(records, tmp_path):
    add(records, "best")
    records.save_unfinished("token", saved_run("waiting"))
    path = tmp_path / "records.sqlite"
    tamper(path, "UPDATE runs SET rules_version = 7; UPDATE unfinished SET rules_version = 7")
    later = Sitting(tmp_path)
    assert (later.best().level, later.ghost(LEVEL), later.unfinished) == ("best", None, [])
    tamper(path, "UPDATE unfinished SET rules_version = 1")
    assert Sitting(tmp_path).saved_runs() == [saved_run("waiting")]


def test_an_assisted_run_clears_the_level_and_sets_no_best(records):
    add(records, hint=True)
    assert (len(records.clears(LEVEL)), records.best(), records.ghost(LEVEL)) == (1, None, None)


def test_running_out_of_time_is_stored_and_clears_nothing(records):
    level = Level(CORRIDOR, add(records, wait=500, time_limit=1).rules)
    assert ([run.outcome for run in records.runs], records.clears(level)) == ([Outcome.TIME_UP], [])


def test_a_level_with_no_seed_is_cleared_by_any_of_its_mazes_and_each_has_its_own_ghost(records):
    level = LEVEL.with_seed(None)
    first, second = (replace(level.seeded(), recipe=replace(CORRIDOR, seed=seed)) for seed in (5, 6))
    records.add_run(Game(first), played(first), None)
    assert records.best(level).medal is Medal.GOLD
    assert (records.ghost(first), records.ghost(second)) == ([(0, DASH)], None)
    assert records.clears(level.carved_by("prim")) == []


def test_a_day_counts_when_its_maze_is_cleared_even_with_a_hint(records):
    level = Level(CORRIDOR, Rules(time_limit=1))
    for day, run in enumerate((played(level), played(level, hint=True), played(level, wait=500)), 1):
        records.add_run(Daily(level, date(2026, 1, day)), run, None)
    add(records)
    assert records.daily_days() == {date(2026, 1, 1), date(2026, 1, 2)}


def test_a_hint_is_remembered_until_its_maze_is_cleared_and_for_a_daily_maze_for_good(records, tmp_path):
    daily = Daily(LEVEL.with_seed(2), DAY)
    for game in (Game(LEVEL), daily, daily):
        records.note_try(game.level, started=True, hinted=True)
    records.close()
    later = Sitting(tmp_path)
    assert later.tries(LEVEL).hinted
    for game in (Game(LEVEL), daily):
        later.add_run(game, played(game.level), None)
    later = Sitting(tmp_path)
    assert [later.tries(level).hinted for level in (LEVEL, daily.level)] == [False, True]
    assert [run.attempt for run in later.runs] == [None, 2]


def test_rushes_are_placed_by_score_and_each_pace_has_its_table(records):
    scores = (300, 500, 100, 300)
    places = [
        records.add_rush(Rush.at(10**25, cleared=n, score=score).tally) for n, score in enumerate(scores)
    ]
    assert places == [1, 1, 3, 3]
    assert (
        records.add_rush(Rush.at(1, gentle=True, score=5).tally)
        == records.add_rush(Rush.at(1, wild=True).tally)
        == 1
    )
    table = records.rush_scores(gentle=False)[:3]
    assert [(rush.score, rush.cleared) for rush in table] == [(500, 1), (300, 0), (300, 3)]
    assert [rush.score for rush in records.rush_scores(gentle=True)] == [5]


def test_the_last_algorithm_chosen_is_remembered_until_the_level_is_edited(records, tmp_path):
    level = Level(CORRIDOR, name="Thicket", tier="Easy")
    records.choose_algorithm(level, "prim")
    records.choose_algorithm(level, "eller")
    later = Sitting(tmp_path)
    assert later.chosen_algorithm(level) == later.chosen_algorithm(replace(level, name="Hedge")) == "eller"
    assert later.chosen_algorithm(level.carved_by("wilson")) == "wilson"
    assert later.chosen_algorithm(level.with_seed(9)) == "dfs"


def test_a_choice_that_does_not_suit_the_level_is_not_offered(records):
    records.choose_algorithm(UNUSUAL, "eller")
    assert records.chosen_algorithm(UNUSUAL) == "wilson"


@pytest.mark.parametrize(
    "name", ["O'Brien's \"maze\"'); DROP TABLE runs;--", "Лабиринт 미로 متاهة 🌀", "a\0b", "007"]
)
def test_names_stay_as_they_were_written(records, tmp_path, name):
    level = Level(CORRIDOR, name=name, tier=name)
    records.add_run(Game(level), played(level), None)
    records.save_unfinished("token", saved_run(name))
    later = Sitting(tmp_path)
    assert (later.best().level, later.best().tier, later.unfinished[0].title) == (name, name, name)
    assert later.saved_runs() == [saved_run(name)]


def test_a_name_from_a_file_name_that_is_not_utf8_is_stored_spelt_out(records, tmp_path):
    add(records, "caf\udce9")
    assert names(Sitting(tmp_path)) == ["caf\\udce9"]


@pytest.mark.parametrize(
    "game",
    [
        Game(UNUSUAL),
        Game(Level(Recipe.of_drawing(make(Recipe("wilson", 3, 3, 1, outline=RING))[1]))),
        Rush.at(8, gentle=True, cleared=3, score=950, left=12.345),
        Daily.of(DAY),
        replace(Rush.at(8, cleared=7, wild=True), level=Level(rules=Rules(shifting=2.5))),
        Game(Level(rules=Rules(minotaur=4.5))),
    ],
    ids=["shape", "drawing", "rush", "daily", "wild", "minotaur"],
)
def test_an_unfinished_run_comes_back_whole(records, tmp_path, game):
    saved = SavedRun(game, [(tick, Input(command, SOUTH)) for tick, command in enumerate(Command)], 77)
    records.save_unfinished("token", saved)
    (again,) = Sitting(tmp_path).saved_runs()
    assert (again, again.game.level.file) == (saved, game.level.file)


@pytest.mark.parametrize(
    "example", [UNUSUAL, UNUSUAL.rules, UNUSUAL.recipe], ids=["level", "rules", "recipe"]
)
def test_the_unusual_level_sets_every_field_so_that_a_new_one_cannot_go_unsaved(example):
    usual = type(example)()
    unset = {
        each.name for each in fields(example) if getattr(example, each.name) == getattr(usual, each.name)
    }
    # These do not mix with the others, and have cases of their own above.
    assert unset <= {"drawn", "reading", "shape", "shifting", "minotaur"}


def test_a_run_is_saved_over_its_own_earlier_save_and_beside_those_of_other_games(records, tmp_path):
    Sitting(tmp_path).save_unfinished("theirs", saved_run("another game's"))
    records.save_unfinished("mine", saved_run("first pause"))
    records.save_unfinished("mine", saved_run("second pause"))
    assert Sitting(tmp_path).saved_runs() == [saved_run("second pause"), saved_run("another game's")]
    records.discard_unfinished("mine")
    assert Sitting(tmp_path).saved_runs() == [saved_run("another game's")]
