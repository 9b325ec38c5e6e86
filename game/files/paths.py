"""Where the game's own files and the player's files are."""

import os
from pathlib import Path

from platformdirs import user_data_path, user_documents_path

_PACKAGE = Path(__file__).resolve().parent.parent
_HOME_VARIABLE = "MAZECARVER_HOME"


def shipped(folder: str) -> Path:
    """Return the `levels` or `assets` folder: inside an installed package, or beside it in a checkout."""
    packaged = _PACKAGE / folder
    if packaged.is_dir():
        return packaged
    return _PACKAGE.parent / folder


def home() -> Path:
    """Return the folder for records, settings and the player's own tiers. It may not exist yet."""
    if chosen := os.environ.get(_HOME_VARIABLE):
        return Path(chosen).expanduser()
    return user_data_path("mazecarver", appauthor=False)


def own_levels() -> Path:
    """Return the folder for the player's own tiers."""
    return home() / "levels"


def prints() -> Path:
    """Return the folder for the mazes that are printed from the window."""
    if os.environ.get(_HOME_VARIABLE):
        return home() / "prints"
    return user_documents_path() / "Mazecarver"


def challenges() -> Path:
    """Return the folder for the challenges that are sent from the window."""
    if os.environ.get(_HOME_VARIABLE):
        return home() / "challenges"
    return user_documents_path() / "Mazecarver"
