"""Tier files as people write them, and the messages for those they get wrong."""

import random

import pytest
import yaml
from PIL import Image

from game.files.paths import shipped
from game.files.tiers import composing
from game.files.tiers.reading import TierFile
from game.maze.generate.recipe import Recipe
from game.rules.level import Level, Rules

CLEAN = """\
name: Jardín
size: 10x8
time_limit: 75
levels:
  - name: "Off"
    algorithm: wilson
    seed: 11
  - name: 迷路
    size: 14x6
    hint_cost: 2
"""
CLEAN_LEVELS = [
    Level(Recipe("wilson", 10, 8, 11), Rules(time_limit=75), 4, "Off", "Jardín", 1),
    Level(Recipe("dfs", 14, 6), Rules(time_limit=75, hint_cost=2), 4, "迷路", "Jardín", 2),
]
TYPED = """\
---
# mine

NAME: Jardi\u0301n
Size:\xa010 × 8
Time Limit: 1:15   # generous
LEVELS:
- Name: Off
  algorithm: Wilson's
  Seed: 011

- {name: 迷路, algorithm: ｄｆｓ, size: [14, 6], hintCost: 2 sec}
...
"""
ANCHORED = """\
name: Jardín
defaults: &common {time-limit: 1m15s, size: 14x6}
levels:
  - &first
    <<: *common
    name: 'Off'
    algorithm: wilson
    size: 10x8
    seed: 11
  - name: 迷路
    <<: [{algorithm: dfs, seed: random}, *common, *first]
    hint_cost: 2
---
"""
HOOK = "#######\n#S    #\n##### #\n#E    #\n#######\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "garden.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return TierFile(path)

    return read


@pytest.fixture
def levels(read):
    def levels(content):
        reading = read(content)
        assert reading.mistakes == []
        return reading.levels

    return levels


@pytest.fixture(params=["libyaml", "python"])
def either_parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setattr(composing, "_LOADER", yaml.BaseLoader)


def assert_mistakes(reading, *expected):
    found = [(mistake.line, str(mistake)) for mistake in reading.mistakes]
    assert [line for line, _ in found] == [line for line, _ in expected], found
    for (_, message), (_, words) in zip(found, expected, strict=True):
        assert words in message


@pytest.mark.parametrize("text", [CLEAN, TYPED, ANCHORED], ids=["clean", "typed", "anchored"])
@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_a_tier_is_the_same_however_it_was_typed_and_saved(levels, either_parser, text, encoding, line_end):
    assert levels(text.replace("\n", line_end).encode(encoding)) == CLEAN_LEVELS


def test_what_is_left_out_has_its_default(levels):
    rules = Rules(time_limit=None, hints=None, hint_cost=0, hint_time=None, speed=10, fog=None)
    assert levels("levels: [{}, {}]")[1] == Level(
        Recipe("dfs", 26, 16, None), rules, 4, "Level 2", "garden", 2
    )


def test_every_key_is_inherited_and_can_be_undone(levels):
    inheriting, undoing = levels(
        "algorithm: prim\nsize: 4x2\nseed: 3\ntime_limit: 2x par\nhints: 1\nhint_cost: 5\nhint_time: 6\n"
        "speed: 7\ncarve_time: 8\nloops: 9\nfog: 10\nmin_route: 2\nshape: ['#.', '##']\nlevels:\n- {}\n"
        "- {algorithm: dfs, size: 26x16, seed: random, time_limit: none, hints: unlimited, hint_cost: 0, "
        "hint_time: forever, speed: 10, carve_time: 4, loops: 0, fog: none, min_route: none, shape: none}"
    )
    assert inheriting.recipe == Recipe("prim", 4, 2, 3, 9, 2, outline=bytes([1, 1, 0, 0, 1, 1, 1, 1]))
    assert inheriting.rules == Rules(par_multiple=2, hints=1, hint_cost=5, hint_time=6, speed=7, fog=10)
    assert inheriting.carve_time == 8
    assert undoing == Level(name="Level 2", tier="garden", number=2)


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        *((f"time_limit: {text}", Rules(time_limit=90))
          for text in ["90", "090", "90S", "90 seconds", "1:30", "0:01:30", "1.5 min", "1,5m", "1m 30s"]),
        *((f"time_limit: {text}", Rules(par_multiple=2.5))
          for text in ["2.5x par", "2,5 × PAR", "2.5 par", "par * 2.5", "2.5 times par"]),
        *((f"time_limit: {text}", Rules()) for text in ["None", "no", "~", "unlimited"]),
        ("time_limit: par", Rules(par_multiple=1)),
        ("time_limit: 1:02:03.5", Rules(time_limit=3723.5)),
        ("time_limit: 1h 5s", Rules(time_limit=3605)),
        ("hint_time: 500ms", Rules(hint_time=0.5)),
        ("hints: none", Rules(hints=0)),
        ("hints: 010", Rules(hints=10)),
        ("speed: 7.5 rooms/s", Rules(speed=7.5)),
        ("fog: 3 rooms", Rules(fog=3)),
    ],
)  # fmt: skip
def test_the_usual_spellings_of_a_value_are_understood(levels, line, rules):
    assert levels(f"levels:\n- {line}")[0].rules == rules


