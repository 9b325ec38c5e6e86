import sqlite3
from pathlib import Path
from random import Random

import pytest

from game.files.records import file
from game.rules.modes.game import Game, SavedRun
from game.rules.modes.rush import Rush
from tests.files.records.playing import DASH, LEVEL, Sitting, add, contents, names, store, tamper

PAGE = 4096
MANY = [f"run {number:03}" for number in range(200)]


def assert_kept(records, folder: Path, damaged: bytes) -> None:
    (copy,) = folder.glob("records.damaged-*.sqlite")
    (notice,) = records.notices
    assert copy.read_bytes() == damaged
    assert copy.name in notice
    assert records.is_saving


@pytest.fixture(scope="module")
def large_file(tmp_path_factory) -> bytes:
    folder = tmp_path_factory.mktemp("large")
    path = store(folder, *MANY)
    records = Sitting(folder)
    records.add_rush(Rush.at(1, score=70).tally)
    records.choose_algorithm(LEVEL, "prim")
    records.save_unfinished("token", SavedRun(Game(LEVEL), [(0, DASH)], 5))
    return path.read_bytes()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: b"not a database\n" * 50,
        lambda whole: bytes(len(whole)),
        lambda whole: whole[:60],
        lambda whole: whole[:PAGE],
        lambda whole: whole.replace(b"CREATE TABLE runs", b"\xff\xfeEATE TABLE runs"),
    ],
    ids=["text", "zeros", "half a header", "one page", "schema"],
)
def test_a_ruined_file_is_kept_and_saving_starts_afresh(tmp_path, spoil):
    path = store(tmp_path, "old")
    damaged = spoil(path.read_bytes())
    path.write_bytes(damaged)
    records = Sitting(tmp_path)
    add(records, "new")
    assert_kept(records, tmp_path, damaged)
    later = Sitting(tmp_path)
    assert (names(later), later.notices) == (["new"], [])


def test_another_programs_database_is_kept(tmp_path):
    path = tmp_path / "records.sqlite"
    tamper(path, "CREATE TABLE recipes (name TEXT)")
    foreign = path.read_bytes()
    assert_kept(Sitting(tmp_path), tmp_path, foreign)


def test_a_second_damaged_file_does_not_replace_the_first(tmp_path):
    for damaged in (b"first" * 50, b"second" * 50):
        (tmp_path / "records.sqlite").write_bytes(damaged)
        Sitting(tmp_path)
    assert {copy.read_bytes() for copy in tmp_path.glob("*.damaged-*")} == {b"first" * 50, b"second" * 50}


def test_a_bad_page_costs_only_its_own_runs(tmp_path, large_file):
    start = large_file.rindex(b"run 100") // PAGE * PAGE
    damaged = large_file[:start] + b"\xa5" * PAGE + large_file[start + PAGE :]
    (tmp_path / "records.sqlite").write_bytes(damaged)
    records = Sitting(tmp_path)

    assert names(records) == [name for name in MANY if name.encode() not in large_file[start : start + PAGE]]
    assert_kept(records, tmp_path, damaged)
    assert (records.ghost(LEVEL), records.saved_runs()[0].ticks) == ([(0, DASH)], 5)
    assert (records.chosen_algorithm(LEVEL), records.rush_scores(False)[0].score) == ("prim", 70)


def test_a_file_ruined_in_mid_sitting_is_kept_and_the_next_run_is_saved(tmp_path):
    records = Sitting(tmp_path)
    (tmp_path / "records.sqlite").write_bytes(b"rubbish" * 100)
    add(records, "new")
    assert_kept(records, tmp_path, b"rubbish" * 100)
    assert names(Sitting(tmp_path)) == ["new"]


def test_a_mistake_in_our_own_sql_is_not_taken_for_damage(tmp_path):
    path = store(tmp_path, "old")
    before = contents(tmp_path)
    for statement in ("INSERT INTO rnus VALUES (1)", "SELEC 1", "INSERT INTO runs (key) VALUES (NULL)"):
        with pytest.raises(sqlite3.DatabaseError):
            file.write(path, [(statement, {})], wait=0)
    assert contents(tmp_path) == before


