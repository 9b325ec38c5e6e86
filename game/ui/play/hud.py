"""The strip above the board: the level, the clock, what is held, and what there is to beat."""

from math import ceil

from game.look.palette import WATER
from game.look.things import gem_marker, key_marker
from game.maze.things.door import Door
from game.maze.things.gem import Gem
from game.rules.hazards.flood import Flood
from game.rules.modes.game import Game
from game.rules.modes.rush import Rush
from game.rules.run import LAST_SECONDS, Run
from game.rules.ticks import clock_text, to_seconds
from game.ui.board.markers import draw_marker
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import CLOCK, NAME, SMALL, SMALL_BOLD, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.widgets.phrases import level_text, penalty_text
from game.words import _, named

_ROW, _MIDDLE, _NARROWEST, _TIP = 64, 400, 860, 24
CLOSE_BEHIND = 4  # rooms


def board_area(painter: Painter, box: Box, with_tip: bool = False) -> Box:
    """What is left below the strip, and above the line for a tip."""
    return box.inset(20, 6).cut_top(2 * _ROW if painter.tall else _ROW, 4)[1].cut_bottom(_TIP * with_tip)[0]


def paint_sides(painter: Painter, box: Box, board: Box, game: Game, goal: str, aside: str) -> Box:
    """In line with the board's edges, unless that is too narrow. Returns the middle of the strip."""
    strip, palette = box.inset(20, 6).cut_top(2 * _ROW if painter.tall else _ROW)[0], painter.palette
    strip = strip.centred(max(board.width, _NARROWEST), strip.height)
    middle = strip.cut_top(_ROW)[1] if painter.tall else strip.centred(_MIDDLE, _ROW)
    left, right = strip.cut_right(180, 10)
    left = left if painter.tall else left.left_of(middle, 0)
    painter.text(named(game.level.title), left.line(20), NAME, palette.paper)
    about = level_text(game.level)
    about = about if painter.measure(about, SMALL) <= left.width else about.rpartition("  ·  ")[0] or about
    painter.text(about, left.line(46), SMALL, palette.muted)
    painter.text(goal, right.line(20), NAME, palette.accent, RIGHT)
    painter.text(aside, right.line(46), SMALL, palette.muted, RIGHT)
    return middle


def paint_tip(painter: Painter, box: Box, text: str) -> None:
    painter.text(text, box.cut_bottom(_TIP)[1], STRONG, painter.palette.accent, CENTRE)


def paint_clock(painter: Painter, box: Box, game: Game, run: Run, with_time: bool = True) -> None:
    """Without the time, it leaves room for a countdown."""
    palette, left, counts_down = painter.palette, run.seconds_left, isinstance(game, Rush)
    urgent = left is not None and left < LAST_SECONDS
    text = clock_text(left if counts_down and left is not None else run.seconds)
    clock = box.line(29).centred(painter.measure(text, CLOCK), 0)
    painter.text(text * with_time, box.line(29), CLOCK, palette.warning if urgent else palette.paper, CENTRE)
    before, after = box.inset(-10, 0).left_of(clock, 14), box.inset(-60, 0).right_of(clock, 14)
    if penalty := run.hints * run.rules.hint_cost:
        place = after.line(48) if run.maze.pickups else after
        painter.text(
            _("{penalty} hint", penalty=penalty_text(penalty, counts_down)),
            place,
            SMALL_BOLD,
            palette.warning,
        )
    if left is not None and run.limit:
        text = "" if counts_down else _("{time} left", time=clock_text(left + 0.9, tenths=False))
        colour = palette.warning if urgent else palette.muted
        painter.text(text, before.line(44) if run.hazard(Flood) else before, SMALL_BOLD, colour, RIGHT)
        paint_bar(painter, box, 1 - run.clock / run.limit, urgent)
    if flood := run.hazard(Flood):
        wait = to_seconds(flood.start - run.tick)
        text = (
            _("Water in {seconds} s", seconds=ceil(wait))
            if wait > 0
            else _("Water {rooms} back", rooms=max(0, int(run.lead)))
        )
        colour = palette.warning if wait <= 0 and run.lead < CLOSE_BEHIND else WATER
        painter.text(text, before.line(22) if run.limit else before, SMALL_BOLD, colour, RIGHT)
    paint_holdings(painter, after.line(22 if penalty else 30), run)


def paint_holdings(painter: Painter, box: Box, run: Run) -> None:
    """A key that is still to be fetched is dim."""
    x, ink = box.x + 8, painter.palette.ink
    for number, door in enumerate(run.maze.things_of(Door)):
        with painter.fading(1 if door.key in run.taken else 0.35):
            draw_marker(painter, key_marker(number, ink), (x, box.y), 13)
        x += 22
    if run.maze.things_of(Gem):
        draw_marker(painter, gem_marker(ink), (x, box.y), 13)
        painter.text(
            f"{run.gems}/{len(run.maze.things_of(Gem))}",
            Box(x + 14, box.y, 60, 0),
            SMALL_BOLD,
            painter.palette.paper,
        )


def paint_bar(painter: Painter, box: Box, share: float, urgent: bool = False) -> None:
    track, palette = Box(box.centre_x - 76, box.bottom - 9, 152, 4), painter.palette
    painter.panel(track, palette.raised)
    painter.panel(track.cut_left(track.width * share)[0], palette.warning if urgent else palette.accent)
