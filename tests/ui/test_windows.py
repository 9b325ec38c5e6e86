"""What Windows would send or answer, fed to the game on this system."""

import ctypes
import errno
import io
import sys
import warnings
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import MagicMock

import pyglet
import pytest
from pyglet import media

from game.cli import main
from game.errors import MachineError
from game.files import languages
from game.files.fonts import SANS
from game.ui.drawing import fonts
from game.ui.sound import speaker
from game.ui.systems import windows
from tests.ui.pad import Pad


@pytest.fixture
def windll(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(ctypes, "windll", library := MagicMock(), raising=False)
    return library


@pytest.mark.parametrize("fault", [None, AttributeError("function ordinal 108 not found")])
def test_the_input_method_is_turned_off_and_so_is_an_xinput_that_will_not_load(windll, monkeypatch, fault):
    monkeypatch.setattr(pyglet.options, "win32_disable_xinput", False)
    windll.xinput1_4.__getitem__.side_effect = fault
    windows.prepare()
    windll.imm32.ImmDisableIME.assert_called_once_with(-1)
    assert pyglet.options.win32_disable_xinput == bool(fault)


def test_vsync_is_asked_for_again_after_pyglet_turned_it_off(game, monkeypatch):
    asked = []
    monkeypatch.setattr(game.window.context, "set_vsync", asked.append)
    monkeypatch.setattr(game.window, "set_fullscreen", lambda *_: asked.append(0))
    game.window._apply_full_screen()
    assert asked == [0, True]


def test_sound_stops_with_the_last_device_and_comes_back_with_it(game, monkeypatch):
    def gone(voice, delete=media.Player.delete):
        delete(voice)
        raise KeyError("voice")

    sounds, now = game.app.speaker, [0]
    monkeypatch.setattr(speaker, "monotonic", lambda: now[0])
    sounds._silent = False
    for _ in range(speaker.MOST_VOICES):
        sounds.play("bump")
    with monkeypatch.context() as unplugged:
        unplugged.setattr(media.Player, "delete", gone)
        unplugged.setattr(media.Player, "play", gone)
        sounds.play("bump")
        sounds.close()
    now[0] += 3
    sounds.play("bump")
    assert [voice.playing for voice in sounds._voices] == [True]


def test_a_pad_that_will_not_open_is_left_out(game):
    pad, broken = Pad(game), MagicMock()
    broken.open.side_effect = OSError(-2147024891, "Access is denied")
    pad.manager.dispatch_event("on_connect", broken)
    pad.tap("a")
    assert game.on == "Level"


@pytest.fixture
def without_console(windll):
    """Runs a command as Mazecarver.exe does, and returns its exit status and the text of each box."""

    def run(*arguments):
        with redirect_stdout(None), redirect_stderr(None):
            status = main(arguments)
        return status, [call.args[1] for call in windll.user32.MessageBoxW.call_args_list]

    return run


@pytest.mark.parametrize(("size", "status", "words"), [("0x0", 2, "out of range"), ("3x2", 0, "3x2")])
def test_with_no_console_what_a_command_says_is_shown_in_a_box(without_console, size, status, words):
    actual_status, (box,) = without_console("stats", "--size", size)
    assert actual_status == status
    assert words in box


@pytest.mark.parametrize(("fault", "shown"), [(None, (0, [])), (MachineError("No GL"), (1, ["No GL"]))])
def test_a_librarys_warning_is_not_shown_in_a_box(without_console, monkeypatch, fault, shown):
    def play(*_arguments):
        warnings.warn("this joystick has no controller mappings", stacklevel=1)
        if fault:
            raise fault

    monkeypatch.setattr("game.cli.windowed.run", play)
    monkeypatch.setattr(warnings, "showwarning", lambda message, *_: print(message, file=sys.stderr))
    assert without_console("play") == shown


def test_pasting_from_a_busy_clipboard_prints_nothing(game, monkeypatch, capsys):
    def busy():
        print("Could not open clipboard")
        return ""

    monkeypatch.setattr(game.window, "get_clipboard_text", busy)
    assert game.window._clipboard() == ""
    assert capsys.readouterr().out == ""


def windows_error(number, message):
    error = OSError(errno.EINVAL, message)
    error.winerror = number
    return error


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (OSError(errno.ENOSPC, "No space left", "records.db"), "cannot use records.db: No space left"),
        (OSError("exception: access violation"), "access violation"),
        (windows_error(1117, "The request failed because of an I/O device error"), "I/O device error"),
    ],
)
def test_a_failure_of_the_system_is_shown_after_what_was_printed(without_console, monkeypatch, fault, words):
    def fail(*_arguments):
        print("So far, so good")
        raise fault

    monkeypatch.setattr("game.cli.windowed.run", fail)
    status, (box,) = without_console("play")
    assert status == 1
    assert box.startswith("So far, so good")
    assert words in box


def test_a_closed_pipe_is_no_failure(monkeypatch, tmp_path):
    class Closed(io.TextIOWrapper):
        def write(self, _text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed((tmp_path / "pipe").open("wb")) as pipe:
        monkeypatch.setattr(sys, "stdout", pipe)
        assert main(["stats", "--size", "3x2"]) == 0


def test_exporting_over_a_file_that_is_open_says_so_and_keeps_it(monkeypatch, tmp_path, capsys):
    def refuse(draft, target):
        error = PermissionError(errno.EACCES, "Access is denied", str(draft), None, str(target))
        error.winerror = 5
        raise error

    monkeypatch.setattr(Path, "replace", refuse)
    (path := tmp_path / "maze.pdf").write_text("old")
    assert main(["export", "-o", str(path)]) == 2
    assert "another program has it open" in capsys.readouterr().err
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_home_on_a_network_share_keeps_records(game, home, monkeypatch):
    monkeypatch.setenv("MAZECARVER_HOME", f"/{home}/a #share?")  # as a URI, its first folder would be a host
    game.restart().play("dfs-3x1-1")
    game.clear()
    game.restart().click_on("Records")
    assert game.shows("dfs-3x1-1")


def test_without_fribidi_a_right_to_left_name_keeps_its_order(monkeypatch):
    monkeypatch.setattr(fonts.features, "check_feature", lambda _name: False)
    assert (
        "".join(run for _, run in fonts._runs("No. מבוך", fonts.TextStyle(SANS, 20))) == "No. " + "מבוך"[::-1]
    )


def test_the_language_is_that_of_the_desktop(windll, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    windll.kernel32.GetUserDefaultUILanguage.return_value = 0x412
    assert languages.system_language() == "ko"
