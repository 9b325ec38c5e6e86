"""Carving, running, the hint, fog and results, as they show on screen."""

from itertools import pairwise
from random import Random

import pytest
from PIL import ImageChops

from game.maze.algorithms import ALGORITHMS
from game.maze.codes import parse_code
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import WAYS
from game.maze.search import downhill, measure_distances, no_distances, rings
from game.maze.work import finish
from game.rules.level import Level
from tests.desktop import BLUE, GHOST, LIME, PAPER, RED, count, count_colourful
from tests.players import campaign

WALL, THREAD, WRONG_TURN = (0x1A, 0x20, 0x40), (0xE8, 0x94, 0x10), (0x8A, 0x4F, 0xD0)


def colours_at(game):
    """A function from a room, or the point midway between two, to the colour on screen there."""
    picture, camera = game.picture(), game.camera

    def at(room, other=None, shift=0.0):
        (x0, y0), (x1, y1) = camera.centre_of(room), camera.centre_of(other or room)
        nudge = shift * camera.room_size
        return picture.getpixel((int((x0 + x1) / 2 + nudge), int((y0 + y1) / 2 + nudge)))

    return at


def passages_in(game, colour):
    maze, at = game.screen.run.maze, colours_at(game)
    pairs = ((room, near) for room in maze.grid.rooms() for near in maze.neighbours(room) if near > room)
    return {pair for pair in pairs if at(*pair) == colour}


def as_passages(rooms):
    return {tuple(sorted(pair)) for pair in pairwise(rooms)}


def test_two_enters_start_the_first_level(game):
    game.tap("ENTER", "ENTER")
    assert game.window.caption == "First Steps - carving - Mazecarver"


@pytest.mark.parametrize("code", ["dfs-1x2-1", "prim-26x16-1", "kruskal-150x100-1", "wilson-26x16-1"])
def test_the_carving_takes_carve_time_at_any_size(game, code):
    game.start(Level(parse_code(code), carve_time=3))
    screen = game.screen
    while screen.carver.maze is None:
        game.app.update(0)
    game.wait(2.5)
    assert game.on == "Carving"
    game.wait(0.8)
    assert game.on == "Run"


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_each_algorithm_shows_its_caption_and_its_work(game, algorithm):
    game.start(Level(parse_code(f"{algorithm}-20x12-1")))
    game.wait(1.5)
    assert game.shows(ALGORITHMS[algorithm].caption)
    picture = game.picture()
    assert count_colourful(picture.crop((150, 90, 1130, 660))) > 1000
    assert count(picture, LIME) == count(picture, BLUE) == count(picture, RED) == 0


def test_the_board_shows_every_wall_and_passage_where_it_is(game):
    maze = game.play("kruskal-15x9-2-loops20").maze
    game.wait(2.5)  # until the cues have gone
    at, grid = colours_at(game), maze.grid
    for room in set(grid.rooms()) - {maze.exit, *maze.neighbours(maze.exit)}:
        for way, offset in enumerate(grid.offsets[room]):
            assert at(room, room + offset) == (PAPER if way in WAYS[maze.sides[room]] else WALL)
    assert (at(maze.entrance, shift=0.27), at(maze.exit, shift=0.14)) == (LIME, BLUE)


def test_the_countdown_holds_the_clock_until_it_ends_or_the_player_moves(game):
    run = game.play("dfs-9x1-1")
    assert (game.shows("3"), run.tick, game.window.caption) == (True, 0, "dfs-9x1-1 - ready - Mazecarver")
    game.wait(2.7)
    assert run.seconds == pytest.approx(1, abs=0.05)
    game.tap("R", "RIGHT")
    assert game.screen.run.walker.position[0] > 0.5
    assert game.window.caption == "dfs-9x1-1 - playing - Mazecarver"


@pytest.mark.parametrize(
    "pause",
    [lambda game: game.tap("ESCAPE"), lambda game: game.tap("P"), lambda game: game.event("on_deactivate")],
)
def test_a_pause_stops_the_clock_hides_the_board_lets_go_and_ends_in_a_countdown(game, pause):
    run = game.play("dfs-30x1-1")
    game.down("RIGHT")
    game.wait(0.5)
    pause(game)
    ticks = run.tick
    game.up("RIGHT")
    game.wait(2)
    assert (run.tick, game.count(BLUE), game.window.caption) == (ticks, 0, "dfs-30x1-1 - paused - Mazecarver")
    game.tap("ESCAPE")
    game.wait(1)
    assert (run.tick, game.count(BLUE) > 0) == (ticks, True)
    game.wait(1)
    assert run.walker.position == (5.5, 0.5)


