"""The window: it turns the platform's events into the game's, and paces the frames."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from time import perf_counter

import arcade
import pyglet
from PIL.PngImagePlugin import PngImageFile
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
from game.ui.controls.key_names import key_name, shortcut_name
from game.ui.controls.keyboard import HandKey, hand_key
from game.ui.drawing.box import Box
from game.ui.systems import x11
from game.ui.widgets.footer import Footer

USUAL_WIDTH, USUAL_HEIGHT = 1280, 720
SMALLEST_WIDTH, SMALLEST_HEIGHT = 480, 360
# A new window takes at most these shares of its monitor, which leaves room for its frame and a task bar.
MOST_OF_MONITOR_WIDTH = 0.96
MOST_OF_MONITOR_HEIGHT = 0.9

# The seconds from one frame to the next.
BUSY_INTERVAL = 1 / 250  # Something moves. Vsync slows this to the monitor's rate.
STANDING_INTERVAL = 1 / 40  # Time runs, but only the clock changes.
IDLE_INTERVAL = 1 / 8  # Nothing moves, or another window has the focus.

AWAKE_SECONDS = 0.4  # The window stays busy this long after any input, so that it answers at once.
LONGEST_UPDATE = 0.15  # Animations advance at most this many seconds a frame. A run has a stricter limit.

_AT_ONCE = 1e-6  # In seconds, for arcade's timers.
_NEVER = 1e9
_COMMAND_KEYS = ("LCOMMAND", "RCOMMAND")
# A Mac keeps F11 for itself, so these keys switch to full screen too, each with all of its modifiers.
_FULL_SCREEN_SHORTCUTS = {"ENTER": key.MOD_ALT, "F": key.MOD_CTRL | key.MOD_COMMAND}


class GameWindow(arcade.Window):
    # This turns file drops on. arcade does not hand that option to pyglet, which would set it to False.
    _file_drops = property(fget=lambda self: True, fset=lambda self, value: None)

    def __init__(self, monitor: Monitor, catalogue: Catalogue, language: str | None = None) -> None:
        self._is_ready = False  # Some events come while the window is still being made.
        footer = Footer()
        settings_file = SettingsFile(home(), footer.warn)
        pixel_ratio = monitor.get_scale()
        width, height = _opening_size(monitor, pixel_ratio, settings_file.settings.window_size)
        super().__init__(
            width,
            height,
            "Mazecarver",
            resizable=True,
            antialiasing=False,
            vsync=True,
            update_rate=_AT_ONCE,  # `_pace` sets the true rate.
            draw_rate=_AT_ONCE,  # At any slower rate, arcade skips the drawing of some frames.
            fixed_rate=_NEVER,
            enable_polling=False,
        )
        self._icon = _load_icon()
        self.app = App(self, pixel_ratio, catalogue, settings_file, footer, language)
        self._opening_size = (width, height)
        self._apply_full_screen()
        self.gamepads = Gamepads(self.app.controls, self.wake, unplugged=lambda: self.app.screen.interrupt())
        self.gamepads.look_for_pads()
        self._focused = True
        self._interval = 0.0
        self._last_picture: int | None = None  # The screen's `changing_number` in the last frame.
        self._last_frame = perf_counter()
        self._last_input = self._last_frame
        self._is_ready = True
        self._pace()

    def save(self) -> None:
        """Save all that closing the window would lose."""
        self.app.close()
        if not self.fullscreen and self.size != self._opening_size:
            self.app.set("window_size", list(self.size))

    def get_pixel_ratio(self) -> float:
        """Return 1. arcade multiplies viewports and scissors by this, and the game's are already pixels."""
        return 1.0

    # Full screen

    def _apply_full_screen(self) -> None:
        """Enter or leave full screen as the settings say, and restore what pyglet loses on the way."""
        is_wanted = self.app.settings.full_screen
        monitor = self._current_monitor() if is_wanted else None
        self.set_fullscreen(is_wanted, monitor)
        self.context.set_vsync(True)  # On Windows, pyglet turns it off for a window that is not full screen.
        self.set_minimum_size(SMALLEST_WIDTH, SMALLEST_HEIGHT)
        self.set_icon(self._icon)

    def _current_monitor(self) -> Monitor | None:
        """Return the monitor that the middle of the window is on."""
        left, top = self.get_location()
        middle = (left + self.width / 2, top + self.height / 2)
        monitors: list[Monitor] = self.display.get_screens()
        for monitor in monitors:
            if Box(monitor.x, monitor.y, monitor.width, monitor.height).holds(middle):
                return monitor
        return None

    # Frames

    def wake(self) -> None:
        """Go to the full frame rate for a moment, because the player has done something."""
        self._last_input = perf_counter()
        self._pace()

    def _pace(self) -> None:
        """Set the frame rate to the lowest that the top screen can do with."""
        interval = self._needed_interval()
        if interval == self._interval:
            return
        if self._interval == IDLE_INTERVAL:
            self._last_frame = perf_counter()  # Idle time must not be charged to a run that resumes.
        self._interval = interval
        self.set_update_rate(interval)

    def _needed_interval(self) -> float:
        screen = self.app.screen
        if perf_counter() - self._last_input < AWAKE_SECONDS:
            return BUSY_INTERVAL
        if screen.is_still or not self._focused:
            return IDLE_INTERVAL
        if screen.changing_number is not None:
            return STANDING_INTERVAL
        return BUSY_INTERVAL

    def on_update(self, delta_time: float) -> None:
        # After a late frame, pyglet's `delta_time` is not the time that has truly passed.
        now = perf_counter()
        seconds = now - self._last_frame
        self._last_frame = now
        self.app.update(min(seconds, LONGEST_UPDATE))
        if self.app.wants_to_quit:
            arcade.exit()
        elif self.fullscreen != self.app.settings.full_screen:
            self.on_deactivate()  # X11 makes the window anew, and never releases the keys that are held.
            self._apply_full_screen()
            self.on_activate()
        self._pace()

    def draw(self, dt: float) -> None:
        """Draw a frame, unless the player stands still and it would look just like the last."""
        picture = self.app.screen.changing_number
        is_unchanged = self._interval == STANDING_INTERVAL and picture == self._last_picture
        self._last_picture = picture
        if not is_unchanged:
            super().draw(dt)

    def on_draw(self) -> None:
        self.app.draw(self.get_framebuffer_size())

    # Events of the window itself

    def on_close(self) -> None:
        self.app.quit()
        self.wake()

    def on_resize(self, width: int, height: int) -> None:
        if self._is_ready:
            self.wake()

    def on_activate(self) -> None:
        self._focused = True
        if self._is_ready:
            self.gamepads.listening = True

    def on_deactivate(self) -> None:
        self._focused = False
        # No release will come for a key that is down, and X11 would take its next press for a repeat.
        if hasattr(self, "pressed_keys"):  # Only pyglet's X11 window has this set.
            self.pressed_keys.clear()
        if self._is_ready:
            self.gamepads.listening = False
            self.app.controls.let_go()
            self.app.screen.interrupt()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        from game.ui.screens.menus.file_drop import open_dropped  # only now, for a quick launch

        if paths:
            open_dropped(self.app, Path(paths[0]))
        self.wake()

    # Keyboard

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if symbol is None:
            return
        name = key_name(symbol)
        if racing_key := self._racing_key(symbol, modifiers):
            # `on_gamepad` stays as it is, or a race's hints would flicker between keys and buttons.
            self.app.controls.down(racing_key.hand, symbol, *racing_key.actions)
        else:
            self.app.controls.on_gamepad = False
            self._press_key(name, modifiers)
        if modifiers & key.MOD_COMMAND and name not in _COMMAND_KEYS:
            self.on_key_release(symbol, modifiers)  # macOS sends no release while Cmd is down.
        self.wake()

    def _racing_key(self, symbol: int, modifiers: int) -> HandKey | None:
        """Return whose a key is in a race. A dig key keeps its usual meaning while nobody can dig."""
        if not self.app.screen.shares_keyboard or _is_full_screen_shortcut(key_name(symbol), modifiers):
            return None
        racing_key = hand_key(symbol)
        if racing_key and Action.DIG in racing_key.actions and not self.app.can_dig:
            return None
        return racing_key

    def _press_key(self, name: str, modifiers: int) -> None:
        """Hand a key to the first that claims it: a shortcut, the screen, the desktop or an action."""
        app = self.app
        if _is_paste_shortcut(name, modifiers):
            app.screen.paste(self._clipboard())
        elif _is_full_screen_shortcut(name, modifiers):
            app.controls.tap(Action.FULL_SCREEN)
        elif app.screen.take_shortcut(shortcut_name(name, modifiers)):
            app.painter.hotspots.clear()  # The next frame makes them anew, as after any press.
        elif name in _COMMAND_KEYS and not app.bindings.action_of(name):
            app.screen.interrupt()  # The keys that follow Cmd are meant for the desktop.
        elif not app.screen.take_key(name) and not app.bindings.is_desktop_shortcut(name, modifiers):
            actions = app.bindings.actions_of(name, app.controls.directions, app.can_dig)
            app.controls.down(KEYBOARD, name, *actions)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol is None:
            return
        name = key_name(symbol)
        # Tab has another symbol while Shift is down. If Shift came up first, pyglet's X11 window still holds
        # that symbol, and would take every later Shift+Tab for a repeat.
        if name == "TAB" and hasattr(self, "pressed_keys"):
            self.pressed_keys -= {held for held in self.pressed_keys if key_name(held) == name}
        self.app.controls.up(KEYBOARD, name)
        if racing_key := hand_key(symbol):
            self.app.controls.up(racing_key.hand, symbol)
        if name in _COMMAND_KEYS:
            self.app.controls.let_go()  # Keys that were down before Cmd may have come up unreported.

    def on_text(self, text: str) -> None:
        self.app.screen.type_text(text)

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self.app.screen.type_text("\b")

    def _clipboard(self) -> str:
        try:
            # On Windows, pyglet prints a line if the clipboard is busy, which would be shown in a box.
            with redirect_stdout(None):
                return str(self.get_clipboard_text())
        except UnicodeDecodeError:
            return ""

    # Mouse

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.app.click(self._on_canvas(x, y))
        elif button == mouse.RIGHT:
            self.app.screen.right_click(self._on_canvas(x, y))
        self.wake()

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if buttons & self._dragging_buttons:
            self.app.screen.drag(self._on_canvas(x, y))
        elif buttons & mouse.MIDDLE:
            units_per_pixel = self.app.painter.canvas.width / self.width
            self.app.screen.pan(dx * units_per_pixel, -dy * units_per_pixel)
        self.wake()

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button & self._dragging_buttons:
            self.app.screen.drop()

    @property
    def _dragging_buttons(self) -> int:
        if self.app.screen.drags_with_right_button:
            return mouse.LEFT | mouse.RIGHT
        return mouse.LEFT

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        point = self._on_canvas(x, y)
        self.app.screen.hover(point)
        hotspot = self.app.painter.hotspot_at(point)
        if hotspot and hotspot.hover and self._focused:
            hotspot.hover()
            self.wake()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        notches = -scroll_y if sys.platform == "darwin" else scroll_y  # On macOS, pyglet turns it round.
        if notches:
            self.app.screen.scroll(self._on_canvas(x, y), notches)
        self.wake()

    def _on_canvas(self, x: float, y: float) -> Point:
        """Convert a mouse position, which counts from the bottom left, to layout units from the top left."""
        canvas = self.app.painter.canvas
        return x / self.width * canvas.width, (1 - y / self.height) * canvas.height


