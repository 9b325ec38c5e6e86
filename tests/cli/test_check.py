"""`mazecarver check` and `mazecarver new-tier`."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from game.cli import main

HOOK = "#######\n#S    #\n# ### #\n# #E  #\n#######\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MAZECARVER_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)

    def run(*words, **tiers):
        for name, text in tiers.items():
            Path(f"{name}.yaml").write_text(text, encoding="utf-8")
        return main(words), *capsys.readouterr()

    return run


def test_a_level_is_listed_with_its_figures(run):
    # A corridor of 10 steps: par is 1 s to start and 1.1 s to walk, rounded up.
    tier = "name: T\nsize: 11x1\nlevels: [{name: L, algorithm: prim, seed: 5, time_limit: 2x par}]"
    status, out, err = run("check", "a.yaml", "--json", a=tier)
    expected = {
        "tier": "T",
        "name": "L",
        "algorithm": "prim",
        "width": 11,
        "height": 1,
        "seed": 5,
        "route": 10,
        "junctions": 0,
        "par": 3,
        "time_limit": 6,
        "hint_cost": 0,
        "loops": 0,
        "fog": None,
    }
    assert (status, err) == (0, "")
    assert expected.items() <= json.loads(out)[0].items()


def test_a_level_with_no_seed_has_no_figures_that_depend_on_the_maze(run):
    _, out, _ = run("check", "a.yaml", "--json", a="levels: [{time_limit: 3x par}, {time_limit: 90}]")
    figures = [[level[key] for key in ("seed", "route", "par", "time_limit")] for level in json.loads(out)]
    assert figures == [[None, None, None, None], [None, None, None, 90]]


def test_a_drawn_level_has_a_route_but_no_algorithm_or_code(run):
    Path("hook.txt").write_text(HOOK)
    level = json.loads(run("check", "a.yaml", "--json", a="levels: [{map: hook.txt}]")[1])[0]
    assert [level[key] for key in ("route", "junctions", "algorithm", "code")] == [4, 1, None, None]


def test_the_seed_listed_is_the_one_that_meets_min_route(run):
    plain = "size: 6\nlevels:\n" + "".join(f"- seed: {seed}\n" for seed in range(20))
    routes = [level["route"] for level in json.loads(run("check", "a.yaml", "--json", a=plain)[1])]
    tier = f"levels: [{{size: 6, seed: 0, min_route: {max(routes)}}}]"
    level = json.loads(run("check", "a.yaml", "--json", a=tier)[1])[0]
    assert level["seed"] == routes.index(max(routes)) > 0


def test_the_table_has_a_row_for_each_level(run):
    tier = "size: 11x1\ntime_limit: 2x par\nlevels: [{name: 迷路, seed: 5}, {}]"
    assert run("check", "--levels", "a.yaml", a=tier)[1].splitlines() == [
        "Tier  Level    Algorithm  Size  Seed  Route  Junctions   Par  Limit",
        "a     迷路     dfs        11x1     5     10          0  0:03  0:06",
        "a     Level 2  dfs        11x1     -      -          -     -  2x par",
    ]


@pytest.mark.parametrize("seed", ["1", "random"])
def test_a_level_fails_if_even_a_dash_is_too_slow(run, seed):
    # 30 steps at a dash of 15 rooms a second.
    tier = f"levels:\n- size: 31x1\n  seed: {seed}\n  time_limit: "
    assert run("check", "a.yaml", a=tier + "2")[0] == 0
    status, out, err = run("check", "a.yaml", a=tier + "1.9")
    assert (status, out) == (2, "")
    assert err.startswith("a.yaml:4: level `Level 1`: it cannot be won in 1.9 s")


@pytest.mark.parametrize(
    "level", ["{size: 4, min_route: 16}", "{algorithm: prim, size: 8, min_route: 60, seed: 1}"]
)
def test_a_level_fails_if_its_min_route_cannot_be_met(run, level):
    status, _, err = run("check", "a.yaml", a=f"levels:\n- {level}")
    assert status == 2
    assert err.startswith("a.yaml:2: ") and "cannot be met" in err


def test_every_mistake_of_every_file_is_reported_and_sound_files_are_still_listed(run):
    files = {"a": "levels:\n- time_limit: 1\n- sise: 4", "b": "levels: [{}]", "c": ""}
    status, out, err = run("check", "gone", ".", "--json", **files)
    assert status == 2
    assert [line.split(": ")[0] for line in err.splitlines()] == ["gone", "a.yaml:2", "a.yaml:3", "c.yaml"]
    assert [level["tier"] for level in json.loads(out)] == ["b"]


def test_the_starter_tier_is_sound_has_a_shape_and_finds_its_schema(run, tmp_path):
    status, out, _ = run("new-tier")
    path = Path(out.strip())
    assert (status, path) == (0, tmp_path / "home" / "levels" / "my-tier.yaml")
    schema = path.read_text(encoding="utf-8").splitlines()[0].split("$schema=")[1]
    assert "levels" in json.loads((path.parent / schema).read_text())["properties"]
    status, out, _ = run("check", str(path.parent), "--json")
    assert status == 0
    assert any(level["rooms"] < level["width"] * level["height"] for level in json.loads(out))


OLD_SCHEMA = b'{"properties": {"levels": {}}, "additionalProperties": false}'


@pytest.fixture
def schema(tmp_path):
    folder = tmp_path / "home" / "levels"
    folder.mkdir(parents=True)
    return folder / "tier.schema.json"


@pytest.mark.parametrize("old", [OLD_SCHEMA, b"", b'{"cut sho', b"\xff\xfe"])
def test_a_new_tier_renews_an_old_or_damaged_schema_and_keeps_a_copy(run, schema, old):
    schema.write_bytes(old)
    status, out, err = run("new-tier")
    assert (status, err) == (0, "")
    starter = yaml.safe_load(Path(out.strip()).read_text(encoding="utf-8"))
    Draft202012Validator(json.loads(schema.read_bytes())).validate(starter)
    run("new-tier")
    assert schema.with_name("tier.schema.json.old").read_bytes() == old


def test_a_schema_that_cannot_be_written_is_only_a_warning(run, schema):
    schema.mkdir()
    status, out, err = run("new-tier")
    assert status == 0 and Path(out.strip()).is_file()
    assert err.startswith(f"cannot update {schema}: ")


def test_starting_the_game_renews_a_schema_but_does_not_create_one(run, schema, monkeypatch):
    monkeypatch.setattr("game.cli.windowed.run", lambda catalogue, begin, language: None)
    assert run()[0] == 0
    assert not schema.exists()
    schema.write_bytes(OLD_SCHEMA)
    assert run()[0] == 0
    assert "gems" in json.loads(schema.read_bytes())["$defs"]["keys"]["properties"]


def test_the_json_fields_keep_the_order_that_they_were_released_in(run):
    released = {
        "check": "tier name algorithm width height seed time_limit hint_cost route junctions par loops fog "
        "par_multiple hints hint_time speed carve_time min_route rooms code grid entrance exit doors portals "
        "gems read_as reading flood shifting palette",
        "stats": "code algorithm width height seed loops grid entrance exit doors portals gems read_as "
        "reading rooms route junctions dead_ends",
    }
    Path("hook.txt").write_text(HOOK)
    for command, names in released.items():
        (fields,) = json.loads(run(command, "hook.txt", "--json")[1])
        assert [name for name in fields if name in names.split()] == names.split()


def test_a_new_tier_never_replaces_a_file(run):
    first = Path(run("new-tier", "Zoo")[1].strip())
    first.write_text("mine")
    second = Path(run("new-tier", "zoo")[1].strip())
    assert (first.read_text(), second.name) == ("mine", "zoo-2.yaml")


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ('Tom\'s "Best": #1 \\', "tom-s-best-1"),
        ("../../up", "up"),
        ("미로", "미로"),
        ("🐈", "tier"),
        ("CON", "con-tier"),
    ],
)
def test_any_name_is_kept_whole_and_its_file_stays_in_the_folder(run, tmp_path, name, file):
    path = run("new-tier", name)[1].strip()
    assert Path(path) == tmp_path / "home" / "levels" / f"{file}.yaml"
    assert json.loads(run("check", path, "--json")[1])[0]["tier"] == name


@pytest.mark.parametrize("name", [" ", "\x1b[2J", "x" * 101])
def test_a_name_that_cannot_be_shown_is_refused(run, tmp_path, name):
    assert run("new-tier", name)[0] == 2
    assert not (tmp_path / "home").exists()


def test_a_level_takes_things_and_a_palette_as_people_write_them(run):
    tier = """
