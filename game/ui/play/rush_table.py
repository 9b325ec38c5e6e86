"""The score of a Rush that has ended, above the table of the best scores."""

from collections.abc import Sequence

from game.files.records.rows import RushScore
from game.rules.modes.game import Tally
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, FIGURES, RESULT, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.widgets.dates import month_name
from game.ui.widgets.phrases import counted, dotted
from game.words import _, ngettext

_ROWS = 10


def paint_rush_table(
    painter: Painter, box: Box, tally: Tally, place: int, scores: Sequence[RushScore]
) -> None:
    """`scores` has the highest first, and the Rush is at `place` in it, counted from 1."""
    palette = painter.palette
    painter.text(f"{tally.score:,}", box.line(34), RESULT, palette.paper, CENTRE)
    standing = _("a new high score") if place == 1 else _("place {place}", place=place)
    summary = dotted(counted(tally.cleared, "maze"), standing)
    painter.text(summary, box.line(80), STRONG, palette.accent, CENTRE)
    painter.text(_next_goal(tally, place, scores), box.inset(-16, 0).line(106), SMALL, palette.muted, CENTRE)

    _above, table = box.cut_top(128)
    for number, row in enumerate(table.rows(_ROWS), 1):
        score = scores[number - 1] if number <= len(scores) else None
        _paint_row(painter, row, number, score, is_this_rush=number == place)


def _next_goal(tally: Tally, place: int, scores: Sequence[RushScore]) -> str:
    if len(scores) == 1:
        return _("Your first score. Beating par earns more.")
    if place == 1:
        lead = tally.score - scores[1].score
        return ngettext("{count:,} point above your old best", "{count:,} points above your old best", lead)
    place_above = place - 1
    missing = scores[place_above - 1].score - tally.score + 1
    return ngettext(
        "{count:,} point more for place {place}",
        "{count:,} points more for place {place}",
        missing,
        place=place_above,
    )


def _paint_row(painter: Painter, row: Box, number: int, score: RushScore | None, is_this_rush: bool) -> None:
    palette = painter.palette
    painter.panel(row.inset(-12, 2), palette.raised if is_this_rush else palette.ink, 8)
    rank, rest = row.cut_left(26, 14)
    painter.text(str(number), rank, BODY, palette.muted, RIGHT)
    if score is None:
        return
    day = _("{day} {month}", day=score.date.day, month=month_name(score.date.month))
    painter.text(dotted(counted(score.cleared, "maze"), day), rest, SMALL, palette.muted)
    painter.text(f"{score.score:,}", rest, FIGURES, palette.accent if is_this_rush else palette.paper, RIGHT)
