"""Gamepad, rebinding and the settings."""

import json

import pytest
from pyglet.window import key

from game.maze.codes import parse_code
from game.rules.level import Level
from game.ui.controls.keyboard import DEFAULT_KEYS
from tests.desktop import PAPER, RED
from tests.ui.pad import Pad


def test_a_gamepad_plays_from_the_title_to_the_next_level(game):
    pad = Pad(game)
    pad.tap("a", "dpdown", "dpright", "a")
    assert game.shows("Easy 2  ·  Kruskal")
    assert game.shows("A Skip")
    pad.tap("a")
    game.wait_until(lambda: game.on == "Run", seconds=1)
    pad.tap("y")
    game.wait(1.6)
    assert game.count(RED) > 0
    maze = game.screen.run.maze
    for index in range(maze.steps):
        pad.tap(("dpup", "dpright", "dpdown", "dpleft")[maze.grid.way_to(*maze.route[index : index + 2])])
    game.wait_until(lambda: game.on == "Result")
    pad.tap("a")
    assert game.window.caption.startswith("Pebbles - carving")


@pytest.mark.parametrize(
    ("down", "across", "screen"),
    [
        (0, 0, "Level"),
        (2, 1, "Lobby"),
        (3, 0, "Watch"),
        (3, 1, "Custom"),
        (4, 0, "Records"),
        (4, 1, "Settings"),
    ],
)
def test_a_gamepad_gets_into_and_out_of_every_menu(game, down, across, screen):
    pad = Pad(game)
    pad.tap(*["dpdown"] * down, *["dpright"] * across, "a")
    assert game.on == screen
    pad.tap("b")
    assert game.on == "Title"


def test_the_stick_has_a_dead_zone_and_unplugging_pauses_and_lets_go(game):
    run, pad = game.play("dfs-40x1-1"), Pad(game)
    pad.push(0.3, 0.2)
    game.wait(0.5)
    assert run.walker.position == (0.5, 0.5)
    pad.push(0.9)
    game.wait(0.3)
    pad.push(0.42)  # between where a push starts and where it ends
    game.wait(0.3)
    pad.manager.dispatch_event("on_disconnect", pad.controller)
    assert game.on == "Pause"
    pad.manager.dispatch_event("on_connect", pad.controller)
    pad.tap("start")
    game.wait(2)
    assert (game.on, run.walker.position) == ("Run", (6.5, 0.5))


def test_a_gamepad_does_nothing_while_another_window_has_the_focus(game):
    run, pad = game.play("dfs-9x1-1"), Pad(game)
    game.event("on_deactivate")
    pad.tap("a", "dpright")
    assert (game.on, run.steps) == ("Pause", 0)
    game.event("on_activate")
    pad.tap("a", "dpright")
    game.wait(0.3)
    assert (game.on, run.steps) == ("Run", 1)


def test_pushing_the_stick_up_walks_up(game):
    run, pad = game.play("dfs-1x9-1"), Pad(game)
    pad.push(0.1, 1)
    game.wait(0.5)
    assert run.walker.position[1] > 3
    pad.push(0.1, -1)
    game.wait(1)
    assert run.walker.position == (0.5, 0.5)


def test_every_action_has_a_key_that_is_no_letter():
    assert all(any(len(name) > 1 for name in names) for names in DEFAULT_KEYS.values())


def test_a_key_without_a_symbol_is_ignored(game):
    game.event("on_key_press", None, 0)
    game.event("on_key_release", None, 0)
    assert game.on == "Title"


def open_keys(game):
    game.click_on("Settings")
    game.click_on("Keys")


def test_a_rebound_key_works_shows_in_the_hints_and_is_kept(game):
    open_keys(game)
    game.click_on("Show the path")
    game.tap("J")
    run = game.restart().play("dfs-9x1-1")
    assert game.shows("J Show path")
    game.tap("H")
    assert run.hints == 0
    game.tap("J")
    assert run.hints == 1


def test_a_clash_is_explained_and_a_second_press_swaps(game):
    open_keys(game)
    game.click_on("Show the path")
    game.tap("R")
    assert game.shows("R already means “Retry”")
    assert game.app.settings.keys == {}
    game.tap("R")
    assert game.app.settings.keys == {"hint": ["R", "F1"], "retry": ["H", "F5"]}


@pytest.mark.parametrize(
    "keys",
    [
        {"hint": ["R"], "new": ["R"]},
        {"hint": ["ESCAPE"]},
        {"hint": []},
        {"hint": ["no such key"]},
        {"fly": ["J"]},
    ],
)
def test_stored_keys_that_cannot_work_are_reported_and_left_in_the_file(game, home, keys):
    (home / "settings.json").write_text(json.dumps({"version": 1, "keys": keys}))
    game.restart().tap("M")
    game.wait(3)
    assert game.shows("the usual keys are in use")
    assert game.app.bindings.keys == DEFAULT_KEYS
    assert json.loads((home / "settings.json").read_text())["keys"] == keys


