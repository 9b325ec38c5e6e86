"""The level editor in the real window."""

import errno

import pytest
from pyglet.window import key, mouse

from game.cli.arguments import parse
from game.cli.edit import edit
from game.errors import InputError
from game.files.drafts import draft_paths, read_draft
from game.files.paths import own_levels
from game.maze.codes import parse_code
from game.maze.editing.sizes import blank
from game.maze.generate.build import make
from game.maze.grids import GRIDS
from game.maze.things.door import Door
from game.maze.things.gate import Gate
from game.maze.things.gem import Gem
from game.maze.things.portal import Portal
from game.rules.draft import Draft
from game.rules.level import Level
from game.ui.screens.menus.editor_start import open_on_maze, open_on_rock
from tests.desktop import RED


def open_rock(game, grid="square", width=6, height=4):
    open_on_rock(game.app, Draft(blank(GRIDS[grid], width, height)))
    game.wait(0.3)
    game.draw()


def design(game):
    return game.screen.desk.draft.design


def room(game, column, row):
    return design(game).grid.room(column, row)


def point(game, column, row):
    return game.screen.steering.camera.point((column + 0.5, row + 0.5))


def drag(game, *cells, button=mouse.LEFT):
    pixels = [game.pixel(point(game, *cell)) for cell in cells]
    game.event("on_mouse_press", *pixels[0], button, 0)
    for pixel in pixels[1:]:
        game.event("on_mouse_drag", *pixel, 0, 0, button, 0)
    game.event("on_mouse_release", *pixels[-1], button, 0)
    game.wait(0.1)


def shortcut(game, name, modifiers=key.MOD_ACCEL):
    game.down(name, modifiers)
    game.up(name)
    game.wait(0.1)


def holding(game, name, *taps):
    game.down(name)
    game.tap(*taps)
    game.up(name)
    game.wait(0.1)


def draw_route(game):
    drag(game, (0, 0), (5, 0), (5, 3))


def test_a_drawn_route_is_played_at_once_and_its_time_comes_back_without_a_record(game):
    open_rock(game)
    assert game.window.caption == "Untitled - editing - Mazecarver"
    game.tap("ENTER")
    assert game.on == "Editor"
    draw_route(game)
    assert game.shows("8 steps")
    assert game.count(RED)

    game.tap("ENTER")
    assert game.on == "Trial"
    game.tap("ESCAPE")
    assert game.shows("play it")
    game.tap("ENTER")
    run = game.screen.run
    game.walk(run.maze.route)
    game.wait_until(lambda: game.on == "Editor")
    assert game.shows(f"0:0{int(run.seconds)}.")
    assert not game.app.records.unfinished
    assert not game.app.records.clears(game.screen.desk.draft.level(run.maze))
    drag(game, (0, 0), (0, 1))
    assert game.shows("play it")


def test_the_mouse_places_moves_turns_and_removes_things_and_undo_goes_all_the_way(game):
    open_rock(game)
    start = design(game)
    draw_route(game)
    game.click_on("Gem")
    drag(game, (1, 0))
    drag(game, (1, 0), (2, 2))
    game.click_on("Key, door")
    drag(game, (1, 0))
    drag(game, (2.4, 0))
    game.click_on("Portal")
    drag(game, (0, 3), (3, 3))
    game.click_on("Gate")
    drag(game, (5, 1.7))
    drag(game, (5, 1.7))
    things = (
        Gem(room(game, 2, 2)),
        Door(room(game, 3, 0), room(game, 2, 0), key=room(game, 1, 0)),
        Portal(room(game, 0, 3), room(game, 3, 3)),
        Gate(room(game, 5, 2), room(game, 5, 1)),
    )
    assert design(game).things == things
    assert game.shows("A gate bars the way")
    drag(game, (5, 1.5), button=mouse.RIGHT)
    assert game.shows("A gem cannot be collected.")

    for _ in range(8):
        shortcut(game, "Z")
    assert design(game) == start
    assert draft_paths() == []
    for _ in range(7):
        shortcut(game, "Z", key.MOD_ACCEL | key.MOD_SHIFT)
    assert design(game).things == things


def test_a_right_drag_fills_and_a_click_on_a_wall_opens_or_closes_it(game):
    open_rock(game)
    draw_route(game)
    for words in ("cannot be solved", "8 steps"):
        drag(game, (2.5, 0))
        assert game.shows(words)
    drag(game, (2, 0), (4, 0), button=mouse.RIGHT)
    assert design(game).rooms.count(1) == 6


def test_a_level_is_made_named_and_saved_with_keys_alone_and_is_then_on_the_level_screen(game):
    open_rock(game)
    holding(game, "SPACE", *["RIGHT"] * 5, *["DOWN"] * 3)
    game.tap("_3", "UP", "SPACE", "N")
    game.wait(3.5)
    assert design(game).rooms.count(1) == 24
    assert game.shows("8 steps")
    game.tap("V", *["DOWN"] * 4, "RIGHT", "ESCAPE")
    shortcut(game, "S")
    game.type("Two Ways")
    game.tap("ENTER")
    game.wait(0.2)
    assert game.shows("saved")
    assert draft_paths() == []

    game.tap("ESCAPE", "ESCAPE")
    game.click_on("Play")
    assert game.shows("Two Ways")
    saved = game.app.campaign.levels[-1].recipe.drawn
    assert (saved.digs, len(saved.things)) == (1, 1)


