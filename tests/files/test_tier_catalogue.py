"""The catalogue of tiers, and its following of the disk."""

import pytest
from PIL import Image

from game.errors import InputError
from game.files.tiers.catalogue import Catalogue

TIER = "levels: [{size: 4}]\n"


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.setenv("MAZECARVER_HOME", str(tmp_path / "home"))
    return tmp_path / "home" / "levels"


@pytest.fixture
def given(tmp_path, own):
    put(tmp_path / "given" / "base.yaml")
    return tmp_path / "given"


def put(path, text=TIER):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def names(catalogue):
    return [file.name for file in catalogue.refresh()]


def test_the_players_tiers_follow_the_others_each_in_file_name_order(given, own):
    for name in ("C.YML", "a.yaml", "b.yaml.txt", "._a.yaml", "a.yaml~", "notes.txt", "old.yaml/d.yaml"):
        put(own / name)
    put(given / "zoo.yml", "name: Zebra\n" + TIER)
    assert names(Catalogue(given)) == ["base", "Zebra", "a", "b", "C"]


def test_the_players_tiers_stand_beside_the_shipped_ones(given, own, monkeypatch):
    monkeypatch.setattr("game.files.tiers.catalogue.shipped", {"levels": given}.get)
    put(own / "mine.yaml")
    assert names(Catalogue(None)) == ["base", "mine"]


def test_a_file_in_the_players_folder_is_not_listed_twice(own):
    put(own / "mine.yaml")
    assert names(Catalogue(own / ".." / "levels" / "mine.yaml")) == ["mine"]


def test_a_missing_path_or_a_folder_without_tiers_is_refused(tmp_path, own):
    with pytest.raises(InputError, match="no such file or folder"):
        Catalogue(tmp_path / "gone")
    with pytest.raises(InputError, match="no tier files"):
        Catalogue(tmp_path)


def test_a_broken_tier_shows_its_problems_and_leaves_the_others_alone(given, own):
    put(own / "mine.yaml", "name: Mine\nlevels:\n- sise: 4\n- {}\n")
    sound, broken = Catalogue(given).refresh()
    assert (len(sound.levels), sound.problems) == (1, [])
    assert (broken.name, broken.levels) == ("Mine", [])
    assert broken.problems == [f"{own / 'mine.yaml'}:3: the key `sise` is unknown; did you mean `size`?"]


def test_added_changed_and_removed_files_are_noticed_and_no_others_are_read_again(given, own):
    catalogue = Catalogue(given)
    untouched = catalogue.refresh()[0]
    put(own / "mine.yaml")
    assert names(catalogue) == ["base", "mine"]
    put(own / "mine.yaml", "name: Renamed\n" + TIER)
    assert names(catalogue) == ["base", "Renamed"]
    (own / "mine.yaml").unlink()
    assert names(catalogue) == ["base"]
    assert catalogue.files[0] is untouched


def test_a_tier_is_read_again_when_its_picture_appears_or_changes(given):
    put(given / "base.yaml", "shape: art.png\n" + TIER)
    catalogue = Catalogue(given)
    assert catalogue.refresh()[0].levels == []
    Image.new("L", (50, 50), 0).save(given / "art.png")
    assert catalogue.refresh()[0].levels[0].recipe.room_count == 16
    Image.frombytes("L", (2, 1), bytes([0, 255])).save(given / "art.png")
    assert catalogue.refresh()[0].levels[0].recipe.room_count == 8


def test_a_tier_is_read_again_when_its_map_changes(given):
    put(given / "base.yaml", "levels: [{map: maze.txt}]")
    put(given / "maze.txt", "#####\n#S E#\n#####")
    catalogue = Catalogue(given)
    catalogue.refresh()
    put(given / "maze.txt", "#######\n#S   E#\n#######")
    assert catalogue.refresh()[0].levels[0].recipe.drawn.steps == 2


def test_a_folder_that_disappears_leaves_an_empty_catalogue(given):
    catalogue = Catalogue(given)
    given.rename(given.with_name("moved"))
    assert catalogue.refresh() == []


def test_reading_ahead_takes_one_level_at_a_time_and_leaves_nothing_to_read(given, own):
    put(own / "mine.yaml")
    catalogue = Catalogue(given)
    counts = [len(catalogue.files) for _pause in catalogue.read_ahead()]
    assert counts == [0, 1, 1, 2]
    read_ahead = list(catalogue.files)
    assert catalogue.refresh() == read_ahead
    assert list(catalogue.read_ahead()) == []


def test_a_file_that_is_read_in_the_middle_of_reading_ahead_is_listed_once(given):
    catalogue = Catalogue(given)
    reading = catalogue.read_ahead()
    next(reading)
    refreshed = list(catalogue.refresh())
    list(reading)
    assert catalogue.files == refreshed
