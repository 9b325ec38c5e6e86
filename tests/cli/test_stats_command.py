import json
import subprocess
import sys
from itertools import count, pairwise
from pathlib import Path

import pytest

from game.cli import main
from game.errors import InputError
from game.maze.codes import parse_code
from game.maze.generate.build import make

# Five steps from S to E, with a choice in the second room. The entrance is one of three dead ends.
DRAWING = """\
#########
#S      #
### ### #
#   #E  #
#########
"""
TIER = """\
levels:
  - {name: Cup, size: 6x4, seed: 3, shape: "#.#\\n###"}
  - {name: Long, algorithm: kruskal, size: 10x8, seed: 0, min_route: 30}
"""


@pytest.fixture
def stats(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MAZECARVER_HOME", str(tmp_path / "home"))
    (tmp_path / "Yard.txt").write_text(DRAWING)
    (tmp_path / "tier.yaml").write_text(TIER)

    def run(line, status=0):
        assert main(["stats", *line.split()]) == status
        return capsys.readouterr()

    return run


def test_json_gives_the_figures_of_a_drawing_and_null_for_what_it_lacks(stats):
    assert json.loads(stats("Yard.txt --json").out) == [
        {"code": None, "algorithm": None, "seed": None, "loops": None, "width": 4, "height": 2}
        | {"rooms": 8, "route": 5, "junctions": 1, "dead_ends": 3}
        | {"grid": "square", "entrance": None, "exit": None, "doors": 0, "portals": 0, "gems": 0}
        | {"digs": 0, "gates": 0}
        | {
            "read_as": "rooms",
            "reading": "text with `#` for walls, as rooms and walls, from a mark to a mark",
        }
    ]


def test_the_table_names_the_maze_and_gives_the_same_figures(stats):
    assert stats("Yard.txt").out.splitlines()[1].split() == ["Yard", "4x2", "8", "5", "1", "3", "37.5%"]
    assert stats("prim-1x5-7").out.splitlines()[1].split() == [
        "prim-1x5-7",
        "1x5",
        "5",
        "4",
        "0",
        "2",
        "40.0%",
    ]


def test_a_count_measures_consecutive_seeds_each_as_its_code_would(stats):
    mazes = json.loads(stats("eller-9x7-9-loops10 --count 3 --json").out)
    assert [maze["code"] for maze in mazes] == [f"eller-9x7-{seed}-loops10" for seed in (9, 10, 11)]
    assert mazes == [json.loads(stats(f"{maze['code']} --json").out)[0] for maze in mazes]


def test_the_table_gives_a_row_of_means_for_each_algorithm(stats):
    line = "--algorithm prim,DFS,prim --size 10x10 --seed 5 --count 5"
    mazes, rows = json.loads(stats(f"{line} --json").out), stats(line).out.splitlines()[1:4]
    for row, name in zip(rows, ("prim", "dfs"), strict=False):
        routes, junctions, dead_ends = (
            [maze[field] for maze in mazes if maze["algorithm"] == name]
            for field in ("route", "junctions", "dead_ends")
        )
        route, junction, dead_end = (f"{sum(values) / 5:.1f}" for values in (routes, junctions, dead_ends))
        extremes = str(min(routes)), str(max(routes))
        assert row.split() == [name, "10x10", "5-9", route, *extremes, junction, dead_end, f"{dead_end}%"]
    assert rows[2] == ""


def test_all_compares_every_algorithm_on_one_random_seed(stats):
    mazes = json.loads(stats("--algorithm all --size 4 --json").out)
    assert len({maze["algorithm"] for maze in mazes}) == len(mazes) >= 11
    assert len({maze["seed"] for maze in mazes}) == 1


def test_all_says_which_algorithms_a_shape_leaves_out_but_naming_one_is_refused(stats):
    out, err = stats("--levels tier.yaml --level Cup --algorithm all --json")
    assert "eller, division, sidewinder, binary-tree" in err
    assert {(maze["code"], maze["rooms"]) for maze in json.loads(out)} == {(None, 20)}
    assert "needs a rectangle" in stats("--levels tier.yaml --level Cup --algorithm dfs,eller", 2).err


def test_min_route_skips_seeds_without_counting_a_maze_twice(stats):
    every = json.loads(stats("kruskal-10x8-0 --count 100 --json").out)
    kept = json.loads(stats("--levels tier.yaml --level Long --count 4 --json").out)
    assert kept == [maze for maze in every if maze["route"] >= 30][:4] != every[:4]


def seeds_with_room(code, last_seed):
    seeds = []
    for seed in range(last_seed + 1):
        try:
            make(parse_code(code.format(seed=seed)))
        except InputError:
            continue
        seeds.append(seed)
    return seeds


@pytest.mark.parametrize("maze", ["dfs-6x6-0-gems6", "--levels rare.yaml --level Rare"])
def test_a_count_skips_the_seeds_that_have_no_room_even_when_most_have_none(stats, maze):
    Path("rare.yaml").write_text("levels: [{name: Rare, size: 6, seed: 0, gems: 6, min_route: 1}]")
    seeds = [each["seed"] for each in json.loads(stats(f"{maze} --count 4 --json").out)]
    assert seeds == seeds_with_room("dfs-6x6-{seed}-gems6", seeds[-1])
    assert len(seeds) == 4
    assert max(later - seed for seed, later in pairwise(seeds)) > 30  # A single maze gives up sooner.


def test_quick_json_imports_neither_the_table_nor_the_progress_bar():
    program = (
        "import sys; from game.cli import main, series; series.QUIET_SECONDS = 600;"
        "sys.stderr.isatty = lambda: True; main(); print(*sys.modules)"
    )
    command = [sys.executable, "-c", program, "stats", "dfs-2x2-1", "--count", "2", "--json"]
    modules = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split()
    assert "game.cli.table" in modules
    assert not {"tabulate", "wcwidth", "tqdm"} & set(modules)


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("--count 0", "1 to 100"),
        ("--count many", "1 to 100"),
        ("--count 100001", "`100001` is out of range"),
        ("dfs-3x1-1-doors1 --count 2", "dfs-3x1-1-doors1 and the seeds after it: this maze has no room"),
        ("--algorithm prim,dfs --size 9 --seed 1 --gems 20", "dfs-9x9-1-gems20: this maze has no room"),
        ("Yard.txt --count 2", "a drawn maze has none"),
        ("Yard.txt --algorithm all", "leave out --algorithm"),
        ("--algorithm dfs,aldous-broder --size 1000", "wilson"),
    ],
)
def test_a_wrong_request_gets_its_cure_and_no_figures(stats, line, cure):
    out, err = stats(line, 2)
    assert out == ""
    assert cure in err


