"""Challenge files: what is sent arrives, and whatever else arrives is refused."""

import gzip
import json
import os
import zlib
from base64 import b64encode
from dataclasses import fields, replace
from datetime import date
from pathlib import Path
from random import Random

import pytest

from game.errors import InputError, MachineError
from game.files.campaign import find_game
from game.files.challenges.format import RULE_RANGES
from game.files.challenges.sending import challenge_of, save_challenge
from game.files.design_data import design_as_data
from game.files.progress import CampaignProgress
from game.maze.codes import parse_code
from game.maze.design import Design
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.work import finish
from game.rules.level import Level, Rules
from game.rules.modes.daily import Daily
from game.rules.modes.game import Game, SavedRun
from game.rules.modes.rush import Rush
from tests.challenges import CORRIDOR, clear, forged, received, sent
from tests.designs import solvable_mazes
from tests.files.records.playing import Sitting, played, tamper

RING = bytes(0 if 4 <= x < 8 and 4 <= y < 6 else 1 for y in range(10) for x in range(12))


def coded(code, **rules):
    return Game(Level(parse_code(code), Rules(**rules)))


def shaped(grid="square", rules=None, **recipe):
    recipe = Recipe("kruskal", 12, 10, seed=3, grid=grid, outline=RING, **recipe)
    return Game(Level(recipe, rules or Rules(), name="Ring"))


def edited(grid):
    return Game(Level(Recipe.of_drawing(next(solvable_mazes(grid, 1))), name="Edited"))


GAMES = {
    "coded": lambda: coded("prim-8x6-4"),
    "slower": lambda: coded("prim-8x6-4", gentle=True, speed=7.5, fog=3, hints=0, par_multiple=3),
    "min_route": lambda: Game(Level(Recipe("prim", 8, 6, seed=1, min_route=16))),
    "things": lambda: coded("kruskal-14x12-2-doors2-portals2-gems5", flood=5),
    "digs and gates": lambda: coded("kruskal-14x12-2-digs2-gates3"),
    "shifting": lambda: coded("dfs-9x9-2-hex", shifting=3),
    "minotaur": lambda: coded("kruskal-14x9-2-loops30", minotaur=3),
    "daily": lambda: Daily.of(date(2026, 3, 2)),
    "rush": lambda: Rush.at(8, cleared=2, left=12.345),
    "wild rush": lambda: Rush.at(8, cleared=6, wild=True),
    "own colours": lambda: Game(replace(coded("dfs-4x4-1").level, palette="101010 202020 eeeeee")),
    "shaped min_route": lambda: shaped(min_route=45),
    "shaped minotaur": lambda: shaped(rules=Rules(minotaur=2), loops=60),
    "shaped digs": lambda: shaped(digs=2, gates=2),
}
for _grid in GRIDS:
    GAMES[f"edited {_grid}"] = lambda grid=_grid: edited(grid)
for _grid in ("square", "hex", "triangle", "weave"):
    GAMES[f"shaped {_grid} flood"] = lambda grid=_grid: shaped(
        grid, Rules(flood=4), doors=1, gems=3, loops=20
    )
    GAMES[f"shaped {_grid} shifting"] = lambda grid=_grid: shaped(
        grid, Rules(shifting=5), portals=1, loops=20
    )


@pytest.mark.quick_cases("result-slower", "*-min_route", "rec*-edited hex", "rec*-shaped hex shifting")
@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("source", ["result", "records with no tier left"])
def test_any_cleared_run_arrives_step_for_step(kind, source, home):
    game = GAMES[kind]()
    records = Sitting(home)
    run = clear(records, game)
    if source == "result":
        content = sent(records, game)
    else:
        later = Sitting(home)
        (stored,) = later.runs
        content = finish(challenge_of(stored, find_game(stored, [], later.maze_of(stored)), "ABC"))
    arrived = received(content)
    assert (arrived.run.footsteps, arrived.run.maze.sides) == (run.footsteps, run.maze.sides)
    assert (arrived.game.sender.clock, arrived.run.gems, arrived.run.par) == (run.clock, run.gems, run.par)
    assert (arrived.game.level.rules, arrived.game.level.name) == (game.level.rules, game.level.name)
    assert (arrived.game.calendar_day, arrived.game.tally, arrived.game.level.tier) == (None, None, None)
    assert len(content) < 4000


