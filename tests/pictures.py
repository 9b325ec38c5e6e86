"""Makes the pictures in docs/ with the real window: `tests/run pictures`."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from PIL import Image

from tests.desktop import virtual_display

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
# The share of the carving at which each shows its way of working best.
MOMENTS = {
    "wilson": 0.35,
    "eller": 0.565,
    "sidewinder": 0.585,
    "aldous-broder": 0.3,
    "kruskal": 0.6,
    "boruvka": 0.72,
    "origin-shift": 0.3,
    "blobby": 0.36,
    "growing-forest": 0.45,
    "division": 0.45,
    "growing-tree": 0.5,
}
FILM_LEVEL = "His Hall"
FILM_SIZE = 880, 520
FILM_FRAME = 0.05  # seconds
TICKS_PER_FILM_FRAME = 6


def level_named(game, name):
    return next(level for level in game.app.campaign.levels if level.name == name)


def algorithms(game):
    from game.maze.algorithms import ALGORITHMS
    from game.maze.generate.recipe import Recipe
    from game.ui.screens.watch.watch import WatchScreen
    from game.ui.watch.lineup import Lineup
    from game.ui.watch.show import PACE_OF_ALGORITHMS

    game.resize(640, 480)
    for name in ALGORITHMS.keys() - {"weighted-prim", "weighted-kruskal"}:
        game.app.push(WatchScreen(game.app, Lineup((Recipe(name, 20, 13, 7),))))
        game.wait(MOMENTS.get(name, 0.55) * PACE_OF_ALGORITHMS.carving)
        picture = game.picture()
        picture.crop(game.app.painter.snapped(game.screen.gallery.cameras[0].box)).save(
            FOLDER / f"{name}.png", optimize=True
        )
        game.app.back()


def lessons(game):
    from game.ui.screens.watch.watch import WatchScreen
    from game.ui.watch.lineup import READY_MADE, Lineup

    game.resize(1100, 620)
    for name, file, seconds in (
        ("Prim against Kruskal", "lesson", 23),
        ("Race of the searches", "solvers", 7),
    ):
        game.app.settings.lesson = file == "lesson"
        lineup = READY_MADE[name].lineup
        recipes = tuple(replace(recipe, seed=1) for recipe in lineup.recipes)
        game.app.push(WatchScreen(game.app, Lineup(recipes, lineup.solvers)))
        game.tap("TAB")
        game.wait(seconds)
        game.picture().save(FOLDER / f"{file}.png", optimize=True)
        game.app.back()


def grids(game):
    from game.maze.grids import GRIDS

    game.resize(640, 480)
    for name, kind in list(GRIDS.items())[1:]:
        width, height = kind.size_within(16, 12)
        route = game.play(f"kruskal-{width}x{height}-3-{name}").maze.route
        game.walk(route[: len(route) // 3])
        game.tap("H")
        game.wait(2)
        game.picture().crop(game.app.painter.snapped(game.camera.box)).save(
            FOLDER / f"{name}.png", optimize=True
        )
        game.app.back()


def things(game):
    game.resize(880, 560)
    run = game.play("kruskal-24x11-8-doors2-portals2-gems5", flood=6)
    game.walk(run.maze.route[:14])
    game.wait_until(lambda: run.lead < 4)
    game.picture().crop((0, 0, 880, game.app.painter.snapped(game.camera.box)[3] + 8)).save(
        FOLDER / "things.png", optimize=True
    )
    game.app.back()


def race(game):
    from game.maze.codes import parse_code
    from game.rules.bots.pilot import Pilot
    from game.rules.level import Level

    game.resize(1100, 620)
    game.app.race(
        Level(parse_code("hunt-and-kill-24x11-8"), carve_time=0), 1, ["dfs", "tremaux", "wall-follower"]
    )
    game.wait_until(lambda: game.on == "Race")
    game.screen.race.seats[0] = Pilot()
    game.wait(7.5)
    game.picture().save(FOLDER / "race.png", optimize=True)
    game.app.stack(game.app.screens[:1])


def worlds(game):
    """The level screen, after the first few levels have been cleared."""
    game.resize(1100, 620)
    for name in ("First Steps", "Seedling", "Pebbles", "First Cut", "Thin Wall"):
        game.start(level_named(game, name))
        game.skip_carving()
        game.clear()
        game.app.back()
    game.draw()
    game.click_on("Play")
    game.wait(6)
    game.picture().save(FOLDER / "worlds.png", optimize=True)
    game.app.back()


def editor(game):
    from game.maze.codes import parse_code
    from game.maze.generate.build import make
    from game.rules.level import Level
    from game.ui.screens.menus.editor_start import open_on_maze

    game.resize(1100, 620)
    recipe = parse_code("growing-tree-14x10-5-doors1-portals1-gems4-gates2")
    open_on_maze(game.app, make(recipe).maze, Level(recipe, name="Back Garden"))
    game.wait(3)
    game.picture().save(FOLDER / "editor.png", optimize=True)
    game.app.back()


def booklet():
    from game.files.exporting.pages import PAPERS, Entry, booklet
    from game.files.exporting.plan import PrintStyle
    from game.files.exporting.png import paint
    from game.maze.codes import parse_code
    from game.maze.generate.build import make

    codes = [f"dfs-{size}-to.edge" for size in ("7x5-3", "11x8-4-hex", "14x14-5-round", "22x14-6")]
    entries = [Entry(make(parse_code(code))[1], code) for code in codes]
    paint(next(booklet(entries, PAPERS["a4"], PrintStyle(title="Mia's mazes"), 4))).save(
        FOLDER / "booklet.png", optimize=True
    )


def film(game):
    """A level with the Minotaur, from its carving to its result, played by the simulated perfect player."""
    from tests.driver import ARROWS
    from tests.players import Perfect

    frames = []

    def shoot(each_tick=lambda: None):
        for _ in range(TICKS_PER_FILM_FRAME):
            each_tick()
            game.app.update(FILM_FRAME / TICKS_PER_FILM_FRAME)
        frames.append(game.picture())

    def steer():
        if game.on != "Run":
            return
        for given in player.inputs(game.screen.run, 1):
            (game.down if given.command.name == "PRESS" else game.up)(ARROWS[given.value])

    game.resize(*FILM_SIZE)
    game.start(level_named(game, FILM_LEVEL))
    game.wait(1)  # Where a GIF does not play, its first frame should already show some corridors.
    while game.on != "Run":
        shoot()
    for _ in range(round(0.6 / FILM_FRAME)):
        shoot()
    player = Perfect(game.screen.run.maze)
    while game.on == "Run":
        shoot(steer)
    for _ in range(round(2 / FILM_FRAME)):
        shoot()
    save_film(frames)
    game.app.back()


def save_film(frames):
    """All the frames share one palette, so that what does not change is stored once."""
    width, height = FILM_SIZE
    samples = frames[:: len(frames) // 16]
    strip = Image.new("RGB", (width, height * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, height * index))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / "game.gif", save_all=True, append_images=rest, duration=FILM_FRAME * 1000, loop=0)


def main():
    FOLDER.mkdir(exist_ok=True)
    with virtual_display(1400, 900) as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, MAZECARVER_HOME=home)
        from game.files.tiers.catalogue import Catalogue
        from game.ui.launch import open_window

        window = open_window(Catalogue())
        from game.ui.play.coach import LEARNT, TIPS
        from tests.driver import Driver

        game = Driver(window)
        game.app.settings.tips = dict.fromkeys(TIPS, LEARNT)
        algorithms(game)
        lessons(game)
        grids(game)
        things(game)
        race(game)
        worlds(game)
        editor(game)
        booklet()
        film(game)
        window.close()


if __name__ == "__main__":
    main()
