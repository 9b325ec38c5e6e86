"""The figures of a finished run, and the table of Rush scores."""

from collections.abc import Sequence
from itertools import product
from math import sin
from typing import NamedTuple

from game.files.records.rows import RushScore, StoredRun
from game.look.palette import WATER
from game.maze.things.gem import Gem
from game.rules.events import Outcome
from game.rules.modes.rush import Rush
from game.rules.par import PAR_MULTIPLES, ace_time
from game.rules.run import Run
from game.rules.ticks import clock_text
from game.ui.drawing.box import Box
from game.ui.drawing.easing import pop
from game.ui.drawing.fonts import BODY, FIGURES, RESULT, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.play.coach import better_medal
from game.ui.widgets.page import paint_medal, paint_star
from game.ui.widgets.phrases import MONTHS, counted, dotted
from game.words import _, ngettext


def verdict(run: Run, best_before: StoredRun | None) -> str:
    if run.outcome is not Outcome.CLEARED:
        return _("The clock ran out") if run.outcome is Outcome.TIME_UP else _("The water caught you")
    if run.assisted:
        return dotted(_("Assisted") if run.hints else _("Hint seen earlier"), _("no medal or best time"))
    medal = (_("ace") if run.ace else _(run.medal or run.outcome)).capitalize()
    if best_before is None:
        return dotted(medal, _("your best so far"))
    gain = best_before.seconds - run.seconds
    if abs(gain) < 0.05:
        return dotted(medal, _("level with your best"))
    return dotted(
        medal,
        _("new best by {gain:.1f} s", gain=gain) if gain > 0 else _("{gain:.1f} s off your best", gain=-gain),
    )


def next_mark(run: Run) -> str:
    if medal := better_medal(run):
        return _(
            "{medal} at {time}", medal=_(medal).capitalize(), time=clock_text(run.par * PAR_MULTIPLES[medal])
        )
    return (
        _("Ace at {time}", time=clock_text(ace_time(run.maze, run.rules)))
        if run.counts and not run.ace
        else ""
    )


def daily_note(run: StoredRun) -> str:
    tries = (
        ""
        if run.attempt is None
        else _("first try")
        if run.attempt <= 1
        else _("try {attempt}", attempt=run.attempt)
    )
    return ", ".join(filter(None, (tries, _("hint seen") * run.assisted)))


def line_to_share(run: StoredRun) -> str:
    result = clock_text(run.seconds) if run.outcome is Outcome.CLEARED else _(run.outcome)
    parts = result, _("ace") if run.ace else _(run.medal), daily_note(run), _("slower pace") * run.gentle
    return f"Mazecarver {run.level}: {', '.join(filter(None, parts))}"


class Review(NamedTuple):
    """What takes a moment to work out."""

    shortest: str = "…"
    efficiency: str = "…"
    wrong_turn: str = "…"
    tip: str = ""


def paint_scorecard(
    painter: Painter, box: Box, run: Run, words: tuple[str, str], review: Review, age: float
) -> None:
    """The words are the verdict and a footnote."""
    palette, (x, y), wide = painter.palette, (box.centre_x, box.y + 52), box.inset(-20, 0)
    if cleared := run.outcome is Outcome.CLEARED:
        paint_medal(painter, (x, y), max(4, 44 * pop(age / 0.4)), run.medal, cleared, run.ace)
        if run.star:
            paint_star(painter, (x + 72, y), max(2, 20 * pop(age / 0.4 - 0.5)), True)
    elif run.outcome is Outcome.FLOODED:
        painter.ring((x, y), 44, WATER, 3)
        for down, along in product((-12, 2, 16), range(-24, 24, 3)):
            start, end = ((x + at, y + down + 3.5 * sin(at / 3.8)) for at in (along, along + 3))
            painter.line(start, end, 1.5, WATER)
    else:
        painter.ring((x, y), 44, palette.warning, 3)
        for hand in ((x, y - 28), (x + 18, y + 10)):
            painter.line((x, y), hand, 2, palette.warning)
    painter.text(clock_text(run.seconds), wide.line(140), RESULT, palette.paper, CENTRE)
    painter.text(words[0], wide.line(186), STRONG, palette.accent, CENTRE)
    painter.text(words[1], wide.line(211), SMALL, palette.muted, CENTRE)
    painter.text(review.tip, wide.line(232), SMALL, palette.paper, CENTRE)
    figures = {
        _("Par"): clock_text(run.par, tenths=False),
        _("Steps"): _("{steps:,}, shortest {shortest}", steps=run.steps, shortest=review.shortest),
        _("Efficiency"): review.efficiency if cleared else "–",
        _("Costliest wrong turn"): review.wrong_turn,
        _("Hints"): str(run.hints or _("none")),
    }
    if run.maze.things_of(Gem):
        figures[_("Gems")] = _("{number} of {count}", number=run.gems, count=len(run.maze.things_of(Gem)))
    for (name, value), row in zip(
        figures.items(), box.cut_top(248 if review.tip else 230)[1].rows(len(figures)), strict=True
    ):
        label = painter.text(name, row, BODY, palette.muted)
        painter.text(value, row.right_of(label, 12), STRONG, palette.paper, RIGHT)


def paint_rush_table(painter: Painter, box: Box, rush: Rush, place: int, scores: Sequence[RushScore]) -> None:
    palette, standing = (
        painter.palette,
        _("a new high score") if place == 1 else _("place {place}", place=place),
    )
    painter.text(f"{rush.score:,}", box.line(34), RESULT, palette.paper, CENTRE)
    summary = dotted(counted(rush.cleared, "maze"), standing)
    painter.text(summary, box.line(80), STRONG, palette.accent, CENTRE)
    ahead = scores[place - 2].score - rush.score + 1 if place > 1 else 0
    goal = (
        ngettext(
            "{count:,} point more for place {place}",
            "{count:,} points more for place {place}",
            ahead,
            place=place - 1,
        )
        if ahead
        else _("Nothing left to beat but yourself")
    )
    painter.text(goal, box.line(106), SMALL, palette.muted, CENTRE)
    for number, row in enumerate(box.cut_top(128)[1].rows(10), 1):
        painter.panel(row.inset(-12, 2), palette.raised if number == place else palette.ink, 8)
        rank, rest = row.cut_left(20, 20)
        painter.text(str(number), rank, BODY, palette.muted, RIGHT)
        for score in scores[number - 1 : number]:
            painter.text(
                dotted(
                    counted(score.cleared, "maze"),
                    _("{day} {month}", day=score.date.day, month=_(MONTHS[score.date.month - 1])),
                ),
                rest,
                SMALL,
                palette.muted,
            )
            colour = palette.accent if number == place else palette.paper
            painter.text(f"{score.score:,}", rest, FIGURES, colour, RIGHT)
