import errno
import json
import os
import re
import signal
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

from game.cli import main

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
        **{"rooms": rooms, "doors": [], "portals": [], "gems": [], "gates": [], "levers": [], "digs": 0},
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
        ("--wall 51 -o maze.svg", "`51` is out of range; give --wall a whole number from 1 to 50%"),
        ("--wall 0% -o maze.svg", "`0%` is out of range; give --wall"),
        ("--wall -3 -o maze.svg", "`-3` is out of range; give --wall"),
        ("--wall 2.5 -o maze.svg", "`2.5` is not a whole number; give --wall"),
        ("--count 5% -o maze.pdf", "`5%` is not a whole number; give --count"),
        pytest.param(f"--wall {'9' * 5000} -o maze.svg", "give --wall", id="thousands of digits"),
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
        ("prim-9x9-1-digs1", "cannot say how many digs"),
        ("prim-9x9-1 --gates 2 -o maze.txt", "no signs for gates and levers"),
        ("dfs-3x1-1-doors1 -o maze.png", "no room for 1 door"),
        ("dfs-3x1-1-doors1 -o maze.png", "dfs-3x1-1-doors1: this maze has no room"),
        ("dfs-3x1-1-doors1 --count 2 -o maze.pdf", "dfs-3x1-1-doors1 and the seeds after it: this maze has"),
        ("dfs-10x1-4-gems9 --count 3 --grow -o maze.png", "dfs-10x1-4-gems9 and the seeds after it: this"),
        ("--shape-text I --size 1x5 --seed 2 --gems 9 -o maze.png", "`I` (dfs, 1x5, seed 2): this maze has"),
        ("--grid sqare", "did you mean `square`"),
        ("--exit 0,4", "count from 1"),
        ("dfs-9x9-1-to.egde", "did you mean `edge`"),
        ("drawn.txt --loops 10", "leave out --loops"),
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


TIER = """\
name: Mine
levels:
  - {name: Drawn, map: mine.txt}
  - {name: Shaped, shape: heart.png, size: 4x4, seed: 1}
  - {name: Plain, size: 3x3, seed: 1}
"""


def files_here():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def inputs():
    """Write a drawing, a shape and a tier that names both, and return the contents of every file."""
    Path("mine.txt").write_text("# # # # #\n# S   E #\n# # # # #\n")
    Image.new("1", (4, 4)).save("heart.png")
    Image.new("1", (4, 4)).save("series-2.png")
    Path("tier.yaml").write_text(TIER)
    Path("notepad.yaml.txt").write_text("levels: [{name: Typed, size: 3}]")
    Path("two.yaml").write_text("levels: [{size: 3}, {size: 4}]")
    Path("folder").mkdir()
    os.link("mine.txt", "hard.txt")
    return files_here()


@pytest.mark.parametrize(
    ("line", "source"),
    [
        ("mine.txt -o mine.txt", "mine.txt"),
        ("mine.txt -o folder/../mine.txt", "mine.txt"),
        ("mine.txt -o missing/../mine.txt", "mine.txt"),
        ("mine.txt -o {here}/mine.txt", "mine.txt"),
        ("mine.txt -o hard.txt", "mine.txt"),
        ("--shape heart.png -o heart.png", "heart.png"),
        ("--shape series-2.png --count 3 -o series.png", "series-2.png"),
        ("--tier two.yaml --shape series-2.png -o series.png", "series-2.png"),
        ("--levels notepad.yaml.txt --level Typed -o notepad.yaml.txt", "notepad.yaml.txt"),
        ("--levels tier.yaml --level Drawn -o mine.txt", "mine.txt"),
        ("--levels tier.yaml --level Shaped -o heart.png", "heart.png"),
        ("--levels . --level Plain -o heart.png", "heart.png"),
    ],
)
def test_an_export_refuses_to_replace_a_file_that_it_reads(inputs, line, source, capsys):
    words = [word.format(here=Path.cwd()) for word in line.split()]
    assert main(["export", *words]) == 2
    assert f"it would replace {source}, which this export reads" in capsys.readouterr().err
    assert files_here() == inputs


