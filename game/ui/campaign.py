"""The tiers, with the algorithms that the player has chosen for their levels."""

from pathlib import Path

from game.files.records import Records
from game.files.tiers.catalogue import Catalogue
from game.rules.level import Level


class Campaign:
    def __init__(self, levels: Path | None, records: Records) -> None:
        self.catalogue, self._records = Catalogue(levels), records
        self.place = (0, 0)  # the tier and level that were last selected or played

    def as_chosen(self, level: Level) -> Level:
        chosen = self._records.chosen_algorithm(level)
        return level.carved_by(chosen) if chosen else level

    def advance_from(self, level: Level) -> Level | None:
        """Select the level after this one, in its tier or the next, and return it."""
        following = self._after(level)
        if following is None:
            return None
        self.place, next_level = following
        return self.as_chosen(next_level)

    def goes_on_after(self, level: Level) -> bool:
        return self._after(level) is not None

    def _after(self, level: Level) -> tuple[tuple[int, int], Level] | None:
        if level.tier is None:
            return None
        placed = [
            ((tier_index, index), each)
            for tier_index, file in enumerate(self.catalogue.refresh())
            for index, each in enumerate(file.levels)
        ]
        name = level.tier, level.number, level.name
        found = (
            index
            for index, (_, each) in enumerate(placed[:-1])
            if (each.tier, each.number, each.name) == name
        )
        index = next(found, None)
        return None if index is None else placed[index + 1]
