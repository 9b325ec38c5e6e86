import errno
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from tests.desktop import wait_for

ROOT = Path(__file__).parents[2]
SIGNATURES = {
    "txt": b"#####",
    "png": b"\x89PNG",
    "svg": b"<?xml",
    "pdf": b"%PDF",
    "gif": b"GIF89a",
    "json": b"{",
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_text_goes_to_standard_output_and_the_same_to_a_file(capsys):
    assert main(["export", "dfs-6x3-1", "--solution"]) == 0
    assert main(["export", "--size", "6x3", "--seed", "1", "--solution", "-o", "maze.txt"]) == 0
    expected = """\
#############
#S..#E#...  #
###.#.#.#.# #
#...#...#.# #
#.#######.# #
#.........# #
#############
"""
    assert capsys.readouterr() == (expected, "")
    assert Path("maze.txt").read_text() == expected


@pytest.mark.parametrize("ending", SIGNATURES)
def test_the_ending_picks_the_format_in_any_case_and_a_code_always_gives_the_same_file(ending):
    first, second = Path(f"a.{ending}"), Path(f"b.{ending.upper()}")
    second.write_text("old")
    for path in (first, second):
        assert main(["export", "prim-2x1-1", "-o", str(path)]) == 0
    assert first.read_bytes().startswith(SIGNATURES[ending])
    assert second.read_bytes() == first.read_bytes()


def test_json_is_the_maze_as_data():
    assert main(["export", "dfs-2x1-1", "-o", "maze.json"]) == 0
    rooms = [{"x": 0.5, "y": 0.5, "ways": {"e": 1}}, {"x": 1.5, "y": 0.5, "ways": {"w": 0}}]
    assert json.loads(Path("maze.json").read_text()) == {
        **{"code": "dfs-2x1-1", "grid": "square", "entrance": 0, "exit": 1, "solution": [0, 1]},
        **{"rooms": rooms, "doors": [], "portals": [], "gems": []},
    }


def test_a_random_mazes_code_is_told_to_a_terminal_only(capsys, monkeypatch):
    main(["export"])
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["export"])
    text, code = capsys.readouterr()
    main(["export", code.strip()])
    assert capsys.readouterr() == (text, "")


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("-o maze.jpg", ".txt .png .svg .pdf .gif"),
        ("-o .", ".txt .png .svg .pdf .gif"),
        ("-o nowhere/maze.png", "folder does not exist"),
        ("-o drawn.txt/maze.png", "folder does not exist"),
        (f"-o {'x' * 300}.svg", "shorter"),
        ("-o folder.pdf", "it is a folder"),
        ("--per-page 2 -o maze.png", "--per-page is for PDF"),
        ("--per-page 3 -o maze.pdf", "1, 2, 4 or 6"),
        ("--per-page 6 --size 100 -o maze.pdf", "fewer to a page"),
        ("--wall 10", "--wall is for PNG, SVG, PDF"),
        ("--wall 80 -o maze.svg", "1 to 50"),
        ("--title 迷宮 -o maze.pdf", "no bundled font"),
        ("--grow -o maze.pdf", "add --count"),
        ("--tier Easy --count 2 -o maze.pdf", "leave out"),
        ("--shape-text 迷", "no bundled font has `迷`"),
        (f"--shape-text {'A' * 25}", "1 to 24 letters"),
        ("--shape-text A --grid round -o maze.png", "round"),
        ("--shape-text A --shape drawn.txt", "give one of them"),
        ("--shape folder.pdf", "cannot be read"),
        ("drawn.txt --shape-text A", "leave out --shape-text"),
        ("drawn.txt --read-as tilez", "did you mean `tiles`"),
        ("dfs-3x3-1 --read-as tiles", "how to read a file"),
        ("--paper a4 -o maze.png", "--paper is for PDF"),
        ("--paper leter -o maze.pdf", "did you mean `letter`"),
        ("--count 0 -o maze.pdf", "1 to 200"),
        ("--count 201 -o maze.pdf", "1 to 200"),
        ("drawn.txt --count 2 -o maze.pdf", "a drawn maze has none"),
        ("--levels folder.pdf", "--level NAME"),
        ("--algorithm dfs,prim", "one algorithm"),
        ("--grid hex", "add -o FILE, ending in one of .png .svg .pdf .gif .json"),
        ("--grid weave -o maze.txt", "square mazes only"),
        ("prim-9x9-1-gems2", "without doors, portals or gems"),
        ("dfs-3x1-1-doors1 -o maze.png", "no room for 1 door"),
        ("--grid sqare", "did you mean `square`"),
        ("--exit 0,4", "count from 1"),
        ("dfs-9x9-1-to.egde", "did you mean `edge`"),
        ("drawn.txt --entrance far", "leave out --entrance"),
    ],
)
def test_a_wrong_request_gets_its_cure_and_writes_nothing(line, cure, capsys):
    Path("drawn.txt").write_text("#####\n#S E#\n#####\n")
    Path("folder.pdf").mkdir()
    assert main(["export", *line.split()]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert cure in err
    assert sorted(path.name for path in Path().iterdir()) == ["drawn.txt", "folder.pdf"]


@pytest.mark.parametrize(
    ("size", "flags"),
    [
        ("1000x1000", "-o a.pdf"),
        ("1000x999", "-o a.pdf --paper letter"),
        ("1000x1000", "-o a.gif"),
        ("600x500", "-o a.pdf --grid hex"),
        ("600x600", "-o a.gif --grid triangle"),
    ],
)
def test_too_large_a_maze_is_refused_before_carving_with_the_largest_size_that_works(
    size, flags, capsys, monkeypatch
):
    class CarvingStartedError(Exception):
        pass

    def refuse_to_carve(seed):
        raise CarvingStartedError

    def export(size):
        return main(["export", "--size", size, *flags.split()])

    monkeypatch.setattr("game.maze.generate.build.Rng", refuse_to_carve)
    assert export(size) == 2
    width, height = map(int, re.search(r"up to (\d+)x(\d+)", capsys.readouterr().err).groups())
    assert export(f"{width + 1}x{height}") == export(f"{width}x{height + 1}") == 2
    with pytest.raises(CarvingStartedError):
        export(f"{width}x{height}")


@pytest.mark.parametrize("ending", SIGNATURES)
def test_a_full_disk_is_the_machines_fault_and_keeps_the_old_file(ending, capsys, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    path = Path(f"maze.{ending}")
    path.write_text("old")
    assert main(["export", "dfs-2x2-1", "-o", str(path)]) == 1
    assert f"{path}: No space left on device; free some space" in capsys.readouterr().err
    assert path.read_text() == "old"
    assert list(Path().iterdir()) == [path]


def test_a_reader_that_stops_early_gets_no_complaint():
    command = [sys.executable, "-m", "game", "export", "binary-tree-300x300-1"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.read(3) == b"###"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_export_that_is_ended_by_a_signal_leaves_nothing_behind(name, tmp_path):
    command = [sys.executable, "-m", "game", "export", "wilson-1000x1000-1", "-o", tmp_path / "maze.png"]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE) as process:
        wait_for(lambda: list(tmp_path.iterdir()), "the draft")
        process.send_signal(number := signal.Signals[name])
        assert (process.stderr.read(), process.wait()) == (b"", 128 + number)
    assert list(tmp_path.iterdir()) == []
