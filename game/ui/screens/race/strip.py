"""The strip above a race: the round, the clock, and the time that is left."""

from math import ceil, inf

from game.rules.hazards.flood import Flood
from game.rules.level import Level
from game.rules.modes.race import GRACE_TICKS, WINS_NEEDED, Race
from game.rules.ticks import clock_text, to_seconds
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import CLOCK, NAME, SMALL
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.play.countdown import Countdown
from game.ui.widgets.phrases import dotted
from game.words import _, translate_name

_CLOCK_WIDTH = 220
# The two lines of text on each side lie so far below the top.
_UPPER_LINE = 16
_LOWER_LINE = 40


def paint_strip(
    painter: Painter, box: Box, race: Race, level: Level, round_number: int, countdown: Countdown
) -> None:
    palette = painter.palette
    clock = box.centred(_CLOCK_WIDTH, box.height)
    left = box.left_of(clock, 0)
    painter.text(_("Round {round}", round=round_number), left.line(_UPPER_LINE), NAME, palette.paper)
    about = dotted(_("First to {wins}", wins=WINS_NEEDED), translate_name(level.title))
    painter.text(about, left.line(_LOWER_LINE), SMALL, palette.muted)

    if countdown.is_running:
        countdown.paint(painter, clock)
    else:
        painter.text(clock_text(to_seconds(race.tick)), clock, CLOCK, palette.paper, CENTRE)

    right = box.right_of(clock, 0)
    _paint_time_left(painter, right.line(_UPPER_LINE), race)
    _paint_time_until_water(painter, right.line(_LOWER_LINE), race)


def _paint_time_left(painter: Painter, line: Box, race: Race) -> None:
    """Paint the time until the level's limit, or until the wait for the others ends, whichever is less."""
    ticks_left = race.ticks_left
    if limit := race.runs[0].limit:  # Every runner has the same limit.
        ticks_left = min(ticks_left, limit - race.tick)
    if ticks_left == inf or race.is_over:
        return
    colour = painter.palette.warning if ticks_left <= GRACE_TICKS else painter.palette.muted
    seconds = ceil(to_seconds(int(ticks_left)))
    painter.text(_("{seconds} s left", seconds=seconds), line, NAME, colour, RIGHT)


def _paint_time_until_water(painter: Painter, line: Box, race: Race) -> None:
    flood = race.runs[0].hazard(Flood)  # Every runner has the same water.
    if flood and race.tick < flood.start:
        seconds = ceil(to_seconds(flood.start - race.tick))
        painter.text(_("Water in {seconds} s", seconds=seconds), line, SMALL, painter.palette.paper, RIGHT)
