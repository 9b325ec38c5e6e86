"""The dig key, the gamepad's button and the mouse, in a solo run and in a race."""

import json
from random import Random

import pytest
from pyglet.window import key, mouse

from game.maze.codes import parse_code
from game.rules.inputs import Command
from game.rules.level import Level, Rules
from game.rules.movement.diagonals import ARROWS_FOR
from game.ui.controls.actions import Action
from game.ui.controls.keyboard import Bindings
from tests.driver import ARROWS
from tests.ui.pad import Pad

MAZE = "dfs-12x9-3-digs2"
GRIDS = [MAZE, *(f"dfs-9x9-3-{grid}-from.centre-digs2" for grid in ("hex", "triangle", "round", "weave"))]


def wall_of(run):
    """The keys that point at a wall which can be dug, and the room behind that wall."""
    room = run.walker.room
    way = next(iter(run.maze.diggable(room)))
    return [ARROWS[arrow] for arrow in ARROWS_FOR[way]], run.maze.grid.ahead(room, way)


def dig(game, dig_key="SPACE"):
    arrows, behind = wall_of(game.screen.run)
    game.down(dig_key)
    game.tap(*arrows)
    game.up(dig_key)
    game.wait(1)
    return behind


def right_click(game, point):
    game.event("on_mouse_press", *game.pixel(point), mouse.RIGHT, 0)
    game.event("on_mouse_release", *game.pixel(point), mouse.RIGHT, 0)


def test_space_with_a_direction_digs_once_however_long_both_are_held(game):
    run = game.play(MAZE)
    assert game.shows("Space Dig")
    (arrow,), behind = wall_of(run)
    game.down("SPACE")
    game.down(arrow)
    game.wait(2)
    assert (run.walker.room, run.walker.digs_left) == (behind, 1)


@pytest.mark.parametrize("code", [MAZE, "dfs-9x9-1-hex-from.centre-digs2", "dfs-9x9-6-hex-from.centre-digs2"])
@pytest.mark.parametrize("frames_early", [0, 1, 3, 30])
def test_the_direction_may_come_before_the_dig_key(game, code, frames_early):
    run = game.play(code)
    arrows, behind = wall_of(run)
    for arrow in arrows:
        game.down(arrow)
    for _frame in range(frames_early):
        game.wait(0)
    game.down("SPACE")
    game.wait(1)
    assert (run.walker.room, run.walker.digs_left) == (behind, 1)


def test_a_direction_that_ran_into_a_wall_does_not_dig(game):
    run = game.play(MAZE)
    game.down(ARROWS[run.maze.onward(run.walker.room)[0]])
    game.wait(0.5)
    game.wait_until(lambda: run.walker.is_idle)
    game.tap("SPACE")
    game.wait(1)
    assert run.steps > 0
    assert run.dug == []


def test_a_direction_that_came_up_during_a_pause_does_not_aim_the_pick(game):
    run = game.play(MAZE)
    (arrow,), _behind = wall_of(run)
    game.tap("H")
    game.down(arrow)
    game.tap("ESCAPE")
    game.up(arrow)
    game.tap("ESCAPE")
    game.wait(2)
    game.tap("SPACE")
    game.wait(1)
    assert (game.on, run.dug) == ("Run", [])


def test_a_maze_without_digs_has_no_dig_key(game):
    run = game.play("dfs-9x1-1")
    game.down("SPACE")
    game.tap("RIGHT")
    game.up("SPACE")
    right_click(game, game.camera.centre_of(run.maze.route[2]))
    game.wait(0.5)
    assert not game.shows("Dig")
    assert [given.command for _tick, given in run.replay] == [Command.PRESS, Command.RELEASE]


def test_the_space_that_skipped_the_carving_or_closed_a_pause_does_not_dig(game):
    game.start(Level(parse_code(MAZE)))
    game.down("SPACE")
    game.wait_until(lambda: game.on == "Run")
    run = game.screen.run
    arrows, _behind = wall_of(run)
    game.tap(*arrows)
    game.wait(0.5)
    game.up("SPACE")
    game.tap("ESCAPE")
    game.down("SPACE")
    assert game.on == "Run"
    game.tap(*arrows)
    game.wait(0.5)
    assert run.tick > 0
    assert run.dug == []


def test_space_neither_cuts_the_countdown_short_nor_digs_with_a_direction_held_from_before(game):
    game.start(Level(parse_code(MAZE)))
    game.down("RIGHT")
    game.down("UP")
    run = game.skip_carving()
    game.down("SPACE")
    game.wait(0.5)
    assert run.tick == 0
    game.wait(3)
    assert run.tick > 0
    assert run.dug == []


def test_space_still_goes_on_from_the_exit(game):
    run = game.play("dfs-3x1-1-digs1")
    game.walk(run.maze.route)
    game.tap("SPACE")
    assert game.on == "Result"


