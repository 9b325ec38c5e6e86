"""Messages for a Windows program that has no console."""

import ctypes
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from tempfile import TemporaryFile

LONGEST = 2000


def with_dialog(command: Callable[[], int]) -> int:
    """Shows what it printed, once it has ended."""
    with TemporaryFile("w+", encoding="utf-8") as file, redirect_stdout(file), redirect_stderr(file):
        try:
            return command()
        finally:
            file.seek(0)
            if sys.platform == "win32" and (text := file.read(LONGEST).strip()):
                ctypes.windll.user32.MessageBoxW(None, text, "Mazecarver", 0)
