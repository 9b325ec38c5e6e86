"""What version 1 wrote must open whole in every release. Add to these literals; never change one."""

import sqlite3
import zlib
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from operator import attrgetter
from types import SimpleNamespace

import pytest

from game.files.records import file, schema
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import EAST, SOUTH, WEST
from game.maze.grids.square import SquareGrid
from game.maze.maze import survey
from game.maze.work import finish
from game.rules.inputs import Command, Input
from game.rules.level import Level, Rules
from game.rules.modes.daily import Daily
from game.rules.modes.game import SavedRun
from game.rules.modes.rush import Rush
from game.rules.par import Medal
from tests.files.records.playing import Sitting, add, names, tamper

REPLAY = "[[0,1,1],[4,3,1],[9,2,2],[9,5,0],[30,4,0],[31,6,5],[40,7,10]]"
SHAPED = """{
    "level": {"carve_time": 1, "name": "Rush 4", "tier": null, "number": null},
    "recipe": {"algorithm": "prim", "width": 3, "height": 2, "seed": 11, "loops": 10, "min_route": 2},
    "outline": "AQEBAQAB", "drawn": null,
    "rules": {"time_limit": null, "par_multiple": 3.0, "hints": null, "hint_cost": 8, "hint_time": null,
              "speed": 10, "fog": null, "gentle": false},
    "rush": {"seed": 8, "gentle": false, "cleared": 3, "score": 950, "seconds_left": 12.5},
    "day": null, "replay": [], "ticks": 0}"""
DRAWN = """{
    "level": {"carve_time": 2.5, "name": "Hook", "tier": "Drawn", "number": 2},
    "recipe": {"algorithm": "dfs", "width": 2, "height": 2, "seed": null, "loops": 0, "min_route": 0},
    "outline": null,
    "drawn": {"inside": "AAAAAAABAQAAAQEAAAAAAA==", "sides": "AAAAAAACDAAAAgkAAAAAAA==",
              "entrance": 5, "exit": 9},
    "rules": {"time_limit": 90, "par_multiple": null, "hints": 2, "hint_cost": 5, "hint_time": 3,
              "speed": 7.5, "fog": 4, "gentle": true},
    "rush": null, "day": "2026-03-01", "replay": [[3,1,3]], "ticks": 50}"""


def blob(text: str) -> str:
    return f"x'{zlib.compress(text.encode()).hex()}'"


FILE = f"""
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL, code TEXT, level TEXT, tier TEXT, mode TEXT NOT NULL, day TEXT,
    outcome TEXT NOT NULL, seconds REAL NOT NULL, steps INTEGER NOT NULL, hints INTEGER NOT NULL,
    par INTEGER NOT NULL, medal TEXT, gentle INTEGER NOT NULL, date TEXT NOT NULL, replay BLOB);
CREATE INDEX runs_by_key ON runs (key, outcome, hints, seconds);
CREATE INDEX runs_by_day ON runs (outcome, day) WHERE day IS NOT NULL;
CREATE TABLE rushes (
    id INTEGER PRIMARY KEY, seed TEXT NOT NULL, gentle INTEGER NOT NULL, score INTEGER NOT NULL,
    cleared INTEGER NOT NULL, date TEXT NOT NULL);
CREATE TABLE algorithms (
    id INTEGER PRIMARY KEY, tier TEXT NOT NULL, level TEXT NOT NULL, algorithm TEXT NOT NULL,
    UNIQUE (tier, level));
CREATE TABLE unfinished (
    id INTEGER PRIMARY KEY, token TEXT NOT NULL, title TEXT NOT NULL, date TEXT NOT NULL, run BLOB NOT NULL);
PRAGMA user_version = 1;
INSERT INTO runs VALUES
    (1, 'a', 'prim-26x16-4821', 'Thicket', 'Normal', 'campaign', NULL, 'cleared', 21.25, 48, 0, 19, 'silver',
     0, '2026-03-01T18:30:00+01:00', {blob(REPLAY)}),
    (2, 'b', NULL, NULL, NULL, 'custom', NULL, 'time up', 60, 7, 2, 38, NULL,
     1, '2026-03-01T18:30:00+01:00', {blob("[]")}),
    (3, 'c', 'dfs-9x9-3', 'Daily', NULL, 'daily', '2026-02-28', 'cleared', 9.5, 30, 0, 12, 'gold',
     0, '2026-03-01T18:30:00+01:00', NULL);
INSERT INTO rushes VALUES (1, '8', 1, 950, 3, '2026-03-01T18:30:00+01:00');
INSERT INTO algorithms VALUES (1, 'Normal', 'Thicket', 'kruskal');
INSERT INTO unfinished VALUES
    (1, 'one', 'Rush 4', '2026-03-01T18:30:00+01:00', {blob(SHAPED)}),
    (2, 'two', 'Hook', '2026-03-01T18:30:00+01:00', {blob(DRAWN)});
"""
COLUMNS = "code level tier mode outcome seconds steps hints par medal gentle"
WHEN = datetime(2026, 3, 1, 18, 30, tzinfo=timezone(timedelta(hours=1)))
HOOK_SIDES = bytes([0, 0, 0, 0, 0, 2, 12, 0, 0, 2, 9, 0, 0, 0, 0, 0])
HOOK = Level(
    Recipe.of_drawing(finish(survey(SquareGrid.of(2, 2), HOOK_SIDES, 5, [9]))),
    Rules(time_limit=90, hints=2, hint_cost=5, hint_time=3, speed=7.5, fog=4, gentle=True),
    carve_time=2.5,
    name="Hook",
    tier="Drawn",
    number=2,
)


