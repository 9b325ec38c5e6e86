import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from threading import Timer

import pytest

from game.files.records import file
from tests.files.records.playing import LEVEL, Sitting, add, names, start_game, store

ROUNDS = 8


def race(folders: Path) -> None:
    """In each numbered folder, two games start at the same moment and store three runs each."""
    script = """
        print("ready")
        for line in sys.stdin:
            records = Sitting(folder / line.strip())
            for number in range(3):
                add(records, f"{sys.argv[2]}{number}")
            print(records.is_saving)
    """
    with start_game(folders, script, "a") as one, start_game(folders, script, "b") as other:
        assert one.stdout.readline() == other.stdout.readline() == "ready\n"
        for number in range(ROUNDS):
            for game in (one, other):
                print(number, file=game.stdin, flush=True)
            assert one.stdout.readline() == other.stdout.readline() == "True\n"
    for number in range(ROUNDS):
        assert sorted(names(Sitting(folders / str(number)))) == ["a0", "a1", "a2", "b0", "b1", "b2"]


def test_two_games_that_create_the_file_and_write_at_once_lose_nothing(tmp_path):
    race(tmp_path)
    assert not list(tmp_path.glob("*/*.damaged-*"))


def test_two_games_that_meet_a_damaged_file_keep_it_once_and_lose_nothing(tmp_path):
    for number in range(ROUNDS):
        (tmp_path / str(number)).mkdir()
        (tmp_path / str(number) / "records.sqlite").write_bytes(b"rubbish" * 100)
    race(tmp_path)
    assert [copy.read_bytes() for copy in tmp_path.glob("*/*.damaged-*")] == [b"rubbish" * 100] * ROUNDS


def test_a_game_saves_into_the_file_that_another_has_mended(tmp_path):
    records = Sitting(tmp_path)
    (tmp_path / "records.sqlite").write_bytes(b"rubbish" * 100)
    add(Sitting(tmp_path), "theirs")
    add(records, "mine")
    assert names(Sitting(tmp_path)) == ["theirs", "mine"]


def test_a_lock_held_briefly_is_waited_for(tmp_path):
    store(tmp_path, "old")
    holder = sqlite3.connect(tmp_path / "records.sqlite", check_same_thread=False)
    holder.execute("BEGIN EXCLUSIVE")
    Timer(0.2, holder.close).start()
    records = Sitting(tmp_path)
    add(records, "new")
    assert (records.is_saving, records.notices, names(records)) == (True, [], ["old", "new"])


def test_a_lock_held_for_long_is_not_damage_and_saving_catches_up_after_it(tmp_path, monkeypatch):
    monkeypatch.setattr(file, "WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(store(tmp_path, "old"))) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        records = Sitting(tmp_path)
        add(records, "new")
        (notice,) = records.notices
        assert "another program" in notice
        assert (records.is_saving, names(records)) == (False, ["old", "new"])
    records.close()
    assert names(Sitting(tmp_path)) == ["old", "new"]
    assert not list(tmp_path.glob("*.damaged-*"))


def test_every_acknowledged_run_outlives_a_kill(tmp_path):
    script = """
        records = Sitting(folder)
        for number in range(100_000):
            add(records, f"{sys.argv[2]} {number}")
            print(sys.argv[2], number)
    """
    journal = tmp_path / "records.sqlite-journal"
    acknowledged = []
    for life in range(5):
        with start_game(tmp_path, script, str(life)) as game:
            acknowledged += [game.stdout.readline().strip() for _ in range(life + 1)]
            while not journal.exists() and game.poll() is None:  # it exists only during a save
                pass
            game.kill()
            acknowledged += game.stdout.read().splitlines()
        records = Sitting(tmp_path)
        assert set(acknowledged) <= set(names(records))
        assert records.notices == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("read", [file.read, lambda path: Sitting(path.parent).runs], ids=["command", "game"])
def test_a_death_with_the_file_half_written_is_undone(tmp_path, read):
    path = store(tmp_path, "old")
    before = path.read_bytes()
    # The signal kills the game at the write that would make the file longer, after the earlier pages.
    script = """
        import resource, signal
        records = Sitting(folder)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        fill_the_disk((folder / "records.sqlite").stat().st_size)
        add(records, "long" * 5000)
    """
    with start_game(tmp_path, script) as game:
        assert game.wait() < 0
    assert path.read_bytes() != before
    assert [run.level for run in read(path)] == ["old"]
    assert not list(tmp_path.glob("*.damaged-*"))


def test_no_question_goes_to_the_disk(tmp_path, monkeypatch):
    """Screens ask them as they paint."""
    store(tmp_path, "old")
    records = Sitting(tmp_path)
    monkeypatch.setattr(sqlite3, "connect", None)
    assert (records.best().level, len(records.ghost(LEVEL)), records.chosen_algorithm(LEVEL)) == (
        "old",
        1,
        "dfs",
    )
    assert (records.daily_days(), records.rush_scores(False), records.unfinished) == (set(), [], [])


def test_a_file_that_another_game_has_just_mended_is_not_kept_as_damaged(tmp_path):
    add(Sitting(tmp_path), "theirs")
    rows, copy = file.mend(tmp_path / "records.sqlite")
    assert (len(rows), copy, list(tmp_path.glob("*.damaged-*"))) == (1, None, [])
