"""What version 2 wrote must open whole in every release. Add to these literals; never change one."""

import zlib
from pathlib import Path

from game.maze.generate.recipe import Recipe
from game.rules.level import Level
from game.rules.modes.game import Game, SavedRun
from tests.files.records.playing import DASH, Sitting, tamper

RUN = b"""{
    "level": {"carve_time": 4, "name": "Any", "tier": "Mine", "number": 1, "file": "/tiers/mine.yaml",
              "edition": "first", "seed_was_drawn": true, "palette": "paper"},
    "recipe": {"algorithm": "prim", "width": 26, "height": 16, "seed": 4821, "loops": 0, "min_route": 0,
               "grid": "square", "entrance": "corner", "exit": "furthest", "doors": 0, "portals": 0,
               "gems": 0, "any_seed": true},
    "outline": null, "drawn": null,
    "rules": {"time_limit": null, "par_multiple": null, "hints": null, "hint_cost": 0, "hint_time": null,
              "speed": 10, "fog": null, "gentle": false, "flood": null, "shifting": 0},
    "rush": null, "day": null, "replay": [[0,2,1]], "ticks": 9}"""
FILE = f"""
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL, code TEXT, level TEXT, tier TEXT, mode TEXT NOT NULL, day TEXT,
    outcome TEXT NOT NULL, seconds REAL NOT NULL, steps INTEGER NOT NULL, hints INTEGER NOT NULL,
    par INTEGER NOT NULL, medal TEXT, gentle INTEGER NOT NULL, date TEXT NOT NULL, replay BLOB,
    rules_version INTEGER NOT NULL DEFAULT 1, level_key TEXT, algorithm TEXT, gems INTEGER NOT NULL DEFAULT 0,
    star INTEGER NOT NULL DEFAULT 0, ace INTEGER NOT NULL DEFAULT 0, assisted INTEGER NOT NULL DEFAULT 0,
    attempt INTEGER, rules TEXT, player INTEGER, player_name TEXT, place INTEGER);
CREATE TABLE rushes (
    id INTEGER PRIMARY KEY, seed TEXT NOT NULL, gentle INTEGER NOT NULL, score INTEGER NOT NULL,
    cleared INTEGER NOT NULL, date TEXT NOT NULL, wild INTEGER NOT NULL DEFAULT 0);
CREATE TABLE unfinished (
    id INTEGER PRIMARY KEY, token TEXT NOT NULL, title TEXT NOT NULL, date TEXT NOT NULL, run BLOB NOT NULL,
    rules_version INTEGER NOT NULL DEFAULT 1, ticks INTEGER);
CREATE TABLE tries (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, count INTEGER NOT NULL, hinted INTEGER NOT NULL);
CREATE TABLE choices (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, algorithm TEXT NOT NULL);
PRAGMA user_version = 2;
INSERT INTO runs VALUES (
    1, '03236887a52d1030fac7238fd869987a', 'prim-26x16-4821', 'Any', 'Mine', 'campaign', NULL, 'cleared',
    21.25, 48, 0, 19, 'silver', 0, '2026-12-26T18:30:00+01:00', x'{zlib.compress(b"[[0,2,1]]").hex()}',
    1, '24e34ed0bc812f37bacae6adf2636cac', 'prim', 3, 1, 0, 0, NULL, '{{"fog": null}}', NULL, NULL, NULL);
INSERT INTO rushes VALUES (1, '8', 0, 950, 3, '2026-12-26T18:30:00+01:00', 1);
INSERT INTO tries VALUES (1, '03236887a52d1030fac7238fd869987a', 2, 1);
INSERT INTO choices VALUES (1, '24e34ed0bc812f37bacae6adf2636cac', 'eller');
INSERT INTO unfinished VALUES
    (1, 'one', 'Any', '2026-12-26T18:30:00+01:00', x'{zlib.compress(RUN).hex()}', 1, 9);
"""


def test_it_opens_whole(tmp_path):
    tamper(tmp_path / "records.sqlite", FILE)
    records, unseeded = Sitting(tmp_path), Level(Recipe("prim"))
    level = Level(
        Recipe("prim", seed=4821), name="Any", tier="Mine", number=1, edition="first", seed_was_drawn=True
    )
    assert (records.best(unseeded).seconds, records.best(level).algorithm) == (21.25, "prim")
    assert (records.ghost(level), records.chosen_algorithm(unseeded)) == ([(0, DASH)], "eller")
    assert (records.runs[0].gems, records.runs[0].star, records.tries(level).hinted) == (3, True, True)
    assert [row.score for row in records.rush_scores(gentle=False, wild=True)] == [950]
    (saved,) = records.saved_runs()
    assert (saved, saved.game.level.file) == (SavedRun(Game(level), [(0, DASH)], 9), Path("/tiers/mine.yaml"))
    assert records.notices == []
