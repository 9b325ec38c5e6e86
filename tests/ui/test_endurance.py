"""The monkey, and many mazes in one process. docs/dev/tests.md has the long version."""

import gc
import os
import sys
import tracemalloc
from functools import lru_cache
from math import dist
from random import Random

import pytest
from pyglet.window import key, mouse

from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.maze import Maze
from game.rules.level import Level, Rules
from game.ui.board import markers
from game.ui.controls.keyboard import DEFAULT_KEYS
from game.ui.screens.dialogs.key_bindings import KeyBindingsScreen
from game.ui.screens.dialogs.printing import PrintScreen
from game.ui.screens.menus.editor_start import open_on_maze
from game.ui.screens.solo.flow import SoloFlow
from game.ui.screens.solo.running import RunScreen
from game.ui.screens.watch.ambient import AmbientScreen

EVENTS = int(os.environ.get("MONKEY_EVENTS", 12_000))
SEED = int(os.environ.get("MONKEY_SEED", 1))
PLACES = 24  # where `start_somewhere` can put the monkey
NAMES = {name for names in DEFAULT_KEYS.values() for name in names} - {"SHIFT", "F11"} | {
    "LSHIFT",
    "BACKSPACE",
    "_1",
    *"IJKU",
}
KEYS = sorted(NAMES) + ["UP", "DOWN", "LEFT", "RIGHT"] * 6 + ["ENTER"] * 6 + ["SPACE"] * 2 + ["ESCAPE"]
SCREENS = """Title Level Carving Run Pause Result Replay Custom Watch WatchSetup Records Settings KeyBindings
    WorldCleared Ending Help MoreKeys Ambient Lobby Player Race Podium Print EditorStart Editor Rules Trial
    Booklet NameMaze"""
TIERS = {
    "a.yaml": "size: 3x2\ncarve_time: 0.3\nlevels:\n"
    " - {}\n - {time_limit: 1, fog: 1}\n - {size: 2x1, hints: 0}\n - {size: 120x9}\n",
    "b.yaml": "levels:\n - {size: 4, min_route: 15, algorithm: prim}\n"
    " - map: |\n     #####\n     #S E#\n     #####\n",
    "bb.yaml": "size: 5\ncarve_time: 0\nlevels:\n"
    " - {grid: hex, fog: 2}\n - {grid: round}\n - {grid: weave, exit: edge}\n - {grid: triangle}\n",
    "bc.yaml": "size: 9\nalgorithm: kruskal\ncarve_time: 0\npalette: tide\nlevels:\n"
    " - {doors: 2, portals: 1, gems: 3, shifting: 20}\n - {grid: hex, flood: 1, portals: 2, fog: 3}\n",
    "bd.yaml": "size: 7\nalgorithm: kruskal\ncarve_time: 0\nlevels:\n"
    " - {digs: 2, doors: 1}\n - {gates: 2, digs: 1, fog: 3}\n - {minotaur: 5, loops: 40}\n",
    "be.yaml": "size: 2x1\nseed: 1\ncarve_time: 0\nlevels: [{}, {size: 4, bonus: true}]",
    "c.yaml": "levels: [{sise: 4}]",
}