@pytest.mark.parametrize(
    ("terminal", "seconds_a_maze", "shown"), [(True, 2, True), (True, 0, False), (False, 2, False)]
)
def test_progress_shows_only_on_a_terminal_when_it_takes_long(
    stats, monkeypatch, terminal, seconds_a_maze, shown
):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setattr("game.cli.series.monotonic", count(0, seconds_a_maze).__next__)
    out, err = stats("dfs-3x3-1 --count 4 --json")
    assert len(json.loads(out)) == 4
    if shown:
        assert "[######------------------] 1 of 4 mazes, 6 s left" in err
        assert err.endswith("   \r")
    else:
        assert err == ""


def test_counting_on_from_the_largest_seed_gives_codes_that_can_be_read_back(stats):
    codes = [maze["code"] for maze in json.loads(stats(f"dfs-3x3-{'9' * 40} --count 3 --json").out)]
    assert codes[1:] == ["dfs-3x3-0", "dfs-3x3-1"]


def test_a_search_for_min_route_shows_its_progress_on_a_terminal(stats, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr("game.cli.series.monotonic", count(0, 2).__next__)
    assert "Looking for a route of 30 steps: seed 2 of 200" in stats("--levels tier.yaml --level Long").err


def test_flags_choose_the_grid_and_the_ends_and_the_code_gives_the_same(stats):
    out, err = stats("--grid Hexagonal --entrance 3,7 --exit EDGE --seed 4 --algorithm all --json")
    first, *others = json.loads(out)
    assert [first[key] for key in ("grid", "entrance", "exit")] == ["hex", "3,7", "edge"]
    assert (first["code"], len(others)) == ("dfs-26x16-4-hex-from.3.7-to.edge", 12)
    assert json.loads(stats(f"{first['code']} --json").out) == [first]
    assert "eller, division, sidewinder, binary-tree" in err


def test_a_solver_adds_what_it_visited_and_found(stats):
    bfs, left = json.loads(stats("Yard.txt --solver bfs,wall-follower --json").out)
    assert [bfs[name] for name in ("solver", "solved", "visited", "found")] == ["bfs", True, 8, 5]
    assert (left["visited"], left["found"]) == (6, 5)
    (failed,) = json.loads(stats("kruskal-13x9-1-doors1 --solver bidirectional --json").out)
    assert (failed["solved"], failed["found"]) == (False, None)
    assert stats("prim-9x9-1 --solver all --count 3").out.count(" 3/3 ") == 9
    assert "did you mean `astar`" in stats("--solver astr", status=2).err


def test_digs_and_gates_are_flags_parts_of_a_code_and_fields(stats):
    (by_flags,) = json.loads(stats("--algorithm kruskal --size 12x9 --seed 3 --gates 4 --digs 2 --json").out)
    assert (by_flags["code"], by_flags["digs"], by_flags["gates"]) == ("kruskal-12x9-3-digs2-gates4", 2, 4)
    assert json.loads(stats("kruskal-12x9-3-gates4-digs2 --json").out) == [by_flags]
    (cleared,) = json.loads(stats("kruskal-12x9-3-digs2-gates4 --digs 0 --gates 0 --json").out)
    assert (cleared["code"], cleared["dead_ends"]) == ("kruskal-12x9-3", by_flags["dead_ends"])


@pytest.mark.parametrize(
    ("words", "limit"),
    [("--digs 6", "5"), ("--digs many", "5"), ("--gates 13", "12"), ("dfs-9x9-1-digs6", "5")],
)
def test_too_many_digs_or_gates_are_refused_with_the_limit(stats, words, limit):
    assert limit in stats(words, status=2).err


def test_the_route_counts_a_dig_as_one_step_and_each_solver_says_whether_it_dug(stats):
    bfs, dfs = json.loads(stats("dfs-12x9-611-doors2-digs1 --solver bfs,dfs --json").out)
    assert [bfs[name] for name in ("route", "found", "dug", "remark")] == [10, 10, 1, None]
    assert (dfs["route"], dfs["dug"], dfs["remark"]) == (10, 0, "It solved the maze without digging.")
    assert dfs["found"] >= 98


def test_the_table_says_why_each_solver_failed(stats):
    *_table, digless, doors, gates = stats("kruskal-12x9-3-doors1-digs1-gates4 --solver all").out.splitlines()
    assert digless == "dfs, random-mouse: It solved the maze without digging."
    assert doors.startswith("bidirectional, dead-end-filling: It cannot reckon with doors")
    assert gates.startswith("wall-follower, tremaux: It cannot reckon with gates")


def test_a_series_says_in_how_many_mazes_a_solver_failed(stats):
    words = "kruskal-12x9-3-loops60-to.centre --solver wall-follower --count 20"
    failures = [maze for maze in json.loads(stats(f"{words} --json").out) if not maze["solved"]]
    assert {maze["dug"] for maze in failures} == {None}
    assert f"wall-follower ({len(failures)} of 20): It is back where it started." in stats(words).out
