import pytest

from game.maze.build import make
from game.maze.recipe import Recipe
from game.ui.screens.watch import WatchScreen
from tests.desktop import BLUE, LIME, PAPER, RED


@pytest.fixture
def timeline(game):
    game.app.push(WatchScreen(game.app, [Recipe(name, 9, 7, 5) for name in ("wilson", "kruskal")]))
    game.wait(0.2)
    game.draw()
    return game.screen.timeline


def cells(timeline):
    return [list(map(pane.cursor.state, pane.grid.rooms())) for pane in timeline.panes]


def test_the_title_screen_leads_to_dfs_prim_and_kruskal(game):
    game.click_on("Watch")
    assert [each.recipe.algorithm for each in game.screen.timeline.panes] == ["dfs", "prim", "kruskal"]
    assert len({each.recipe.seed for each in game.screen.timeline.panes}) == 1


def test_it_carves_marks_floods_solves_and_goes_on_to_the_next_seed(game, timeline):
    game.wait(13)
    assert game.count(LIME) == game.count(BLUE) == 0
    game.wait(1.9)
    paper = game.count(PAPER)
    assert game.count(LIME) > 0 and game.count(BLUE) > 0 and game.count(RED) == 0
    game.wait(1.9)
    assert game.count(PAPER) < paper / 2 and game.count(RED) == 0
    game.wait(2)
    assert game.count(RED) > 2000
    maze = make(Recipe("kruskal", 9, 7, 5))[1]
    assert game.shows(
        f"Route of {maze.steps} steps, with {maze.junctions} junctions. {maze.dead_ends} dead ends."
    )
    game.wait(3)
    assert (game.count(RED), timeline.panes[0].recipe.seed) == (0, 6)


def test_an_arrow_pauses_and_goes_exactly_one_step_either_way(game, timeline):
    game.wait(5)
    game.tap("RIGHT")
    pane, before = timeline.panes[0], cells(timeline)[0]
    start = pane.cursor.step
    for name, steps in (("RIGHT", range(1, 30)), ("LEFT", range(28, -1, -1))):
        for step in steps:
            game.tap(name)
            game.wait(0.1)
            assert pane.cursor.step == start + step
    assert cells(timeline)[0] == before


def test_playing_backwards_takes_the_path_and_the_maze_away_again(game, timeline):
    game.wait(19.5)
    game.tap("R", "UP", "UP")
    game.wait(6)
    assert timeline.paused
    assert {state for pane in cells(timeline) for state in pane} == {(0, 0)}
    assert game.count(RED) == game.count(LIME) == 0


def test_dragging_the_timeline_back_equals_having_played_to_there(game, timeline):
    game.tap("SPACE")
    line = game.screen._bar

    def drag_to(*shares):
        game.mouse("press", (line.x, line.centre_y))
        for share in shares:
            game.mouse("drag", (line.x + share * line.width, 300))
            game.wait(0.05)
        game.mouse("release", (0, 0))
        return cells(timeline)

    assert drag_to(0.3) == drag_to(0.9, 0.3) != drag_to(0.4)


def test_zooming_keeps_the_room_under_the_pointer_and_dragging_pans(game, timeline):
    camera = game.screen._cameras[1]
    point = camera.point((6, 2))
    game.event("on_mouse_scroll", *game.pixel(point), 0, 1)
    game.draw()
    zoomed = game.screen._cameras[1]
    assert zoomed.room_size > camera.room_size * 1.4
    assert zoomed.place(point) == pytest.approx((6, 2), abs=0.1)
    game.mouse("press", point)
    game.mouse("drag", (point[0] + 40, point[1]))
    game.draw()
    assert game.screen._cameras[1].point((6, 2))[0] == pytest.approx(zoomed.point((6, 2))[0] + 40, abs=1)
    game.event("on_text", "-")
    game.draw()
    assert game.screen._cameras[1] == camera


def test_one_key_colours_by_distance_and_one_plays_the_selected_maze(game, timeline):
    game.wait(15)
    game.tap("P", "H")
    game.wait(1)
    assert game.count(PAPER) < 5000
    game.tap("TAB", "ENTER")
    game.wait_until(lambda: game.on == "Run", seconds=1)
    assert game.screen.run.maze == make(Recipe("kruskal", 9, 7, 5))[1]


def test_algorithms_size_and_seed_change_on_screen(game, timeline):
    game.tap("V", "RIGHT", "DOWN", "DOWN", "RIGHT", "DOWN", "LEFT", "DOWN", "RIGHT", "DOWN")
    game.type("9999")
    game.tap("ESCAPE", "DOWN")
    game.type("77")
    game.tap("ENTER", "ESCAPE")
    codes = [each.recipe.code for each in timeline.panes]
    assert codes == [f"{name}-10x7-77" for name in ("aldous-broder", "kruskal", "dfs", "binary-tree")]
