import json
from pathlib import Path

import pytest
from attrs import asdict, evolve, fields

from game.files.settings import Settings, SettingsFile

# What each version wrote must open whole in every release: never change these texts.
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
VERSION_2 = VERSION_1.replace(
    '"version": 1,',
    """"version": 2, "window_size": [900, 700], "music_volume": 40, "tips": {},
    "lesson": false, "true_pace": false, "large_text": false, "watch": {},
    "initials": [], "rival_pace": "even", "paper": "a4", "language": null,""",
)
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


class Sitting(SettingsFile):
    def __init__(self, folder):
        self.notices = []
        super().__init__(folder, self.notices.append)


def opened(folder: Path, content: bytes) -> Sitting:
    (folder / "settings.json").write_bytes(content)
    return Sitting(folder)


def notice_of_keeping(file: Sitting, folder: Path, damaged: bytes) -> str:
    (copy,) = folder.glob("settings.damaged-*.json")
    (notice,) = file.notices
    assert (copy.read_bytes(), copy.name in notice) == (damaged, True)
    later = Sitting(folder)
    assert (later.settings, later.notices) == (file.settings, [])
    return notice


def test_with_no_file_the_defaults_hold_and_nothing_is_written(tmp_path):
    file = Sitting(tmp_path / "home")
    assert (file.settings.volume, file.settings.ghost, file.notices) == (70, True, [])
    assert not list(tmp_path.iterdir())


def test_every_setting_is_there_after_a_restart(tmp_path):
    file = Sitting(tmp_path / "home")
    changed = evolve(ALL_CHANGED, window_size=[900, 700], music_volume=5, tips={"hold": 2})
    changed = evolve(changed, lesson=True, true_pace=True, large_text=True, watch={"mazes": ["dfs-3x3-1"]})
    changed = evolve(changed, initials=["ANN", ""], rival_pace="hard", paper="letter", language="en")
    for each in fields(Settings):
        assert getattr(changed, each.name) != getattr(file.settings, each.name)
        setattr(file.settings, each.name, getattr(changed, each.name))
    file.save()
    assert Sitting(tmp_path / "home").settings == changed
    written = json.loads((tmp_path / "home" / "settings.json").read_bytes())
    assert written == {"version": 2} | asdict(changed)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_version_1_opens_whole_as_any_editor_saves_it(tmp_path, encoding, newline):
    file = opened(tmp_path, VERSION_1.replace("\n", newline).encode(encoding))
    assert (file.settings, file.notices) == (ALL_CHANGED, [])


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
        ('"window_size": [900]', "`window_size` must be two whole numbers"),
        ('"window_size": [900, true]', "`window_size`"),
        ('"window_size": [900, 700, 1]', "`window_size`"),
        ('"carving_speed": true', "`carving_speed`"),
        ('"ghost": 1', "`ghost`"),
        ('"tips": {"hold": true}', "`tips` must be a count for each tip"),
        ('"watch": {"mazes": "dfs-3x3-1"}', "`watch` must be lists of codes and solvers"),
        ('"initials": "ANN"', "`initials`"),
        ('"initials": ["ANNA"]', "`initials` must be a list of up to three letters"),
        ('"rival_pace": ["hard"]', "`rival_pace` must be easy, even or hard"),
        ('"paper": null', "`paper` must be a4 or letter"),
        ('"language": "xx"', "`language`"),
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


def test_letter_case_and_spaces_round_a_name_or_word_do_not_matter(tmp_path):
    sitting = opened(tmp_path, b'{"Paper": "A4", "language": " KO ", "rival_pace ": "Hard", "Volume": 5}')
    assert sitting.settings == Settings(paper="a4", language="ko", rival_pace="hard", volume=5)
    assert not sitting.notices


def test_a_whole_volume_may_be_written_with_a_point(tmp_path):
    file = opened(tmp_path, b'{"version": 1.0, "volume": 35.0}')
    assert (repr(file.settings.volume), file.notices) == ("35", [])


def test_one_bad_binding_does_not_cost_the_others(tmp_path):
    damaged = b'{"keys": {"up": ["I"], "down": "K", "left": [7]}}'
    file = opened(tmp_path, damaged)
    assert file.settings.keys == {"up": ["I"]}
    assert "`down`" in notice_of_keeping(file, tmp_path, damaged)


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        (VERSION_1.replace("35,", "35").encode(), "line 4 is not JSON"),
        (b"", "line 1 is not JSON"),
        (b"[1, 2]", "there are no settings"),
        (b"\x89\xff\xfe rubbish", "not JSON"),
        (b"[" * 100_000, "not JSON"),
    ],
    ids=["lost comma", "empty", "list", "binary", "bottomless"],
)
def test_broken_json_is_kept_and_the_notice_says_that_none_of_it_is_used(tmp_path, damaged, cause):
    file = opened(tmp_path, damaged)
    assert file.settings == Settings()
    assert f"{cause}. None of it is in use" in notice_of_keeping(file, tmp_path, damaged)


def test_version_1_is_left_as_it_is_until_a_change_saves_it_as_version_2(tmp_path):
    file = opened(tmp_path, VERSION_1.encode())
    assert (tmp_path / "settings.json").read_bytes() == VERSION_1.encode()
    file.settings.window_size = [900, 700]
    file.save()
    assert json.loads((tmp_path / "settings.json").read_bytes()) == json.loads(VERSION_2)


@pytest.mark.parametrize("edit", [b'{"volume": 20, "gost": false}', b'{"volume": 20}'])
def test_an_edit_made_while_the_game_is_open_is_taken_over_at_the_next_change(tmp_path, edit):
    file = Sitting(tmp_path)
    (tmp_path / "settings.json").write_bytes(edit)
    file.settings.muted = True
    file.save()
    assert file.settings == Sitting(tmp_path).settings == Settings(volume=20, muted=True)
    assert ("`gost` is not a setting" in " ".join(file.notices)) == (b"gost" in edit)


def test_a_file_damaged_in_mid_sitting_is_kept_before_it_is_saved_over(tmp_path):
    file = opened(tmp_path, VERSION_1.encode())
    (tmp_path / "settings.json").write_bytes(b"oops")
    file.save()
    notice_of_keeping(file, tmp_path, b"oops")
    assert file.settings == ALL_CHANGED


def test_a_newer_file_is_left_untouched(tmp_path):
    newer = b'{"version": 99, "volume": 1, "music": 3}'
    file = opened(tmp_path, newer)
    file.settings.muted = True
    file.save()
    (notice,) = file.notices
    assert ("newer release" in notice, file.settings) == (True, Settings(muted=True))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [newer]


def test_two_games_keep_each_others_changes(tmp_path):
    one, other = Sitting(tmp_path), Sitting(tmp_path)
    one.settings.keys["up"] = ["I"]
    one.save()
    other.settings.volume = 5
    other.save()
    one.save()
    assert Sitting(tmp_path).settings == Settings(volume=5, keys={"up": ["I"]})


def test_a_folder_in_the_files_place_does_not_stop_the_game(tmp_path):
    (tmp_path / "settings.json").mkdir()
    file = Sitting(tmp_path)
    file.save()
    assert (file.settings, len(file.notices)) == (Settings(), 1)
