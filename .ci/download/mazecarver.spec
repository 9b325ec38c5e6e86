"""Tells PyInstaller how to build the folder, and writes the licences beside it. `.ci/build.py` runs it."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules

# PyInstaller defines SPECPATH as this file's folder, and DISTPATH as the folder that it builds into.
sys.path.insert(0, SPECPATH)

from contents import UNUSED_MODULES, needed
from licences import ROOT, licences_for

from game import __version__
from game.files import fonts

ICON = str(ROOT / "assets" / "icon.png")
ARCADE = next(folder for folder in fonts.SANS.parents if folder.name == "arcade")

found = Analysis(
    [str(ROOT / ".ci/download/start.py")],
    pathex=[str(ROOT)],
    datas=[(ROOT / folder, f"game/{folder}") for folder in ("assets", "levels")],
    hiddenimports=collect_submodules("game.cli"),  # Commands are imported by name.
    # PyInstaller would import arcade to find its hook, and go on without the hook if that import failed.
    hookspath=[str(ARCADE / "__pyinstaller")],
    excludes=UNUSED_MODULES,
    # These stay as source. The LGPL asks that a user can replace fpdf, and the modules that pyglet has
    # borrowed carry their licences in their comments.
    module_collection_mode={"fpdf": "py", "pyglet.extlibs": "py"},
)
datas = needed(found.datas)
datas.append(("arcade/VERSION", str(ARCADE / "VERSION"), "DATA"))
binaries = needed(found.binaries)

licences = Path(DISTPATH) / "licences"
licences.mkdir()
for name, text in licences_for([*found.scripts, *found.pure, *binaries, *datas]).items():
    (licences / f"{name}.txt").write_text(text, "utf-8")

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
