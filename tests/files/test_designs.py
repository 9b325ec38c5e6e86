"""Mazes with placed things in every file that holds them: tiers, design data, JSON, PNG and saved runs."""

import io
import json
import random
import re
from dataclasses import replace

import pytest

from game.errors import InputError
from game.files.design_data import design_as_data, design_of_data
from game.files.exporting.data import maze_json
from game.files.exporting.writing import CarvedLevel, Request, write
from game.files.importing import Choices, parse_drawing
from game.files.paths import shipped
from game.files.records.packing import pack_saved_run, unpack_saved_run
from game.files.tiers.reading import TierFile
from game.files.tiers.writing import tier_text
from game.maze.codes import parse_code
from game.maze.design import Design
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.grids.grid import EAST, OPPOSITE
from game.maze.things.door import Door
from game.maze.things.gate import Gate, Lever
from game.maze.things.gem import Gem
from game.maze.things.portal import Portal
from game.maze.work import finish
from game.rules.level import Level, Rules
from game.rules.modes.game import Game, SavedRun
from tests.designs import drawn, random_design, solvable_mazes

on_every_grid = pytest.mark.parametrize("grid", GRIDS)

CELLAR = """\
levels:
  - name: Cellar
    map: |
      ###########
      #S        #
      # ####### #
      #   #   # #
      ##### # ###
      #     #  E#
      ###########
    things:
      - door between 2,1 and 3,1 with key at 2,2
      - portal between 5,2 and 1,3
      - gate from 3,2 to 4,2
      - lever at 4,1
      - gem at 1,2
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "tier.yaml"
        path.write_text(text, encoding="utf-8")
        return TierFile(path)

    return read


def level_of(maze, **options):
    return Level(Recipe.of_drawing(maze), **options)


def exported(level, maze, ending):
    file = io.BytesIO()
    write(file, [CarvedLevel(level, maze)], Request(ending))
    return file.getvalue()


def mistakes_of(tier):
    return [(mistake.line, str(mistake)) for mistake in tier.mistakes]


def test_a_typed_level_has_its_things_where_it_says(read):
    (level,) = read(CELLAR.replace("lever at 4,1", "lever at 1,2").replace("gem at 1,2", "gem at 4,1")).levels
    maze = level.recipe.drawn

    def at(column, row):
        return maze.grid.room(column - 1, row - 1)

    assert maze.things == (
        Door(at(2, 1), at(3, 1), key=at(2, 2)),
        Portal(at(5, 2), at(1, 3)),
        Gate(at(3, 2), at(4, 2)),
        Lever(at(1, 2)),
        Gem(at(4, 1)),
    )
    assert level.recipe.thing_counts == {"doors": 1, "portals": 1, "gates": 1, "gems": 1}
    # Four steps fetch the key, five lead to the portal, and six go from its twin to the exit.
    assert maze.steps == 15


SOUND = CELLAR.replace("      - lever at 4,1\n", "")


@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        ("door between 2,1 and 3,1 with key at 2,2", "door 2,1 3,1 key 2,2"),
        ("door between 2,1 and 3,1 with key at 2,2", "Door: key (2, 2), between (2, 1) and (3, 1)"),
        ("door between 2,1 and 3,1 with key at 2,2", "door: 2,1 - 3,1\n        key: [2, 2]"),
        ("gate from 3,2 to 4,2", "gate 3,2 -> 4,2"),
        ("gem at 1,2", "gems: [1, 2]"),
        ("gem at 1,2", "GEM 1, 2  # in the cellar"),
        ("things:", "things: |"),
    ],
)
def test_things_may_be_typed_in_other_ways(read, usual, typed):
    assert read(SOUND.replace(usual, typed)).levels == read(SOUND).levels != []


@pytest.mark.parametrize(
    ("usual", "typed", "line", "cause"),
    [
        ("gem at 1,2", "gme at 1,2", 15, "did you mean `gem`"),
        ("gem at 1,2", "key at 1,2", 15, "write it like `door between"),
        ("gem at 1,2", "gem at 1", 15, "does not give this thing's columns and rows"),
        ("gem at 1,2", "gem at 1,2.5", 15, "does not give this thing's columns and rows"),
        ("gem at 1,2", "gem at -1,2", 15, "does not give this thing's columns and rows"),
        ("gem at 1,2", "gem at 9,2", 15, "there is no room at 9,2"),
        ("gem at 1,2", "gem at 0,0", 15, "there is no room at 0,0"),
        ("gem at 1,2", "gem at 1,1", 15, "that room is taken"),
        ("gem at 1,2", "gem at 2,2", 15, "that room is taken"),
        ("gem at 1,2", "portal 3,1 4,1", 15, "may not touch"),
        ("gem at 1,2", "gate 3,1 3,2", 15, "open the wall first"),
        ("gem at 1,2", "gate 3,1 2,1", 15, "has a door or a gate already"),
        ("gem at 1,2", "minotaur 1,2 4,1", 15, "has a start already"),
        ("from 3,2 to 4,2", "from 4,2 to 3,2", 3, "leave no way to the exit"),
        ("      - portal between 5,2 and 1,3\n", "", 3, "no exit can be reached"),
        ("    things:", "    gems: 2\n    things:", 11, "say where each stands"),
        ("    things:", "    shifting: 2\n    things:", 11, "gates among shifting walls"),
        ("    things:", "    grid: triangle\n    things:", 8, "column 6 is neither a room nor a passage"),
        ("    things:", "    grid: round\n    things:", 4, "do not make a round map"),
    ],
)
def test_a_mistake_names_its_line_and_cause(read, usual, typed, line, cause):
    ((found_line, message),) = mistakes_of(read(SOUND.replace(usual, typed)))
    assert cause in message
    assert found_line == line


def test_things_need_a_map_and_an_unsolvable_level_spares_the_others(read):
    tier = read(SOUND + "  - things: [gem at 1.1]\n  - things:\n      - gem at 1,1\n")
    assert [line for line, _message in mistakes_of(tier)] == [16, 17]
    assert [entry.level.name for entry in tier.entries] == ["Cellar"]


def test_a_key_of_the_authors_own_that_looks_like_things_still_holds_anchors(read):
    (level,) = read("timings: &some {gems: 3}\nlevels:\n  - <<: *some\n").levels
    assert level.recipe.gems == 3


def test_a_map_ignores_the_grid_of_its_tier_and_takes_its_digs(read):
    (level,) = read("grid: hex\ndigs: 1\n" + SOUND).levels
    assert (level.recipe.drawn.grid.name, level.recipe.drawn.digs) == ("square", 1)


def test_the_maps_in_the_manual_can_be_read():
    manual = (shipped("assets").parent / "docs" / "levels.md").read_text(encoding="utf-8")
    heading, *rows = re.search(r"```text\n(triangle .*?)```", manual, re.DOTALL)[1].splitlines()
    starts = [word.start() for word in re.finditer(r"\w+", heading)]
    steps = {}
    for grid, start, end in zip(heading.split(), starts, [*starts[1:], None], strict=True):
        steps[grid] = drawn("\n".join(row[start:end] for row in rows), grid=grid).steps
    assert steps == {"triangle": 5, "weave": 5, "hex": 3, "round": 4}


@on_every_grid
@pytest.mark.quick_cases("round", "weave")
def test_a_written_tier_reads_back_as_the_same_mazes(read, grid):
    levels = [level_of(maze) for maze in solvable_mazes(grid, 30)]
    tier = read(tier_text("Mine", levels))
    assert [level.recipe for level in tier.levels] == [level.recipe for level in levels]


@on_every_grid
@pytest.mark.sweep
def test_a_tier_holds_a_maze_of_100_by_100(read, grid):
    (maze,) = solvable_mazes(grid, 1, size=(100, 100))
    assert read(tier_text("Large", [level_of(maze)])).levels[0].recipe.drawn == maze


@pytest.mark.parametrize("name", ["No", "007", 'Room #3: "it\'s" \\ - [x]', "미로 1", "*", "🙂"])
def test_a_written_tier_keeps_its_names_rules_and_palette(read, name):
    rules = Rules(par_multiple=2.5, hints=0, hint_cost=1.5, hint_time=3, speed=7.5, fog=4, flood=0)
    maze = read(SOUND).levels[0].recipe.drawn
    level = level_of(maze, rules=rules, name=name, carve_time=0, palette="101820 203040 f0e8d8")
    assert read(tier_text(name, [level])).levels == [replace(level, tier=name, number=1)]


def test_a_written_tier_keeps_a_maze_of_tiles_and_an_end_under_a_bridge(read):
    tiles = parse_drawing("######\n#S   #\n#  # #\n## #E#\n######").drawn
    weave = Design.of(make(parse_code("dfs-7x7-1-weave")).maze)
    bridge, beneath = weave.grid.stacked(2 * weave.grid.crossings[0].cell)
    mazes = [tiles, finish(replace(weave, entrance=bridge, exit=beneath).to_maze())]
    assert [level.recipe.drawn for level in read(tier_text("T", list(map(level_of, mazes)))).levels] == mazes


@on_every_grid
@pytest.mark.quick_cases("weave")
def test_a_design_comes_back_from_its_data_even_if_it_is_unfinished(grid):
    for design in (Design.solid(GRIDS[grid].of(5, 4)), *(random_design(grid, seed) for seed in range(10))):
        assert design_of_data(json.loads(json.dumps(design_as_data(design)))) == design


@on_every_grid
@pytest.mark.quick_cases("hex")
def test_json_png_and_a_saved_run_give_the_maze_again_with_all_its_things(grid):
    for maze in solvable_mazes(grid, 6):
        level = level_of(maze)
        for ending in (".json", ".png"):
            opened = parse_drawing(exported(level, maze, ending)).drawn
            assert replace(opened, things=()) == replace(maze, things=())
            assert set(opened.things) == set(maze.things)
        assert unpack_saved_run(pack_saved_run(SavedRun(Game(level), [], 0))).game.level == level


@on_every_grid
@pytest.mark.parametrize("has_code", [True, False])
@pytest.mark.quick_cases("True-hex", "False-round")
def test_edited_json_is_read_as_it_stands(grid, has_code):
    recipe, maze = make(Recipe("kruskal", 9, 9, seed=2, grid=grid, gems=2, portals=1))
    data = json.loads(maze_json(maze, recipe))
    del data["portals"], data["doors"], data["levers"]
    data.update(solution=[0], code=data["code"] if has_code else None)
    opened = parse_drawing(json.dumps(data)).drawn
    assert opened == replace(maze, things=tuple(maze.things_of(Gem)))
    assert opened.steps == maze.depths[maze.exit]


def test_json_with_no_way_out_is_refused_unless_it_is_to_be_edited():
    recipe, maze = make(parse_code("dfs-2x1-1-hex"))
    sides = bytearray(maze.sides)
    sides[maze.entrance] ^= 1 << EAST
    sides[maze.exit] ^= 1 << OPPOSITE[EAST]
    text = maze_json(replace(maze, sides=bytes(sides)), recipe)
    with pytest.raises(InputError, match="no exit can be reached"):
        parse_drawing(text)
    assert parse_drawing(text, Choices(needs_route=False)).drawn.steps == 0


def test_each_thing_and_the_digs_enter_the_record_key_but_their_order_does_not():
    rows = "###########\n#S       E#\n###########"
    keys = [
        level_of(drawn(rows, *things, digs=digs)).record_key
        for things in ([], ["gem 2,1"], ["gem 3,1"], ["lever 2,1"], ["gate 1,1 2,1"], ["gate 2,1 1,1"])
        for digs in (0, 1)
    ]
    assert len(set(keys)) == len(keys)
    assert keys[0] == "4293d5437d3ebc20399430efa1528f8a"  # as the release before placed things had it
    one, other = drawn(rows, "gem 2,1", "lever 3,1"), drawn(rows, "lever 3,1", "gem 2,1")
    assert level_of(one).record_key == level_of(other).record_key


def assert_is_sound(maze):
    assert maze.steps > 0
    for room in maze.grid.rooms():
        assert all(maze.grid.inside[near] and room in maze.neighbours(near) for near in maze.neighbours(room))


@on_every_grid
@pytest.mark.sweep
def test_any_damaged_level_gives_a_sound_maze_or_a_mistake_with_a_line(read, grid):
    dice = random.Random(1)
    samples = [tier_text("T", [level_of(maze)]) for maze in solvable_mazes(grid, 8)]
    debris = [*"#SE|-<>.,: 019\n\t[]é", "", "9" * 5000, " under", "exit at 1,1", "size: 3\n    ", "key"]
    sound = 0
    for _file in range(400):
        letters = list(dice.choice(samples))
        for _slip in range(dice.randint(1, 2)):
            at = dice.randrange(70, len(letters))
            letters[at : at + dice.choice([0, 1, 1, 9])] = [dice.choice(debris)]
        tier = read("".join(letters))
        assert tier.levels or all(mistake.line for mistake in tier.mistakes) or not tier.has_levels
        for level in tier.levels:
            if level.recipe.drawn:
                assert_is_sound(level.recipe.drawn)
                sound += 1
    assert sound > 5


def damaged(value, dice):
    """The value with one part of it, at any depth, replaced or left out."""
    if isinstance(value, dict | list) and value and dice.random() < 0.9:
        value = value.copy()
        place = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if dice.random() < 0.1:
            del value[place]
        else:
            value[place] = damaged(value[place], dice)
        return value
    odd_values = [None, True, -1, 0, 1, 1.5, 10**30, float("nan"), float("inf"), "", "hex", "e", [], [1], {}]
    return dice.choice([*odd_values, *range(2, 70, 3)])


@on_every_grid
@pytest.mark.sweep
def test_any_damaged_data_gives_a_sound_maze_or_a_refusal(grid):
    dice = random.Random(1)
    sound = 0
    for maze in solvable_mazes(grid, 8):
        whole = json.loads(maze_json(maze, Recipe.of_drawing(maze)))
        for data in (whole, whole | {"size": None}, {"design": design_as_data(Design.of(maze))}):
            for _file in range(80):
                try:
                    opened = parse_drawing(json.dumps(damaged(data, dice))).drawn
                except InputError:
                    continue
                assert_is_sound(opened)
                sound += 1
    assert sound > 50