def test_the_thread_rewinds_and_the_abandoned_branch_dims(game):
    maze = game.play("kruskal-12x8-3").maze
    route = list(maze.route)
    fork, branch = next(
        (index, near) for index in range(3, 20) for near in maze.neighbours(route[index]) if near not in route
    )
    game.walk([*route[: fork + 1], branch])
    game.wait(0.5)
    assert passages_in(game, THREAD) == as_passages([*route[: fork + 1], branch])
    game.walk([branch, *route[fork : fork + 3]])
    game.wait(0.5)
    assert passages_in(game, THREAD) == as_passages(route[: fork + 3])
    assert 100 < colours_at(game)(branch)[0] < 180


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.quick_cases("2")
def test_the_path_stays_a_shortest_one_and_the_thread_whole_wherever_the_player_goes(game, seed):
    run, random = game.play(f"prim-10x7-{seed}-loops{seed * 30}"), Random(seed)
    maze, grid = run.maze, run.maze.grid
    to_exit = no_distances(grid)
    list(rings(grid, maze.sides, maze.exit, to_exit))
    game.tap("H")
    walked = [maze.entrance]
    for step in range(60):
        ahead = random.choice([room for room in maze.neighbours(walked[-1]) if to_exit[room] > 2])
        game.walk([walked[-1], ahead])
        walked = walked[: walked.index(ahead) + 1] if ahead in walked else [*walked, ahead]
        if step > 15 and step % 6 == 0:
            game.wait(0.2)
            game.app.settings.reduced_motion = True  # the exit's ripple would tint the pixels that are read
            red = passages_in(game, RED)
            assert sorted(max(to_exit[room] for room in pair) for pair in red) == list(
                range(1, to_exit[ahead] + 1)
            )
            assert any(ahead in pair for pair in red)
            assert passages_in(game, THREAD) == as_passages(walked) - red


def test_the_hint_shows_its_cost_first_and_a_wave_before_the_path(game):
    run = game.play("dfs-26x16-1", hint_cost=5, hints=2)
    assert game.shows("Show path (+5 s, no medal, 2 left)")
    paper = game.count(PAPER)
    game.tap("H")
    game.wait(0.7)
    assert game.count(RED) == 0
    assert game.count(PAPER) < paper * 0.8
    game.wait(0.85)
    game.app.settings.reduced_motion = True
    assert passages_in(game, RED) == as_passages(run.maze.route)
    assert game.shows("+5 s hint")
    game.tap("F1")
    assert game.count(RED) == 0


@pytest.mark.parametrize("level", campaign(), ids=lambda level: level.name)
@pytest.mark.quick_cases("First Steps", "Six Ways", "Sandstorm")
def test_h_draws_red_on_every_shipped_level(game, level):
    game.start(level, skip_carving=True)
    game.wait_until(lambda: game.on == "Run")
    game.tap("H")
    game.wait(1.6)
    assert game.count(RED) > 100


def test_fog_rolls_in_and_hides_all_that_was_never_in_sight(game):
    run = game.play("wilson-20x12-5", fog=3)
    maze = run.maze
    game.down("TAB")
    assert colours_at(game)(maze.route[30])[0] > 200
    game.wait(1.5)
    assert colours_at(game)(maze.route[30]) == WALL
    game.walk(maze.route[:15])
    game.wait(0.5)
    at, seen = colours_at(game), {room for step in maze.route[:15] for room in maze.within(3, step)}
    exit_x, exit_y = maze.grid.place(maze.exit)
    for room in maze.grid.rooms():
        x, y = maze.grid.place(room)
        if max(abs(x - exit_x), abs(y - exit_y)) > 3:
            assert (at(room, shift=0.2) != WALL) == (room in seen)
    assert at(maze.exit, shift=0.14) == BLUE


def test_neither_the_minimap_nor_the_overview_sees_through_fog(game):
    game.play("prim-100x60-1", fog=2)
    game.wait(3)

    def lit():
        colours = game.picture().crop((0, 80, 1280, 670)).getcolors(1280 * 590)
        return sum(number for number, (r, g, b) in colours if r > 60 and abs(r - b) < 30)

    assert game.screen.view.follows
    assert lit() < 6 * game.camera.room_size**2
    game.down("TAB")
    game.wait(1)
    assert lit() < 1000


