"""Every tier that the player can choose from, kept up to date with the disk."""

import os
import re
from collections import Counter
from difflib import get_close_matches
from pathlib import Path

from game.errors import InputError, did_you_mean, printable, quoted
from game.files.paths import own_levels, shipped
from game.files.tiers.reading import ENDING, TierFile
from game.files.user_input import stamp
from game.maze.codes import tidy
from game.rules.level import Level
from game.words import _

_MOST_LISTED = 8


def tier_paths(place: Path, required: bool = False) -> list[Path]:
    """The file at `place`, or the tier files in that folder by name."""
    # Unlike pathlib's tests, os.path's never raise.
    if os.path.isdir(place):  # noqa: PTH112
        # Names that start with a dot are editors' locks and macOS's metadata.
        named = (path for path in place.glob("[!.]*") if ENDING.search(path.name))
        paths = sorted(filter(os.path.isfile, named), key=lambda path: (path.name.casefold(), path.name))
        lack = _("no tier files can be found here; their names end in .yaml")
    else:
        paths, lack = (
            list(filter(os.path.exists, [place])),
            _("there is no such file or folder; check its name"),
        )
    if required and not paths:
        raise InputError(f"{printable(str(place))}: {lack}")
    return paths


class Catalogue:
    """The shipped tiers, or those at `levels` instead, and then the player's own. `refresh` reads them."""

    def __init__(self, levels: Path | None = None) -> None:
        self._places = [levels or shipped("levels"), own_levels()]
        self.files: list[TierFile] = []
        if levels:
            tier_paths(levels, required=True)

    def refresh(self) -> list[TierFile]:
        """The files as they are now. Only one that has changed is read again, and is a new object."""
        paths: dict[str, Path] = {}  # each once, since `levels` may be in the player's own folder
        for place in self._places:
            for path in tier_paths(place):
                paths.setdefault(os.path.realpath(path), path)
        unchanged = {
            file.path: file for file in self.files if all(stamp(at) == was for at, was in file.stamps.items())
        }
        self.files = [unchanged.get(path) or TierFile(path) for path in paths.values()]
        return self.files

    def add(self, place: Path) -> None:
        self._places.append(place)

    def find_tier(self, wanted: str) -> list[Level]:
        """By its name, its file's name, or the path of any tier file."""
        files = [TierFile(Path(wanted))] if os.path.isfile(wanted) else self.refresh()  # noqa: PTH113
        names = {
            _plain(name): file for file in reversed(files) for name in (file.stem, file.name, str(file.path))
        }
        if not (file := names.get(_plain(str(Path(wanted))))):
            cure = did_you_mean(wanted, (file.name for file in files), "`mazecarver check` lists the tiers")
            raise InputError(f"there is no tier called {quoted(wanted)}; {cure}")
        if file.problems:
            raise InputError("\n".join(file.problems))
        return file.levels

    def find(self, wanted: str) -> Level:
        """By `Name`, or by `Tier/Name`. A file's name may stand for the tier, and a number for the name."""
        called = [(level, _names(file, level)) for file in self.refresh() for level in file.levels]
        # A level's own name comes first, in case it holds a slash.
        found = [pair for pair in called if _plain(pair[1][0]) == _plain(wanted)]
        found = found or [pair for pair in called if _plain(wanted) in map(_plain, pair[1])]
        if len(found) == 1:
            return found[0][0]
        if found:
            raise InputError(f"{len(found)} levels are called {quoted(wanted)}; {_how_to_choose(found)}")

        names = {_plain(name): name for _, names in called for name in names[: 1 + ("/" in wanted)]}
        near = get_close_matches(_plain(wanted)[:60], names, n=1)
        cure = f"did you mean {quoted(names[near[0]])}?" if near else "`mazecarver check` lists the levels"
        # The level may well be in a file that cannot be read.
        problems = [problem for file in self.files for problem in file.problems]
        raise InputError("\n".join([*problems, f"there is no level called {quoted(wanted)}; {cure}"]))


def _names(file: TierFile, level: Level) -> list[str]:
    """From the shortest way to name a level to the most exact."""
    names = level.title, level.number
    return [level.title, *(f"{tier}/{name}" for tier in (file.name, file.stem) for name in names)]


def _how_to_choose(found: list[tuple[Level, list[str]]]) -> str:
    uses = Counter(name for _, names in found for name in set(map(_plain, names)))
    choices = [next((name for name in names if uses[_plain(name)] == 1), None) for _, names in found]
    if None in choices:
        return "rename one of their tiers"
    listed = " or ".join(f"`{choice}`" for choice in choices[:_MOST_LISTED])
    return f"choose with --level {listed}{' …' if len(choices) > _MOST_LISTED else ''}"


def _plain(name: str) -> str:
    return re.sub(" ?/ ?", "/", tidy(name)).replace("’", "'")
