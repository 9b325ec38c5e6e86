"""The window: it turns the platform's events into the game's, and paces the frames."""

import sys
from pathlib import Path
from time import perf_counter

import arcade
import pyglet
from PIL import Image
from pyglet.display.base import Screen as Monitor
from pyglet.window import key, mouse

from game.files.paths import home, shipped
from game.files.settings import SettingsFile
from game.files.tiers.catalogue import Catalogue
from game.maze.grids.grid import Point
from game.ui.app import App
from game.ui.controls.actions import Action
from game.ui.controls.controls import KEYBOARD
from game.ui.controls.gamepads import Gamepads
from game.ui.controls.keyboard import hand_of, key_name
from game.ui.drawing.box import Box
from game.ui.screens.menus.file_drop import open_dropped
from game.ui.widgets.footer import Footer

FIRST_SIZE, SMALLEST_SIZE = (1280, 720), (480, 360)
BUSY_INTERVAL, STANDING_INTERVAL, IDLE_INTERVAL = 1 / 250, 1 / 40, 1 / 8  # vsync slows the first
AWAKE_SECONDS = 0.4  # after any input, so that an idle screen answers at once
LONGEST_UPDATE = 0.15  # for animations; a run has its own, stricter limit
_NEVER = 1e9
_COMMAND = "LCOMMAND", "RCOMMAND"
_FULL_SCREEN = {"ENTER": key.MOD_ALT, "F": key.MOD_CTRL | key.MOD_COMMAND}  # a Mac keeps F11 for itself


