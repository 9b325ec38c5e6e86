"""How far the player has come in the campaign, at one pace."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.files.records.records import Records, best_of
from game.files.records.rows import StoredRun
from game.rules.level import Level
from game.rules.par import Medal


class Standing(NamedTuple):
    """What the player has won on one level."""

    bests: dict[str, StoredRun]  # by the algorithm's title
    cleared: bool
    star: bool

    @property
    def best(self) -> StoredRun | None:
        """The best run with any algorithm."""
        return best_of(self.bests.values())


class Totals(NamedTuple):
    """What was won out of what can be won, as text such as `3 / 8`."""

    medals: str
    stars: str  # empty if no level has gems


class _Cached(NamedTuple):
    level: Level  # Holding the level keeps its id from being used again.
    standing: Standing


class CampaignProgress:
    """A snapshot of the records. Make a new one to see later runs."""

    def __init__(self, records: Records, gentle: bool) -> None:
        self._records = records
        self._gentle = gentle
        self._cache: dict[int, _Cached] = {}  # by the level's id, because hashing a level is slow
        self._played_keys = {run.key for run in records.runs}

    def of(self, level: Level) -> Standing:
        """Return the standing on a level, which must be given as its file has it."""
        if id(level) not in self._cache:
            self._cache[id(level)] = _Cached(level, self._standing(level))
        return self._cache[id(level)].standing

    def _standing(self, level: Level) -> Standing:
        bests = {}
        all_clears = []
        for variant in self._variants(level):
            if not level.recipe.is_random and variant.record_key not in self._played_keys:
                continue
            clears = self._records.clears(variant)
            all_clears += clears
            if best := best_of(clears):
                bests[variant.recipe.method] = best
        return Standing(bests, cleared=bool(all_clears), star=any(run.star for run in all_clears))

    def _variants(self, level: Level) -> list[Level]:
        """Return the level at this pace, once for each algorithm that it may have been played with."""
        if not self._played_keys:
            return []
        paced = replace(level, rules=replace(level.rules, gentle=self._gentle))
        if level.recipe.drawn:
            return [paced]
        return [paced.carved_by(algorithm) for algorithm in level.recipe.algorithms()]

    def next_of(self, levels: Iterable[Level]) -> Level | None:
        """Return the first level of the main path that is not cleared, or else has gold or a star to win."""
        levels = [level for level in levels if not level.bonus]
        for level in levels:
            if not self.of(level).cleared:
                return level
        for level in levels:
            if not self._is_mastered(level):
                return level
        return None

    def _is_mastered(self, level: Level) -> bool:
        standing = self.of(level)
        has_gold = any(best.medal is Medal.GOLD for best in standing.bests.values())
        offers_star = level.recipe.gems > 0
        return has_gold and standing.star == offers_star

    def totals(self, levels: Iterable[Level]) -> Totals:
        levels = list(levels)
        medals = stars = stars_offered = 0
        for level in levels:
            standing = self.of(level)
            best = standing.best
            if best and best.medal:
                medals += 1
            if standing.star:
                stars += 1
            if level.recipe.gems:
                stars_offered += 1
        return Totals(f"{medals} / {len(levels)}", f"{stars} / {stars_offered}" if stars_offered else "")
