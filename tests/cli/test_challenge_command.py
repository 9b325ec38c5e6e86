"""`mazecarver challenge`, and challenges in the other commands."""

import json
import zlib
from pathlib import Path

import pytest

from game.cli import main
from game.files.tiers.reading import TierFile
from game.rules.modes.game import Game
from tests.challenges import clear, forged
from tests.files.records import test_version_1, test_version_2
from tests.files.records.playing import LEVEL, Sitting, add, tamper

TIER = "name: Mine\nlevels:\n- name: Hall\n  map: |\n    #######\n    #S   E#\n    #######\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line):
        return main(line.split()), *capsys.readouterr()

    return run


def checked(run, name="a.mazerun"):
    status, out, err = run(f"check {name} --json")
    assert (status, err) == (0, "")
    (figures,) = json.loads(out)
    return figures


def write_tier(home):
    (home / "levels").mkdir()
    path = home / "levels" / "mine.yaml"
    path.write_text(TIER)
    return path


def test_the_last_cleared_run_is_written_or_the_one_that_is_named(run, home):
    records = Sitting(home)
    add(records, "First", wait=80)
    add(records, "Second", wait=200, hint=True)
    add(records, "Lost", wait=999, time_limit=1)
    (home / "settings.json").write_text('{"initials": ["mia", "BOB"]}')
    assert run("challenge -o a.mazerun") == (0, "Wrote a.mazerun: Second in 0:02.0.\n", "")
    assert run("check a.mazerun")[1].endswith("\nMIA cleared Second in 0:02.0, with a hint.\n")
    assert run("challenge -o a.mazerun --run 1 --initials jo")[0] == 0
    figures = checked(run)
    expected = {"name": "First", "seconds": 1, "initials": "JO", "assisted": False, "code": "dfs-6x1-1"}
    assert {name: figures[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("challenge", "-o friend.mazerun"),
        ("challenge -o notes.txt", "end it with .mazerun"),
        ("challenge -o a.mazerun", "no cleared run"),
        ("challenge -o a.mazerun --run 1", "did not reach the exit"),
        ("challenge -o a.mazerun --run 2", "a run in a race"),
        ("challenge -o a.mazerun --run 3", "from 1 to 2"),
        ("challenge -o a.mazerun --initials ABCD", "up to 3 letters"),
    ],
)
def test_what_cannot_be_sent_is_refused_and_nothing_is_written(run, home, line, words):
    records = Sitting(home)
    add(records, "Lost", wait=999, time_limit=1)
    add(records, "Raced")
    tamper(home / "records.sqlite", "UPDATE runs SET player = 1, mode = 'race' WHERE id = 2")
    status, out, err = run(line)
    assert (status, out, list(Path().iterdir())) == (2, "", [])
    assert words in err


def test_a_drawn_level_is_sent_after_its_tier_has_gone(run, home):
    tier = write_tier(home)
    cleared = clear(Sitting(home), Game(TierFile(tier).levels[0]))
    tier.unlink()
    assert run("challenge -o a.mazerun")[0] == 0
    assert checked(run)["seconds"] == round(cleared.seconds, 3)


@pytest.mark.parametrize(
    "released", [test_version_1.FILE, test_version_2.FILE], ids=["version 1", "version 2"]
)
@pytest.mark.parametrize("is_migrated", [False, True])
def test_a_run_from_an_earlier_release_is_sent_if_its_maze_can_be_found(run, home, released, is_migrated):
    tier = write_tier(home)
    drawn_key = TierFile(tier).levels[0].record_key
    dash = f"x'{zlib.compress(b'[[80,2,1]]').hex()}'"
    tamper(
        home / "records.sqlite",
        f"""{released}
        DELETE FROM runs;
        INSERT INTO runs
            (key, code, level, tier, mode, outcome, seconds, steps, hints, par, gentle, date, replay)
        VALUES
            ('{LEVEL.record_key}', 'dfs-6x1-1', NULL, NULL, 'custom', 'cleared', 1, 5, 0, 2, 0,
             '2026-03-01', {dash}),
            ('{drawn_key}', NULL, 'Hall', 'Mine', 'campaign', 'cleared', 0.8, 2, 0, 2, 0,
             '2026-03-01', {dash})""",
    )
    if is_migrated:
        assert Sitting(home).notices == []
    for number, seconds in ((1, 1), (2, 0.8)):
        assert run(f"challenge -o a.mazerun --run {number}")[0] == 0
        assert checked(run)["seconds"] == seconds
    tier.unlink()
    status, _out, err = run("challenge -o b.mazerun")
    assert (status, Path("b.mazerun").exists()) == (2, False)
    assert "is in no tier as it was then" in err


def test_a_stored_run_whose_inputs_give_another_time_is_not_sent(run, home):
    add(Sitting(home))
    tamper(home / "records.sqlite", "UPDATE runs SET seconds = 0.1")
    assert "cannot be played back" in run("challenge -o a.mazerun")[2]


@pytest.mark.parametrize("command", ["check", "play"])
def test_a_bad_file_is_refused_by_name_before_any_window_opens(run, command):
    Path("new.mazerun").write_bytes(forged(version=2))
    Path("big.mazerun").write_bytes(forged() + b" " * 2**22)
    newer = "new.mazerun: this challenge is from a newer release; update Mazecarver\n"
    assert run(f"{command} new.mazerun") == (2, "", newer)
    assert "larger than the limit of 4 MB" in run(f"{command} big.mazerun")[2]
    assert "no such file" in run(f"{command} none.mazerun")[2]


def test_a_challenge_takes_no_flags_and_is_no_maze_for_other_commands(run):
    Path("a.mazerun").write_bytes(forged())
    assert run("play a.mazerun --flood 5s") == (
        2,
        "",
        "a challenge is played as it was sent; leave out --flood\n",
    )
    assert "is a challenge" in run("export a.mazerun")[2]


def test_a_file_to_which_a_mail_program_has_added_an_ending_is_still_a_challenge(run):
    Path("A.MAZERUN.txt").write_bytes(forged())
    assert checked(run, "A.MAZERUN.txt")["seconds"] == 1
