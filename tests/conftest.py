"""Chooses which tests a run includes, and keeps every test apart from the player's files and language."""

import gc
from fnmatch import fnmatchcase
from gettext import NullTranslations
from pathlib import Path
from tempfile import mkdtemp

import pytest

from game.words import use_translations

WINDOW_FOLDERS = Path(__file__).parent / "ui", Path(__file__).parent / "window"


def pytest_addoption(parser):
    parser.addoption("--window", action="store_true", help="also run the tests that need Xvfb and OpenGL")


def pytest_ignore_collect(collection_path, config):
    """Leaves the window tests out. Pytest does not ask about a path that is named on its command line."""
    if collection_path in WINDOW_FOLDERS and not config.getoption("window"):
        return True
    return None


def pytest_terminal_summary(terminalreporter, config):
    if config.getoption("window"):
        return
    named = [(config.invocation_params.dir / argument).resolve() for argument in config.args]
    if any(path in WINDOW_FOLDERS[0].resolve().parents for path in named):
        terminalreporter.write_line(
            "The tests that need a window (tests/ui and tests/window) were left out. `tests/run` runs them."
        )


@pytest.hookimpl(wrapper=True)
def pytest_pycollect_makeitem():
    """Marks as sweeps the cases of a test that its `quick_cases` marker does not name."""
    cases = yield
    if not isinstance(cases, list) or not cases:
        return cases
    marker = cases[0].get_closest_marker("quick_cases")
    if marker is None:
        return cases

    quick = set()
    for pattern in marker.args:
        matching = [case for case in cases if fnmatchcase(case.callspec.id, pattern)]
        if not matching:
            pytest.fail(f"{cases[0].originalname} has no case that matches {pattern!r}", pytrace=False)
        quick.update(matching)
    for case in cases:
        if case not in quick:
            case.add_marker(pytest.mark.sweep)
    return cases


def pytest_collection_finish():
    # The modules and the collected tests live to the end, so the garbage collector need not walk them.
    gc.freeze()


@pytest.fixture(scope="session")
def _homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(_homes, monkeypatch):
    """No test sees the player's own records, settings or tiers."""
    folder = mkdtemp(dir=_homes)  # pytest's numbered folders cost more with each one that there is
    monkeypatch.setenv("MAZECARVER_HOME", folder)
    return Path(folder)


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Every test starts in English, whatever the system speaks or the test before it chose."""
    monkeypatch.setenv("LANGUAGE", "en")
    use_translations(NullTranslations())
