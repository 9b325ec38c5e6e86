import json

import pytest

from game.look.colours import KEY_COLOURS, as_bytes
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.log import acts
from game.maze.solvers import SOLVERS
from game.maze.things.door import Door
from game.maze.things.gate import Gate
from game.ui.screens.watch.watch import WatchScreen
from game.ui.watch.lineup import READY_MADE, Lineup
from tests.desktop import BLUE, LIME, PAPER, RED
from tests.ui.pad import Pad


def watch(game, algorithms, solvers="", size=(9, 7), seed=5, **more):
    game.app.push(WatchScreen(game.app, Lineup.of(algorithms, Recipe("dfs", *size, seed, **more), solvers)))
    game.wait(0.2)
    game.draw()
    return game.screen.timeline


def until_solved(game):
    timeline = game.screen.timeline
    game.wait_until(lambda: timeline.moment > timeline.solved_at + 0.6)
    game.draw()
    return timeline.panes


@pytest.fixture
def timeline(game):
    return watch(game, "wilson kruskal")


def cells(timeline):
    return [list(map(pane.cursor.state, pane.grid.rooms())) for pane in timeline.panes]


def test_the_title_leads_to_dfs_prim_and_kruskal_on_ever_new_seeds(game):
    game.click_on("Watch")
    timeline = game.screen.timeline
    assert [each.recipe.algorithm for each in timeline.panes] == ["dfs", "prim", "kruskal"]
    (seed,) = {each.recipe.seed for each in timeline.panes}
    game.wait(27)
    assert timeline.panes[0].recipe.seed == seed + 1


def test_it_carves_marks_solves_compares_and_with_a_seed_holds_until_rewound(game, timeline):
    game.wait(13)
    assert game.count(LIME) == game.count(BLUE) == 0
    game.wait(1.9)
    paper, maze = game.count(PAPER), make(Recipe("kruskal", 9, 7, 5))[1]
    assert game.count(LIME) > 0 and game.count(BLUE) > 0 and game.count(RED) == 0
    assert game.shows(
        f"Route of {maze.steps} steps, with {maze.junctions} junctions. {maze.dead_ends} dead ends."
    )
    game.wait(2.5)
    assert game.count(PAPER) < paper / 2 and game.count(RED) == 0
    game.wait(30)
    assert game.count(RED) > 2000 and timeline.panes[0].recipe.seed == 5
    assert game.shows(f" {maze.steps} Dead ends") and game.shows(f" {9 * 6 + 8 * 7} ")  # a step a wall
    game.tap("BACKSPACE")
    assert game.count(RED) == 0 and timeline.moment < 0.1


@pytest.mark.parametrize(
    "pair", [*((name, "") for name in ALGORITHMS), *(("prim", name) for name in SOLVERS)], ids=" ".join
)
@pytest.mark.quick_cases("dfs ", "prim ", "kruskal ", "prim bfs", "prim astar")
def test_while_paused_every_press_is_one_step_and_changes_the_picture(game, pair):
    game.resize(640, 480)
    timeline = watch(game, *pair, size=(4, 3), seed=3)
    (pane,), pictures = timeline.panes, []
    game.tap("LEFT", "BACKSPACE")
    first = pane.log.last_step + 1 if pair[1] else 0
    game.tap(*["RIGHT"] * first)
    for step in range(min(40, pane.shown_log.last_step)):
        game.wait(0.5, frame=0.1)
        assert pane.playhead.cursor.step == step
        pictures.append(game.picture().crop(game.app.painter.snapped(game.screen.gallery.cameras[0].box)))
        assert pictures[-2:-1] != pictures[-1:], step
        game.tap("RIGHT")
    game.tap("LEFT", "LEFT")
    assert pane.playhead.cursor.step == step - 1


def test_playing_backwards_takes_the_path_and_the_maze_away_again(game, timeline):
    game.wait(19.5)
    game.tap("R", "UP", "UP")
    game.wait(6)
    assert timeline.paused
    assert {state for pane in cells(timeline) for state in pane} == {(0, 0)}
    assert game.count(RED) == game.count(LIME) == 0


def test_dragging_the_timeline_back_equals_having_played_to_there(game, timeline):
    game.tap("SPACE")
    line = game.screen.view.bar

    def drag_to(*shares):
        game.mouse("press", (line.x, line.centre_y))
        for share in shares:
            game.mouse("drag", (line.x + share * line.width, 300))
            game.wait(0.05)
        game.mouse("release", (0, 0))
        return cells(timeline)

    assert drag_to(0.3) == drag_to(0.9, 0.3) != drag_to(0.4)


