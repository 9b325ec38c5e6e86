"""What becomes of a maze that is edited in Watch: it is played, opened in the editor, saved or kept."""

import json

import pytest
from PIL import Image
from pyglet.window import key

from game.cli import main
from game.files.drafts import draft_paths, read_draft
from game.files.importing import read_drawing
from game.files.paths import own_levels
from game.files.shapes import shape_of
from game.maze.design import Design
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.things.door import Door
from game.maze.things.portal import Portal
from game.ui.screens.watch.watch import WatchScreen
from game.ui.watch.lineup import Lineup
from tests.desktop import count
from tests.ui.test_watching import click_wall, until_solved, wall_in, watch, watch_solved


def open_a_short_cut(game, **more):
    """Opens a wall beside the route, and returns the maze as it then stands."""
    maze = watch_solved(game, "dfs bfs", **more)
    room = next(room for room in maze.route if maze.diggable(room))
    behind = maze.grid.ahead(room, maze.diggable(room)[0])
    click_wall(game, room, behind)
    edited = until_solved(game)[0].search.maze
    assert behind in edited.neighbours(room) and behind not in maze.neighbours(room)
    return edited


def open_editor(game):
    game.down("E", key.MOD_ACCEL)
    game.up("E")


def drafts():
    return [read_draft(path).draft.design for path in draft_paths()]


@pytest.mark.quick_cases("hex")
@pytest.mark.parametrize("grid", GRIDS)
def test_enter_plays_the_maze_as_it_was_edited(game, grid):
    edited = open_a_short_cut(game, grid=grid, gems=2)
    game.tap("ENTER")
    game.wait_until(lambda: game.on == "Run")
    assert game.screen.run.maze == edited


def test_the_editor_opens_on_the_selected_maze_and_an_unchanged_one_leaves_no_draft(game):
    watch(game, "wilson kruskal")
    game.tap("TAB")
    game.type("?")
    game.click_on("Open this maze in the editor")
    assert game.screen.desk.draft.design == Design.of(make(Recipe("kruskal", 9, 7, 5)).maze)
    game.tap("ESCAPE")
    assert game.on == "Watch" and not drafts()


def test_the_editor_opens_on_a_maze_that_watch_has_not_made_yet(game):
    game.app.push(WatchScreen(game.app, Lineup.of("prim", Recipe("dfs", 9, 7, 5))))
    open_editor(game)
    game.wait_until(lambda: game.on == "Editor")
    assert game.screen.desk.draft.design == Design.of(make(Recipe("prim", 9, 7, 5)).maze)


def test_the_editor_takes_a_maze_with_no_way_out_and_makes_one_draft_of_it(game):
    maze = watch_solved(game, "dfs")
    wall_in(game, maze.exit)
    assert game.shows("+E Editor")
    for _time in range(2):
        open_editor(game)
        game.wait(0.3)
        assert game.shows("No corridor leads")
        game.tap("ESCAPE")
    game.tap("N")
    (design,) = drafts()
    assert design.sides[maze.exit] == 0


def test_a_hex_maze_that_was_edited_and_saved_opens_again(game):
    edited = open_a_short_cut(game, grid="hex", doors=1, gems=2)
    game.tap("E")
    game.click_on("Save a PNG")
    picture = game.screen.is_saving.result(60)
    game.tap("ESCAPE")
    open_editor(game)
    game.wait(0.3)
    game.click_on("Save")
    game.type("Comb")
    game.tap("ENTER")
    game.wait(0.3)
    assert len(list(own_levels().glob("*.yaml"))) == 1 and not drafts()

    data = picture.with_suffix(".json")
    for source in ([str(picture)], ["--level", "Comb"]):
        assert main(["export", *source, "-o", str(data)]) == 0
        assert read_drawing(data).drawn == edited
        assert len(json.loads(data.read_text())["solution"]) == len(edited.route)
    for path in (picture, data):
        game.restart()
        game.event("on_file_drop", 0, 0, [str(path)])
        game.wait_until(lambda: game.on == "Run")
        assert game.screen.run.maze == edited


@pytest.mark.quick_cases("N")
@pytest.mark.parametrize("how", ["N", "ESCAPE", "V RIGHT ESCAPE", "drop", "close"])
def test_whatever_replaces_an_edited_maze_keeps_it_as_a_draft(game, home, how):
    edited = open_a_short_cut(game)
    if how == "drop":
        (home / "other.txt").write_text("#####\n#S E#\n#####\n")
        game.event("on_file_drop", 0, 0, [str(home / "other.txt")])
    elif how == "close":
        game.restart()
    else:
        game.tap(*how.split())
        assert game.shows("Your edited maze is kept as a draft")
    assert drafts() == [Design.of(edited)]


def test_edits_that_cannot_be_kept_go_only_at_a_second_press(game, home):
    (home / "drafts").write_text("in the way")
    edited = open_a_short_cut(game)
    game.tap("N")
    assert game.shows("Do that again to lose your edits")
    assert game.screen.timeline.panes[0].edited_maze == edited
    game.tap("N")
    assert game.screen.timeline.panes[0].edited_maze is None


def test_a_maze_that_is_too_large_for_the_editor_is_refused_with_the_reason(game):
    game.app.push(WatchScreen(game.app, Lineup.of("dfs", Recipe("dfs", 201, 200, 5))))
    open_editor(game)
    assert game.on == "Watch" and game.shows("The editor takes up to 40,000 rooms")


def test_closing_a_passage_removes_its_door_and_an_end_cannot_stand_on_a_portal(game):
    maze = watch_solved(game, "bfs", size=(9, 9), doors=1, portals=1)
    (door,) = maze.things_of(Door)
    (portal,) = maze.things_of(Portal)
    game.click(game.screen.gallery.cameras[0].centre_of(portal.room))
    assert game.shows("That room is taken")
    click_wall(game, door.room, door.beyond)
    assert game.screen.timeline.panes[0].edited_maze.things == (portal,)


def test_a_sealed_room_that_the_exit_has_left_can_be_opened_again(game):
    maze = watch_solved(game, "bfs")
    wall_in(game, maze.exit)
    game.click(game.screen.gallery.cameras[0].centre_of(maze.route[2]))
    click_wall(game, maze.exit, maze.route[-2])
    game.click(game.screen.gallery.cameras[0].centre_of(maze.exit))
    assert until_solved(game)[0].search.found == maze.steps


@pytest.mark.sweep
@pytest.mark.parametrize("layer", [0, 1])
def test_a_bridge_that_crosses_nothing_any_more_is_taken_away(game, layer):
    maze = watch_solved(game, "bfs dfs", grid="weave", loops=100)
    room = 2 * maze.grid.crossings[0].cell + layer
    for ahead in maze.neighbours(room):
        click_wall(game, room, ahead)
    assert until_solved(game)[0].search.maze.grid.crossings == maze.grid.crossings[1:]
    game.tap("L", "P")
    for _step in range(80):
        game.tap("LEFT")
        game.draw()


@pytest.mark.sweep
def test_the_print_of_a_shaped_maze_that_was_edited_has_no_rock_and_opens_again(game):
    outline = shape_of("###..\n###..\n#####\n#####\n", False, lambda pixels: None).outline(9, 7)
    edited = open_a_short_cut(game, grid="hex", outline=outline)
    game.tap("E")
    game.click_on("Save a PNG")
    path = game.screen.is_saving.result(60)
    assert count(Image.open(path).convert("RGB"), (190, 190, 190)) < 1000
    assert read_drawing(path).drawn == edited
