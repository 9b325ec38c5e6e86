"""The player's size and reactions, and the warnings of moving walls and of fog."""

import pytest

from game.look.colours import LIVERIES, OPENING, STANDARD, as_bytes
from game.maze.codes import parse_code
from game.maze.grids import GRIDS
from game.rules.hazards.shifting import Shifting
from game.rules.level import Level, Rules
from game.ui.play import runner, signposts
from tests.desktop import AMBER, BLUE, LIME, count, mask
from tests.driver import shipped_tiers
from tests.ui.test_board_looks import patch, settle
from tests.ui.test_racing import begin, go

LEVELS = [level for tier in shipped_tiers() for level in tier.levels]
WHITE = 255, 255, 255


@pytest.fixture
def widths(game, monkeypatch):
    """Draws a frame, and returns the width in pixels of each runner in it."""
    drawn = []

    def note(painter, _centre, radius, _gaze, livery, *_reactions):
        drawn.append(2 * radius * painter.scale * (0.9 if livery.shape == "square" else 1))

    def measure():
        drawn.clear()
        with monkeypatch.context() as patches:
            patches.setattr(runner, "draw_walker", note)
            game.draw()
        return [round(width, 6) for width in drawn]

    return measure


def player(game):
    return game.screen.view.scene.player


def face(game):
    return patch(game, player(game).place)


def body_size(game):
    left, top, right, bottom = mask(patch(game, player(game).place, 0.8), AMBER).getbbox()
    return right - left, bottom - top


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
@pytest.mark.quick_cases("Event Horizon")
def test_in_every_level_the_player_is_16_pixels_across_and_fits_the_rooms(game, widths, level):
    game.start(level, skip_carving=True)
    game.wait_until(lambda: game.on == "Run")
    assert min(widths()) >= 16
    game.wait(2)
    for size in (1280, 720), (480, 360):
        game.resize(*size)
        (width,) = widths()
        room = game.camera.room_size * game.app.painter.scale
        assert 16 <= width <= 2 * game.camera.grid.marker_radius * room
        assert game.count(LIME) > 20


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("size", ["12x10", "24x18", "40x30"])
@pytest.mark.quick_cases("24x18-square", "40x30-hex")
def test_every_runner_of_a_race_is_16_pixels_across_even_in_a_crowd(game, widths, grid, size):
    begin(game, f"kruskal-{size}-1-{grid}", 2, ["dfs", "tremaux"])
    go(game)
    assert len(widths()) >= len(LIVERIES) and min(widths()) >= 16


@pytest.mark.parametrize("size", ["9x7", "30x22"])
def test_signposts_are_smaller_than_the_player(game, widths, monkeypatch, size):
    maze = game.play(f"prim-{size}-1-hex").maze
    fork = next(index for index, room in enumerate(maze.route) if len(maze.onward(room)) > 2)
    game.walk(maze.route[: fork + 1])
    game.wait(2)
    (width,) = widths()
    painter = game.app.painter
    plates = []
    draw_signpost = signposts._draw_signpost

    def note(*arguments):
        _x, _y, half_width, half_height, *_rest = painter.record(lambda: draw_signpost(*arguments))
        plates.append(2 * max(half_width, half_height))

    monkeypatch.setattr(signposts, "_draw_signpost", note)
    game.draw()
    assert plates and max(plates) < width


def test_the_eyes_look_where_the_player_goes(game):
    game.play("dfs-12x1-1")
    middles = []
    for name in "RIGHT", "RIGHT", "LEFT":
        game.tap(name)
        game.wait(0.5)
        picture = face(game)
        left, _top, right, _bottom = mask(picture, WHITE).getbbox()
        middles.append((left + right - picture.width) / 2)
    assert middles[1] > 2 and middles[2] < -2


@pytest.mark.parametrize("calm", [False, True])
def test_the_body_squashes_on_a_wall_and_stretches_in_a_dash_unless_motion_is_reduced(game, calm):
    game.app.settings.reduced_motion = calm
    game.play("dfs-14x1-1")
    game.walk(game.screen.run.maze.route[:3])
    game.wait(0.3)
    game.tap("UP")
    game.wait(0.08)
    width, height = body_size(game)
    assert (width > 1.15 * height) != calm
    game.wait(0.3)
    game.down("LSHIFT")
    game.down("RIGHT")
    game.wait(0.25)
    width, height = body_size(game)
    assert (width > 1.15 * height) != calm


