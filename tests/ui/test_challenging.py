"""Sending a challenge from the window, and racing one."""

import pytest

from game.maze.codes import parse_code
from game.rules.level import Level
from game.rules.ticks import clock_text
from tests.challenges import forged, received
from tests.ui.pad import Pad


@pytest.fixture
def drop(game, tmp_path):
    def drop(content):
        (tmp_path / "a.mazerun").write_bytes(content)
        game.event("on_file_drop", 10, 10, [str(tmp_path / "a.mazerun")])
        game.wait_until(lambda: game.on not in ("Waiting", "Carving"))

    return drop


def sent(game, home):
    game.wait_until(lambda: game.on != "Waiting")
    paths = sorted((home / "challenges").iterdir(), key=lambda path: len(path.name))
    return [received(path.read_bytes()) for path in paths]


def dash_at(game, tick):
    """Let the clock run to that tick, and dash along the corridor."""
    run = game.screen.run
    game.wait_until(lambda: run.tick >= tick, frame=1 / 120)
    game.down("LSHIFT")
    game.tap("RIGHT")
    game.up("LSHIFT")
    game.wait_until(lambda: game.on == "Result")
    return run


def test_initials_are_asked_for_once_and_then_one_press_sends(game, home):
    run = game.play("dfs-4x3-1")
    game.clear()
    game.type("s")
    assert game.on == "Sender"
    game.type("sk")
    game.tap("ENTER")
    (first,) = sent(game, home)
    assert (first.game.sender.initials, first.run.footsteps) == ("SK", run.footsteps)
    assert game.shows("challenge-SK-dfs-4x3-1.mazerun")
    for count, key in enumerate(("S", "K", "END"), 2):
        game.tap(key)
        assert (len(sent(game, home)), game.on) == (count, "Result")
    Pad(game).tap("rightshoulder")
    assert len(sent(game, home)) == 5


def test_a_player_who_gives_no_initials_is_not_asked_again(game, home):
    game.play("dfs-4x3-1")
    game.clear()
    game.tap("S", "ESCAPE")
    sent(game, home)
    game.restart().click_on("Records")
    game.tap("K")
    assert [each.game.sender.initials for each in sent(game, home)] == ["", ""]
    game.tap("S")
    assert len(sent(game, home)) == 2  # In a list, S still moves down.


def test_s_keeps_a_use_that_the_player_has_given_it(game, home):
    game.app.set("keys", {"retry": ["S"]})
    game.play("dfs-4x3-1")
    game.clear()
    game.tap("S")
    assert game.on == "Run"


def test_a_run_that_did_not_clear_is_not_sent(game, home):
    game.play("dfs-4x3-1", time_limit=1)
    game.wait_until(lambda: game.on == "Result")
    game.tap("S", "K")
    assert (game.on, (home / "challenges").exists()) == ("Result", False)


def test_the_ghost_shows_although_ghosts_are_off_and_the_pace_is_the_senders(game, drop):
    game.app.settings.gentle = True
    drop(forged(hint_seen=True))
    game.wait_until(lambda: game.screen.run.tick > 100)
    assert not game.screen.run.rules.gentle
    assert game.shows("ABC 0:01.0 with a hint")
    pictures = []
    for setting in (True, False):
        game.app.settings.ghost = setting
        pictures.append(game.picture())
    game.screen.view.always_shows_ghosts = False
    assert pictures[0] == pictures[1] != game.picture()


def test_the_result_says_who_won_and_a_reply_is_the_friends_own_run(game, drop, home):
    game.app.set("initials", ["JO"])
    drop(forged())
    lost = dash_at(game, 200)
    assert game.shows(f"ABC wins by {lost.seconds - 1:.2f} s")
    game.tap("N")
    assert game.on == "Result"
    game.tap("R")
    won = dash_at(game, 20)
    assert game.shows(f"You win by {1 - won.seconds:.2f} s")
    game.click_on("Send a reply")
    (reply,) = sent(game, home)
    assert (reply.game.sender.initials, reply.run.seconds) == ("JO", won.seconds)
    assert [run.seconds for run in game.app.records.runs] == [lost.seconds, won.seconds]
    assert game.app.records.ghost(Level(parse_code("dfs-6x1-1"))) is None


def test_a_run_that_is_lost_loses_the_challenge(game, drop):
    drop(forged(rules={"time_limit": 2}))
    game.wait_until(lambda: game.on == "Result")
    assert game.shows("ABC wins")
    assert not game.shows("Send a reply")


def test_continue_keeps_the_challenge_after_its_file_has_gone(game, drop, tmp_path):
    drop(forged(inputs=[[1160, 2, 1]]))
    game.walk(game.screen.run.maze.route[:3])
    game.tap("ESCAPE")
    assert not game.shows("Ghost")
    game.click_on("Save and leave")
    (tmp_path / "a.mazerun").unlink()
    run = game.restart().continue_run()
    _own, ghost = game.screen.view.session.runs
    assert ghost.tick == run.tick > 0
    assert game.shows(f"ABC {clock_text(10)}")


def test_a_bad_file_leaves_the_game_where_it_was(game, drop):
    game.click_on("Records")
    drop(forged(rules={"time_limit": 0.5}))
    assert game.on == "Records"
    assert game.shows("a.mazerun: the run in this challenge does not reach the exit")


def test_a_long_replay_can_be_cancelled(game, tmp_path):
    (tmp_path / "a.mazerun").write_bytes(forged(inputs=[[800_000, 2, 1]]))
    game.event("on_file_drop", 10, 10, [str(tmp_path / "a.mazerun")])
    game.wait(0.1)
    assert game.shows("Replaying the challenge")
    game.tap("ESCAPE")
    assert game.on == "Title"