def test_zooming_keeps_the_room_under_the_pointer_and_dragging_pans(game, timeline):
    def camera():
        game.draw()
        return game.screen.gallery.cameras[1]

    whole = camera()
    point = whole.point((6, 2))
    game.event("on_mouse_scroll", *game.pixel(point), 0, 1)
    zoomed = camera()
    assert zoomed.room_size > whole.room_size * 1.4
    assert zoomed.place(point) == pytest.approx((6, 2), abs=0.1)
    game.mouse("press", point)
    game.mouse("drag", (point[0] + 40, point[1]))
    assert camera().point((6, 2))[0] == pytest.approx(zoomed.point((6, 2))[0] + 40, abs=1)
    game.event("on_text", "-")
    assert camera() == whole


def test_one_key_colours_by_distance_and_one_plays_the_selected_maze(game, timeline):
    game.wait(14.8)
    game.tap("P", "H")
    game.wait(1)
    assert game.count(PAPER) < 5000
    game.tap("TAB", "ENTER")
    game.wait_until(lambda: game.on == "Run", seconds=1)
    assert game.screen.run.maze == make(Recipe("kruskal", 9, 7, 5))[1]


def test_the_set_up_changes_on_screen_and_is_remembered(game, timeline):
    game.tap(
        "V", "DOWN", "DOWN", "RIGHT", "DOWN", "DOWN", "RIGHT", "DOWN", "LEFT", "DOWN", "DOWN", "RIGHT", "DOWN"
    )
    game.type("9999")
    game.tap("ESCAPE", "DOWN")
    game.type("77")
    game.tap("ENTER", "ESCAPE")
    for _ in range(2):
        codes = [each.recipe.code for each in game.screen.timeline.panes]
        assert codes == [f"{name}-10x7-77" for name in ("aldous-broder", "kruskal", "dfs", "blobby")]
        game.restart().click_on("Watch")


def test_a_stored_set_up_that_makes_no_sense_is_told(game, home):
    (home / "settings.json").write_text(json.dumps({"version": 2, "watch": {"mazes": ["prim-0"]}}))
    game.restart().click_on("Watch")
    assert game.shows("is no set-up") and len(game.screen.timeline.panes) == 3


def test_the_first_lesson_shows_weights_and_a_refusal_and_ends_in_one_tree(game):
    game.click_on("Watch")
    game.tap("V", "RIGHT", "ESCAPE", "TAB")
    kruskal = game.screen.timeline.panes[1]
    game.wait_until(lambda: kruskal.shown_log.step(kruskal.cursor.step).verb == acts.REJECT)
    words = [text for text, _ in game.texts()]
    assert all(words.count(str(weight)) >= 2 for weight in range(1, 39))
    assert game.shows("else: leave it standing") and game.shows("opening it would make a loop")
    assert len({pane.maze.sides for pane in until_solved(game)}) == 1


def test_at_true_pace_all_take_the_same_steps_a_second_and_aldous_broder_is_left_behind(game):
    timeline = watch(game, "prim dfs aldous-broder")
    game.tap("T")
    game.wait(4)
    assert all(35 <= pane.log.work_at(pane.cursor.step) <= 37 for pane in timeline.panes)
    assert game.shows("true pace") and game.shows(" steps 7 3")  # drawn from the right
    game.wait(11)
    assert [pane.finished for pane in timeline.panes] == [True, True, False]


