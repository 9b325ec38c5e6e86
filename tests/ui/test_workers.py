"""A worker process ends as soon as its maze is no longer wanted, and no sooner."""

import gc
import weakref
from multiprocessing import active_children

import pytest

from game.maze.codes import parse_code
from game.rules.level import Level
from game.ui.screens.menus.custom import CustomScreen
from game.ui.screens.menus.levels import LevelScreen

LEVEL = Level(parse_code("kruskal-300x300-1"))
# A preview shrinks a huge rectangle, but not a huge shape.
TIER_OF_SHAPES = """
levels:
  - {name: One, size: 300x300, shape: ["###", "#.#", "###"]}
  - {name: Two, size: 300x300, shape: ["###", "#..", "###"]}
"""


@pytest.fixture(autouse=True)
def real_workers_and_no_garbage_collector(game, monkeypatch):
    monkeypatch.setattr("game.ui.board.carver.WORKER_ROOMS", 50_000)
    gc.disable()
    yield
    gc.enable()


@pytest.fixture
def shapes(game, tmp_path):
    """Restarts the game with a tier of huge shapes, and returns its levels."""
    path = tmp_path / "shapes.yaml"
    path.write_text(TIER_OF_SHAPES)
    return game.restart(path).app.campaign.levels


def the_worker(game):
    game.wait_until(active_children, seconds=1)
    (worker,) = active_children()
    return worker


def was_killed(worker):
    worker.join(timeout=10)
    return worker.exitcode is not None and worker.exitcode != 0


@pytest.mark.parametrize(
    "leave",
    [
        pytest.param(lambda game: game.tap("N"), id="new maze"),
        pytest.param(lambda game: game.tap("ESCAPE"), id="cancel"),
        pytest.param(lambda game: (game.tap("P"), game.click_on("Leave")), id="pause and leave"),
        pytest.param(lambda game: game.close(), id="quit"),
    ],
)
def test_leaving_a_carving_ends_its_worker(game, leave):
    game.start(LEVEL)
    worker = the_worker(game)
    leave(game)
    assert was_killed(worker)


def test_leaving_the_carving_of_a_race_ends_its_worker(game):
    game.app.race(LEVEL, 2, [])
    worker = the_worker(game)
    game.tap("ESCAPE")
    assert was_killed(worker)


def test_a_new_maze_frees_the_log_of_the_last(game):
    game.start(LEVEL)
    the_worker(game)
    log = weakref.ref(game.screen.carver.log)
    game.tap("N")
    assert log() is None


def test_a_paused_carving_keeps_its_worker(game, monkeypatch):
    monkeypatch.setattr("game.maze.generate.worker.build", None)  # This process may not step in.
    game.start(LEVEL, skip_carving=True)
    the_worker(game)
    game.tap("P")
    assert game.on == "Pause"
    game.tap("P")
    game.wait_until(lambda: game.on == "Run")


@pytest.mark.parametrize("key", ["DOWN", "RIGHT", "ESCAPE"], ids=["level", "algorithm", "leave"])
def test_the_level_screen_ends_the_worker_of_a_preview_that_it_no_longer_shows(game, shapes, key):
    game.app.push(LevelScreen(game.app))
    worker = the_worker(game)
    game.tap(key)
    assert was_killed(worker)


@pytest.mark.parametrize("keys", [["DOWN", "RIGHT"], ["ESCAPE"]], ids=["change", "leave"])
def test_a_form_ends_the_worker_of_a_preview_that_it_no_longer_shows(game, shapes, keys):
    game.app.push(CustomScreen(game.app, shapes[0]))
    worker = the_worker(game)
    game.tap(*keys)
    assert was_killed(worker)
