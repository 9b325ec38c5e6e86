"""A virtual display, and the installed command running on it with real key presses."""

import os
import shutil
import subprocess
import sysconfig
import time
from contextlib import contextmanager

from PIL import ImageChops, ImageGrab

PATIENCE = 60  # seconds: only a failure waits this long
LIME, BLUE, RED = (0, 255, 0), (0, 0, 255), (0xF0, 0x20, 0x28)
INK, PAPER, AMBER = (0x0E, 0x12, 0x26), (0xF2, 0xEE, 0xE3), (0xFF, 0xB0, 0x20)
MUTED = (0x9A, 0xA2, 0xC8)
GHOST = (184, 192, 231)  # over paper


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


@contextmanager
def running(*command, **options):
    assert shutil.which(command[0]), f"{command[0]} is missing; tests/run installs it"
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait(PATIENCE)


@contextmanager
def virtual_display(width, height, *options):
    """Yields its name, such as `:3`."""
    read, write = os.pipe()
    command = "Xvfb", "-displayfd", str(write), "-screen", "0", f"{width}x{height}x24", "-noreset", *options
    with running(*command, "-nolisten", "tcp", pass_fds=[write], stderr=subprocess.DEVNULL):
        os.close(write)
        with os.fdopen(read) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        yield f":{number}"


class Desktop:
    def __init__(self, display):
        self.display = display
        self.command = os.environ.get("MAZECARVER_COMMAND") or f"{sysconfig.get_path('scripts')}/mazecarver"

    @property
    def env(self):
        return os.environ | {"DISPLAY": self.display}

    def run(self, *command, text=None):
        words = [str(word) for word in command]
        done = subprocess.run(
            words, env=self.env, input=text, capture_output=True, text=True, timeout=PATIENCE
        )
        return done.stdout.strip()

    @property
    def clipboard(self):
        """The text that another program would paste."""
        return self.run("xclip", "-out", "-selection", "clipboard")

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    @contextmanager
    def game(self, *arguments, cwd):
        with running(
            self.command, *arguments, env=self.env, cwd=cwd, stderr=subprocess.PIPE, text=True
        ) as process:
            game = Game(self, process)
            wait_for(lambda: game.has_focus, "the window")
            wait_for(lambda: game.count(INK), "the first frame")
            yield game
        assert "Traceback" not in (errors := process.stderr.read()), errors


@contextmanager
def desktop(width=1400, height=900):
    """With a window manager, which gives windows the focus."""
    with virtual_display(width, height) as display:
        desk = Desktop(display)
        with running("openbox", env=desk.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            wait_for(lambda: desk.xdotool("get_num_desktops"), "the window manager")
            yield desk


class Game:
    def __init__(self, desk, process):
        self.desk, self.process = desk, process

    @property
    def window(self):
        """Looked up each time, since going full screen makes a new one."""
        assert self.process.poll() is None, self.process.stderr.read()
        return next(iter(self.desk.xdotool("search", "--onlyvisible", "--name", "Mazecarver$").split()), None)

    @property
    def has_focus(self):
        return self.desk.xdotool("getactivewindow") == self.window

    @property
    def title(self):
        return self.desk.xdotool("getwindowname", self.window or 0)

    @property
    def frame(self):
        """Left, top, width and height."""
        # Without a window's id, xwininfo would wait for a click.
        lines = self.desk.run("xwininfo", "-id", wait_for(lambda: self.window, "the window")).splitlines()
        values = dict(line.strip().rsplit(":", 1) for line in lines if ":" in line)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return tuple(int(values.get(name, 1)) for name in names)

    def wait_for_title(self, start):
        wait_for(lambda: self.title.startswith(start), f"a title that starts with {start!r}")

    def keys(self, *names):
        self.desk.xdotool("key", "--delay", 30, *names)

    def picture(self):
        left, top, width, height = self.frame
        return ImageGrab.grab((left, top, left + width, top + height), xdisplay=self.desk.display).convert(
            "RGB"
        )

    def count(self, colour, within=None):
        return count(self.picture().crop(within), colour)

    def find(self, colour):
        """The middle of the pixels of that colour, on the display."""
        left, top, _, _ = self.frame
        x0, y0, x1, y1 = wait_for(lambda: mask(self.picture(), colour).getbbox(), f"the colour {colour}")
        return left + (x0 + x1) // 2, top + (y0 + y1) // 2

    def skip_carving(self):
        self.keys("space")
        wait_for(lambda: self.count(LIME) and self.count(BLUE), "the entrance and the exit")

    def steady_count(self, colour, within):
        """Once a screen has faded in."""

        def steady():
            before = self.count(colour, within)
            time.sleep(0.5)
            return before == self.count(colour, within) and before

        return wait_for(steady, "the picture to rest")

    def player_x(self):
        """In a maze of one row, which lies clear of the amber in the heading."""
        picture = self.picture()
        box = mask(picture.crop((0, 150, *picture.size)), AMBER).getbbox()
        return box and self.frame[0] + (box[0] + box[2]) // 2

    def wait_for_player_in(self, column, of):
        def arrived():
            first, last = self.find(LIME)[0], self.find(BLUE)[0]
            return abs((self.player_x() or 0) - first - (last - first) * column / (of - 1)) < 3

        wait_for(arrived, f"the player to reach column {column}")

    def wait_for_player_to_rest(self, after=None):
        def resting():
            x = self.player_x()
            time.sleep(0.7)
            return x == self.player_x() != after and x

        return wait_for(resting, "the player to rest")


def mask(picture, colour):
    bands = zip(picture.split(), colour, strict=True)
    red, green, blue = (
        band.point([255 * (abs(value - wanted) <= 1) for value in range(256)]) for band, wanted in bands
    )
    return ImageChops.darker(red, ImageChops.darker(green, blue))


def count(picture, colour):
    """Pixels of that colour, give or take rounding."""
    return mask(picture, colour).histogram()[255]


def count_colourful(picture):
    """Pixels that are bright and far from grey, as the marks of an algorithm's work are."""
    red, green, blue = picture.split()
    brightest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    darkest = ImageChops.darker(red, ImageChops.darker(green, blue))
    is_bright = brightest.point(lambda value: 255 if value > 200 else 0)
    return sum(ImageChops.subtract(brightest, darkest).histogram(is_bright)[46:])
