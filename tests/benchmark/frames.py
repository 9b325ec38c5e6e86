"""Probes that time whole frames of the real window."""

import resource
from itertools import cycle
from statistics import median
from time import perf_counter, sleep

from tests.benchmark.stage import (  # isort: skip (it must open the window before arcade is imported)
    app,
    back_to_title,
    beside_quad,
    driver,
    empty_frame,
    frame,
    hold,
    walking_frame,
)

from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.rules.level import Level, Rules
from game.ui.screens.menus.editor_start import open_on_maze
from game.ui.screens.watch.watch import WatchScreen
from game.ui.watch.lineup import READY_MADE, Lineup, usual_size
from tests.driver import ARROWS, FRAME


def scenes():
    """Return the seconds of a frame and of the quad, for each scene."""
    times = {}
    for group in (menu_scenes, playing_scenes, editor_scenes, watch_scenes, race_scenes):
        for scene, timed_frame in group():
            screen = driver.screen
            times[scene] = beside_quad(timed_frame)
            assert driver.screen is screen, f"{scene} ended while it was being timed"
        back_to_title()
    times["empty window"] = beside_quad(empty_frame)
    return times


def menu_scenes():
    driver.wait(2)
    for grid in ("round", "hex", "square", "weave", "triangle"):  # The title shows them in this order.
        driver.draw()
        driver.wait(6)
        yield f"title, {grid}", frame
        app.screen.hover((0, 0))
        driver.wait_until(lambda: app.screen._drift.timeline.is_over)

    levels = {(level.tier, level.name): level for level in app.campaign.levels}
    app.campaign.selected = levels["Normal", "The Long Way Round"]
    driver.tap("ENTER")
    assert driver.shows("The Long Way Round")
    yield "level screen", frame

    back_to_title()
    driver.start(Level(parse_code("kruskal-26x16-1")))
    yield "carving", frame


def playing_scenes():
    for grid, kind in GRIDS.items():
        width, height = kind.size_within(26, 16)
        start_playing(f"dfs-{width}x{height}-1-{grid}")
        yield f"playing, {grid}", walking_frame

    start_playing("dfs-26x16-1", with_hint=True)
    yield "playing with the hint", walking_frame
    start_playing("dfs-26x16-1-loops30", with_hint=True, minotaur=2)
    yield "playing with the Minotaur and the hint", walking_frame
    start_playing("dfs-26x16-1", fog=6)
    yield "playing in fog", walking_frame
    start_playing("dfs-26x16-1", flood=6)
    yield "running from the flood", walking_frame
    start_playing("dfs-100x60-1")
    yield "playing 100x60", walking_frame
    start_playing("dfs-1000x1000-1")
    yield "playing 1000x1000", walking_frame


def start_playing(code, with_hint=False, **rules):
    back_to_title()
    driver.start(Level(parse_code(code), Rules(speed=4, **rules)), skip_carving=True)
    while driver.on != "Run":
        assert not driver.screen.carver.job.problem
        frame()
    if with_hint:
        driver.tap("H")
    driver.wait(6)


def editor_scenes():
    recipe = parse_code("kruskal-40x25-1-doors2-gems4-portals1")
    open_on_maze(app, make(recipe).maze, Level(recipe))
    driver.wait(2)
    driver.draw()
    camera = driver.screen.steering.camera
    places = cycle((column / 4, 12.5) for column in range(4, 156))

    def pointing_frame():
        driver.event("on_mouse_motion", *driver.pixel(camera.point(next(places))), 1, 0)
        return frame()

    yield "editor", pointing_frame


def watch_scenes():
    for scene, lineup in (
        ("four-way watch", Lineup.of("dfs prim kruskal wilson", Recipe("dfs", *usual_size(4), 1))),
        ("four solvers", READY_MADE["Race of the searches"][0]),
        ("lesson", READY_MADE["Prim against Kruskal"][0]),
    ):
        back_to_title()
        app.settings.lesson = scene == "lesson"
        app.push(WatchScreen(app, lineup))
        driver.wait(20 if scene == "lesson" else 4)
        yield scene, frame


def race_scenes():
    rivals = ["dfs", "tremaux", "wall-follower", "random-mouse"]
    for scene, code in (("race on one board", "dfs-26x16-1"), ("race in four views", "dfs-100x60-1")):
        back_to_title()
        app.race(Level(parse_code(code), carve_time=0), 0, rivals)
        driver.wait_until(lambda: driver.on == "Race")
        driver.wait(8)
        yield scene, frame


def grid_scenes():
    """Return each grid's median frame in each scene."""
    return {
        "carving": _on_every_grid(26, is_playing=False),
        "playing with the hint": _on_every_grid(26, is_playing=True),
        "following": _on_every_grid(300, is_playing=True),
    }


def _on_every_grid(rooms_across, is_playing):
    stacks = {}
    for grid, kind in GRIDS.items():
        back_to_title()
        size = kind.size_within(rooms_across, rooms_across * 16 / 26)
        driver.start(Level(Recipe("dfs", *size, 1, grid=grid), Rules(speed=3), carve_time=8))
        if is_playing:
            driver.skip_carving()
            driver.tap("H")
        driver.wait(2)
        stacks[grid] = app.screens

    # The grids take turns, so that all of them meet the same machine.
    timed_frame = walking_frame if is_playing else frame
    times = {grid: [] for grid in GRIDS}
    for _ in range(12):
        for grid, stack in stacks.items():
            app.stack(stack)
            frames = [timed_frame() for _ in range(16)]
            times[grid] += frames[4:]  # The first few make the board's textures again.
            hold(set())
    return {grid: median(frames) for grid, frames in times.items()}


def from_launch(code):
    """Carve and play a maze, and press H. The first frame is left out, since it is timed as the launch."""
    driver.start(Level(parse_code(code)))
    frame()
    times = [frame()]
    start = perf_counter()
    while not app.screen.title.endswith("playing"):
        sleep(max(0, FRAME - times[-1]))
        times.append(frame(max(FRAME, times[-1])))
        if driver.on == "Carving":
            carving_seconds = perf_counter() - start
    for _ in range(100):
        walking_frame()
    driver.down("H")
    on_h = [walking_frame() for _ in range(150)]

    # The hint's search makes frames longer, so the usual frame is timed only when that search is over.
    hold(set())
    driver.wait(20)
    playing = [walking_frame() for _ in range(100)]
    return {
        "launch to playing": max(times),
        "on H": max(on_h),
        "median": median(playing),
        "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
        "seconds": carving_seconds,
    }


def frames_to_respond():
    """Return the most frames before the player's pixels change, over presses at all phases of the tick."""
    app.settings.reduced_motion = True  # Nothing else on the board may move.
    run = driver.play("dfs-26x16-1")
    box = driver.camera.box

    def board():
        return driver.picture().crop((box.x, box.y, box.right, box.bottom))

    most = 0
    for index in range(30):
        seconds = 1 / 144 if index % 2 else 1 / 60
        driver.wait(0.6 + index / 1000, seconds)
        before = board()
        name = ARROWS[run.maze.grid.way_to(*run.maze.route[index : index + 2])]
        driver.down(name)
        for count in range(1, 10):
            app.update(seconds)
            most = max(most, count)
            if board() != before:
                break
        driver.up(name)
    return most


def ready_to_play(side):
    """Time from asking for the maze to the first frame in which it can be walked, skipping the carving."""
    frame()
    start = perf_counter()
    driver.start(Level(Recipe("dfs", side, side, 1)), skip_carving=True)
    while driver.on != "Run":
        frame()
    return perf_counter() - start
