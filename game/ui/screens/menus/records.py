"""The records screen: finished runs, best times and Rush scores."""

from collections import defaultdict
from datetime import date
from functools import partial

from game.files.challenges.sending import objection_to_sending
from game.files.progress import CampaignProgress
from game.files.records.records import best_of, replay_of
from game.files.records.rows import RushScore, StoredRun
from game.rules.events import Outcome
from game.rules.modes.challenge import CHALLENGE
from game.rules.ticks import clock_text
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, FIGURES, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.play.scorecard import daily_note
from game.ui.screens.dialogs.sending import send, send_offer
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.flow import SoloFlow
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.lists import Scroller, paint_tabs
from game.ui.widgets.page import page, paint_heading, paint_medal, paint_star
from game.ui.widgets.phrases import counted, dotted
from game.ui.widgets.progress import paint_calendar, paint_standing
from game.words import N_, _, translate_name

_TAB_NAMES = (N_("Latest runs"), N_("Best times"), N_("Rush"), N_("Wild Rush"))
_LATEST_RUNS, _BEST_TIMES, _RUSH, _WILD_RUSH = range(len(_TAB_NAMES))


class RecordsScreen(Screen):
    """Two of its tabs list runs, and the other two list the scores of Rushes."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = N_("Records")
        self.is_still = True
        self._scroller = Scroller(height=56, gap=8)
        self._tab = _LATEST_RUNS
        self._index = 0

    def on_show_view(self) -> None:
        """Reads the records again, since a run may have ended while another screen was on top."""
        records = self.context.records
        gentle = self.settings.gentle
        self._runs = {_LATEST_RUNS: list(reversed(records.runs)), _BEST_TIMES: self._best_runs()}
        self._scores = {
            _RUSH: records.rush_scores(gentle, wild=False),
            _WILD_RUSH: records.rush_scores(gentle, wild=True),
        }
        self._progress = CampaignProgress(records, gentle)
        self._campaign_levels = self.context.campaign.world_levels
        self._daily_days = records.daily_days()
        self._remark = dotted(
            _("slower pace") if gentle else "", "" if records.is_saving else _("not saving")
        )

    def _best_runs(self) -> list[StoredRun]:
        """Returns the best run of every level with every algorithm, in the campaign's order."""
        runs_by_level = defaultdict(list)
        for run in self.context.records.runs:
            is_solo_in_campaign = run.tier and not run.player
            if is_solo_in_campaign and run.gentle == self.settings.gentle:
                runs_by_level[run.level_key or run.key].append(run)

        bests = []
        for runs in runs_by_level.values():
            if best := best_of(runs):
                bests.append(best)

        places = {(level.tier, level.name): place for place, level in enumerate(self.context.campaign.levels)}
        last_place = len(places)  # for a level that is no longer in any tier
        return sorted(bests, key=lambda run: places.get((run.tier, run.level), last_place))

    @property
    def _shows_runs(self) -> bool:
        return self._tab in self._runs

    @property
    def _row_count(self) -> int:
        return len(self._runs[self._tab] if self._shows_runs else self._scores[self._tab])

    def _choose_tab(self, tab: int) -> None:
        self._tab = tab % len(_TAB_NAMES)
        self._index = 0

    def _step_tab(self, change: int) -> None:
        self._choose_tab(self._tab + change)

    def _step_row(self, change: int) -> None:
        self._index = max(0, min(self._row_count - 1, self._index + change))

    def _click_row(self, index: int) -> None:
        """The first click selects a row, and the second opens it."""
        if index != self._index:
            self._index = index
        elif self._shows_runs:
            self._replay()
        else:
            self._start_rush()

    def _start_rush(self) -> None:
        SoloFlow(self.context).start_rush(self._tab == _WILD_RUSH)

    def _replay(self) -> None:
        self._open_run(wants_replay=True)

    def _play_again(self) -> None:
        self._open_run(wants_replay=False)

    def _send(self) -> None:
        run = self._runs[self._tab][self._index]
        send(self.context, run, self.context.campaign.game_of(run))

    def _open_run(self, wants_replay: bool) -> None:
        """Plays the selected run back if that is wanted and possible, and otherwise starts its maze."""
        context = self.context
        run = self._runs[self._tab][self._index]
        game, has_same_rules = context.campaign.game_of(run)
        if not game:
            context.footer.say(_("That maze has no code, and is in no tier as it was then"))
            return
        if wants_replay and has_same_rules and (replay := replay_of(run)):
            SoloFlow(context).replay(game.level, replay)
            return
        SoloFlow(context).start(game)
        if wants_replay or not has_same_rules:
            context.footer.say(_("That run cannot be played back, so here is its maze"))

    def offers(self) -> list[Offer]:
        return [
            *either_way(UP_DOWN, _("Select"), self._step_row),
            *self._row_offers(),
            *either_way(LEFT_RIGHT, _("Table"), self._step_tab),
            Offer(Action.OVERVIEW, "", partial(self._step_tab, 1)),
            Offer(Action.BACK, _("Back"), self.context.back),
        ]

    def _row_offers(self) -> list[Offer]:
        if self._row_count == 0:
            return []
        if self._shows_runs:
            can_be_sent = not objection_to_sending(self._runs[self._tab][self._index])
            return [
                Offer(Action.CONFIRM, _("Replay"), self._replay),
                Offer(Action.RETRY, _("Play again"), self._play_again),
                send_offer(self.context, _("Send to a friend") if can_be_sent else "", self._send),
            ]
        return [Offer(Action.CONFIRM, _("Play"), self._start_rush), Offer(Action.RETRY, "", self._start_rush)]

    def paint(self, painter: Painter, box: Box) -> None:
        content = paint_heading(painter, page(box), _("Records"), self._remark)
        if painter.tall:
            table, panels = content.cut_bottom(290, 14)
            standing, calendar = panels.columns(2, 14)
        else:
            table, side = content.cut_right(320, 28)
            panels, _below = side.cut_top(min(side.height, 560))
            standing, calendar = panels.cut_top(250, 14)
        paint_standing(painter, standing, self._progress, self._campaign_levels)
        paint_calendar(painter, calendar, self._daily_days, date.today())
        self._paint_table(painter, table)

    def _paint_table(self, painter: Painter, box: Box) -> None:
        tabs, rows = box.cut_top(36, 14)
        paint_tabs(painter, tabs, [_(name) for name in _TAB_NAMES], self._tab, self._choose_tab)
        if self._row_count == 0:
            nothing = _("Nothing here yet. Go and get lost.")
            painter.text(nothing, rows.line(120), BODY, painter.palette.muted, CENTRE)
        for index, card in self._scroller.paint_cards(painter, rows, self._row_count, self._index):
            painter.add_hotspot(card, partial(self._click_row, index))
            badge, lines = card.inset(20, 0).cut_left(30, 18)
            if self._shows_runs:
                _paint_run(painter, badge, lines, self._runs[self._tab][index])
            else:
                _paint_score(painter, badge, lines, self._scores[self._tab][index], rank=index + 1)


