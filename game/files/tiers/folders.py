"""Which files are tiers."""

import os
import re
from pathlib import Path

from game.errors import InputError, printable

# Notepad adds `.txt` unasked, and Windows then hides it.
_ENDING = re.compile(r"\.ya?ml(\.txt)?$", re.IGNORECASE)


def stem(path: Path) -> str:
    return _ENDING.sub("", path.name) if _ENDING.search(path.name) else path.stem


def tier_paths(place: Path) -> list[Path]:
    """The file at `place`, or the tier files in that folder by name; none if there is nothing to list."""
    try:
        if not place.is_dir():
            return [place] if place.exists() else []
        # Names that start with a dot are editors' locks and macOS's metadata.
        paths = [path for path in place.iterdir() if _ENDING.search(path.name) and path.name[0] != "."]
        return sorted(filter(os.path.isfile, paths), key=lambda path: (path.name.casefold(), path.name))
    except OSError:
        return []


def required_tier_paths(place: Path) -> list[Path]:
    if paths := tier_paths(place):
        return paths
    if os.path.isdir(place):  # noqa: PTH112 (Path.is_dir raises for some names)
        raise InputError(
            f"{printable(str(place))}: no tier files can be found here; their names end in .yaml"
        )
    raise InputError(f"{printable(str(place))}: there is no such file or folder; check its name")
