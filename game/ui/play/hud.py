"""The strip above the board: the level, the clock, and what there is to beat."""

from game.rules.game import Game
from game.rules.run import LAST_SECONDS, Run
from game.rules.rush import Rush
from game.rules.ticks import clock_text
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import CLOCK, NAME, SMALL, SMALL_BOLD
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.widgets.phrases import level_text, penalty_text

_ROW, _MIDDLE = 64, 380


def paint_sides(painter: Painter, box: Box, game: Game, goal: str, aside: str) -> tuple[Box, Box]:
    """Returns the middle of the strip, and the room that is left for the board."""
    strip, board = box.inset(20, 6).cut_top(2 * _ROW if painter.tall else _ROW, 4)
    strip, palette = strip.centred(1040, strip.height), painter.palette
    middle = strip.cut_top(_ROW)[1] if painter.tall else strip.centred(_MIDDLE, _ROW)
    left, right = strip.cut_right(180, 10)
    left = left if painter.tall else left.left_of(middle, 0)
    painter.text(game.level.title, left.line(20), NAME, palette.paper)
    painter.text(level_text(game.level), left.line(46), SMALL, palette.muted)
    painter.text(goal, right.line(20), NAME, palette.accent, RIGHT)
    painter.text(aside, right.line(46), SMALL, palette.muted, RIGHT)
    return middle, board


def paint_clock(painter: Painter, box: Box, game: Game, run: Run) -> None:
    palette, left, counts_down = painter.palette, run.seconds_left, isinstance(game, Rush)
    urgent = left is not None and left < LAST_SECONDS
    text = clock_text(left if counts_down and left is not None else run.seconds)
    clock = painter.text(text, box.line(29), CLOCK, palette.warning if urgent else palette.paper, CENTRE)
    if penalty := run.hints * run.rules.hint_cost:
        cost = f"{penalty_text(penalty, counts_down)} hint"
        painter.text(cost, box.right_of(clock, 14), SMALL_BOLD, palette.warning)
    if left is not None and run.limit:
        text = "" if counts_down else f"{clock_text(left + 0.9, tenths=False)} left"
        colour = palette.warning if urgent else palette.muted
        painter.text(text, box.left_of(clock, 14), SMALL_BOLD, colour, RIGHT)
        paint_bar(painter, box, 1 - run.clock / run.limit, urgent)


def paint_bar(painter: Painter, box: Box, share: float, urgent: bool = False) -> None:
    track, palette = Box(box.centre_x - 76, box.bottom - 9, 152, 4), painter.palette
    painter.panel(track, palette.raised)
    painter.panel(track.cut_left(track.width * share)[0], palette.warning if urgent else palette.accent)
