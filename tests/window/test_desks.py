"""Other keyboards, other screens, and machines that cannot open the window."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.desktop import BLUE, INK, LIME, RED, desktop, running, wait_for

pytestmark = pytest.mark.sweep

CODE = "dfs-5x1-1"
# X11 keycodes of the keys that a QWERTY keyboard labels so.
H, W, A, S, D = 43, 25, 38, 39, 40


@pytest.mark.parametrize(
    ("layout", "first"), [("us", ["Caps_Lock"]), ("ru", []), ("ru", ["Caps_Lock"]), ("fr", [])]
)
def test_the_letter_keys_work_where_they_lie(desk, tmp_path, layout, first):
    desk.run("setxkbmap", layout)
    assert f"layout:     {layout}" in desk.run("setxkbmap", "-query")
    maze = tmp_path / "hook.txt"
    maze.write_text("#######\n#  S#E#\n# ### #\n#     #\n#######\n")
    with desk.game("play", maze, cwd=tmp_path) as game:
        game.skip_carving()
        game.keys(*first, H)
        wait_for(lambda: game.count(RED), "the path")
        game.keys(A, S, D, D, W)
        game.wait_for_title("hook - cleared")


def test_switching_windows_with_a_key_down_pauses_and_leaves_nothing_stuck(desk, tmp_path):
    tier = tmp_path / "slow.yaml"
    tier.write_text("levels:\n  - {name: Slow, size: 40x1, speed: 2}\n")
    with desk.game("play", "--levels", tier, "--level", "Slow", cwd=tmp_path) as game:
        game.skip_carving()
        desk.xdotool("keydown", "Right")
        game.wait_for_title("Slow - playing")
        with running("xmessage", "another window", env=desk.env, stderr=subprocess.DEVNULL):
            game.wait_for_title("Slow - paused")
            wait_for(lambda: game.count(BLUE) == 0, "the board to be hidden")
            desk.xdotool("keyup", "Right")
        desk.xdotool("windowactivate", "--sync", game.window)
        game.keys("Escape")
        wait_for(lambda: game.count(BLUE), "the board")
        game.wait_for_title("Slow - playing")
        stopped = game.wait_for_player_to_rest()
        game.keys("Right")
        assert game.wait_for_player_to_rest(after=stopped) > stopped


def test_every_f11_switches_and_the_run_survives(desk, tmp_path):
    with desk.game("play", CODE, cwd=tmp_path) as game:
        game.skip_carving()
        game.keys("Right", "Right")
        game.wait_for_player_in(2, of=5)
        for size in ((1400, 900), (1280, 720), (1400, 900), (1280, 720)):
            game.keys("F11")
            wait_for(lambda size=size: game.frame[2:] == size and game.has_focus, f"a window of {size}")
        game.keys("Escape", "Right", "Right")
        game.wait_for_title(f"{CODE} - cleared")


def switch_full_screen(game):
    size = game.frame[2:]
    game.keys("F11")
    wait_for(lambda: game.frame[2:] != size and game.has_focus and game.count(INK), "the new window")


def clear_and_copy(game):
    game.skip_carving()
    game.keys("Right", "Right", "Right", "Right")
    game.wait_for_title(f"{CODE} - cleared")
    game.keys("space", "c")
    wait_for(lambda: game.desk.clipboard == CODE, "the code on the clipboard")


def test_full_screen_keeps_the_class_that_the_menu_entry_names(desk, tmp_path):
    entry = (Path(__file__).parents[2] / ".ci/download/mazecarver.desktop").read_text("utf-8")
    assert "StartupWMClass=Mazecarver\n" in entry
    with desk.game("play", CODE, cwd=tmp_path) as game:
        game.skip_carving()
        for _ in range(2):
            switch_full_screen(game)
            assert desk.run("xprop", "-id", game.window, "WM_CLASS").endswith('"mazecarver", "Mazecarver"')


def test_other_programs_can_paste_a_copied_code_after_full_screen(desk, tmp_path):
    with desk.game("play", CODE, cwd=tmp_path) as game:
        clear_and_copy(game)
        for _ in range(2):
            switch_full_screen(game)
            wait_for(lambda: desk.clipboard == CODE, "the code to stay on the clipboard")


def test_after_full_screen_the_game_pastes_what_was_copied_last(desk, tmp_path):
    (tmp_path / "copied").write_text("prim-4x4-7")
    copy = "xclip", "-quiet", "-selection", "clipboard", tmp_path / "copied"
    with desk.game("play", CODE, cwd=tmp_path) as game:
        clear_and_copy(game)
        switch_full_screen(game)
        switch_full_screen(game)
        with running(*copy, env=desk.env, stderr=subprocess.DEVNULL):
            wait_for(lambda: desk.clipboard == "prim-4x4-7", "the other program's code")
            game.keys("Escape", "Down", "Down", "Down", "Right", "Return")
            game.wait_for_title("Custom")
            game.keys("ctrl+v", "Return")
            wait_for(lambda: not game.title.startswith("Custom"), "the maze")
            assert game.title.startswith("prim-4x4-7 - ")


@pytest.mark.parametrize(
    ("display", "dpi", "window"),
    [
        ((800, 600), "96", (768, 540)),
        ((2880, 1800), "192", (2560, 1440)),
        ((1920, 1080), "192", (1843, 972)),
        ((1400, 900), "144.5", (1280, 720)),
    ],
)
def test_the_first_window_fits_the_display_and_fills_with_the_game(tmp_path, display, dpi, window):
    with desktop(*display) as desk:
        desk.run("xrdb", "-nocpp", "-merge", text=f"Xft.dpi: {dpi}\n")
        with desk.game("play", CODE, cwd=tmp_path) as game:
            game.skip_carving()
            left, _, width, height = game.frame
            assert (width, height) == window
            assert game.count((0, 0, 0)) == 0
            assert (game.find(LIME)[0] + game.find(BLUE)[0]) / 2 == pytest.approx(left + width / 2, abs=4)
            assert "Icon (64 x 64)" in desk.run("xprop", "-id", game.window, "_NET_WM_ICON")
            desk.xdotool("mousemove", *game.find(BLUE), "mousedown", 1)
            game.wait_for_title(f"{CODE} - cleared")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"DISPLAY": ""}, "there is no display"),
        ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "does not offer OpenGL 3.3"),
    ],
)
def test_a_machine_that_cannot_open_the_window_is_told_why(desk, changes, cause):
    done = subprocess.run([desk.command], env=desk.env | changes, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("library", ["GL", "X11", "Xrender"])
def test_a_missing_system_library_is_named_as_such(desk, tmp_path, library):
    (tmp_path / "sitecustomize.py").write_text(
        "import ctypes\n"
        "load = ctypes.CDLL.__init__\n"
        "def refuse(self, name, *rest, **options):\n"
        f"    if 'lib{library}.so' in str(name): raise OSError('cannot open shared object file')\n"
        "    load(self, name, *rest, **options)\n"
        "ctypes.CDLL.__init__ = refuse\n"
    )
    env = desk.env | {"PYTHONPATH": os.fspath(tmp_path)}
    done = subprocess.run([desk.command], env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "install the packages libgl1" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play", "--size", "0x4"], "a side is 1 to 1000"),
        (["play", "--algorithm", "aldous-broder", "--size", "1000"], "wilson"),
        (["watch", "--algorithm", "all"], "up to 4 fit side by side"),
        (["--levels", "bad.yaml"], "bad.yaml:2: "),
        (["paly"], "did you mean `play`?"),
    ],
)
def test_a_wrong_argument_is_explained_before_any_window_opens(desk, tmp_path, arguments, message):
    (tmp_path / "bad.yaml").write_text("levels:\n  - algoritm: prim\n")
    done = subprocess.run(
        [desk.command, *arguments], env=desk.env, cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 2
    assert message in done.stderr


def test_a_stored_full_screen_setting_does_not_pause_the_first_maze(desk, tmp_path, home):
    (home / "settings.json").write_text('{"full_screen": true}')
    with desk.game("play", CODE, cwd=tmp_path) as game:
        game.wait_for_title(f"{CODE} - playing")
        assert game.frame == (0, 0, 1400, 900)


def test_the_window_opens_at_the_size_that_it_was_closed_at(desk, tmp_path):
    with desk.game(cwd=tmp_path) as game:
        desk.xdotool("windowsize", game.window, 900, 650)
        wait_for(lambda: game.frame[2:] == (900, 650) and game.count((0, 0, 0)) == 0, "the new size")
        game.keys("Escape", "Return")
        assert game.process.wait(60) == 0
    with desk.game(cwd=tmp_path) as game:
        assert game.frame[2:] == (900, 650)
