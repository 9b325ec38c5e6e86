"""When a run under way is saved, and when it is forgotten."""

import pytest

from game.files.records import Records


@pytest.fixture
def after_a_kill(home):
    """The run that the next game would be offered if this one got no chance to close."""
    return lambda: Records(home).unfinished()


def pause_in_mid_run(game):
    run = game.play("dfs-9x1-1")
    game.walk(run.maze.route[:4])
    game.tap("ESCAPE")
    return run


def test_a_pause_saves_the_run_and_continuing_keeps_it_saved(game, after_a_kill):
    ticks = pause_in_mid_run(game).tick
    assert after_a_kill().ticks == ticks
    run = game.restart().continue_run()
    assert (run.tick, run.walker.position, after_a_kill().ticks) == (ticks, (3, 0), ticks)


@pytest.mark.parametrize("way_out", ["Retry", "New maze", "Leave"])
def test_giving_up_forgets_the_saved_run(game, after_a_kill, way_out):
    pause_in_mid_run(game)
    game.click_on(way_out)
    assert after_a_kill() is None


def test_finishing_forgets_the_saved_run(game, after_a_kill):
    route = pause_in_mid_run(game).maze.route
    game.tap("ESCAPE")
    game.walk(route[3:])
    assert after_a_kill() is None


def test_playing_something_else_leaves_the_saved_run_waiting(game, after_a_kill):
    ticks = pause_in_mid_run(game).tick
    game.restart().play("dfs-3x1-1")
    game.clear()
    assert after_a_kill().ticks == ticks


def test_a_rush_is_saved_at_each_exit_and_can_be_paused_in_the_celebration(game, after_a_kill):
    game.click_on("Rush")
    game.walk(game.skip_carving().maze.route)
    assert (game.on, after_a_kill().game.rush.cleared) == ("Run", 1)
    game.tap("ESCAPE")
    assert game.on == "Pause"
    game.click_on("End the Rush")
    assert (after_a_kill(), len(game.app.records.rush_scores(gentle=False))) == (None, 1)
