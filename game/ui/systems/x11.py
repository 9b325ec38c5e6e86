"""Workarounds for pyglet on X11, the window system of Linux."""

import sys
from array import array
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any

from PIL.Image import Image
from pyglet.image import ImageData
from pyglet.window import key

_WINDOW_CLASS = "Mazecarver"  # A desktop finds the game's menu entry and icon by this name.
_USUAL_DPI = 96
_TAB_KEYCODE = 23
_QWERTY_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}  # By the keycode of the row's first key.


def _names_by_symbol() -> dict[int, str]:
    names = {key.user_key(_TAB_KEYCODE): "TAB"}
    for first_keycode, letters in _QWERTY_ROWS.items():
        for keycode, letter in enumerate(letters, start=first_keycode):
            names[key.user_key(keycode)] = letter
    return names


# pyglet knows only the keycode of a key that types no Latin letter, and of Tab while Shift is down.
# These are the names that those keys have on QWERTY.
KEY_NAMES = _names_by_symbol()


def icon_image(icon: Image) -> ImageData:
    """Return an icon as X11 takes it, with each pixel in a C long. pyglet is slow to convert it itself."""
    pixels = array("L", array("I", icon.tobytes("raw", "BGRA")))
    layout = "BGRA".ljust(pixels.itemsize, "A")
    return ImageData(icon.width, icon.height, layout, pixels.tobytes(), pitch=-len(layout) * icon.width)


@cache  # Each workaround wraps a method of pyglet's, which must happen only once.
def adapt() -> None:
    """Apply the workarounds for the window if this is Linux. Call this before opening the window."""
    if sys.platform == "linux":
        # This module loads only where there is X11, so it cannot be imported at the top.
        window_class = import_module("pyglet.window.xlib").XlibWindow
        _keep_the_window_class(window_class)
        _copy_whole_text(window_class)
        _keep_the_clipboard(window_class)


def _keep_the_window_class(window_class: Any) -> None:
    """Give every window the same WM_CLASS.

    pyglet makes a new window to enter or leave full screen, and takes its WM_CLASS from the current title.
    """
    pyglet_set_wm_class = window_class.set_wm_class

    def set_wm_class(window: object, _title: str) -> None:
        pyglet_set_wm_class(window, _WINDOW_CLASS)

    window_class.set_wm_class = set_wm_class


class _MeasuredInBytes(str):
    """Text whose length is the number of bytes that it takes in UTF-8."""

    def __len__(self) -> int:
        return len(self.encode("utf-8"))


def _copy_whole_text(window_class: Any) -> None:
    """Let other programs paste all of a text that is not ASCII.

    pyglet hands them `len(text)` bytes, although a Korean letter takes three.
    """
    pyglet_set_clipboard_text = window_class.set_clipboard_text

    def set_clipboard_text(window: object, text: str) -> None:
        pyglet_set_clipboard_text(window, _MeasuredInBytes(text))

    window_class.set_clipboard_text = set_clipboard_text


def _keep_the_clipboard(window_class: Any) -> None:
    """Copy the game's text again when pyglet makes a new window, as it does for full screen.

    On X11, copied text belongs to a window and goes with it. pyglet would keep the text for itself, never
    learn that another program has copied something since, and so paste the old text for ever.
    """
    pyglet_recreate = window_class._recreate

    def recreate(window: Any, changes: Sequence[str]) -> None:
        copied = window._clipboard_str  # This is None unless the game was the last to copy.
        pyglet_recreate(window, changes)
        if copied is not None:
            window.set_clipboard_text(copied)

    window_class._recreate = recreate


def allow_fractional_dpi(screen_class: Any) -> None:
    """Keep pyglet from failing on an Xft.dpi setting such as 144.5, which it reads with `int`."""
    pyglet_get_dpi = screen_class.get_dpi

    def get_dpi(screen: object) -> int:
        try:
            return int(pyglet_get_dpi(screen))
        except ValueError:
            return _USUAL_DPI

    screen_class.get_dpi = get_dpi
