"""The real window that the probes play in, and the timing of its frames.

Importing this module opens the window.
"""

import gc
from statistics import median
from time import perf_counter

from game.files.tiers.catalogue import Catalogue
from game.ui.launch import open_window

window = open_window(Catalogue())
gc.freeze()

# The game sets pyglet's options as it opens the window, so whatever imports arcade comes afterwards.
from arcade.gl.geometry import quad_2d_fs  # noqa: E402

from game.rules.movement.diagonals import ARROWS_FOR  # noqa: E402
from tests.driver import ARROWS, FRAME, Driver  # noqa: E402

TURNS = 15

driver = Driver(window)
app = window.app
_held_keys = set()
_quad = quad_2d_fs()
_quad_texture = window.ctx.texture(window.size, filter=(window.ctx.NEAREST, window.ctx.NEAREST))


def _timed(draw):
    """Time a whole frame: the events, `draw`, the buffer swap and the renderer's work."""
    start = perf_counter()
    window.dispatch_events()
    draw()
    window.flip()
    window.ctx.finish()
    return perf_counter() - start


def frame(seconds=FRAME):
    """Run one frame of the game, and return the seconds that it took."""

    def update_and_draw():
        app.update(seconds)
        driver.draw()

    return _timed(update_and_draw)


def empty_frame():
    return _timed(window.clear)


def quad_frame():
    """Time the least that any board could cost: one quad that copies a texture to the window."""

    def draw():
        window.clear()
        window.ctx.disable(window.ctx.BLEND)
        _quad_texture.use(0)
        _quad.render(window.ctx.utility_textured_quad_program)

    return _timed(draw)


def walking_frame():
    """Run a frame with the keys held for the route's next turn, so that the player keeps moving."""
    run = app.screen.run
    route = run.maze.route
    index = run.maze.depths[run.walker.arriving]
    way = run.maze.grid.way_to(route[index], route[index + 1])
    hold({ARROWS[arrow] for arrow in ARROWS_FOR[way]})
    return frame()


def hold(names):
    """Hold down these keys, and let go of any others."""
    for name in sorted(names - _held_keys):
        driver.down(name)
    for name in sorted(_held_keys - names):
        driver.up(name)
    _held_keys.clear()
    _held_keys.update(names)


def beside_quad(timed_frame=frame):
    """Time frames and quads in turns, and return the pair from the turn with the median ratio."""
    turns = []
    for _ in range(TURNS):
        quad = median(quad_frame() for _ in range(10))
        ours = median(timed_frame() for _ in range(12))
        turns.append((ours, quad))
    turns.sort(key=lambda turn: turn[0] / turn[1])
    return turns[TURNS // 2]


def back_to_title():
    hold(set())
    while driver.on != "Title":
        app.back()
