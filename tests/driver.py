"""The real window in this process, with frames and events driven by hand so that time is exact."""

from functools import cache
from multiprocessing import active_children
from time import sleep

from PIL import Image
from pyglet.window import key, mouse

from game.files.paths import home, shipped
from game.files.settings import SettingsFile
from game.files.tiers.catalogue import Catalogue, tier_paths
from game.files.tiers.reading import TierFile
from game.look.colours import STANDARD
from game.maze.codes import parse_code
from game.rules.level import Level, Rules
from game.rules.modes.game import Game
from game.rules.movement.diagonals import ARROWS_FOR
from game.ui.app import App
from game.ui.controls.gamepads import Gamepads
from game.ui.screens.solo.flow import SoloFlow
from game.ui.screens.solo.running import RunScreen
from game.ui.widgets.footer import Footer
from game.words import _
from tests.desktop import count

ARROWS = "UP", "RIGHT", "DOWN", "LEFT"
FRAME = 1 / 60


@cache
def shipped_tiers():
    return [TierFile(path) for path in tier_paths(shipped("levels"))]


class Driver:
    def __init__(self, window):
        self.window = window
        self._is_open = True
        self.resize(1280, 720, draw=False)

    def close(self):
        """Close the game, which saves the run under way, and keep the window."""
        if self._is_open:
            self._is_open = False
            self.app.close()

    def restart(self, levels=None):
        """Close the game and start it again, in the same window.

        The new game takes over the caches that are slow to fill: the compiled shaders, the rendered text
        and the shipped tiers. A catalogue reads again any file that has changed.
        """
        self.close()
        window, closed = self.window, self.app
        footer = Footer()
        catalogue = Catalogue(levels)
        catalogue.files = shipped_tiers()
        window.app = App(window, 1.0, catalogue, SettingsFile(home(), footer.warn), footer)
        self._is_open = True
        closed.renderer.end_frame()
        window.app.renderer = closed.renderer
        window.app.painter = closed.painter
        window.app.painter.begin(window.get_framebuffer_size(), STANDARD)  # forgets the clickable boxes
        window.ctx.gc()
        window.gamepads = Gamepads(window.app.controls, window.wake, lambda: window.app.screen.interrupt())
        self.event("on_activate")
        return self

    @property
    def app(self):
        return self.window.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def on(self):
        return type(self.screen).__name__.removesuffix("Screen")

    @property
    def camera(self):
        return self.screen.view.camera

    def event(self, name, *arguments):
        self.window._allow_dispatch_event = True
        self.window.dispatch_event(name, *arguments)

    def resize(self, width, height, draw=True):
        if self.window.get_size() != (width, height):
            self.window.set_size(width, height)
            self.window.flip()  # the new buffer comes with the next frame
        if draw:
            self.draw()

    def draw(self):
        self.app.draw(self.window.get_framebuffer_size())

    def wait(self, seconds, frame=FRAME):
        for _frame in range(max(1, round(seconds / frame))):
            self.app.update(frame)

    def wait_until(self, condition, seconds=120, frame=FRAME):
        for _frame in range(int(seconds / frame)):
            if condition():
                return
            self.app.update(frame)
            if active_children():  # a second process works in real time
                sleep(FRAME)
        raise AssertionError(f"still on {self.on}")

    def down(self, name, modifiers=0):
        self.event("on_key_press", getattr(key, name), modifiers)

    def up(self, name):
        self.event("on_key_release", getattr(key, name), 0)

    def tap(self, *names):
        for name in names:
            self.down(name)
            self.up(name)
            self.app.update(FRAME)

    def type(self, text):
        for letter in text:
            symbol = ord(letter.lower())
            self.event("on_key_press", symbol, 0)
            self.event("on_text", letter)
            self.event("on_key_release", symbol, 0)

    def pixel(self, point):
        """A point on the canvas, as the window's mouse events give it."""
        scale = self.app.painter.scale
        return point[0] * scale, self.window.height - point[1] * scale

    def mouse(self, what, point):
        extra = (0, 0, mouse.LEFT, 0) if what == "drag" else (mouse.LEFT, 0)
        self.event(f"on_mouse_{what}", *self.pixel(point), *extra)

    def click(self, point):
        self.mouse("press", point)
        self.mouse("release", point)
        self.app.update(FRAME)

    def texts(self):
        """Each line of text on screen, with its box."""
        painter, written = self.app.painter, []

        def text(string, *arguments, **options):
            written.append((string, type(painter).text(painter, string, *arguments, **options)))
            return written[-1][1]

        painter.text = text
        try:
            self.draw()
        finally:
            del painter.text
        return written

    def shows(self, words):
        return words in " ".join(string for string, _box in self.texts())

    def click_on(self, words, **values):
        """They are given in English, whatever the game speaks."""
        box = next(box for string, box in reversed(self.texts()) if string == _(words, **values))
        self.click((box.centre_x, box.centre_y))

    def picture(self):
        self.draw()
        size = self.window.get_framebuffer_size()
        data = self.window.ctx.screen.read(viewport=(0, 0, *size), components=4)
        return Image.frombytes("RGB", size, data, "raw", "RGBX", 0, -1)

    def count(self, colour):
        return count(self.picture(), colour)

    def start(self, level, skip_carving=False):
        SoloFlow(self.app).start(Game(level), skip_carving)

    def play(self, code, **rules):
        """Up to the countdown."""
        self.start(Level(parse_code(code), Rules(**rules)))
        return self.skip_carving()

    def skip_carving(self):
        self.tap("SPACE")
        self.wait_until(lambda: isinstance(self.screen, RunScreen))
        self.wait(0.7)
        self.draw()
        return self.screen.run

    def save_and_restart(self):
        """Closing the game would not keep a run that has barely begun."""
        self.screen.interrupt()
        self.click_on("Save and leave")
        return self.restart()

    def start_wild_rush(self):
        """From the title screen, with no saved run."""
        self.tap("DOWN", "RIGHT", "ENTER")

    def continue_run(self):
        """From the title screen, up to the moment before the saved run's next tick."""
        self.click_on("Continue")
        self.wait_until(lambda: self.on == "Pause")
        self.down("ESCAPE")
        self.up("ESCAPE")
        return self.screen.run

    def walk(self, rooms):
        run = self.screen.run
        for room, ahead in run.maze.passages(rooms):
            names = [ARROWS[arrow] for arrow in ARROWS_FOR[run.maze.grid.way_to(room, ahead)]]
            if ahead not in run.maze.neighbours(room):
                names.insert(0, "SPACE")
            for move in (self.down, self.up):
                for name in names:
                    move(name)
            self.wait_until(lambda ahead=ahead: run.walker.room == run.maze.twins.get(ahead, ahead))

    def clear(self):
        """Walk to the exit, and wait for what follows."""
        self.walk(self.screen.run.maze.route)
        self.wait_until(lambda: self.on != "Run")
