"""Workarounds for pyglet on Windows."""

import ctypes
import sys

import pyglet

_ALL_THREADS = -1
_XINPUT_GET_CAPABILITIES_EX = 108  # The ordinal of an unnamed function that pyglet needs from XInput.


def prepare() -> None:
    """Apply the workarounds if this is Windows. Call this before importing arcade or opening a window."""
    if sys.platform != "win32":
        return
    # An input method would turn every letter into one and the same key. Nothing typed in the game needs one.
    ctypes.windll.imm32.ImmDisableIME(_ALL_THREADS)
    try:
        ctypes.windll.xinput1_4[_XINPUT_GET_CAPABILITIES_EX]
    except (OSError, AttributeError):
        # pyglet's import would fail on the missing function. DirectInput finds the gamepads instead.
        pyglet.options.win32_disable_xinput = True