@pytest.mark.parametrize(
    ("typed", "name"),
    [("no", "no"), ("007", "007"), ("1:30", "1:30"), ("null", "null"), ("'Room #3'", "Room #3"),
     ("Hall  # big", "Hall"), ('"\\e[2J"', "\\x1b[2J"), ("|\n    Two\n    lines", "Two lines")],
)  # fmt: skip
def test_a_name_is_text_whatever_yaml_would_make_of_it(levels, typed, name):
    assert levels(f"levels:\n- name: {typed}")[0].name == name


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("sede: 3", "did you mean `seed`?"),
        ("width: 3", "did you mean `size`?"),
        ("colour: red", "the keys are name, algorithm"),
        ("levels: []", "a level holds no levels"),
        ("algorithm: prin", "did you mean `prim`?"),
        ("size: 0x10", "a side is 1 to 1000"),
        ("size: [1, 2, 3]", "two numbers"),
        ("seed: 0x10", "not a seed"),
        ("seed: -1", "not a seed"),
        ("seed: [1]", "single value"),
        ("seed:", "value is missing"),
        ("seed: !!python/name:os.system 1", "YAML tag"),
        ("seed: *nowhere", "refers to no finished `&nowhere`"),
        ("name: Room #3", "takes `#3` for a comment"),
        ("name: Part 2: The Return", "in quotes"),
        ("name: 'open", "not closed"),
        ("time_limit: 0", "write `none`"),
        ("time_limit: 1:75", "not a duration"),
        ("time_limit: 1,000", "not a duration"),
        ("time_limit: 3x", "not a duration"),
        ("time_limit: .inf", "not a duration"),
        ("time_limit: 25h", "too long"),
        ("time_limit: 0x par", "out of range"),
        ("hints: 1.5", "whole number"),
        ("hints: null", "`unlimited`"),
        ("hint_cost: -5", "hint_cost: `-5` is not a duration"),
        ("hint_time: none", "`forever`"),
        ("speed: 0", "0.5 to 60"),
        ("fog: 0", "1 to 50"),
        ("loops: 0.1", "whole percentage"),
        ("just a name", "is not a level"),
        ("seed:3", "space after the colon"),
        ("{size: 300, algorithm: aldous-broder}", "too slow"),
        ("{<<: {}, <<: {}}", "given twice"),
        pytest.param("name: " + "x" * 1001, "longer than 1,000", id="long"),
    ],
)
def test_a_wrong_line_is_refused_with_its_cause(read, either_parser, line, words):
    assert_mistakes(read(f"name: A\nlevels:\n  - {line}\n"), (3, words))


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("", None, "no levels"),
        ("# nothing yet\n", None, "no levels"),
        ("name: A\nlevels:\n", 2, "no levels"),
        ("- size: 4\n", 1, "no levels"),
        ("levels:\n  size: 4\n", 2, "start each level with `- `"),
        ("levels:\n\t- size: 4\n", 2, "indent with spaces"),
        ("levels:\n  - size: 4\n   seed: 1\n", 3, "line up the keys"),
        ("levels:\n  - size: 4\n    seed 1\n    fog: 2\n", 3, "no colon"),
        ("levels:\n- time_limit: 4\n  Time Limit: 5\n", 3, "`time_limit` is given twice"),
        ("levels: [{}]\n---\nlevels: [{}]\n", 3, "second document"),
        ("```yaml\nlevels: [{}]\n```\n", 1, "remove it"),
        ("defaults: &unused {seed: 1}\nlevels: [{}]", 1, "`defaults` is unknown"),
        ("algoritm: &a prim\nlevels: [{algorithm: *a}]", 1, "did you mean `algorithm`?"),
        ("levels: &self [*self]", 1, "refers to no finished"),
        ("name: Jardín\nlevels: [{}]".encode("cp1252"), None, "save the file as UTF-8"),
        ("levels: [{}]".encode("utf-16-le"), None, "save the file as UTF-8"),
        ("name: \x1b\nlevels: [{}]", None, "`\\x1b`"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(read, either_parser, content, line, words):
    assert_mistakes(read(content), (line, words))


def test_every_mistake_is_reported_at_once_and_only_once(read):
    reading = read(
        "fog: thick\nlevels:\n- &a {sise: 4, speed: 99}\n- *a\n"
        "- hints: some\n  shape: ['##']\n  algorithm: eller\n- map: gone.txt\n"
    )
    assert_mistakes(
        reading,
        *[(1, "`thick`"), (3, "`sise`"), (3, "`99`"), (5, "`some`"), (7, "rectangle"), (8, "no such file")],
    )


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("shape: ['##']\nlevels:\n- seed: 1\n  algorithm: eller", 4),
        ("algorithm: eller\nlevels:\n- seed: 1\n  shape: ['##']", 4),
        ("algorithm: aldous-broder\nlevels:\n- seed: 1\n  size: 300", 4),
    ],
)
def test_a_clash_with_the_algorithm_is_reported_where_the_level_brings_it_about(read, text, line):
    assert [mistake.line for mistake in read(text).mistakes] == [line]


