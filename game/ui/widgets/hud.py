"""The strip above the board: the level, the clock, and what there is to beat."""

from typing import NamedTuple

from game.rules.game import Game
from game.rules.run import Run
from game.rules.ticks import clock_text
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import CLOCK, NAME, SMALL, SMALL_BOLD
from game.ui.widgets.phrases import level_text, penalty_text

LAST_SECONDS = 10
_ROW = 64
_MIDDLE = 380


class Frame(NamedTuple):
    sides: Box
    middle: Box
    board: Box


def lay_out(painter: Painter, box: Box) -> Frame:
    strip, board = box.inset(20, 6).cut_top(2 * _ROW if painter.tall else _ROW, 4)
    strip = strip.centred(1040, strip.height)
    if painter.tall:
        return Frame(*strip.cut_top(_ROW), board)
    return Frame(strip, strip.centred(_MIDDLE, _ROW), board)


def paint_sides(painter: Painter, frame: Frame, game: Game, goal: str = "", best: str = "") -> None:
    theme, box = painter.theme, frame.sides
    width = box.width - 190 if painter.tall else (box.width - _MIDDLE) / 2
    painter.text(game.level.title, box.x, box.y + 20, NAME, theme.paper, width=width)
    painter.text(level_text(game.level), box.x, box.y + 46, SMALL, theme.muted, width=width)
    if goal:
        painter.text(goal, box.right, box.y + 20, NAME, theme.accent, "right", 180)
    if best:
        painter.text(best, box.right, box.y + 46, SMALL, theme.muted, "right", 180)


def paint_clock(painter: Painter, frame: Frame, run: Run, counts_down: bool) -> None:
    theme, box, left = painter.theme, frame.middle, run.seconds_left
    urgent = left is not None and left < LAST_SECONDS
    text = clock_text(left if counts_down and left is not None else run.seconds)
    clock = painter.text(
        text, box.centre_x, box.centre_y - 3, CLOCK, theme.warning if urgent else theme.paper, "centre"
    )
    room = (box.width - clock.width) / 2 - 16
    if penalty := run.hints * run.rules.hint_cost:
        cost = f"{penalty_text(penalty, counts_down)} hint"
        painter.text(cost, clock.right + 14, box.centre_y, SMALL_BOLD, theme.warning, width=room)
    if left is not None and run.limit:
        colour = theme.warning if urgent else theme.muted
        if not counts_down:
            painter.text(
                f"{clock_text(left + 0.9, tenths=False)} left",
                clock.x - 14,
                box.centre_y,
                SMALL_BOLD,
                colour,
                "right",
                room,
            )
        paint_bar(painter, frame, 1 - run.clock / run.limit, urgent)


def paint_bar(painter: Painter, frame: Frame, share: float, urgent: bool = False) -> None:
    track = Box(frame.middle.centre_x - 76, frame.middle.bottom - 9, 152, 4)
    painter.panel(track, painter.theme.raised)
    painter.panel(
        track._replace(width=track.width * share), painter.theme.warning if urgent else painter.theme.accent
    )
