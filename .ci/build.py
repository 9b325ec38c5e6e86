"""Builds .build/Mazecarver, a folder that runs with no Python, and its archive. See docs/systems.md."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path
from runpy import run_path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
PARTS = ROOT / ".ci" / "download"
BUILD = ROOT / ".build"
WORK = BUILD / "work"
FOLDER = BUILD / "Mazecarver"

LICENCE_FILE = re.compile("-info/.*(LICEN|COPYING)")


def build() -> str:
    """Build the folder afresh, and return the path of its archive."""
    shutil.rmtree(BUILD, ignore_errors=True)
    run_pyinstaller()
    if sys.platform == "linux":
        add_desktop_entry()
    write_licences(FOLDER / "licences")
    return make_archive()


def run_pyinstaller() -> None:
    dist = WORK / "dist"
    options = ["--log-level=WARN", f"--workpath={WORK}", f"--distpath={dist}"]
    command = [sys.executable, "-m", "PyInstaller", *options, str(PARTS / "mazecarver.spec")]
    subprocess.run(command, cwd=ROOT, check=True)
    if sys.platform == "darwin":
        FOLDER.mkdir()
        shutil.move(dist / "Mazecarver.app", FOLDER)
    else:
        shutil.move(dist / "Mazecarver", FOLDER)


def add_desktop_entry() -> None:
    shutil.copy(ROOT / "assets" / "icon.png", FOLDER / "mazecarver.png")
    shutil.copy(PARTS / "mazecarver.desktop", FOLDER)
    shutil.copy(PARTS / "add-to-menu", FOLDER)


def write_licences(folder: Path) -> None:
    """Write one file for each library in the download, one for the fonts, and one for Python."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    libraries = required_packages(project["dependencies"]) | {"pyinstaller"}
    texts = {name: package_licence(name) for name in libraries}
    texts["fonts"] = font_licences()
    texts["python"] = python_licence()
    folder.mkdir()
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")


def required_packages(requirements: Iterable[str]) -> set[str]:
    """Return the packages that these requirements bring in on this system, directly or through others."""
    names = set()
    for line in requirements:
        requirement = Requirement(line)
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            names.add(requirement.name.lower())
            names |= required_packages(distribution(requirement.name).requires or [])
    return names


def package_licence(name: str) -> str:
    """Return the package's licence files, or else the licence that its metadata gives."""
    package = distribution(name)
    files = [file for file in package.files or [] if LICENCE_FILE.search(file.as_posix())]
    if not files:
        return package.metadata["License"]
    return "\n\n".join(file.read_text("utf-8") for file in files)


def font_licences() -> str:
    notices = (PARTS / "fonts.txt").read_text("utf-8")
    open_font_licence = (ROOT / "assets" / "fonts" / "OFL.txt").read_text("utf-8")
    return notices + open_font_licence


def python_licence() -> str:
    """Return Python's licence, which lies in its standard library, or on Windows in its own folder."""
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*"):
            return path.read_text("utf-8")
    raise FileNotFoundError("this Python has no LICENSE file")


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
