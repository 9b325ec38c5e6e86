"""Opens the window, or says why this machine cannot."""

import gc
import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.errors import MachineError
from game.files.tiers.catalogue import Catalogue

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.window import GameWindow

_LIBRARIES = "on Debian and Ubuntu, install the packages libgl1, libxrender1 and libfontconfig1"
# pyglet does without these if their import fails, and would otherwise search the system for their libraries.
_UNUSED_CODECS = "pyglet.media.codecs.ffmpeg_lib", "pyglet.image.codecs.gdkpixbuf2"


def open_window(catalogue: Catalogue) -> "GameWindow":
    import pyglet

    from game.ui.systems import windows

    windows.prepare()
    pyglet.options.debug_gl = False  # a check after every call, which would double a frame's Python
    sys.modules.update(dict.fromkeys(_UNUSED_CODECS))  # type: ignore[arg-type]
    try:
        import arcade
        from pyglet.display import get_display
        from pyglet.gl import ContextException
        from pyglet.window import NoSuchConfigException

        from game.ui.systems import macos, x11
        from game.ui.window import GameWindow
    except (ImportError, AttributeError) as error:
        cure = _LIBRARIES if sys.platform == "linux" else "update the graphics driver"
        raise MachineError(f"a system library that the window needs is missing ({error}); {cure}") from None
    # The game works in true pixels and scales itself. On macOS, "real" would misplace a full-screen window.
    pyglet.options.dpi_scaling = "stretch" if sys.platform == "darwin" else "real"

    try:
        screen = get_display().get_default_screen()
    except Exception as error:  # each platform has its own error for this
        raise MachineError(
            f"there is no display to open a window on ({error}); start the game from a desktop, "
            "or set DISPLAY. `export`, `stats`, `check` and `records` need no display"
        ) from None
    x11.allow_fractional_dpi(type(screen))
    try:
        window = GameWindow(screen, catalogue)
    except (arcade.application.NoOpenGLException, ContextException, NoSuchConfigException) as error:
        raise MachineError(
            f"this display does not offer OpenGL 3.3 ({error}); update the graphics driver, "
            "or on Linux install Mesa (libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1"
        ) from None
    macos.adapt(window.save)
    return window


def run(catalogue: Catalogue, begin: "Callable[[App], None] | None" = None) -> None:
    """Play until the window is closed. `begin` may open another screen over the title."""
    gc.disable()  # walking arcade's objects would slow the launch, and later stall a frame
    window = open_window(catalogue)
    for number in signal.Signals:
        if number.name in ("SIGINT", "SIGTERM", "SIGHUP"):
            signal.signal(number, lambda *_: window.app.quit())
    try:
        if begin:
            begin(window.app)
        gc.freeze()
        gc.enable()
        window.run()
    finally:
        window.save()
        window.close()
