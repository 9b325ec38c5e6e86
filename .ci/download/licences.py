"""Finds out whose each file in the download is, and gathers their licences."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NOTICES = Path(__file__).resolve().parent / "notices"  # These are the texts that no installed package has.

_OWN_FOLDERS = [ROOT / name for name in ("game", "assets", "levels", ".ci", ".build")]
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
_LICENCE_FILE = re.compile("-info/.*(LICEN|COPYING|NOTICE)")

# The notices that a package needs beside its own licence, for code or data that is built into it.
_NOTICES_OF_PACKAGES = {
    "babel": "unicode",
    "fpdf2": "gpl-3",  # Its licence, the LGPL, only adds permissions to the GPL, and asks for a copy of that.
    "pymunk": "chipmunk",
    "pyyaml": "libyaml",
}

# The shared libraries that come with Python: a pattern for the file's name, and the notice for it.
_NOTICES_OF_LIBRARIES = {
    r"(lib)?python[\d.]*": "python-parts",
    r"(lib)?(ffi|expat|mpdec|z|zlib1?)": "python-parts",
    r"lib(ssl|crypto)": "openssl",
    r"(lib)?sqlite3": "sqlite",
    r"vcruntime140(_1)?|msvcp140|ucrtbase|api-ms-win": "microsoft",
}


class NoLicenceError(Exception):
    """Something in the download has no licence to go with it."""


def licences_for(entries: Iterable[tuple[str, str, str]]) -> dict[str, str]:
    """Return the texts that must go with these of PyInstaller's entries, each under a short name."""
    packages_by_file = _packages_by_file()
    packages = {"pyinstaller"}  # It makes the program that starts Python.
    notices = {"python-parts"}
    debian_packages = set()
    unknown = []
    for _place, source, kind in entries:
        # A link is covered by its target. A package that is only a folder has "-" for its source.
        if kind == "SYMLINK" or source == "-":
            continue
        path = Path(source).resolve()
        if path in packages_by_file:
            packages.add(packages_by_file[path])
        elif kind == "BINARY" and (debian_package := _debian_package_of(path)):
            debian_packages.add(debian_package)
        elif kind == "BINARY" and (notice := _notice_of_library(Path(source).name)):
            notices.add(notice)
        elif kind == "BINARY" or not _is_the_games_or_pythons(path):
            unknown.append(source)
    if unknown:
        cure = "leave each out in .ci/download/contents.py, or give it a notice in .ci/download/licences.py"
        raise NoLicenceError(f"no licence is known for {', '.join(unknown)}; {cure}")

    notices.update(notice for package, notice in _NOTICES_OF_PACKAGES.items() if package in packages)
    texts = {"python": _python_licence(), "fonts": _font_licences()}
    texts |= {name: _package_licence(distribution(name)) for name in packages}
    texts |= {name: _debian_licence(name) for name in debian_packages}
    texts |= {name: _notice(name) for name in notices}
    return texts


def _packages_by_file() -> dict[Path, str]:
    """Return the name of the installed package that each file belongs to. The game itself is left out."""
    packages = {}
    for package in distributions():
        name = package.name.lower()
        if name != "mazecarver":
            folder = Path(package.locate_file("")).resolve()
            packages |= {folder / file: name for file in package.files or []}
    return packages


def _debian_package_of(library: Path) -> str | None:
    """Return the package of Debian or Ubuntu that installed a library, if one did."""
    if not shutil.which("dpkg-query") or not library.is_relative_to("/usr/lib"):
        return None
    # The pattern leaves out /usr, because some packages still list their files under /lib.
    pattern = f"*/{library.relative_to('/usr')}"
    answer = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True).stdout
    name, _separator, _rest = answer.partition(":")
    return name or None


def _notice_of_library(file_name: str) -> str | None:
    for pattern, notice in _NOTICES_OF_LIBRARIES.items():
        # A version or an ending follows the name, as in libffi.so.8 and ffi-8.dll.
        if re.fullmatch(rf"({pattern})([-.].*)?", file_name, re.IGNORECASE):
            return notice
    return None


def _is_the_games_or_pythons(path: Path) -> bool:
    if "site-packages" in path.parts:  # That folder may lie inside Python's own.
        return False
    folders = [*_OWN_FOLDERS, Path(sys.base_prefix).resolve()]
    return any(path.is_relative_to(folder) for folder in folders)


def _package_licence(package: Distribution) -> str:
    """Return the package's licence files, or else the licence that its metadata holds, as arcade's does."""
    files = [file for file in package.files or [] if _LICENCE_FILE.search(file.as_posix())]
    if files:
        return "\n\n".join(file.read_text("utf-8") for file in files)
    text = package.metadata.get("License", "").strip()
    if "\n" not in text:  # A single line only names a licence.
        raise NoLicenceError(f"the package {package.name} does not have the text of its licence")
    return text


def _debian_licence(package: str) -> str:
    """Return the package's copyright file, followed by the standard licences that it only points to."""
    text = Path("/usr/share/doc", package, "copyright").read_text("utf-8")
    common_licences = [Path(name) for name in sorted(set(_COMMON_LICENCE.findall(text)))]
    return "\n\n".join([text, *(path.read_text("utf-8") for path in common_licences if path.exists())])


def _python_licence() -> str:
    """Return Python's licence, which lies in its standard library, or on Windows in its own folder."""
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*"):
            return path.read_text("utf-8")
    raise NoLicenceError("this Python has no licence file")


def _font_licences() -> str:
    return _notice("fonts") + (ROOT / "assets" / "fonts" / "OFL.txt").read_text("utf-8")


def _notice(name: str) -> str:
    return (NOTICES / f"{name}.txt").read_text("utf-8")
