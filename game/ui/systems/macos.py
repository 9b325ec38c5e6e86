"""Workarounds for pyglet on macOS."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

import pyglet
from pyglet.window import key

TIMER_SECONDS = 0.002  # The timer fires twice in the shortest frame.

# Each letter of QWERTY stands at the index of its key code. A space is a key that is no letter.
_LETTERS_BY_KEY_CODE = dict(enumerate("ASDFHGZXCV BQWERYT             OU IP LJ K    NM"))

# Cocoa holds no references to the observer and its parts, so this list keeps them from being freed.
_kept_alive: list[object] = []


def adapt(save: Callable[[], None]) -> None:
    """Apply the workarounds if this is macOS. `save` is called if the system ends the game."""
    if sys.platform == "darwin":
        _name_letters_by_place(import_module("pyglet.window.cocoa.pyglet_view"))
        _slow_the_timer(pyglet.app.platform_event_loop)
        _save_on_quit(import_module("pyglet.libs.darwin.cocoapy"), save)


def _name_letters_by_place(view: Any) -> None:
    """Give a key that types no Latin letter the symbol that it has on QWERTY. pyglet gives it none."""
    pyglet_get_symbol = view.getSymbol

    def get_symbol(event: Any) -> Any:
        if symbol := pyglet_get_symbol(event):
            return symbol
        letter = _LETTERS_BY_KEY_CODE.get(event.keyCode(), " ")
        return getattr(key, letter, None)

    view.getSymbol = get_symbol


def _slow_the_timer(loop: Any) -> None:
    """Slow the timer that drives pyglet's clock on Apple silicon. It would fire 10,000 times a second."""
    pyglet_start = loop.nsapp_start
    loop.nsapp_start = lambda _interval: pyglet_start(TIMER_SECONDS)


def _save_on_quit(cocoa: Any, save: Callable[[], None]) -> None:
    """Call `save` on Quit in the menu or the Dock, which ends the process without returning to Python."""

    # pyglet makes the selector "willTerminate:" from this function's name.
    def willTerminate_(observer: object, notification: object) -> None:
        save()

    observer_class = cocoa.ObjCSubclass("NSObject", "MazecarverSaver")
    method = observer_class.method("v@")(willTerminate_)  # It returns void, and takes one object.
    observer = cocoa.ObjCClass("MazecarverSaver").alloc().init()
    _kept_alive.extend([observer_class, method, observer])

    selector = cocoa.get_selector("willTerminate:")
    notification_name = cocoa.get_NSString("NSApplicationWillTerminateNotification")
    notification_centre = cocoa.ObjCClass("NSNotificationCenter").defaultCenter()
    notification_centre.addObserver_selector_name_object_(observer, selector, notification_name, None)