def test_solvers_race_at_one_pace_and_one_that_fails_says_why(game):
    game.app.push(WatchScreen(game.app, READY_MADE["Lost among islands"][0]))
    timeline = game.screen.timeline
    game.wait(5)
    assert len({int(pane.shown_log.work_at(pane.playhead.cursor.step)) for pane in timeline.panes}) == 1
    tremaux = until_solved(game)[1].search
    assert game.shows("Its wall is an island")
    assert game.shows(
        f"Visited {tremaux.visited[-1]} rooms. Path of {tremaux.found} steps, shortest {tremaux.maze.steps}."
    )


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "round", "weave"])
@pytest.mark.quick_cases("square")
def test_clicks_move_the_ends_and_the_walls_and_the_solvers_run_again(game, grid):
    watch(game, "kruskal", "bfs astar", grid=grid)
    maze = until_solved(game)[0].search.maze
    route = [room for room in maze.route if len(maze.grid.stacked(room)) == 1]
    room, ahead = next(pair for pair in maze.passages(maze.route[3:]) if {*pair} <= {*route})

    def click(place):
        game.click(game.screen.gallery.cameras[1].point(place))
        return [pane.search.found for pane in until_solved(game)]

    wall = maze.grid.between(room, maze.grid.way_to(room, ahead), 0.5)
    assert click(wall) == [None, None] and game.shows("the exit is not there")
    assert click(wall) == [maze.steps] * 2
    assert click(maze.grid.centre(ahead)) == [maze.depths[ahead]] * 2
    click(maze.grid.centre(maze.entrance))
    assert click(maze.grid.centre(room)) == [1, 1]


def click_wall(game, room, ahead):
    grid = game.screen.timeline.panes[0].grid
    game.draw()
    game.click(game.screen.gallery.cameras[0].point(grid.between(room, grid.way_to(room, ahead), 0.5)))


def wall_in(game, room):
    for ahead in list(game.screen.timeline.panes[0].search.maze.neighbours(room)):
        click_wall(game, room, ahead)
    assert not list(game.screen.timeline.panes[0].search.maze.neighbours(room))


def watch_solved(game, solvers, **more):
    """Returns the maze, in a small window and at the highest speed, so that the test is quick."""
    game.resize(800, 600)
    watch(game, "kruskal", solvers, **more).speed = 64
    return until_solved(game)[0].maze


def save_print(game, row):
    game.click_on(row)
    assert game.screen.is_saving.result(60).stat().st_size > 0


@pytest.mark.quick_cases("square-entrance", "hex-exit", "round-key")
@pytest.mark.parametrize("walled_in", ["entrance", "exit", "key"])
@pytest.mark.parametrize("grid", GRIDS)
def test_with_no_way_out_a_race_is_refused_and_every_other_key_works(game, grid, walled_in):
    maze = watch_solved(game, "dfs tremaux", grid=grid, size=(9, 9), doors=1)
    (door,) = maze.things_of(Door)
    wall_in(game, {"entrance": maze.entrance, "exit": maze.exit, "key": door.key}[walled_in])
    assert [pane.search.found for pane in until_solved(game)] == [None, None]

    game.tap("O")
    assert game.on == "Watch" and game.shows("no way out, so nobody could win")

    game.tap("E")
    assert game.on == "Print" and game.shows("no way out, so its print can show no solution")
    game.click_on("Solution")
    save_print(game, "Save a PDF")
    save_print(game, "Save a PNG")
    game.tap("ESCAPE")

    other_keys = "H L LEFT LEFT RIGHT TAB PAGEUP PAGEDOWN X X T R DOWN UP P B ESCAPE V ESCAPE BACKSPACE"
    for key in other_keys.split():
        game.tap(key)
        game.draw()
    assert game.on == "Watch" and game.screen.timeline.panes[0].search.found is None

    game.tap("ENTER")
    assert game.on == "Watch" and game.shows("no way out, so it cannot be played")


def test_the_list_of_keys_refuses_such_a_race_too_until_a_wall_is_opened_again(game):
    maze = watch_solved(game, "bfs")
    wall_in(game, maze.exit)
    until_solved(game)
    game.type("?")
    game.click_on("Race the solver in this maze")
    assert game.on == "Watch" and game.shows("nobody could win")
    click_wall(game, maze.exit, maze.route[-2])
    until_solved(game)
    game.tap("O")
    game.wait_until(lambda: game.on == "Race")


@pytest.mark.quick_cases("square")
@pytest.mark.parametrize("grid", GRIDS)
def test_a_key_that_is_walled_in_but_not_needed_leaves_a_race_that_can_be_won(game, grid):
    maze = watch_solved(game, "dfs", grid=grid, size=(9, 9), doors=1)
    (door,) = maze.things_of(Door)
    wall_in(game, door.key)
    game.click(game.screen.gallery.cameras[0].centre_of(door.room))  # the exit, before the door
    assert until_solved(game)[0].search.found == maze.depths[door.room]
    game.tap("O")
    game.wait_until(lambda: game.on == "Race")
    race = game.screen.race
    game.wait_until(lambda: race.winner)
    assert race.winner.solver == "dfs"


