"""What goes into the folder. `.ci/build.py` hands this to PyInstaller."""

import sys
from pathlib import Path, PurePath

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules

from game import __version__
from game.files import fonts
from game.files.languages import languages
from game.files.paths import shipped

ROOT = shipped("assets").parent
ICON = str(shipped("assets") / "icon.png")
ARCADE = next(folder for folder in fonts.SANS.parents if folder.name == "arcade")
FONTS = {font.name for font in vars(fonts).values() if isinstance(font, Path)}
UNUSED = ["numpy", "tkinter", "setuptools", "pytest", "pygments", "readline", "PIL._avif", "PIL._imagingcms"]


def is_needed(name):
    """Say whether the game uses this file, which is named by its place in the folder."""
    path = PurePath(name)
    if path.match("babel/locale-data/*.dat"):
        language, _, _country = path.stem.partition("_")
        return language in ("root", *languages())
    if path.match("arcade/resources/system/fonts/*/*/*"):
        return path.name in FONTS
    # Arcade's hook adds FFmpeg for Intel Macs, a second pymunk, and VERSION as a folder.
    return not (path.match("arcade/lib/*") or name.startswith("_chipmunk") or path.match("arcade/VERSION/*"))


def needed(entries):
    return [(name, source, kind) for name, source, kind in entries if is_needed(name)]


found = Analysis(
    [str(ROOT / ".ci/download/start.py")],
    pathex=[str(ROOT)],
    datas=[(shipped(folder), f"game/{folder}") for folder in ("assets", "levels")],
    hiddenimports=collect_submodules("game.cli"),  # Commands are imported by name.
    excludes=UNUSED,
    module_collection_mode={"fpdf": "py"},  # The LGPL asks that a user can replace fpdf.
)
datas = needed(found.datas)
datas.append(("arcade/VERSION", str(ARCADE / "VERSION"), "DATA"))
binaries = needed(found.binaries)
modules = PYZ(found.pure)


def program(name, console):
    icon = ICON if sys.platform == "win32" else None
    return EXE(modules, found.scripts, name=name, console=console, icon=icon, exclude_binaries=True)


if sys.platform == "win32":
    # A Windows program either always opens a console or cannot print to one, so there is one of each.
    programs = [program("Mazecarver", console=False), program("mazecarver-console", console=True)]
else:
    programs = [program("mazecarver", console=sys.platform != "darwin")]
folder = COLLECT(*programs, binaries, datas, name="Mazecarver")
if sys.platform == "darwin":
    BUNDLE(folder, name="Mazecarver.app", icon=ICON, version=__version__, bundle_identifier="game.mazecarver")