@pytest.fixture
def records(tmp_path):
    tamper(tmp_path / "records.sqlite", FILE)
    records = Sitting(tmp_path)
    yield records
    assert records.notices == []


def named(key):
    """Stands for the level that has this record key."""
    return SimpleNamespace(record_key=key, recipe=Recipe(seed=1), rules=Rules(), tier=None, name=None)


@pytest.mark.parametrize("sitting", ["that migrates it", "after that"])
def test_its_runs_open_whole(records, tmp_path, sitting):
    records = records if sitting == "that migrates it" else Sitting(tmp_path)
    read = attrgetter(*COLUMNS.split())
    assert list(map(read, records.runs)) == [
        ("prim-26x16-4821", "Thicket", "Normal", "campaign", "cleared", 21.25, 48, 0, 19, "silver", False),
        (None, None, None, "custom", "time up", 60, 7, 2, 38, None, True),
        ("dfs-9x9-3", "Daily", None, "daily", "cleared", 9.5, 30, 0, 12, "gold", False),
    ]
    assert [run.assisted for run in records.runs] == [False, True, False]
    assert {(run.date, run.rules_version) for run in records.runs} == {(WHEN, 1)}
    assert records.best(named("a")) == records.runs[0]
    assert records.daily_days() == {date(2026, 2, 28)}


def test_its_replays_open_whole(records):
    assert records.ghost(named("a")) == [
        (0, Input(Command.PRESS, EAST)),
        (4, Input(Command.RELEASE, EAST)),
        (9, Input(Command.DASH, SOUTH)),
        (9, Input(Command.HINT)),
        (30, Input(Command.LET_GO)),
        (31, Input(Command.WALK_TO, 5)),
        (40, Input(Command.STEER, 10)),
    ]
    assert records.ghost(named("c")) is None


def test_its_scores_and_choices_open_whole(records):
    assert [(row.score, row.cleared, row.date) for row in records.rush_scores(gentle=True)] == [
        (950, 3, WHEN)
    ]
    assert records.chosen_algorithm(Level(name="Thicket", tier="Normal")) == "kruskal"


def test_its_unfinished_runs_open_whole(records):
    assert [row.title for row in records.unfinished] == ["Hook", "Rush 4"]
    drawn, shaped = records.saved_runs()
    assert drawn == SavedRun(Daily(HOOK, date(2026, 3, 1)), [(3, Input(Command.PRESS, WEST))], 50)
    assert list(drawn.game.level.recipe.drawn.route) == [5, 6, 10, 9]

    recipe = Recipe("prim", 3, 2, seed=11, loops=10, min_route=2, outline=b"\1\1\1\1\0\1")
    level = Level(recipe, Rules(par_multiple=3, hint_cost=8), carve_time=1, name="Rush 4")
    rush = Rush(level, seed=8, gentle=False, cleared=3, score=950, seconds_left=12.5)
    assert shaped == SavedRun(rush, [], 0)


def test_its_choice_is_tied_to_the_level_as_it_is_first_met(records, tmp_path):
    level = Level(name="Thicket", tier="Normal")
    records.adopt_choices([level])
    later = Sitting(tmp_path)
    assert [later.chosen_algorithm(each) for each in (level, level.carved_by("prim"))] == ["kruskal", "prim"]


def test_its_run_of_a_level_with_no_seed_counts_for_that_level(records):
    level = Level(Recipe("prim"), name="Thicket", tier="Normal")
    assert records.best(level).medal is Medal.SILVER
    assert records.clears(level.carved_by("dfs")) == records.clears(replace(level, name="Hedge")) == []


def test_the_command_reads_it_and_leaves_it_as_version_1(tmp_path):
    tamper(path := tmp_path / "records.sqlite", FILE)
    before = path.read_bytes()
    assert (len(file.read(path)), path.read_bytes()) == (7, before)


def test_a_damaged_one_gives_up_its_good_rows(tmp_path):
    tamper(tmp_path / "records.sqlite", FILE + "UPDATE runs SET outcome = 'won' WHERE id = 2")
    records = Sitting(tmp_path)
    assert (names(records), len(records.unfinished), len(records.notices)) == (["Thicket", "Daily"], 2, 1)


def test_a_migration_that_fails_half_way_leaves_it_as_it_was(tmp_path, monkeypatch):
    tamper(path := tmp_path / "records.sqlite", FILE)
    before = path.read_bytes()
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS[:-1], f"{schema.STEPS[-1]}; NONSENSE"))
    with pytest.raises(sqlite3.OperationalError):
        file.write(path, [], wait=0)
    assert path.read_bytes() == before


def test_it_takes_new_runs(records):
    add(records, "new")
    assert names(records) == ["Thicket", None, "Daily", "new"]


def test_record_keys_never_change():
    assert Level(Recipe("prim", 26, 16, 4821)).record_key == "03236887a52d1030fac7238fd869987a"
    assert HOOK.record_key == "68bfa596e7615a832d0ccdc034ec14a1"
