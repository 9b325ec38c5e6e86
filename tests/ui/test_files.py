"""Files that are dropped on the window, and prints that are saved from it."""

import pytest
from PIL import Image, ImageDraw
from pypdf import PdfReader

from game.files.importing import read_drawing
from game.maze.editing.placing import Part
from game.maze.generate.recipe import Recipe
from game.rules.level import Level
from game.ui.screens.dialogs.printing import PrintScreen
from game.ui.screens.watch.watch import WatchScreen
from game.ui.watch.editor import with_end
from game.ui.watch.lineup import Lineup
from tests.desktop import PAPER

HALL = "########\n#S   ###\n#    ###\n### ####\n#E  ####\n########\n"


@pytest.fixture
def drop(game, tmp_path):
    def drop(name, content=None):
        if content is not None:
            (tmp_path / name).write_text(content)
        game.event("on_file_drop", 10, 10, [str(tmp_path / name)])
        game.wait(0.1)

    return drop


def saved(game, row):
    game.click_on(row)
    path = game.screen.is_saving.result(60)
    assert game.shows("Saved as")
    return path


def test_the_window_takes_dropped_files(game):
    assert game.window._file_drops


def test_a_dropped_maze_is_played_with_its_hall_bare_and_goes_on_after_a_restart(game, drop):
    drop("hall.txt", HALL)
    assert game.shows("as tiles")
    run = game.skip_carving()
    corner = tuple(game.app.painter.scale * along for along in game.camera.point((2, 1)))
    assert game.picture().getpixel(corner) == PAPER
    game.walk(run.maze.route[:3])
    assert game.save_and_restart().continue_run().maze == run.maze


def test_a_dropped_maze_goes_from_its_pause_to_the_editor(game, drop):
    drop("hall.txt", HALL)
    game.skip_carving()
    game.tap("ESCAPE")
    game.click_on("Open in the editor")
    assert game.window.caption == "hall - editing - Mazecarver"


def test_a_dropped_picture_that_is_no_maze_is_a_shape(game, drop, tmp_path):
    disc = Image.new("L", (200, 200), 255)
    ImageDraw.Draw(disc).ellipse((0, 0, 199, 199), 0)
    disc.save(tmp_path / "disc.png")
    drop("disc.png")
    game.tap("DOWN", "DOWN", "RIGHT", "UP", "UP", "ENTER")
    grid = game.skip_carving().maze.grid
    assert (grid.name, grid.room_count) == ("hex", pytest.approx(900 * 3.1416 / 4, rel=0.02))


def test_a_dropped_tier_is_selected_and_the_run_under_way_is_kept(game, drop):
    game.walk(game.play("dfs-9x1-1").maze.route[:3])
    game.wait(10, frame=0.05)
    drop("mine.yaml", "levels: [{name: Dropped, size: 3}]")
    game.tap("ENTER")
    assert game.screen.title == "Dropped - carving"
    assert [row.title for row in game.app.records.unfinished] == ["dfs-9x1-1"]


def test_in_the_lobby_a_dropped_maze_is_the_one_to_race(game, drop):
    game.click_on("Race")
    drop("hall.txt", HALL)
    game.click_on("Start")
    assert game.screen.title == "hall - carving"


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.xlsx", "PK\3\4", "save it as CSV"),
        ("a.yaml", "levels: [{sise: 3}]", "`size`"),
        ("gone", None, "no such"),
    ],
)
def test_a_file_that_cannot_be_opened_is_told_of(game, drop, name, content, words):
    drop(name, content)
    assert (game.on, game.shows(words)) == ("Title", True)


def test_the_result_screen_saves_its_maze_and_never_over_an_earlier_print(game, home):
    game.play("prim-4x3-1")
    game.clear()
    game.tap("E")
    first = saved(game, "Save a PDF")
    second = saved(game, "Save a PDF")
    assert (first, second.name) == (home / "prints" / "maze-prim-4x3-1.pdf", "maze-prim-4x3-1-2.pdf")
    assert "prim-4x3-1" in PdfReader(first).pages[0].extract_text()


def test_custom_saves_the_maze_that_it_shows(game):
    game.click_on("Custom")
    shown = game.screen._preview.shown
    game.click_on("Print")
    assert read_drawing(saved(game, "Save a PNG")).code == shown.code


def test_watch_saves_the_maze_as_it_was_edited(game):
    game.app.push(WatchScreen(game.app, Lineup.of("prim", Recipe("dfs", 6, 5, 1), "bfs")))
    (pane,) = game.screen.timeline.panes
    game.wait_until(lambda: pane.search)
    pane.solve(with_end(pane.maze, Part.EXIT, pane.maze.route[3]))
    game.wait(1)
    game.tap("E")
    assert read_drawing(saved(game, "Save a PNG")).drawn.steps == 3


def open_from_print(game, row):
    game.app.push(PrintScreen(game.app, Level(Recipe("prim", 9, 9, 1, grid="hex", doors=1))))
    game.click_on(row)


def test_print_saves_a_booklet_of_mazes_like_its_own(game, home):
    open_from_print(game, "Booklet")
    game.tap("DOWN", "LEFT", "LEFT", "LEFT", "DOWN", "RIGHT", "DOWN", "RIGHT", "DOWN")
    game.type("Mia")
    game.tap("ENTER")
    path = saved(game, "Save the booklet")
    first, _second, _solutions = [page.extract_text() for page in PdfReader(path).pages]
    assert path == home / "prints" / "maze-booklet.pdf"
    assert ("Mia" in first, first.count("prim-9x"), first.count("-hex-"), first.count("-doors1")) == (
        True,
        2,
        2,
        2,
    )


def test_a_booklet_shows_its_progress_and_leaves_no_file_if_it_is_cancelled(game, home):
    open_from_print(game, "Booklet")
    game.tap("DOWN", *["RIGHT"] * 9, "UP", "ENTER")
    game.wait_until(lambda: game.shows("of 200"))
    game.tap("ESCAPE")
    game.screen.is_saving.exception(60)
    assert (game.on, game.shows("Nothing was saved")) == ("Booklet", True)
    assert not list(home.glob("prints/*"))


def test_print_saves_a_name_maze_and_then_the_same_maze_solved(game):
    open_from_print(game, "Name maze")
    game.click_on("Save a PNG")
    assert game.shows("Type a name first")
    game.tap("UP", "UP")
    game.type("Jo")
    game.tap("ENTER")
    puzzle = saved(game, "Save a PNG")
    game.click_on("Solution")
    solved = saved(game, "Save a PNG")
    assert (puzzle.name, solved.name) == ("maze-Jo.png", "maze-Jo-solved.png")
    assert read_drawing(puzzle).drawn == read_drawing(solved).drawn


def test_a_print_that_cannot_be_made_says_why(game, home):
    (home / "prints").write_text("in the way")
    game.click_on("Custom")
    game.click_on("Print")
    game.tap("ENTER")
    game.screen.is_saving.exception(60)
    assert game.shows("cannot make")