def test_a_gamepad_digs_with_a(game):
    run, pad = game.play(MAZE), Pad(game)
    (arrow,), behind = wall_of(run)
    pad.buttons["a"].value = True
    pad.tap(f"dp{arrow.lower()}")
    game.wait(1)
    assert run.walker.room == behind
    assert game.shows("A Dig")


def test_the_dig_key_can_be_rebound_and_space_goes_on_confirming(game):
    game.click_on("Settings")
    game.click_on("Keys")
    game.click_on("Dig")
    game.tap("J")
    run = game.restart().play(MAZE)
    dig(game, "SPACE")
    assert run.dug == []
    assert dig(game, "J") == run.walker.room


@pytest.mark.parametrize(
    ("version", "keys", "dig_key"),
    [
        (1, {"dash": ["SPACE"], "confirm": ["ENTER"]}, "F"),
        (2, {"hint": ["space"], "retry": ["F"]}, "U"),
        (2, {"confirm": ["SPACE", "ENTER"]}, "SPACE"),
    ],
)
def test_keys_stored_by_earlier_releases_stay_and_leave_a_key_to_dig(game, home, version, keys, dig_key):
    (home / "settings.json").write_text(json.dumps({"version": version, "keys": keys}))
    game.restart().start(Level(parse_code(MAZE)), skip_carving=True)
    game.wait_until(lambda: game.on == "Run")
    for name, names in keys.items():
        assert game.app.bindings.keys[Action[name.upper()]] == [each.upper() for each in names]
    assert dig(game, dig_key) == game.screen.run.walker.room


def test_no_series_of_rebindings_makes_the_keys_unusable_or_loses_the_dig_key():
    random = Random(1)
    bindings = Bindings({})
    for _change in range(400):
        action = random.choice([Action.DIG, Action.CONFIRM, Action.HINT, Action.DASH])
        name = random.choice(["SPACE", "ENTER", "H", "F1", "SHIFT", "F"])
        bindings = Bindings(bindings.rebound(action, name))
        assert bindings.usable
        assert bindings.keys[action][0] == name
        assert bindings.keys[Action.DIG]


@pytest.mark.parametrize("code", GRIDS)
@pytest.mark.parametrize("share", [0.47, 0.53, 1])
def test_a_right_click_on_the_wall_or_the_room_behind_it_digs(game, code, share):
    run = game.play(code)
    grid, room = run.maze.grid, run.walker.room
    _arrows, behind = wall_of(run)
    right_click(game, game.camera.point(grid.between(room, grid.way_to(room, behind), share)))
    game.wait(1)
    assert run.dug == [(room, behind)]


def test_a_click_digs_while_the_dig_key_is_held(game):
    run = game.play(MAZE)
    _arrows, behind = wall_of(run)
    game.down("SPACE")
    game.click(game.camera.centre_of(behind))
    game.wait(1)
    assert (run.walker.room, run.walker.digs_left) == (behind, 1)


def test_a_right_click_anywhere_else_costs_nothing(game):
    run = game.play(MAZE)
    for place in [(0.5, 0.5), (0.55, 0.6), (1.5, 1.5), (2.5, 0.5), (0.02, 0.5), (-0.2, 0.5), (-30, 50)]:
        right_click(game, game.camera.point(place))
    game.wait(0.5)
    assert (run.tick, run.dug) == (0, [])


def start_race(game, players):
    game.app.race(Level(parse_code(MAZE), Rules(), carve_time=0), players, [])
    game.wait_until(lambda: game.on == "Race")
    return game.screen.race


@pytest.mark.parametrize(("index", "dig_key"), [(0, "ENTER"), (1, "SPACE"), (2, "U")])
def test_each_player_of_a_race_has_a_dig_key_of_their_own(game, index, dig_key):
    race = start_race(game, players=3)
    game.wait(2.5)
    (arrow,), _behind = wall_of(race.runs[0])
    game.down(dig_key)
    for keys in (ARROWS, "WDSA", "ILKJ"):
        game.tap(keys[ARROWS.index(arrow)])
    game.wait(1)
    assert [len(run.dug) for run in race.runs[:3]] == [int(number == index) for number in range(3)]


def test_a_dig_key_tapped_in_a_races_countdown_does_not_spoil_the_start(game):
    race = start_race(game, players=2)
    run = race.runs[0]
    game.down(ARROWS[run.maze.onward(run.walker.room)[0]])
    game.tap("ENTER")
    game.wait(3)
    assert run.steps > 0


def test_alt_enter_switches_to_full_screen_in_a_race_with_digs(game):
    start_race(game, players=2)
    game.down("ENTER", key.MOD_ALT)
    assert game.app.settings.full_screen
