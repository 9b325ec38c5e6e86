"""Probes that time whole frames of the real window: events, update, drawing, and the GPU's work."""

import gc
import resource
from statistics import median
from time import perf_counter, sleep

from game.files.tiers.catalogue import Catalogue
from game.ui.launch import open_window

window = open_window(Catalogue())
gc.freeze()

from arcade.gl.geometry import quad_2d_fs  # noqa: E402

from game.maze.codes import parse_code  # noqa: E402
from game.maze.generate.recipe import Recipe  # noqa: E402
from game.maze.grids import GRIDS  # noqa: E402
from game.rules.level import Level, Rules  # noqa: E402
from game.rules.movement.diagonals import ARROWS_FOR  # noqa: E402
from game.ui.screens.watch.watch import WatchScreen  # noqa: E402
from game.ui.watch.lineup import READY_MADE, Lineup, usual_size  # noqa: E402
from tests.driver import ARROWS, FRAME, Driver  # noqa: E402

driver = Driver(window)
app = window.app


def frame(seconds=FRAME, instead=None):
    start = perf_counter()
    window.dispatch_events()
    if instead:
        instead()
    else:
        app.update(seconds)
        driver.draw()
    window.flip()
    window.ctx.finish()
    return perf_counter() - start


def steer():
    """Hold the key for the route's next turn, so that the player keeps moving."""
    run = app.screen.run
    route, index = run.maze.route, run.maze.depths[run.walker.arriving]
    names = [ARROWS[arrow] for arrow in ARROWS_FOR[run.maze.grid.way_to(route[index], route[index + 1])]]
    if names != steer.held:
        for name in names:
            driver.down(name)
        for name in set(steer.held) - set(names):
            driver.up(name)
        steer.held = names


steer.held = []


def plain_quad():
    """The least that any board could cost: one quad that copies a texture to the window."""
    ctx = window.ctx
    texture, quad = ctx.texture(window.size, filter=(ctx.NEAREST, ctx.NEAREST)), quad_2d_fs()

    def draw():
        window.clear()
        ctx.disable(ctx.BLEND)
        texture.use(0)
        quad.render(ctx.utility_textured_quad_program)

    return draw


quad = plain_quad()


def beside_quad(each_frame=lambda: None):
    """A frame and a quad, measured in turns. It gives the median turn, in which both met the same machine."""
    turns = []
    for _ in range(15):
        quads = [frame(instead=quad) for _ in range(10)]
        turns.append((median([each_frame() or frame() for _ in range(12)]), median(quads)))
    return sorted(turns, key=lambda turn: turn[0] / turn[1])[7]


def leave():
    while driver.on != "Title":
        app.back()
    app.controls.let_go()
    steer.held = []


def scenes():
    driver.wait(2)
    times = {}
    for grid in ("round", "hex", "square", "weave", "triangle"):  # as the title shows them
        driver.draw()
        driver.wait(6)
        times[f"title, {grid}"] = beside_quad()
        app.screen.hover((0, 0))
        driver.wait_until(lambda: app.screen._drift.timeline.is_over)
    driver.tap("ENTER", *["TAB"] * 4)
    times["level screen"] = beside_quad()
    leave()
    driver.start(Level(parse_code("kruskal-26x16-1")))
    times["carving"] = beside_quad()
    sizes = {grid: "{}x{}".format(*kind.size_within(26, 16)) for grid, kind in GRIDS.items()}
    for scene, code, rules, keys in (
        *((f"playing, {grid}", f"dfs-{size}-1-{grid}", {}, []) for grid, size in sizes.items()),
        ("playing with the hint", "dfs-26x16-1", {}, ["H"]),
        ("playing in fog", "dfs-26x16-1", {"fog": 6}, []),
        ("running from the flood", "dfs-26x16-1", {"flood": 6}, []),
        ("playing 100x60", "dfs-100x60-1", {}, []),
        ("playing 1000x1000", "dfs-1000x1000-1", {}, []),
    ):
        leave()
        driver.start(Level(parse_code(code), Rules(speed=4, **rules)), skip_carving=True)
        while driver.on != "Run":
            frame()
        driver.tap(*keys)
        driver.wait(6)
        times[scene] = beside_quad(steer)
    leave()
    for scene, lineup in (
        ("four-way watch", Lineup.of("dfs prim kruskal wilson", Recipe("dfs", *usual_size(4), 1))),
        ("four solvers", READY_MADE["Race of the searches"][0]),
        ("lesson", READY_MADE["Prim against Kruskal"][0]),
    ):
        app.settings.lesson = scene == "lesson"
        app.push(WatchScreen(app, lineup))
        driver.wait(20 if scene == "lesson" else 4)
        times[scene] = beside_quad()
        leave()
    for scene, code in (("race on one board", "dfs-26x16-1"), ("race in four views", "dfs-100x60-1")):
        app.race(
            Level(parse_code(code), carve_time=0), 0, ["dfs", "tremaux", "wall-follower", "random-mouse"]
        )
        driver.wait_until(lambda: driver.on == "Race")
        driver.wait(8)
        times[scene] = beside_quad()
        leave()
    return times


