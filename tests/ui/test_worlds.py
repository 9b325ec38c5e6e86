"""The list of worlds, bonus levels, the preview, and the screens for a cleared world and the ending."""

from dataclasses import replace

import pytest

from game.files.tiers.reading import TierFile
from game.maze.generate.build import make
from game.rules.ticks import clock_text
from game.ui.board.board import SIDES
from game.ui.screens.world_icons import MIXTURE, PLAIN, idea_of
from tests.desktop import count
from tests.ui.pad import Pad

QUICK = "seed: 1\ncarve_time: 0\n"
ROUTE = (0xE8, 0x8A, 0x08)
HIDE = (0x6B, 0x40, 0x28)
DESIGNED = "levels: [{name: Cell, fog: %s, map: ['#######', '#S   E#', '#######']}]"


@pytest.fixture
def worlds(game, tier):
    """Three worlds of corridors, with the level screen open. The first has a bonus level in its middle."""
    game.resize(640, 480)
    first = "[{name: One, size: 3x1}, {name: Aside, size: 4x1, bonus: true}, {name: Two, size: 5x1}]"
    tier(f"name: First\n{QUICK}levels: {first}")
    tier(f"name: Middle\n{QUICK}levels: [{{name: Three, size: 6x1}}, {{size: 7x1, bonus: true}}]", "b")
    tier(f"name: Last\n{QUICK}levels: [{{name: Four, size: 8x1}}, {{size: 9x1, bonus: true}}]", "c")
    game.tap("ENTER")


def selected(game):
    return game.app.campaign.selected.name


def clear(game):
    """Clears the level that is being started, and returns the run."""
    game.wait_until(lambda: game.on == "Run")
    run = game.screen.run
    game.clear()
    return run


def play(game, name):
    """Clears a level from the title screen, and stays on its result."""
    game.app.stack(game.app.screens[:1])
    game.start(next(level for level in game.app.campaign.levels if level.name == name))
    return clear(game)


def preview_walls(game):
    game.wait(3.5, frame=0.05)
    return bytes(game.screen._details.preview._carver.board.layers.data[SIDES::8])


def test_bonus_levels_are_folded_away_until_the_player_steps_or_clicks_into_them(game, worlds):
    assert game.shows("1 bonus level") and not game.shows("Aside")
    game.tap("DOWN")
    assert selected(game) == "Two"
    game.tap("DOWN")
    assert selected(game) == "Aside" and game.shows("Aside")
    game.tap("UP")
    assert not game.shows("Aside")
    game.click_on("1 bonus level")
    game.click_on("Aside")
    assert game.window.caption.startswith("Aside - ")


def test_next_passes_a_bonus_level_by_after_a_result_and_in_the_heading(game, worlds):
    game.tap("ENTER")
    clear(game)
    game.tap("ENTER")
    assert game.window.caption.startswith("Two - ")
    game.app.back()
    assert game.shows("Next: First 3, Two") and game.shows("1 / 4")


def test_keys_the_wheel_and_a_gamepad_step_through_the_worlds_both_ways(game, worlds):
    game.tap("TAB", "TAB")
    assert selected(game) == "Four"
    game.down("LSHIFT")
    game.tap("TAB")
    game.up("LSHIFT")
    assert selected(game) == "Three"
    game.tap("PAGEUP")
    assert selected(game) == "One"
    box = dict(game.texts())["Last"]
    game.event("on_mouse_scroll", *game.pixel((box.x, box.centre_y)), 0, -1)
    assert selected(game) == "Three"
    game.click_on("Last")
    assert selected(game) == "Four"
    pad = Pad(game)
    pad.controller.dispatch_event("on_trigger_motion", pad.controller, "lefttrigger", 1.0)
    assert selected(game) == "Three" and game.shows("LT RT World")


def test_a_long_list_of_worlds_and_of_levels_scrolls_to_the_selection(game, tier):
    for number in range(20):
        tier(f"name: World {number}.\nlevels: [{'{}, ' * 40}]", f"{number:02}")
    game.tap("ENTER")
    assert not game.shows("World 19.")
    game.tap("UP")
    assert game.shows("World 19.") and game.shows("Level 40") and not game.shows("World 1.")


@pytest.mark.parametrize(("fog", "is_shown"), [("none", True), (3, False)])
def test_the_preview_is_the_levels_own_maze_except_in_fog(game, tier, fog, is_shown):
    tier(f"levels: [{{size: 9x7, seed: 5, exit: edge, fog: {fog}}}]")
    game.tap("ENTER")
    own = make(game.app.campaign.selected.recipe).maze
    assert (preview_walls(game) == bytes(own.sides)) is is_shown
    assert game.screen.is_still is is_shown
    assert game.shows("Fog hides this maze") is not is_shown


@pytest.mark.parametrize(("fog", "is_shown"), [("none", True), (3, False)])
def test_a_designed_level_says_why_it_has_no_algorithm_and_is_hidden_by_fog_too(game, tier, fog, is_shown):
    tier(DESIGNED % fog)
    game.tap("ENTER", "RIGHT")
    assert game.shows("no algorithm to change") and not game.shows("Algorithm")
    assert (preview_walls(game) == bytes(game.app.campaign.selected.recipe.drawn.sides)) is is_shown


def test_the_minotaur_stands_in_the_preview_once_it_is_carved(game, tier):
    tier("levels: [{size: 9x7, seed: 2, algorithm: kruskal, loops: 50, minotaur: 4}]")
    game.tap("ENTER")
    right_half = (640, 0, 1280, 720)
    assert count(game.picture().crop(right_half), HIDE) == 0
    game.wait(3.5, frame=0.05)
    assert count(game.picture().crop(right_half), HIDE) > 30


