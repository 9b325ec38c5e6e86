"""The tiers as the player meets them: in order, with chosen algorithms, and changing as they are edited."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.errors import InputError
from game.files.records.records import Records
from game.files.records.rows import StoredRun
from game.files.tiers.catalogue import Catalogue
from game.files.tiers.reading import TierFile
from game.maze.codes import parse_code
from game.rules.level import Level, Rules
from game.rules.modes.daily import Daily
from game.rules.modes.game import Game

RELOAD_SECONDS = 0.5


class Campaign:
    def __init__(self, catalogue: Catalogue, records: Records, warn: Callable[[str, bool], object]) -> None:
        """`warn` is told of a file's first mistake, and told again when that no longer holds."""
        self._catalogue, self._records, self._warn = catalogue, records, warn
        self._files: list[TierFile] | None = None  # read when first asked for
        self._until_reload = 0.0
        self._first_places: dict[tuple[Path | None, str | None], int | None] = {}
        self.selected: Level | None = None  # the last that was chosen or played

    @property
    def files(self) -> list[TierFile]:
        return self.reload() if self._files is None else self._files

    @property
    def levels(self) -> list[Level]:
        return [level for file in self.files for level in file.levels]

    def reload(self) -> list[TierFile]:
        before, self._files = self._files, self._catalogue.refresh()
        for file in self._files:
            if file not in (before or ()):
                self._records.adopt_choices(file.levels)
                for level in file.levels:
                    self._first_places.setdefault((level.file, level.name), level.number)
        for old, new, holds in ((self._files, before, False), (before, self._files, True)) if before else ():
            for file in new:
                if file not in old and file.mistakes:
                    self._warn(file.mistakes[0].within(file.path.name), holds)
        return self._files

    def add(self, path: Path) -> None:
        """A tier from anywhere, for this sitting. Its first level is selected."""
        file = TierFile(path)
        if not file.levels:
            raise InputError(file.mistakes[0].within(path))
        self._catalogue.add(path)
        self.reload()
        self.selected = next(
            (level for level in self.levels if level.file and level.file.samefile(path)), None
        )

    def update(self, seconds: float) -> None:
        self._until_reload -= seconds
        if self._until_reload <= 0 and self._files is not None:
            self._until_reload = RELOAD_SECONDS
            self.reload()

    def as_chosen(self, level: Level) -> Level:
        return level.carved_by(self._records.chosen_algorithm(level))

    def as_written(self, level: Level) -> Level | None:
        """What a level's file makes of it now. It may have been renamed, or moved in the file."""
        by = "file" if level.file else "tier"  # a run from version 1 of the records knows only the name
        tier = [each for each in self.levels if getattr(each, by) == getattr(level, by)] if level.tier else []
        named = [each for each in tier if each.name == level.name]
        # One that has moved up into its place is another level, and not this one under a new name.
        renamed = [each for each in tier if self._first_places[each.file, each.name] == level.number]
        placed = [each for each in named or renamed if each.number == level.number]
        return next(iter(placed + named), None)

    def stamped(self, level: Level) -> Level:
        """With a note of how its file has it, so that an edit can be told from the player's own changes."""
        now = self.as_written(level)
        edition = f"{now.record_key} {now.carve_time} {now.tier}/{now.name}" if now else None
        return replace(level, edition=edition)

    def edited(self, level: Level) -> Level | None:
        """The level as its file has it, if that has changed since the level was stamped."""
        if level.tier:
            self.reload()
        return self.as_written(level) if self.stamped(level).edition != level.edition else None

    def game_of(self, run: StoredRun) -> tuple[Game | None, bool]:
        """What a stored run played, or at least its maze, and whether the rules are those that it had."""
        coded, has_rules = None, False
        with suppress(InputError, ValueError, TypeError):
            coded = Level(parse_code(run.code)) if run.code else None
            if coded and run.rules:
                coded, has_rules = replace(coded, rules=Rules(**json.loads(run.rules))), True
        levels = [level for level in self.levels if level.tier == run.tier]
        levels = [level.carved_by(name) for level in levels for name in level.recipe.algorithms()] + levels
        if coded:
            levels = [
                level.seeded().with_seed(coded.recipe.seed) if level.recipe.is_random else level
                for level in levels
            ]
        games = [
            *([Daily.of(run.day)] if run.day else []),
            *map(Game, levels),
            *([Game(coded)] if coded else []),
        ]
        for game in games:
            level = replace(game.level, rules=replace(game.level.rules, gentle=run.gentle))
            if level.record_key == run.key:
                return replace(game, level=level), True
        return Game(coded) if coded else None, has_rules

    def after(self, level: Level) -> Level | None:
        """In its tier, or else the first of the next."""
        written = self.as_written(level)
        levels = iter(self.levels if written else [])
        return next(levels, None) if any(each is written for each in levels) else None
