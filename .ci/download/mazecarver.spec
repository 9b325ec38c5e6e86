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

ROOT, ICON = shipped("assets").parent, str(shipped("assets") / "icon.png")
ARCADE = next(folder for folder in fonts.SANS.parents if folder.name == "arcade")
FONTS = {font.name for font in vars(fonts).values() if isinstance(font, Path)}
UNUSED = ["numpy", "tkinter", "setuptools", "pytest", "pygments", "readline", "PIL._avif", "PIL._imagingcms"]


def is_needed(name):
    path = PurePath(name)
    if path.match("babel/locale-data/*.dat"):
        return path.stem.partition("_")[0] in ("root", *languages())
    if path.match("arcade/resources/system/fonts/*/*/*"):
        return path.name in FONTS
    # Arcade's hook adds FFmpeg for Intel Macs, a second pymunk, and VERSION as a folder.
    return not any(map(path.match, ("arcade/lib/*", "arcade/VERSION/*"))) and not name.startswith("_chipmunk")


found = Analysis(
    [str(ROOT / ".ci/download/start.py")],
    pathex=[str(ROOT)],
    datas=[(shipped(folder), f"game/{folder}") for folder in ("assets", "levels")],
    hiddenimports=collect_submodules("game.cli"),  # commands are imported by name
    excludes=UNUSED,
    module_collection_mode={"fpdf": "py"},  # the LGPL asks that it can be replaced
)
datas = [entry for entry in found.datas if is_needed(entry[0])]
datas.append(("arcade/VERSION", str(ARCADE / "VERSION"), "DATA"))
binaries = [entry for entry in found.binaries if is_needed(entry[0])]
modules = PYZ(found.pure)


def program(name, console):
    icon = ICON if sys.platform == "win32" else None
    return EXE(modules, found.scripts, name=name, console=console, icon=icon, exclude_binaries=True)


if sys.platform == "win32":  # there a program either always opens a console, or cannot print to one
    programs = program("Mazecarver", console=False), program("mazecarver-console", console=True)
else:
    programs = (program("mazecarver", console=sys.platform != "darwin"),)
folder = COLLECT(*programs, binaries, datas, name="Mazecarver")
if sys.platform == "darwin":
    BUNDLE(folder, name="Mazecarver.app", icon=ICON, version=__version__, bundle_identifier="game.mazecarver")
