"""Messages for a Windows program that has no console."""

import ctypes
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from tempfile import TemporaryFile

MAX_MESSAGE_LENGTH = 2000  # letters


def with_dialog(command: Callable[[], int]) -> int:
    """Run the command, show whatever it printed in a message box, and return its exit status."""
    with TemporaryFile("w+", encoding="utf-8") as printed, redirect_stdout(printed), redirect_stderr(printed):
        try:
            return command()
        finally:
            printed.seek(0)
            message = printed.read(MAX_MESSAGE_LENGTH).strip()
            if sys.platform == "win32" and message:
                ctypes.windll.user32.MessageBoxW(None, message, "Mazecarver", 0)
