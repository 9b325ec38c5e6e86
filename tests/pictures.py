"""Makes the pictures in docs/ with the real window: `tests/run pictures`."""

import os
import tempfile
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
FILM_FRAME = 0.08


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
    from game.ui.watch.lineup import READY_MADE

    game.resize(1100, 620)
    for name, file, seconds in (
        ("Prim against Kruskal", "lesson", 23),
        ("Race of the searches", "solvers", 7),
    ):
        game.app.settings.lesson = file == "lesson"
        game.app.push(WatchScreen(game.app, READY_MADE[name][0]))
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
    """A level from its carving to its result, played by the simulated perfect player."""
    from tests.driver import ARROWS
    from tests.players import Perfect

    frames = []

    def shoot(seconds, each_tick=lambda: None):
        for _ in range(round(seconds / FILM_FRAME)):
            for _ in range(8):
                each_tick()
                game.app.update(FILM_FRAME / 8)
            frames.append(game.picture())

    def steer():
        for given in player.inputs(game.screen.run, 1):
            (game.down if given.command.name == "PRESS" else game.up)(ARROWS[given.value])

    game.resize(880, 560)
    game.start(next(level for level in game.app.campaign.levels if level.name == "Patchwork"))
    game.wait(0.3)
    shoot(5)
    player = Perfect(game.screen.run.maze)
    shoot(2, steer)
    game.tap("H")
    while game.on == "Run":
        shoot(FILM_FRAME, steer)
    shoot(2)
    # One palette for all frames, so that what does not change is stored once.
    samples = frames[:: len(frames) // 16]
    strip = Image.new("RGB", (880, 560 * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, 560 * index))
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
        booklet()
        film(game)
        window.close()


if __name__ == "__main__":
    main()