def _paint_score(painter: Painter, badge: Box, lines: Box, score: RushScore, rank: int) -> None:
    painter.text(str(rank), badge, STRONG, painter.palette.accent, CENTRE)
    _paint_lines(painter, lines, counted(score.cleared, "maze"), _date_text(score), f"{score.score:,}")


def _paint_run(painter: Painter, badge: Box, lines: Box, run: StoredRun) -> None:
    is_cleared = run.outcome is Outcome.CLEARED
    medal_radius, star_radius = 15, 13
    paint_medal(
        painter, (badge.centre_x, badge.centre_y), medal_radius, run.medal, is_cleared, run.ace, run.crown
    )
    if run.star:
        lines, star = lines.cut_right(2 * star_radius, 8)
        paint_star(painter, (star.centre_x, star.centre_y), star_radius, earned=True)
    name = dotted(translate_name(run.level or run.code or N_("Maze")), translate_name(run.tier))
    result = clock_text(run.seconds) if is_cleared else _(run.outcome)
    _paint_lines(painter, lines, name, _run_details(run), result)


def _paint_lines(painter: Painter, box: Box, name: str, details: str, result: str) -> None:
    """Paints the result at the right, and the name above the details in the room that is left."""
    palette = painter.palette
    result_box = painter.text(result, box, FIGURES, palette.paper, RIGHT)
    lines = box.left_of(result_box, 16)
    painter.text(name, lines.line(18), STRONG, palette.paper)
    painter.text(details, lines.line(40), SMALL, palette.muted)


def _run_details(run: StoredRun) -> str:
    details: list[str | None] = [_date_text(run)]
    if run.player:
        details.append(_("race, {player_name}, place {place}", player_name=run.player_name, place=run.place))
    if run.mode == CHALLENGE:
        details.append(_("challenge"))
    if run.day:
        details.append(daily_note(run))
    elif run.assisted:
        details.append(_("assisted"))
    if run.gentle:
        details.append(_("slower pace"))
    details.append(counted(run.steps, "step"))
    if run.level:  # a run of no level has its code for a name already
        details.append(run.code or run.algorithm)
    return dotted(*details)


def _date_text(record: StoredRun | RushScore) -> str:
    return f"{record.date:%Y-%m-%d %H:%M}"
