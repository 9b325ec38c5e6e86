"""What goes into the download, and the licences that go with it. `.ci/run` builds and tries the real one."""

import shutil
from importlib.util import find_spec
from pathlib import Path
from runpy import run_path
from types import SimpleNamespace

import pytest

PARTS = Path(__file__).parents[1] / ".ci" / "download"


@pytest.fixture(scope="module")
def contents():
    return SimpleNamespace(**run_path(str(PARTS / "contents.py")))


@pytest.fixture(scope="module")
def licences():
    return SimpleNamespace(**run_path(str(PARTS / "licences.py")))


def module(name):
    return name, find_spec(name).origin, "PYMODULE"


def library(name):
    return name, f"/python/{name}", "BINARY"


def test_a_link_is_left_out_with_its_target(contents):
    used = [
        ("PIL/.dylibs/libjpeg.62.dylib", "/site/PIL/.dylibs/libjpeg.62.dylib", "BINARY"),
        ("libjpeg.62.dylib", "PIL/.dylibs/libjpeg.62.dylib", "SYMLINK"),
        ("pymunk/_chipmunk.abi3.so", "/site/pymunk/_chipmunk.abi3.so", "BINARY"),
    ]
    unused = [
        ("arcade/lib/libavutil.56.dylib", "/site/arcade/lib/libavutil.56.dylib", "BINARY"),
        ("libavutil.56.dylib", "arcade/lib/libavutil.56.dylib", "SYMLINK"),
        ("pyglet/libavutil.56.dylib", "../arcade/lib/libavutil.56.dylib", "SYMLINK"),
        ("_chipmunk.abi3.so", "/site/pymunk/_chipmunk.abi3.so", "BINARY"),
    ]
    assert contents.needed(used + unused) == used


def test_each_package_brings_its_own_licence_and_those_of_what_is_built_into_it(licences):
    entries = [module(name) for name in ("arcade", "fpdf", "pymunk", "json", "game")]
    texts = licences.licences_for(entries)
    always = {"fonts", "pyinstaller", "python", "python-parts"}
    assert set(texts) == always | {"arcade", "fpdf2", "gpl-3", "pymunk", "chipmunk"}
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["fpdf2"]
    assert texts["gpl-3"].split()[:6] == ["GNU", "GENERAL", "PUBLIC", "LICENSE", "Version", "3,"]
    assert "Scott Lembcke" in texts["chipmunk"]


def test_the_shared_libraries_of_each_system_have_their_notices(licences):
    linux = ["libpython3.12.so.1.0", "libffi.so.8", "libz.so.1", "libexpat.so.1", "libsqlite3.so.0"]
    windows = ["python312.dll", "libffi-8.dll", "VCRUNTIME140_1.dll", "api-ms-win-crt-heap-l1-1-0.dll"]
    macos = ["Python", "libssl.3.dylib", "libcrypto.3.dylib"]
    texts = licences.licences_for([library(name) for name in [*linux, *windows, *macos]])
    assert {"microsoft", "openssl", "sqlite"} < set(texts)
    for name in ("libffi", "zlib", "expat", "libmpdec"):
        assert f"\n{name}\n---" in texts["python-parts"]


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="needs Debian's packages")
def test_a_library_of_debians_brings_the_licence_that_was_installed_with_it(licences):
    path = next(Path("/usr/lib").glob("*/libzstd.so.1"))  # dpkg itself needs this one.
    text = licences.licences_for([(path.name, str(path), "BINARY")])["libzstd1"]
    assert text.startswith(Path("/usr/share/doc/libzstd1/copyright").read_text("utf-8"))
    assert Path("/usr/share/common-licenses/GPL-2").read_text("utf-8") in text


def test_the_build_fails_and_names_every_file_that_has_no_licence(licences, tmp_path):
    stray = "stray", str(tmp_path / "stray.py"), "PYMODULE"
    with pytest.raises(licences.NoLicenceError, match=r"libtinfo\.so\.6, .*libzstd\.so\.1, .*stray\.py; "):
        licences.licences_for([library("libtinfo.so.6"), library("libzstd.so.1"), stray])


def test_the_build_fails_on_a_package_that_only_names_its_licence(licences, tmp_path, monkeypatch):
    folder = tmp_path / "bare-1.0.dist-info"
    folder.mkdir()
    (folder / "METADATA").write_text("Name: bare\nLicense: MIT\n")
    (folder / "RECORD").write_text("bare.py,,\n")
    (tmp_path / "bare.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(licences.NoLicenceError, match="bare does not have the text of its licence"):
        licences.licences_for([module("bare")])