@pytest.mark.parametrize(
    "value",
    ["|\n    #.\n    ##\n\n#####\n", "|-\n    #.\n    ##\n  # the end", "\n  - '#.'\n  - '##'", '"#.\\n##"',
     "ell.txt", "art\\ell.png"],
)  # fmt: skip
def test_a_shape_may_be_a_block_a_list_or_a_file(levels, tmp_path, value):
    (tmp_path / "ell.txt").write_text("#.\n##\n")
    (tmp_path / "art").mkdir()
    Image.frombytes("L", (2, 2), bytes([0, 255, 0, 0])).save(tmp_path / "art" / "ell.png")
    assert levels(f"levels:\n- size: 2\n  shape: {value}")[0].recipe.outline == bytes([1, 0, 1, 1])


@pytest.mark.parametrize(
    ("value", "line", "words"),
    [
        ("shape:\n    ###\n    #.#", 2, "write `|`"),
        ("shape:\n    .#.\n    ###", 2, "write `|`"),
        ("shape:\n    .#.\n    ###\n    .#.", 5, "write `shape: |`"),
        ("shape: >\n    .#.\n    ###", 2, "write `|`"),
        ("shape: '.#.\n    ###'", 2, "write `|`"),
        ("shape: |\n  ###\n  ###", 2, "write `|`"),
        ("shape: |\n      #\n      #\n    #####", 5, "indented less"),
        ("shape:\n    - .#.\n    - ###", 4, "in quotes"),
        ("shape: |\n    ##\n    #o", 4, "`o` is no part"),
        ("shape: |\n    ##\n    ..\n    ##", 5, "several pieces"),
        ("map:\n    #####\n    #S E#\n    #####", 2, "write `|`"),
        ("map: |\n    #####\n    #S#E#\n    #####", 4, "no exit can be reached"),
        ("map: Hook.txt.txt", 2, "did you mean `hook.txt`?"),
        ("map: bad.txt", 2, "bad.txt:4: column 2 has `?`"),
        ("map: .", 2, "write `|`"),
        ("map: hook.txt\n  seed: 0", 3, "`seed` means nothing"),
    ],
)
def test_rows_that_yaml_would_lose_or_that_are_faulty_are_refused(
    read, tmp_path, either_parser, value, line, words
):
    (tmp_path / "hook.txt").write_text(HOOK)
    (tmp_path / "bad.txt").write_text(HOOK.replace("E", "?"))
    assert_mistakes(read(f"levels:\n- {value}\n"), (line, words))