def test_every_rule_has_a_range():
    assert {*RULE_RANGES, "gentle"} == {rule.name for rule in fields(Rules)}


def test_the_file_holds_no_path_and_no_time(home):
    level = Level(parse_code("dfs-6x1-1"), name="Hall", tier="Mine", file=home / "secret.yaml")
    records = Sitting(home)
    clear(records, Game(level))
    content = sent(records, Game(level))
    assert b"secret" not in content
    assert set(json.loads(content)) == {*CORRIDOR, "checksum"}


def test_the_time_comes_from_the_inputs_whatever_else_the_file_claims():
    assert received(forged()).run.seconds == 1
    assert received(forged(seconds=0.1, clock=1)).run.seconds == 1
    assert received(forged(inputs=[[200, 2, 1]])).run.seconds == 2


def test_a_hint_in_the_inputs_is_marked_and_paid_for_even_if_the_file_denies_it():
    sender = received(forged(rules={"hint_cost": 5}, inputs=[[0, 5, 0], [80, 2, 1]])).game.sender
    assert (sender.assisted, sender.clock) == (True, 6 * 120)
    assert not received(forged()).game.sender.assisted


def test_a_hint_from_an_earlier_try_is_marked_too(home):
    game = coded("dfs-6x1-1")
    records = Sitting(home)
    run = played(game.level)
    run.hinted_before = True
    records.add_run(game, run, "dfs-6x1-1")
    assert received(sent(records, game)).game.sender.assisted


def test_names_cannot_steer_a_terminal_or_turn_the_writing_round():
    game = received(forged(initials="\x1b[2J", name="a\x07\u202eb\ud800\n" + "c" * 500)).game
    assert (game.sender.initials, game.level.name) == ("[2", "a  b  " + "c" * 94)


def design(**changes):
    return design_as_data(Design.of(make(parse_code("dfs-6x1-1")).maze)) | changes


def bomb():
    return b64encode(zlib.compress(bytes(50_000_000))).decode()


