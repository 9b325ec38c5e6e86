"""Linux."""

from typing import Any

from pyglet.window import key

# A key that types no Latin letter arrives as its keycode. These are named as on QWERTY.
_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
KEYS = {key.user_key(first + index): name for first, row in _ROWS.items() for index, name in enumerate(row)}
KEYS[key.user_key(23)] = "TAB"  # with Shift


def allow_fractional_dpi(screen_class: Any) -> None:
    """pyglet reads Xft.dpi with int(), which fails on a setting such as 144.5."""
    read_dpi = screen_class.get_dpi

    def get_dpi(screen: object) -> int:
        try:
            return int(read_dpi(screen))
        except ValueError:
            return 96

    screen_class.get_dpi = get_dpi
