"""The level screen, and tier files that change while they are played."""

import pytest

from game.rules.ticks import clock_text


def clear_the_first_level(game):
    game.tap("ENTER", "ENTER")
    run = game.skip_carving()
    game.wait_until(lambda: run.seconds > 0.4)  # This earns the ace, which bears a letter, and no crown.
    game.clear()
    return run


def test_the_chosen_algorithm_is_remembered_and_the_next_level_follows(game):
    game.tap("ENTER", "RIGHT", "RIGHT")
    game.restart().tap("ENTER", "ENTER")
    assert game.shows("Easy 1  ·  Kruskal")
    game.skip_carving()
    game.clear()
    game.tap("ENTER")
    assert game.window.caption.startswith("Seedling - carving")


def test_a_saved_tier_reloads_and_a_broken_one_shows_its_mistake(game, home):
    (home / "levels").mkdir()
    mine = home / "levels" / "mine.yaml"
    mine.write_text("levels:\n  - algoritm: prim\n")
    game.tap("ENTER", "UP")
    assert game.shows("did you mean `algorithm`?")
    game.tap("ENTER", "TAB")
    assert game.shows("First Steps")
    game.tap("UP")
    mine.write_text("levels: [{name: Mended, algorithm: growing-tree, size: 4, shape: ['##', '#.']}]")
    game.wait(0.6)
    assert game.shows("Mended")
    game.tap("RIGHT")  # the four after growing-tree need a rectangle
    assert game.shows("Weighted Prim instead of Growing tree")
    mine.unlink()
    game.wait(0.6)
    assert game.shows("First Steps")


def test_a_level_with_no_seed_shows_as_cleared_with_its_medal(game, tier):
    tier("levels: [{name: Any, size: 6x1}]")
    run = clear_the_first_level(game)
    game.tap("ESCAPE")
    assert game.shows(f"A Any {clock_text(run.seconds)}")  # the medal bears a letter


def test_an_edit_to_a_level_overrides_the_algorithm_that_was_chosen_for_it(game, tier):
    tier("levels: [{name: One, algorithm: dfs, seed: 1}]")
    game.tap("ENTER", "RIGHT")
    assert game.shows("Prim instead of Depth-first")
    tier("levels: [{name: One, algorithm: wilson, seed: 1}]")
    game.wait(0.6)
    assert game.shows("Wilson level's default")


def test_every_best_stays_in_view_when_the_algorithm_is_changed(game, tier):
    tier("levels: [{name: One, size: 6x4, algorithm: dfs, seed: 1}]")
    first = clock_text(clear_the_first_level(game).seconds)
    game.tap("ESCAPE", "RIGHT")
    assert game.shows(f"A One {first} Prim A {first} Depth-first")
    assert game.shows("Prim instead of Depth-first")
    game.tap("ESCAPE")
    second = clock_text(clear_the_first_level(game).seconds)
    game.tap("ESCAPE")
    assert game.shows(f"{first} Depth-first A {second} Prim") and first != second
    game.tap("ESCAPE")
    game.click_on("Records")
    game.click_on("Best times")
    assert all(map(game.shows, (first, second, "dfs-6x4-1", "prim-6x4-1")))


def test_next_level_stays_in_its_own_file_when_two_tiers_have_one_name(game, tier):
    for name in "ab":
        tier(f"name: Twin\nsize: 3x1\nlevels: [{{name: First}}, {{name: Second of {name}, size: 4x1}}]", name)
    game.tap("ENTER", "TAB", "ENTER")
    game.skip_carving()
    game.clear()
    game.tap("ENTER")
    assert game.window.caption.startswith("Second of b - carving")


@pytest.mark.parametrize("key", ["ENTER", "ESCAPE", "R", "N"])
def test_a_run_outlives_its_file(game, home, key):
    path = home / "gone.yaml"
    path.write_text("levels: [{name: Doomed, size: 4x1}, {name: Next}]")
    game.restart(path).tap("ENTER", "ENTER")
    game.skip_carving()
    path.unlink()
    game.clear()
    assert game.shows("Doomed cleared")
    game.tap(key)
    game.wait(1)
    assert game.shows("Doomed" if key in "RN" else "no tier files")


@pytest.mark.parametrize("key", ["R", "N"])
@pytest.mark.parametrize("moment", ["running", "paused", "result"])
def test_retry_and_new_maze_take_up_an_edit_to_the_levels_file(game, tier, key, moment):
    tier("levels: [{name: One, size: 4x1, seed: 1}]")
    game.tap("ENTER", "ENTER")
    game.skip_carving()
    {"running": game.draw, "paused": lambda: game.tap("ESCAPE"), "result": game.clear}[moment]()
    tier("levels: [{name: One, size: 9x2, seed: 1, fog: 3}]")
    game.tap(key)
    run = game.skip_carving()
    assert (run.maze.grid.width, run.rules.fog) == (9, 3)


def test_a_typo_saved_in_mid_run_is_told_at_once_and_retry_keeps_the_maze(game, tier):
    tier("levels: [{name: One, size: 4x1, seed: 1}]")
    game.tap("ENTER", "ENTER")
    maze = game.skip_carving().maze
    tier("levels:\n- {name: One, sise: 9x2}")
    game.wait(0.6)
    assert game.shows("a.yaml:2: the key `sise` is unknown; did you mean `size`?")
    game.tap("R")
    assert game.screen.run.maze == maze


def test_a_tiers_description_shows_and_a_mended_mistake_is_no_longer_told(game, tier):
    tier("levels: [{name: One}]")
    game.tap("ENTER")
    tier("levels: [{name: One, sise: 4}]")
    game.wait(0.6)
    tier("description: Keep your left hand on the wall.\nlevels: [{name: One}]")
    game.wait(0.6)
    assert game.shows("Keep your left hand on the wall.") and not game.shows("sise")


def test_retry_does_not_take_the_next_level_for_one_that_was_deleted(game, tier):
    tier("levels: [{name: One, size: 4x1, seed: 1}, {name: Two, size: 9x9}]")
    game.tap("ENTER", "ENTER")
    maze = game.skip_carving().maze
    tier("levels: [{name: Two, size: 9x9}]")
    game.tap("R")
    assert game.screen.run.maze == maze


def test_a_click_does_nothing_to_a_card_that_a_key_has_just_taken_away(game, tier):
    tier("levels: [{name: One}, {name: Two}, {name: Three}]")
    tier("levels: [{name: Other}]", "b")
    game.tap("ENTER")
    box = dict(game.texts())["Three"]
    game.tap("TAB")
    game.click((box.centre_x, box.centre_y))
    assert game.on == "Level" and game.app.campaign.selected.name == "Other"


def test_a_tier_that_is_broken_at_launch_is_told_of_on_the_title(game, home):
    (home / "levels").mkdir()
    (home / "levels" / "mine.yaml").write_text("levels:\n  - algoritm: prim\n")
    game.restart().draw()
    game.wait(1)
    assert game.on == "Title" and game.shows("mine.yaml:2") and game.shows("did you mean `algorithm`?")


def test_the_players_own_levels_are_not_in_the_campaigns_totals(game, home):
    (home / "levels").mkdir()
    (home / "levels" / "mine.yaml").write_text("levels: [{name: One}, {name: Two, gems: 2}]")
    game.tap("ENTER")
    assert game.shows("0 / 13 0 / 54")
    game.tap("ESCAPE")
    game.click_on("Records")
    assert game.shows("0 of 101 cleared")