def test_the_camera_follows_in_a_large_maze_and_tab_shows_the_whole(game):
    maze = game.play("dfs-200x120-1").maze
    game.walk(maze.route[:400])
    game.wait(1)
    game.draw()
    camera = game.camera
    assert camera.room_size >= 20
    assert camera.box.holds(camera.centre_of(maze.route[399]))
    assert not camera.box.holds(camera.centre_of(maze.exit))
    assert game.count(BLUE) > 150  # the pointer
    game.down("TAB")
    game.wait(1)
    game.draw()
    camera = game.camera
    assert all(camera.box.holds(camera.centre_of(room)) for room in (maze.entrance, maze.grid.room(199, 119)))


def test_a_huge_maze_starts_at_once_can_be_cancelled_and_is_no_moire(game):
    game.start(Level(parse_code("dfs-1000x1000-1")))
    game.wait(0.1)
    assert game.screen.carver.cursor.step > 0
    assert game.screen.carver.maze is None
    game.tap("ESCAPE")
    assert game.on == "Title"
    game.play("kruskal-500x400-1")
    game.down("TAB")
    game.wait(1)
    assert len(game.picture().crop((500, 250, 700, 450)).getcolors(200 * 200)) < 4


def test_time_up_keeps_the_route_secret_and_retry_needs_no_carving(game):
    maze = game.play("prim-12x8-1", time_limit=1).maze
    game.wait_until(lambda: game.on == "Result")
    game.wait(0.5)
    assert game.window.caption == "prim-12x8-1 - time up - Mazecarver"
    assert game.count(RED) == 0 and game.shows("Your way") and not game.shows("Shortest route")
    game.tap("R")
    assert (game.on, game.screen.run.maze) == ("Run", maze)
    game.tap("N")
    assert game.on == "Carving"
    assert game.skip_carving().maze != maze


def test_the_result_has_the_figures_and_the_replay_is_the_same_run(game):
    run = game.play("kruskal-8x6-2")
    game.walk(run.maze.route[:2])
    game.walk(run.maze.route[1::-1])
    game.clear()
    assert game.shows(f"Steps {run.maze.steps + 2}, shortest {run.maze.steps}")
    assert game.shows("Ace") and run.medal == "gold"
    game.tap("C")
    assert game.window.get_clipboard_text() == "kruskal-8x6-2"
    game.tap("V")
    replay = game.screen.view.run
    game.wait_until(lambda: game.on == "Result")
    assert (replay.footsteps, replay.clock) == (run.footsteps, run.clock)
    assert len(game.app.records.runs) == 1


def test_the_ghost_runs_the_best_time_and_can_be_switched_off(game):
    game.play("dfs-12x1-1")
    assert game.count(GHOST) < 20
    game.clear()
    game.tap("R", "LEFT")
    game.wait(0.5)
    assert game.count(GHOST) > 200
    game.tap("G")
    assert game.count(GHOST) < 20


def test_a_rush_goes_from_maze_to_maze_survives_a_restart_and_ends_in_the_table(game):
    game.click_on("Rush")
    first = game.skip_carving().maze
    game.clear()
    second = game.skip_carving().maze
    assert second.grid.room_count > first.grid.room_count
    game.walk(second.route[:3])
    clock = game.screen.run.clock
    run = game.restart().continue_run()
    assert (run.walker.room, run.clock) == (second.route[2], clock)
    game.wait_until(lambda: game.on == "Result")
    [score] = game.app.records.rush_scores(gentle=False)
    assert game.shows(f"{score.score:,} 1 maze  ·  a new high score")
    game.tap("ESCAPE")
    assert not game.shows("Continue")


def test_a_hint_in_a_rush_is_shown_as_time_lost(game):
    game.click_on("Rush")
    run = game.skip_carving()
    assert game.shows("Show path (−8 s, half points)")
    game.tap("H")
    game.wait_until(lambda: run.hints)
    assert game.shows("0:21.9 −8 s hint")


def test_a_rush_with_no_maze_cleared_takes_no_place(game):
    game.click_on("Rush")
    game.skip_carving()
    game.wait_until(lambda: game.on == "Result")
    assert game.shows("Rush over")
    assert not game.shows("place")
    assert game.app.records.rush_scores(gentle=False) == []


def test_the_daily_maze_starts_a_streak(game):
    game.click_on("Daily")
    assert game.screen.carver.recipe.code.endswith("-42x24-20261226-loops10")
    game.skip_carving()
    game.clear()
    game.tap("ESCAPE")
    assert game.shows("1 day running")
    game.click_on("Records")
    assert game.shows("Daily 2026-12-26")