@pytest.mark.parametrize(
    ("text", "idea"),
    [
        ("levels: [{}, {}, {digs: 1}]", PLAIN),
        ("grid: hex\nlevels: [{}, {gems: 2}]", "hex"),
        ("minotaur: 4\nlevels: [{digs: 1}, {gems: 1}, {doors: 1}, {gates: 1}]", "minotaur"),
        ("levels: [{digs: 1}, {gates: 1}, {doors: 1, minotaur: 4}, {minotaur: 4}, {minotaur: 4}]", MIXTURE),
    ],
)
def test_a_worlds_icon_follows_from_what_its_levels_hold(tmp_path, text, idea):
    (tmp_path / "a.yaml").write_text(text)
    assert idea_of(TierFile(tmp_path / "a.yaml").levels) == idea


def test_a_cleared_world_shows_its_routes_and_times_and_leads_to_the_next(game, worlds):
    runs = [play(game, "Two"), play(game, "One")]
    game.tap("ENTER")
    game.wait(1)
    times = [clock_text(run.seconds) for run in runs]
    total = sum(float(time.removeprefix("0:")) for time in times)
    for words in ("First cleared", *times, f"0:{total:04.1f} in all", "a perfect run", "Next: Middle"):
        assert game.shows(words)
    assert not game.shows("Aside")
    assert game.count(ROUTE) > 200
    game.tap("ENTER")
    assert game.window.caption.startswith("Three - ")


def test_a_worlds_screen_waits_through_a_retry_and_leaving_and_never_comes_again(game, worlds):
    play(game, "Three")
    game.tap("R")
    clear(game)
    game.tap("ESCAPE")
    assert game.on == "WorldCleared"
    play(game, "Three")
    game.tap("ESCAPE")
    assert game.on == "Title"


def test_a_worlds_screen_is_not_offered_at_a_pace_at_which_it_is_not_cleared(game, worlds):
    play(game, "Three")
    game.tap("R")
    game.app.settings.gentle = True
    clear(game)
    game.tap("ESCAPE")
    assert game.on == "Title"


def test_a_world_that_was_cleared_before_is_neither_celebrated_nor_offered_next(game, worlds, home):
    play(game, "Three")
    game.restart(home / "tiers")
    play(game, "Level 2")  # a bonus level of the cleared world
    assert game.shows("Next level")
    play(game, "One")
    play(game, "Two")
    game.tap("ENTER")
    assert game.shows("Next: Last")


def test_a_run_that_cannot_be_replayed_keeps_its_time_and_has_no_route(game, worlds):
    run = play(game, "One")
    records = game.app.records
    records.runs[0] = replace(records.runs[0], replay=b"damaged")
    play(game, "Two")
    game.tap("ENTER")
    game.wait(1)
    assert game.shows(f"One {clock_text(run.seconds)}") and game.shows("a perfect run")
    assert [card.board.has_lines for card in game.screen._cards] == [False, True]


def test_the_last_world_leads_to_the_ending_and_so_does_the_last_that_was_left(game, worlds, home):
    (home / "levels").mkdir()
    (home / "levels" / "mine.yaml").write_text("levels: [{name: Mine}]")
    game.wait(0.6)
    play(game, "Four")
    game.tap("ENTER", "ESCAPE")
    assert game.on == "Ending" and game.shows("3 levels of the main path are still to clear")
    for name in ("Four", "One", "Two", "Three"):
        play(game, name)
    game.tap("ENTER", "ENTER")
    steps = 7 + 7 + 2 + 4 + 5
    for words in ("3 bonus levels are waiting", f"{steps} Steps", "5 Tries", "4 of 4 cleared"):
        assert game.shows(words)
    game.tap("ENTER")
    assert game.on == "Title"


def test_a_crown_with_any_algorithm_is_the_levels_mark_and_counts_in_the_ending(game, worlds):
    play(game, "Four")
    runs = game.app.records.runs
    other = game.app.campaign.worlds[-1].levels[0].carved_by("prim").record_key
    runs[0] = replace(runs[0], seconds=0.5, ace=True, crown=False)
    runs.append(replace(runs[0], key=other, level_key=other, seconds=0.6, crown=True))
    game.tap("ENTER", "ENTER")
    assert game.shows("Crown 1 A Ace 0")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_nothing_moves_on_either_screen_with_reduced_motion(game, worlds, reduced_motion):
    game.app.settings.reduced_motion = reduced_motion
    play(game, "Four")
    for _screen in ("WorldCleared", "Ending"):
        game.tap("ENTER")
        game.wait(0.5)
        before = game.picture()
        game.wait(0.5)
        assert (game.picture() == before) is reduced_motion


def test_a_saved_run_and_a_choice_survive_a_level_becoming_a_bonus_in_another_file(game, tier, home):
    level = "{name: One, size: 9x2, seed: 1"
    tier(f"levels: [{level}}}]")
    game.tap("ENTER", "RIGHT")
    campaign = game.app.campaign
    played = campaign.stamped(campaign.as_chosen(campaign.selected))
    tier(f"levels: [{{name: New}}, {level}, bonus: true}}]")
    assert campaign.edited(played) is None
    tier("levels: [{name: New}]")
    tier(f"levels: [{{name: Other}}, {level}, bonus: true}}]", "b")
    campaign = game.restart(home / "tiers").app.campaign
    moved = campaign.as_written(played)
    assert (moved.name, moved.tier) == ("One", "b")
    assert campaign.as_chosen(moved).record_key == played.record_key
