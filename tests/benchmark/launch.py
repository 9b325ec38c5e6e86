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

    def run_until_first_frame(tiers, begin, language):
        def begin_and_watch(app):
            begin(app)
            _on_first_frame(app.window, started)

        run(tiers, begin_and_watch, language)

    windowed.run = run_until_first_frame
    main([])


def _in_the_event_loop(script):
    """`script` takes the app, yields the seconds to wait, and reports."""
    import pyglet

    from game.files.tiers.catalogue import Catalogue
    from game.ui.launch import run

    def begin(app):
        steps = script(app)

        def go_on(_):
            pyglet.clock.schedule_once(go_on, next(steps))

        pyglet.clock.schedule_once(go_on, 1)

    run(Catalogue(), begin)


def _start(app, code):
    from game.maze.codes import parse_code
    from game.rules.level import Level
    from game.rules.modes.game import Game
    from game.ui.screens.solo.flow import SoloFlow

    SoloFlow(app).start(Game(Level(parse_code(code))), skip_carving=True)


def ready_to_play(code):
    """From asking for the maze, with the show skipped, to its countdown."""

    def script(app):
        start = time.perf_counter()
        _start(app, code)
        while app.screen.title.endswith("carving"):
            yield 0.01
        _report(time.perf_counter() - start)

    _in_the_event_loop(script)


def processor_use():
    """Shares of one core over three seconds each, with the frames held to a monitor's 60 a second."""
    from game.rules.bots.pilot import Pilot
    from game.rules.session import Seat
    from game.ui.controls.actions import Action

    def share(settling):
        yield settling
        used, start = time.process_time(), time.perf_counter()
        yield 3
        return (time.process_time() - used) / (time.perf_counter() - start)

    def script(app):
        from game.ui import window
        from game.ui.screens.watch.watch import WatchScreen

        window.BUSY_INTERVAL = 1 / 60
        _start(app, "dfs-26x16-1")
        yield 1
        seats = app.screen.view.session.seats
        seats[0] = Pilot()
        shares = {"playing": (yield from share(2))}
        seats[0] = Seat()
        shares["standing still"] = yield from share(4)
        app.controls.tap(Action.PAUSE)
        shares["paused"] = yield from share(1)
        app.push(WatchScreen(app))
        app.window.dispatch_event("on_deactivate")
        shares["unfocused on the watch screen"] = yield from share(1)
        _report(shares)

    _in_the_event_loop(script)