REFUSED = {
    "empty": (lambda: b"", "not a challenge"),
    "cut short": (lambda: forged()[:-9], "not a challenge"),
    "other JSON": (lambda: b'{"width": 3}', "not a challenge"),
    "a list": (lambda: b"[1]", "not a challenge"),
    "deep": (lambda: b"[" * 200_000, "not a challenge"),
    "long number": (lambda: b'{"a": ' + b"9" * 100_000 + b"}", "not a challenge"),
    "gzip": (lambda: gzip.compress(forged()), "not a challenge"),
    "one digit": (lambda: forged().replace(b"[80,", b"[10,"), "was changed"),
    "newer": (lambda: b'{"format": "mazecarver challenge", "version": 2}', "newer release"),
    "newer rules": (lambda: forged(rules_version=2), "newer release"),
    "no version": (lambda: forged(version=True), "damaged"),
    "initials": (lambda: forged(initials=["A"]), "damaged"),
    "huge code": (lambda: forged(maze="dfs-100000x100000-1"), "maze"),
    "slow code": (lambda: forged(maze="aldous-broder-1000x1000-1"), "maze"),
    "path": (lambda: forged(maze="maze.txt"), "maze"),
    "huge design": (lambda: forged(maze=design(width=10**6, height=10**6)), "maze"),
    "zip bomb": (lambda: forged(maze=design(sides=bomb())), "maze"),
    "no exit": (lambda: forged(maze=design(exit=None)), "maze"),
    "speed": (lambda: forged(rules={"speed": 1000}), "rules"),
    "not a number": (lambda: forged(rules={"speed": float("nan")}), "rules"),
    "time back": (lambda: forged(rules={"hint_cost": -5}), "rules"),
    "tiny rate": (lambda: forged(rules={"shifting": 1e-320}), "rules"),
    "half a room": (lambda: forged(rules={"fog": 2.5}), "rules"),
    "unknown rule": (lambda: forged(rules={"map": "maze.txt"}), "rules"),
    "clashing rules": (lambda: forged(rules={"flood": 1, "shifting": 1}), "rules"),
    "palette": (lambda: forged(palette="00ff00 00ff00 00ff00"), "rules"),
    "far future": (lambda: forged(inputs=[[10**12, 2, 1]]), "too long"),
    "backwards": (lambda: forged(inputs=[[9, 4, 0], [-5, 2, 1]]), "too long"),
    "way": (lambda: forged(inputs=[[0, 2, 8]]), "cannot be played"),
    "room": (lambda: forged(inputs=[[0, 7, 10**6]]), "cannot be played"),
    "command": (lambda: forged(inputs=[[0, 99, 0]]), "cannot be played"),
    "many inputs": (lambda: forged(inputs=[[1, 4, 0]] * 100_001), "too long"),
    "crowded tick": (lambda: forged(inputs=[[0, 4, 0]] * 201), "cannot be played"),
    "crowded clicks": (lambda: forged(inputs=[[0, 6, 9]] * 9), "cannot be played"),
    "time up": (lambda: forged(rules={"time_limit": 0.5}), "does not reach the exit"),
    "endless": (lambda: forged(inputs=[[0, 1, 3]]), "does not reach the exit"),
}


@pytest.mark.quick_cases("cut short", "one digit", "newer", "huge code", "speed", "far future", "time up")
@pytest.mark.parametrize("kind", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(kind):
    content, words = REFUSED[kind]
    with pytest.raises(InputError, match=words):
        received(content())


def test_a_replay_that_is_slow_to_play_is_given_up(monkeypatch):
    seconds = iter(range(1000))
    monkeypatch.setattr("game.rules.modes.challenge.thread_time", lambda: next(seconds))
    with pytest.raises(InputError, match="too long to replay"):
        received(forged())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_still_opens(encoding):
    text = json.dumps(json.loads(forged(name="미로")), indent=2, sort_keys=True, ensure_ascii=False)
    assert received(text.replace("\n", "\r\n").encode(encoding)).game.level.name == "미로"


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    3,
    7,
    9,
    20,
    0.5,
    1e308,
    10**30,
    "",
    "x",
    "\x1b",
    "hex",
    [],
    {},
    [[]],
    [0, 1],
]


def with_one_odd_value(value, dice):
    if not value or not isinstance(value, dict | list) or dice.random() < 0.1:
        return dice.choice([*ODD_VALUES, dice.randrange(200)])
    changed = value.copy()
    place = dice.choice(list(value)) if isinstance(value, dict) else dice.randrange(len(value))
    changed[place] = with_one_odd_value(value[place], dice)
    return changed


def damaged(content, dice):
    """Either bytes are changed, or values are, under a right checksum, or random inputs are put in."""
    members = json.loads(content)
    harm = dice.randrange(3)
    if harm == 0:
        at = dice.randrange(len(content))
        return content[:at] + dice.randbytes(dice.choice([0, 1, 4])) + content[at + dice.choice([1, 1, 50]) :]
    if harm == 1:
        name = dice.choice([*members, "maze", "maze", "maze", "rules", "rules", "inputs"])
        return forged(members, **{name: with_one_odd_value(members[name], dice)})
    noise = []
    for _input in range(dice.randrange(30)):
        command = dice.randint(1, 10)
        most = {1: 7, 2: 7, 3: 7, 6: 70, 7: 70, 10: 70}.get(command, 0)
        noise.append([dice.randrange(12), command, dice.randint(0, most)])
    at = dice.randrange(len(members["inputs"]) + 1)
    return forged(members, inputs=members["inputs"][:at] + noise + members["inputs"][at:])


