"""The editor's drafts, and saving into the player's tiers."""

import errno
import json
from dataclasses import replace

import pytest

from game.errors import InputError
from game.files.drafts import draft_paths, read_draft, write_draft
from game.files.paths import own_levels, shipped
from game.files.saving import origin_of, save_level
from game.files.tiers.catalogue import Catalogue
from game.files.tiers.reading import TierFile
from game.look.level_palettes import palette_of_roles
from game.maze.editing.sizes import blank
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.rules.draft import Draft, Origin
from game.rules.level import Level, Rules

TYPED = """\
# My garden
name: Garden
fog: 4  # all of them are foggy
speed: 8
levels:
- name: One  # the first
  size: 5x5
  seed: 1

# The second is drawn.
- name: Two
  map: |
    #####
    #S E#
    #####
# The third is random.
- name: Three
  size: 6x6
description: Mine  # last words"""


def drawn(name="Mine", grid="square", seed=1, **rules):
    maze = make(Recipe("kruskal", 9, 9, seed, grid=grid, gems=2, doors=1, any_seed=True)).maze
    return Level(Recipe.of_drawing(maze), Rules(**rules), name=name)


def typed_tier(text=TYPED, name="garden.yaml"):
    own_levels().mkdir(parents=True, exist_ok=True)
    path = own_levels() / name
    path.write_bytes(text.encode())
    assert TierFile(path).problems == []
    return path


def keys_of(path):
    return [level.record_key for level in TierFile(path).levels]


def test_saved_levels_of_every_grid_share_one_tier_and_each_gets_a_name_of_its_own(home):
    levels = [drawn(grid=grid, fog=3) for grid in GRIDS]
    origins = [save_level(level, None).origin for level in levels]
    assert [origin.name for origin in origins] == ["Mine", "Mine 2", "Mine 3", "Mine 4", "Mine 5"]
    assert Catalogue().find("My levels/Mine 2").record_key == levels[1].record_key

    levels[2] = drawn("Renamed", seed=9)
    save_level(levels[2], origins[2])
    assert keys_of(origins[0].file) == [level.record_key for level in levels]
    assert [path.name for path in own_levels().iterdir()] == ["my-levels.yaml"]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("index", range(3))
def test_saving_into_a_typed_tier_keeps_its_comments_its_other_levels_and_a_copy(home, index, newline):
    text = TYPED.replace("\n", newline)
    path = typed_tier(text)
    expected = keys_of(path)
    level = drawn()
    saved = save_level(level, origin_of(TierFile(path).levels[index]))
    expected[index] = level.record_key
    assert keys_of(path) == expected
    assert saved.copy.read_bytes() == text.encode()
    for comment in ("# My garden", "# all of them", "# The second", "# The third", "# last words"):
        assert comment in path.read_text()

    assert save_level(drawn(seed=5), saved.origin).copy is None
    assert [file.name for file in Catalogue().refresh()].count("Garden") == 1


def test_a_level_of_the_starter_tier_can_be_saved_in_its_place(home):
    path = typed_tier((shipped("assets") / "starter-tier.yaml").read_text(encoding="utf-8"))
    for level in TierFile(path).levels:
        assert save_level(drawn(level.name), origin_of(level)).origin.file == path


@pytest.mark.parametrize(
    "text", ["levels: [{size: 4, seed: 1}]", "levels:\n - &first {size: 4, seed: 1}\n - *first\n"]
)
def test_a_tier_that_cannot_take_the_level_is_left_alone(home, text):
    path = typed_tier(text)
    saved = save_level(drawn(), origin_of(TierFile(path).levels[0]))
    assert path.read_text() == text
    assert saved.origin.file.name == "my-levels.yaml"


def test_a_level_that_was_changed_by_hand_meanwhile_is_not_overwritten(home):
    path = typed_tier()
    origin = origin_of(TierFile(path).levels[0])
    path.write_text(changed := TYPED.replace("seed: 1", "seed: 2"))
    assert save_level(drawn(), origin).tier == "My levels"
    assert path.read_text() == changed


def test_a_broken_own_tier_is_left_alone(home):
    path = typed_tier(name="my-levels.yaml")
    path.write_text("levels: [{sise: 4}]")
    assert save_level(drawn(), None).tier == "My levels 2"
    assert path.read_text() == "levels: [{sise: 4}]"


def test_a_shipped_level_is_never_saved_over(home):
    assert origin_of(Catalogue().refresh()[0].levels[0]) is None


def test_a_full_disk_leaves_the_tier_as_it_was(home, monkeypatch):
    origin = save_level(drawn(), None).origin
    before = origin.file.read_bytes()

    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", refuse)
    with pytest.raises(OSError, match="No space"):
        save_level(drawn(seed=7), origin)
    assert [path.read_bytes() for path in own_levels().iterdir()] == [before]


@pytest.mark.parametrize("grid", GRIDS)
def test_an_unfinished_draft_comes_back_whole_and_is_no_tier(home, grid):
    rules = Rules(par_multiple=2.5, hints=0, hint_cost=10, fog=3, flood=0, speed=12.5)
    design = replace(blank(GRIDS[grid], 7, 7), exit=None, digs=2)
    draft = Draft(design, rules, "미로", palette_of_roles({"wall": 0x101010}), carve_time=0)
    origin = Origin(own_levels() / "a.yaml", "Old", "abc")
    write_draft(draft, origin)
    assert [read_draft(path) for path in draft_paths()] == [(draft, origin)]
    assert not own_levels().exists()


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 2},
        {"palette": "x"},
        {"rules": {"speed": 0}},
        {"rules": {"fog": "a"}},
        {"design": 1},
        {"origin": 3},
    ],
    ids=str,
)
def test_a_damaged_or_newer_draft_is_refused_and_kept(home, damage):
    write_draft(Draft(blank(GRIDS["hex"], 4, 4)), None)
    (path,) = draft_paths()
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    with pytest.raises(InputError, match=path.name):
        read_draft(path)
    assert path.exists()
