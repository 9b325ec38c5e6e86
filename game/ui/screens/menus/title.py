"""The title screen, beside which mazes carve and solve themselves."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from game.files.progress import CampaignProgress
from game.files.records.records import best_of
from game.files.records.rows import Unfinished
from game.maze.algorithms import ALGORITHMS
from game.maze.grids.grid import Point
from game.rules.modes.daily import Daily, streak
from game.rules.ticks import clock_text, to_seconds
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.controls.controls import Press
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, HEADING, NAME, SMALL
from game.ui.drawing.painter import CENTRE, Click, Painter
from game.ui.screens.dialogs.settings import SettingsScreen
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.menus.custom import CustomScreen
from game.ui.screens.menus.levels import LevelScreen
from game.ui.screens.menus.lobby import LobbyScreen
from game.ui.screens.menus.records import RecordsScreen
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.flow import SoloFlow
from game.ui.screens.watch.ambient import AmbientScreen
from game.ui.screens.watch.watch import WatchScreen
from game.ui.watch.drift import Drift
from game.ui.watch.pane import Pace
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.menu import Row, paint_arrows
from game.ui.widgets.page import paint_logo
from game.ui.widgets.phrases import counted, dotted, next_text, streak_text
from game.words import _, named

IDLE_SECONDS = 45
MENU_WIDTH = 400
_HEIGHTS = {1: 84, 2: 72, 3: 40}  # of a line of so many tiles


class TitleScreen(MenuScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "", back="")
        self.is_still, self._drift = False, Drift(Pace(12, 3))
        self._saved: list[Unfinished] = []

    def on_show_view(self) -> None:
        context, records, today = self.context, self.context.records, date.today()
        days = streak(records.daily_days(), today)
        best = best_of(records.clears(context.paced(Daily.of(today).level)))
        daily = dotted(clock_text(best.seconds) if best else "", streak_text(days) * bool(days))
        if records.unfinished[:1] != self._saved[:1]:
            self.menu.index = 0
        self._saved, self._saved_index, self._frames = records.unfinished, 0, 0
        self._idle, self._play = 0.0, Row(_("Play"), lambda: context.push(LevelScreen(context)))

        def opens(screen: Callable[[Context], Screen]) -> Click:
            return lambda: context.push(screen(context))

        def rush(label: str, wild: bool, about: str) -> Row:
            scores = records.rush_scores(self.settings.gentle, wild)
            about = _("best {score:,}", score=scores[0].score) if scores else about
            return Row(label, lambda: SoloFlow(context).start_rush(wild), about)

        self._lines = [
            [self._play],
            [
                rush(_("Rush"), False, _("one clock, many mazes")),
                rush(_("Wild Rush"), True, _("all grids and things")),
            ],
            [
                Row(
                    _("Daily"),
                    lambda: SoloFlow(context).start(Daily.of(date.today())),
                    daily or _("today's maze"),
                ),
                Row(_("Race"), opens(LobbyScreen), _("friends and solvers")),
            ],
            [
                Row(_("Watch"), opens(WatchScreen), counted(len(ALGORITHMS), "algorithm")),
                Row(_("Custom"), opens(CustomScreen), _("any maze or code")),
            ],
            [
                Row(_("Records"), opens(RecordsScreen)),
                Row(_("Settings"), opens(SettingsScreen)),
                Row(_("Quit"), context.quit),
            ],
        ]

    def lines(self) -> list[list[Row]]:
        if not self._saved:
            return self._lines
        saved, count = self._saved[self._saved_index], len(self._saved)
        which = _("{number} of {count}", number=self._saved_index + 1, count=count) * (count > 1)
        clock = clock_text(to_seconds(saved.ticks)) if saved.ticks else ""
        row = Row(
            _("Continue"),
            lambda: SoloFlow(self.context).resume(saved),
            dotted(which, clock, named(saved.title)),
        )
        row.adjust = self._other_save if which else None
        return [[row], *self._lines]

    def rows(self) -> list[Row]:
        return [row for line in self.lines() for row in line]

    def _other_save(self, change: int) -> None:
        self._saved_index = (self._saved_index + change) % len(self._saved)

    def _move(self, down: int, across: int) -> None:
        """To the tile that lies that way."""
        lines = self.lines()
        places = [(y, x) for y, line in enumerate(lines) for x in range(len(line))]
        y, x = places[min(self.menu.index, len(places) - 1)]
        if across and (adjust := lines[y][x].adjust):
            adjust(across)
        to = (y + down) % len(lines)
        self.menu.select(places.index((to, (x * len(lines[to]) // len(lines[y]) + across) % len(lines[to]))))

    def offers(self) -> Sequence[Offer]:
        moves = either_way(UP_DOWN, _("Select"), partial(self._move, across=0))
        moves += either_way(LEFT_RIGHT, _("Select"), partial(self._move, 0))
        moves.append(Offer(Action.AMBIENT, "", lambda: self.context.push(AmbientScreen(self.context))))
        return moves + [offer for offer in super().offers() if offer.action in (Action.CONFIRM, Action.BACK)]

    def press(self, press: Press) -> None:
        self._idle = 0
        super().press(press)

    def hover(self, point: Point) -> None:
        self._idle = 0

    def leave(self) -> None:
        self.menu.index = len(self.rows()) - 1

    def update(self, seconds: float) -> None:
        self._drift.update(seconds, self.settings.reduced_motion)
        self._frames, self._idle = self._frames + bool(self._drift.count), self._idle + seconds
        if self._idle > IDLE_SECONDS and not self.settings.reduced_motion:
            self.context.push(AmbientScreen(self.context, came_unasked=True))
        if self._frames == 1:  # the first frame does not wait for the tiers to be read
            level = CampaignProgress(self.context.records, self.settings.gentle).next_of(
                self.context.campaign.levels
            )
            self._play.value = next_text(level) if level else _("Every level is mastered")

    def paint(self, painter: Painter, box: Box) -> None:
        lines = self.lines()
        height = 120 + sum(_HEIGHTS[len(line)] + 10 for line in lines)
        if painter.tall:
            area, side = box.inset(16, 12).cut_bottom(height, 8)
        else:
            side, area = box.inset(16, 12).cut_left(MENU_WIDTH + min(100, box.width * 0.05))
        self._drift.paint(painter, self.context.renderer, area)
        logo, rest = side.centred(MENU_WIDTH, height).cut_top(120)
        paint_logo(painter, logo.line(40), 47)
        painter.text(_("Watch it carved. Then find the way."), logo.line(82), SMALL, painter.palette.muted)
        index = 0
        for line in lines:
            place, rest = rest.cut_top(_HEIGHTS[len(line)], 10)
            for row, tile in zip(line, place.columns(len(line), 10 if len(line) < 3 else 0), strict=True):
                self.menu.spot(painter, tile, index)
                self._paint_tile(painter, tile, row, len(line), index == self.menu.index)
                index += 1

    def _paint_tile(self, painter: Painter, box: Box, row: Row, across: int, selected: bool) -> None:
        palette = painter.palette
        if selected or across < 3:
            painter.panel(box, palette.accent if selected else palette.panel, 14)
        strong, faint = (palette.ink, palette.ink) if selected else (palette.paper, palette.muted)
        if across == 3:
            painter.text(row.label, box, BODY, faint, CENTRE)
            return
        words, style = box.inset(22, 0), HEADING if across == 1 else NAME
        if row.adjust:
            words, arrows = words.cut_right(60, 10)
            paint_arrows(painter, arrows, faint, row.adjust)
        painter.text(row.label, words.line(box.height * 0.36), style, strong)
        painter.text(row.value, words.cut_right(-14)[0].line(box.height * 0.72), SMALL, faint)
