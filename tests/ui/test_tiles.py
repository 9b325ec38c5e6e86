"""A board that is kept in tiles looks as if all of it had just been drawn."""

from random import Random

import pytest
from PIL import ImageChops

from game.maze.algorithms import ALGORITHMS
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.ui.screens.watch.watch import WatchScreen
from game.ui.watch.lineup import Lineup
from tests.driver import ARROWS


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
            # Where a lone pixel lies exactly between two rooms, rounding may give it to either.
            in_pairs = ImageChops.darker(difference, ImageChops.offset(difference, 1, 0))
            assert in_pairs.getextrema()[1] < 8, frame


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


@pytest.mark.parametrize(("grid", "algorithm"), [*zip(GRIDS, ALGORITHMS, strict=False)])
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