def test_a_held_arrow_repeats_in_a_menu(game):
    game.click_on("Settings")
    game.down("DOWN")
    game.wait(0.3)
    assert game.screen.menu.index == 1
    game.wait(0.25)
    assert game.screen.menu.index > 2


def test_alt_tab_is_left_to_the_desktop(game):
    game.tap("ENTER")
    game.down("TAB", key.MOD_ALT)
    assert game.shows("First Steps")


@pytest.mark.parametrize("modifier", [key.MOD_CTRL, key.MOD_ALT, key.MOD_WINDOWS])
def test_a_desktop_shortcut_costs_no_hint_and_no_run_but_moving_goes_on(game, modifier):
    run = game.play("dfs-9x1-1")
    for name in ("H", "N", "R", "RIGHT"):
        game.down(name, modifier)
        game.up(name)
    game.wait(0.3)
    assert (game.screen.run, run.hints, run.steps) == (run, 0, 1)


def test_a_trackpad_scrolls_one_row_for_a_whole_notch(game):
    game.click_on("Settings")
    for _ in range(25):
        game.event("on_mouse_scroll", 0, 0, 0, -0.1)
    assert game.screen.menu.index == 2


@pytest.mark.parametrize("rate", [15, 21, 27, 60, 144])
def test_a_tap_of_150_ms_is_one_room_wherever_it_falls_between_frames(game, rate):
    run = game.play("dfs-40x1-1")
    for phase in range(10):
        # The press is seen before the first frame that follows it, and so is the release.
        game.down("RIGHT")
        for _ in range(int(phase / 10 + 0.15 * rate)):
            game.app.update(1 / rate)
        game.up("RIGHT")
        game.wait(0.5, frame=1 / rate)
        assert run.walker.position == (phase + 1.5, 0.5)


def test_a_direction_held_since_the_carving_runs_when_the_clock_starts(game):
    game.start(Level(parse_code("dfs-40x1-1")))
    game.down("RIGHT")
    run = game.skip_carving()
    assert run.tick == 0
    game.wait(2.7)
    assert run.steps > 5


def test_a_direction_held_through_a_pause_runs_on_after_it(game):
    run = game.play("dfs-40x1-1")
    game.down("RIGHT")
    game.wait(0.5)
    game.tap("P", "P")
    game.wait(1.2 + 1)
    assert run.steps > 12


def switch_on(game, label):
    game.click_on("Settings")
    game.click_on(label)
    game.restart()


def test_dash_by_default_swaps_stepping_and_dashing(game):
    switch_on(game, "Dash by default")
    run = game.play("dfs-9x1-1")
    game.down("LSHIFT")
    game.tap("RIGHT")
    game.up("LSHIFT")
    game.wait(1)
    assert run.steps == 1
    game.tap("RIGHT")
    game.wait(0.6)
    assert run.steps == 8


def test_the_slower_pace_has_records_of_its_own(game):
    game.tap("ENTER", "ENTER")
    game.skip_carving()
    game.clear()
    best = game.app.records.runs[-1]
    switch_on(game.restart(), "Slower pace")
    game.tap("ENTER")
    assert not game.shows("0:0")
    game.tap("ENTER")
    game.skip_carving()
    game.clear()
    assert game.screen.run.seconds > best.seconds * 1.8
    assert game.shows("your best so far")


def test_carving_speed_shortens_the_carving(game):
    switch_on(game, "Carving speed")
    game.tap("ENTER", "ENTER")
    game.wait(1.7)
    assert game.on == "Run"


def test_with_reduced_motion_nothing_moves_by_itself(game):
    switch_on(game, "Reduced motion")
    for keys in ((), ("ENTER",), ("ENTER", "H")):
        for name in keys:
            game.tap(name)
            game.draw()
            game.wait(0.2)
        game.draw()
        game.wait(1)
        before = game.picture().crop((0, 80, 1280, 720))
        game.wait(0.7)
        assert game.picture().crop((0, 80, 1280, 720)) == before
    assert game.count(RED) > 0


def test_high_contrast_is_white_on_black(game):
    switch_on(game, "High contrast")
    game.play("prim-26x16-1")
    assert game.count(PAPER) == 0
    assert game.count((255, 255, 255)) > 250_000
    assert game.count((0, 0, 0)) > 400_000


def test_a_press_keeps_the_device_that_it_came_from(game, monkeypatch):
    pad, presses = Pad(game), []
    game.click_on("Settings")
    monkeypatch.setattr(game.screen, "press", presses.append)
    game.tap("DOWN")
    pad.tap("dpdown")
    game.click_on("Select")
    assert [(press.action.name, press.device) for press in presses] == [
        ("DOWN", device) for device in ("keyboard", pad.controller, "mouse")
    ]


def test_the_settings_file_can_be_edited_while_the_game_is_open(game, home):
    (home / "settings.json").write_text('{"volume": 20, "gost": false}')
    game.tap("M")
    game.wait(3)
    assert game.shows("`gost` is not a setting. Its good values are in use")
    assert (game.app.settings.volume, game.restart().app.settings.volume) == (20, 20)
