"""Builds .build/Mazecarver, a folder that runs with no Python, and its archive. See docs/dev/building.md."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from runpy import run_path

ROOT = Path(__file__).resolve().parent.parent
PARTS = ROOT / ".ci" / "download"
BUILD = ROOT / ".build"
WORK = BUILD / "work"
FOLDER = BUILD / "Mazecarver"

# With these, PyInstaller fails if it cannot sign a Mac app, or if macOS would not accept the signature.
STRICT_SIGNING = {"PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1", "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1"}


def build() -> str:
    """Build the folder afresh, and return the path of its archive."""
    shutil.rmtree(BUILD, ignore_errors=True)
    run_pyinstaller()
    if sys.platform == "linux":
        add_desktop_entry()
    return make_archive()


def run_pyinstaller() -> None:
    dist = WORK / "dist"
    options = ["--log-level=WARN", f"--workpath={WORK}", f"--distpath={dist}"]
    command = [sys.executable, "-m", "PyInstaller", *options, str(PARTS / "mazecarver.spec")]
    subprocess.run(command, cwd=ROOT, env=os.environ | STRICT_SIGNING, check=True)
    if sys.platform == "darwin":
        FOLDER.mkdir()
        shutil.move(dist / "Mazecarver.app", FOLDER)
    else:
        shutil.move(dist / "Mazecarver", FOLDER)
    shutil.move(dist / "licences", FOLDER)


def add_desktop_entry() -> None:
    shutil.copy(ROOT / "assets" / "icon.png", FOLDER / "mazecarver.png")
    shutil.copy(PARTS / "mazecarver.desktop", FOLDER)
    shutil.copy(PARTS / "add-to-menu", FOLDER)


def make_archive() -> str:
    version = run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
    system = "macos" if sys.platform == "darwin" else platform.system()
    name = f"mazecarver-{version}-{system}-{platform.machine()}".lower()
    archive_format = "zip" if sys.platform == "win32" else "gztar"  # A zip would lose a Mac app's links.
    return shutil.make_archive(str(BUILD / name), archive_format, BUILD, FOLDER.name)


if __name__ == "__main__":
    archive = build()
    print(FOLDER)
    print(archive)
