"""The installed command in a real window, played with real keys and clicks alone.

These tests run in real time, so only the first is among the quick tests.
"""

import json
import signal
import time
from itertools import pairwise

import pytest

from game.files.records.records import Records
from game.maze.codes import parse_code
from game.maze.generate.build import make
from tests.desktop import BLUE, GHOST, LIME, MUTED, PAPER, RED, wait_for
from tests.players import campaign

KEYS = "Up", "Right", "Down", "Left"
CORRIDOR = "dfs-5x1-1"
LONG_ENOUGH_TO_BE_KEPT = 12  # seconds; a run that has barely begun is forgotten


def keys_along(maze):
    return [KEYS[maze.grid.way_to(room, ahead)] for room, ahead in pairwise(maze.route)]


def wait_for_the_worlds(game):
    wait_for(lambda: game.count((0x35, 0x2B, 0x10)) > 3000, "Honeycomb's card")


def test_the_whole_game_from_launch_to_result(desk, tmp_path):
    level = campaign()[1].carved_by("dfs")
    with desk.game(cwd=tmp_path) as game:
        game.keys("Return")
        game.wait_for_title("Levels - Mazecarver")
        game.keys("Down", "Left", "Return")
        game.wait_for_title("Seedling - carving - Mazecarver")
        carved, markers = game.count(PAPER), game.count(LIME) + game.count(BLUE)
        assert not markers or "carving" not in game.title
        wait_for(lambda: game.count(PAPER) > carved + 5000, "the carving to advance")

        wait_for(lambda: game.count(LIME) > 100 and game.count(BLUE) > 100, "the entrance and the exit")
        assert game.count(RED) == 0
        game.keys("h")
        wait_for(lambda: game.count(RED) > 2000, "the red path")
        game.wait_for_title("Seedling - playing")
        game.keys("h")
        wait_for(lambda: game.count(RED) == 0, "the path to be hidden")

        maze = make(level.recipe)[1]
        game.keys(*keys_along(maze))
        game.wait_for_title("Seedling - cleared")
        wait_for(lambda: game.count((0xE8, 0x8A, 0x08)) > 2000, "the route on the result screen")
        game.keys("Return")
        game.wait_for_title("Pebbles - carving")
    [run] = json.loads(desk.run(desk.command, "records", "--json"))
    assert (run["code"], run["outcome"], run["steps"], run["hints"]) == (
        level.recipe.code,
        "cleared",
        maze.steps,
        1,
    )


@pytest.mark.sweep
def test_a_medal_and_a_ghost_are_there_after_a_restart(desk, tmp_path, home):
    def medal_column(game):
        """Amber at the right end of the first card, inside its outline."""
        return game.count((0xFF, 0xB0, 0x20), (665, 148, 705, 188))

    with desk.game(cwd=tmp_path) as game:
        game.keys("Return")
        wait_for_the_worlds(game)
        assert medal_column(game) == 0
        game.keys("Return", "space")
        game.wait_for_title("First Steps - ready")
        game.keys(*keys_along(make(campaign()[0].recipe)[1]))
        game.wait_for_title("First Steps - cleared")
        game.process.kill()
    assert Records(home, pytest.fail).runs[0].medal is not None

    with desk.game(cwd=tmp_path) as game:
        game.keys("Return")
        wait_for(lambda: medal_column(game) > 200, "the medal")
        game.keys("Up", "Return", "space")
        game.wait_for_title("First Steps - ready")
        game.keys("Down")  # In Easy, the ghost too waits for the first move.
        wait_for(lambda: game.count(GHOST) > 200, "the ghost")


@pytest.mark.parametrize("way_out", [signal.SIGINT, signal.SIGTERM, "alt+F4"])
@pytest.mark.sweep
def test_leaving_in_mid_run_is_clean_and_the_run_goes_on_next_time(desk, tmp_path, home, way_out):
    with desk.game("play", CORRIDOR, cwd=tmp_path) as game:
        game.skip_carving()
        game.keys("Right", "Right")
        game.wait_for_player_in(2, of=5)
        time.sleep(LONG_ENOUGH_TO_BE_KEPT)
        if way_out == "alt+F4":  # the window manager's close button
            game.keys(way_out)
        else:
            game.process.send_signal(way_out)
        assert game.process.wait(60) == 0
    with desk.game(cwd=tmp_path) as game:
        game.keys("Return")
        game.wait_for_title(f"{CORRIDOR} - paused")
        game.keys("Return", "Right", "Right")
        game.wait_for_title(f"{CORRIDOR} - cleared")
    assert [run.steps for run in Records(home, pytest.fail).runs] == [4]


@pytest.mark.sweep
def test_a_run_that_was_paused_outlives_a_kill(desk, tmp_path):
    with desk.game("play", CORRIDOR, cwd=tmp_path) as game:
        game.skip_carving()
        game.keys("Right", "Right")
        game.wait_for_player_in(2, of=5)
        time.sleep(LONG_ENOUGH_TO_BE_KEPT)
        game.keys("Escape")
        game.wait_for_title(f"{CORRIDOR} - paused")
        game.process.kill()
    with desk.game(cwd=tmp_path) as game:
        game.keys("Return")
        game.wait_for_title(f"{CORRIDOR} - paused")
        game.keys("Return")
        game.wait_for_player_in(2, of=5)


