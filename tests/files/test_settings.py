import json
from dataclasses import fields
from pathlib import Path

import pytest

from game.files.settings import Settings, SettingsFile

# What version 1 wrote must open whole in every release: never change this text.
VERSION_1 = """{
  "version": 1,
  "volume": 35,
  "muted": true,
  "dash_by_default": true,
  "gentle": true,
  "carving_speed": 0.25,
  "reduced_motion": true,
  "high_contrast": true,
  "ghost": false,
  "full_screen": true,
  "keys": {"hint": ["J", "F3"], "up": ["Ц"]}
}
"""
ALL_CHANGED = Settings(
    volume=35,
    muted=True,
    dash_by_default=True,
    gentle=True,
    carving_speed=0.25,
    reduced_motion=True,
    high_contrast=True,
    ghost=False,
    full_screen=True,
    keys={"hint": ["J", "F3"], "up": ["Ц"]},
)


def opened(folder: Path, content: bytes) -> SettingsFile:
    (folder / "settings.json").write_bytes(content)
    return SettingsFile(folder)


def notice_of_keeping(file: SettingsFile, folder: Path, damaged: bytes) -> str:
    (copy,) = folder.glob("settings.damaged-*.json")
    (notice,) = file.take_notices()
    assert (copy.read_bytes(), copy.name in notice, file.take_notices()) == (damaged, True, [])
    later = SettingsFile(folder)
    assert (later.settings, later.take_notices()) == (file.settings, [])
    return notice


def test_with_no_file_the_defaults_hold_and_nothing_is_written(tmp_path):
    file = SettingsFile(tmp_path / "home")
    assert (file.settings.volume, file.settings.ghost, file.take_notices()) == (70, True, [])
    assert not list(tmp_path.iterdir())


def test_every_setting_is_there_after_a_restart(tmp_path):
    file = SettingsFile(tmp_path / "home")
    for each in fields(Settings):
        assert getattr(ALL_CHANGED, each.name) != getattr(file.settings, each.name)
        setattr(file.settings, each.name, getattr(ALL_CHANGED, each.name))
    file.save()
    assert SettingsFile(tmp_path / "home").settings == ALL_CHANGED
    assert json.loads((tmp_path / "home" / "settings.json").read_bytes()) == json.loads(VERSION_1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_version_1_opens_whole_as_any_editor_saves_it(tmp_path, encoding, newline):
    file = opened(tmp_path, VERSION_1.replace("\n", newline).encode(encoding))
    assert (file.settings, file.take_notices()) == (ALL_CHANGED, [])


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        ('"volume": 101', "`volume` must be a whole number from 0 to 100"),
        ('"volume": -1', "`volume`"),
        ('"volume": true', "`volume`"),
        ('"volume": "50"', "`volume`"),
        ('"carving_speed": 0', "`carving_speed` must be a number from 0.25 to 4"),
        ('"carving_speed": NaN', "`carving_speed`"),
        ('"ghost": "no"', "`ghost` must be true or false"),
        ('"keys": []', "`keys`"),
        ('"version": "one"', "`version`"),
        ('"vol\\u001bume": 5', "`vol\\x1bume` is not a setting"),
    ],
)
def test_a_wrong_value_is_named_and_the_good_ones_are_kept(tmp_path, entry, named):
    damaged = f'{{"muted": true, {entry}}}'.encode()
    file = opened(tmp_path, damaged)
    assert file.settings == Settings(muted=True)
    assert named in notice_of_keeping(file, tmp_path, damaged)


def test_a_whole_volume_may_be_written_with_a_point(tmp_path):
    file = opened(tmp_path, b'{"version": 1.0, "volume": 35.0}')
    assert (repr(file.settings.volume), file.take_notices()) == ("35", [])


def test_one_bad_binding_does_not_cost_the_others(tmp_path):
    damaged = b'{"keys": {"up": ["I"], "down": "K", "left": [7]}}'
    file = opened(tmp_path, damaged)
    assert file.settings.keys == {"up": ["I"]}
    assert "`down`" in notice_of_keeping(file, tmp_path, damaged)


@pytest.mark.parametrize(
    ("damaged", "expected"),
    [
        (VERSION_1.replace("]}", "]},").encode(), ALL_CHANGED),
        (b'{"muted": true, "volume": 3', Settings(muted=True)),
        (b'{"carving_speed": 2,5, "muted": true}', Settings(muted=True)),
        (b"", Settings()),
        (b"[1, 2]", Settings()),
        (b"\x89\xff\xfe rubbish", Settings()),
        (b"[" * 100_000, Settings()),
    ],
    ids=["stray comma", "cut short", "decimal comma", "empty", "list", "binary", "bottomless"],
)
def test_broken_json_is_kept_and_gives_up_the_values_that_are_whole(tmp_path, damaged, expected):
    file = opened(tmp_path, damaged)
    assert file.settings == expected
    notice_of_keeping(file, tmp_path, damaged)


def test_a_file_damaged_in_mid_sitting_is_kept_before_it_is_saved_over(tmp_path):
    file = opened(tmp_path, VERSION_1.encode())
    (tmp_path / "settings.json").write_bytes(b"oops")
    file.save()
    notice_of_keeping(file, tmp_path, b"oops")
    assert file.settings == ALL_CHANGED


def test_a_newer_file_is_left_untouched(tmp_path):
    newer = b'{"version": 2, "volume": 1, "music": 3}'
    file = opened(tmp_path, newer)
    file.settings.muted = True
    file.save()
    (notice,) = file.take_notices()
    assert ("newer release" in notice, file.settings) == (True, Settings(muted=True))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [newer]


def test_two_games_keep_each_others_changes(tmp_path):
    one, other = SettingsFile(tmp_path), SettingsFile(tmp_path)
    one.settings.keys["up"] = ["I"]
    one.save()
    other.settings.volume = 5
    other.save()
    one.save()
    assert SettingsFile(tmp_path).settings == Settings(volume=5, keys={"up": ["I"]})


def test_a_folder_in_the_files_place_does_not_stop_the_game(tmp_path):
    (tmp_path / "settings.json").mkdir()
    file = SettingsFile(tmp_path)
    file.save()
    assert (file.settings, len(file.take_notices())) == (Settings(), 1)
