"""Panels that show how far the player has come: medals and stars, and the daily streak."""

from calendar import Calendar
from collections import Counter
from collections.abc import Container, Sequence
from datetime import date, timedelta

from game.files.progress import CampaignProgress
from game.files.records.rows import StoredRun
from game.maze.grids.grid import Point
from game.rules.level import Level
from game.rules.modes.daily import streak
from game.rules.par import Medal
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, SMALL, SMALL_BOLD, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.widgets.dates import month_name, weekday_letters
from game.ui.widgets.page import paint_medal, paint_star
from game.ui.widgets.phrases import streak_text
from game.words import _

_CROWN = "crown"
_ACE = "ace"
_STAR = "star"
_AWARDS = (_CROWN, _ACE, *Medal, _STAR)
_MOST_WEEKS = 6  # that a month can touch
_DAYS_SHOWN = 7  # beside a streak


def paint_best_medal(painter: Painter, centre: Point, radius: float, run: StoredRun | None) -> None:
    """Paints the medal of a run that cleared a level, or an empty ring if there is no such run."""
    if run:
        paint_medal(painter, centre, radius, run.medal, cleared=True, ace=run.ace, crown=run.crown)
    else:
        paint_medal(painter, centre, radius, medal=None, cleared=False)


def _paint_titled_panel(painter: Painter, box: Box, title: str, figure: str) -> Box:
    """Paints a panel with a title at the left and a figure at the right. Returns the space below them."""
    painter.panel(box, painter.palette.panel)
    heading, below = box.inset(20, 10).cut_top(36)
    painter.text(title, heading, STRONG, painter.palette.paper)
    painter.text(figure, heading, SMALL_BOLD, painter.palette.accent, RIGHT)
    return below


def paint_standing(painter: Painter, box: Box, progress: CampaignProgress, levels: Sequence[Level]) -> None:
    """Paints how many of the levels are cleared, and a bar for each kind of award."""
    cleared = 0
    won: Counter[str] = Counter()
    for level in levels:
        standing = progress.of(level)
        if standing.cleared:
            cleared += 1
        if standing.star:
            won[_STAR] += 1
        run = standing.finest
        if run and run.crown:
            won[_CROWN] += 1
        elif run and run.ace:
            won[_ACE] += 1
        elif run and run.medal:
            won[run.medal] += 1
    levels_with_gems = [level for level in levels if level.recipe.gems]

    figure = _("{number} of {count} cleared", number=cleared, count=len(levels))
    rows = _paint_titled_panel(painter, box, _("Campaign"), figure).rows(len(_AWARDS))
    for award, row in zip(_AWARDS, rows, strict=True):
        on_offer = len(levels_with_gems) if award == _STAR else len(levels)
        _paint_award_row(painter, row, award, won[award], on_offer)


def _paint_award_row(painter: Painter, box: Box, award: str, won: int, on_offer: int) -> None:
    palette = painter.palette
    _paint_award(painter, (box.x + 12, box.centre_y), award)
    _badge, rest = box.cut_left(34)
    label, rest = rest.cut_left(70)
    middle, figure = rest.cut_right(36)
    painter.text(_(award).capitalize(), label, BODY, palette.muted)
    painter.text(str(won), figure, STRONG, palette.paper, RIGHT)
    track = middle.centred(middle.width, 6)
    share = won / max(1, on_offer)
    painter.panel(track, palette.raised)
    painter.panel(track._replace(width=track.width * share), palette.accent)


def _paint_award(painter: Painter, centre: Point, award: str) -> None:
    if award == _STAR:
        paint_star(painter, centre, radius=13, earned=True)
    elif award in (_CROWN, _ACE):
        paint_medal(painter, centre, 12, Medal.GOLD, cleared=True, ace=True, crown=award == _CROWN)
    else:
        paint_medal(painter, centre, radius=12, medal=Medal(award), cleared=True)


def paint_streak(painter: Painter, box: Box, cleared: Container[date], today: date) -> None:
    """Paints the streak, if there is one, above a dot for each of the last days. A cleared day's is lit."""
    days = streak(cleared, today)
    if days == 0:
        return
    palette = painter.palette
    words, dots = box.rows(2)
    painter.text(streak_text(days), words, SMALL_BOLD, palette.accent)
    first_day = today - timedelta(days=_DAYS_SHOWN - 1)
    for number in range(_DAYS_SHOWN):
        dot = Box(dots.x + 12 * number, dots.y + 4, 8, 8)
        is_cleared = first_day + timedelta(days=number) in cleared
        painter.panel(dot, palette.accent if is_cleared else palette.rule, radius=4)


def paint_calendar(painter: Painter, box: Box, cleared: Container[date], today: date) -> None:
    """Paints this month, and marks the days whose daily maze was cleared."""
    title = _("Daily, {month}", month=month_name(today.month))
    table = _paint_titled_panel(painter, box, title, streak_text(streak(cleared, today)))
    heading, *rows = table.rows(1 + _MOST_WEEKS)
    letters = weekday_letters()
    for letter, cell in zip(letters, heading.columns(len(letters)), strict=True):
        painter.text(letter, cell, SMALL_BOLD, painter.palette.muted, CENTRE)
    weeks = Calendar().monthdatescalendar(today.year, today.month)
    for week, row in zip(weeks, rows, strict=False):
        for day, cell in zip(week, row.columns(len(week)), strict=True):
            _paint_day(painter, cell, day, today, is_cleared=day in cleared)


def _paint_day(painter: Painter, box: Box, day: date, today: date, is_cleared: bool) -> None:
    palette = painter.palette
    if is_cleared or day == today:
        fill = palette.accent if is_cleared else palette.raised
        edge = palette.paper if day == today else None
        painter.panel(box.inset(2, 2), fill, radius=8, edge=edge, width=1.5)
    if is_cleared:
        colour = palette.ink
    elif day.month == today.month and day <= today:
        colour = palette.paper
    else:
        colour = palette.rule
    painter.text(str(day.day), box, SMALL, colour, CENTRE)
