"""Probes that run the game's own event loop."""

import json
import os
import time


def _report(value):
    print(json.dumps(value), flush=True)
    os._exit(0)


def _on_first_frame(window, started):
    flip = window.flip

    def flip_and_report():
        flip()
        window.ctx.finish()
        _report(time.time() - started)

    window.flip = flip_and_report


def bare(started):
    import arcade

    window = arcade.Window(1280, 720, antialiasing=False)
    window.on_draw = window.clear
    _on_first_frame(window, started)
    window.run()


def game(started):
    from game.cli import main, windowed
    from game.ui.launch import run

    windowed.run = lambda tiers: run(tiers, lambda app: _on_first_frame(app.window, started))
    main([])


def processor_use():
    """Shares of one core over three seconds each: playing, paused, and unfocused on the watch screen."""
    from game.files.tiers.catalogue import Catalogue
    from game.ui.launch import run

    run(Catalogue(), _measure_use)


def _measure_use(app):
    import pyglet

    from game.maze.recipe import Recipe
    from game.rules.game import Game
    from game.rules.level import Level
    from game.ui.controls.actions import Action
    from game.ui.screens.playthrough import Playthrough
    from game.ui.screens.watch import WatchScreen

    def script():
        shares = []
        for change, settling in (
            (lambda: Playthrough(app).start(Game(Level(Recipe(seed=1))), skip_carving=True), 4),
            (lambda: app.controls.tap(Action.PAUSE), 1),
            (lambda: (app.push(WatchScreen(app)), app.window.dispatch_event("on_deactivate")), 1),
        ):
            change()
            yield settling
            used, start = time.process_time(), time.perf_counter()
            yield 3
            shares.append((time.process_time() - used) / (time.perf_counter() - start))
        _report(shares)

    steps = script()

    def go_on(_):
        pyglet.clock.schedule_once(go_on, next(steps))

    pyglet.clock.schedule_once(go_on, 1)
