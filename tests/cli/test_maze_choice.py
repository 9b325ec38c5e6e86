"""From MAZE and its flags to a level."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.arguments import parse
from game.cli.maze_choice import chosen_algorithms, chosen_level
from game.cli.numbers import parse_whole_number
from game.errors import InputError
from game.maze.generate.recipe import Recipe

FILES = {
    "hook.txt": "#######\n#S    #\n##### #\n#E    #\n#######\n",
    "tiers/1.yaml": """
        name: Easy
        levels:
        - {name: Thicket, algorithm: prim, size: 8x6, seed: 3, loops: 10, fog: 2}
        - {name: Café, shape: ['#..', '###'], size: 2x2}
        - {name: Twin, seed: 1}
        - {name: Either/Or, map: ../hook.txt}
    """,
    "tiers/2.yaml": "name: Hard\nlevels: [{name: Twin, seed: 2}, {name: Echo}, {name: Echo, seed: 9}]",
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.setenv("MAZECARVER_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    Path("tiers").mkdir()
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")


def choose(*words, algorithm=None):
    return chosen_level(parse(["play", "--levels", "tiers", *words]), algorithm)


@pytest.mark.parametrize(
    ("words", "recipe"),
    [
        ("", Recipe("dfs", 26, 16, None)),
        ("--algorithm Prim's --size 9 --seed 0 --loops 5%", Recipe("prim", 9, 9, 0, 5)),
        ("prim-8x6-3-loops10", Recipe("prim", 8, 6, 3, 10)),
        ("prim-8x6-3-loops10 --seed 0 --loops 0", Recipe("prim", 8, 6, 0, 0)),
        ("dfs-900x900-1 --algorithm aldous-broder --size 5", Recipe("aldous-broder", 5, 5, 1)),
        ("--level THICKET", Recipe("prim", 8, 6, 3, 10)),
        ("--level thicket --size 4x3 --algorithm eller", Recipe("eller", 4, 3, 3, 10)),
        ("--level hard/twin", Recipe(seed=2)),
        ("--level Hard/3", Recipe(seed=9)),
    ],
)
def test_flags_lie_over_a_code_or_a_level(words, recipe):
    assert choose(*words.split()).recipe == recipe


def test_a_level_keeps_its_name_and_rules_under_flags():
    level = choose("--level", "Thicket", "--seed", "8")
    assert (level.name, level.tier, level.number, level.rules.fog) == ("Thicket", "Easy", 1, 2)


def test_a_passed_algorithm_stands_in_for_the_flag():
    assert choose("--algorithm", "dfs,prim", algorithm="prim").recipe.algorithm == "prim"


def test_size_scales_the_levels_own_drawing_not_its_rooms():
    assert choose("--level", "cafe\u0301", "--size", "3x2").recipe.outline == bytes([1, 0, 0, 1, 1, 1])


def test_a_drawn_maze_is_named_after_its_file():
    level = choose("hook.txt")
    assert (level.name, level.recipe.drawn.steps) == ("hook", 5)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("hook.txt --seed 1 --size 4", "leave out --size and --seed"),
        ("--level either/or --algorithm prim", "leave out --algorithm"),
        ("--level Café --algorithm eller", "needs a rectangle"),
        ("gone.txt", "gone.txt: there is no such file"),
        ("tiers/1.yaml", "--levels FILE --level NAME"),
        ("prin-8x6-3", "did you mean `prim`?"),
        ("banana", "not a maze code"),
        ("dfs-4x4-1 --level Thicket", "give one of them"),
        ("--algorithm dfs,prim", "one algorithm"),
        ("--algorithm ,", "not an algorithm"),
        ("--level thickt", "did you mean `Thicket`?"),
        ("--level Twin", "`Easy/Twin` or `Hard/Twin`"),
        ("--level Echo", "`Hard/2` or `Hard/3`"),
    ],
)
def test_a_wrong_choice_is_refused_with_its_cure(words, message):
    with pytest.raises(InputError) as refusal:
        choose(*words.split())
    assert message in str(refusal.value)


def test_a_level_in_a_broken_file_shows_the_files_mistakes():
    Path("tiers/3.yaml").write_text("levels:\n- name: Lost\n  sise: 4")
    assert choose("--level", "Thicket").name == "Thicket"
    with pytest.raises(InputError, match=r"3\.yaml:3: the key `sise`"):
        choose("--level", "Lost")


def test_any_damaged_code_gives_a_level_or_a_refusal():
    dice, accepted = random.Random(1), 0
    arguments = parse(["play"])
    for _ in range(2000):
        letters = list("prim-26x16-4821-loops10")
        at = dice.randrange(len(letters))
        letters[at : at + dice.randrange(3)] = dice.choice([*"-x09 ./\\²٣\udc80", "", "9" * 5000])
        arguments.maze = "".join(letters)
        try:
            accepted += chosen_level(arguments).recipe.code is not None
        except InputError as error:
            assert str(error).isprintable()
    assert accepted > 100


def test_algorithms_are_listed_by_commas_or_all():
    assert chosen_algorithms(parse(["stats"])) == []
    assert chosen_algorithms(parse(["stats", "--algorithm", "Prim's, depth-first,"])) == ["prim", "dfs"]
    assert len(set(chosen_algorithms(parse(["stats", "--algorithm", "ALL"])))) == 17


def test_a_count_is_from_one_to_the_most():
    assert [parse_whole_number(text, "--count", 1, 50) for text in ("1", " 050 ")] == [1, 50]
    for text in ("0", "51", "-1", "1.5", "", "9" * 5000):
        with pytest.raises(InputError, match="from 1 to 50"):
            parse_whole_number(text, "--count", 1, 50)


def test_one_hazard_can_take_the_place_of_another():
    Path("tiers/3.yaml").write_text("levels: [{name: Wet, flood: 5}]")
    rules = choose("--level", "Wet", "--flood", "none", "--shifting", "2/s").rules
    assert (rules.flood, rules.shifting) == (None, 2)


@pytest.mark.parametrize("command", ["watch", "export", "stats"])
def test_only_play_and_race_take_the_flags_of_hazards(command):
    with pytest.raises(InputError, match="unrecognized arguments: --flood"):
        parse([command, "--flood=5"])


def test_choosing_without_a_level_imports_nothing_heavy():
    script = (
        "import sys; from game.cli.arguments import parse; from game.cli.maze_choice import chosen_level; "
        "[chosen_level(parse(['play', maze])) for maze in sys.argv[1:]]; "
        "print({'yaml', 'arcade', 'PIL'} & sys.modules.keys())"
    )
    command = [sys.executable, "-c", script, "dfs-4x4-1", str(Path("hook.txt").resolve())]
    root = Path(__file__).parents[2]
    assert subprocess.run(command, cwd=root, capture_output=True, text=True).stdout == "set()\n"
