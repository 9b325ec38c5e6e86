"""What macOS would send or answer, fed to the game on this system."""

import runpy
import sys
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest
from pyglet.window import key

from game.files import languages
from game.ui.systems import macos


@pytest.fixture
def cocoa(game, monkeypatch):
    """Stands in for all of pyglet's Cocoa code, with a layout that has no Latin letters."""
    fake = MagicMock(getSymbol=lambda event: None)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(macos, "import_module", lambda _name: fake)
    monkeypatch.setattr(pyglet.app, "platform_event_loop", SimpleNamespace(nsapp_start=fake.start_timer))
    macos.adapt(game.window.save)
    return fake


def test_letters_are_known_by_their_place(cocoa):
    codes = runpy.run_path(Path(find_spec("pyglet").origin).parent / "libs/darwin/quartzkey.py")
    for letter in "abcdefghijklmnopqrstuvwxyz":
        event = SimpleNamespace(keyCode=lambda letter=letter: codes[f"QZ_{letter}"])
        assert cocoa.getSymbol(event) == ord(letter)
    assert cocoa.getSymbol(SimpleNamespace(keyCode=lambda: codes["QZ_5"])) is None


def test_quit_from_the_menu_saves_the_run(game, cocoa):
    game.walk(game.play("dfs-9x1-1").maze.route[:4])
    game.wait(10, frame=0.05)
    told = cocoa.ObjCSubclass().method().call_args.args[0]
    cocoa.get_selector.assert_called_once_with(told.__name__.replace("_", ":"))
    told(None, None)
    game.app.close = lambda: None  # nothing more is run
    assert game.restart().continue_run().steps == 3


def test_the_timer_of_an_m1_is_slowed(cocoa):
    pyglet.app.platform_event_loop.nsapp_start(0)
    cocoa.start_timer.assert_called_once_with(0.002)


def test_no_direction_stays_held_although_cmd_hides_releases(game):
    game.down("UP")
    game.down("LCOMMAND", key.MOD_COMMAND)
    game.up("LCOMMAND")
    game.down("LCOMMAND", key.MOD_COMMAND)
    game.down("DOWN", key.MOD_COMMAND)
    assert not game.app.controls.held


def test_lists_scroll_as_in_other_programs(game, cocoa):
    game.click_on("Settings")
    game.event("on_mouse_scroll", 0, 0, 0, 1)  # pyglet's sign for a swipe that moves down a page
    assert game.screen.menu.index == 1


@pytest.mark.parametrize(
    ("name", "modifiers"), [("F", key.MOD_CTRL | key.MOD_COMMAND), ("ENTER", key.MOD_ALT)]
)
def test_full_screen_needs_no_f11_and_stays_on_its_monitor(game, monkeypatch, name, modifiers):
    monitors, asked = [SimpleNamespace(x=x, y=0, width=1920, height=1080) for x in (0, 1920)], MagicMock()
    monkeypatch.setattr(game.window.display, "get_screens", lambda: monitors)
    monkeypatch.setattr(game.window, "get_location", lambda: (1500, 100))
    monkeypatch.setattr(game.window, "set_fullscreen", asked)
    game.down(name, modifiers)
    game.window.on_update(0)
    asked.assert_called_once_with(True, monitors[1])


def test_the_language_is_that_of_the_desktop(cocoa, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("subprocess.getoutput", lambda _command: "ko_KR")
    assert languages.system_language() == "ko"
