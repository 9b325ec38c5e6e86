"""Records and settings on a disk whose writes really fail."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.files.records.playing import Sitting, add, contents, names, run_game, store

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")

PLAY_ON = """
        add(records, "quicker", wait=0)
        add(records, "slower", wait=50)
        print(records.is_saving, names(records), records.best().level, len(records.ghost(LEVEL)))
        records.close()
        print(*records.notices, sep="\\n")
"""


@pytest.fixture
def open_folder():
    """One that any user can reach, which pytest's own are not."""
    with TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.mark.parametrize("room", [0, 3000, 10_000, 20_000])
@pytest.mark.quick_cases("0", "10000")
def test_a_disk_that_fills_in_mid_sitting_costs_no_old_run_and_the_game_plays_on(tmp_path, room):
    add(Sitting(tmp_path), "old", wait=20)
    script = f"""
        records = Sitting(folder)
        fill_the_disk({room})
        add(records, "long" * 5000, wait=99)
        add(records, "quicker")
        print(records.is_saving, [name[:7] for name in names(records)], records.best().level)
        print(*records.notices, sep="\\n")
    """
    state, notice = run_game(tmp_path, script)
    assert state == "False ['old', 'longlon', 'quicker'] quicker"
    assert notice.startswith("Not saving records: the disk is full")
    later = Sitting(tmp_path)
    assert (names(later), later.notices) == (["old"], [])


def test_a_first_start_on_a_full_disk_plays_on_and_leaves_no_damage(tmp_path):
    state, notice = run_game(tmp_path, "\n        fill_the_disk(5000); records = Sitting(folder)" + PLAY_ON)
    assert state == "False ['quicker', 'slower'] quicker 1"
    assert notice.startswith("Not saving")
    later = Sitting(tmp_path)
    assert (later.is_saving, later.notices) == (True, [])


def test_saving_catches_up_once_there_is_room(tmp_path):
    script = """
        records = Sitting(folder)
        fill_the_disk(0)
        add(records, "while full")
        free_the_disk()
        add(records, "after")
        print(records.is_saving, *records.notices, sep="\\n")
    """
    saving, stopped, resumed = run_game(tmp_path, script)
    assert (saving, "Not saving" in stopped, "saved again" in resumed) == ("True", True, True)
    assert names(Sitting(tmp_path)) == ["while full", "after"]


def test_a_damaged_file_that_there_is_no_room_to_copy_stays_as_it_is(tmp_path):
    (tmp_path / "records.sqlite").write_bytes(b"rubbish" * 100)
    state, notice = run_game(tmp_path, "\n        fill_the_disk(10); records = Sitting(folder)" + PLAY_ON)
    assert (state, "Not saving" in notice) == ("False ['quicker', 'slower'] quicker 1", True)
    assert contents(tmp_path) == {"records.sqlite": b"rubbish" * 100}


@pytest.mark.parametrize(
    ("folder_mode", "file_mode"),
    [(0o555, 0o444), (0o555, 0o666), (0o777, 0o444)],
    ids=["all", "folder", "files"],
)
def test_read_only_records_are_read_and_the_player_is_told_at_once(open_folder, folder_mode, file_mode):
    add(Sitting(open_folder), "old", wait=20)
    before = contents(open_folder)
    for path in open_folder.iterdir():
        path.chmod(file_mode)
    open_folder.chmod(folder_mode)
    start = "\n        stop_being_root(); records = Sitting(folder); print(records.is_saving)"
    saving, state, notice = run_game(open_folder, start + PLAY_ON)
    assert (saving, state) == ("False", "False ['old', 'quicker', 'slower'] quicker 1")
    assert "read-only" in notice
    assert contents(open_folder) == before


def test_the_command_reads_a_read_only_folder(open_folder):
    store(open_folder, "old").chmod(0o444)
    open_folder.chmod(0o555)
    script = """
        from game.files.records import file
        stop_being_root()
        print(file.read(folder / "records.sqlite")[0].level)
    """
    assert run_game(open_folder, script) == ["old"]


@pytest.mark.parametrize("obstacle", ["file for the folder", "folder for the file"])
def test_something_else_in_the_records_place_is_played_around(tmp_path, obstacle):
    if obstacle == "file for the folder":
        (tmp_path / "home").touch()
    else:
        (tmp_path / "home" / "records.sqlite").mkdir(parents=True)
    records = Sitting(tmp_path / "home")
    add(records, "new")
    assert (records.is_saving, records.best().level, len(records.notices)) == (False, "new", 1)


@pytest.mark.parametrize("trouble", ["fill_the_disk(10)", "stop_being_root()"])
@pytest.mark.parametrize(
    "content", [b'{"volume": 20}', b'{"volume": 20, "muted": 3}'], ids=["good", "damaged"]
)
def test_settings_that_cannot_be_saved_last_for_the_sitting(open_folder, trouble, content):
    (open_folder / "settings.json").write_bytes(content)
    (open_folder / "settings.json").chmod(0o644)
    if trouble == "stop_being_root()":
        open_folder.chmod(0o555)
    script = f"""
        {trouble}
        file = SettingsFile(folder, print)
        file.settings.ghost = False
        file.save()
        file.save()
        print(file.settings.volume, file.settings.ghost)
    """
    notice, state = run_game(open_folder, script)
    assert (state, "Not saving settings" in notice) == ("20 False", True)
    assert contents(open_folder) == {"settings.json": content}