@pytest.mark.sweep
def test_any_damaged_file_gives_a_cleared_run_or_a_refusal(home, monkeypatch):
    """FUZZ_FILES=1000000 runs the long version."""
    monkeypatch.setattr("game.rules.modes.challenge.MOST_TICKS_AFTER_LAST_INPUT", 200)
    records = Sitting(home)
    samples = []
    for kind in ("slower", "shifting", "shaped minotaur", *(f"edited {grid}" for grid in GRIDS)):
        game = GAMES[kind]()
        clear(records, game)
        samples.append(sent(records, game))
    dice = Random(int(os.environ.get("FUZZ_SEED", 1)))
    accepted = 0
    for _file in range(int(os.environ.get("FUZZ_FILES", 600))):
        try:
            game, maze, run = received(damaged(dice.choice(samples), dice))
        except InputError as error:
            assert str(error).isprintable()
            continue
        accepted += 1
        assert run.walker.room == maze.exit
        assert (game.level.title + game.sender.initials).isprintable()
    assert accepted > 10


# What a challenge leaves in the records


@pytest.mark.parametrize("own", [Daily.of(date(2026, 3, 2)), Game(Level(Recipe(seed=1), name="A", tier="T"))])
def test_a_challenge_in_the_guise_of_a_level_earns_nothing_on_that_level(own, home, tmp_path):
    senders = Sitting(tmp_path)
    clear(senders, own)
    challenge = received(forged(json.loads(sent(senders, own)), tier="T", day="2026-03-02")).game
    assert challenge.level.record_key == own.level.record_key
    records = Sitting(home)
    clear(records, challenge)
    assert [(run.mode, run.tier) for run in records.runs] == [("challenge", None)]
    assert (records.best(own.level), records.ghost(own.level), records.daily_days()) == (None, None, set())
    assert not CampaignProgress(records, gentle=False).of(own.level).cleared


def test_a_saved_run_keeps_its_challenge(home):
    saved = SavedRun(received(forged(hint_seen=True, maze=design())).game, [], 9)
    Sitting(home).save_unfinished("one", saved)
    assert Sitting(home).saved_runs() == [saved]


def test_all_the_runs_of_one_maze_share_one_stored_copy_which_a_later_run_mends(home):
    game = edited("hex")
    clear(Sitting(home), game)
    tamper(home / "records.sqlite", "UPDATE mazes SET design = x'00'")
    records = Sitting(home)
    first = records.runs[0]
    assert (find_game(first, [], records.maze_of(first)).game, records.notices) == (None, [])
    clear(records, game)
    assert find_game(first, [], Sitting(home).maze_of(first)).game.level.recipe == game.level.recipe


# Saving from the window


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../../up", "challenge-A-up"),
        ("C:\\CON.txt\x1b", "challenge-A-C-CON-txt"),
        ("𠀀" * 99, "challenge-A-𠀀"),
    ],
)
def test_a_file_stays_in_its_folder_and_replaces_none(name, stem, home):
    records = Sitting(home)
    clear(records, Game(Level(parse_code("dfs-6x1-1"), name=name)))
    paths = [save_challenge(content, records.runs[0], "A/") for content in (b"first", b"second")]
    assert [path.read_bytes() for path in paths] == [b"first", b"second"]
    assert set((home / "challenges").iterdir()) == set(paths)
    assert paths[0].name.startswith(stem)


def test_a_folder_that_cannot_be_made_is_reported(home):
    records = Sitting(home)
    clear(records, coded("dfs-6x1-1"))
    Path(home / "challenges").write_text("a file")
    with pytest.raises(MachineError, match="not saved"):
        save_challenge(b"", records.runs[0], "")
