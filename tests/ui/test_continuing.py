"""When a run under way is saved, and when it is forgotten."""

import pytest

from tests.files.records.playing import Sitting


@pytest.fixture
def after_a_kill(home):
    """The runs that the next game would offer if this one got no chance to close, newest first."""
    return lambda: Sitting(home).saved_runs()


def pause_in_mid_run(game, seconds=10):
    run = game.play("dfs-9x1-1")
    game.walk(run.maze.route[:4])
    game.wait(seconds, frame=0.05)
    game.tap("ESCAPE")
    return run


def ticks_of(saved_runs):
    return [saved.ticks for saved in saved_runs]


def test_a_pause_saves_the_run_and_continuing_keeps_it_saved(game, after_a_kill):
    ticks = pause_in_mid_run(game).tick
    assert ticks_of(after_a_kill()) == [ticks]
    run = game.restart().continue_run()
    assert (run.tick, run.walker.position, ticks_of(after_a_kill())) == (ticks, (3.5, 0.5), [ticks])


@pytest.mark.parametrize("way_out", ["Retry", "New maze", "Save and leave"])
def test_no_single_press_loses_a_run(game, after_a_kill, way_out):
    ticks = pause_in_mid_run(game).tick
    game.click_on(way_out)
    assert (ticks_of(after_a_kill()), game.app.wants_to_quit) == ([ticks], False)


def test_giving_up_takes_a_second_press(game, after_a_kill):
    pause_in_mid_run(game)
    game.click_on("Give up")
    assert game.shows("Give up press again") and after_a_kill()
    game.tap("ENTER")
    assert (game.on, after_a_kill()) == ("Title", [])


@pytest.mark.parametrize("key", ["R", "N"])
def test_retry_and_new_maze_act_at_once_and_the_pause_leads_back(game, key):
    left = game.play("kruskal-9x6-1")
    game.walk(left.maze.route[:6])
    game.tap(key)
    assert game.on == {"R": "Run", "N": "Carving"}[key]
    game.tap("ESCAPE")
    game.click_on("Back to the last run")
    game.wait_until(lambda: game.on == "Pause")
    game.tap("ESCAPE")
    assert (game.screen.run.maze, game.screen.run.footsteps) == (left.maze, left.footsteps)


def test_retries_do_not_pile_up_and_clearing_the_maze_forgets_them(game, after_a_kill):
    route = game.play("dfs-9x1-1").maze.route
    for steps in (5, 3, 2, 4, 2, 3):
        game.walk(route[:steps])
        game.wait(10, frame=0.05)
        game.tap("R")
        assert 1 <= len(after_a_kill()) <= 2
    game.clear()
    assert after_a_kill() == []


def test_finishing_forgets_the_saved_run(game, after_a_kill):
    route = pause_in_mid_run(game).maze.route
    game.tap("ESCAPE")
    game.walk(route[3:])
    assert after_a_kill() == []


def test_playing_something_else_leaves_the_saved_run_waiting(game, after_a_kill):
    ticks = pause_in_mid_run(game).tick
    game.restart().play("dfs-3x1-1")
    game.clear()
    assert ticks_of(after_a_kill()) == [ticks]


def test_a_later_saved_run_stands_beside_a_saved_rush(game):
    game.click_on("Rush")
    game.walk(game.skip_carving().maze.route[:3])
    pause_in_mid_run(game.save_and_restart())
    game.restart()
    assert game.shows("Continue 1 of 2  ·  0:10.3  ·  dfs-9x1-1")
    game.tap("RIGHT")
    assert game.continue_run().steps == 2
    assert game.window.caption.startswith("Rush 1 - ")


def test_a_rush_is_saved_at_each_exit_and_can_be_paused_in_the_celebration(game, after_a_kill):
    game.click_on("Rush")
    game.walk(game.skip_carving().maze.route)
    assert (game.on, after_a_kill()[0].game.cleared) == ("Run", 1)
    game.tap("ESCAPE")
    assert game.on == "Pause"
    game.click_on("End the Rush")
    game.tap("ENTER")
    assert (after_a_kill(), len(game.app.records.rush_scores(gentle=False))) == ([], 1)


@pytest.mark.parametrize("way_out", ["Resume", "Retry", "New maze"])
def test_a_run_that_has_barely_begun_is_not_offered(game, way_out):
    pause_in_mid_run(game, seconds=4)
    game.click_on(way_out)
    assert not game.restart().shows("Continue")


def test_a_run_that_has_barely_begun_is_kept_and_kept_up_to_date_once_the_player_saves_it(game, after_a_kill):
    route = pause_in_mid_run(game, seconds=1).maze.route
    game.click_on("Save and leave")
    run = game.continue_run()
    game.walk(route[3:5])
    game.close()
    assert (run.steps, ticks_of(after_a_kill())) == (4, [run.tick])


def save_two_runs(game):
    for code in ("dfs-9x1-1", "dfs-8x1-1"):
        game.walk(game.play(code).maze.route[:3])
        game.save_and_restart()


def test_the_run_that_continue_shows_is_discarded_at_the_second_press(game, after_a_kill):
    save_two_runs(game)
    game.tap("RIGHT", "BACKSPACE")
    assert game.shows("Discard this run? 2 of 2") and len(after_a_kill()) == 2
    game.tap("BACKSPACE")
    assert [saved.game.level.title for saved in after_a_kill()] == ["dfs-8x1-1"]
    game.click_on("Discard")
    game.click_on("Press again to discard")
    assert (after_a_kill(), game.shows("Continue"), game.shows("Discard")) == ([], False, False)


@pytest.mark.parametrize("key", ["ESCAPE", "ENTER", "RIGHT", "DOWN"])
def test_another_key_withdraws_the_question_and_keeps_the_run(game, after_a_kill, key):
    save_two_runs(game)
    game.tap("BACKSPACE", key)
    assert game.shows("Continue")
    game.tap("BACKSPACE")
    assert len(after_a_kill()) == 2


def test_a_discarded_rush_enters_its_table(game):
    game.click_on("Rush")
    game.skip_carving()
    game.clear()
    game.restart().tap("BACKSPACE", "BACKSPACE")
    [score] = game.app.records.rush_scores(gentle=False)
    assert game.shows(f"best {score.score:,}") and not game.shows("Continue")
