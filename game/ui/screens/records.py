"""Finished runs, best times and Rush scores."""

from collections import defaultdict
from datetime import date
from functools import partial

from game.files.records.records import best_of
from game.files.records.rows import RushScore, StoredRun
from game.rules.daily import streak
from game.rules.run import Outcome
from game.rules.ticks import clock_text
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, FIGURES, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.lists import Scroller, paint_tabs
from game.ui.widgets.page import page, paint_heading, paint_medal
from game.ui.widgets.phrases import counted, dotted

_TABS = ("Latest runs", "Best times", "Rush")
_NOTHING = "Nothing here yet. Go and get lost."


class RecordsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title, self.is_still = "Records", True
        records, gentle = context.records, self.settings.gentle
        self._tables = records.runs[::-1], self._bests(), records.rush_scores(gentle)
        days = f"Daily streak: {counted(streak(records.daily_days(), date.today()), 'day')}"
        self._aside = dotted(days, "slower pace" * gentle, "not saving" * (not records.saving))
        self._scroller = Scroller(56, 8)
        self._tab = self._index = 0

    def _bests(self) -> list[StoredRun]:
        """Of every level with every algorithm, in the campaign's order."""
        runs = defaultdict(list)
        for run in self.context.records.runs:
            if run.tier and run.gentle == self.settings.gentle:
                runs[run.level_key or run.key].append(run)
        order = {(level.tier, level.name): place for place, level in enumerate(self.context.campaign.levels)}
        bests = filter(None, map(best_of, runs.values()))
        return sorted(bests, key=lambda run: order.get((run.tier, run.level), len(order)))

    def _choose_tab(self, tab: int) -> None:
        self._tab, self._index = tab % len(_TABS), 0

    def _step(self, change: int) -> None:
        self._index = max(0, min(len(self._tables[self._tab]) - 1, self._index + change))

    def offers(self) -> list[Offer]:
        return [
            *either_way(UP_DOWN, "Scroll", self._step),
            *either_way(LEFT_RIGHT, "Table", lambda change: self._choose_tab(self._tab + change)),
            Offer(Action.OVERVIEW, "", partial(self._choose_tab, self._tab + 1)),
            Offer(Action.BACK, "Back", self.context.back),
        ]

    def paint(self, painter: Painter, box: Box) -> None:
        table, column = self._tables[self._tab], page(box).centred(900, box.height)
        tabs, rest = paint_heading(painter, column, "Records", self._aside).cut_top(36, 18)
        paint_tabs(painter, tabs, _TABS, self._tab, self._choose_tab)
        if not table:
            painter.text(_NOTHING, rest.line(120), BODY, painter.palette.muted, CENTRE)
        for index, place in self._scroller.paint_cards(painter, rest, len(table), self._index):
            _paint_row(painter, place.inset(20, 0), table[index], index + 1)


def _paint_row(painter: Painter, box: Box, row: StoredRun | RushScore, number: int) -> None:
    palette, (badge, rest), details = painter.palette, box.cut_left(30, 18), f"{row.date:%Y-%m-%d %H:%M}"
    if isinstance(row, RushScore):
        painter.text(str(number), badge, STRONG, palette.accent, CENTRE)
        name, figure = counted(row.cleared, "maze"), f"{row.score:,}"
    else:
        cleared = row.outcome is Outcome.CLEARED
        paint_medal(painter, (badge.centre_x, badge.centre_y), 15, row.medal, cleared)
        name = dotted(row.level or row.code or "Maze", row.tier)
        figure = clock_text(row.seconds) if cleared else "time up"
        notes = "assisted" * bool(row.hints), "slower pace" * row.gentle, counted(row.steps, "step")
        details = dotted(details, *notes, row.level and (row.code or row.algorithm))
    rest = rest.left_of(painter.text(figure, rest, FIGURES, palette.paper, RIGHT), 16)
    painter.text(name, rest.line(18), STRONG, palette.paper)
    painter.text(details, rest.line(40), SMALL, palette.muted)