def grid_scenes():
    """Each grid's median frame in each scene. The grids take turns, so that all meet the same machine."""
    times = {}
    for scene, rooms_across in (("carving", 26), ("playing with the hint", 26), ("following", 300)):
        screens = {}
        for grid, kind in GRIDS.items():
            leave()
            size = kind.size_within(rooms_across, rooms_across * 16 / 26)
            driver.start(Level(Recipe("dfs", *size, 1, grid=grid), Rules(speed=3), carve_time=8))
            if scene != "carving":
                driver.skip_carving()
                driver.tap("H")
            driver.wait(2)
            screens[grid] = app.screens
        for _ in range(12):
            for grid, stack in screens.items():
                app.stack(stack)
                frames = [(scene != "carving" and steer()) or frame() for _ in range(16)]
                times.setdefault(scene, {}).setdefault(grid, []).extend(frames[4:])
                app.controls.let_go()
                steer.held = []
    return {scene: {grid: median(each) for grid, each in by_grid.items()} for scene, by_grid in times.items()}


def from_launch(code):
    """The first frame is left out: it is timed as the launch."""
    driver.start(Level(parse_code(code)))
    frame()
    times, start = [frame()], perf_counter()
    while not app.screen.title.endswith("playing"):
        sleep(max(0, FRAME - times[-1]))
        times.append(frame(max(FRAME, times[-1])))
        if driver.on == "Carving":
            carved = perf_counter() - start
    playing = [steer() or frame() for _ in range(100)]
    driver.down("H")
    on_h = [steer() or frame() for _ in range(150)]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return {
        "launch to playing": max(times),
        "on H": max(on_h),
        "median": median(playing),
        "megabytes": megabytes,
        "seconds": carved,
    }


def frames_to_respond():
    """The most frames before the player's pixels change, over presses at all phases of the tick."""
    app.settings.reduced_motion = True  # so that nothing else on the board moves
    run = driver.play("dfs-26x16-1")
    board, most = driver.camera.box, 0
    for index in range(30):
        seconds = 1 / (60, 144)[index % 2]
        driver.wait(0.6 + index / 1000, seconds)
        before = driver.picture().crop((board.x, board.y, board.right, board.bottom))
        name = ARROWS[run.maze.grid.way_to(*run.maze.route[index : index + 2])]
        driver.down(name)
        for count in range(1, 10):
            app.update(seconds)
            most = max(most, count)
            if driver.picture().crop((board.x, board.y, board.right, board.bottom)) != before:
                break
        driver.up(name)
    return most


def ready_to_play(side):
    """From asking for the maze to the first frame in which it can be walked, skipping the carving."""
    frame()
    start = perf_counter()
    driver.start(Level(Recipe("dfs", side, side, 1)), skip_carving=True)
    while driver.on != "Run":
        frame()
    return perf_counter() - start