def monkey_event(game, random):
    window = game.window
    x, y = random.uniform(-20, window.width + 20), random.uniform(-20, window.height + 20)
    chance = random.random()
    if chance < 0.5:
        name = random.choice(KEYS)
        game.down(name, random.choice([0, 0, 0, 0, 0, key.MOD_CTRL]))
        if random.random() < 0.8:
            game.up(name)
    elif chance < 0.58:
        game.up(random.choice(KEYS))
    elif chance < 0.68:
        if random.random() < 0.5:
            game.draw()
        if (spots := game.app.painter.hotspots) and random.random() < 0.6:
            box = random.choice(spots).box
            x, y = game.pixel((box.centre_x, box.centre_y))
        game.event("on_mouse_press", x, y, random.choice([mouse.LEFT] * 5 + [mouse.RIGHT]), 0)
    elif chance < 0.8:
        game.event(*random.choice([
            ("on_mouse_release", x, y, mouse.LEFT, 0), ("on_mouse_drag", x, y, 1, 1, mouse.LEFT, 0),
            ("on_mouse_motion", x, y, 1, 1), ("on_mouse_scroll", x, y, 0, random.choice([-1, 1, 0.2, 40])),
            ("on_text", random.choice("0123+-x é미\t\r")), ("on_text_motion", key.MOTION_BACKSPACE),
        ]))  # fmt: skip
    elif chance < 0.815:
        game.event(random.choice(["on_activate", "on_deactivate"]))
    elif chance < 0.82:
        game.resize(random.choice([1, 480, 640, 901]), random.choice([1, 360, 480, 777]))
    elif chance < 0.84:
        game.app.update(random.choice([0, 0.5, 30]))
    else:
        game.wait(random.choice([0.02, 0.1, 0.4]), frame=0.05)


