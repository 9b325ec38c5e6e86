"""The scorecard of a finished run: its medal, verdict and figures, on screen or as a line to share."""

from collections.abc import Sequence
from math import sin
from typing import NamedTuple

from game.files.records.rows import StoredRun
from game.look.colours import WATER
from game.look.things import minotaur_marker
from game.maze.grids.grid import Point, Room
from game.maze.things.gem import Gem
from game.rules.events import Outcome
from game.rules.modes.game import Challenger
from game.rules.review import Yardstick, yardstick_of
from game.rules.run import Run
from game.rules.ticks import clock_text, to_seconds, whole_tenths
from game.ui.board.markers import draw_marker
from game.ui.drawing.box import Box
from game.ui.drawing.easing import pop
from game.ui.drawing.fonts import BODY, RESULT, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.widgets.page import paint_medal, paint_star
from game.ui.widgets.phrases import challenger_name, dotted
from game.words import N_, _

_EMBLEM_RADIUS = 44
_STAR_RADIUS = 20
_POP_SECONDS = 0.4
_TALLEST_ROW = 52


class Review(NamedTuple):
    """The figures that take a moment to work out. The defaults are shown until then."""

    shortest: str = "…"
    efficiency: str = "…"
    wrong_turn: str = ""
    tip: str = ""
    best_digs: Sequence[tuple[Room, Room]] = ()


class YardstickWords(NamedTuple):
    """What the result calls the route that a run is measured against, and the stretches off it."""

    route: str
    steps: str
    off_route: str = N_("Your wrong turns")
    costliest: str = N_("Costliest wrong turn")


YARDSTICK_WORDS = {
    Yardstick.SHORTEST: YardstickWords(N_("Shortest route"), N_("{steps:,}, shortest {shortest}")),
    Yardstick.WITH_GEMS: YardstickWords(N_("Shortest by your gems"), N_("{steps:,}, shortest {shortest}")),
    Yardstick.OWN_WAY: YardstickWords(N_("Your way"), N_("{steps:,}, needed {shortest}")),
    Yardstick.ESCAPE: YardstickWords(
        N_("A safe way"), N_("{steps:,}, a safe way {shortest}"), N_("Your detours"), N_("Costliest detour")
    ),
}


class _Figure(NamedTuple):
    name: str
    value: str


def verdict(run: Run, best_before: StoredRun | None) -> str:
    """Return one line on how the run went, compared with the best run before it."""
    if run.outcome is Outcome.TIME_UP:
        return _("The clock ran out")
    if run.outcome is Outcome.CAUGHT:
        return _("The Minotaur caught you")
    if run.outcome is Outcome.FLOODED:
        return _("The water caught you")
    if run.assisted:
        reason = _("Assisted") if run.hints else _("Hint seen earlier")
        return dotted(reason, _("no medal or best time"))
    mark = _best_mark(run) or _(run.outcome)
    return dotted(mark.capitalize(), _against_best(run, best_before))


def _best_mark(run: Run | StoredRun) -> str:
    if run.crown:
        return _("crown")
    return _("ace") if run.ace else _(run.medal)


def _against_best(run: Run, best_before: StoredRun | None) -> str:
    if best_before is None:
        return _("your best so far")
    # The difference is that of the two times as the clock shows them.
    gain = (whole_tenths(best_before.seconds) - whole_tenths(run.seconds)) / 10
    if gain == 0:
        return _("level with your best")
    if gain > 0:
        return _("new best by {gain:.1f} s", gain=gain)
    return _("{gain:.1f} s off your best", gain=-gain)


def challenge_verdict(run: Run, challenger: Challenger) -> str:
    """Return who won a challenge, and by how much. Hundredths are enough to tell any two times apart."""
    name = challenger_name(challenger)
    gap = to_seconds(challenger.clock - run.clock)
    if run.outcome is not Outcome.CLEARED:
        return _("{name} wins", name=name)
    if gap > 0:
        words = _("You win by {gap:.2f} s", gap=gap)
    elif gap < 0:
        words = _("{name} wins by {gap:.2f} s", name=name, gap=-gap)
    else:
        words = _("A dead heat")
    return dotted(words, _("assisted") if run.assisted else "")


def daily_note(run: StoredRun) -> str:
    """Return which try at a Daily the run was, and whether a hint was seen."""
    parts = []
    if run.attempt is not None:
        parts.append(_("first try") if run.attempt <= 1 else _("try {attempt}", attempt=run.attempt))
    if run.assisted:
        parts.append(_("hint seen"))
    return ", ".join(parts)


