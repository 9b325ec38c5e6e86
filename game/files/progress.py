"""How far the player has come in the campaign, at one pace."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.files.records.records import Records, best_of
from game.files.records.rows import StoredRun
from game.files.tiers.reading import TierFile
from game.rules.level import Level
from game.rules.par import Medal


def main_path(levels: Iterable[Level]) -> list[Level]:
    return [level for level in levels if not level.bonus]


def _rank(run: StoredRun) -> tuple[bool, bool, bool, float]:
    """Sort clears from the finest down. The crown and the ace do not follow from par, so they come first."""
    return run.assisted, not run.crown, not run.ace, run.seconds / max(1, run.par)


class Standing(NamedTuple):
    """What the player has won on one level."""

    bests: dict[str, StoredRun]  # by the algorithm's title
    finest: StoredRun | None  # the clear with the highest mark, with any algorithm
    star: bool

    @property
    def cleared(self) -> bool:
        return self.finest is not None


class Totals(NamedTuple):
    """What was won out of what can be won, as text such as `3 / 8`."""

    medals: str
    stars: str  # empty if no level has gems


class NextWorld(NamedTuple):
    world: TierFile
    level: Level  # the first on its main path that is not cleared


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
        finest = min(all_clears, key=_rank, default=None)
        return Standing(bests, finest, star=any(run.star for run in all_clears))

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
        levels = main_path(levels)
        for level in levels:
            if not self.of(level).cleared:
                return level
        for level in levels:
            if not self._is_mastered(level):
                return level
        return None

    def has_cleared(self, world: TierFile) -> bool:
        """Tell whether every level of the world's main path is cleared."""
        return all(self.of(level).cleared for level in main_path(world.levels))

    def next_world(self, worlds: Sequence[TierFile], after: TierFile) -> NextWorld | None:
        """Return the next world that is not cleared. Past the last, the search goes on from the first."""
        start = worlds.index(after) if after in worlds else 0
        for world in [*worlds[start:], *worlds[:start]]:
            for level in main_path(world.levels):
                if not self.of(level).cleared:
                    return NextWorld(world, level)
        return None

    def tries_at(self, levels: Iterable[Level]) -> list[StoredRun]:
        """Return every finished run on these levels at this pace, whether it was won or lost."""
        keys = {variant.record_key for level in levels for variant in self._variants(level)}
        return [run for run in self._records.runs if run.key in keys or run.level_key in keys]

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
            if standing.finest and standing.finest.medal:
                medals += 1
            if standing.star:
                stars += 1
            if level.recipe.gems:
                stars_offered += 1
        return Totals(f"{medals} / {len(levels)}", f"{stars} / {stars_offered}" if stars_offered else "")
