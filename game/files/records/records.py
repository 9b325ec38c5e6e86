"""What the game stores, and what it asks."""

from datetime import date, datetime
from pathlib import Path
from secrets import token_hex

from game.files.records.database import Database
from game.files.records.packing import pack_replay, pack_saved_run, unpack_replay, unpack_saved_run
from game.files.records.rows import RUN_COLUMNS, RushScore, StoredRun, day_of, rush_score, stored_run, text_in
from game.files.records.schema import insertion
from game.rules.game import Game, SavedRun
from game.rules.inputs import Replay
from game.rules.level import Level
from game.rules.run import Run
from game.rules.rush import Rush

_CLEARED = "FROM runs WHERE key = :key AND outcome = 'cleared'"
_BEST = f"{_CLEARED} AND hints = 0 ORDER BY seconds, id LIMIT 1"
_NEWEST_UNFINISHED = "FROM unfinished ORDER BY id DESC LIMIT 1"


class Records:
    """Never raises, whatever the state of the disk: trouble becomes a notice, and play goes on."""

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder)
        self._under_way: str | None = None  # the token of this game's own unfinished run

    @property
    def saving(self) -> bool:
        return self._database.saving

    def take_notices(self) -> list[str]:
        """What the player has not yet been told."""
        notices, self._database.notices = self._database.notices, []
        return notices

    def close(self) -> None:
        self._database.close()

    def add_run(self, game: Game, run: Run, key: str | None = None) -> None:
        """Store a finished run, under `key` or else its level's record key."""
        assert run.outcome, "finish the run first"
        level = game.level
        self._insert(
            "runs",
            key=key or level.record_key,
            code=level.recipe.code,
            level=level.name,
            tier=level.tier,
            mode="campaign" if level.tier else "rush" if game.rush else "daily" if game.day else "custom",
            day=game.day.isoformat() if game.day else None,
            outcome=run.outcome.value,
            seconds=run.seconds,
            steps=run.steps,
            hints=run.hints,
            par=run.par,
            medal=run.medal.value if run.medal else None,
            gentle=run.rules.gentle,
            date=_now(),
            replay=pack_replay(run.replay),
        )

    def best(self, key: str) -> StoredRun | None:
        """The quickest run that cleared the maze without a hint. Of equals, the first."""
        found = self._database.read(f"SELECT {RUN_COLUMNS} {_BEST}", {"key": key}, stored_run)
        return next(iter(found), None)

    def ghost(self, key: str) -> Replay | None:
        """The best run's replay."""
        found = self._database.read(
            f"SELECT replay {_BEST}",
            {"key": key},
            lambda row: None if row["replay"] is None else unpack_replay(row["replay"]),
        )
        return next(iter(found), None)

    def cleared(self, key: str) -> bool:
        """Whether the maze was ever cleared, with hints or without."""
        return bool(self._database.read(f"SELECT 1 {_CLEARED} LIMIT 1", {"key": key}, tuple))

    def runs(self, limit: int | None = None) -> list[StoredRun]:
        """Newest first."""
        query = f"SELECT {RUN_COLUMNS} FROM runs ORDER BY id DESC LIMIT :limit"
        return self._database.read(query, {"limit": -1 if limit is None else limit}, stored_run)

    def daily_days(self) -> set[date]:
        """The days whose maze was cleared, with hints or without."""
        query = "SELECT DISTINCT day FROM runs WHERE outcome = 'cleared' AND day IS NOT NULL"
        return set(self._database.read(query, {}, day_of))

    def add_rush(self, rush: Rush) -> int:
        """Store a Rush that has ended. Returns its place, from 1; an equal score that came first is ahead."""
        self._insert(
            "rushes",
            seed=str(rush.seed),  # it may be too long for SQLite's integers
            gentle=rush.gentle,
            score=rush.score,
            cleared=rush.cleared,
            date=_now(),
        )
        query = "SELECT count(*) FROM rushes WHERE gentle = :gentle AND score >= :score"
        (place,) = self._database.read(
            query, {"gentle": rush.gentle, "score": rush.score}, lambda row: int(row[0])
        )
        return max(place, 1)

    def rush_scores(self, gentle: bool, limit: int = 10) -> list[RushScore]:
        """Highest first. The slower pace has a table of its own."""
        query = (
            "SELECT score, cleared, date FROM rushes WHERE gentle = :gentle ORDER BY score DESC, id LIMIT :n"
        )
        return self._database.read(query, {"gentle": gentle, "n": limit}, rush_score)

    def chosen_algorithm(self, level: Level) -> str | None:
        """The player's choice, unless the level has since been given a size or shape that it cannot carve."""
        query = "SELECT algorithm FROM algorithms WHERE tier = :tier AND level = :level"
        found = self._database.read(query, _names(level), lambda row: text_in(row, "algorithm"))
        return next((name for name in found if name in level.recipe.algorithms()), None)

    def choose_algorithm(self, level: Level, algorithm: str) -> None:
        self._database.write(
            "INSERT INTO algorithms (tier, level, algorithm) VALUES (:tier, :level, :algorithm) "
            "ON CONFLICT (tier, level) DO UPDATE SET algorithm = :algorithm",
            _names(level) | {"algorithm": algorithm},
        )

    def save_unfinished(self, saved: SavedRun) -> None:
        """Store the run under way over its own earlier save, and beside any other that is waiting."""
        # Ids are used again after a deletion, so they cannot name a run that two games both know of.
        self._under_way = self._under_way or token_hex(16)
        self._database.write(
            "INSERT OR REPLACE INTO unfinished (id, token, title, date, run) "
            "VALUES ((SELECT id FROM unfinished WHERE token = :token), :token, :title, :date, :run)",
            {
                "token": self._under_way,
                "title": saved.game.level.title,
                "date": _now(),
                "run": pack_saved_run(saved),
            },
        )

    def has_unfinished(self) -> str | None:
        """The title of the newest unfinished run."""
        found = self._database.read(
            f"SELECT title {_NEWEST_UNFINISHED}", {}, lambda row: text_in(row, "title")
        )
        return next(iter(found), None)

    def unfinished(self) -> SavedRun | None:
        """Take up the newest unfinished run. It stays stored until it is discarded."""
        found = self._database.read(
            f"SELECT token, run {_NEWEST_UNFINISHED}",
            {},
            lambda row: (text_in(row, "token"), unpack_saved_run(row["run"])),
        )
        self._under_way, saved = found[0] if found else (None, None)
        return saved

    def discard_unfinished(self) -> None:
        """Forget the run that was last saved or taken up, and no other."""
        if self._under_way is not None:
            self._database.write("DELETE FROM unfinished WHERE token = :token", {"token": self._under_way})
            self._under_way = None

    def _insert(self, table: str, **values: object) -> None:
        self._database.write(insertion(table, list(values)), values)


def _names(level: Level) -> dict[str, str]:
    return {"tier": level.tier or "", "level": level.name or ""}


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