def test_a_map_overrides_the_carving_keys_that_it_inherits(levels, tmp_path):
    (tmp_path / "hook.txt").write_text(HOOK)
    block = "".join(f"    {row}\n" for row in HOOK.splitlines())
    beside, inline = levels(f"size: 9\nseed: 4\nlevels:\n- map: hook.txt\n- map: |\n{block}")
    assert beside.recipe == inline.recipe
    assert (inline.recipe.width, inline.recipe.seed, inline.recipe.drawn.steps) == (3, None, 5)


def test_a_level_cannot_carve_the_map_that_it_inherits(read, tmp_path):
    (tmp_path / "hook.txt").write_text(HOOK)
    assert_mistakes(read("map: hook.txt\nlevels:\n- size: 5\n- {size: 5, map: none}"), (3, "add `map: none`"))


def test_a_faulty_default_is_reported_though_no_level_uses_it(read):
    assert_mistakes(read("shape: gone.png\nlevels: [{shape: none}]"), (1, "no such file"))


def test_a_thousand_levels_share_one_shape_and_one_map(levels, tmp_path):
    (tmp_path / "hook.txt").write_text(HOOK)
    shaped = levels("size: 300\nshape: ['#.', '##']\nlevels:\n" + "- {}\n" * 1000)
    drawn = levels("levels:\n" + "- map: hook.txt\n" * 1000)
    assert len(shaped) == len(drawn) == 1000
    assert len({id(level.recipe.outline) for level in shaped}) == 1
    assert len({id(level.recipe.drawn) for level in drawn}) == 1


def test_a_long_chain_of_merges_is_followed(levels):
    chain = "".join(f"- &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(3000))
    assert levels(f"x-chain:\n- &a0 {{seed: 7}}\n{chain}levels: [*a3000]")[0].recipe.seed == 7


RUNAWAY = {
    "limit of 1 MB": "#" * 2**20 + "\nlevels: [{}]",
    "up to 1,000 levels": "levels:\n" + "- {}\n" * 1001,
    "nested too deep|nested more": "levels: " + "[" * 200_000,
    "nested more": "- " * 200_000,
    "100,000 keys and values": "levels: [" + "a," * 100_001 + "]",
    "more than 1,000 mistakes": "".join(f"k{n}: 1\n" for n in range(1500)),
    "single value": "x: [&a0 [x], "
    + "".join(f"&a{n + 1} [*a{n}, *a{n}, *a{n}], " for n in range(99))
    + "]\nlevels: [{name: *a99}]",
    "too large to stand here": f"x: &row '{'#' * 99_999}'\nlevels:\n- shape: [{'*row, ' * 9999}]",
    "4,000,000 rooms": "shape: ['##']\nlevels:\n" + "".join(f"- size: {1000 - n}\n" for n in range(500)),
}


@pytest.mark.parametrize("words", RUNAWAY)
def test_a_file_past_a_limit_is_refused(read, words):
    message = str(read(RUNAWAY[words]).mistakes[-1])
    assert any(wording in message for wording in words.split("|"))


@pytest.mark.quick_cases("libyaml")
def test_any_damaged_file_gives_levels_or_printable_messages(read, either_parser):
    dice, sound = random.Random(1), 0
    samples = [CLEAN, TYPED, ANCHORED, (shipped("assets") / "starter-tier.yaml").read_text(encoding="utf-8")]
    # fmt: off
    debris = [*"#:-[]{},&*!|>'\"%?\\\t\n\r\0\x85\u2028\ufeff 9é", "", "<<: ", "*first", "---\n", "9" * 5000,
              '"\\ud800"', '"\\UFFFFFFFF"', "!%ed%a0%80 ", 'map: "\\0"\n', "shape: |\n", "levels: "]
    # fmt: on
    for _ in range(500):
        letters = list(dice.choice(samples))
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(letters))
            letters[at : at + dice.choice([0, 0, 1, 9])] = [dice.choice(debris)]
        reading = read("".join(letters))
        assert reading.entries or reading.mistakes
        assert not any(letter < " " for mistake in reading.mistakes for letter in str(mistake))
        sound += not reading.mistakes
    assert 20 < sound < 400
