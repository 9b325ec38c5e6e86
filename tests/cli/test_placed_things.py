"""The commands treat a maze with placed things as a full maze."""

import json

import pytest

from game.cli import main

ROWS = "#########\n#S     E#\n##### ###\n#       #\n#########\n"
TIER = """\
levels:
  - name: Vault
    digs: 1
    flood: 3s
    map: maze.txt
    things:
      - gems at 1,2 and 2,2
      - door between 3,1 and 4,1 with key at 4,2
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "maze.txt").write_text(ROWS)
    (tmp_path / "vault.yaml").write_text(TIER)

    def run(*words):
        status = main([*words, "--json"])
        output = capsys.readouterr()
        if status:
            return output.err
        figures = json.loads(output.out)
        return figures[0] if isinstance(figures, list) else figures

    return run


@pytest.mark.parametrize("words", ["check vault.yaml", "stats --levels vault.yaml --level Vault"])
def test_the_counts_of_things_are_the_mazes_own(run, words):
    figures = run(*words.split())
    assert [figures[key] for key in ("gems", "doors", "portals", "gates", "digs")] == [2, 1, 0, 0, 1]
    assert figures["route"] == 5  # to the key, and through the wall above it


@pytest.mark.parametrize(
    ("flags", "route"),
    [
        ("", 3),
        ("--exit 1,2", 5),
        ("--exit furthest", 5),
        ("--exit opposite", 4),
        ("--entrance far", 4),
        ("--entrance 1,2 --exit 1,1", 5),
        ("--exit 1,2 --digs 1", 1),
    ],
)
def test_flags_move_the_ends_of_a_file_and_give_it_digs(run, flags, route):
    assert run("stats", "maze.txt", *flags.split())["route"] == route


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--exit 1,1", "same room"), ("--exit 9,9", "no room at 9,9"), ("--exit 2,2", "that room is taken")],
)
def test_an_end_cannot_be_moved_just_anywhere(run, flags, cause):
    assert cause in run("stats", "--levels", "vault.yaml", "--level", "Vault", *flags.split())
