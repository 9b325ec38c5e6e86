import os
from datetime import date
from itertools import count
from math import inf
from random import Random

import arcade  # noqa: F401  # before pyglet, which would otherwise open the display as it is imported
import pytest

from game.ui.play.coach import LEARNT, TIPS
from tests.desktop import virtual_display


@pytest.fixture(scope="session")
def _driver(tmp_path_factory):
    with virtual_display(3840, 2160) as display, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", display)
        patch.setenv("MAZECARVER_HOME", os.fspath(tmp_path_factory.mktemp("first-home")))
        from game.files.tiers.catalogue import Catalogue
        from game.ui.launch import open_window
        from tests.driver import Driver

        window = open_window(Catalogue())
        yield Driver(window)
        window.close()


class BoxingDay(date):
    @classmethod
    def today(cls):
        return date(2026, 12, 26)


@pytest.fixture
def forget_chance(monkeypatch):
    """Makes fresh seeds, today's date and the work done in a frame the same each time that it is called."""

    def forget():
        seeds = Random(0)
        monkeypatch.setattr("game.maze.rng.Random", lambda *seed: Random(*seed) if seed else seeds)
        monkeypatch.setattr("game.maze.work.perf_counter", count(0, 0.0005).__next__)
        monkeypatch.setattr("game.ui.board.carver.WORKER_ROOMS", inf)
        for screen in ("menus.title", "menus.records", "solo.result"):
            monkeypatch.setattr(f"game.ui.screens.{screen}.date", BoxingDay)

    return forget


@pytest.fixture
def game(newcomer):
    """As one meets it who has learnt every tip."""
    newcomer.app.settings.tips = dict.fromkeys(TIPS, LEARNT)
    return newcomer


@pytest.fixture
def newcomer(_driver, home, forget_chance):
    """The game, just started with an empty home folder."""
    forget_chance()
    _driver.resize(1280, 720, draw=False)
    yield _driver.restart()
    # Closing saves the run under way, and that belongs in this test's folder.
    _driver.close()
    assert _driver.window.ctx.error is None


@pytest.fixture
def tier(game, home):
    """Writes a tier file, and starts the game on the folder of them if it is the first."""
    folder = home / "tiers"
    folder.mkdir()

    def write(text, name="a"):
        is_first = not any(folder.iterdir())
        (folder / f"{name}.yaml").write_text(text)
        if is_first:
            game.restart(folder)
        return folder / f"{name}.yaml"

    return write
