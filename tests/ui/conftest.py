import os

import arcade  # noqa: F401  # before pyglet, which would otherwise open the display as it is imported
import pytest

from tests.desktop import virtual_display


@pytest.fixture(scope="session")
def _driver(tmp_path_factory):
    with virtual_display(3840, 2160) as display, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", display)
        patch.setenv("MAZECARVER_HOME", os.fspath(tmp_path_factory.mktemp("first-home")))
        from game.ui.launch import open_window
        from tests.driver import Driver

        window = open_window()
        yield Driver(window)
        window.close()


@pytest.fixture
def game(_driver, home):
    """The game, just started with an empty home folder."""
    _driver.resize(1280, 720, draw=False)
    yield _driver.restart()
    # Closing saves the run under way, and that belongs in this test's folder.
    _driver.restart()
    assert _driver.window.ctx.error is None
