"""What the game stores, and what it asks."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

from game.errors import InputError, MachineError, printable
from game.files.records import file
from game.files.records.packing import UNREADABLE, pack_replay, pack_saved_run, unpack_replay
from game.files.records.rows import Choice, RushScore, Stored, StoredRun, Tries, Unfinished
from game.rules.inputs import RULES_VERSION, Replay
from game.rules.level import Level
from game.rules.modes.daily import Daily
from game.rules.modes.game import Game, SavedRun
from game.rules.modes.race import RACE, Race, Round
from game.rules.modes.rush import Rush
from game.rules.run import Outcome, Run
from game.words import _


def best_of(runs: Iterable[StoredRun]) -> StoredRun | None:
    """The clear without a hint that is quickest for its par. Of equals, the first."""
    unassisted = (run for run in runs if run.outcome is Outcome.CLEARED and not run.assisted)
    return min(unassisted, key=lambda run: run.seconds / max(1, run.par), default=None)


def replay_of(run: StoredRun) -> Replay | None:
    """Unless it is damaged, or was made under other rules."""
    with suppress(*UNREADABLE):
        return unpack_replay(run.replay) if run.rules_version == RULES_VERSION else None
    return None


class Records:
    """The file is read once, so no question waits for the disk. Trouble is told, and play goes on."""

    def __init__(self, folder: Path, tell: Callable[[str], object]) -> None:
        self._path, self._tell = folder / file.NAME, tell
        self._unsaved: list[file.Change] = []
        self.saving = True
        rows = self._load()
        self.runs = [row for row in rows if isinstance(row, StoredRun)]  # oldest first
        self._rushes = [row for row in rows if isinstance(row, RushScore)]
        self._choices = {row.key: row.algorithm for row in rows if isinstance(row, Choice)}
        self._tries = {row.key: row for row in rows if isinstance(row, Tries)}
        self._unfinished = {row.token: row for row in rows if isinstance(row, Unfinished)}
        self._save()

    def close(self) -> None:
        """A last try at whatever could not be saved."""
        if self._unsaved:
            self._save(patiently=True)

    def add_run(self, game: Game, run: Run, code: str | None) -> None:
        """Store a finished run. The code is its maze's, since `min_route` may move a level's seed on."""
        row = self._row_of(game, run, code)
        self.runs.append(row)
        if run.outcome is Outcome.CLEARED and not row.day and row.key in self._tries:
            del self._tries[row.key]
            self._unsaved.append(("DELETE FROM tries WHERE key = :key", {"key": row.key}))
        self._put(row)

    def add_race(self, game: Round, race: Race, code: str | None) -> None:
        """A row for each person who got home, under a key that no level has, so that it is nobody's best."""
        for (entrant, run), place in zip(race.racers, race.places(), strict=True):
            if run.outcome is Outcome.CLEARED and not entrant.solver:
                row = self._row_of(game, run, code)
                # The water is the race's, and not in the run's rules, so those could not replay it.
                row = replace(
                    row, key=RACE, level_key=RACE, medal=None, star=False, ace=False, player=entrant.number,
                    player_name=entrant.name, place=place, rules=None if run.flood else row.rules,
                )  # fmt: skip
                self.runs.append(row)
                self._put(row, at_once=False)
        self._save()

    def _row_of(self, game: Game, run: Run, code: str | None) -> StoredRun:
        assert run.outcome, "finish the run first"
        level, day = game.level, game.day if isinstance(game, Daily) else None
        return StoredRun(
            key=level.record_key, level_key=level.level_key, code=code, level=level.name, tier=level.tier,
            mode=game.mode, day=day, outcome=run.outcome, seconds=run.seconds, steps=run.steps,
            hints=run.hints, par=run.par, medal=run.medal, gentle=run.rules.gentle,
            algorithm=None if level.recipe.drawn else level.recipe.algorithm, replay=pack_replay(run.replay),
            gems=run.gems, star=run.star, ace=run.ace, assisted=run.assisted,
            attempt=self.tries(level).count if day else None, rules=json.dumps(asdict(run.rules)),
        )  # fmt: skip

    def tries(self, level: Level) -> Tries:
        return self._tries.get(level.record_key) or Tries(key=level.record_key)

    def note_try(self, level: Level, started: bool = False, hinted: bool = False) -> None:
        """It goes to the disk with the next save, so that a run under way never waits for that."""
        before = self.tries(level)
        row = self._tries[before.key] = replace(
            before, count=before.count + started, hinted=before.hinted or hinted
        )
        self._put(row, at_once=False)

    def clears(self, level: Level) -> list[StoredRun]:
        """Of its maze or, if it has no seed, of any of its mazes."""
        key, recipe = level.record_key, level.recipe
        # Version 1 did not note that a seed was drawn, so its runs of such a level go by their names.
        names = level.tier, level.name, level.rules.gentle

        def is_its_own(run: StoredRun) -> bool:
            if recipe.is_random and run.level_key is None and (run.tier, run.level, run.gentle) == names:
                return (run.code or recipe.algorithm).startswith(recipe.algorithm)
            return key in (run.key, run.level_key)

        return [run for run in self.runs if run.outcome is Outcome.CLEARED and is_its_own(run)]

    def ghost(self, level: Level) -> Replay | None:
        """The best run's replay, if it can be played."""
        return replay_of(best) if (best := best_of(self.clears(level))) else None

    def daily_days(self) -> set[date]:
        """The days whose maze was cleared, with hints or without."""
        return {run.day for run in self.runs if run.day and run.outcome is Outcome.CLEARED}

    def add_rush(self, rush: Rush) -> int:
        """Store a Rush that has ended. Returns its place, from 1; an equal score that came first is ahead."""
        row = RushScore(
            seed=str(rush.seed), gentle=rush.gentle, score=rush.score, cleared=rush.cleared, wild=rush.wild
        )
        self._rushes.append(row)
        self._put(row)
        return sum(other.score >= rush.score for other in self.rush_scores(rush.gentle, rush.wild))

    def rush_scores(self, gentle: bool, wild: bool = False) -> list[RushScore]:
        """Highest first. Each pace and each kind of Rush has a table of its own."""
        table = (row for row in self._rushes if (row.gentle, row.wild) == (gentle, wild))
        return sorted(table, key=lambda row: -row.score)

    def chosen_algorithm(self, level: Level) -> str:
        """The player's choice for a level as its file has it. An edit to the level ends the choice."""
        name = self._choices.get(level.record_key) or self._choices.get(_names(level))
        return name if name and name in level.recipe.algorithms() else level.recipe.algorithm

    def choose_algorithm(self, level: Level, algorithm: str) -> None:
        self._choices[level.record_key] = algorithm
        self._put(Choice(key=level.record_key, algorithm=algorithm))

    def adopt_choices(self, levels: Iterable[Level]) -> None:
        """Version 1 kept a choice under the level's names. Tie it to the level as it is now."""
        for level in levels:
            if algorithm := self._choices.pop(_names(level), None):
                self._unsaved.append(("DELETE FROM choices WHERE key = :key", {"key": _names(level)}))
                self.choose_algorithm(level, algorithm)

    @property
    def unfinished(self) -> list[Unfinished]:
        """Those that these rules can play, newest first."""
        return [row for row in reversed(self._unfinished.values()) if row.rules_version == RULES_VERSION]

    def save_unfinished(self, token: str, saved: SavedRun) -> None:
        """Over its own earlier save, and beside any other that is waiting."""
        row = Unfinished(
            token=token, title=saved.game.level.title, ticks=saved.ticks, run=pack_saved_run(saved)
        )
        self._forget(token)
        self._unfinished[token] = row
        self._put(row)

    def discard_unfinished(self, token: str) -> None:
        if token in self._unfinished:
            self._forget(token)
            self._save()

    def _forget(self, token: str) -> None:
        self._unfinished.pop(token, None)
        self._unsaved.append(("DELETE FROM unfinished WHERE token = :token", {"token": token}))

    def _put(self, row: Stored, at_once: bool = True) -> None:
        values = row.values()
        statement = f"INSERT OR REPLACE INTO {row.table} ({', '.join(values)}) VALUES (:{', :'.join(values)})"
        self._unsaved.append((statement, values))
        if at_once:
            self._save()

    def _load(self) -> list[Stored]:
        """A file that can be neither read nor mended is told of when saving fails, a moment later."""
        with suppress(OSError, InputError):
            try:
                try:
                    return file.read(self._path)
                except file.DamagedError:
                    return self._mend()
            except (MachineError, OSError):
                return file.salvage(self._path.read_bytes())[0]
        return []

    def _save(self, patiently: bool = False) -> None:
        # Trouble that has been waited for once must not stall the game at every run.
        wait = file.WAIT_SECONDS if self.saving or patiently else 0
        try:
            try:
                file.write(self._path, self._unsaved, wait)
            except file.DamagedError:
                self._mend()
                file.write(self._path, self._unsaved, wait)
        except (InputError, MachineError, OSError) as error:
            if self.saving:
                cause = (
                    _("{strerror}; check {path}", strerror=error.strerror, path=self._path)
                    if isinstance(error, OSError)
                    else str(error)
                )
                self._tell(_("Not saving records: {cause}.", cause=printable(cause)))
            self.saving = False
        else:
            if not self.saving:
                self._tell(_("Records are being saved again, and none from this sitting was lost."))
            self.saving, self._unsaved = True, []

    def _mend(self) -> list[Stored]:
        rows, copy = file.mend(self._path)
        runs = sum(isinstance(row, StoredRun) for row in rows)
        if copy:
            self._tell(
                _(
                    "The records file was damaged, and is kept as {name}. Runs recovered: {runs:,}.",
                    name=copy.name,
                    runs=runs,
                )
            )
        return rows


def _names(level: Level) -> str:
    return f"{level.tier}\n{level.name}"
