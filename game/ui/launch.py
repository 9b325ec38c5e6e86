"""Opens the window and runs the game in it, or says why this machine cannot.

arcade and pyglet are imported inside the functions. They are slow to import, their import can fail, and
some of their options must be set first.
"""

import ctypes.util
import gc
import signal
import sys
from collections.abc import Callable
from ctypes.util import find_library
from functools import cache
from typing import TYPE_CHECKING

from game.errors import MachineError
from game.files.languages import system_language, translations
from game.files.paths import home
from game.files.settings import stored_language
from game.files.tiers.catalogue import Catalogue
from game.words import use_translations

if TYPE_CHECKING:
    from pyglet.display.base import Screen as Monitor

    from game.ui.app import App
    from game.ui.window import GameWindow

# pyglet does without these modules if their import fails. Otherwise it loads them and searches the system for
# their libraries, which slows the launch.
_UNUSED_CODECS = (
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
    "pyglet.media.codecs.pyogg",
    "pyglet.image.codecs.dds",
    "pyglet.image.codecs.gdkpixbuf2",
    "pyglet.image.codecs.png",
)
_QUIT_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")  # These are names, because Windows has no SIGHUP.


def run(
    catalogue: Catalogue, begin: "Callable[[App], None] | None" = None, language: str | None = None
) -> None:
    """Play until the window is closed.

    `begin` may open another screen over the title. A `language` takes the place of the one in the settings.
    """
    # Collecting garbage among arcade's many objects would slow the launch, and later stall a frame. So the
    # collector is off until they all exist, and `gc.freeze` then keeps it away from them for good.
    gc.disable()
    window = open_window(catalogue, language)
    for signal_number in signal.Signals:
        if signal_number.name in _QUIT_SIGNALS:
            signal.signal(signal_number, lambda _number, _frame: window.app.quit())
    try:
        if begin:
            begin(window.app)
        gc.freeze()
        gc.enable()
        window.run()
    finally:
        window.save()
        window.close()


def open_window(catalogue: Catalogue, language: str | None = None) -> "GameWindow":
    """Open the window on the title screen, or raise a MachineError that says what this machine lacks."""
    _import_window_libraries()

    from arcade.application import NoOpenGLException
    from pyglet.gl import ContextException
    from pyglet.window import NoSuchConfigException

    from game.ui.systems import macos, x11
    from game.ui.window import GameWindow

    monitor = _default_monitor()
    x11.adapt()
    # The window loads the settings, which may give a warning. So the language must be known before that.
    use_translations(translations(language or stored_language(home()) or system_language()))
    try:
        window = GameWindow(monitor, catalogue, language)
    except (NoOpenGLException, ContextException, NoSuchConfigException) as error:
        raise MachineError(
            f"this display does not offer OpenGL 3.3 ({error}); update the graphics driver, "
            "or on Linux install Mesa (libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1"
        ) from None
    macos.adapt(window.save)
    return window


def _import_window_libraries() -> None:
    """Import pyglet and arcade, with the options that the game needs."""
    import pyglet

    from game.ui.systems import windows

    windows.prepare()
    # pyglet would check for an error after every OpenGL call, which doubles a frame's time in Python.
    pyglet.options.debug_gl = False
    ctypes.util.find_library = _find_library
    for name in _UNUSED_CODECS:
        sys.modules[name] = None  # type: ignore[assignment]  # This makes the module's import fail.
    try:
        import arcade  # noqa: F401

        import game.ui.window  # noqa: F401  # It imports all the other parts of pyglet that the game uses.
    except (ImportError, AttributeError) as error:
        if sys.platform == "linux":
            cure = "on Debian and Ubuntu, install the packages libgl1, libxrender1 and libfontconfig1"
        else:
            cure = "update the graphics driver"
        raise MachineError(f"a system library that the window needs is missing ({error}); {cure}") from None
    # The game works in true pixels and scales itself. On macOS, "real" would misplace a full-screen window.
    pyglet.options.dpi_scaling = "stretch" if sys.platform == "darwin" else "real"


@cache
def _find_library(name: str) -> str | None:
    """Search as ctypes does, but only once. On Linux, each search for a missing library runs the C compiler.

    pyglet asks for a missing library twice, and also by its file's name, under which ctypes never finds one.
    """
    if name.endswith(".so"):
        return None
    return find_library(name)


def _default_monitor() -> "Monitor":
    from pyglet.display import get_display

    from game.ui.systems import x11

    try:
        monitor = get_display().get_default_screen()
    except Exception as error:  # Each platform has its own error for this.
        raise MachineError(
            f"there is no display to open a window on ({error}); start the game from a desktop, "
            "or set DISPLAY. `export`, `stats`, `check` and `records` need no display"
        ) from None
    x11.allow_fractional_dpi(type(monitor))
    return monitor
