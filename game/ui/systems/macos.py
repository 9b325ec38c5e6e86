"""Workarounds for pyglet on macOS."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

import pyglet
from pyglet.window import key

TIMER_SECONDS = 0.002  # This is half of the window's BUSY_INTERVAL, which is its shortest frame.

# macOS gives each physical key a code, whatever the layout. These are the keys of QWERTY's letters.
_QWERTY_SYMBOLS_BY_KEY_CODE = {
    0: key.A,
    1: key.S,
    2: key.D,
    3: key.F,
    4: key.H,
    5: key.G,
    6: key.Z,
    7: key.X,
    8: key.C,
    9: key.V,
    11: key.B,
    12: key.Q,
    13: key.W,
    14: key.E,
    15: key.R,
    16: key.Y,
    17: key.T,
    31: key.O,
    32: key.U,
    34: key.I,
    35: key.P,
    37: key.L,
    38: key.J,
    40: key.K,
    45: key.N,
    46: key.M,
}

# Cocoa holds no references to the observer and its parts, so this list keeps them from being freed.
_kept_alive: list[object] = []


def adapt(save: Callable[[], None]) -> None:
    """Apply the workarounds if this is macOS. `save` is called if the system ends the game."""
    if sys.platform == "darwin":
        # These modules load only on macOS, so they cannot be imported at the top.
        _fall_back_on_qwerty(import_module("pyglet.window.cocoa.pyglet_view"))
        _slow_the_timer(pyglet.app.platform_event_loop)
        _save_on_quit(import_module("pyglet.libs.darwin.cocoapy"), save)


def _fall_back_on_qwerty(view: Any) -> None:
    """Make the letter keys work in a layout such as Korean or Russian.

    pyglet has no symbol for a key that types no Latin letter, so such a key gets the one it has on QWERTY.
    """
    pyglet_get_symbol = view.getSymbol

    def get_symbol(event: Any) -> Any:
        if symbol := pyglet_get_symbol(event):
            return symbol
        return _QWERTY_SYMBOLS_BY_KEY_CODE.get(event.keyCode())

    view.getSymbol = get_symbol


def _slow_the_timer(loop: Any) -> None:
    """Slow the timer that drives pyglet's clock on Apple silicon. It would fire 10,000 times a second."""
    pyglet_start = loop.nsapp_start
    loop.nsapp_start = lambda _interval: pyglet_start(TIMER_SECONDS)


def _save_on_quit(cocoa: Any, save: Callable[[], None]) -> None:
    """Call `save` on Quit in the menu or the Dock, which ends the process without returning to Python."""

    # Cocoa announces the end by calling a method of an Objective-C object, so a class is made to hold one.
    # The name of such a method is its selector. pyglet makes "willTerminate:" from this function's name.
    def willTerminate_(observer: object, notification: object) -> None:
        save()

    observer_class = cocoa.ObjCSubclass("NSObject", "MazecarverSaver")
    signature = "v@"  # In Objective-C's notation, the method returns void (v) and takes one object (@).
    method = observer_class.method(signature)(willTerminate_)
    observer = cocoa.ObjCClass("MazecarverSaver").alloc().init()
    _kept_alive.extend([observer_class, method, observer])

    selector = cocoa.get_selector("willTerminate:")
    notification_name = cocoa.get_NSString("NSApplicationWillTerminateNotification")
    notification_centre = cocoa.ObjCClass("NSNotificationCenter").defaultCenter()
    notification_centre.addObserver_selector_name_object_(observer, selector, notification_name, None)