@pytest.mark.parametrize("calm", [False, True])
def test_the_player_blinks_while_the_scene_is_awake_and_rests_with_open_eyes(game, calm):
    game.app.settings.reduced_motion = calm
    game.play("dfs-12x1-1")
    game.tap("RIGHT")
    blinks = []
    for _frame in range(300):
        game.screen.view.scene.stir()
        game.wait(1 / 60)
        blinks.append(player(game).reactions.mood.blink)
    assert (max(blinks) > 0.9) != calm
    settle(game)
    for _frame in range(300):
        game.wait(1 / 60)
        assert player(game).reactions.mood.blink == 0
    assert game.screen.view.scene.is_at_rest and count(face(game), WHITE)


@pytest.mark.parametrize(
    ("code", "rules"), [("dfs-20x1-1", {"flood": 3}), ("kruskal-14x10-3-loops30", {"minotaur": 5})]
)
def test_the_player_worries_only_when_danger_is_near(game, code, rules):
    run = game.play(code, **rules)
    game.walk(run.maze.route[:10])
    game.wait(0.3)
    assert run.lead > 8 and player(game).reactions.mood.worry < 0.05
    game.wait_until(lambda: run.lead < 2)
    assert player(game).reactions.mood.worry > 0.7


def test_the_player_rejoices_at_a_key_for_a_moment_and_at_the_exit(game):
    maze = game.play("kruskal-13x9-1-doors1").maze
    route = list(maze.route)
    (key,) = maze.pickups
    game.walk(route[: route.index(key) + 1])
    game.wait(0.1)
    assert player(game).reactions.mood.is_joyful
    game.wait(1)
    assert not player(game).reactions.mood.is_joyful
    game.walk(route[route.index(key) :])
    assert player(game).reactions.mood.is_joyful


@pytest.mark.parametrize("calm", [False, True])
def test_a_wall_that_has_opened_and_one_that_will_close_each_have_a_mark_the_size_of_a_room(game, calm):
    game.app.settings.reduced_motion = calm
    run = game.play("kruskal-14x10-2", shifting=0.5)
    game.tap("LEFT")
    game.wait_until(lambda: run.hazard(Shifting).closing)
    game.wait(0.4)
    picture = game.picture().crop(game.app.painter.snapped(game.camera.box))
    room_area = game.camera.room_size**2
    assert count(picture, as_bytes(OPENING)) > room_area / 4
    assert count(picture, as_bytes(STANDARD.warning)) > room_area / 4
    game.wait(0.8)
    assert not game.count(as_bytes(OPENING))


@pytest.mark.parametrize("calm", [False, True])
def test_a_carving_announces_fog_and_shows_the_finished_maze_with_its_exit_for_two_seconds(game, calm):
    game.app.settings.reduced_motion = calm
    game.start(Level(parse_code("eller-20x12-9"), Rules(fog=9)))
    carver = game.screen.carver
    game.wait_until(lambda: carver.maze)
    game.wait(0.6)
    assert game.shows("Fog is coming") and game.count(BLUE) > 100
    game.wait_until(lambda: carver.finished)
    game.wait(1.5 if calm else 2)
    assert game.on == "Carving"
    game.wait_until(lambda: game.on == "Run", seconds=2)


def test_a_carving_without_fog_keeps_its_exit_to_itself(game):
    game.start(Level(parse_code("eller-20x12-9")))
    game.wait(1)
    assert game.on == "Carving" and not game.shows("Fog") and not game.count(BLUE)


def test_the_banner_of_a_catch_stands_clear_of_the_player(game):
    run = game.play("kruskal-14x10-3-loops30", minotaur=5)
    game.walk(run.maze.route[:10])
    game.wait_until(lambda: run.outcome)
    game.wait(0.4)
    banner = next(box for words, box in game.texts() if words == "Caught")
    _x, y = game.camera.point(player(game).place)
    assert abs(banner.centre_y - y) >= game.camera.box.height / 4