def line_to_share(run: StoredRun) -> str:
    parts = [clock_text(run.seconds) if run.outcome is Outcome.CLEARED else _(run.outcome)]
    if mark := _best_mark(run):
        parts.append(mark)
    if run.attempt is not None or run.assisted:
        parts.append(daily_note(run))
    if run.gentle:
        parts.append(_("slower pace"))
    return f"Mazecarver {run.level}: {', '.join(parts)}"


def paint_scorecard(
    painter: Painter, box: Box, run: Run, verdict: str, footnote: str, review: Review, age: float
) -> None:
    """Paint the card as it is `age` seconds after it appeared."""
    palette = painter.palette
    emblem = (box.centre_x, box.y + 52)
    if run.outcome is Outcome.CLEARED:
        _paint_awards(painter, emblem, run, age)
    elif run.outcome is Outcome.FLOODED:
        _paint_waves(painter, emblem)
    elif run.outcome is Outcome.CAUGHT:
        draw_marker(painter, minotaur_marker(palette.ink), emblem, _EMBLEM_RADIUS * 0.8)
    else:
        _paint_clock_face(painter, emblem)

    wide = box.inset(-20, 0)
    painter.text(clock_text(run.seconds), wide.line(140), RESULT, palette.paper, CENTRE)
    painter.text(verdict, wide.line(186), STRONG, palette.accent, CENTRE)
    painter.text(footnote, wide.line(211), SMALL, palette.muted, CENTRE)
    painter.text(review.tip, wide.line(232), SMALL, palette.paper, CENTRE)

    _above, table = box.cut_top(248 if review.tip else 230)
    figures = _figures(run, review)
    table, _spare = table.cut_top(min(table.height, _TALLEST_ROW * len(figures)))
    for figure, row in zip(figures, table.rows(len(figures)), strict=True):
        written = painter.text(figure.name, row, BODY, palette.muted)
        painter.text(figure.value, row.right_of(written, 12), STRONG, palette.paper, RIGHT)


def _figures(run: Run, review: Review) -> list[_Figure]:
    """Rows that would only say that there is nothing to say are left out."""
    words = YARDSTICK_WORDS[yardstick_of(run)]
    figures = [_Figure(_("Par"), clock_text(run.par, tenths=False))]
    if run.outcome is Outcome.CLEARED:
        figures.append(_Figure(_("Steps"), _(words.steps, steps=run.steps, shortest=review.shortest)))
        figures.append(_Figure(_("Efficiency"), review.efficiency))
    else:
        figures.append(_Figure(_("Steps"), f"{run.steps:,}"))
    if review.wrong_turn:
        figures.append(_Figure(_(words.costliest), review.wrong_turn))
    if run.hints:
        figures.append(_Figure(_("Hints"), str(run.hints)))
    if gems := run.maze.things_of(Gem):
        figures.append(_Figure(_("Gems"), _("{number} of {count}", number=run.gems, count=len(gems))))
    if run.maze.digs:
        figures.append(_Figure(_("Digs"), _("{number} of {count}", number=len(run.dug), count=run.maze.digs)))
    return figures


def _paint_awards(painter: Painter, centre: Point, run: Run, age: float) -> None:
    """The medal pops in first, and the star follows when that is half done."""
    progress = age / _POP_SECONDS
    paint_medal(painter, centre, max(4, _EMBLEM_RADIUS * pop(progress)), run.medal, True, run.ace, run.crown)
    if run.star:
        x, y = centre
        paint_star(painter, (x + 72, y), max(2, _STAR_RADIUS * pop(progress - 0.5)), True)


def _paint_waves(painter: Painter, centre: Point) -> None:
    x, y = centre
    piece_width = 3

    def on_wave(level: float, across: float) -> Point:
        return x + across, level + 3.5 * sin(across / 3.8)

    painter.ring(centre, _EMBLEM_RADIUS, WATER, 3)
    for level in (y - 12, y + 2, y + 16):
        for across in range(-24, 24, piece_width):
            painter.line(on_wave(level, across), on_wave(level, across + piece_width), 1.5, WATER)


def _paint_clock_face(painter: Painter, centre: Point) -> None:
    x, y = centre
    colour = painter.palette.warning
    minute_hand = (x, y - 28)
    hour_hand = (x + 18, y + 10)
    painter.ring(centre, _EMBLEM_RADIUS, colour, 3)
    painter.line(centre, minute_hand, 2, colour)
    painter.line(centre, hour_hand, 2, colour)
