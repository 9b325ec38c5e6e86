"""The figures of a finished run, and the table of Rush scores."""

from collections.abc import Sequence

from game.files.records import RushScore, StoredRun
from game.rules.par import PAR_MULTIPLES, Medal
from game.rules.review import costliest_wrong_turn, efficiency
from game.rules.run import Outcome, Run
from game.rules.rush import Rush
from game.rules.ticks import clock_text
from game.ui.drawing.box import Box
from game.ui.drawing.easing import pop
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import BODY, FIGURES, RESULT, SMALL, STRONG
from game.ui.widgets.medal import paint_medal
from game.ui.widgets.phrases import counted, dotted, whole_clock


def verdict(run: Run, best_before: StoredRun | None) -> str:
    if run.outcome is Outcome.TIME_UP:
        return "The clock ran out"
    if run.hints:
        return dotted("Assisted", "no medal or best time")
    medal = run.medal.value.capitalize() if run.medal else "Cleared"
    if best_before is None:
        return dotted(medal, "your best so far")
    gain = best_before.seconds - run.seconds
    if abs(gain) < 0.05:
        return dotted(medal, "level with your best")
    return dotted(medal, f"new best by {gain:.1f} s" if gain > 0 else f"{-gain:.1f} s off your best")


class Scorecard:
    def __init__(self, run: Run, best_before: StoredRun | None, saved: bool) -> None:
        self._run, self._verdict = run, verdict(run, best_before)
        self._cleared = run.outcome is Outcome.CLEARED
        wrong_turn = costliest_wrong_turn(run)
        self._figures = [
            ("Par", whole_clock(run.par)),
            ("Steps", f"{run.steps:,}, shortest {run.maze.steps:,}"),
            ("Efficiency", f"{int(efficiency(run) * 100)} %" if self._cleared else "–"),
            ("Costliest wrong turn", "none" if wrong_turn is None else f"{wrong_turn:.1f} s"),
            ("Hints", str(run.hints or "none")),
        ]
        medals = list(Medal)
        better = medals[: medals.index(run.medal)] if run.medal else medals
        self._footnote = "" if saved else "Not saved to disk"
        if saved and run.counts and better:
            self._footnote = (
                f"{better[-1].value.capitalize()} at {clock_text(run.par * PAR_MULTIPLES[better[-1]])}"
            )

    def paint(self, painter: Painter, box: Box, age: float) -> None:
        theme, x = painter.theme, box.centre_x
        if self._cleared:
            paint_medal(painter, (x, box.y + 52), max(4, 44 * pop(age / 0.4)), self._run.medal, cleared=True)
        else:
            painter.ring((x, box.y + 52), 44, theme.warning, 3)
            for hand in ((x, box.y + 24), (x + 18, box.y + 62)):
                painter.line((x, box.y + 52), hand, 2, theme.warning)
        painter.text(
            clock_text(self._run.seconds), x, box.y + 140, RESULT, theme.paper, "centre", box.width + 40
        )
        painter.text(self._verdict, x, box.y + 186, STRONG, theme.accent, "centre", box.width + 40)
        if self._footnote:
            painter.text(self._footnote, x, box.y + 211, SMALL, theme.muted, "centre")
        for (name, value), row in zip(
            self._figures, box.cut_top(230)[1].rows(len(self._figures)), strict=True
        ):
            label = painter.text(name, row.x, row.centre_y, BODY, theme.muted)
            painter.text(
                value, row.right, row.centre_y, STRONG, theme.paper, "right", row.width - label.width - 12
            )


def paint_rush_table(painter: Painter, box: Box, rush: Rush, place: int, scores: Sequence[RushScore]) -> None:
    theme = painter.theme
    painter.text(f"{rush.score:,}", box.centre_x, box.y + 34, RESULT, theme.paper, "centre", box.width)
    standing = "a new high score" if place == 1 else f"place {place}"
    painter.text(
        dotted(counted(rush.cleared, "maze"), standing),
        box.centre_x,
        box.y + 80,
        STRONG,
        theme.accent,
        "centre",
        box.width,
    )
    for number, (score, row) in enumerate(zip(scores, box.cut_top(108)[1].rows(10), strict=False), 1):
        if number == place:
            painter.panel(row.inset(-12, 0), theme.raised, 8)
        painter.text(str(number), row.x + 20, row.centre_y, BODY, theme.muted, "right")
        painter.text(counted(score.cleared, "maze"), row.x + 40, row.centre_y, BODY, theme.muted)
        painter.text(
            f"{score.score:,}",
            row.right,
            row.centre_y,
            FIGURES,
            theme.accent if number == place else theme.paper,
            "right",
        )