@pytest.mark.skipif(sys.platform == "win32", reason="needs the right to make symbolic links")
@pytest.mark.parametrize(
    ("line", "link", "target"),
    [
        ("mine.txt -o link.svg", "link.svg", "mine.txt"),
        ("link.txt -o mine.txt", "link.txt", "mine.txt"),
        ("mine.txt -o link/mine.txt", "link", "."),
        ("--tier tier.yaml -o link.pdf", "link.pdf", "tier.yaml"),
        ("--tier tier.yaml -o link.png", "link-3.png", "heart.png"),
        ("--levels tier.yaml --tier Mine -o link.txt", "link-2.txt", "mine.txt"),
    ],
)
def test_a_symbolic_link_does_not_hide_an_input(inputs, line, link, target, capsys):
    Path(link).symlink_to(target)
    assert main(["export", *line.split()]) == 2
    assert "which this export reads" in capsys.readouterr().err
    Path(link).unlink()
    assert files_here() == inputs


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("mine.txt -o folder/mine.txt", "folder/mine.txt"),
        ("--shape heart.png --count 2 -o heart.png", "heart-1.png"),
        ("--shape series-2.png --count 1 -o series.png", "series-1.png"),
        ("--tier tier.yaml -o mine.txt", "mine-1.txt"),
    ],
)
def test_an_export_may_replace_a_file_that_only_resembles_its_input(inputs, line, written):
    Path(written).write_bytes(inputs[Path("mine.txt")])
    assert main(["export", *line.split()]) == 0
    assert Path(written).read_bytes() != inputs[Path("mine.txt")]
    assert inputs.items() <= files_here().items()


# This program exports a maze, but holds the draft back until its standard input is closed. It sets the
# signals itself, because `nohup` and a shell's `&` leave some of them ignored in every child process.
STALLING_EXPORT = """
import os, signal, sys
from game.cli import main

def stall(descriptor):
    print("stalled", flush=True)
    sys.stdin.read()

os.fsync = stall
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGTERM, signal.SIG_DFL)
signal.signal(signal.SIGHUP, signal.{on_hangup})
sys.exit(main(["export", "dfs-2x2-1", "-o", sys.argv[1]]))
"""


def signal_an_export(path, number, on_hangup="SIG_DFL"):
    """Send the signal while the export's draft is on the disk, and return the exit status."""
    command = [sys.executable, "-c", STALLING_EXPORT.format(on_hangup=on_hangup), path]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, stderr=pipe) as process:
        assert process.stdout.readline() == b"stalled\n"
        assert [draft.suffix for draft in path.parent.iterdir()] == [".tmp"]
        process.send_signal(number)
        assert process.communicate() == (b"", b"")
    return process.returncode


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_an_export_that_is_ended_by_a_signal_leaves_nothing_behind(name, status, tmp_path):
    assert signal_an_export(tmp_path / "maze.txt", signal.Signals[name]) == status
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_an_export_under_nohup_outlives_a_hangup(tmp_path):
    assert signal_an_export(tmp_path / "maze.txt", signal.SIGHUP, on_hangup="SIG_IGN") == 0
    assert list(tmp_path.iterdir()) == [tmp_path / "maze.txt"]


def test_json_holds_digs_gates_and_levers_and_its_solution_obeys_them(tmp_path):
    path = tmp_path / "maze.json"
    assert main(["export", "kruskal-12x12-3-round", "--digs", "2", "--gates", "3", "-o", str(path)]) == 0
    maze = json.loads(path.read_text())
    assert (maze["code"], maze["digs"], len(maze["gates"])) == ("kruskal-12x12-3-round-digs2-gates3", 2, 3)
    neighbours = [room["ways"].values() for room in maze["rooms"]]
    gates = [tuple(gate) for gate in maze["gates"]]
    assert all(head in neighbours[tail] and tail in neighbours[head] for tail, head in gates)
    assert set(maze["levers"]) & set(maze["solution"])
    digs = 0
    for room, ahead in pairwise(maze["solution"]):
        assert (ahead, room) not in gates
        if ahead not in neighbours[room]:
            digs += 1
        if ahead in maze["levers"]:
            gates = [(head, tail) for tail, head in gates]
    assert digs == 2


@pytest.mark.parametrize(
    ("member", "value", "reason"),
    [("digs", 1, "how many digs"), ("levers", [7], "gates and levers"), ("lairs", [7], "Minotaur's start")],
)
def test_maze_text_refuses_what_was_added_to_a_file_by_hand(tmp_path, capsys, member, value, reason):
    path = tmp_path / "maze.json"
    assert main(["export", "dfs-6x6-1", "-o", str(path)]) == 0
    path.write_text(json.dumps(json.loads(path.read_text()) | {member: value}))
    assert main(["export", str(path)]) == 2
    assert reason in capsys.readouterr().err