@pytest.mark.parametrize("key", ["O", "E", "ENTER"])
def test_an_edited_maze_is_not_raced_printed_or_played_with_the_route_from_before_the_edit(game, key):
    maze = watch_solved(game, "dfs")
    room, ahead = maze.route[:2]
    wall = game.screen.gallery.cameras[0].point(maze.grid.between(room, maze.grid.way_to(room, ahead), 0.5))
    game.mouse("press", wall)
    game.mouse("release", wall)
    game.down(key)  # before any frame has worked on the new maze
    assert game.on == "Watch" and game.shows("Try again in a moment")


def test_rewound_past_an_edit_the_caption_is_that_of_the_maze_as_it_was_carved(game):
    maze = watch_solved(game, "")
    wall_in(game, maze.exit)
    until_solved(game)
    timeline = game.screen.timeline
    game.tap("P")
    timeline.go_to(timeline.solve_from - 0.1)
    game.wait(0.1)
    assert game.shows(f"Route of {maze.steps} steps, with {maze.junctions} junctions.")


def test_the_footer_shows_six_keys_and_the_rest_stand_behind_a_question_mark(game, timeline):
    assert game.shows("P Pause ← → Step L Lesson V Set up ? More Esc Back") and not game.shows("Large text")
    game.type("?")
    before = game.app.painter.scale
    game.click_on("Large text")
    game.draw()
    assert (game.on, game.app.painter.scale) == ("Watch", pytest.approx(1.3 * before))


def test_a_gamepad_reaches_the_rest_too(game, timeline):
    pad = Pad(game)
    pad.tap("start")
    game.window.gamepads.on_button_press(pad.controller, "rightstick")
    pad.tap(*["dpdown"] * 10, "a")
    assert game.on == "Watch" and game.shows("wander from it at random")


def test_a_key_that_the_player_had_bound_is_not_taken_by_the_lesson(game, home):
    keys = {"up": ["I"], "left": ["J"], "down": ["K"], "right": ["L"]}
    (home / "settings.json").write_text(json.dumps({"version": 1, "keys": keys}))
    game.restart().click_on("Watch")
    assert game.shows("J L Step F7 Lesson")


def test_ambient_shows_no_word_and_drifts_through_algorithms_grids_and_palettes(game, timeline):
    game.tap("B")
    seen = []
    while len(seen) < 3:
        assert game.texts() == []
        game.wait(1, frame=0.1)
        if game.screen.drift.count > len(seen):
            recipe = game.screen.drift.timeline.panes[0].recipe
            seen.append((recipe.algorithm, recipe.grid, game.screen.palette.corridor))
    assert [len(set(column)) for column in zip(*seen, strict=True)] == [3, 3, 3]
    game.tap("K")
    assert game.on == "Watch"


def test_the_title_goes_ambient_when_left_alone_and_play_is_still_two_presses_away(game):
    game.wait(46, frame=0.1)
    assert game.on == "Ambient"
    game.tap("ENTER", "ENTER")
    assert game.on == "Carving"


def test_the_calendar_names_its_month_and_weekdays_in_the_language_that_is_chosen(game):
    game.click_on("Records")
    assert game.shows("Daily, December") and game.shows("M T W T F S S")
    game.app.choose_language("ko")
    assert game.shows("데일리, 12월") and game.shows("월 화 수 목 금 토 일")


def test_panes_and_card_say_which_solver_did_not_dig_and_why_another_failed(game):
    watch(game, "kruskal", "bfs dfs bidirectional tremaux", size=(12, 9), seed=3, digs=2, gates=4).speed = 64
    until_solved(game)
    assert game.shows("2 digs") and game.shows("steps without digging, shortest")
    assert game.shows("Depth-first: It solved the maze without digging.")
    assert game.shows("Bidirectional, Trémaux: It cannot reckon with gates")