def test_custom_takes_typed_values_and_explains_wrong_ones(game):
    game.click_on("Custom")
    game.click_on("Code")
    game.type("prims-7x5-12")
    game.tap("ENTER", "DOWN", "DOWN", "DOWN")
    game.type("2000")
    game.tap("ENTER")
    assert game.shows("a side is 1 to 1000")
    game.event("on_text_motion", 0xFF08)
    game.event("on_text_motion", 0xFF08)
    game.tap("ENTER", "DOWN", "RIGHT")
    game.click_on("Twists")
    game.tap("RIGHT", "DOWN", "RIGHT")
    game.click_on("Play")
    assert game.skip_carving().rules.fog == 12
    assert game.window.caption.startswith("prim-20x6-12-loops5 - ")


@pytest.mark.parametrize("leave", [lambda game: game.tap("DOWN"), lambda game: None], ids=["down", "click"])
def test_a_typed_value_counts_without_enter(game, leave):
    game.click_on("Custom")
    game.click_on("Width")
    game.type("7")
    leave(game)
    game.click_on("Play")
    assert game.skip_carving().maze.grid.width == 7


def test_letters_typed_on_the_code_row_are_text_and_not_keys(game):
    game.click_on("Custom")
    game.tap("UP")
    game.type("sidewinder-5x4-3")
    game.tap("ENTER", "ENTER")
    assert game.window.caption.startswith("sidewinder-5x4-3 - carving")


def test_a_new_maze_follows_the_pace_that_was_set_in_the_pause(game):
    game.play("dfs-9x1-1")
    game.tap("ESCAPE")
    game.click_on("Settings")
    game.click_on("Slower pace")
    game.tap("ESCAPE", "N")
    assert game.skip_carving().rules.gentle


def test_a_min_route_that_cannot_be_met_is_explained_on_screen(game, home):
    (home / "one.yaml").write_text("levels:\n  - {size: 6x6, algorithm: prim, min_route: 35, seed: 1}\n")
    game.restart(home / "one.yaml").tap("ENTER", "ENTER")
    game.wait_until(lambda: game.screen.carver.job.problem)
    assert game.shows("min_route 35 cannot be met")
    game.tap("ENTER", "ESCAPE")
    assert game.on == "Level"


def test_trouble_with_the_records_is_told_and_the_game_plays_on(game, home):
    game.app.records.close()
    (home / "records.sqlite").write_bytes(b"not a database" * 100)
    game.restart().wait(0.1)
    assert game.shows("records.damaged")
    game.play("dfs-3x1-1")
    game.clear()
    assert len(game.app.records.runs) == 1


def test_following_the_hint_through_loops_shows_no_wrong_turn(game):
    game.click_on("Daily")
    maze = game.skip_carving().maze
    to_exit = finish(measure_distances(maze.grid, maze.sides, maze.exit))[0]
    hinted = list(downhill(maze.grid, maze.sides, to_exit, maze.entrance))
    assert hinted != list(maze.route), "this maze has only one shortest route"
    game.walk(hinted)
    game.wait_until(lambda: game.on == "Result")
    game.wait(1)
    assert game.shows("Efficiency 100 %") and not game.shows("Costliest wrong turn")
    assert game.count(WRONG_TURN) < 200  # the key under the board


def test_a_rushs_pause_shows_the_time_left(game):
    game.click_on("Rush")
    run = game.skip_carving()
    game.wait_until(lambda: run.tick >= 5 * 120)
    game.tap("ESCAPE")
    assert game.shows("0:25.0 left") or game.shows("0:24.9 left")


@pytest.mark.parametrize("size", [(1280, 720), (480, 640)])
@pytest.mark.parametrize("screen", ["Title", "Run"])
def test_a_notice_takes_the_place_of_the_keys_and_covers_nothing(game, screen, size):
    game.resize(*size)
    game.app.settings.reduced_motion = True
    if screen == "Run":
        game.play("dfs-26x16-1")
        game.wait(2)
        game.screen.update = lambda seconds: None
    game.draw()
    game.wait(3)
    before = game.picture()
    keys = min(box.y for text, box in game.texts() if text in ("Move", "Select"))
    game.app.footer.warn("Something went wrong, and there is a good deal to be said about it. " * 3)
    game.wait(0.5)
    _, top, _, _ = ImageChops.difference(before, game.picture()).getbbox()
    assert top > (keys - 12) * game.app.painter.scale


def test_a_long_search_for_min_route_says_how_far_it_is(game):
    game.start(Level(Recipe("dfs", 100, 100, 1, min_route=7000)))
    game.wait(0.5)
    assert game.shows("Looking for a route of 7,000 steps: seed")
