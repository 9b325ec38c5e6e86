"""A probe of how soon the hint answers, on every shipped level."""

from PIL import ImageChops

from game.rules.bots.pilot import Pilot
from game.rules.session import LONGEST_FRAME
from game.ui.board.board import NO_WAVE
from tests.players import campaign

MOST_FRAMES = 100
# A wave shows if it changes so many pixels by so much, on a scale of 255.
LEAST_PIXELS = 30
LEAST_CHANGE = 20


def wave_shows(driver):
    """Whether the window looks clearly different from how it would look without the wave."""
    board = driver.screen.view.scene.board
    wave = board.wave
    with_wave = driver.picture()
    board.wave = NO_WAVE
    without_wave = driver.picture()
    board.wave = wave
    changes = ImageChops.difference(with_wave, without_wave).convert("L").histogram()
    return sum(changes[LEAST_CHANGE:]) >= LEAST_PIXELS


def walk_half_way(driver):
    """Let the pilot play half of the route, with its keys, levers and digs, and then take over again."""
    driver.tap("UP")  # This ends the countdown.
    run = driver.screen.run
    seats = driver.screen.view.session.seats
    players_seat = seats[0]
    seats[0] = Pilot()
    driver.wait_until(lambda: run.steps >= run.maze.steps // 2, seconds=600, frame=LONGEST_FRAME)
    seats[0] = players_seat


def frames_from_h_to_wave(driver, frame, level, is_half_way):
    """Press H before the first frame of a run or in its middle, and count the calls of `frame`."""
    driver.start(level, skip_carving=True)
    driver.wait_until(lambda: driver.on == "Run")
    if is_half_way:
        walk_half_way(driver)
    driver.down("H")
    driver.up("H")
    for count in range(1, MOST_FRAMES):
        frame()
        if wave_shows(driver):
            return count
    return MOST_FRAMES


def frames_to_wave():
    """The most frames from H to the first pixels of its wave, and the level that takes them."""
    from tests.benchmark.stage import app, driver, frame  # Importing this opens a window.

    worst = {"frames": 0, "level": ""}
    for level in campaign():
        for is_half_way in (False, True):
            count = frames_from_h_to_wave(driver, frame, level, is_half_way)
            if count > worst["frames"]:
                worst = {"frames": count, "level": level.name}
            app.back()
    return worst
