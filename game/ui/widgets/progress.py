"""Panels that show how far the player has come: medals and stars, and the daily streak."""

from calendar import Calendar
from collections import Counter
from collections.abc import Container, Sequence
from datetime import date

from game.files.progress import CampaignProgress
from game.rules.level import Level
from game.rules.modes.daily import streak
from game.rules.par import Medal
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, SMALL, SMALL_BOLD, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.widgets.page import paint_medal, paint_star
from game.ui.widgets.phrases import MONTHS, streak_text
from game.words import _


def _titled(painter: Painter, box: Box, title: str, figure: str) -> Box:
    painter.panel(box, painter.palette.panel)
    heading, rest = box.inset(20, 10).cut_top(36)
    painter.text(title, heading, STRONG, painter.palette.paper)
    painter.text(figure, heading, SMALL_BOLD, painter.palette.accent, RIGHT)
    return rest


def paint_standing(painter: Painter, box: Box, progress: CampaignProgress, levels: Sequence[Level]) -> None:
    palette, standings = painter.palette, list(map(progress.of, levels))
    cleared = _(
        "{number} of {count} cleared", number=sum(each.cleared for each in standings), count=len(levels)
    )
    won = Counter("ace" if best.ace else best.medal for standing in standings if (best := standing.best))
    won["star"] = sum(each.star for each in standings)
    offered = sum(bool(level.recipe.gems) for level in levels)
    rows = _titled(painter, box, _("Campaign"), cleared).rows(5)
    for name, row in zip(("ace", *Medal, "star"), rows, strict=True):
        centre = row.x + 12, row.centre_y
        if name == "star":
            paint_star(painter, centre, 13, True)
        else:
            paint_medal(
                painter, centre, 12, Medal.GOLD if name == "ace" else Medal(name), True, name == "ace"
            )
        label, rest = row.cut_left(34)[1].cut_left(64)
        track, figure = rest.cut_right(36)
        painter.text(_(name).capitalize(), label, BODY, palette.muted)
        painter.text(str(won[name]), figure, STRONG, palette.paper, RIGHT)
        track = track.centred(track.width, 6)
        share = won[name] / max(1, offered if name == "star" else len(levels))
        painter.panel(track, palette.raised)
        painter.panel(track.cut_left(track.width * share)[0], palette.accent)


def paint_calendar(painter: Painter, box: Box, cleared: Container[date], today: date) -> None:
    """This month, with the days whose maze was cleared."""
    palette, running = painter.palette, streak_text(streak(cleared, today))
    heading, *rows = _titled(
        painter, box, _("Daily, {month}", month=_(MONTHS[today.month - 1])), running
    ).rows(7)
    for letter, place in zip(_("M T W T F S S").split(), heading.columns(7), strict=True):
        painter.text(letter, place, SMALL_BOLD, palette.muted, CENTRE)
    for week, row in zip(Calendar().monthdatescalendar(today.year, today.month), rows, strict=False):
        for day, place in zip(week, row.columns(7), strict=True):
            if day in cleared or day == today:
                fill = palette.accent if day in cleared else palette.raised
                painter.panel(place.inset(2, 2), fill, 8, palette.paper if day == today else None, 1.5)
            colour = palette.paper if day.month == today.month and day <= today else palette.rule
            painter.text(str(day.day), place, SMALL, palette.ink if day in cleared else colour, CENTRE)