description: "Left hand on the wall: go!"
seed: 2
levels:
- {doors: 2 doors, portals: 1 pair, gems: none, flood: 0:20, palette: Tide}
- shifting: 1,5 per second
  palette:
    Wall: #203
    corridor: "EEDDCC"
"""
    keys = "doors", "portals", "gems", "flood", "shifting", "palette"
    assert [
        [level[key] for key in keys] for level in json.loads(run("check", "a.yaml", "--json", a=tier)[1])
    ] == [
        [2, 1, 0, 20, 0, "tide"],
        [0, 0, 0, None, 1.5, "0e1226 220033 eeddcc"],
    ]


def test_a_level_takes_a_grid_and_its_ends_as_people_write_them(run):
    tier = "grid: Circle\nlevels:\n- {exit: Center}\n- grid: HEX\n  entrance: 3, 7\n  exit: [9, 1]\n"
    levels = json.loads(run("check", "a.yaml", "--json", a=tier)[1])
    figures = [[level[key] for key in ("grid", "entrance", "exit", "rooms")] for level in levels]
    assert figures == [["round", "corner", "centre", 187], ["hex", "3,7", "9,1", 416]]


@pytest.mark.parametrize(
    ("tier", "start"),
    [
        ("algorithm: eller\nlevels:\n- name: A\n  grid: hex", "a.yaml:4: eller needs a rectangle"),
        ("grid: round\nlevels:\n- name: A\n  shape: ['##']", "a.yaml:4: a round maze is a disc"),
        ("grid: weave\nlevels:\n- name: A\n  size: 700", "a.yaml:4: a weave maze goes up to"),
        ("levels:\n- size: 5\n  exit: 6,1", "a.yaml:3: there is no room at 6,1"),
        ("levels:\n- size: 5\n  start: far", "a.yaml:3: the key `start` is unknown; did you mean `entrance`"),
        ("flood: 5\nlevels:\n- name: A\n  shifting: 2", "a.yaml:4: a flood among shifting walls"),
        ("levels:\n- size: 9x1\n  doors: 1", "a.yaml:3: level `Level 1`: this maze has no room for 1 door"),
        ("levels:\n- name: A\n  palette: hony", "a.yaml:3: `hony` is not a palette; did you mean `honey`"),
        ("levels:\n- palette:\n    wall: '#ee2222'", "a.yaml:2: palette: the wall is too like"),
        ("levels:\n- palette:\n    corridor: 222233", "a.yaml:2: palette: the corridor does not stand out"),
        ("levels:\n- palette:\n    walls: 222233", "a.yaml:3: palette: `walls` is not a role"),
        ("levels:\n- {size: 9, entrance: 3,7}", "a.yaml:2: "),
    ],
)
def test_a_pairing_that_cannot_work_is_told_on_its_line(run, tier, start):
    status, _, err = run("check", "a.yaml", a=tier)
    assert (status, err[: len(start)]) == (2, start)
