"""Messages for a Windows program that has no console."""

import ctypes
import io
import sys
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout

MAX_MESSAGE_LENGTH = 2000  # letters


def with_dialog(command: Callable[[], int]) -> int:
    """Run the command, show what it printed in a message box, and return its exit status."""
    # The output is kept in memory, because the message may be that the disk is full.
    printed = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", errors="replace")
    try:
        # A library's warning, such as pyglet's about an unknown joystick, is not meant for a player.
        with redirect_stdout(printed), redirect_stderr(printed), warnings.catch_warnings(action="ignore"):
            return command()
    finally:
        printed.seek(0)
        message = printed.read(MAX_MESSAGE_LENGTH).strip()
        if sys.platform == "win32" and message:
            ctypes.windll.user32.MessageBoxW(None, message, "Mazecarver", 0)
