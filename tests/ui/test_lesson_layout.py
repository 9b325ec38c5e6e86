"""What a teacher needs on the watch screen is there, whole, at every size and in every language."""

import pytest

from game.files import languages
from game.maze.algorithms import ALGORITHMS
from game.maze.solvers import SOLVERS
from game.ui.drawing import painter
from game.ui.drawing.fitting import shortened
from game.ui.watch.lineup import READY_MADE
from game.words import use_translations
from tests.ui.test_watching import watch


@pytest.fixture
def cut_short(monkeypatch):
    """Collects every text that is drawn with an ellipsis because it does not fit."""
    texts = set()

    def noting(text, style, width):
        line = shortened(text, style, width)
        if line != text:
            texts.add(text)
        return line

    monkeypatch.setattr(painter, "shortened", noting)
    return texts


def go_to(game, moment):
    game.wait(0.3)
    game.screen.timeline.moment = moment
    game.wait(0.3, frame=0.1)
    game.draw()


def test_the_carving_of_a_solvers_maze_is_captioned_with_its_algorithm(game):
    timeline = watch(game, "prim", "astar")
    assert game.shows("Prim") and game.shows("frontier room. Next: A*.")
    assert not game.shows(SOLVERS["astar"].caption)
    go_to(game, timeline.solve_from + 1)
    assert game.shows(SOLVERS["astar"].caption) and not game.shows("Prim")


def test_a_lesson_among_three_algorithms_says_that_tab_leads_to_the_next(game):
    watch(game, "dfs prim kruskal")
    game.tap("L")
    assert game.shows("Tab Next pane") and game.shows("Depth-first 1/3")
    game.click_on("Next pane")
    assert game.shows("Prim 2/3") and game.shows("add unvisited neighbours to the frontier")


@pytest.mark.parametrize("window", [(1280, 720), (480, 360)])
def test_large_text_keeps_the_counter_of_each_of_four_panes(game, window):
    game.resize(*window)
    watch(game, "dfs prim kruskal wilson", size=(14, 20))
    game.tap("X")
    game.wait(2, frame=0.1)
    assert [text for text, _box in game.texts()].count(" steps") == 4


def test_prim_and_kruskal_show_one_total_weight(game):
    timeline = watch(game, "weighted-prim weighted-kruskal", size=(4, 6))
    go_to(game, timeline.solve_from - 0.5)
    pane = timeline.panes[0]
    total = sum(
        weight for (room, other), weight in pane.log.weights.items() if other in pane.maze.neighbours(room)
    )
    assert sum(text.startswith(f"Total weight {total}.") for text, _box in game.texts()) == 2
    go_to(game, timeline.solved_at + 1)
    assert game.shows(f"Total weight {total} {total}")


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "weave", "round"])
@pytest.mark.quick_cases("square", "round")
def test_the_room_that_a_lesson_names_can_be_found_by_its_numbers(game, grid):
    game.app.settings.lesson = True
    timeline = watch(game, "dfs", size=(30, 30), grid=grid)
    go_to(game, 6)
    (pane,) = timeline.panes
    room = pane.log.step(pane.cursor.step).ahead or pane.log.step(pane.cursor.step).room
    texts = game.texts()
    camera = game.screen.gallery.cameras[0]
    x, y = camera.centre_of(room)
    name = pane.grid.label(room)
    if grid == "round":
        assert any(text == name and abs(box.centre_x - x) < 2 for text, box in texts)
        return
    column, row = name.split(",")
    reach = camera.room_size * 0.6
    above = [text for text, box in texts if box.bottom <= camera.box.y and abs(box.centre_x - x) < reach]
    beside = [text for text, box in texts if box.right <= camera.box.x and abs(box.centre_y - y) < reach]
    assert column in above
    assert row in beside


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_set_up_shows_every_ready_made_name_whole(game, cut_short, language):
    use_translations(languages.translations(language))
    game.resize(1120, 630)  # At this size the text comes out a little wider than at others.
    watch(game, "dfs")
    game.tap("V")
    for _name in READY_MADE:
        game.tap("RIGHT")
        game.draw()
    assert not cut_short


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("is_large", [False, True])
def test_no_lesson_is_cut_short_in_the_smallest_window(game, cut_short, language, is_large):
    use_translations(languages.translations(language))
    game.resize(480, 360)
    game.app.settings.lesson = True
    game.app.settings.large_text = is_large
    for algorithm, solver in [*((name, "") for name in ALGORITHMS), *(("prim", name) for name in SOLVERS)]:
        timeline = watch(game, algorithm, solver, size=(4, 4), loops=50)
        go_to(game, timeline.solve_from if solver else 0)
        (pane,) = timeline.panes
        log = pane.shown_log
        first = pane.log.last_step + 1 if solver else 0
        last_step_of_each_line = {log.step(number).line: number for number in range(1, log.last_step + 1)}
        timeline.paused = True
        for number in last_step_of_each_line.values():
            go_to(game, pane.moment_of(first + number, timeline.solve_from))
        game.app.back()
    assert not cut_short
