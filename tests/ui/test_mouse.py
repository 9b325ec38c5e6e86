"""Playing with the mouse."""

from random import Random

import pytest

from tests.driver import FRAME


def test_the_mouse_alone_plays_a_level(game):
    for words in ("Play", "Seedling", "Seedling", "Skip"):
        game.click_on(words)
    game.wait_until(lambda: game.on == "Run", seconds=1)
    game.wait(1)
    game.draw()
    run = game.screen.run
    camera = game.camera
    route = run.maze.route
    game.mouse("press", camera.centre_of(route[1]))
    for room in route[1:10]:
        game.mouse("drag", camera.centre_of(room))
        game.wait(0.15)
    game.mouse("release", camera.centre_of(route[9]))
    assert run.walker.room == route[9]
    game.click(camera.centre_of(route[0]))
    game.wait(1.2)
    assert run.walker.room == route[0]
    game.click(camera.centre_of(run.maze.exit))
    game.wait(3)
    assert len(run.visited - set(route[:10])) < 3  # the player heads that way, and finds no way round a wall
    game.click_on("Pause")
    game.click_on("Save and leave")
    assert game.on == "Level"


@pytest.mark.parametrize("rooms_a_second", [8, 13, 25, 60])
@pytest.mark.parametrize("code", ["dfs-14x9-1", "prim-20x12-2", "kruskal-20x12-3"])
def test_a_shaky_drag_along_the_route_at_any_speed_leads_to_the_exit(game, code, rooms_a_second):
    run = game.play(code)
    random = Random(1)
    grid = run.maze.grid
    route = run.maze.route
    camera = game.camera
    game.mouse("press", camera.centre_of(route[0]))
    for frame in range(int(run.maze.steps / rooms_a_second / FRAME)):
        index, share = divmod(frame * FRAME * rooms_a_second, 1)
        room, ahead = route[int(index) : int(index) + 2]
        place = grid.between(room, grid.way_to(room, ahead), share)
        game.mouse("drag", camera.point([along + random.uniform(-0.3, 0.3) for along in place]))
        game.wait(FRAME)
    game.mouse("drag", camera.centre_of(route[-1]))
    game.mouse("release", camera.centre_of(route[-1]))
    game.wait_until(lambda: run.outcome, seconds=30)
    assert run.steps == run.maze.steps


def test_a_click_down_a_straight_corridor_walks_all_the_way_there(game):
    run = game.play("dfs-12x1-1")
    for column in (4, 11):
        game.click(game.camera.centre_of(run.maze.route[column]))
        game.wait(1)
        assert run.walker.room == run.maze.route[column]


def test_a_straight_drag_to_the_exit_solves_nothing(game):
    run = game.play("dfs-14x9-1")
    game.mouse("press", game.camera.centre_of(run.maze.entrance))
    game.mouse("drag", game.camera.centre_of(run.maze.exit))
    game.wait(20)
    assert run.steps < run.maze.steps / 3
