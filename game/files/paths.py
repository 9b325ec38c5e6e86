"""Where the game's own files and the player's files are."""

import os
from pathlib import Path

from platformdirs import user_data_path, user_documents_path

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """`levels` or `assets`: inside the package once installed, and beside it in a checkout."""
    packaged = _PACKAGE / folder
    return packaged if packaged.is_dir() else _PACKAGE.parent / folder


def home() -> Path:
    """The folder for records, settings and the player's own tiers. It may not exist yet."""
    chosen = os.environ.get("MAZECARVER_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("mazecarver", appauthor=False)


def own_levels() -> Path:
    return home() / "levels"


def prints() -> Path:
    return home() / "prints" if os.environ.get("MAZECARVER_HOME") else user_documents_path() / "Mazecarver"
