from itertools import permutations
from random import Random

import pytest

from game.errors import InputError
from game.maze.algorithms import ALGORITHMS, parse_algorithm
from game.maze.codes import parse_code, parse_loops, parse_seed, parse_size
from game.maze.generate.recipe import Recipe

SPELLINGS = {
    "dfs": ["DFS", "depth-first", "Depth First Search", "recursive backtracker", "recursive_backtracking"],
    "prim": ["Prim's", "Prim’s algorithm", "prims", " PRIM ", "randomized Prim"],
    "kruskal": ["Kruskal's", "randomised kruskal"],
    "wilson": ["Wilson's", "loop-erased random walk"],
    "aldous-broder": ["Aldous Broder", "Aldous–Broder", "aldous_broder"],
    "hunt-and-kill": ["Hunt and Kill", "hunt & kill"],
    "growing-tree": ["Growing Tree"],
    "eller": ["Eller's"],
    "division": ["Recursive Division"],
    "sidewinder": ["side winder"],
    "binary-tree": ["BinaryTree"],
    "boruvka": ["Borůvka's", "Sollin"],
    "weighted-prim": ["Weighted Prim's"],
    "blobby": ["Blobby division"],
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_usual_spellings_name_the_algorithm(name):
    assert {parse_algorithm(spelling) for spelling in (name, *SPELLINGS[name])} == {name}


@pytest.mark.parametrize(
    ("text", "cure"), [("krusky", "did you mean `kruskal`"), ("", "choose from dfs, prim")]
)
def test_an_unknown_algorithm_gets_a_cure(text, cure):
    with pytest.raises(InputError, match=cure):
        parse_algorithm(text)


@pytest.mark.parametrize(
    "text", ["26x16", "26X16", " 26 × 16 ", "26 by 16", "26*16", "26, 16", "２６ｘ１６", "026x016"]
)
def test_usual_spellings_give_the_size(text):
    assert parse_size(text) == (26, 16)


def test_sizes_reach_from_two_rooms_to_a_million_and_one_number_is_a_square():
    assert [parse_size(text) for text in ("1x2", "2x1", "1000")] == [(1, 2), (2, 1), (1000, 1000)]


@pytest.mark.parametrize(
    "text", ["", "1", "1x1", "0x5", "-3x5", "1001x2", "2x1001", "2.5x4", "3x4x5", "1,000", "5x"]
)
def test_other_sizes_are_refused(text):
    with pytest.raises(InputError):
        parse_size(text)


def test_seeds_and_loops_are_read_in_decimal():
    assert [parse_seed(text) for text in ("0", "010", "9" * 40)] == [0, 10, 10**40 - 1]
    assert [parse_loops(text) for text in ("0", "10%", "100 %")] == [0, 10, 100]


@pytest.mark.parametrize("text", ["", "-1", "1.5", "0x10", "1e3", "1_0", "9" * 41])
@pytest.mark.parametrize("parse", [parse_seed, parse_loops])
def test_anything_but_a_whole_number_is_refused(parse, text):
    with pytest.raises(InputError):
        parse(text)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_code_gives_back_its_recipe(algorithm):
    for recipe, code in [
        (Recipe(algorithm, 26, 16, 4821), f"{algorithm}-26x16-4821"),
        (Recipe(algorithm, 1, 2, 0, 10), f"{algorithm}-1x2-0-loops10"),
    ]:
        assert recipe.code == code
        assert parse_code(code) == recipe


@pytest.mark.parametrize(
    "text", [" PRIM-26X16-4821\n", "Prim's - 26 × 16 - 4821", "prim–26x16–4821", "prim-26x16-04821-loops0"]
)
def test_a_code_survives_being_retyped(text):
    assert parse_code(text).code == "prim-26x16-4821"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("prim-26x16", "not a maze code"),
        ("prim-26x16-1-fog3", "not a maze code"),
        ("prum-26x16-1", "did you mean `prim`"),
        ("prim-0x16-1", "out of range"),
        ("prim-26x16-1-loops101", "from 0 to 100"),
        ("aldous-broder-1000x1000-1", "wilson"),
    ],
)
def test_a_wrong_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_code(text)


def test_a_codes_extras_are_read_in_any_order_and_written_in_one():
    for parts in permutations(["loops10", "Hexagonal", "from.3.7", "to.center"]):
        assert (
            parse_code(f"prim-26x16-1-{'-'.join(parts)}").code
            == "prim-26x16-1-loops10-hex-from.3.7-to.centre"
        )
    assert parse_code("prim-26x16-1-square-from.corner-to.furthest").code == "prim-26x16-1"
    with pytest.raises(InputError, match="gives its grid twice"):
        parse_code("prim-26x16-1-hex-round")


def test_there_is_no_code_without_a_seed_or_for_a_shape():
    assert Recipe("dfs", 2, 2).code is None
    assert Recipe("dfs", 2, 2, 1, outline=b"\1\1\1\0").code is None


def test_any_damaged_code_gives_a_recipe_or_a_short_printable_refusal():
    random = Random(1)
    pieces = [
        *"-x×0159 \n\0\x1b%.,_²٣ßİ\ud800",
        "loops",
        "-loops",
        "prim",
        "9" * 50,
        "9" * 5000,
        "\ufdfa" * 900,
    ]
    accepted = 0
    for _ in range(4000):
        letters = list(f"{random.choice(list(ALGORITHMS))}-26x16-4821{random.choice(['', '-loops10'])}")
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(letters) + 1)
            letters[at : at + random.randint(0, 2)] = random.choices(pieces, k=random.randint(0, 2))
        try:
            recipe = parse_code("".join(letters))
        except InputError as error:
            assert len(str(error)) < 500
            assert str(error).isprintable()
        else:
            accepted += 1
            assert parse_code(recipe.code) == recipe
    assert 100 < accepted < 3900