class GameWindow(arcade.Window):
    # Arcade does not hand this option on, and pyglet would set it to False.
    _file_drops = property(lambda self: True, lambda self, value: None)

    def __init__(self, monitor: Monitor, catalogue: Catalogue) -> None:
        ratio, footer = monitor.get_scale(), Footer()
        settings_file = SettingsFile(home(), footer.warn)
        # macOS measures monitors and windows in points, and the others in pixels.
        unit = 1 if sys.platform == "darwin" else ratio
        width, height = settings_file.settings.window_size or (side * unit for side in FIRST_SIZE)
        width = int(max(SMALLEST_SIZE[0], min(width, monitor.width * 0.96)))
        height = int(max(SMALLEST_SIZE[1], min(height, monitor.height * 0.9)))
        # The draw rate is set far above the update rate, since arcade otherwise skips some frames' drawing.
        super().__init__(
            width, height, "Mazecarver", resizable=True, antialiasing=False, vsync=True,
            update_rate=1e-6, draw_rate=1e-6, fixed_rate=_NEVER, enable_polling=False,
        )  # fmt: skip
        icon = Image.open(shipped("assets") / "icon.png").reduce(2)  # pyglet converts it pixel by pixel
        self._icon = pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width)
        self.app = App(self, ratio, catalogue, settings_file, footer)
        self._first_size = width, height
        self._apply_full_screen()
        self.gamepads = Gamepads(self.app.controls, self.wake, unplugged=lambda: self.app.screen.interrupt())
        self.gamepads.look_for_pads()
        self._focused = True
        self._interval = 0.0
        self._drawn: int | None = None
        self._last_frame = self._last_input = perf_counter()
        self._pace()

    def save(self) -> None:
        """Whatever closing would lose."""
        self.app.close()
        if not self.fullscreen and self.size != self._first_size:
            self.app.set("window_size", list(self.size))

    def get_pixel_ratio(self) -> float:
        """Arcade multiplies viewports and scissors by this, and the game's are in pixels already."""
        return 1.0

    def _apply_full_screen(self) -> None:
        is_wanted = self.app.settings.full_screen
        self.set_fullscreen(is_wanted, self._monitor() if is_wanted else None)
        self.context.set_vsync(True)  # on Windows, pyglet turns it off for a window that is not full screen
        self.set_minimum_size(*SMALLEST_SIZE)
        self.set_icon(self._icon)

    def _monitor(self) -> Monitor | None:
        """The one that the middle of the window is on."""
        left, top = self.get_location()
        middle = left + self.width / 2, top + self.height / 2
        monitors = self.display.get_screens()
        return next(
            (each for each in monitors if Box(each.x, each.y, each.width, each.height).holds(middle)), None
        )

    def _pace(self) -> None:
        screen, is_awake = self.app.screen, perf_counter() - self._last_input < AWAKE_SECONDS
        interval = BUSY_INTERVAL
        if not is_awake and (screen.is_still or not self._focused):
            interval = IDLE_INTERVAL
        elif not is_awake and screen.only_change is not None:
            interval = STANDING_INTERVAL
        if interval != self._interval:
            if self._interval == IDLE_INTERVAL:
                self._last_frame = perf_counter()  # time at rest must not be charged to a run that resumes
            self._interval = interval
            self.set_update_rate(interval)

    def wake(self) -> None:
        self._last_input = perf_counter()
        self._pace()

    def on_update(self, delta_time: float) -> None:
        # pyglet's own figure is not the true time after a late frame.
        now = perf_counter()
        seconds, self._last_frame = now - self._last_frame, now
        self.app.update(min(seconds, LONGEST_UPDATE))
        if self.app.wants_to_quit:
            arcade.exit()
        elif self.fullscreen != self.app.settings.full_screen:
            self.on_deactivate()  # on X11 the window is made anew, and held keys are never released
            self._apply_full_screen()
            self.on_activate()
        self._pace()

    def draw(self, dt: float) -> None:
        before, self._drawn = self._drawn, self.app.screen.only_change
        if self._interval != STANDING_INTERVAL or self._drawn != before:
            super().draw(dt)

    def on_draw(self) -> None:
        self.app.draw(self.get_framebuffer_size())

    def on_close(self) -> None:
        self.app.quit()
        self.wake()

    def on_resize(self, width: int, height: int) -> None:
        if hasattr(self, "gamepads"):  # the first resize comes while the window is being made
            self.wake()

    def on_activate(self) -> None:
        self._focused = True
        if hasattr(self, "gamepads"):
            self.gamepads.listening = True

    def on_deactivate(self) -> None:
        self._focused = False
        # No release will come for a key that is down, and X11 would take its next press for a repeat.
        getattr(self, "pressed_keys", set()).clear()
        if hasattr(self, "gamepads"):
            self.gamepads.listening = False
            self.app.controls.let_go()
            self.app.screen.interrupt()

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if symbol is None:
            return
        app, name = self.app, key_name(symbol)
        hand, actions = hand_of(symbol) if app.screen.shares_keyboard else ("", ())
        app.controls.on_gamepad &= bool(hand)  # in a race, the hints must not flicker between the two
        if hand:
            app.controls.down(hand, symbol, *actions)
        elif (modifiers & key.MOD_ACCEL and name == "V") or (modifiers & key.MOD_SHIFT and name == "INSERT"):
            app.screen.paste(self._clipboard())
        elif name in _FULL_SCREEN and modifiers & _FULL_SCREEN[name] == _FULL_SCREEN[name]:
            app.controls.tap(Action.FULL_SCREEN)
        elif name in _COMMAND and not app.bindings.action_of(name):
            app.screen.interrupt()  # what follows is meant for the desktop
        elif not app.screen.take_key(name) and not app.bindings.is_desktop_shortcut(name, modifiers):
            app.controls.down(KEYBOARD, name, *app.bindings.actions_of(name, app.controls.directions))
        if modifiers & key.MOD_COMMAND and name not in _COMMAND:
            self.on_key_release(symbol, modifiers)  # macOS sends none while Cmd is down
        self.wake()

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol is None:
            return
        self.app.controls.up(KEYBOARD, key_name(symbol))
        self.app.controls.up(hand_of(symbol)[0], symbol)
        if key_name(symbol) in _COMMAND:
            self.app.controls.let_go()  # of keys that were down before it, and may be up by now

    def on_text(self, text: str) -> None:
        self.app.screen.type_text(text)

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self.app.screen.type_text("\b")

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.app.click(self._on_canvas(x, y))
        self.wake()

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if buttons & mouse.LEFT:
            self.app.screen.drag(self._on_canvas(x, y))
        self.wake()

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.app.screen.drop()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.screen.hover(point := self._on_canvas(x, y))
        spot = self.app.painter.spot_at(point)
        if spot and spot.hover and self._focused:
            spot.hover()
            self.wake()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if scroll_y:  # on macOS, pyglet turns it round
            self.app.screen.scroll(self._on_canvas(x, y), -scroll_y if sys.platform == "darwin" else scroll_y)
        self.wake()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths[:1]:
            open_dropped(self.app, Path(path))
        self.wake()

    def _on_canvas(self, x: float, y: float) -> Point:
        canvas = self.app.painter.canvas
        return x / self.width * canvas.width, (1 - y / self.height) * canvas.height

    def _clipboard(self) -> str:
        try:
            return str(self.get_clipboard_text())
        except UnicodeDecodeError:
            return ""