def test_a_star_marks_each_dig_of_the_path_and_goes_when_the_path_is_rubbed_out(game):
    maze = watch_solved(game, "bfs", digs=2)
    timeline = game.screen.timeline
    game.wait(0.5)
    digs = maze.digs_along(timeline.panes[0].search.path)
    assert len(digs) == 2

    def colours_on_dug_walls():
        picture = game.picture()
        camera = game.screen.gallery.cameras[0]
        middles = [maze.grid.between(room, maze.grid.way_to(room, ahead), 0.5) for room, ahead in digs]
        scale = game.app.painter.scale
        points = [camera.point(middle) for middle in middles]
        return {picture.getpixel((round(x * scale), round(y * scale))) for x, y in points}

    assert colours_on_dug_walls() == {(255, 255, 255)}  # the heart of the star
    game.tap("P")
    timeline.go_to(timeline.solve_from + 0.01)
    game.wait(0.5)
    assert not colours_on_dug_walls() & {(255, 255, 255), RED}


@pytest.mark.parametrize(("solver", "opens_it"), [("bfs", True), ("bidirectional", False)])
def test_a_door_fades_only_for_a_solver_that_has_reached_its_key(game, solver, opens_it):
    timeline = watch(game, "kruskal", solver, doors=1)
    game.tap("P")
    timeline.go_to(timeline.solve_from - 0.01)
    game.wait(0.5)
    door_and_key = game.count(as_bytes(KEY_COLOURS[0]))
    timeline.go_to(timeline.solved_at)
    game.wait(0.5)
    assert timeline.panes[0].is_solved and door_and_key > 0
    assert (game.count(as_bytes(KEY_COLOURS[0])) < door_and_key * 0.7) == opens_it


def test_a_solver_that_cannot_handle_gates_is_refused_a_race_and_the_others_run(game):
    watch_solved(game, "tremaux", gates=2)
    assert not game.shows("Race")
    game.tap("O")
    assert game.on == "Watch" and game.shows("Trémaux cannot race here. It cannot reckon with gates")
    game.restart()  # The message would still cover the footer.
    watch_solved(game, "tremaux dfs", gates=2)
    assert game.shows("Race Depth-first")
    game.tap("O")
    assert game.on != "Watch"


def test_the_set_up_warns_of_what_a_solver_cannot_do_and_remembers_digs_and_gates(game):
    watch(game, "kruskal", "dfs tremaux", seed=None, digs=2, gates=2)
    game.tap("V", "DOWN", "DOWN")
    assert game.shows("It does not dig.")
    game.tap("DOWN")
    assert game.shows("It cannot reckon with gates")
    game.tap("RIGHT", "ESCAPE")
    game.restart().click_on("Watch")
    panes = game.screen.timeline.panes
    assert [pane.solver.name for pane in panes] == ["dfs", "random-mouse"]
    assert {(pane.recipe.digs, pane.recipe.gates) for pane in panes} == {(2, 2)}


def test_seeds_that_are_chosen_to_suit_digs_do_not_repeat(game):
    game.resize(480, 360)
    timeline = watch(game, "kruskal", "bfs", seed=None, digs=1)
    timeline.speed = 64
    seeds = []
    for _maze in range(4):
        (pane,) = timeline.panes
        game.wait_until(lambda pane=pane: timeline.panes[0] is not pane)
        seeds.append(pane.recipe.seed)
    assert len(set(seeds)) == 4


@pytest.mark.sweep
@pytest.mark.parametrize("grid", GRIDS)
def test_no_key_or_edit_crashes_a_maze_with_digs_and_gates(game, grid):
    game.resize(480, 360)
    keys = "L LEFT RIGHT P SPACE TAB H T X R PAGEUP PAGEDOWN UP DOWN BACKSPACE N V E B ENTER O"
    for key in keys.split():
        timeline = watch(game, "kruskal", "astar dfs tremaux", size=(11, 9), grid=grid, digs=2, gates=3)
        timeline.speed = 64
        maze = until_solved(game)[0].maze
        gate = maze.things_of(Gate)[0]
        click_wall(game, gate.tail, gate.head)
        assert gate not in timeline.panes[0].edited_maze.things
        click_wall(game, *maze.digs_along(maze.route)[0])
        game.wait(0.2)
        assert timeline.panes[0].edited_maze.digs == 2
        game.tap(key)
        game.wait(0.3)
        game.draw()


def test_gates_that_were_drawn_keep_a_solver_out_of_a_race_too(game):
    drawn = Recipe.of_drawing(make(Recipe("kruskal", 9, 7, 5, gates=2)).maze)
    game.app.push(WatchScreen(game.app, Lineup((drawn,), ("wall-follower",))))
    game.wait(0.2)
    game.tap("O")
    assert game.on == "Watch" and game.shows("Wall follower cannot race here.")
