"""What version 3 wrote must open whole in every release. Add to these literals; never change one."""

import zlib

from game.files.campaign import find_game
from game.rules.modes.game import Challenger
from tests.files.records import test_version_2
from tests.files.records.playing import DASH, Sitting, tamper

DESIGN = b"""{"grid": "square", "width": 6, "height": 1, "rooms": "eJxjYIACRjCA8RgAAGMABw==",
    "sides": "eJxjYIACJi4g4IDxGAACegAz", "entrance": 9, "exit": 14, "things": [["gems", 11]], "digs": 0}"""
RUN = b"""{"level": {"name": "Hall"}, "recipe": {"width": 6, "height": 1, "seed": 1}, "outline": null,
    "drawn": null, "rules": {}, "rush": null, "day": null, "replay": [], "ticks": 9,
    "challenger": {"initials": "MIA", "replay": [[80,2,1]], "clock": 120, "assisted": true}}"""
FILE = f"""{test_version_2.FILE}
ALTER TABLE runs ADD maze_key TEXT;
ALTER TABLE runs ADD crown INTEGER NOT NULL DEFAULT 0;
CREATE TABLE mazes (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, design BLOB);
PRAGMA user_version = 3;
UPDATE runs SET key = 'challenge', level_key = 'challenge', mode = 'challenge', code = NULL, maze_key = 'a';
UPDATE runs SET crown = 1;
INSERT INTO mazes VALUES (1, 'a', x'{zlib.compress(DESIGN).hex()}');
UPDATE unfinished SET run = x'{zlib.compress(RUN).hex()}';
"""


def test_it_opens_whole(tmp_path):
    tamper(tmp_path / "records.sqlite", FILE)
    records = Sitting(tmp_path)
    (run,) = records.runs
    assert run.crown is True
    game, is_exact = find_game(run, [], records.maze_of(run))
    assert (game.level.recipe.drawn.steps, game.level.recipe.gems, is_exact) == (5, 1, True)
    (saved,) = records.saved_runs()
    assert saved.game.challenger == Challenger("MIA", [(80, DASH)], 120, True)
    assert records.notices == []
