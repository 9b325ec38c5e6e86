"""The title screen, behind which mazes carve and solve themselves."""

from collections.abc import Callable
from datetime import date
from itertools import cycle
from math import ceil

from game.files.records.records import best_of
from game.maze.algorithms import ALGORITHMS
from game.maze.grids import GRIDS
from game.maze.recipe import Recipe
from game.rules.daily import Daily, streak
from game.rules.ticks import clock_text
from game.ui.board.camera import Camera
from game.ui.drawing.box import Box
from game.ui.drawing.easing import smooth
from game.ui.drawing.fonts import SMALL
from game.ui.drawing.painter import Click, Painter
from game.ui.screens.custom import CustomScreen
from game.ui.screens.levels import LevelScreen
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.playthrough import Playthrough
from game.ui.screens.records import RecordsScreen
from game.ui.screens.screen import Context, Screen
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.watch import WatchScreen
from game.ui.watch.pane import Pane
from game.ui.widgets.menu import Row
from game.ui.widgets.page import paint_logo
from game.ui.widgets.phrases import counted, dotted

CARVE_SECONDS = 12.0
ROOM_SIZE, PANEL_WIDTH = 34, 444


class TitleScreen(MenuScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "", back="", row_height=42)
        self.is_still = False
        self._algorithms, self._area, self._moment = cycle(ALGORITHMS), Box(0, 0, 0, 0), 0.0
        self._grids = cycle(name for name in GRIDS if name != "round")  # the menu would hide most of a disc
        self._pane: Pane | None = None

    def on_show_view(self) -> None:
        context, records, today = self.context, self.context.records, date.today()
        scores, days = records.rush_scores(self.settings.gentle), streak(records.daily_days(), today)
        best = best_of(records.clears(context.paced(Daily.of(today).level)))
        rush = f"best {scores[0].score:,}" if scores else ""
        time = clock_text(best.seconds) if best else ""
        daily = dotted(time, f"streak of {counted(days, 'day')}" * bool(days))
        self._saved, self._saved_index = records.unfinished, 0

        def opens(screen: Callable[[Context], Screen]) -> Click:
            return lambda: context.push(screen(context))

        self._rows = [
            Row("Campaign", opens(LevelScreen), note="Tier after tier of medals to win."),
            Row("Rush", self._play_rush, rush, note="One clock, and ever larger mazes."),
            Row("Daily", self._play_daily, daily, note="Today's maze, the same for everyone."),
            Row("Custom", opens(CustomScreen), note="Any maze you like, or a friend's code."),
            Row("Watch", opens(WatchScreen), note="See how the algorithms think."),
            Row("Records", opens(RecordsScreen), note="Your runs and Rush scores."),
            Row("Settings", opens(SettingsScreen), note="Sound, pace, contrast and keys."),
            Row("Quit", context.quit),
        ]

    def rows(self) -> list[Row]:
        if not self._saved:
            return self._rows
        saved, count = self._saved[self._saved_index], len(self._saved)
        row = Row("Continue", lambda: Playthrough(self.context).resume(saved), saved.title)
        row.note = "Pick up the run that you left."
        if count > 1:
            row.adjust = self._other_save
            row.note = f"Saved run {self._saved_index + 1} of {count}, from {saved.date:%Y-%m-%d %H:%M}."
        return [row, *self._rows]

    def _other_save(self, change: int) -> None:
        self._saved_index = (self._saved_index + change) % len(self._saved)

    def _play_rush(self) -> None:
        Playthrough(self.context).start_rush()

    def _play_daily(self) -> None:
        Playthrough(self.context).start(Daily.of(date.today()))

    def leave(self) -> None:
        self.menu.index = len(self.rows()) - 1

    def update(self, seconds: float) -> None:
        if pane := self._pane:
            self._moment = pane.seconds - 1 if self.settings.reduced_motion else self._moment + seconds
            pane.show(self._moment, seconds)

    def paint(self, painter: Painter, box: Box) -> None:
        palette, area = painter.palette, box.inset(12, 8)
        if not self._pane or area != self._area or self._moment >= self._pane.seconds:
            algorithm, grid = next(self._algorithms), next(self._grids)
            grid = "square" if ALGORITHMS[algorithm].needs_rectangle else grid
            size = GRIDS[grid].size_within(
                *(max(5, min(60, ceil(side / ROOM_SIZE) - 1)) for side in area[2:])
            )
            self._pane = Pane(Recipe(algorithm, *size, grid=grid), CARVE_SECONDS)
            self._area, self._moment = area, 0.0
        pane, moment = self._pane, self._moment
        with painter.fading(smooth(moment / 0.3 + 0.3) * smooth((pane.seconds - moment) / 0.6)):
            pane.draw(painter, self.context.renderer, Camera.whole(pane.grid, area, painter.scale))
        panel = box.centred(PANEL_WIDTH, 170 + self.menu.height)
        painter.panel(panel, palette.ink, 24, palette.rule, 1)
        logo, rest = panel.inset(32, 14).cut_top(104)
        paint_logo(painter, logo.line(36), 45)
        painter.text("Watch it carved. Then find the way.", logo.line(76), SMALL, palette.muted)
        self.menu.paint(painter, *rest.cut_bottom(32, 4))
