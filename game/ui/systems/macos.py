"""macOS."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

import pyglet
from pyglet.window import key

TIMER_SECONDS = 0.002  # twice in the shortest frame
# The letters of QWERTY, each at its key code.
_LETTERS = dict(enumerate("ASDFHGZXCV BQWERYT             OU IP LJ K    NM"))
_observers: list[object] = []  # Cocoa does not keep them alive


def adapt(save: Callable[[], None]) -> None:
    if sys.platform == "darwin":
        _name_letters_by_place(import_module("pyglet.window.cocoa.pyglet_view"))
        _slow_the_timer(pyglet.app.platform_event_loop)
        _save_on_quit(import_module("pyglet.libs.darwin.cocoapy"), save)


def _name_letters_by_place(view: Any) -> None:
    """pyglet has no symbol for a key that types no Latin letter."""
    by_letter = view.getSymbol
    view.getSymbol = lambda event: by_letter(event) or getattr(key, _LETTERS.get(event.keyCode(), ""), None)


def _slow_the_timer(loop: Any) -> None:
    """On an M1, pyglet looks at its clock from a timer, which it would set to 10,000 times a second."""
    start = loop.nsapp_start
    loop.nsapp_start = lambda _interval: start(TIMER_SECONDS)


def _save_on_quit(cocoa: Any, save: Callable[[], None]) -> None:
    """Quit in the menu or the Dock ends the process without returning to Python."""
    subclass = cocoa.ObjCSubclass("NSObject", "MazecarverSaver")

    def willTerminate_(observer: object, notification: object) -> None:
        save()

    _observers.extend((subclass, subclass.method("v@")(willTerminate_)))
    _observers.append(observer := cocoa.ObjCClass("MazecarverSaver").alloc().init())
    name = cocoa.get_NSString("NSApplicationWillTerminateNotification")
    centre = cocoa.ObjCClass("NSNotificationCenter").defaultCenter()
    centre.addObserver_selector_name_object_(observer, cocoa.get_selector("willTerminate:"), name, None)
