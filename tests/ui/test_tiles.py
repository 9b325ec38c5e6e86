"""Whatever is kept from frame to frame, in tiles or in the underlay, looks as if it had just been drawn."""

from random import Random

import pytest
from PIL import ImageChops

from game.look.colours import STANDARD
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import CODE
from game.ui.screens.watch.watch import WatchScreen
from game.ui.watch.lineup import Lineup
from tests.driver import ARROWS

ON_SQUARES = [("square", name) for name in ("kruskal", "division", "blobby", "wilson", "origin-shift")]


def compare_now_and_then(game, frames, each_frame=lambda frame: None):
    renderer = game.app.renderer
    for frame in range(1, frames + 1):
        each_frame(frame)
        game.app.update(1 / 30)
        game.draw()
        if frame % 20 == 0:
            kept = game.picture()
            renderer.end_frame()  # No board has been drawn since the last frame, so all tiles are forgotten.
            difference = ImageChops.difference(kept, game.picture()).convert("L")
            assert difference.getbbox() is None, frame


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(("side", "rules"), [(12, {"shifting": 8}), (40, {"fog": 4})])
@pytest.mark.quick_cases("12-rules0-square", "40-rules1-hex")
def test_while_walking(game, grid, side, rules):
    game.resize(640, 480)
    width, height = GRIDS[grid].size_within(side, side)
    route, random = game.play(f"dfs-{width}x{height}-1-{grid}", **rules).maze.route, Random(1)
    game.walk(route[: 25 if side > 12 else 1])
    game.tap("H")
    game.wait(2)
    compare_now_and_then(game, 80, lambda frame: frame % 3 or game.tap(random.choice(ARROWS)))


@pytest.mark.parametrize(("grid", "algorithm"), [*zip(GRIDS, ALGORITHMS, strict=False), *ON_SQUARES])
@pytest.mark.quick_cases("round-*")
def test_while_carving_and_solving(game, grid, algorithm):
    game.resize(640, 480)
    recipe = Recipe(algorithm, *GRIDS[grid].size_within(16, 12), 1, grid=grid)
    game.app.push(WatchScreen(game.app, Lineup((recipe,))))
    timeline = game.screen.timeline
    timeline.speed = 0.5
    compare_now_and_then(game, 80)
    timeline.go_to(timeline.solve_from)
    compare_now_and_then(game, 100)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.quick_cases("square")
def test_while_the_flood_rises(game, grid):
    game.resize(640, 480)
    width, height = GRIDS[grid].size_within(22, 14)
    run = game.play(f"dfs-{width}x{height}-1-{grid}", flood=1)
    game.walk(run.maze.route[:70])
    game.wait_until(lambda: game.screen.view.scene.board.water > 12)
    compare_now_and_then(game, 100)
    assert game.on == "Run"
    assert game.screen.view.scene.board.water > 17  # Some of the water has become calm.


def test_on_the_minimap_as_rooms_come_into_view(game):
    route = game.play("dfs-100x60-1").maze.route
    game.wait(3)
    assert game.screen.view.follows
    game.walk(route[:12])
    compare_now_and_then(game, 20)


def test_text_that_takes_the_place_of_other_text_in_the_atlas(game):
    painter = game.app.painter
    box = Box(9, 9, 99, 99)

    def frame_with(text):
        painter.begin((1280, 720), STANDARD)
        painter.text(text, box, CODE, STANDARD.paper)
        painter.flush()
        return game.window.ctx.screen.read(viewport=(0, 0, 1280, 720))

    painter._atlas.clear()
    first = frame_with("HEH")
    # The atlas is now made full, so the next text, which has the same size, lands where the first was.
    painter._atlas._row_top = painter._atlas.texture.height
    painter.text("HFH", box, CODE, STANDARD.paper)
    painter.flush()
    assert frame_with("HFH") != first


@pytest.mark.parametrize("first_screen", ["Play", "Custom", "Settings", "Watch", "Editor", "Race"])
@pytest.mark.quick_cases("Play", "Editor")
def test_the_underlay_of_a_menu_in_use(game, first_screen):
    random = Random(1)
    game.click_on(first_screen)
    if first_screen == "Editor":
        game.tap("ENTER")
    for _ in range(25):
        game.tap(random.choice([*ARROWS, "TAB"]))
        game.wait(random.choice([0, 0.2]))
        kept = game.picture()
        game.app.painter._output.forget_underlay()
        assert ImageChops.difference(kept, game.picture()).getbbox() is None
