"""The table of level options against the dataclasses, codes, record keys and saved runs that hold them."""

import json
import zlib
from dataclasses import fields

import pytest

from game.files.records.packing import pack_saved_run, unpack_saved_run
from game.files.tiers.options import OPTIONS, with_values
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.rules.level import Level, Rules
from game.rules.modes.game import Game, SavedRun

PLAIN = Level(Recipe(seed=1))
# These options do not put their value straight into a field of their name.
INDIRECT = {"name", "size", "shape", "shape_text", "map", "things", "invert", "read_as"}
DIRECT = [key for key in OPTIONS if key not in INDIRECT]


def level_that_sets(key):
    """Return a level that differs from the plain one by one of the schema's examples for that key."""
    option = OPTIONS[key]
    values = [option.read_text(str(example)) for example in option.schema.examples]
    values.append(5)  # for `speed` and `carve_time`, whose only example is their default
    value = next(value for value in values if value != option.value_in(PLAIN))
    return with_values(PLAIN, {key: value})


def saved(level):
    return pack_saved_run(SavedRun(Game(level), [], 0))


def test_every_field_has_an_option_unless_the_game_fills_it_in():
    filled_in = {
        Recipe: {"width", "height", "any_seed", "outline", "drawn", "reading"},
        Rules: {"par_multiple", "gentle"},
        Level: {"recipe", "rules", "tier", "number", "file", "edition", "seed_was_drawn"},
    }
    for home, names in filled_in.items():
        keys = {key for key, option in OPTIONS.items() if option.home is home} - {"size", "shape_text"}
        assert {field.name for field in fields(home)} - names == keys


@pytest.mark.parametrize("key", DIRECT)
def test_an_option_enters_the_record_key_unless_it_only_presents_the_level(key):
    has_own_key = level_that_sets(key).record_key != PLAIN.record_key
    assert has_own_key == (OPTIONS[key].home is not Level)


@pytest.mark.parametrize("key", [key for key in DIRECT if OPTIONS[key].home is Recipe and key != "min_route"])
def test_a_code_holds_every_option_of_a_recipe(key):
    recipe = level_that_sets(key).recipe
    assert parse_code(recipe.code) == recipe


@pytest.mark.parametrize("key", DIRECT)
def test_a_saved_run_holds_only_the_options_that_are_set_and_comes_back_whole(key):
    level = level_that_sets(key)
    stored = json.loads(zlib.decompress(saved(level)))
    assert {*stored["level"], *stored["recipe"], *stored["rules"]} == {"seed", key}
    assert unpack_saved_run(saved(level)).game.level == level


def test_a_saved_drawing_of_the_default_size_comes_back_whole():
    level = Level(Recipe.of_drawing(make(Recipe("dfs", 26, 16, 1))[1]))
    assert unpack_saved_run(saved(level)).game.level == level


def test_the_defaults_that_saved_runs_leave_out_are_those_of_the_releases():
    recipe = Recipe("dfs", 26, 16, None, 0, 0, "square", "corner", "furthest", 0, 0, 0)
    rules = Rules(None, None, None, 0, None, 10, None, False, None, 0)
    assert Level() == Level(recipe, rules, carve_time=4, palette="paper")


@pytest.mark.parametrize("key", [key for key, option in OPTIONS.items() if option.custom])
def test_custom_offers_the_default_and_only_choices_that_could_be_typed(key):
    option = OPTIONS[key]
    assert option.label
    assert option.value_in(Level()) in option.custom.choices
    assert [option.read_text(str(choice)) for choice in option.custom.choices] == list(option.custom.choices)
