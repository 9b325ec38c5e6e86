"""Every tier that the player can choose from, kept up to date with the disk."""

import os
import re
from collections import Counter
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError, did_you_mean, printable, quoted
from game.files.paths import own_levels, shipped
from game.files.tiers.reading import ENDING, TierFile
from game.maze.codes import tidy
from game.maze.work import Work
from game.rules.level import Level
from game.words import _

_MOST_LISTED = 8  # of the levels that share a name
_LETTERS_COMPARED = 60  # of a name that is misspelt


def tier_paths(place: Path, required: bool = False) -> list[Path]:
    """Return the file at `place`, or the tier files in that folder in the order of their names."""
    # The tests of os.path never raise, unlike those of pathlib.
    if os.path.isdir(place):  # noqa: PTH112
        paths = _tiers_in_folder(place)
        problem = _("no tier files can be found here; their names end in .yaml")
    else:
        paths = [place] if os.path.exists(place) else []  # noqa: PTH110
        problem = _("there is no such file or folder; check its name")
    if required and not paths:
        raise InputError(f"{printable(str(place))}: {problem}")
    return paths


def _tiers_in_folder(folder: Path) -> list[Path]:
    paths = []
    # Names that start with a dot are editors' locks and macOS's metadata.
    for path in folder.glob("[!.]*"):
        if ENDING.search(path.name) and os.path.isfile(path):  # noqa: PTH113
            paths.append(path)
    return sorted(paths, key=lambda path: (path.name.casefold(), path.name))


class _NamedLevel(NamedTuple):
    """A level, and the ways to name it from the shortest to the most exact."""

    level: Level
    names: list[str]


class Catalogue:
    """The shipped tiers, or those at `levels` instead, and then the player's own. `refresh` reads them."""

    def __init__(self, levels: Path | None = None) -> None:
        self._places = [levels or shipped("levels"), own_levels()]
        self.files: list[TierFile] = []
        if levels:
            tier_paths(levels, required=True)

    def refresh(self) -> list[TierFile]:
        """Return the files as they are now. Only a file that has changed is read again, as a new object."""
        unchanged = {file.path: file for file in self.files if not file.has_changed()}
        self.files = [unchanged.get(path) or TierFile(path) for path in self._paths()]
        return self.files

    def read_ahead(self) -> Work[None]:
        """Read the files that have not been read yet, a level at a time, so that `refresh` need not."""
        for path in self._paths():
            if self._lacks(path):
                file = TierFile(path, is_read_later=True)
                yield from file.read()
                if self._lacks(path):  # `refresh` may have read it meanwhile.
                    self.files = [*self.files, file]
                yield None

    def _lacks(self, path: Path) -> bool:
        return all(file.path != path for file in self.files)

    def _paths(self) -> list[Path]:
        """List each file once, although `levels` may lie in the player's own folder."""
        by_real_path: dict[str, Path] = {}
        for place in self._places:
            for path in tier_paths(place):
                by_real_path.setdefault(os.path.realpath(path), path)
        return list(by_real_path.values())

    def campaign_paths(self) -> list[Path]:
        """List the files of the campaign, which are neither the player's own nor added."""
        return tier_paths(self._places[0])

    def add(self, place: Path) -> None:
        """Include a further file or folder from the next `refresh` on."""
        self._places.append(place)

    def find_tier(self, wanted: str) -> list[Level]:
        """Return the levels of a tier, given its name, its file's name, or the path of any tier file."""
        is_path = os.path.isfile(wanted)  # noqa: PTH113
        files = [TierFile(Path(wanted))] if is_path else self.refresh()
        wanted_name = _comparable(str(Path(wanted)))
        for file in files:
            if _is_among(wanted_name, [file.stem, file.name, str(file.path)]):
                if file.problems:
                    raise InputError("\n".join(file.problems))
                return file.levels
        cure = did_you_mean(wanted, [file.name for file in files], "`mazecarver check` lists the tiers")
        raise InputError(f"there is no tier called {quoted(wanted)}; {cure}")

    def find(self, wanted: str) -> Level:
        """Return the level called `Name` or `Tier/Name`.

        A file's name may stand for the tier, and a number for the level's name.
        """
        levels = []
        for file in self.refresh():
            levels += [_NamedLevel(level, _names_of(level, file)) for level in file.levels]

        # A level's own name is tried first, in case it holds a slash.
        wanted_name = _comparable(wanted)
        found = [each for each in levels if _comparable(each.level.title) == wanted_name]
        if not found:
            found = [each for each in levels if _is_among(wanted_name, each.names)]

        if len(found) == 1:
            return found[0].level
        if found:
            raise InputError(f"{len(found)} levels are called {quoted(wanted)}; {_how_to_choose(found)}")
        # The level may well be in a file that cannot be read, so those files' problems are shown too.
        lines = [problem for file in self.files for problem in file.problems]
        lines.append(f"there is no level called {quoted(wanted)}; {_cure_for_unknown(wanted, levels)}")
        raise InputError("\n".join(lines))


def _names_of(level: Level, file: TierFile) -> list[str]:
    # A number goes on naming the level that had it first, so that commands which use it keep working.
    is_number_taken = any(other.former_number == level.number for other in file.levels)
    names = [level.title]
    for tier in (file.name, file.stem):
        names.append(f"{tier}/{level.title}")
        if level.former_number:
            names.append(f"{tier}/{level.former_number}")
        if not is_number_taken:
            names.append(f"{tier}/{level.number}")
    return names


def _how_to_choose(found: list[_NamedLevel]) -> str:
    """Offer the shortest name of each level that none of the others has."""
    uses: Counter[str] = Counter()
    for each in found:
        uses.update({_comparable(name) for name in each.names})
    choices = []
    for each in found:
        unique_names = [name for name in each.names if uses[_comparable(name)] == 1]
        if not unique_names:
            return "rename one of their tiers"
        choices.append(f"`{unique_names[0]}`")
    listed = " or ".join(choices[:_MOST_LISTED])
    if len(choices) > _MOST_LISTED:
        listed += " …"
    return f"choose with --level {listed}"


def _cure_for_unknown(wanted: str, levels: list[_NamedLevel]) -> str:
    """Offer the nearest name. `Tier/Name` is offered only if a slash was typed."""
    spellings = {}
    for each in levels:
        title, tier_and_title, *_others = each.names
        spellings[_comparable(title)] = title
        if "/" in wanted:
            spellings[_comparable(tier_and_title)] = tier_and_title
    nearest = get_close_matches(_comparable(wanted)[:_LETTERS_COMPARED], spellings, n=1)
    if nearest:
        return f"did you mean {quoted(spellings[nearest[0]])}?"
    return "`mazecarver check` lists the levels"


def _is_among(comparable_name: str, names: list[str]) -> bool:
    return any(_comparable(name) == comparable_name for name in names)


def _comparable(name: str) -> str:
    """Spell a name so that letter case, spacing and the kind of apostrophe do not matter."""
    return re.sub(" ?/ ?", "/", tidy(name)).replace("’", "'")
