"""Finished runs and Rush scores."""

from datetime import date

from game.files.records import StoredRun
from game.rules.daily import streak
from game.rules.run import Outcome
from game.rules.ticks import clock_text
from game.ui.app import App
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import BODY, FIGURES, SMALL, STRONG
from game.ui.screens.screen import Screen
from game.ui.widgets.key_hints import KeyHint
from game.ui.widgets.medal import paint_medal
from game.ui.widgets.page import page, paint_card, paint_heading
from game.ui.widgets.phrases import counted, dotted
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.tabs import paint_tabs

MOST_SHOWN = 500
_TABS = ("Latest runs", "Best times", "Rush")


class RecordsScreen(Screen):
    title = "Records"
    is_still = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        records = app.records
        self._runs = records.runs(MOST_SHOWN)
        levels = (level for file in app.campaign.catalogue.refresh() for level in file.levels)
        keys = (app.paced(app.campaign.as_chosen(level)).record_key for level in levels)
        self._bests = list(filter(None, map(records.best, keys)))
        self._scores = records.rush_scores(app.settings.gentle, MOST_SHOWN)
        self._streak = streak(records.daily_days(), date.today())
        self._scroller = Scroller()
        self._tab = self._index = 0

    @property
    def _count(self) -> int:
        return len((self._runs, self._bests, self._scores)[self._tab])

    def _choose_tab(self, tab: int) -> None:
        self._tab, self._index = tab % len(_TABS), 0

    def hints(self) -> list[KeyHint]:
        return [KeyHint(UP_DOWN, "Scroll"), KeyHint(LEFT_RIGHT, "Table"), KeyHint(Action.BACK, "Back")]

    def press(self, action: Action) -> None:
        if action in (*LEFT_RIGHT, Action.OVERVIEW):
            self._choose_tab(self._tab + (-1 if action is Action.LEFT else 1))
        elif action in UP_DOWN:
            self._index = max(0, min(self._count - 1, self._index + (1 if action is Action.DOWN else -1)))
        elif action is Action.BACK:
            self.app.back()

    def paint(self, painter: Painter, box: Box) -> None:
        theme, app = painter.theme, self.app
        aside = dotted(
            f"Daily streak: {counted(self._streak, 'day')}",
            "slower pace" if app.settings.gentle else None,
            None if app.records.saving else "not saving",
        )
        tabs, rest = paint_heading(painter, page(box).centred(900, box.height), "Records", aside).cut_top(
            36, 18
        )
        paint_tabs(painter, tabs, _TABS, self._tab, self._choose_tab)
        if not self._count:
            painter.text(
                "Nothing here yet. Go and get lost.", rest.centre_x, rest.y + 120, BODY, theme.muted, "centre"
            )
        for index, place in self._scroller.lay_out(painter, rest, self._count, self._index, 56, 8):
            paint_card(painter, place, index == self._index)
            inner = place.inset(20, 0)
            if _TABS[self._tab] == "Rush":
                score = self._scores[index]
                painter.text(str(index + 1), inner.x + 15, inner.centre_y, STRONG, theme.accent, "centre")
                _paint_entry(
                    painter,
                    inner,
                    counted(score.cleared, "maze"),
                    f"{score.date:%Y-%m-%d %H:%M}",
                    f"{score.score:,}",
                )
            else:
                _paint_run(painter, inner, (self._bests if self._tab else self._runs)[index])


def _paint_run(painter: Painter, box: Box, run: StoredRun) -> None:
    cleared = run.outcome is Outcome.CLEARED
    paint_medal(painter, (box.x + 15, box.centre_y), 15, run.medal, cleared)
    details = dotted(
        f"{run.date:%Y-%m-%d %H:%M}",
        "assisted" if run.hints else None,
        "slower pace" if run.gentle else None,
        counted(run.steps, "step"),
        run.code if run.level else None,
    )
    _paint_entry(
        painter,
        box,
        dotted(run.level or run.code or "Maze", run.tier),
        details,
        clock_text(run.seconds) if cleared else "time up",
    )


def _paint_entry(painter: Painter, box: Box, name: str, details: str, figure: str) -> None:
    theme = painter.theme
    width = painter.text(figure, box.right, box.centre_y, FIGURES, theme.paper, "right").x - box.x - 64
    painter.text(name, box.x + 48, box.y + 18, STRONG, theme.paper, width=width)
    painter.text(details, box.x + 48, box.y + 40, SMALL, theme.muted, width=width)
