"""The tiers as the player meets them: in order, with chosen algorithms, and changing as they are edited."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.files.progress import main_path
from game.files.records.mazes import unpack_maze
from game.files.records.records import Records
from game.files.records.rows import StoredMaze, StoredRun
from game.files.tiers.catalogue import Catalogue
from game.files.tiers.reading import TierFile
from game.maze.codes import parse_code
from game.maze.generate.recipe import Recipe
from game.maze.work import Work
from game.rules.level import Level, Rules
from game.rules.modes.daily import Daily
from game.rules.modes.game import Game

RELOAD_SECONDS = 0.5


class PlayedGame(NamedTuple):
    """What a stored run played, as far as that can be told."""

    game: Game | None  # None if not even its maze is known
    is_exact: bool  # whether the game has the rules that the run had


class Campaign:
    def __init__(self, catalogue: Catalogue, records: Records, warn: Callable[[str, bool], object]) -> None:
        """`warn` gets a file's first mistake with True when it appears, and with False when it is gone."""
        self._catalogue = catalogue
        self._records = records
        self._warn = warn
        self._files: list[TierFile] | None = None  # The files are read when they are first asked for.
        self._until_reload = 0.0
        # This is the number that each level had when it was first seen, by its file and its name.
        self._first_numbers: dict[tuple[Path | None, str | None], int | None] = {}
        self.selected: Level | None = None  # the level that was last chosen or played

    @property
    def files(self) -> list[TierFile]:
        if self._files is None:
            return self.reload()
        return self._files

    @property
    def levels(self) -> list[Level]:
        return [level for file in self.files for level in file.levels]

    @property
    def worlds(self) -> list[TierFile]:
        """The tiers that make up the campaign. They have a main path, and are not the player's own."""
        paths = self._catalogue.campaign_paths()
        return [file for file in self.files if file.path in paths and main_path(file.levels)]

    @property
    def world_levels(self) -> list[Level]:
        """The levels that count towards the campaign's totals."""
        return [level for world in self.worlds for level in world.levels]

    def world_of(self, level: Level) -> TierFile | None:
        """Return the tier that has the level now."""
        if written := self.as_written(level):
            return next(file for file in self.files if file.path.absolute() == written.file)
        return None

    def read_ahead(self) -> Work[None]:
        """Read the tier files a little at a time, so that the first use of `files` is quick."""
        return self._catalogue.read_ahead()

    def reload(self) -> list[TierFile]:
        """Read the tier files that have changed, and return all of them."""
        before = self._files or []
        self._files = self._catalogue.refresh()
        arrived = [file for file in self._files if file not in before]
        departed = [file for file in before if file not in self._files]
        for file in arrived:
            self._records.adopt_choices(file.levels)
            for level in file.levels:
                self._first_numbers.setdefault((level.file, level.name), level.number)
        self._report_mistakes(departed, still_hold=False)
        self._report_mistakes(arrived, still_hold=True)
        return self._files

    def _report_mistakes(self, files: list[TierFile], still_hold: bool) -> None:
        for file in files:
            if file.mistakes:
                self._warn(file.mistakes[0].within(file.path.name), still_hold)

    def add(self, path: Path) -> None:
        """Add a tier from any folder for this sitting, and select its first level."""
        file = TierFile(path)
        if not file.levels:
            raise InputError(file.mistakes[0].within(path))
        self._catalogue.add(path)
        self.reload()
        its_levels = (level for level in self.levels if level.file and level.file.samefile(path))
        self.selected = next(its_levels, None)

    def update(self, seconds: float) -> None:
        """Let time pass, and look for edited files now and then."""
        self._until_reload -= seconds
        if self._until_reload <= 0 and self._files is not None:
            self._until_reload = RELOAD_SECONDS
            self.reload()

    def as_chosen(self, level: Level) -> Level:
        """Return the level with the algorithm that the player chose for it."""
        return level.carved_by(self._records.chosen_algorithm(level))

    def as_written(self, level: Level) -> Level | None:
        """Return the level as its file has it now. It may have been renamed, or moved to another file."""
        tier = self._tier_of(level)
        namesakes = [other for other in tier if other.name == level.name]
        if namesakes:
            unmoved = (other for other in namesakes if other.number == level.number)
            return next(unmoved, namesakes[0])
        if moved := self._in_another_file(level):
            return moved
        for other in tier:
            # A level that has only moved up into this place is not the same level under a new name.
            first_number = self._first_numbers[other.file, other.name]
            if other.number == level.number and first_number == level.number:
                return other
        return None

    def _in_another_file(self, level: Level) -> Level | None:
        """Find the level by its name and its maze and rules, as they were before the player's choices."""
        if not level.tier:
            return None
        written_key = level.edition.split()[0] if level.edition else level.record_key
        for other in self.levels:
            if other.name == level.name and other.record_key == written_key:
                return other
        return None

    def _tier_of(self, level: Level) -> list[Level]:
        """Return the levels that are in this level's tier now."""
        if not level.tier:
            return []
        if level.file:
            return [other for other in self.levels if other.file == level.file]
        # A run that was saved in version 1 of the records knows only the name of its tier.
        return [other for other in self.levels if other.tier == level.tier]

    def stamped(self, level: Level) -> Level:
        """Note how the level's file has it, so that an edit can be told from the player's own changes."""
        edition = None
        if written := self.as_written(level):
            edition = f"{written.record_key} {written.carve_time} {written.tier}/{written.name}"
        return replace(level, edition=edition)

    def edited(self, level: Level) -> Level | None:
        """Return the level as its file has it, if that has changed since the level was stamped."""
        if level.tier:
            self.reload()
        if self.stamped(level).edition == level.edition:
            return None
        return self.as_written(level)

    def game_of(self, run: StoredRun) -> PlayedGame:
        return find_game(run, self.levels, self._records.maze_of(run))

    def after(self, level: Level) -> Level | None:
        """Return the next level on the main path, which may be in a later tier."""
        written = self.as_written(level)
        is_past_it = False
        for other in self.levels:
            if is_past_it and not other.bonus:
                return other
            if other is written:
                is_past_it = True
        return None


