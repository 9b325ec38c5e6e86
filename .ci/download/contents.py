"""Chooses which of the files that PyInstaller finds go into the download."""

import os
from collections.abc import Iterable
from pathlib import Path, PurePath

from game.files import fonts
from game.files.languages import languages

# PyInstaller lists each file with its place in the download, the path that it comes from, and its kind.
Entry = tuple[str, str, str]

# Some library mentions each of these modules, but the game never makes it import them.
UNUSED_MODULES = [
    # These would slip in from the environment of the build.
    *["Cython", "cython", "numpy", "packaging", "pygments", "pytest", "pyximport", "setuptools"],
    # These would each bring in a library of the system. OpenSSL has to stay, because fpdf imports it.
    *["_uuid", "bz2", "_bz2", "curses", "_curses", "lzma", "_lzma", "readline", "tkinter"],
    # These are the largest parts of Pillow that the game does without.
    *["PIL._avif", "PIL._imagingcms"],
]

_FONT_NAMES = {font.name for font in vars(fonts).values() if isinstance(font, Path)}


def needed(entries: Iterable[Entry]) -> list[Entry]:
    """Return the entries of the files that the game uses, and of the links to those files."""
    kept = []
    for place, source, kind in entries:
        file = PurePath(place)
        if kind == "SYMLINK":
            # A link must go when its target does. macOS refuses an app that holds a dangling link.
            file = PurePath(os.path.normpath(file.parent / source))
        if _is_used(file):
            kept.append((place, source, kind))
    return kept


def _is_used(file: PurePath) -> bool:
    if file.match("babel/locale-data/*.dat"):
        language, _, _country = file.stem.partition("_")
        return language in ("root", *languages())
    if file.match("arcade/resources/system/fonts/*/*/*"):
        return file.name in _FONT_NAMES
    # arcade's hook adds FFmpeg for Intel Macs, a second copy of pymunk's library, and VERSION as a folder.
    is_second_pymunk = file.parts[0].startswith("_chipmunk")
    return not (file.match("arcade/lib/*") or is_second_pymunk or file.match("arcade/VERSION/*"))
