"""Rush and the Daily in the window."""

from datetime import date

import pytest

from game.rules.modes.daily import Daily
from game.rules.modes.rush import Rush
from game.rules.ticks import clock_text
from game.ui.screens.solo.flow import SoloFlow


def test_left_and_right_choose_the_kind_of_rush(game):
    assert not game.shows("Wild Rush")
    game.tap("DOWN", "RIGHT")
    assert game.shows("Wild Rush all grids and things")
    game.tap("LEFT", "ENTER")
    assert game.screen.title == "Rush 1 - carving"


def test_a_rushs_clock_stays_in_its_place_through_the_carving_and_the_countdown(game):
    game.click_on("Rush")
    run = game.skip_carving()
    game.clear()
    time = clock_text(30 + round(1.2 * run.par) - run.seconds)
    assert game.on == "Carving"
    while_carving = dict(game.texts())[time]
    assert game.skip_carving().tick == 0
    assert dict(game.texts())[time].y == while_carving.y


@pytest.mark.parametrize(
    ("earlier_scores", "words"),
    [
        ([], "Your first score."),
        ([100, 700], "300 points above your old best"),
        ([1000], "1 point more for place 1"),
    ],
)
def test_the_end_of_a_rush_compares_its_score_with_the_earlier_ones(game, earlier_scores, words):
    for score in earlier_scores:
        game.app.records.add_rush(Rush.at(1, cleared=1, score=score).tally)
    SoloFlow(game.app).start(Rush.at(1, cleared=1, score=1000, left=1))
    game.skip_carving()
    game.wait_until(lambda: game.on == "Result")
    assert game.shows(words)


def test_a_dailys_result_shows_the_streak(game):
    level = Rush.at(1).level  # A small maze keeps this test quick.
    for day in (23, 25, 26):
        SoloFlow(game.app).start(Daily(level, date(2026, 12, day)))
        game.skip_carving()
        game.clear()
    assert game.shows("2 days running")


def test_the_plain_maze_of_a_themed_day_is_continued_counted_and_played_again(game):
    day = date(2026, 12, 29)
    _themed, plain = Daily.in_any_release(day)
    SoloFlow(game.app).start(plain)
    route = game.skip_carving().maze.route
    game.walk(route[:3])
    game.save_and_restart().continue_run()
    game.walk(route[2:])
    records = game.app.records
    assert records.daily_days() == {day}
    played = game.app.campaign.game_of(records.runs[-1]).game
    assert (played.calendar_day, played.level.record_key) == (day, plain.level.record_key)
