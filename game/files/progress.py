"""How far the player has come in the campaign, at one pace."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.files.records.records import Records, best_of
from game.files.records.rows import StoredRun
from game.rules.level import Level


class Standing(NamedTuple):
    bests: dict[str, StoredRun]  # by the algorithm's title
    cleared: bool
    star: bool

    @property
    def best(self) -> StoredRun | None:
        """With any algorithm."""
        return best_of(self.bests.values())


class CampaignProgress:
    """As the records stand when it is made."""

    def __init__(self, records: Records, gentle: bool) -> None:
        self._records, self._gentle = records, gentle
        self._standings: dict[int, tuple[Level, Standing]] = {}
        self._played = {run.key for run in records.runs}

    def of(self, level: Level) -> Standing:
        """Of a level as its file has it."""
        if id(level) not in self._standings:
            paced = replace(level, rules=replace(level.rules, gentle=self._gentle))
            clears = defaultdict(list)
            names = level.recipe.algorithms() if self._played else []
            for each in [paced.carved_by(name) for name in names] or [paced]:
                if level.recipe.is_random or each.record_key in self._played:
                    clears[each.recipe.method] = self._records.clears(each)
            bests = {method: best for method, runs in clears.items() if (best := best_of(runs))}
            runs = [run for runs in clears.values() for run in runs]
            self._standings[id(level)] = level, Standing(bests, bool(runs), any(run.star for run in runs))
        return self._standings[id(level)][1]

    def next_of(self, levels: Iterable[Level]) -> Level | None:
        """The first that is not cleared, or else the first with a medal or a star still to win."""
        levels = list(levels)
        uncleared = (level for level in levels if not self.of(level).cleared)
        unfinished = (level for level in levels if not self._is_mastered(level))
        return next(uncleared, None) or next(unfinished, None)

    def _is_mastered(self, level: Level) -> bool:
        standing = self.of(level)
        has_gold = any(best.medal == "gold" for best in standing.bests.values())
        return has_gold and standing.star == bool(level.recipe.gems)

    def totals(self, levels: Iterable[Level]) -> tuple[str, str]:
        """Medals and stars, each out of how many. The second is empty where there are no gems."""
        standings = [(self.of(level), bool(level.recipe.gems)) for level in levels]
        medals = sum(bool(best.medal) for standing, _ in standings if (best := standing.best))
        stars, offered = sum(standing.star for standing, _ in standings), sum(gems for _, gems in standings)
        return f"{medals} / {len(standings)}", f"{stars} / {offered}" * bool(offered)
