"""Every tier that the player can choose from, kept up to date with the disk."""

import os
from dataclasses import dataclass
from pathlib import Path

from game.errors import printable
from game.files.places import own_levels, shipped
from game.files.tiers.folders import required_tier_paths, stem, tier_paths
from game.files.tiers.reading import read_tier
from game.files.tiers.stamps import Stamp, stamp
from game.rules.level import Tier


@dataclass(frozen=True)
class TierFile:
    path: Path
    name: str
    tier: Tier | None  # None if the file is broken
    problems: tuple[str, ...]  # each is `FILE:LINE: cause; cure`


class Shelf:
    """The shipped tiers, or those at `levels` instead, and then the player's own."""

    def __init__(self, levels: Path | None) -> None:
        if levels is not None:
            required_tier_paths(levels)
        self.files: list[TierFile] = []
        self._places = (levels or shipped("levels"), own_levels())
        self._stamps: dict[Path, dict[Path, Stamp]] = {}
        self.refresh()

    def refresh(self) -> bool:
        """Read again what has changed on the disk, and tell whether anything has."""
        known = {file.path: file for file in self.files}
        stamps, self._stamps = self._stamps, {}
        files, changed = [], False
        for path in self._paths():
            if path in known and all(stamp(used) == then for used, then in stamps[path].items()):
                file, self._stamps[path] = known[path], stamps[path]
            else:
                (file, self._stamps[path]), changed = _read(path), True
            files.append(file)
        if changed or len(files) != len(self.files):
            self.files = files
            return True
        return False

    def _paths(self) -> list[Path]:
        """Each once, since `levels` may be the player's own folder or a file in it."""
        paths: dict[str, Path] = {}
        for place in self._places:
            for path in tier_paths(place):
                paths.setdefault(os.path.realpath(path), path)
        return list(paths.values())


def _read(path: Path) -> tuple[TierFile, dict[Path, Stamp]]:
    reading = read_tier(path)
    if reading.mistakes:
        problems = tuple(mistake.within(path) for mistake in reading.mistakes)
        return TierFile(path, printable(stem(path)), None, problems), reading.stamps
    tier = Tier(reading.name, tuple(entry.level for entry in reading.entries))
    return TierFile(path, tier.name, tier, ()), reading.stamps