def _opening_size(monitor: Monitor, pixel_ratio: float, stored_size: list[int] | None) -> tuple[int, int]:
    """Return the stored width and height, or else the usual ones, fitted to the monitor."""
    width: float
    height: float
    if stored_size:
        width, height = stored_size
    else:
        # macOS measures monitors and windows in points, and the other systems in pixels.
        unit = 1 if sys.platform == "darwin" else pixel_ratio
        width = USUAL_WIDTH * unit
        height = USUAL_HEIGHT * unit
    width = min(width, monitor.width * MOST_OF_MONITOR_WIDTH)
    height = min(height, monitor.height * MOST_OF_MONITOR_HEIGHT)
    return int(max(SMALLEST_WIDTH, width)), int(max(SMALLEST_HEIGHT, height))


def _load_icon() -> pyglet.image.ImageData:
    # The icon is halved, because pyglet converts it pixel by pixel.
    # `Image.open` would first import the readers of several other formats.
    icon = PngImageFile(shipped("assets") / "icon.png").reduce(2)
    if sys.platform == "linux":
        return x11.icon_image(icon)
    pitch = -len("RGBA") * icon.width  # The bytes in a row. The minus sign says that the top row is first.
    return pyglet.image.ImageData(icon.width, icon.height, "RGBA", icon.tobytes(), pitch)


def _is_paste_shortcut(name: str, modifiers: int) -> bool:
    if name == "V":
        return bool(modifiers & key.MOD_ACCEL)  # That is Cmd on macOS, and Ctrl elsewhere.
    if name == "INSERT":
        return bool(modifiers & key.MOD_SHIFT)
    return False


def _is_full_screen_shortcut(name: str, modifiers: int) -> bool:
    if name not in _FULL_SCREEN_SHORTCUTS:
        return False
    needed = _FULL_SCREEN_SHORTCUTS[name]
    return modifiers & needed == needed
