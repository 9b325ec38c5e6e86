"""What the game stores in its records, and what it asks of them."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

from game.files.records import file
from game.files.records.hints import earlier_keys, is_daily, is_maze_key, maze_keys
from game.files.records.mazes import pack_maze
from game.files.records.packing import UNREADABLE, pack_replay, pack_saved_run, unpack_replay
from game.files.records.rows import Choice, RushScore, StoredMaze, StoredRun, Tries, Unfinished
from game.files.records.store import Store
from game.maze.maze import Maze
from game.rules.events import Outcome
from game.rules.hazards.flood import Flood
from game.rules.inputs import RULES_VERSION, Replay
from game.rules.level import Level
from game.rules.modes.challenge import CHALLENGE
from game.rules.modes.game import Game, SavedRun, Tally
from game.rules.modes.race import RACE, Race, Round
from game.rules.run import Run


def best_of(runs: Iterable[StoredRun]) -> StoredRun | None:
    """Return the clear without a hint that is quickest for its par. Of equal runs, the first wins."""
    unassisted = (run for run in runs if run.outcome is Outcome.CLEARED and not run.assisted)
    return min(unassisted, key=lambda run: run.seconds / max(1, run.par), default=None)


def replay_of(run: StoredRun) -> Replay | None:
    """Return a run's replay, unless that is damaged or was made under another version of the rules."""
    if run.rules_version != RULES_VERSION:
        return None
    try:
        return unpack_replay(run.replay)
    except UNREADABLE:
        return None