def find_game(run: StoredRun, levels: list[Level], stored_maze: StoredMaze | None) -> PlayedGame:
    """Find the game that has the run's record key, or else rebuild it from what was stored with the run."""
    rebuilt = _rebuild(run, stored_maze)
    for game in _candidates(run, levels, rebuilt.game):
        paced = replace(game.level, rules=replace(game.level.rules, gentle=run.gentle))
        if paced.record_key == run.key:
            return PlayedGame(replace(game, level=paced), is_exact=True)
    return rebuilt


def _candidates(run: StoredRun, levels: list[Level], rebuilt: Game | None) -> list[Game]:
    """Return the games that a run may have played: its Daily, the levels of its tier, and its code."""
    # The level may have moved to another tier since.
    tier = [level for level in levels if level.tier == run.tier or level.name == run.level]
    variants = [level.carved_by(name) for level in tier for name in level.recipe.algorithms()]
    games: list[Game] = []
    if run.day:
        games += Daily.in_any_release(run.day)
    for level in variants + tier:
        if rebuilt and run.code and level.recipe.is_random:
            level = level.seeded().with_seed(rebuilt.level.recipe.seed)
        games.append(Game(level))
    if rebuilt:
        games.append(rebuilt)
    return games


def _rebuild(run: StoredRun, stored_maze: StoredMaze | None) -> PlayedGame:
    """Make a game from the maze and the rules that are stored with a run. Either may be absent or damaged."""
    level = _stored_level(run, stored_maze)
    if level is None:
        return PlayedGame(None, is_exact=False)
    if not run.rules:
        return PlayedGame(Game(level), is_exact=False)
    try:
        with_rules = replace(level, rules=Rules(**json.loads(run.rules)))
    except (ValueError, TypeError):
        return PlayedGame(Game(level), is_exact=False)
    return PlayedGame(Game(with_rules), is_exact=True)


def _stored_level(run: StoredRun, stored_maze: StoredMaze | None) -> Level | None:
    """Return the run's maze under the default rules, or None if neither a code nor a stored maze gives it."""
    if stored_maze and (maze := unpack_maze(stored_maze)):
        return Level(Recipe.of_drawing(maze), name=run.level)
    if not run.code:
        return None
    try:
        return Level(parse_code(run.code))
    except (ValueError, TypeError):
        return None