def test_a_file_cut_short_gives_up_the_runs_before_the_cut(tmp_path, large_file):
    damaged = large_file[: large_file.rindex(b"run 150") // PAGE * PAGE]
    (tmp_path / "records.sqlite").write_bytes(damaged)
    records = Sitting(tmp_path)
    assert names(records)[:100] == MANY[:100]
    assert_kept(records, tmp_path, damaged)


@pytest.mark.parametrize(
    "change",
    [
        "outcome = 'won'",
        "date = 'yesterday'",
        "seconds = 'fast'",
        "steps = x'00'",
    ],
)
def test_a_bad_row_costs_only_itself(tmp_path, change):
    path = store(tmp_path, "a", "b", "c")
    tamper(path, f"UPDATE runs SET {change} WHERE level = 'b'")
    damaged = path.read_bytes()
    records = Sitting(tmp_path)
    assert names(records) == ["a", "c"]
    assert_kept(records, tmp_path, damaged)


@pytest.mark.parametrize("replay", ["x'00ff'", "'text'", "substr(replay, 1, 12)"])
def test_a_bad_replay_costs_the_ghost_and_not_the_time(tmp_path, replay):
    path = store(tmp_path, "best", "second")
    tamper(path, f"UPDATE runs SET replay = {replay} WHERE level = 'best'")
    records = Sitting(tmp_path)
    assert (records.ghost(LEVEL), records.best().level, records.notices) == (None, "best", [])


def test_a_bad_unfinished_run_gives_way_to_the_one_before(tmp_path):
    for ticks in (1, 2):
        Sitting(tmp_path).save_unfinished(str(ticks), SavedRun(Game(LEVEL), [], ticks))
    tamper(tmp_path / "records.sqlite", "UPDATE unfinished SET run = x'00' WHERE id = 2")
    damaged = (tmp_path / "records.sqlite").read_bytes()
    records = Sitting(tmp_path)
    assert [saved.ticks for saved in records.saved_runs()] == [1]
    assert_kept(records, tmp_path, damaged)


def test_runs_beyond_a_long_gap_are_recovered(tmp_path):
    path = store(tmp_path, "a", "b", "c", "d")
    tamper(path, "UPDATE runs SET id = id + 1000000 WHERE id > 2; UPDATE runs SET date = '' WHERE id = 2")
    assert names(Sitting(tmp_path)) == ["a", "c", "d"]


def test_a_missing_table_is_made_again_and_the_others_are_kept(tmp_path):
    path = store(tmp_path, "a")
    tamper(path, "DROP TABLE rushes")
    damaged = path.read_bytes()
    records = Sitting(tmp_path)
    assert (records.add_rush(Rush.at(1).tally), names(records)) == (1, ["a"])
    assert_kept(records, tmp_path, damaged)


@pytest.mark.parametrize("seed", range(10))
def test_bytes_changed_at_random_never_stop_the_game(tmp_path, large_file, seed):
    random, damaged = Random(seed), bytearray(large_file)
    for _ in range(60):
        damaged[random.randrange(100, len(damaged))] = random.randrange(256)
    (tmp_path / "records.sqlite").write_bytes(damaged)
    records = Sitting(tmp_path)
    records.ghost(LEVEL), records.best(), records.daily_days(), records.saved_runs()
    records.chosen_algorithm(LEVEL), records.add_rush(Rush.at(1).tally), records.rush_scores(False)
    add(records, "new")
    assert "new" in names(records)
    assert records.is_saving


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_a_newer_file_is_left_byte_for_byte_and_the_sitting_has_its_own_records(tmp_path, journal):
    path = store(tmp_path, "theirs")
    tamper(
        path, f"PRAGMA journal_mode = {journal}; PRAGMA user_version = 99; ALTER TABLE runs RENAME TO games"
    )
    newer = path.read_bytes()
    records = Sitting(tmp_path)
    add(records, "mine")
    assert (records.is_saving, records.best().level, records.ghost(LEVEL)) == (False, "mine", [(0, DASH)])
    records.close()
    (notice,) = records.notices
    assert "newer release" in notice
    assert path.read_bytes() == newer
    assert {each.name for each in tmp_path.iterdir()} == {"records.sqlite"}


def test_a_file_that_a_newer_game_takes_over_in_mid_sitting_is_left_alone(tmp_path):
    records = Sitting(tmp_path)
    tamper(tmp_path / "records.sqlite", "PRAGMA user_version = 99")
    newer = (tmp_path / "records.sqlite").read_bytes()
    add(records, "mine")
    assert (records.is_saving, names(records)) == (False, ["mine"])
    assert (tmp_path / "records.sqlite").read_bytes() == newer