class Records:
    """The file is read once, so no question waits for the disk. Trouble with it is passed to `tell`."""

    def __init__(self, folder: Path, tell: Callable[[str], object]) -> None:
        self._store = Store(folder / file.NAME, tell)
        rows = self._store.load()
        self.runs = [row for row in rows if isinstance(row, StoredRun)]  # oldest first
        self._mazes = {row.key: row for row in rows if isinstance(row, StoredMaze)}
        self._rushes = [row for row in rows if isinstance(row, RushScore)]
        self._choices = {row.key: row.algorithm for row in rows if isinstance(row, Choice)}
        self._tries = {row.key: row for row in rows if isinstance(row, Tries)}
        self._unfinished = {row.token: row for row in rows if isinstance(row, Unfinished)}
        # Earlier releases stored each hint under a record key.
        self._earlier_hints = {key for key, row in self._tries.items() if row.hinted and not is_maze_key(key)}
        self._store.save()  # This creates or migrates the file, and shows any trouble before the first run.

    @property
    def is_saving(self) -> bool:
        """Whether the records are reaching the disk."""
        return self._store.is_saving

    def close(self) -> None:
        self._store.close()

    # Finished runs

    def add_run(self, game: Game, run: Run, code: str | None, maze: Maze | None = None) -> None:
        """Store a finished run.

        `code` is that of the maze that was played, since `min_route` may move a level's seed on. `maze` is
        the maze as it was carved, as for `tries`.
        """
        row = self._row_of(game, run, code)
        if game.challenger:
            # A ghost showed the way, on a level that a friend's file describes, so the run is nobody's best.
            row = replace(row, key=CHALLENGE, level_key=CHALLENGE)
        if maze and not code:
            row = replace(row, maze_key=self._keep_maze(maze))
        self.runs.append(row)
        self._store.put(row)
        is_cleared = run.outcome is Outcome.CLEARED
        if is_cleared and not row.day and self._last_hint(game.level, maze):
            self._mark_maze(game.level, maze, hinted=False)
        self._store.save()

    def _keep_maze(self, maze: Maze) -> str:
        """Store a maze unless it is stored already, and return its key."""
        row = pack_maze(maze)
        if self._mazes.get(row.key) != row:
            self._mazes[row.key] = row
            self._store.put(row)
        return row.key

    def maze_of(self, run: StoredRun) -> StoredMaze | None:
        """Return the maze that was stored with a run, if it needed one."""
        return self._mazes.get(run.maze_key) if run.maze_key else None

    def add_race(self, game: Round, race: Race, code: str | None) -> None:
        """Store a run for each person who got home. No level has its key, so it is nobody's best."""
        for (entrant, run), place in zip(race.racers, race.places(), strict=True):
            if entrant.solver or run.outcome is not Outcome.CLEARED:
                continue
            row = self._row_of(game, run, code)
            row = replace(
                row,
                key=RACE,
                level_key=RACE,
                medal=None,
                star=False,
                ace=False,
                player=entrant.number,
                player_name=entrant.name,
                place=place,
                # The water belongs to the race and is not in the run's rules, so those could not replay it.
                rules=None if run.hazard(Flood) else row.rules,
            )
            self.runs.append(row)
            self._store.put(row)
        self._store.save()

    def _row_of(self, game: Game, run: Run, code: str | None) -> StoredRun:
        assert run.outcome, "finish the run first"
        level = game.level
        day = game.calendar_day
        return StoredRun(
            key=level.record_key,
            level_key=level.level_key,
            algorithm=None if level.recipe.drawn else level.recipe.algorithm,
            code=code,
            level=level.name,
            tier=level.tier,
            mode=game.mode,
            day=day,
            outcome=run.outcome,
            seconds=run.seconds,
            steps=run.steps,
            hints=run.hints,
            par=run.par,
            medal=run.medal,
            gentle=run.rules.gentle,
            gems=run.gems,
            star=run.star,
            ace=run.ace,
            crown=run.crown,
            assisted=run.assisted,
            attempt=self._counted_tries(level).count if day else None,
            rules=json.dumps(asdict(run.rules)),
            replay=pack_replay(run.replay),
        )

    def clears(self, level: Level) -> list[StoredRun]:
        """Return the runs that cleared the level's maze or, if it has no seed, any of its mazes."""
        key = level.record_key
        is_random = level.recipe.is_random
        clears = []
        for run in self.runs:
            if run.outcome is not Outcome.CLEARED:
                continue
            if is_random and _is_version_1_run_of(level, run):
                if not run.code or run.code.startswith(level.recipe.algorithm):
                    clears.append(run)
            elif key in (run.key, run.level_key):
                clears.append(run)
        return clears

    def ghost(self, level: Level) -> Replay | None:
        """Return the best run's replay, if it can be played."""
        best = best_of(self.clears(level))
        return replay_of(best) if best else None

    def daily_days(self) -> set[date]:
        """Return the days whose maze was cleared, with hints or without."""
        return {run.day for run in self.runs if run.day and run.outcome is Outcome.CLEARED}

    # Tries and hints

    def tries(self, level: Level, maze: Maze | None = None) -> Tries:
        """Return how often a Daily was started, and whether an earlier hint bars a medal on this level.

        A hint counts under every name of its maze until that maze is cleared, and in a Daily for good. Given
        the `maze` as it was carved, hints from other recipes that carve it count too.
        """
        hint = self._last_hint(level, maze)
        is_barred = hint is not None and (hint.hinted or is_daily(level))
        return replace(self._counted_tries(level), hinted=is_barred)

    def note_try(
        self, level: Level, started: bool = False, hinted: bool = False, maze: Maze | None = None
    ) -> None:
        """Note the start of a Daily, or a hint. It waits for the next save, so that a run never stalls."""
        if started:
            before = self._counted_tries(level)
            self._put_tries(replace(before, count=before.count + 1))
        if hinted:
            self._mark_maze(level, maze, hinted=True)

    def _counted_tries(self, level: Level) -> Tries:
        key = level.record_key
        return self._tries.get(key, Tries(key=key))

    def _last_hint(self, level: Level, maze: Maze | None) -> Tries | None:
        """Return the row for a hint in this maze, or None. Its `hinted` is False once the maze is cleared."""
        if not self._tries:
            return None
        for key in maze_keys(level.recipe, maze):
            if key in self._tries:
                return self._tries[key]
        if self._earlier_hints and (keys := self._earlier_hints & earlier_keys(level)):
            return self._tries[keys.pop()]
        return None

    def _mark_maze(self, level: Level, maze: Maze | None, hinted: bool) -> None:
        for key in maze_keys(level.recipe, maze):
            self._put_tries(Tries(key=key, hinted=hinted))

    def _put_tries(self, row: Tries) -> None:
        self._tries[row.key] = row
        self._store.put(row)

    # Rush

    def add_rush(self, rush: Tally) -> int:
        """Store a Rush that has ended, and return its place from 1. An earlier equal score stays ahead."""
        row = RushScore(
            seed=str(rush.seed), gentle=rush.gentle, score=rush.score, cleared=rush.cleared, wild=rush.wild
        )
        self._rushes.append(row)
        self._store.put(row)
        self._store.save()
        table = self.rush_scores(rush.gentle, rush.wild)
        return len([other for other in table if other.score >= rush.score])

    def rush_scores(self, gentle: bool, wild: bool = False) -> list[RushScore]:
        """Return the scores with the highest first. Each pace and each kind of Rush has its own table."""
        table = [row for row in self._rushes if row.gentle == gentle and row.wild == wild]
        return sorted(table, key=lambda row: row.score, reverse=True)

    # Chosen algorithms

    def chosen_algorithm(self, level: Level) -> str:
        """Return the player's choice for a level as its file has it. An edit to the level ends the choice."""
        chosen = self._choices.get(level.record_key) or self._choices.get(_version_1_key(level))
        if chosen and chosen in level.recipe.algorithms():
            return chosen
        return level.recipe.algorithm

    def choose_algorithm(self, level: Level, algorithm: str) -> None:
        self._choices[level.record_key] = algorithm
        self._store.put(Choice(key=level.record_key, algorithm=algorithm))
        self._store.save()

    def adopt_choices(self, levels: Iterable[Level]) -> None:
        """Tie each choice that version 1 kept under a level's names to that level as it is now."""
        for level in levels:
            old_key = _version_1_key(level)
            if algorithm := self._choices.pop(old_key, None):
                self._store.delete(Choice, "key", old_key)
                self.choose_algorithm(level, algorithm)

    # Unfinished runs

    @property
    def unfinished(self) -> list[Unfinished]:
        """The unfinished runs that this version of the rules can play, newest first."""
        return [row for row in reversed(self._unfinished.values()) if row.rules_version == RULES_VERSION]

    def save_unfinished(self, token: str, saved: SavedRun) -> None:
        """Store a run over its own earlier save, and beside any other run that is waiting."""
        row = Unfinished(
            token=token, title=saved.game.level.title, ticks=saved.ticks, run=pack_saved_run(saved)
        )
        self._forget_unfinished(token)
        self._unfinished[token] = row
        self._store.put(row)
        self._store.save()

    def discard_unfinished(self, token: str) -> None:
        if token in self._unfinished:
            self._forget_unfinished(token)
            self._store.save()

    def _forget_unfinished(self, token: str) -> None:
        self._unfinished.pop(token, None)
        self._store.delete(Unfinished, "token", token)


def _is_version_1_run_of(level: Level, run: StoredRun) -> bool:
    """Match a run by its names. Version 1 stored no key that all the mazes of a level with no seed share."""
    if run.level_key is not None:
        return False
    return run.tier == level.tier and run.level == level.name and run.gentle == level.rules.gentle


def _version_1_key(level: Level) -> str:
    return f"{level.tier}\n{level.name}"
