"""Builds .build/Mazecarver, a folder that runs with no Python, and its archive. See docs/systems.md."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path
from runpy import run_path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
PARTS, BUILD = ROOT / ".ci" / "download", ROOT / ".build"
WORK, FOLDER = BUILD / "work", BUILD / "Mazecarver"


def dependencies(name: str) -> set[str]:
    wanted = map(Requirement, distribution(name).requires or ())
    names = {each.name.lower() for each in wanted if not each.marker or each.marker.evaluate({"extra": ""})}
    return names.union(*map(dependencies, names))


def licence(name: str) -> str:
    package = distribution(name)
    files = [file for file in package.files or () if re.search("-info/.*(LICEN|COPYING)", file.as_posix())]
    return "\n\n".join(file.read_text("utf-8") for file in files) or package.metadata["License"]


def write_licences(folder: Path) -> None:
    texts = {name: licence(name) for name in (*dependencies("mazecarver"), "pyinstaller")}
    texts["fonts"] = "".join(
        path.read_text("utf-8") for path in (PARTS / "fonts.txt", ROOT / "assets/fonts/OFL.txt")
    )
    homes = sysconfig.get_path("stdlib"), sys.base_prefix
    texts["python"] = next(path for home in homes for path in Path(home).glob("LICENSE*")).read_text("utf-8")
    folder.mkdir()
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")


def build() -> str:
    shutil.rmtree(BUILD, ignore_errors=True)
    options = (
        "--log-level",
        "WARN",
        "--workpath",
        WORK,
        "--distpath",
        WORK / "dist",
        PARTS / "mazecarver.spec",
    )
    subprocess.run([sys.executable, "-m", "PyInstaller", *options], cwd=ROOT, check=True)
    if sys.platform == "darwin":
        FOLDER.mkdir()
        shutil.move(WORK / "dist" / "Mazecarver.app", FOLDER)
    else:
        shutil.move(WORK / "dist" / "Mazecarver", FOLDER)
    if sys.platform == "linux":
        shutil.copy(ROOT / "assets" / "icon.png", FOLDER / "mazecarver.png")
        shutil.copy(PARTS / "mazecarver.desktop", FOLDER)
        shutil.copy(PARTS / "add-to-menu", FOLDER)
    write_licences(FOLDER / "licences")

    version = run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
    name = f"mazecarver-{version}-{platform.system().replace('Darwin', 'macos')}-{platform.machine()}".lower()
    # A zip would lose the links in a Mac's app.
    return shutil.make_archive(
        str(BUILD / name), "zip" if sys.platform == "win32" else "gztar", BUILD, FOLDER.name
    )


if __name__ == "__main__":
    print(FOLDER, build(), sep="\n")
