"""What a newcomer is told, and what a hint costs."""

from dataclasses import replace

import pytest

from game.files.records.packing import unpack_saved_run
from game.maze.codes import parse_code
from game.rules.bots.pilot import Pilot
from game.rules.level import Level, Rules
from game.rules.modes.rush import Rush
from game.ui.screens.solo.flow import SoloFlow
from tests.players import campaign


def test_each_tip_comes_when_it_matters_and_goes_for_good_once_it_is_used(newcomer):
    game = newcomer
    run = game.play("dfs-40x1-1")
    assert game.shows("Walk from the lime square to the blue target")
    game.walk(run.maze.route[:5])
    game.wait(0.1)
    assert game.shows("Hold a direction") and not game.shows("Walk from")
    game.down("RIGHT")
    game.wait(2)
    game.up("RIGHT")
    assert not game.shows("Hold a direction")
    game.wait(1.5 * run.par)
    assert game.shows("Lost? H shows the way, but costs the medal.")
    game.restart().play("kruskal-12x8-3")
    assert not game.shows("Walk from") and not game.shows("Hold a direction")


def test_dash_is_taught_at_a_junction_and_the_mouse_in_a_dead_end(newcomer):
    game = newcomer
    game.app.settings.tips = {"move": 6, "hold": 6, "hint": 6}
    maze = game.play("prim-12x8-1").maze
    for index, room in enumerate(maze.route):
        off_route = [near for near in maze.neighbours(room) if near not in maze.route]
        ends = [near for near in off_route if len(maze.onward(near)) == 1]
        if index > 0 and ends:
            break
    game.walk(maze.route[: index + 1])
    game.wait(3)
    assert game.shows("Shift with a direction dashes")
    game.walk([room, ends[0]])
    game.wait(3)
    assert game.shows("Click a room that you have been in")


def test_a_perfect_route_that_was_tapped_too_slowly_is_told_to_hold(game):
    game.start(campaign()[0])
    route = game.skip_carving().maze.route
    for index in range(len(route) - 1):
        game.walk(route[index : index + 2])
        game.wait(0.15)
    game.wait(2)
    assert game.shows("Hold keys through the bends for gold")


def test_a_rush_says_its_rules_once(game):
    for is_first in (True, False):
        game.restart().click_on("Rush")
        game.skip_carving()
        assert game.shows("One clock for all the mazes") == is_first


def test_how_to_play_is_in_the_pause_and_names_the_players_own_keys(game):
    game.app.set("keys", {"hint": ["J"]})
    game.play("dfs-9x1-1")
    game.tap("ESCAPE")
    game.click_on("How to play")
    assert game.shows("J Show the way")
    game.tap("ESCAPE")
    assert game.on == "Pause"


def test_a_hint_and_then_retry_wins_no_medal_until_the_maze_has_been_cleared(game):
    game.play("dfs-9x1-1")
    assert game.shows("Show path (no medal)")
    game.tap("H", "R")
    game.restart().play("dfs-9x1-1")
    game.clear()
    assert game.shows("Hint seen earlier")
    game.tap("R")
    game.clear()
    assert [(run.medal, run.assisted) for run in game.app.records.runs] == [(None, True), ("gold", False)]


def start_a_level_whose_seed_moves_on(game, **rules):
    """Its `min_route` rejects the seed 1, so only the carved walls tie it to the code that is returned."""
    recipe = replace(parse_code("prim-6x5-1"), min_route=13)
    game.start(Level(recipe, Rules(**rules)))
    carver = game.screen.carver
    game.skip_carving()
    assert carver.recipe.seed != recipe.seed
    return f"prim-6x5-{carver.recipe.seed}"


def test_a_hint_bars_a_medal_under_another_recipe_for_the_same_walls(game):
    code = start_a_level_whose_seed_moves_on(game)
    game.tap("H")
    game.restart().play(code)
    game.clear()
    assert game.shows("Hint seen earlier")
    start_a_level_whose_seed_moves_on(game.restart())
    assert game.shows("Show path (no medal)")
    game.clear()
    assert [run.medal for run in game.app.records.runs] == [None, "gold"]


