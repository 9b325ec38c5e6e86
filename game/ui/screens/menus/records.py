"""Finished runs, best times and Rush scores."""

from collections import defaultdict
from datetime import date
from functools import partial

from game.files.progress import CampaignProgress
from game.files.records.records import best_of, replay_of
from game.files.records.rows import RushScore, StoredRun
from game.rules.run import Outcome
from game.rules.ticks import clock_text
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, FIGURES, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.play.scorecard import daily_note
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.flow import SoloFlow
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.lists import Scroller, paint_tabs
from game.ui.widgets.page import page, paint_heading, paint_medal, paint_star
from game.ui.widgets.phrases import counted, dotted
from game.ui.widgets.progress import paint_calendar, paint_standing
from game.words import N_, _, named

_TABS = (N_("Latest runs"), N_("Best times"), N_("Rush"), N_("Wild Rush"))
_NOTHING = N_("Nothing here yet. Go and get lost.")


class RecordsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title, self.is_still = N_("Records"), True
        self._scroller = Scroller(56, 8)
        self._tab = self._index = 0

    def on_show_view(self) -> None:
        records, gentle = self.context.records, self.settings.gentle
        self._tables = (
            records.runs[::-1],
            self._bests(),
            records.rush_scores(gentle),
            records.rush_scores(gentle, True),
        )
        self._progress, self._days = CampaignProgress(records, gentle), records.daily_days()
        self._aside = dotted(_("slower pace") * gentle, _("not saving") * (not records.saving))

    def _bests(self) -> list[StoredRun]:
        """Of every level with every algorithm, in the campaign's order."""
        runs = defaultdict(list)
        for run in self.context.records.runs:
            if run.tier and not run.player and run.gentle == self.settings.gentle:
                runs[run.level_key or run.key].append(run)
        order = {(level.tier, level.name): place for place, level in enumerate(self.context.campaign.levels)}
        bests = filter(None, map(best_of, runs.values()))
        return sorted(bests, key=lambda run: order.get((run.tier, run.level), len(order)))

    def _choose_tab(self, tab: int) -> None:
        self._tab, self._index = tab % len(_TABS), 0

    def _step(self, change: int) -> None:
        self._index = max(0, min(len(self._tables[self._tab]) - 1, self._index + change))

    def _open(self, index: int, to_replay: bool = True) -> None:
        context, row = self.context, self._tables[self._tab][index]
        if index != self._index:
            self._index = index
        elif isinstance(row, RushScore):
            SoloFlow(context).start_rush(row.wild)
        else:
            self._open_run(row, to_replay)

    def _open_run(self, row: StoredRun, to_replay: bool) -> None:
        context, (game, is_exact) = self.context, self.context.campaign.game_of(row)
        if not game:
            context.footer.say(_("That maze has no code, and is in no tier as it was then"))
        elif to_replay and is_exact and (inputs := replay_of(row)):
            SoloFlow(context).replay(game.level, inputs)
        else:
            SoloFlow(context).start(game)
            if to_replay or not is_exact:
                context.footer.say(_("That run cannot be played back, so here is its maze"))

    def offers(self) -> list[Offer]:
        opening = [
            Offer(
                Action.CONFIRM, _("Replay") if self._tab < 2 else _("Play"), partial(self._open, self._index)
            ),
            Offer(Action.RETRY, _("Play again") * (self._tab < 2), partial(self._open, self._index, False)),
        ]
        return [
            *either_way(UP_DOWN, _("Select"), self._step),
            *opening * bool(self._tables[self._tab]),
            *either_way(LEFT_RIGHT, _("Table"), lambda change: self._choose_tab(self._tab + change)),
            Offer(Action.OVERVIEW, "", partial(self._choose_tab, self._tab + 1)),
            Offer(Action.BACK, _("Back"), self.context.back),
        ]

    def paint(self, painter: Painter, box: Box) -> None:
        table, whole = self._tables[self._tab], paint_heading(painter, page(box), _("Records"), self._aside)
        column, side = whole.cut_bottom(290, 14) if painter.tall else whole.cut_right(320, 28)
        medals, calendar = (
            side.columns(2, 14) if painter.tall else side.cut_top(min(side.height, 560))[0].cut_top(250, 14)
        )
        paint_standing(painter, medals, self._progress, self.context.campaign.levels)
        paint_calendar(painter, calendar, self._days, date.today())
        tabs, rest = column.cut_top(36, 14)
        paint_tabs(painter, tabs, [*map(_, _TABS)], self._tab, self._choose_tab)
        if not table:
            painter.text(_(_NOTHING), rest.line(120), BODY, painter.palette.muted, CENTRE)
        for index, place in self._scroller.paint_cards(painter, rest, len(table), self._index):
            painter.spot(place, partial(self._open, index))
            _paint_row(painter, place.inset(20, 0), table[index], index + 1)


def _paint_row(painter: Painter, box: Box, row: StoredRun | RushScore, number: int) -> None:
    palette, (badge, rest), details = painter.palette, box.cut_left(30, 18), f"{row.date:%Y-%m-%d %H:%M}"
    if isinstance(row, RushScore):
        painter.text(str(number), badge, STRONG, palette.accent, CENTRE)
        name, figure = counted(row.cleared, "maze"), f"{row.score:,}"
    else:
        cleared = row.outcome is Outcome.CLEARED
        paint_medal(painter, (badge.centre_x, badge.centre_y), 15, row.medal, cleared, row.ace)
        if row.star:
            rest, star = rest.cut_right(26, 8)
            paint_star(painter, (star.centre_x, star.centre_y), 13, True)
        name = dotted(named(row.level or row.code or N_("Maze")), named(row.tier))
        figure = clock_text(row.seconds) if cleared else _(row.outcome)
        notes = (
            _("race, {player_name}, place {place}", player_name=row.player_name, place=row.place)
            * bool(row.player),
            daily_note(row) if row.day else _("assisted") * row.assisted,
            _("slower pace") * row.gentle,
            counted(row.steps, "step"),
        )
        details = dotted(details, *notes, row.level and (row.code or row.algorithm))
    rest = rest.left_of(painter.text(figure, rest, FIGURES, palette.paper, RIGHT), 16)
    painter.text(name, rest.line(18), STRONG, palette.paper)
    painter.text(details, rest.line(40), SMALL, palette.muted)
