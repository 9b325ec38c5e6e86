import json
from datetime import datetime

import pytest

from game.cli import main
from tests.files.records.playing import Sitting, add, contents, store, tamper


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("MAZECARVER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def test_with_no_records_it_says_so_and_creates_nothing(home, capsys):
    assert main(["records"]) == 0
    assert "No finished runs" in capsys.readouterr().out
    assert main(["records", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == []
    assert not home.exists()


def test_json_lists_the_runs_oldest_first_and_changes_no_file(home, capsys):
    add(Sitting(home), "Лабиринт", wait=20)
    add(Sitting(home), wait=500, hint=True, time_limit=1)
    before = contents(home)
    assert main(["records", "--json"]) == 0
    runs = json.loads(capsys.readouterr().out)
    promised = ("code", "level", "outcome", "seconds", "steps", "hints")
    assert [[run[name] for name in promised] for run in runs] == [
        ["dfs-6x1-1", "Лабиринт", "cleared", 0.5, 5, 0],
        ["dfs-6x1-1", None, "time up", 1, 0, 1],
    ]
    assert datetime.fromisoformat(runs[0]["date"]).tzinfo
    assert contents(home) == before


def test_the_table_has_a_line_a_run_and_no_name_steers_the_terminal(home, capsys):
    store(home, "First", "\x1b[2Jsecond\nline")
    assert main(["records"]) == 0
    *_, first, second = capsys.readouterr().out.splitlines()
    assert first.split()[2:] == ["First", "dfs-6x1-1", "cleared", "0:00.3", "5", "0", "gold", "normal", "1"]
    assert second.split()[-1] == "2"
    assert "\\x1b[2Jsecond\\nline" in second


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"rubbish" * 100), "is damaged"),
        (lambda path: tamper(path, "UPDATE runs SET outcome = 'won'"), "is damaged"),
        (lambda path: tamper(path, "PRAGMA user_version = 99"), "newer release"),
    ],
    ids=["file", "row", "newer"],
)
def test_a_file_that_it_cannot_read_is_explained_and_left_alone(home, capsys, spoil, cause):
    spoil(store(home, "old"))
    before = contents(home)
    assert main(["records", "--json"]) == 2
    output = capsys.readouterr()
    assert (output.out, cause in output.err, "records.sqlite" in output.err) == ("", True, True)
    assert contents(home) == before


def test_a_run_that_the_minotaur_ended_is_listed_as_caught(home, capsys):
    add(Sitting(home), "Horns", minotaur=5)  # The dash runs straight into him.
    assert main(["records", "--json"]) == 0
    (run,) = json.loads(capsys.readouterr().out)
    assert (run["outcome"], run["medal"], run["code"]) == ("caught", None, "dfs-6x1-1")
    assert main(["records"]) == 0
    assert capsys.readouterr().out.splitlines()[1].split()[2:5] == ["Horns", "dfs-6x1-1", "caught"]
