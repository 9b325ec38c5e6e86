"""The figures of a finished run, and the table of Rush scores."""

from collections.abc import Sequence

from game.files.records.rows import RushScore, StoredRun
from game.rules.par import PAR_MULTIPLES, Medal
from game.rules.review import efficiency
from game.rules.run import Outcome, Run
from game.rules.rush import Rush
from game.rules.ticks import clock_text
from game.ui.drawing.box import Box
from game.ui.drawing.easing import pop
from game.ui.drawing.fonts import BODY, FIGURES, RESULT, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.widgets.page import paint_medal
from game.ui.widgets.phrases import counted, dotted


def verdict(run: Run, best_before: StoredRun | None) -> str:
    if run.outcome is Outcome.TIME_UP:
        return "The clock ran out"
    if run.hints:
        return dotted("Assisted", "no medal or best time")
    medal = (run.medal or "cleared").capitalize()
    if best_before is None:
        return dotted(medal, "your best so far")
    gain = best_before.seconds - run.seconds
    if abs(gain) < 0.05:
        return dotted(medal, "level with your best")
    return dotted(medal, f"new best by {gain:.1f} s" if gain > 0 else f"{-gain:.1f} s off your best")


def next_medal(run: Run) -> str:
    medals = list(Medal)
    better = medals[: medals.index(run.medal)] if run.medal else medals
    if not run.counts or not better:
        return ""
    return f"{better[-1].capitalize()} at {clock_text(run.par * PAR_MULTIPLES[better[-1]])}"


def paint_scorecard(painter: Painter, box: Box, run: Run, words: tuple[str, str, str], age: float) -> None:
    """The words are the verdict, a footnote, and what the costliest wrong turn took."""
    palette, (x, y), wide = painter.palette, (box.centre_x, box.y + 52), box.inset(-20, 0)
    if cleared := run.outcome is Outcome.CLEARED:
        paint_medal(painter, (x, y), max(4, 44 * pop(age / 0.4)), run.medal, cleared)
    else:
        painter.ring((x, y), 44, palette.warning, 3)
        for hand in ((x, y - 28), (x + 18, y + 10)):
            painter.line((x, y), hand, 2, palette.warning)
    painter.text(clock_text(run.seconds), wide.line(140), RESULT, palette.paper, CENTRE)
    painter.text(words[0], wide.line(186), STRONG, palette.accent, CENTRE)
    painter.text(words[1], wide.line(211), SMALL, palette.muted, CENTRE)
    figures = {
        "Par": clock_text(run.par, tenths=False),
        "Steps": f"{run.steps:,}, shortest {run.maze.steps:,}",
        "Efficiency": f"{int(efficiency(run) * 100)} %" if cleared else "–",
        "Costliest wrong turn": words[2],
        "Hints": str(run.hints or "none"),
    }
    for (name, value), row in zip(figures.items(), box.cut_top(230)[1].rows(len(figures)), strict=True):
        label = painter.text(name, row, BODY, palette.muted)
        painter.text(value, row.right_of(label, 12), STRONG, palette.paper, RIGHT)


def paint_rush_table(painter: Painter, box: Box, rush: Rush, place: int, scores: Sequence[RushScore]) -> None:
    palette, standing = painter.palette, "a new high score" if place == 1 else f"place {place}"
    painter.text(f"{rush.score:,}", box.line(34), RESULT, palette.paper, CENTRE)
    summary = dotted(counted(rush.cleared, "maze"), standing)
    painter.text(summary, box.line(80), STRONG, palette.accent, CENTRE)
    for number, (score, row) in enumerate(zip(scores, box.cut_top(108)[1].rows(10), strict=False), 1):
        if number == place:
            painter.panel(row.inset(-12, 0), palette.raised, 8)
        rank, rest = row.cut_left(20, 20)
        painter.text(str(number), rank, BODY, palette.muted, RIGHT)
        painter.text(counted(score.cleared, "maze"), rest, BODY, palette.muted)
        colour = palette.accent if number == place else palette.paper
        painter.text(f"{score.score:,}", rest, FIGURES, colour, RIGHT)