def test_a_hint_among_shifting_walls_is_remembered_by_the_maze_as_it_was_carved(game):
    code = start_a_level_whose_seed_moves_on(game, shifting=20)
    run = game.screen.run
    carved = bytes(run.maze.sides)
    game.tap("UP")
    game.wait_until(lambda: run.maze.sides != carved)
    game.tap("H")
    assert game.restart().play(code).hinted_before


def test_a_clear_among_shifting_walls_lifts_the_bar_from_the_maze_as_it_was_carved(game):
    code = start_a_level_whose_seed_moves_on(game)
    game.tap("H")
    start_a_level_whose_seed_moves_on(game.restart(), shifting=2)
    run = game.screen.run
    carved = bytes(run.maze.sides)
    game.tap("UP")
    game.wait_until(lambda: run.maze.sides != carved)
    game.screen.view.session.seats[0] = Pilot()
    game.wait_until(lambda: game.on == "Result")
    assert game.shows("Hint seen earlier")
    assert run.maze.sides != carved
    assert not game.restart().play(code).hinted_before


@pytest.mark.parametrize("mode", ["Rush", "Wild Rush"])
def test_a_rush_maze_that_was_hinted_and_lost_wins_no_medal_from_the_records(game, mode):
    SoloFlow(game.app).start_rush(wild=mode == "Wild Rush")
    lost = game.skip_carving()
    game.tap("H")
    game.wait_until(lambda: game.on == "Result", frame=0.05)
    game.restart().click_on("Records")
    game.tap("R")
    again = game.skip_carving()
    assert again.maze.route == lost.maze.route
    assert again.hinted_before
    assert not game.shows("no medal")  # There is none left to lose.


def test_a_hint_from_before_a_rush_costs_that_rush_nothing(game):
    def score():
        SoloFlow(game.app).start(Rush.at(7))
        route = game.skip_carving().maze.route
        assert game.shows("half points")
        game.walk(route)
        return unpack_saved_run(game.app.records.unfinished[0].run).game.score

    without_hint = score()
    game.restart().play(Rush.at(7).level.recipe.code)
    game.tap("H")
    game.restart()
    assert score() == without_hint > 0


def test_the_daily_marks_its_first_try_and_any_hint_and_copies_a_line(game):
    def line():
        game.clear()
        game.tap("C")
        return game.window.get_clipboard_text().split(", ", 1)

    game.click_on("Daily")
    game.skip_carving()
    start, marks = line()
    assert start.startswith("Mazecarver Daily 2026-12-26: 0:") and marks == "ace, first try"
    game.tap("R", "H", "R")
    assert line()[1] == "try 3, hint seen"
    game.tap("R")
    assert line()[1] == "try 4, hint seen"


def test_enter_on_a_record_replays_it_and_r_plays_it_again(game):
    game.tap("ENTER", "RIGHT", "ENTER")
    run = game.skip_carving()
    game.clear()
    game.restart().click_on("Records")
    assert game.shows("1 of 101 cleared") and game.shows("Daily, December")
    game.tap("ENTER")
    game.wait_until(lambda: game.on == "Replay")
    replayed = game.screen.view.run
    game.wait_until(lambda: game.on == "Records")
    assert replayed.footsteps == run.footsteps
    game.tap("R")
    assert game.skip_carving().maze == run.maze and game.window.caption.startswith("First Steps")


def test_the_title_and_the_level_screen_say_where_to_go_next_and_count_the_medals(game):
    game.tap("ENTER", "ENTER")
    game.skip_carving()
    game.clear()
    game.restart().draw()
    game.wait(0.1)
    assert game.shows("Next: Easy 2, Seedling")
    game.tap("ENTER")
    assert game.shows("0 / 13 1 / 54 Next: Easy 2, Seedling")
    game.tap("ENTER")
    assert game.window.caption.startswith("Seedling")


def test_a_wild_rush_has_a_table_of_its_own(game):
    game.start_wild_rush()
    game.skip_carving()
    game.clear()
    game.wait_until(lambda: game.on == "Result")
    records = game.app.records
    assert (len(records.rush_scores(False, wild=True)), records.rush_scores(False)) == (1, [])


def test_a_record_is_replayed_under_the_rules_that_it_had(game):
    run = game.play("dfs-9x1-1", flood=3, fog=2)
    game.clear()
    game.restart().click_on("Records")
    game.tap("ENTER")
    game.wait_until(lambda: game.on == "Replay")
    assert game.screen.view.run.rules == run.rules
