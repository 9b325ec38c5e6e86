"""Workarounds for pyglet on X11, the window system of Linux."""

from array import array
from typing import Any

from PIL.Image import Image
from pyglet.image import ImageData
from pyglet.window import key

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


def allow_fractional_dpi(screen_class: Any) -> None:
    """Keep pyglet from failing on an Xft.dpi setting such as 144.5, which it reads with `int`."""
    pyglet_get_dpi = screen_class.get_dpi

    def get_dpi(screen: object) -> int:
        try:
            return int(pyglet_get_dpi(screen))
        except ValueError:
            return _USUAL_DPI

    screen_class.get_dpi = get_dpi