@pytest.mark.parametrize(
    ("words", "grid", "carved"),
    [
        ([], "square", 2),
        (["--grid", "hex", "--size", "5x4"], "hex", 2),
        (["prim-5x4-1", "--gems", "1"], "square", 20),
    ],
    ids=str,
)
def test_the_command_opens_rock_unless_it_is_asked_for_a_maze(game, monkeypatch, words, grid, carved):
    monkeypatch.setattr("game.cli.windowed.run", lambda catalogue, begin, language: begin(game.app))
    arguments = parse(["edit", *words])
    edit(arguments)
    assert (design(game).grid.name, design(game).rooms.count(1)) == (grid, carved)


@pytest.mark.parametrize("size", ["1x1", "300x300"])
def test_the_command_refuses_a_size_that_cannot_be_edited(home, size):
    with pytest.raises(InputError):
        edit(parse(["edit", "--size", size]))


def test_two_arrows_carve_a_slanted_passage(game):
    open_rock(game, "hex")
    game.down("SPACE")
    game.down("DOWN")
    game.down("RIGHT")
    for name in ("DOWN", "RIGHT", "SPACE"):
        game.up(name)
    assert design(game).are_joined(room(game, 0, 0), room(game, 0, 1))
    assert design(game).rooms.count(1) == 3


def test_a_draft_is_on_disk_after_each_change_and_outlives_another_level_and_a_restart(game):
    open_rock(game)
    drag(game, (0, 0), (3, 0))
    unfinished = design(game)
    assert [read_draft(path).draft.design for path in draft_paths()] == [unfinished]
    game.tap("V", "RIGHT", "RIGHT", "ESCAPE")
    assert design(game).grid.name == "triangle"

    game.restart()
    game.click_on("Editor")
    game.tap("ENTER")
    assert design(game) == unfinished


def test_one_of_the_players_levels_is_saved_in_its_place_and_its_draft_is_taken_up_again(game):
    own_levels().mkdir(parents=True)
    (own_levels() / "a.yaml").write_text("# mine\nlevels:\n - {name: Yard, size: 6x4, seed: 1, fog: 3}\n")
    level = game.app.campaign.reload()[-1].levels[0]
    game.click_on("Editor")
    game.click_on("Yard")
    game.wait_until(lambda: game.on == "Editor")
    game.tap("_3", "RIGHT", "SPACE", "ESCAPE")
    open_on_maze(game.app, make(level.recipe).maze, level)
    assert len(design(game).things) == 1
    shortcut(game, "S")
    saved = game.app.campaign.levels[-1]
    assert (saved.file.name, saved.name, saved.rules.fog) == ("a.yaml", "Yard", 3)
    assert saved.recipe.drawn.things == design(game).things


def test_a_full_disk_gives_a_notice_and_leaving_needs_a_second_press(game, monkeypatch):
    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    open_rock(game)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", refuse)
        draw_route(game)
        assert game.shows("No space left")
        shortcut(game, "S")
        game.tap("ENTER")
        assert "cannot be saved" in game.app.footer.warnings[-1]
        game.tap("ESCAPE")
        assert game.on == "Editor"
    game.wait(3.5)
    assert len(draft_paths()) == 1


def test_a_maze_that_is_dropped_on_the_editor_is_edited(game, home):
    (home / "maze.txt").write_text("#######\n#S   E#\n#######\n")
    open_rock(game)
    draw_route(game)
    game.event("on_file_drop", 0, 0, [str(home / "maze.txt")])
    game.wait(0.1)
    assert game.window.caption == "maze - editing - Mazecarver"
    assert len(draft_paths()) == 1


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("square")
def test_the_view_of_a_large_maze_zooms_and_follows_the_cursor(game, grid):
    recipe = parse_code(f"prim-100x100-1-{grid}")
    open_on_maze(game.app, make(recipe).maze, Level(recipe))
    game.draw()
    whole = game.screen.steering.camera.room_size
    for name in ["+"] * 5 + ["DOWN", "RIGHT"] * 20:
        game.type(name) if name == "+" else game.tap(name)
        game.draw()
    camera = game.screen.steering.camera
    assert camera.room_size > 5 * whole
    assert camera.box.holds(camera.centre_of(game.screen.hand.cursor.spot.room))


def test_a_changed_board_looks_just_like_one_that_is_drawn_afresh(game):
    open_rock(game, width=20, height=14)
    for cells in ([(0, 0), (19, 0), (19, 13)], [(4, 0), (4, 3), (9, 3)], [(9, 3), (19, 3)]):
        drag(game, *cells)
        game.picture()
    game.event("on_mouse_motion", 0, 0, 0, 0)
    changed = game.picture()
    game.tap("ESCAPE", "ENTER")
    game.wait(0.3)
    assert game.picture() == changed