def start_somewhere(game, number):
    """Left to itself the monkey would live in a few menus, and might never come to the others."""
    game.app.set("keys", {})
    if 1 in game.window.size:
        game.resize(640, 480)  # In a window one pixel wide, no click finds its row.
    game.draw()
    place = number % PLACES
    if place == 3:
        SoloFlow(game.app).start_rush(wild=True)
    elif place < 8:
        game.click_on(("Play", "Rush", "Daily", "Wild Rush", "Custom", "Watch", "Records", "Settings")[place])
    elif place == 8:
        game.play(
            "kruskal-9x9-1-doors1-portals1-gems3", **({"shifting": 9}, {"flood": 3})[number // PLACES % 2]
        )
        game.tap("ESCAPE")
        game.click_on("How to play")
    elif place == 9:
        game.play("dfs-3x1-1")
        game.clear()
        game.tap(("V", "E")[number // PLACES % 2])
    elif place == 10:
        game.click_on("Watch")
        game.tap("V")
    elif place == 11:
        game.play(f"prim-5x5-1-{list(GRIDS)[1 + number // PLACES % 4]}")
    elif place == 12:
        game.app.race(Level(Recipe("dfs", 3, 3)), 0, ())
        game.tap("W", "S", "S", "S", "ENTER")
    elif place == 13:
        rules = Rules(fog=(None, 2)[number // PLACES % 2], shifting=5)
        recipe = Recipe("kruskal", 5, 5, grid=list(GRIDS)[number // PLACES % 5], gems=1)
        game.app.race(Level(recipe, rules, carve_time=0), 2, ["dfs", "tremaux"])
        game.wait_until(lambda: game.on == ("Podium", "Race")[number // PLACES % 2])
    elif place == 14:
        grid = list(GRIDS)[number // PLACES % 5]
        game.start(
            Level(Recipe("kruskal", 7, 7, grid=grid, loops=40, digs=5, gates=2), Rules(minotaur=2)), True
        )
        game.wait_until(lambda: game.on == "Run")
    elif place == 15:
        rules = Rules(minotaur=(None, 3)[number // PLACES % 2])
        recipe = Recipe("kruskal", 7, 7, loops=20, doors=1, digs=2, gates=2)
        game.app.race(Level(recipe, rules, carve_time=0), 2, ["dfs"])
        game.wait_until(lambda: game.on == "Race")
    elif place == 16:
        game.click_on("Editor")
        game.tap("ENTER", "V", *["RIGHT"] * (number // PLACES % 5), "ESCAPE")
        game.click_on("More rules")
    elif place == 17:
        recipe = Recipe(
            "prim", 9, 7, 1, grid=list(GRIDS)[number // PLACES % 5], doors=1, gems=2, any_seed=True
        )
        open_on_maze(game.app, make(recipe).maze, Level(recipe))
        game.tap("ENTER")
        game.wait_until(lambda: game.on == "Trial")
    elif place == 18:
        game.click_on("Editor")
    elif place in (19, 20):
        # The world can be cleared only once, so each visit starts without its runs.
        game.app.records.runs.clear()
        game.start(game.app.campaign.worlds[-1].levels[0])
        game.wait_until(lambda: game.on == "Run")
        game.clear()
        game.tap(*["ENTER"] * (place - 18))
    elif place in (21, 22):
        game.app.push(PrintScreen(game.app, Level(Recipe(seed=1))))
        game.tap(*["UP"] * (place - 20), "ENTER")
    else:
        game.app.push(KeyBindingsScreen(game.app))


def monkey(game, home, events, visit=400):
    """Yields before each event. After every `visit` events the game starts again, somewhere else."""
    tiers = home / "tiers"
    tiers.mkdir()
    for name, text in TIERS.items():
        (tiers / name).write_text(text)
    random = Random(SEED)
    game.resize(1280, 720)
    game.window.set_clipboard_text("")
    for number in range(events):
        if number % visit == 0:
            start_somewhere(game.restart(tiers), number // visit)
        yield
        monkey_event(game, random)
        game.app.update(0.01)


def runs_of(game):
    return [screen.run for screen in game.app.screens if isinstance(screen, RunScreen)]


def screens_under_the_monkey(game, home, events, visit):
    """Checks the rules after each event, and returns the names of the screens that were shown."""
    visited, was_on, frozen, paused = set(), None, [], []
    for _ in monkey(game, home, events, visit):
        for run in runs_of(game):
            walker = run.walker
            if walker.is_tunnelling:
                assert run.dug[-1] == (walker.room, walker.other_room)
            else:
                assert walker.other_room in (walker.room, *run.walkable.neighbours(walker.room))
            assert walker.digs_left == run.maze.digs - len(run.dug) >= 0
            ends = [run.maze.grid.centre(room) for room in (walker.room, walker.other_room)]
            assert (
                sum(dist(walker.position, end) for end in ends) <= dist(*ends) * 1.04 + 1e-9
            )  # an arc bulges
        assert all((run.clock, run.walker.position) == (clock, place) for run, clock, place in frozen)
        assert game.screen is not was_on or all(run.clock == clock for run, clock in paused)

        frozen = [(run, run.clock, run.walker.position) for run in runs_of(game) if run.outcome]
        paused = [(run, run.clock) for run in runs_of(game) if not isinstance(game.screen, RunScreen)]
        was_on = game.screen
        visited.add(game.on)
    return visited


@pytest.mark.sweep
def test_a_monkey_cannot_crash_it_or_break_the_rules(game, home):
    assert screens_under_the_monkey(game, home, EVENTS, visit=400) == set(SCREENS.split())


def test_a_short_visit_of_the_monkey_to_each_starting_place_breaks_nothing(game, home):
    visited = screens_under_the_monkey(game, home, PLACES * 60, visit=60)
    assert visited >= {"Level", "Run", "Pause", "Replay", "Custom", "Watch", "Settings", "Player", "Podium"}


@pytest.mark.parametrize(("events", "visit"), [(300, 100), (1600, 400)])
@pytest.mark.sweep
def test_the_monkey_does_the_same_again_from_its_seed(
    game, tmp_path_factory, monkeypatch, forget_chance, events, visit
):
    def trace():
        game.restart()
        monkeypatch.setenv("MAZECARVER_HOME", str(home := tmp_path_factory.mktemp("home")))
        forget_chance()
        return [
            (
                game.window.caption,
                [(run.walkable.sides, run.clock, run.walker.position) for run in runs_of(game)],
            )
            for _ in monkey(game, home, events, visit)
        ]

    first = trace()
    assert any(" - playing" in caption for caption, _ in first)
    assert trace() == first


def play_briefly(game, number):
    names = list(ALGORITHMS)
    recipe = Recipe(names[number % len(names)], 4 + number % 7, 3 + number % 5, number)
    game.start(Level(recipe, Rules(fog=number % 3 or None), carve_time=0.1))
    game.app.update(0.05)
    game.draw()
    game.wait_until(lambda: game.on == "Run")
    game.tap("H", "RIGHT", "DOWN")
    game.wait(1.5, frame=0.06)
    game.draw()
    game.window.flip()
    game.app.back()


def gl_objects(game):
    stats = game.window.ctx.stats
    kinds = stats.texture, stats.framebuffer, stats.buffer, stats.program, stats.vertex_array
    return [made - freed for made, freed in kinds]


def test_a_few_mazes_leave_no_maze_and_no_texture_behind(game):
    def reading(numbers):
        for number in numbers:
            play_briefly(game, number)
        gc.collect()
        game.window.ctx.gc()
        return gl_objects(game), sum(isinstance(each, Maze) for each in gc.get_objects())

    game.resize(640, 480)
    assert reading(range(6)) == reading(range(6, 18))


@pytest.mark.sweep
def test_500_mazes_leave_nothing_behind(game):
    def picture_of_one_maze():
        game.play("prim-7x5-1")
        picture = game.picture()
        game.app.back()
        return picture

    game.resize(640, 480)
    game.app.settings.reduced_motion = True
    first = picture_of_one_maze()
    game.app.settings.reduced_motion = False
    tracemalloc.start()
    readings = []
    for number in range(500):
        play_briefly(game, number)
        if number in (99, 499):
            empty_bounded_caches()
            game.app.painter._atlas.clear()
            gc.collect()
            game.window.ctx.gc()
            readings.append((gl_objects(game), tracemalloc.get_traced_memory()[0]))
    tracemalloc.stop()
    (objects_before, bytes_before), (objects_after, bytes_after) = readings
    assert objects_after == objects_before
    # Each maze adds about 1 kB to the records. One kept maze would be 10 kB or more.
    assert bytes_after - bytes_before < 400 * 1750
    game.app.settings.reduced_motion = True
    assert picture_of_one_maze() == first


def empty_bounded_caches():
    """What such a cache holds depends on the last few mazes. A cache with no bound is left to show a leak."""
    cached_function = type(lru_cache()(print))
    our_modules = [module for name, module in sys.modules.items() if name.startswith("game.")]
    for module in our_modules:
        for each in vars(module).values():
            if type(each) is cached_function and each.cache_info().maxsize is not None:
                each.cache_clear()
    assert len(markers._recordings) <= markers.MOST_RECORDINGS
    markers._recordings.clear()


def drift_for(game, minutes):
    """Runs the ambient screen, empties it, and returns the counts of GL objects and of memory blocks."""
    for _ in range(minutes * 30):
        game.app.update(2)
        game.draw()
        game.window.flip()
    game.screen.drift.timeline.load([])
    game.screen.drift._area = None
    game.app.renderer.end_frame()
    empty_bounded_caches()
    gc.collect()
    game.window.ctx.gc()
    sys._clear_type_cache()
    return gl_objects(game), sys.getallocatedblocks()


def test_a_few_minutes_of_ambient_leave_no_texture_behind(game):
    game.resize(480, 360)
    game.app.push(AmbientScreen(game.app))
    (textures, *_), _ = drift_for(game, 1)
    (textures_after, *_), _ = drift_for(game, 2)
    assert game.screen.drift.count > 3
    assert textures_after == textures


@pytest.mark.sweep
def test_an_hour_of_ambient_leaves_nothing_behind(game):
    game.resize(480, 360)
    game.app.push(AmbientScreen(game.app))
    # By then it has shown every grid and solver, and so compiled every shader.
    objects, blocks = drift_for(game, 8)
    objects_after, blocks_after = drift_for(game, 60)
    assert game.screen.drift.count > 80
    assert objects_after == objects
    assert blocks_after - blocks < 500  # in 1,800 frames and 80 mazes