@pytest.mark.parametrize("grid", ["hex", "triangle", "round", "weave"])
@pytest.mark.sweep
def test_each_grid_is_cleared_by_arrows_alone(desk, tmp_path, grid):
    code, arrows = f"wilson-9x7-3-{grid}", dict(zip("nesw", KEYS, strict=True))
    desk.run(desk.command, "export", code, "-o", tmp_path / "maze.json")
    maze = json.loads((tmp_path / "maze.json").read_text())
    steps = pairwise(maze["solution"])
    ways = [
        name for room, ahead in steps for name, near in maze["rooms"][room]["ways"].items() if near == ahead
    ]
    with desk.game("play", code, cwd=tmp_path) as game:
        game.skip_carving()
        game.keys(*("+".join(map(arrows.get, way)) for way in ways))
        game.wait_for_title(f"{code} - cleared")
    assert json.loads(desk.run(desk.command, "records", "--json"))[0]["steps"] == len(ways)


@pytest.mark.parametrize("first", [[], ["Num_Lock"]])
@pytest.mark.sweep
def test_the_keypad_steers_with_num_lock_off_and_on(desk, tmp_path, first):
    maze, keycodes = make(parse_code(code := "dfs-10x10-1-round"))[1], (80, 85, 88, 83, 81, 89, 87, 79)
    with desk.game("play", code, cwd=tmp_path) as game:
        game.skip_carving()
        game.keys(*first, *(keycodes[maze.grid.way_to(*pair)] for pair in pairwise(maze.route)))
        game.wait_for_title(f"{code} - cleared")


@pytest.mark.sweep
def test_a_held_key_runs_and_shift_dashes(desk, tmp_path):
    with desk.game("play", "dfs-12x1-1", cwd=tmp_path) as game:
        game.skip_carving()
        desk.xdotool("keydown", "Right")
        game.wait_for_title("dfs-12x1-1 - cleared")
        desk.xdotool("keyup", "Right")
        game.keys("space", "F5")
        game.wait_for_title("dfs-12x1-1 - ready")
        game.keys("shift+d")
        game.wait_for_title("dfs-12x1-1 - cleared")


@pytest.mark.sweep
def test_the_mouse_steers_and_a_code_goes_through_the_clipboard(desk, tmp_path):
    with desk.game("play", CORRIDOR, cwd=tmp_path) as game:
        game.skip_carving()
        desk.xdotool("mousemove", *game.find(BLUE), "mousedown", 1)
        game.wait_for_title(f"{CORRIDOR} - cleared")
        desk.xdotool("mouseup", 1, "mousemove", 0, 0)
        game.keys("space", "c", "Escape", "Down", "Down", "Down", "Right", "Return")
        game.wait_for_title("Custom")
        game.keys("ctrl+v", "Return")
        game.wait_for_title(f"{CORRIDOR} - ")


@pytest.mark.sweep
def test_watch_carves_side_by_side_and_lets_the_viewer_play(desk, tmp_path):
    with desk.game(
        "watch", "--algorithm", "dfs,wilson", "--size", "9x8", "--seed", "4", cwd=tmp_path
    ) as game:
        game.keys("Up", "Up", "Up")
        wait_for(lambda: game.count(RED) > 200 and game.count(BLUE), "the solution")
        game.keys("r", "Tab", "Return")
        game.wait_for_title("wilson-9x8-")
        assert parse_code(game.title.split(" - ")[0]).seed >= 4


@pytest.mark.sweep
def test_a_new_tier_appears_in_the_running_game(desk, tmp_path, home):
    with desk.game(cwd=tmp_path) as game:
        game.keys("Return")
        wait_for_the_worlds(game)
        scroll_bar = (300, 60, 314, 670)
        before = game.steady_count(MUTED, scroll_bar)
        (home / "levels").mkdir()
        (home / "levels" / "mine.yaml").write_text(
            "levels: [{name: 미로, shape: ['##', '#.']}]", encoding="utf-8"
        )
        wait_for(lambda: game.count(MUTED, scroll_bar) < before, "the list of worlds to grow")
        game.keys("shift+Tab", "Return")
        game.wait_for_title("미로 - ")


@pytest.mark.sweep
def test_two_players_race_with_their_keys_interleaved(desk, tmp_path):
    code, letters = "prim-6x5-2", dict(zip(KEYS, "wdsa", strict=True))
    arrows = keys_along(make(parse_code(code))[1])
    with desk.game("race", code, "--players", "2", cwd=tmp_path) as game:
        game.keys("space")
        game.wait_for_title(f"{code} - playing")
        for arrow in arrows:
            letter = letters[arrow]
            desk.xdotool("keydown", letter, "keydown", arrow, "keyup", letter, "keyup", arrow, "sleep", 0.1)
        game.wait_for_title(f"{code} - race over")
    runs = json.loads(desk.run(desk.command, "records", "--json"))
    assert [(run["mode"], run["player"], run["steps"]) for run in runs] == [
        ("race", player, len(arrows)) for player in (1, 2)
    ]
