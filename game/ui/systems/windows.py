"""Windows."""

import ctypes
import sys

import pyglet

_ALL_THREADS, _CAPABILITIES = -1, 108


def prepare() -> None:
    """Before arcade is imported, and before there is a window."""
    if sys.platform != "win32":
        return
    # An input method would turn every letter into one and the same key. Nothing typed in the game needs one.
    ctypes.windll.imm32.ImmDisableIME(_ALL_THREADS)
    try:
        ctypes.windll.xinput1_4[_CAPABILITIES]
    except (OSError, AttributeError):  # pyglet's import would fail on it; DirectInput finds the pads instead
        pyglet.options.win32_disable_xinput = True
