"""How often the window draws, and that drawing less costs the player nothing."""

import pytest

from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.rules.level import Level
from tests.desktop import RED


@pytest.fixture
def loop(game, monkeypatch):
    """Runs the window's own loop on a made-up clock, and returns the frames that it drew."""
    window, now, drawn = game.window, [1e6], []
    monkeypatch.setattr("game.ui.window.perf_counter", lambda: now[0])
    monkeypatch.setattr("game.ui.window.BUSY_INTERVAL", 1 / 60)
    monkeypatch.setattr(window, "flip", lambda: drawn.append(now[0]))
    for name in ("_last_frame", "_last_input"):
        monkeypatch.setattr(window, name, now[0])
    game.resize(640, 480)

    def run(seconds):
        drawn.clear()
        window._allow_dispatch_event, end = True, now[0] + seconds
        while now[0] + window._interval <= end + 1e-6:
            now[0] += window._interval
            window.on_update(0)
            window.draw(0)
        now[0] = end
        return len(drawn)

    return run


def test_standing_still_draws_only_when_the_clock_changes_and_loses_no_time(game, loop):
    run = game.play("dfs-9x1-1")
    game.tap("RIGHT")
    assert loop(1) >= 59
    loop(2)
    before = run.seconds
    assert loop(2) in (20, 21)
    for _ in range(3):
        loop(2.92)
        game.down("RIGHT")
        game.up("RIGHT")
        assert loop(0.5) >= 29
    assert run.steps == 4
    assert run.seconds - before == pytest.approx(2 + 3 * 3.42, abs=0.02)


def test_at_rest_nothing_but_the_clock_moves(game, loop):
    game.play("kruskal-9x9-1-hex", fog=3)
    game.tap("H")
    for _ in range(60):
        loop(0.1)
        if game.screen.changing_number is not None:
            break
    board = game.app.painter.snapped(game.camera.box)
    before = game.picture().crop(board)
    loop(0.7)
    assert game.screen.changing_number is not None and game.picture().crop(board) == before


@pytest.mark.parametrize("rules", [{"flood": 20}, {"shifting": 2}])
def test_a_maze_that_moves_by_itself_is_never_at_rest(game, loop, rules):
    game.play("dfs-9x9-1", **rules)
    game.tap("RIGHT")
    assert loop(3) >= 179


def test_a_hint_that_is_asked_for_before_its_distances_are_known_spreads_its_wave_until_they_are(game):
    game.start(Level(parse_code("dfs-300x300-1")), skip_carving=True)
    game.wait_until(lambda: game.on == "Run")
    board = game.screen.view.scene.board
    game.tap("H")
    assert not game.screen._guide.knows(game.screen.run.walker.state)
    for _frame in range(60):
        front = board.wave.front
        game.wait(1 / 60)
        assert board.wave.front > front >= 1
    game.wait(1)
    assert game.count(RED) > 100


@pytest.mark.parametrize("skip", [False, True])
def test_a_huge_maze_comes_from_a_worker_process(game, monkeypatch, skip):
    monkeypatch.setattr("game.ui.board.carver.WORKER_ROOMS", 100)
    monkeypatch.setattr("game.maze.generate.worker.build", None)  # in this process
    game.start(Level(recipe := parse_code("prim-40x30-1-hex"), carve_time=1), skip)
    carver = game.screen.carver
    game.wait_until(lambda: game.on == "Run")
    assert game.screen.run.maze == make(recipe)[1]
    assert (carver.cursor.step > 1000) != skip
